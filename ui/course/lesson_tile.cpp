#include "ui/course/lesson_tile.h"

#include <QPainter>

#include <algorithm>

#include "ui/theme/icons.h"
#include "ui/widgets/controls.h"

namespace rowscope::ui {
namespace {

constexpr int kTileDisc = 28;
constexpr QMargins kTileTitleMargins(kTileDisc + 19, 6, 6, 6);
constexpr int kTileTitleFlags = Qt::AlignVCenter | Qt::TextWordWrap;

}  // namespace

LessonTile::LessonTile(size_t number, const QString& title, Standing standing, bool isNext)
    : number_(number), title_(title), standing_(standing), isNext_(isNext) {
  const QString state = standing == Standing::Passed  ? tr("passed")
                        : standing == Standing::Begun ? tr("begun")
                                                      : tr("not begun");
  setAccessibleName(tr("Lesson %1, %2: %3").arg(number).arg(state, title));
  setToolTip(plainToolTip(accessibleName()));
  setAttribute(Qt::WA_Hover);
  setCursor(Qt::PointingHandCursor);
  setFocusPolicy(Qt::TabFocus);
  QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  policy.setHeightForWidth(true);
  setSizePolicy(policy);
}

int LessonTile::heightForWidth(int width) const {
  const QRect room = QRect(0, 0, width, sizeHint().height()) - kTileTitleMargins;
  const QRect title = QFontMetrics(textFont(TextStyle::Body)).boundingRect(room, kTileTitleFlags, title_);
  return std::max(sizeHint().height(), (title + kTileTitleMargins).height());
}

void LessonTile::paintEvent(QPaintEvent* /*event*/) {
  const bool passed = standing_ == Standing::Passed;
  QPainter painter(this);
  const QColor fill = underMouse() || hasFocus() ? color(Role::Raised)
                      : passed                   ? wash(color(Role::Good))
                                                 : color(Role::Surface);
  paintPanel(painter, rect(), fill,
             color(hasFocus() ? Role::Text
                   : isNext_  ? Role::Accent
                              : Role::Line),
             kRadius + 2);

  const QRect disc(10, (height() - kTileDisc) / 2, kTileDisc, kTileDisc);
  const bool begun = standing_ == Standing::Begun;
  const Role tone = passed ? Role::Good : begun || isNext_ ? Role::Accent : Role::Dim;
  paintPanel(painter, disc,
             color(isNext_  ? Role::Accent
                   : passed ? Role::Surface
                            : Role::Raised),
             color(tone == Role::Dim ? Role::Line : tone), kTileDisc / 2.0);
  painter.setFont(textFont(TextStyle::Strong));
  painter.setPen(color(isNext_ ? Role::OnAccent : tone));
  painter.drawText(disc, Qt::AlignCenter, QString::number(number_));
  if (passed) {
    const QRect tick(disc.right() - 8, disc.bottom() - 8, 13, 13);
    paintPanel(painter, tick, color(Role::Surface), color(Role::Surface), tick.width() / 2.0);
    ui::icon("check-circle-fill", Role::Good).paint(&painter, tick);
  }
  painter.setFont(textFont(TextStyle::Body));
  painter.setPen(color(Role::Text));
  painter.drawText(rect() - kTileTitleMargins, kTileTitleFlags, title_);
}

}  // namespace rowscope::ui
