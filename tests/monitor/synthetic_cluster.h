#pragma once

#include <functional>

#include "monitor/history.h"

namespace rowscope::testing {

/// Samples of a made-up cluster with one table, for histories that are too large or too long to record.
class SyntheticCluster {
 public:
  static constexpr const char* kTable = "synthetic";
  static constexpr int64_t kDayMs = 86'400'000;

  /// Writes a second in a region at a time. It has twice as many reads.
  using Rate = std::function<double(size_t region, int64_t timeMs)>;

  static Bytes startOf(size_t region) { return region == 0 ? "" : fmt::format("{:08}", region); }

  explicit SyntheticCluster(size_t regions) {
    for (size_t server = 0; server <= regions / 200; ++server)
      snapshot_.servers.push_back({.name = {fmt::format("server{:03}", server), 16020, 1}});
    snapshot_.master = {"master", 16000, 1};
    snapshot_.tables = {{.table = kTable, .open = static_cast<uint32_t>(regions)}};
    for (size_t index = 0; index < regions; ++index) {
      const RegionInfo info{kTable, startOf(index), index + 1 < regions ? startOf(index + 1) : "", 1};
      monitor::ServerSample& server = snapshot_.servers[index % snapshot_.servers.size()];
      ++server.regions;
      snapshot_.regions.push_back(
          {info.table,
           info.startKey,
           info,
           server.name,
           {.name = info.name(), .stores = 1, .storeFiles = 2, .storeFileBytes = (index % 90 + 10) << 20}});
    }
  }

  monitor::Observation sample(int64_t sinceMs, int64_t timeMs, const Rate& rate) {
    snapshot_.sinceMs = sinceMs;
    snapshot_.timeMs = timeMs;
    for (size_t index = 0; index < snapshot_.regions.size(); ++index) {
      monitor::RegionSample& region = snapshot_.regions[index];
      const double writes = rate(index, timeMs);
      region.rates = {2 * writes, writes, 0.0};
      region.load.writes += static_cast<uint64_t>(writes * static_cast<double>(timeMs - sinceMs) / 1000);
      region.load.reads = 2 * region.load.writes;
    }
    return {std::make_shared<monitor::Snapshot>(snapshot_)};
  }

  /// A day up to `endMs` in which every region is busy and a hot range crosses the table. It is sampled as
  /// closely as a history keeps each part of a day, which makes the same file in a fiftieth of the time.
  Result<void> recordDay(monitor::History& history, int64_t endMs) {
    const size_t regions = snapshot_.regions.size();
    const Rate rate = [&](size_t region, int64_t timeMs) {
      const auto front = static_cast<size_t>(timeMs - (endMs - kDayMs)) * regions / kDayMs;
      const auto noise = (region * 7919 + static_cast<size_t>(timeMs)) * 0x9E3779B97F4A7C15 >> 54;
      return static_cast<double>(noise) / 30 +
             (region >= front && region <= front + regions / 100 ? 2000 : 0);
    };
    for (int64_t timeMs = endMs - kDayMs; timeMs < endMs;) {
      const int64_t minutesLeft = (endMs - timeMs) / 60'000;
      const int64_t stepMs = minutesLeft > 120  ? 300'000
                             : minutesLeft > 30 ? 60'000
                             : minutesLeft > 5  ? 15'000
                                                : 3'000;
      RS_TRY(history.append(sample(timeMs, timeMs + stepMs, rate)));
      timeMs += stepMs;
    }
    return {};
  }

 private:
  monitor::Snapshot snapshot_;
};

}  // namespace rowscope::testing
