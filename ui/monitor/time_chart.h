#pragma once

#include <QWidget>

#include <functional>
#include <optional>
#include <vector>

#include "ui/monitor/callout.h"
#include "ui/monitor/time_axis.h"

namespace rowscope::ui {

/// The least number from `value` up that reads well with units in powers of `base`, 10 or 1,024.
double roundNumberAbove(double value, double base);

/// Lines over time. Hovering reads them off, and a click goes to that moment.
class TimeChart : public QWidget {
  Q_OBJECT

 public:
  struct Point {
    int64_t timeMs = 0;
    std::optional<double> value;  ///< Nothing is a gap, which no line crosses.
  };

  struct Line {
    QString name;
    int series = 0;
    std::vector<Point> points;  ///< In the order of time.
  };

  /// How the values read, and what their round numbers are.
  struct Scale {
    std::function<QString(std::optional<double>)> show;
    double base = 10;
    std::optional<double> top;
  };

  TimeChart();

  void setLines(std::vector<Line> lines, Scale scale);
  const std::vector<Line>& lines() const { return lines_; }

  /// Without a moment the chart is live.
  void setTime(TimeWindow window, std::optional<int64_t> momentMs);

 signals:
  void momentChosen(qint64 timeMs);

 protected:
  void paintEvent(QPaintEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void leaveEvent(QEvent* event) override;

 private:
  QRect plot() const;
  void paintLine(QPainter& painter, const Line& line) const;
  Callout describe(int64_t timeMs) const;

  std::vector<Line> lines_;
  Scale scale_;
  std::optional<double> top_;  ///< Nothing while no line has a value.
  TimeWindow window_;
  std::optional<int64_t> momentMs_;
  std::optional<QPoint> pointer_;
};

}  // namespace rowscope::ui
