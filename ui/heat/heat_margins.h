#pragma once

#include "monitor/snapshot.h"
#include "ui/heat/heat_picture.h"

namespace rowscope::ui {

class KeyText;

/// What is drawn around and over a heat map's cells.
class HeatMargins {
 public:
  struct PlacedMark {
    const Event* event;
    QRect area;
  };

  static constexpr int kMarkSide = 16;
  static constexpr int kOwnerWidth = 52;

  HeatMargins(const HeatPicture& picture, const HeatFrame& frame) : map_(picture.map()), frame_(frame) {}

  /// Tables and keys at the left. Where there is no room for all, tables come first and then regions.
  void paintKeys(QPainter& painter, const KeyText& keys) const;

  /// Each region's server between the keys and the cells, and a line across the cells where it starts.
  void paintOwners(QPainter& painter, const monitor::Snapshot& snapshot) const;

  /// Failures first. A mark that would cover another is left out, until zooming in makes room for it.
  std::vector<PlacedMark> placeMarks() const;
  void paintMarks(QPainter& painter) const;
  static void paintMark(QPainter& painter, const QRect& area, Event::Kind kind);

 private:
  const monitor::HeatMap& map_;
  HeatFrame frame_;
};

}  // namespace rowscope::ui
