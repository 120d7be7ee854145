#include "ui/course/scrolling.h"

#include <QEvent>
#include <QScrollBar>

#include <algorithm>

namespace rowscope::ui {

QScrollArea* scrollingColumn(QBoxLayout* content, QMargins margins) {
  content->addStretch(1);
  content->setContentsMargins(margins);
  auto* area = new QScrollArea;
  area->setWidget(boxed(content));
  area->setWidgetResizable(true);
  area->setFrameShape(QFrame::NoFrame);
  area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  area->viewport()->setAutoFillBackground(false);
  area->widget()->setAutoFillBackground(false);
  return area;
}

void reveal(QScrollArea* area, std::function<QRect()> part) {
  constexpr std::chrono::milliseconds kLayoutPause(80);
  QTimer::singleShot(kLayoutPause, area, [area, part = std::move(part)] {
    const QRect wanted = part();
    if (wanted.isEmpty()) return;
    constexpr int kAir = 4;
    QScrollBar* bar = area->verticalScrollBar();
    const int showsBottom = wanted.bottom() + kAir - area->viewport()->height();
    bar->setValue(std::min(std::max(bar->value(), showsBottom), wanted.top() - kAir));
  });
}

FittedSplitter::FittedSplitter(Pane upper, Pane lower, int upperPercent)
    : QSplitter(Qt::Vertical), upper_(upper), lower_(lower), upperPercent_(upperPercent) {
  setChildrenCollapsible(false);
  for (const Pane& pane : {upper, lower}) {
    addWidget(pane.widget);
    if (pane.area) pane.area->widget()->installEventFilter(this);
  }
  fitting_.setSingleShot(true);
  connect(&fitting_, &QTimer::timeout, this, &FittedSplitter::fit);
  connect(this, &QSplitter::splitterMoved, this, [this] { fitting_.disconnect(this); });
}

bool FittedSplitter::eventFilter(QObject* watched, QEvent* event) {
  if (event->type() == QEvent::LayoutRequest) fitting_.start();
  return QSplitter::eventFilter(watched, event);
}

void FittedSplitter::resizeEvent(QResizeEvent* event) {
  QSplitter::resizeEvent(event);
  fitting_.start();
}

int FittedSplitter::heightWantedBy(const Pane& pane) const {
  if (!pane.area) return height();
  const QWidget& content = *pane.area->widget();
  const int frame = pane.widget->height() - pane.area->viewport()->height();
  return frame + std::max(content.heightForWidth(content.width()), content.minimumSizeHint().height());
}

void FittedSplitter::fit() {
  const int room = height() - handleWidth();
  const int granted = std::max(room - heightWantedBy(lower_), room * upperPercent_ / 100);
  const int upper = std::min(heightWantedBy(upper_), granted);
  setSizes({upper, room - upper});
}

}  // namespace rowscope::ui
