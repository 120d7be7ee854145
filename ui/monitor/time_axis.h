#pragma once

#include <QCoreApplication>
#include <QRect>

#include <vector>

class QPainter;

namespace rowscope::ui {

/// Milliseconds since the epoch.
struct TimeWindow {
  int64_t fromMs = 0;
  int64_t toMs = 0;

  int64_t widthMs() const { return toMs - fromMs; }
  bool contains(int64_t timeMs) const { return timeMs >= fromMs && timeMs <= toMs; }
  bool operator==(const TimeWindow&) const = default;
};

/// A window laid across an area of the screen, to scale.
class TimeAxis {
  Q_DECLARE_TR_FUNCTIONS(TimeAxis)

 public:
  struct Tick {
    int64_t timeMs;
    QString text;
  };

  TimeAxis(TimeWindow window, const QRect& area) : window_(window), area_(area) {}

  double xOf(int64_t timeMs) const;
  int64_t timeAt(double x) const;

  /// At round local times, far enough apart for their labels.
  std::vector<Tick> ticks(int leastGap) const;

  /// Under the area.
  void paintLabels(QPainter& painter) const;

  /// The line that marks the moment shown.
  void paintMoment(QPainter& painter, int64_t timeMs) const;

  static int labelHeight();
  static QString clock(int64_t timeMs);  ///< 14:03:27, with the date if that is not today.
  static QString duration(int64_t ms);   ///< 45 s, 5 min, 1.5 h

 private:
  TimeWindow window_;
  QRect area_;
};

}  // namespace rowscope::ui
