#include <algorithm>
#include <numeric>

#include "monitor/history/key_axis.h"
#include "monitor/history/logs.h"

namespace rowscope::monitor {
namespace {

constexpr size_t kMostHeatLines = 4096;
constexpr size_t kMostHeatMarks = 2000;

/// So that an idle table does not glow: one row a second, or one megabyte.
constexpr double kLeastFairRate = 1;
constexpr double kLeastFairBytes = 1 << 20;

Figure figureOfMeasure(HeatMeasure measure) {
  constexpr std::array kFigureOf = {Figure::ReadRate, Figure::WriteRate, Figure::FilteredRate,
                                    Figure::DataBytes};
  return kFigureOf[static_cast<size_t>(measure)];
}

/// Keys are noted as rows are returned or written.
bool isKnownByKey(HeatMeasure measure) {
  return measure == HeatMeasure::Reads || measure == HeatMeasure::Writes;
}

class HeatBuilder {
 public:
  HeatBuilder(HistoryStore& store, const HeatQuery& query)
      : store_(store),
        query_(query),
        axis_(store.subjects(), query, isKnownByKey(query.measure)),
        heat_(axis_.ranges().size()),
        totals_(heat_.size()) {}

  Result<HeatMap> build(const api::Context& context) {
    map_.ranges = heat_.size();
    map_.insideRegions = axis_.hasCuts();
    if (heat_.empty()) return map_;
    chooseRows();
    std::vector<Frame> frames = store_.frames(query_.time);
    std::erase_if(frames, [](const Frame& frame) { return frame.time.fromMs == frame.time.toMs; });
    const auto columns = groupFrames(frames, std::min(query_.maxColumns, kMostHeatLines));
    map_.cells.reserve(columns.size() * map_.rows.size());
    for (const auto column : columns) {
      RS_TRY(context.check());
      RS_TRY(addColumn(column));
    }
    RS_TRY(nameOwners());
    RS_TRY(addMarks());
    return std::move(map_);
  }

 private:
  /// What the regions of one frame give one range. In a merged frame a parent and its daughter both can.
  struct RangeHeat {
    float sum = 0;
    float peak = 0;
    uint32_t regions = 0;
  };

  /// Rows start at multiples of their size, so that panning does not regroup the ranges.
  void chooseRows() {
    const size_t count = heat_.size();
    const auto place = [&](double share) {
      return (share > 0 ? std::min(share, 1.0) : 0) * static_cast<double>(count);
    };
    const size_t first = std::min(count - 1, static_cast<size_t>(place(query_.top)));
    const size_t last = std::max(first + 1, static_cast<size_t>(std::ceil(place(query_.bottom)))) - 1;
    const size_t most = std::clamp<size_t>(query_.maxRows, 1, kMostHeatLines);
    perRow_ = (last - first) / most + 1;
    while (last / perRow_ - first / perRow_ >= most) ++perRow_;
    firstRange_ = first / perRow_ * perRow_;
    for (size_t start = firstRange_; start <= last; start += perRow_) {
      const size_t end = std::min(start + perRow_, count);
      const KeyAxis::Range& top = axis_.ranges()[start];
      const KeyAxis::Range& bottom = axis_.ranges()[end - 1];
      map_.rows.push_back({.top = static_cast<double>(start) / static_cast<double>(count),
                           .bottom = static_cast<double>(end) / static_cast<double>(count),
                           .ranges = end - start,
                           .table = *top.table,
                           .startKey = Bytes(top.start),
                           .lastTable = *bottom.table,
                           .endKey = Bytes(bottom.end)});
    }
  }

  /// How the noted keys of a frame fall on the ranges.
  Result<std::vector<float>> keyWeights(const Frame& frame) {
    std::vector<float> weights;
    if (!axis_.hasCuts()) return weights;
    weights.resize(heat_.size());
    RS_LET(const auto tables, store_.read<std::vector<TableKeys>>(frame, part::kKeys));
    for (const TableKeys& keys : tables) {
      for (const KeyLoad& load : keys.loads) {
        const auto first = axis_.rangeOf(keys.table, load.first);
        const auto last = axis_.rangeOf(keys.table, load.last);
        if (!first || !last) break;
        const float rate = query_.measure == HeatMeasure::Reads ? load.reads : load.writes;
        for (size_t range = *first; range <= *last; ++range)
          weights[range] += rate / static_cast<float>(*last - *first + 1);
      }
    }
    return weights;
  }

  /// A region's count is exact. The keys only say how it divides among the region's ranges.
  void spread(const KeyAxis::Cover& cover, float mean, float peak, const std::vector<float>& weights) {
    float total = 0;
    for (size_t range = cover.first; range < cover.end && !weights.empty(); ++range) total += weights[range];
    for (size_t range = cover.first; range < cover.end; ++range) {
      const float share =
          total > 0 ? weights[range] / total : 1 / static_cast<float>(cover.end - cover.first);
      RangeHeat& heat = heat_[range];
      heat = {heat.sum + mean * share, std::max(heat.peak, peak * share), heat.regions + 1};
    }
  }

  Result<void> readFrame(const Frame& frame) {
    const size_t part = part::ofRegions(figureOfMeasure(query_.measure)).value_or(0);
    RS_LET(const auto readings, store_.read<Readings<float>>(frame, part));
    RS_LET(const auto weights, keyWeights(frame));
    std::ranges::fill(heat_, RangeHeat());
    size_t index = 0;
    for (const KeyAxis::Cover& cover : axis_.covers()) {
      while (index < readings.ids.size() && readings.ids[index] < cover.region) ++index;
      if (index == readings.ids.size()) break;
      if (readings.ids[index] == cover.region && !std::isnan(readings.means[index]))
        spread(cover, readings.means[index], readings.peakAt(index), weights);
    }
    return {};
  }

  /// Adds the frame that was just read to a column's cells. Returns the mean of all ranges that have a value.
  double addFrame(double duration, std::vector<MeanAndPeak>& cells) {
    double sum = 0;
    size_t known = 0;
    for (size_t range = 0; range < heat_.size(); ++range) {
      RangeHeat& heat = heat_[range];
      if (heat.regions == 0) continue;
      if (heat.regions > 1) heat.sum /= static_cast<float>(heat.regions);
      totals_[range] += heat.sum * duration;
      sum += heat.sum;
      ++known;
    }
    for (size_t row = 0; row < cells.size(); ++row) {
      RangeHeat all;
      for (const RangeHeat& heat :
           std::span(heat_).subspan(firstRange_ + row * perRow_, map_.rows[row].ranges))
        all = {all.sum + heat.sum, std::max(all.peak, heat.peak), all.regions + heat.regions};
      if (all.regions > 0) cells[row].add(all.sum, all.peak, duration);
    }
    return known > 0 ? sum / static_cast<double>(known) : NAN;
  }

  Result<void> addColumn(std::span<const Frame> frames) {
    std::vector<MeanAndPeak> cells(map_.rows.size());
    MeanAndPeak fair;
    for (const Frame& frame : frames) {
      RS_TRY(readFrame(frame));
      fair.add(addFrame(frame.weight(), cells), 0, frame.weight());
    }
    const double least = query_.measure == HeatMeasure::Size ? kLeastFairBytes : kLeastFairRate;
    map_.columns.push_back({{frames.front().time.fromMs, frames.back().time.toMs},
                            static_cast<float>(std::fmax(fair.mean(), least))});
    for (const MeanAndPeak& cell : cells) {
      map_.cells.push_back({static_cast<float>(cell.mean()), static_cast<float>(cell.peak)});
      map_.highestPeak = std::fmax(map_.highestPeak, map_.cells.back().peak);
    }
    return {};
  }

  Result<void> nameOwners() {
    const auto frame = store_.frameAt(query_.time.toMs);
    if (!frame) return {};
    RS_LET(const auto snapshot, store_.snapshotOf(*frame));
    for (size_t index = 0; index < map_.rows.size(); ++index) {
      HeatRow& row = map_.rows[index];
      const size_t first = firstRange_ + index * perRow_;
      const auto own = std::span(totals_).subspan(first, row.ranges);
      const KeyAxis::Range& hottest = axis_.ranges()[first + (std::ranges::max_element(own) - own.begin())];
      row.hottestKey = hottest.start;
      if (const RegionSample* region = regionHolding(*snapshot, *hottest.table, hottest.start)) {
        row.region = region->load.name;
        row.server = region->server;
      }
    }
    return {};
  }

  Result<void> addMarks() {
    using enum Event::Kind;
    RS_LET(auto events, findEvents(store_, {.time = query_.time,
                                            .kinds = {Split, Merge, Move, Compaction, Election, ServerStarted,
                                                      ServerDied, Fault},
                                            .limit = kMostHeatMarks}));
    for (Event& event : events) {
      std::optional<size_t> row;
      if (const auto region = parseRegionName(event.region)) {
        const auto range = axis_.rangeOf(region->table, region->startKey);
        if (!range || *range < firstRange_) continue;
        row = (*range - firstRange_) / perRow_;
        if (*row >= map_.rows.size()) continue;
      }
      map_.marks.push_back({std::move(event), row});
    }
    return {};
  }

  HistoryStore& store_;
  const HeatQuery& query_;
  const KeyAxis axis_;
  std::vector<RangeHeat> heat_;  ///< Of one frame.
  std::vector<double> totals_;   ///< Of all frames.
  size_t firstRange_ = 0;
  size_t perRow_ = 1;
  HeatMap map_;
};

}  // namespace

Result<HeatMap> History::heat(const HeatQuery& query, const api::Context& context) const {
  return store_->transact([&] { return HeatBuilder(*store_, query).build(context); });
}

}  // namespace rowscope::monitor
