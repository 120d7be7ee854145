#include "ui/tables/paged_view.h"

#include <QKeyEvent>
#include <QScrollBar>

namespace rowscope::ui {
namespace {

constexpr int kFetchMargin = 30;

}  // namespace

void PagedView::showModel(QAbstractItemModel& model) {
  connect(&model, &QAbstractItemModel::modelAboutToBeReset, this, [this] {
    const auto spot = currentSpot();
    if (spot && !wantedCursor_) wantedCursor_ = {spot->row->key, spot->column.value_or(browse::Column{})};
  });
  setModel(&model);
  setVerticalScrollMode(ScrollPerItem);
  setTextElideMode(Qt::ElideRight);
  connect(&model, &QAbstractItemModel::modelReset, this, [this] {
    updateGeometries();
    lastTop_ = rows_.startedAtEnd() ? verticalScrollBar()->maximum() : 0;
    verticalScrollBar()->setValue(lastTop_);
  });
  connect(&model, &QAbstractItemModel::rowsInserted, this,
          [this](const QModelIndex& /*parent*/, int first, int last) {
            // A new row at the very top of the table should come into view, not slip above it.
            const bool newFirst = first == last && verticalScrollBar()->value() == 0;
            if (last + 1 < this->model()->rowCount() && !newFirst) keepPlace(first, last - first + 1);
          });
  connect(
      &model, &QAbstractItemModel::rowsAboutToBeRemoved, this,
      [this](const QModelIndex& /*parent*/, int first, int last) { keepPlace(last + 1, first - last - 1); });
  connect(&rows_, &RowsModel::statusChanged, this, &PagedView::followStatus);
  connect(&rows_, &RowsModel::statusChanged, this, &PagedView::fetchAhead, Qt::QueuedConnection);
  connect(verticalScrollBar(), &QScrollBar::valueChanged, this, &PagedView::fetchAhead, Qt::QueuedConnection);
  connect(verticalScrollBar(), &QScrollBar::sliderReleased, this, &PagedView::fetchAhead,
          Qt::QueuedConnection);
}

std::optional<PagedView::Spot> PagedView::currentSpot() const {
  return currentIndex().isValid() ? std::optional(spotAt(currentIndex())) : std::nullopt;
}

std::optional<Bytes> PagedView::topKey() const {
  const QModelIndex top = model()->index(verticalScrollBar()->value(), 0);
  if (top.isValid()) return spotAt(top).row->key;
  return rows_.rowCount() > 0 ? std::optional(rows_.rowAt(0)->key) : std::nullopt;
}

void PagedView::moveTo(Bytes key, browse::Column column) {
  wantedCursor_ = {std::move(key), std::move(column)};
  revealCursor_ = true;
  followStatus();
}

void PagedView::followStatus() {
  if (!wantedCursor_ || rows_.loading()) return;
  const auto [key, column] = *std::exchange(wantedCursor_, std::nullopt);
  const QModelIndex index = indexNear(key, column);
  const bool reveal = std::exchange(revealCursor_, false);
  if (!index.isValid() || (!reveal && spotAt(index).row->key != key)) return;
  setAutoScroll(reveal);
  setCurrentIndex(index);
  setAutoScroll(true);
}

void PagedView::keyPressEvent(QKeyEvent* event) {
  const bool upwards = event->key() == Qt::Key_Up || event->key() == Qt::Key_PageUp;
  if (upwards && currentIndex().row() <= 0) rows_.extend(browse::Side::Before);
  TableView::keyPressEvent(event);
}

void PagedView::wheelEvent(QWheelEvent* event) {
  if (event->angleDelta().y() > 0 && verticalScrollBar()->value() == 0) rows_.extend(browse::Side::Before);
  TableView::wheelEvent(event);
}

void PagedView::showEvent(QShowEvent* event) {
  TableView::showEvent(event);
  QMetaObject::invokeMethod(this, &PagedView::fetchAhead, Qt::QueuedConnection);
}

// Rows that come or go above the view must not move what is in it.
void PagedView::keepPlace(int first, int shift) {
  QScrollBar& bar = *verticalScrollBar();
  if (first > bar.value()) return;
  lastTop_ = bar.value() + shift;
  updateGeometries();
  bar.setValue(lastTop_);
}

void PagedView::fetchAhead() {
  const QScrollBar& bar = *verticalScrollBar();
  // A slider held at the end would pull in page after page. A scroll made during a read is acted on after it.
  if (!isVisible() || bar.isSliderDown() || rows_.loading()) return;
  const bool wentUp = bar.value() < std::exchange(lastTop_, bar.value());
  if (wentUp && bar.value() < kFetchMargin) return rows_.extend(browse::Side::Before);
  if (bar.value() + bar.pageStep() + kFetchMargin > model()->rowCount()) rows_.extend(browse::Side::After);
}

}  // namespace rowscope::ui
