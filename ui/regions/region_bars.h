#pragma once

#include <QWidget>

#include <memory>
#include <set>

#include "monitor/snapshot.h"
#include "ui/monitor/callout.h"

namespace rowscope::ui {

class KeyText;

/// The regions in key order, and under them a bar per server with a segment per region.
class RegionBars : public QWidget {
  Q_OBJECT

 public:
  enum class Measure : uint8_t { Data, Load, Count };

  explicit RegionBars(const KeyText& keys);

  /// `regions` are the snapshot's, in key order.
  void display(std::shared_ptr<const monitor::Snapshot> snapshot,
               std::vector<const monitor::RegionSample*> regions, Measure measure);

  /// By region name.
  void setSelection(std::set<Bytes> names);
  void setMovable(bool movable) { movable_ = movable; }

  /// Where a region's segment is in its server's bar, and where that bar's lane is.
  QRect segmentOf(BytesView name) const;
  QRect laneOf(const ServerName& server) const;

 signals:
  void clicked(const rowscope::Bytes& name, Qt::KeyboardModifiers modifiers);
  void dropped(const rowscope::RegionInfo& region, const rowscope::ServerName& target);

  /// So that a scroll area can follow a drag.
  void draggedTo(QPoint point);

 protected:
  void paintEvent(QPaintEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  void leaveEvent(QEvent* event) override;

 private:
  struct Segment {
    const monitor::RegionSample* region;
    QRect area;
  };

  struct Lane {
    const monitor::ServerSample* server = nullptr;  ///< Null for the key space.
    QRect area;
    double total = 0;
    std::vector<Segment> segments;
  };

  struct Drag {
    RegionInfo region;
    ServerName from;
    QPoint start;
    bool moving = false;
  };

  double measureOf(const monitor::RegionSample& region) const;
  void arrange();
  const Lane* laneAt(QPoint point) const;
  const Segment* segmentAt(QPoint point) const;
  const Lane* dropTarget() const;
  QString summaryOf(const Lane& lane) const;
  void paintLane(QPainter& painter, const Lane& lane) const;
  void paintSegment(QPainter& painter, const Segment& segment, const monitor::RegionSample* hovered) const;
  Callout describe(const monitor::RegionSample& region) const;

  const KeyText& keys_;
  std::shared_ptr<const monitor::Snapshot> snapshot_;
  std::vector<const monitor::RegionSample*> regions_;
  Measure measure_ = Measure::Data;
  double busiest_ = 0;
  std::vector<Lane> lanes_;
  std::set<Bytes> selected_;
  bool movable_ = false;
  std::optional<QPoint> pointer_;
  std::optional<Drag> drag_;
};

}  // namespace rowscope::ui
