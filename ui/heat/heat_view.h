#pragma once

#include <QWidget>

#include "monitor/snapshot.h"
#include "ui/heat/heat_picture.h"
#include "ui/monitor/callout.h"

namespace rowscope::ui {

class KeyText;

/// Key ranges against time. It zooms and pans the keys itself, and asks for the time to be moved.
class HeatView : public QWidget {
  Q_OBJECT

 public:
  explicit HeatView(const KeyText& keys);

  void setPicture(HeatPicturePtr picture);
  const HeatPicturePtr& picture() const { return picture_; }

  /// For the servers' colours.
  void setSnapshot(std::shared_ptr<const monitor::Snapshot> snapshot) { snapshot_ = std::move(snapshot); }
  void setTime(TimeWindow window, std::optional<int64_t> momentMs);
  void setMarksShown(bool shown);

  /// Kept within the axis.
  void setKeys(double top, double bottom);

  /// Below 1 is closer. Whatever is at the place, from 0 to 1 on the axis, stays where it is.
  void zoomKeys(double factor, std::optional<double> place = {});

  HeatFrame frame() const;

  /// What hovering there tells.
  std::optional<Callout> describe(QPoint point) const;

 signals:
  /// Other keys are in view, or there is room for more or fewer cells.
  void frameChanged();
  void timeWanted(rowscope::ui::TimeWindow window);
  void rowChosen(const rowscope::monitor::HeatRow& row, qint64 timeMs, QPoint onScreen);

 protected:
  void paintEvent(QPaintEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
  void wheelEvent(QWheelEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  void leaveEvent(QEvent* event) override;

 private:
  struct Grip {
    QPoint start;
    HeatFrame frame;
    bool movedKeys = false;
    bool movedTime = false;
  };

  const monitor::HeatRow* rowAt(QPoint point) const;
  Callout describeCell(const monitor::HeatRow& row, int64_t timeMs) const;
  void zoomTime(double factor, int x);
  void pan(const HeatFrame& from, QPoint by);
  void stepPointer(QPoint direction);
  void choose(QPoint point);
  void paintPointer(QPainter& painter) const;

  const KeyText& keys_;
  HeatPicturePtr picture_;
  std::shared_ptr<const monitor::Snapshot> snapshot_;
  TimeWindow window_;
  std::optional<int64_t> momentMs_;
  double top_ = 0;
  double bottom_ = 1;
  bool marksShown_ = true;
  std::optional<QPoint> pointer_;
  std::optional<Grip> grip_;
};

}  // namespace rowscope::ui
