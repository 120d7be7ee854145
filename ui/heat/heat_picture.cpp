#include "ui/heat/heat_picture.h"

#include <algorithm>
#include <cmath>
#include <cstring>

#include "ui/monitor/time_chart.h"

namespace rowscope::ui {
namespace {

/// The scale reaches at least this far, so that a trickle or an even spread does not glow.
constexpr double kLeastTopRate = 10;
constexpr double kLeastTopShare = 8;

struct CellRun {
  size_t first = 0;
  size_t end = 0;
  bool operator==(const CellRun&) const = default;
};

/// Which cells fall on each of `pixels`. `edges(i)` gives a cell's two edges, and cells are in rising order.
template <class Edges>
std::vector<CellRun> runsByPixel(int pixels, size_t cells, Edges edges) {
  std::vector<CellRun> runs(static_cast<size_t>(pixels));
  for (size_t cell = 0; cell < cells; ++cell) {
    const auto [from, to] = edges(cell);
    if (to <= 0 || from >= pixels) continue;
    const int first = std::min(qRound(std::max(from, 0.0)), pixels - 1);
    const int end = std::max(qRound(std::min<double>(to, pixels)), first + 1);
    for (int pixel = first; pixel < end; ++pixel) {
      CellRun& run = runs[pixel];
      run = {run.end == 0 ? cell : run.first, cell + 1};
    }
  }
  return runs;
}

}  // namespace

HeatPicture::HeatPicture(monitor::HeatQuery query, monitor::HeatMap map, bool fairShare)
    : query_(std::move(query)), map_(std::move(map)), fairShare_(fairShare), shades_(map_.cells.size()) {
  const size_t rows = map_.rows.size();
  const size_t columns = map_.columns.size();
  const auto valueAt = [&](size_t row, size_t column) {
    return fairShare_ ? map_.timesFairShare(row, column) : map_.at(row, column).peak;
  };
  double highest = fairShare_ ? kLeastTopShare : kLeastTopRate;
  for (size_t column = 0; column < columns; ++column) {
    for (size_t row = 0; row < rows; ++row) highest = std::fmax(highest, valueAt(row, column));
  }
  scale_.top =
      roundNumberAbove(highest, !fairShare_ && query_.measure == monitor::HeatMeasure::Size ? 1024 : 10);
  for (size_t column = 0; column < columns; ++column) {
    for (size_t row = 0; row < rows; ++row)
      shades_[row * columns + column] = scale_.shadeOf(valueAt(row, column));
  }
}

std::optional<size_t> HeatPicture::rowAt(double place) const {
  const auto row = std::ranges::upper_bound(map_.rows, place, {}, &monitor::HeatRow::bottom);
  if (row == map_.rows.end() || row->top > place) return {};
  return row - map_.rows.begin();
}

std::optional<size_t> HeatPicture::columnAt(int64_t timeMs) const {
  const auto column = std::ranges::lower_bound(map_.columns, timeMs, {},
                                               [](const monitor::HeatColumn& at) { return at.time.toMs; });
  if (column == map_.columns.end() || column->time.fromMs > timeMs) return {};
  return column - map_.columns.begin();
}

QImage HeatPicture::render(const HeatFrame& frame) const {
  const TimeAxis axis = frame.timeAxis();
  const size_t columns = map_.columns.size();
  const auto across = runsByPixel(frame.area.width(), columns, [&](size_t column) {
    const monitor::TimeSpan& time = map_.columns[column].time;
    return std::pair(axis.xOf(time.fromMs) - frame.area.left(), axis.xOf(time.toMs) - frame.area.left());
  });
  const auto down = runsByPixel(frame.area.height(), map_.rows.size(), [&](size_t row) {
    return std::pair(frame.yOf(map_.rows[row].top) - frame.area.top(),
                     frame.yOf(map_.rows[row].bottom) - frame.area.top());
  });

  const auto colors = HeatScale::colors();
  QImage image(frame.area.size(), QImage::Format_ARGB32_Premultiplied);
  for (size_t y = 0; y < down.size(); ++y) {
    auto* pixel = reinterpret_cast<QRgb*>(image.scanLine(static_cast<int>(y)));
    if (y > 0 && down[y] == down[y - 1]) {
      std::memcpy(pixel, image.constScanLine(static_cast<int>(y) - 1), across.size() * sizeof(QRgb));
      continue;
    }
    for (const CellRun& run : across) {
      uint8_t shade = HeatScale::kGap;
      for (size_t row = down[y].first; row < down[y].end; ++row) {
        for (size_t column = run.first; column < run.end; ++column)
          shade = std::max(shade, shades_[row * columns + column]);
      }
      *pixel++ = colors[shade];
    }
  }
  return image;
}

}  // namespace rowscope::ui
