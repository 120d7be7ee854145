#pragma once

#include <QWidget>

#include "monitor/history.h"
#include "ui/monitor/time_chart.h"
#include "ui/monitor/timeline.h"

namespace rowscope::ui {

/// The timeline's window with the cluster's traffic and its events, and a handle on the moment shown.
class TimeTrack : public QWidget {
  Q_OBJECT

 public:
  explicit TimeTrack(Timeline& timeline);

  TimeAxis axis() const;

 protected:
  void showEvent(QShowEvent* event) override;
  void paintEvent(QPaintEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void wheelEvent(QWheelEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  struct Activity {
    std::vector<TimeChart::Point> requests;
    std::vector<Event> events;
  };

  void follow();
  void paintActivity(QPainter& painter, const QRect& area) const;

  Timeline& timeline_;
  TimeWindow asked_;
  Activity activity_;
  LatestJob job_;
};

}  // namespace rowscope::ui
