#include "ui/monitor/time_track.h"

#include <QMouseEvent>
#include <QPainter>

#include <algorithm>
#include <cmath>

#include "ui/monitor/monitor_text.h"
#include "ui/widgets/controls.h"

namespace rowscope::ui {

TimeTrack::TimeTrack(Timeline& timeline) : timeline_(timeline) {
  setFixedHeight(kControlHeight);
  setMinimumWidth(120);
  setFocusPolicy(Qt::StrongFocus);
  setCursor(Qt::SizeHorCursor);
  setAccessibleName(tr("Moment shown"));
  setToolTip(
      plainToolTip(tr("The cluster's requests, with splits, moves and failures marked. Drag, or press Left "
                      "and Right, to go back in time on all monitoring pages. End returns to the present.")));
  connect(&timeline, &Timeline::moved, this, &TimeTrack::follow);
  connect(&timeline, &Timeline::historyReplaced, this, [this] {
    job_.cancel();
    activity_ = {};
    asked_ = {};
  });
}

TimeAxis TimeTrack::axis() const { return {timeline_.window(), rect().adjusted(6, 3, -6, -2)}; }

void TimeTrack::showEvent(QShowEvent* /*event*/) { follow(); }

void TimeTrack::follow() {
  if (!isVisible() || !timeline_.history()) return;
  update();
  setAccessibleDescription(TimeAxis::clock(timeline_.momentMs()));
  if (std::exchange(asked_, timeline_.window()) == asked_) return;
  job_.run(
      [history = timeline_.history(), time = monitor::TimeSpan{asked_.fromMs, asked_.toMs},
       points = static_cast<size_t>(width() / 3)](const api::Context& context) {
        // The pages report a history that cannot be read. Here it only leaves the track empty.
        Activity activity;
        const auto series =
            history->series({{monitor::Subject{}}, {monitor::Figure::RequestRate}, time, points}, context);
        if (series && !series->empty()) activity.requests = chartPointsOf(series->front());
        using enum Event::Kind;
        activity.events = history
                              ->events({.time = time,
                                        .kinds = {Split, Merge, Move, ServerStarted, ServerDied, Fault},
                                        .limit = 200})
                              .value_or(std::vector<Event>());
        return activity;
      },
      [this](Activity activity) {
        activity_ = std::move(activity);
        update();
      });
}

void TimeTrack::paintActivity(QPainter& painter, const QRect& area) const {
  const TimeAxis time = axis();
  double highest = 1;
  for (const TimeChart::Point& point : activity_.requests)
    highest = std::max(highest, point.value.value_or(0));
  const QColor fill = mixed(color(Role::Chrome), color(Role::Accent), 0.3);
  for (size_t i = 1; i < activity_.requests.size(); ++i) {
    const TimeChart::Point& point = activity_.requests[i];
    if (!point.value) continue;
    const int left = qRound(time.xOf(std::max(activity_.requests[i - 1].timeMs, timeline_.window().fromMs)));
    const int right = qRound(time.xOf(std::min(point.timeMs, timeline_.window().toMs)));
    const int height = 1 + qRound(std::sqrt(*point.value / highest) * (area.height() - 5));
    if (right >= left)
      painter.fillRect(left, area.bottom() + 1 - height, std::max(right - left, 1), height, fill);
  }
  for (const Event& event : activity_.events) {
    if (!timeline_.window().contains(event.timeMs)) continue;
    const Role role = eventRole(event.kind) == Role::Danger ? Role::Danger : Role::Dim;
    painter.fillRect(qRound(time.xOf(event.timeMs)) - 1, area.top(), 2,
                     role == Role::Danger ? area.height() : 5, color(role));
  }
}

void TimeTrack::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  paintPanel(painter, rect(), color(Role::Chrome), color(hasFocus() ? Role::Accent : Role::Line), kRadius);
  if (timeline_.span().toMs == 0) return;
  const QRect area = rect().adjusted(6, 3, -6, -2);
  paintActivity(painter, area);
  painter.setFont(textFont(TextStyle::Caption));
  painter.setPen(color(Role::Dim));
  painter.drawText(area.adjusted(3, 0, 0, -1), Qt::AlignVCenter, TimeAxis::clock(timeline_.window().fromMs));
  const int x = qRound(axis().xOf(timeline_.momentMs()));
  paintPanel(painter, {x - 4, 1, 8, height() - 2}, color(Role::Accent), color(Role::Surface), 4);
}

void TimeTrack::mousePressEvent(QMouseEvent* event) { mouseMoveEvent(event); }

void TimeTrack::mouseMoveEvent(QMouseEvent* event) {
  if (!(event->buttons() & Qt::LeftButton)) return;
  // Past either end each step of the pointer moves the window on, and must not run away with it.
  const int64_t timeMs = axis().timeAt(std::clamp(event->pos().x(), -4, width() + 4));
  if (timeMs >= timeline_.span().toMs) return timeline_.goLive();
  timeline_.goTo(timeMs);
}

void TimeTrack::wheelEvent(QWheelEvent* event) {
  const double factor = std::pow(0.998, event->angleDelta().y());
  timeline_.setWidth(std::llround(static_cast<double>(timeline_.window().widthMs()) * factor));
}

void TimeTrack::keyPressEvent(QKeyEvent* event) {
  const int64_t widthMs = timeline_.window().widthMs();
  const int64_t stepMs = std::max<int64_t>(widthMs / 120, 1000);
  switch (event->key()) {
    case Qt::Key_Left:
      return timeline_.goTo(timeline_.momentMs() - stepMs);
    case Qt::Key_Right:
      return timeline_.goTo(timeline_.momentMs() + stepMs);
    case Qt::Key_PageUp:
      return timeline_.goTo(timeline_.momentMs() - widthMs);
    case Qt::Key_PageDown:
      return timeline_.goTo(timeline_.momentMs() + widthMs);
    case Qt::Key_Home:
      return timeline_.goTo(timeline_.span().fromMs);
    case Qt::Key_End:
      return timeline_.goLive();
    default:
      QWidget::keyPressEvent(event);
  }
}

}  // namespace rowscope::ui
