#pragma once

#include <QImage>

#include <memory>

#include "monitor/heat_map.h"
#include "ui/heat/heat_scale.h"
#include "ui/monitor/time_axis.h"

namespace rowscope::ui {

/// The part of a heat map that is on screen.
struct HeatFrame {
  TimeWindow time;
  double top = 0;  ///< On the key axis, from 0 to 1.
  double bottom = 1;
  QRect area;

  TimeAxis timeAxis() const { return {time, area}; }
  double yOf(double place) const { return area.top() + (place - top) / (bottom - top) * area.height(); }
  double placeAt(double y) const { return top + (y - area.top()) / area.height() * (bottom - top); }
  bool operator==(const HeatFrame&) const = default;
};

/// The answer to one query, shaded. It can be drawn into any frame, so panning and zooming need not wait for
/// the next answer. Making one takes a moment: do it off the GUI thread.
class HeatPicture {
 public:
  HeatPicture(monitor::HeatQuery query, monitor::HeatMap map, bool fairShare);

  const monitor::HeatQuery& query() const { return query_; }
  const monitor::HeatMap& map() const { return map_; }
  const HeatScale& scale() const { return scale_; }
  bool showsFairShare() const { return fairShare_; }

  std::optional<size_t> rowAt(double place) const;
  std::optional<size_t> columnAt(int64_t timeMs) const;

  /// A pixel takes the hottest of the cells that it touches. Gaps are transparent.
  QImage render(const HeatFrame& frame) const;

 private:
  monitor::HeatQuery query_;
  monitor::HeatMap map_;
  bool fairShare_;
  HeatScale scale_;
  std::vector<uint8_t> shades_;  ///< Row by row.
};

using HeatPicturePtr = std::shared_ptr<const HeatPicture>;

}  // namespace rowscope::ui
