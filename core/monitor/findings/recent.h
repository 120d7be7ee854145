#pragma once

#include <deque>
#include <map>
#include <unordered_map>

#include "monitor/monitor.h"

namespace rowscope::monitor {

/// Mean rows a second.
struct RegionTraffic {
  const RegionSample* region = nullptr;
  double reads = 0;
  double writes = 0;
  double filteredReads = 0;

  double requests() const { return reads + writes; }
};

/// The queues and memory of one server in one sample.
struct ServerStrain {
  std::optional<ServerCounters> counters;
  double memoryShare = 0;
  uint64_t memoryBytes = 0;  ///< What that is a share of.
};

/// What findings are drawn from: the last snapshot, and the little that they need of those in the window.
class Recent {
 public:
  explicit Recent(const Thresholds& thresholds) : thresholds_(thresholds) {}

  /// The snapshot must outlive the questions about it.
  void add(const Snapshot& snapshot);

  const Thresholds& thresholds() const { return thresholds_; }
  const Snapshot& snapshot() const { return *snapshot_; }
  double seconds() const;
  bool isBusy(double rate) const;

  /// In key order. Nothing while a region of the table has not had a rate yet, or is open nowhere.
  std::optional<std::vector<RegionTraffic>> trafficOf(const TableName& table) const;

  /// The single rows, by table. Empty on Apache HBase.
  std::vector<TableKeys> hotRows() const;

  /// The loads within a region, in key order.
  std::vector<KeyLoad> loadsIn(const RegionInfo& region) const;

  /// For each sample with writes, oldest first: where the region starts that took most of them, or nothing if
  /// they were spread.
  std::vector<std::optional<Bytes>> writeFrontsOf(const TableName& table) const;

  /// Oldest first.
  std::vector<ServerStrain> strainOf(const ServerName& server) const;

 private:
  struct Tick {
    int64_t timeMs = 0;
    int64_t sinceMs = 0;
    std::vector<TableKeys> keys;
    std::map<TableName, std::optional<Bytes>> writeFronts;
    std::map<ServerName, ServerStrain> servers;
  };

  struct RegionRows {
    int64_t sinceMs = 0;  ///< When its first rate began.
    std::vector<std::pair<int64_t, RowCounts>> added;
  };

  void addRegions(const Snapshot& snapshot, int64_t oldestMs);

  const Thresholds thresholds_;
  const Snapshot* snapshot_ = nullptr;
  std::deque<Tick> ticks_;  ///< The first only marks the window's start.
  std::unordered_map<Bytes, RegionRows> regions_;
};

}  // namespace rowscope::monitor
