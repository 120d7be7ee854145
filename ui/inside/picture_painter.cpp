#include "ui/inside/picture_painter.h"

#include <QPainterPath>

#include <algorithm>

#include "ui/monitor/callout.h"
#include "ui/theme/icons.h"

namespace rowscope::ui {
namespace {

/// Memory is warm and the disk is cool.
std::optional<QColor> hueOf(InsidePart::Kind kind) {
  using enum InsidePart::Kind;
  if (kind == MemStore || kind == Cache) return seriesColor(1);
  if (kind == File) return seriesColor(0);
  if (kind == Wal) return seriesColor(6);
  return std::nullopt;
}

const char* iconOfPart(InsidePart::Kind kind) {
  using enum InsidePart::Kind;
  if (kind == Client) return "laptop";
  if (kind == Coordinator) return "diagram-3";
  if (kind == Server) return "hdd-rack";
  if (kind == Wal) return "journal-text";
  if (kind == Cache) return "lightning-charge";
  return kind == Waiting ? "hourglass-split" : nullptr;
}

void writeLine(QPainter& painter, const QRectF& area, const QString& text, const QFont& font, Role role,
               Qt::Alignment side) {
  painter.setFont(font);
  painter.setPen(color(role));
  painter.drawText(area, static_cast<int>(side | Qt::AlignVCenter) | Qt::TextSingleLine,
                   painter.fontMetrics().elidedText(text, Qt::ElideRight, static_cast<int>(area.width())));
}

void paintBoxBody(QPainter& painter, const PictureBox& box, const BoxLook& look) {
  using enum InsidePart::Kind;
  const InsidePart::Kind kind = box.part.kind;
  const auto hue = box.dead ? std::nullopt : hueOf(kind);
  const bool skipped = kind == File && look.outcome == api::TraceStep::Outcome::No;
  QColor fill = color(kind == Region || kind == Store ? Role::Surface : Role::Chrome);
  QColor edge = kind == Store ? fill : color(kind == Server ? Role::Line : Role::Outline);
  if (hue && !skipped) {
    fill = mixed(color(Role::Surface), *hue, 0.12 + 0.22 * look.pulse);
    edge = mixed(color(Role::Surface), *hue, 0.55);
  }
  if (box.dead && kind != Cache) edge = color(Role::Danger);
  if (box.dead && (kind == Server || kind == Master)) fill = mixed(fill, color(Role::Danger), 0.07);
  if (look.hovered) edge = color(Role::Dim);
  if (look.selected) edge = color(Role::Accent);
  const QRectF shape = look.rect.adjusted(0.5, 0.5, -0.5, -0.5);
  const double radius = kind == Server || kind == Waiting ? kRadius + 3 : kRadius;
  if (look.lit) {
    edge = color(*look.lit);
    QColor halo = edge;
    halo.setAlpha(56);
    painter.setPen(QPen(halo, 9));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(shape, radius, radius);
  }
  const bool dashed = (box.dead || box.shared || skipped) && !look.lit;
  painter.setPen(QPen(edge, look.lit || look.selected ? 2 : 1, dashed ? Qt::DashLine : Qt::SolidLine));
  painter.setBrush(fill);
  painter.drawRoundedRect(shape, radius, radius);

  if (!hue || box.fill.value_or(0) == 0) return;
  QRectF level(shape.left() + 5, shape.bottom() - 4.5, shape.width() - 10, 2);
  painter.fillRect(level, mixed(fill, *hue, 0.25));
  level.setWidth(std::max(3.0, level.width() * box.fill.value_or(0)));
  painter.fillRect(level, *hue);
}

void paintBoxWords(QPainter& painter, const PictureBox& box, const BoxLook& look) {
  using enum InsidePart::Kind;
  const InsidePart::Kind kind = box.part.kind;
  const QFont caption = textFont(TextStyle::Caption);
  QFont strong = caption;
  strong.setWeight(QFont::DemiBold);
  const Role role =
      box.dead || (kind == File && look.outcome == api::TraceStep::Outcome::No) ? Role::Dim : Role::Text;
  if (kind == Store)
    return writeLine(painter,
                     {look.rect.left() + 5, look.rect.top(), PictureLayout::kFamilyWidth - 7,
                      std::min(44.0, look.rect.height())},
                     box.title, caption, Role::Dim, Qt::AlignLeft);

  if (look.rect.height() < 30 && (kind == MemStore || kind == File)) {
    return writeLine(painter, look.rect.adjusted(2, 0, -2, box.fill ? -3 : 0),
                     box.detail.isEmpty() ? box.title : box.detail, caption, role, Qt::AlignHCenter);
  }

  const bool hasHeading = kind == Server || kind == Waiting || kind == Region;
  const double inset = kind == File ? 2 : 8;
  QRectF line(look.rect.left() + inset, look.rect.top() + (hasHeading ? 3 : (look.rect.height() - 34) / 2),
              look.rect.width() - 2 * inset, hasHeading ? 20 : 17);
  if (kind == Server) line.translate(0, 2);
  QRectF title = line;
  if (const char* name = iconOfPart(kind)) {
    icon(name).paint(&painter, QRectF(line.left(), line.center().y() - 7, 14, 14).toRect());
    title.adjust(20, 0, 0, 0);
  }
  if (hasHeading) {
    writeLine(painter, line, box.detail, caption, box.tone, Qt::AlignRight);
    title.setRight(line.right() - painter.fontMetrics().horizontalAdvance(box.detail) - 8);
    return writeLine(painter, title, box.title, kind == Region ? strong : textFont(TextStyle::Strong), role,
                     Qt::AlignLeft);
  }
  const Qt::Alignment side = kind == File ? Qt::AlignHCenter : Qt::AlignLeft;
  writeLine(painter, box.detail.isEmpty() ? title.translated(0, 8) : title, box.title, strong, role, side);
  writeLine(painter, line.translated(0, 16), box.detail, caption, box.tone, side);
}

/// Down from `from`, and round a corner to `to`.
QPainterPath elbow(QPointF from, QPointF to) {
  QPainterPath path(from);
  path.lineTo(from.x(), to.y() - 8);
  path.quadTo(from.x(), to.y(), to.x(), to.y());
  return path;
}

}  // namespace

Role toneOf(api::TraceStep::Outcome outcome) {
  if (outcome == api::TraceStep::Outcome::Plain) return Role::Accent;
  return outcome == api::TraceStep::Outcome::Yes ? Role::Good : Role::Warning;
}

void paintBox(QPainter& painter, const PictureBox& box, const BoxLook& look) {
  painter.setOpacity(look.opacity);
  paintBoxBody(painter, box, look);
  paintBoxWords(painter, box, look);
  painter.setOpacity(1);
}

QPainterPath callWire(const QRectF& client, const QRectF& server) {
  return elbow({server.left() - 11, client.bottom()}, {server.left(), server.top() + 15});
}

void paintWires(QPainter& painter, const PictureLayout& layout) {
  const PictureBox* client = layout.find({InsidePart::Kind::Client});
  const PictureBox* coordinator = layout.find({InsidePart::Kind::Coordinator});
  if (!client || !coordinator) return;
  const QPen call(color(Role::Outline), 1.5);
  const QPen session(color(Role::Disabled), 1.5, Qt::DotLine);
  for (const PictureBox& box : layout.boxes()) {
    if (box.dead) continue;
    if (box.part.kind == InsidePart::Kind::Server) {
      painter.strokePath(callWire(client->rect, box.rect), call);
      painter.strokePath(
          elbow({box.rect.right() + 11, coordinator->rect.bottom()}, {box.rect.right(), box.rect.top() + 15}),
          session);
    } else if (box.part.kind == InsidePart::Kind::Master) {
      painter.setPen(session);
      painter.drawLine(QPointF(box.rect.right(), box.rect.center().y()),
                       QPointF(coordinator->rect.left(), coordinator->rect.center().y()));
    }
  }
}

void paintToken(QPainter& painter, QPointF at, Role tone, double radius) {
  painter.setPen(QPen(color(Role::Surface), 1.5));
  painter.setBrush(color(tone));
  painter.drawEllipse(at, radius, radius);
}

void paintTag(QPainter& painter, const QRectF& box, const QString& text, Role tone, double rightmost) {
  QFont font = textFont(TextStyle::Caption);
  font.setWeight(QFont::DemiBold);
  QRectF pill(0, std::max(0.0, box.top() - 15), QFontMetrics(font).horizontalAdvance(text) + 16, 18);
  pill.moveLeft(
      std::clamp(box.center().x() - pill.width() / 2, 2.0, std::max(2.0, rightmost - pill.width())));
  painter.setPen(Qt::NoPen);
  painter.setBrush(color(tone));
  painter.drawRoundedRect(pill, 9, 9);
  writeLine(painter, pill, text, font, Role::OnAccent, Qt::AlignHCenter);
}

}  // namespace rowscope::ui
