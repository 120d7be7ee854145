#include "ui/regions/region_bars.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

#include <algorithm>

#include "ui/monitor/key_text.h"
#include "ui/monitor/monitor_text.h"
#include "ui/monitor/server_colors.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/format.h"

namespace rowscope::ui {
namespace {

constexpr int kBarInset = 12;

/// An empty region keeps this part of the average width, so that it can be seen and picked up.
constexpr double kSliver = 0.12;

double loadOf(const monitor::RegionSample& region) {
  return region.rates.reads.value_or(0) + region.rates.writes.value_or(0);
}

int laneHeadHeight() { return QFontMetrics(textFont(TextStyle::Strong)).height() + 12; }

}  // namespace

RegionBars::RegionBars(const KeyText& keys) : keys_(keys) {
  setMouseTracking(true);
  setFocusPolicy(Qt::ClickFocus);
  setAccessibleName(tr("Regions by server"));
}

void RegionBars::display(std::shared_ptr<const monitor::Snapshot> snapshot,
                         std::vector<const monitor::RegionSample*> regions, Measure measure) {
  snapshot_ = std::move(snapshot);
  regions_ = std::move(regions);
  measure_ = measure;
  setMinimumHeight(static_cast<int>(snapshot_->servers.size() + 1) * (laneHeadHeight() + 30) + 16);
  arrange();
}

void RegionBars::setSelection(std::set<Bytes> names) {
  if (std::exchange(selected_, std::move(names)) != selected_) update();
}

double RegionBars::measureOf(const monitor::RegionSample& region) const {
  if (measure_ == Measure::Count) return 1;
  if (measure_ == Measure::Load) return loadOf(region);
  return static_cast<double>(region.load.storeFileBytes + region.load.memStoreBytes);
}

void RegionBars::arrange() {
  if (!snapshot_) return;
  lanes_.assign(snapshot_->servers.size() + 1, {});
  busiest_ = 0;
  for (const monitor::RegionSample* region : regions_) {
    busiest_ = std::max(busiest_, loadOf(*region));
    for (const size_t lane : {size_t{0}, static_cast<size_t>(serverSeries(*snapshot_, region->server)) + 1}) {
      if (lane >= lanes_.size()) continue;
      lanes_[lane].segments.push_back({region, {}});
      lanes_[lane].total += measureOf(*region);
    }
  }

  const double all = lanes_.front().total;
  const double least = all > 0 ? kSliver * all / static_cast<double>(regions_.size()) : 1;
  const auto weightOf = [&](const Segment& segment) { return std::max(least, measureOf(*segment.region)); };
  std::vector<double> weights;
  for (const Lane& lane : lanes_) {
    weights.push_back(0);
    for (const Segment& segment : lane.segments) weights.back() += weightOf(segment);
  }
  const double longest = weights.size() > 1 ? *std::max_element(weights.begin() + 1, weights.end()) : 0;

  const int head = laneHeadHeight();
  const int laneHeight = std::min((height() - 16) / static_cast<int>(lanes_.size()), head + 72);
  for (size_t i = 0; i < lanes_.size(); ++i) {
    Lane& lane = lanes_[i];
    if (i > 0) lane.server = &snapshot_->servers[i - 1];
    lane.area = {4, static_cast<int>(i) * laneHeight + (i > 0 ? 12 : 2), width() - 8, laneHeight};
    const QRect bar = lane.area.adjusted(kBarInset, head, -kBarInset, -8);
    double passed = 0;
    const auto edge = [&] {
      return bar.left() + qRound(passed / (i > 0 ? longest : weights[0]) * bar.width());
    };
    for (Segment& segment : lane.segments) {
      const int left = edge();
      passed += weightOf(segment);
      segment.area = {left, bar.top(), edge() - left, bar.height()};
    }
  }
  update();
}

QRect RegionBars::segmentOf(BytesView name) const {
  for (const Lane& lane : lanes_) {
    for (const Segment& segment : lane.segments) {
      if (lane.server && segment.region->load.name == name) return segment.area;
    }
  }
  return {};
}

QRect RegionBars::laneOf(const ServerName& server) const {
  const auto lane = std::ranges::find_if(
      lanes_, [&](const Lane& candidate) { return candidate.server && candidate.server->name == server; });
  return lane == lanes_.end() ? QRect() : lane->area;
}

const RegionBars::Lane* RegionBars::laneAt(QPoint point) const {
  const auto lane = std::ranges::find_if(lanes_, [&](const Lane& at) { return at.area.contains(point); });
  return lane == lanes_.end() ? nullptr : &*lane;
}

const RegionBars::Segment* RegionBars::segmentAt(QPoint point) const {
  const Lane* lane = laneAt(point);
  if (!lane) return nullptr;
  const auto segment =
      std::ranges::find_if(lane->segments, [&](const Segment& at) { return at.area.contains(point); });
  return segment == lane->segments.end() ? nullptr : &*segment;
}

const RegionBars::Lane* RegionBars::dropTarget() const {
  const Lane* lane = drag_ && drag_->moving && pointer_ ? laneAt(*pointer_) : nullptr;
  return lane && lane->server && lane->server->name != drag_->from ? lane : nullptr;
}

QString RegionBars::summaryOf(const Lane& lane) const {
  const size_t count = lane.segments.size();
  QString regions = count == 1 ? tr("1 region") : tr("%1 regions").arg(showCount(count));
  if (measure_ == Measure::Count || count == 0) return regions;
  return regions + QStringLiteral(" · ") +
         (measure_ == Measure::Load ? tr("%1 rows/s").arg(showCompact(lane.total))
                                    : showRegionSize(*snapshot_, lane.total));
}

void RegionBars::paintLane(QPainter& painter, const Lane& lane) const {
  if (&lane == dropTarget())
    paintPanel(painter, lane.area, color(Role::Selection), color(Role::Accent), kRadius);
  QRect head(lane.area.left() + kBarInset, lane.area.top() + 2, lane.area.width() - 2 * kBarInset,
             laneHeadHeight() - 2);
  paintPanel(painter, lane.area.adjusted(kBarInset, laneHeadHeight(), -kBarInset, -8), color(Role::Chrome),
             Qt::transparent, 4);
  if (lane.server) {
    paintPanel(painter, {head.left(), head.center().y() - 3, 8, 8},
               serverColor(*snapshot_, lane.server->name), Qt::transparent, 4);
    head.adjust(14, 0, 0, 0);
  } else {
    painter.fillRect(0, lane.area.bottom() + 7, width(), 1, color(Role::Line));
  }
  const QString summary = summaryOf(lane);
  painter.setFont(textFont(TextStyle::Caption));
  painter.setPen(color(Role::Dim));
  painter.drawText(head, Qt::AlignRight | Qt::AlignVCenter, summary);
  head.adjust(0, 0, -painter.fontMetrics().horizontalAdvance(summary) - 12, 0);
  painter.setFont(textFont(TextStyle::Strong));
  painter.setPen(color(Role::Text));
  const QString name = lane.server ? toQString(lane.server->name.address()) : tr("Key space, first to last");
  painter.drawText(head, Qt::AlignVCenter,
                   painter.fontMetrics().elidedText(name, Qt::ElideMiddle, head.width()));
}

void RegionBars::paintSegment(QPainter& painter, const Segment& segment,
                              const monitor::RegionSample* hovered) const {
  const monitor::RegionSample& region = *segment.region;
  const bool selected = selected_.contains(region.load.name);
  if (segment.area.isEmpty() && !selected) return;
  const double strength = 0.3 + (busiest_ > 0 ? 0.7 * loadOf(region) / busiest_ : 0);
  const QColor fill = mixed(color(Role::Surface), serverColor(*snapshot_, region.server), strength);
  QRect area = segment.area;
  if (area.width() < 6) {
    area.setWidth(std::max(area.width() - (area.width() > 2 ? 1 : 0), selected ? 2 : 1));
    return painter.fillRect(area.adjusted(0, selected ? -3 : 0, 0, selected ? 3 : 0),
                            selected ? color(Role::Text) : fill);
  }
  area.adjust(0, 0, -2, 0);
  paintPanel(painter, area, fill, selected || &region == hovered ? color(Role::Text) : Qt::transparent, 4);
  if (selected) paintPanel(painter, area.adjusted(1, 1, -1, -1), Qt::transparent, color(Role::Text), 3);
  if (area.width() < 22) return;
  painter.setFont(textFont(TextStyle::Mono));
  painter.setPen(qGray(fill.rgb()) < 128 ? Qt::white : Qt::black);
  // Every table has a first region, so that one goes by the table's name.
  const QString key =
      region.startKey.empty() ? toQString(region.table.text()) : keys_.key(region.table, region.startKey);
  const QString fitting = painter.fontMetrics().elidedText(key, Qt::ElideRight, area.width() - 4);
  // A key that is cut down to a few letters would look like its neighbours.
  constexpr int kFewestLetters = 9;
  if (fitting == key || fitting.size() >= kFewestLetters)
    painter.drawText(area, Qt::AlignCenter | Qt::TextSingleLine, fitting);
}

Callout RegionBars::describe(const monitor::RegionSample& region) const {
  return {toQString(region.table.text()),
          {{tr("From"), keys_.start(region.table, region.startKey)},
           {tr("Up to"), region.info ? keys_.end(region.table, region.info->endKey) : dash()},
           {tr("Store files"), showRegionSize(*snapshot_, region.load.storeFileBytes)},
           {tr("MemStore"), showRegionSize(*snapshot_, region.load.memStoreBytes)},
           {tr("Rows read a second"), showCompact(region.rates.reads)},
           {tr("Rows written a second"), showCompact(region.rates.writes)},
           {toQString(region.server.address()), {}, serverColor(*snapshot_, region.server)}}};
}

void RegionBars::paintEvent(QPaintEvent* event) {
  QPainter painter(this);
  const bool moving = drag_ && drag_->moving;
  const Segment* hovered = pointer_ && !moving ? segmentAt(*pointer_) : nullptr;
  for (const Lane& lane : lanes_) {
    if (!lane.area.adjusted(0, 0, 0, 8).intersects(event->rect())) continue;
    paintLane(painter, lane);
    for (const Segment& segment : lane.segments)
      paintSegment(painter, segment, hovered ? hovered->region : nullptr);
  }
  const QRect bounds = visibleRegion().boundingRect().adjusted(4, 4, -4, -4);
  if (hovered) describe(*hovered->region).paint(painter, *pointer_, bounds);
  if (moving && pointer_) {
    const Lane* target = dropTarget();
    const Callout ghost{keys_.range(drag_->region.table, drag_->region.startKey, drag_->region.endKey),
                        {{target ? tr("Move to %1").arg(toQString(target->server->name.address()))
                                 : tr("Drop it on another server"),
                          {},
                          target ? serverColor(*snapshot_, target->server->name) : QColor()}}};
    ghost.paint(painter, *pointer_, bounds);
  }
}

void RegionBars::resizeEvent(QResizeEvent* /*event*/) { arrange(); }

void RegionBars::mousePressEvent(QMouseEvent* event) {
  if (event->button() != Qt::LeftButton) return;
  const Segment* segment = segmentAt(event->pos());
  if (segment && movable_ && segment->region->info)
    drag_ = {*segment->region->info, segment->region->server, event->pos()};
  emit clicked(segment ? Bytes(segment->region->load.name) : Bytes(), event->modifiers());
}

void RegionBars::mouseMoveEvent(QMouseEvent* event) {
  pointer_ = event->pos();
  if (drag_ && (event->pos() - drag_->start).manhattanLength() >= QApplication::startDragDistance())
    drag_->moving = true;
  if (drag_ && drag_->moving) {
    setCursor(Qt::ClosedHandCursor);
    emit draggedTo(event->pos());
  } else {
    setCursor(movable_ && segmentAt(event->pos()) ? Qt::OpenHandCursor : Qt::ArrowCursor);
  }
  update();
}

void RegionBars::mouseReleaseEvent(QMouseEvent* event) {
  pointer_ = event->pos();
  const Lane* target = dropTarget();
  const auto drag = std::exchange(drag_, {});
  unsetCursor();
  update();
  if (target) emit dropped(drag->region, ServerName(target->server->name));
}

void RegionBars::keyPressEvent(QKeyEvent* event) {
  if (event->key() != Qt::Key_Escape || !drag_) return QWidget::keyPressEvent(event);
  drag_.reset();
  unsetCursor();
  update();
}

void RegionBars::leaveEvent(QEvent* /*event*/) {
  pointer_.reset();
  update();
}

}  // namespace rowscope::ui
