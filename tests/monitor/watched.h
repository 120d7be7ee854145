#pragma once

#include "monitor/monitor.h"
#include "workload/traffic.h"

namespace rowscope::testing {

/// A cluster under a monitor whose window outlasts any test, so that findings depend on what was sent and not
/// on how fast. It drops the tables that it makes.
class Watched {
 public:
  static constexpr uint64_t kRows = 2400;
  static constexpr monitor::Thresholds kPatient{.window = std::chrono::hours(1), .leastRate = 0.1};

  explicit Watched(const std::string& address);
  ~Watched();

  /// Rows k00000000 and up, in twelve equal regions.
  TableName trafficTable(uint64_t rows = kRows);
  TableName emptyTable(std::vector<Bytes> splits, FamilySchema family = {.name = "f"});

  /// Forgets all that was seen, and takes the first sample.
  void start(const monitor::Thresholds& thresholds = kPatient);

  /// Samples until the master's figures of our tables are those that the servers have now.
  std::shared_ptr<const monitor::Snapshot> sample();

  /// Each of these takes a sample afterwards. `row` gives the number of the Nth row.
  workload::TrafficCounts run(workload::Traffic traffic);
  void put(const TableName& table, uint64_t count, const std::function<uint64_t(uint64_t)>& row);
  void get(const TableName& table, uint64_t count, const std::function<uint64_t(uint64_t)>& row,
           bool cacheBlocks = true);

  void move(const RegionInfo& region, const ServerName& server);

  /// The kinds of the last sample's findings about a table, with spaces between.
  std::string kindsAbout(const TableName& table) const;
  const monitor::Finding* find(monitor::Cause cause) const;

  /// The title, the evidence and the remedy in English, and the commands.
  static std::string wordsOf(const monitor::Finding* finding);

  const std::shared_ptr<client::Client> client;
  std::unique_ptr<monitor::Monitor> monitor;
  std::shared_ptr<const monitor::Snapshot> last;

 private:
  bool isCurrent(const TableName& table) const;

  std::vector<TableName> tables_;
};

}  // namespace rowscope::testing
