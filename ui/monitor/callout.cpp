#include "ui/monitor/callout.h"

#include <QPainter>

#include <algorithm>

#include "ui/theme/style.h"
#include "ui/theme/theme.h"

namespace rowscope::ui {

void Callout::paint(QPainter& painter, QPoint point, const QRect& bounds) const {
  constexpr int kPadding = 9;
  constexpr int kDot = 14;
  constexpr int kReach = 14;
  const QFontMetrics strong(textFont(TextStyle::Strong));
  const QFontMetrics plain(textFont(TextStyle::Caption));
  const int lineHeight = plain.height() + 3;
  int width = strong.horizontalAdvance(title);
  for (const Line& line : lines) {
    width = std::max(width, (line.dot.isValid() ? kDot : 0) + plain.horizontalAdvance(line.name) + 16 +
                                plain.horizontalAdvance(line.value));
  }
  QRect box(0, 0, std::min({width + 2 * kPadding + 2, 420, bounds.width()}),
            strong.height() + static_cast<int>(lines.size()) * lineHeight + 2 * kPadding - 2);
  const bool roomAtRight = point.x() + kReach + box.width() <= bounds.right();
  box.moveTo(std::max(bounds.left(), roomAtRight ? point.x() + kReach : point.x() - kReach - box.width()),
             std::max(bounds.top(), std::min(point.y() + kReach, bounds.bottom() - box.height())));

  paintPanel(painter, box.translated(0, 2), QColor(0, 0, 0, 40), Qt::transparent, kRadius + 1);
  paintPanel(painter, box, color(Role::Surface), color(Role::Outline), kRadius);
  QRect area(box.left() + kPadding, box.top() + kPadding - 2, box.width() - 2 * kPadding, strong.height());
  painter.setFont(textFont(TextStyle::Strong));
  painter.setPen(color(Role::Text));
  painter.drawText(area, Qt::TextSingleLine, strong.elidedText(title, Qt::ElideMiddle, area.width()));
  painter.setFont(textFont(TextStyle::Caption));
  for (const Line& line : lines) {
    area = {box.left() + kPadding, area.bottom() + 1, box.width() - 2 * kPadding, lineHeight};
    if (line.dot.isValid()) {
      paintPanel(painter, {area.left(), area.bottom() - plain.height() / 2 - 3, 8, 8}, line.dot,
                 Qt::transparent, 4);
      area.adjust(kDot, 0, 0, 0);
    }
    const QString name =
        plain.elidedText(line.name, Qt::ElideMiddle,
                         std::max(area.width() / 2, area.width() - 12 - plain.horizontalAdvance(line.value)));
    painter.setPen(color(Role::Dim));
    painter.drawText(area, Qt::AlignBottom | Qt::TextSingleLine, name);
    painter.setPen(color(Role::Text));
    painter.drawText(
        area, Qt::AlignBottom | Qt::AlignRight | Qt::TextSingleLine,
        plain.elidedText(line.value, Qt::ElideMiddle, area.width() - plain.horizontalAdvance(name) - 8));
  }
}

QString Callout::text() const {
  QString all = title;
  for (const Line& line : lines) all += '\n' + (line.name + ' ' + line.value).trimmed();
  return all;
}

}  // namespace rowscope::ui
