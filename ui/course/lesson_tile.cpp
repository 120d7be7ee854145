#include "ui/course/lesson_tile.h"

#include <QPainter>

#include "ui/theme/icons.h"
#include "ui/widgets/controls.h"

namespace rowscope::ui {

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
  setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void LessonTile::paintEvent(QPaintEvent* /*event*/) {
  constexpr int kDisc = 28;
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

  const QRect disc(10, (height() - kDisc) / 2, kDisc, kDisc);
  const bool begun = standing_ == Standing::Begun;
  const Role tone = passed ? Role::Good : begun || isNext_ ? Role::Accent : Role::Dim;
  paintPanel(painter, disc,
             color(isNext_  ? Role::Accent
                   : passed ? Role::Surface
                            : Role::Raised),
             color(tone == Role::Dim ? Role::Line : tone), kDisc / 2.0);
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
  painter.drawText(rect().adjusted(disc.right() + 10, 2, -6, -2), Qt::AlignVCenter | Qt::TextWordWrap,
                   title_);
}

}  // namespace rowscope::ui
