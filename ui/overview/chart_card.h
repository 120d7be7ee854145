#pragma once

#include "monitor/history.h"
#include "ui/monitor/monitor_page.h"
#include "ui/monitor/time_chart.h"

namespace rowscope::ui {

/// One figure's history for some subjects. Its title chooses the figure.
class ChartCard : public Card {
  Q_OBJECT

 public:
  struct Charted {
    monitor::Subject subject;
    QString name;
    int series = 0;
    bool operator==(const Charted&) const = default;
  };

  explicit ChartCard(MonitorPage& page);

  /// Takes effect with the next plot().
  void setFigure(monitor::Level level, monitor::Figure figure);
  void plot(std::vector<Charted> subjects);

  /// As many as there are colours.
  static std::vector<Charted> firstServers(const monitor::Snapshot& snapshot);

 private:
  void offerFigures();
  monitor::SeriesQuery query(size_t points) const;

  MonitorPage& page_;
  monitor::Level level_ = monitor::Level::Server;
  monitor::Figure figure_ = monitor::Figure::ReadRate;
  std::vector<Charted> subjects_;
  std::optional<TimeWindow> asked_;
  QPushButton* title_;
  TimeChart* chart_;
  LatestJob job_;
};

}  // namespace rowscope::ui
