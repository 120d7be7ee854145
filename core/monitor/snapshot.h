#pragma once

#include <optional>
#include <vector>

#include "model/metrics.h"
#include "monitor/finding.h"

namespace rowscope::monitor {

/// Rows a second. Nothing where two comparable samples are lacking: at the start, or after a move or restart.
struct Rates {
  std::optional<double> reads;
  std::optional<double> writes;
  std::optional<double> filteredReads;
};

struct RowCounts {
  uint64_t reads = 0;
  uint64_t writes = 0;
  uint64_t filteredReads = 0;
};

struct RegionSample {
  TableName table;
  Bytes startKey;
  /// With the end key. Nothing for the moment that meta lags behind a split.
  std::optional<RegionInfo> info;
  ServerName server;
  RegionLoad load;
  Rates rates;
  RowCounts added;  ///< Since the last snapshot. None across a gap, or until the server reports again.
};

struct ClientSample {
  ClientLoad load;
  Rates rates;
};

struct ServerSample {
  ServerName name;
  int64_t reportTimeMs = 0;
  size_t regions = 0;
  uint64_t calls = 0;
  uint64_t reads = 0;  ///< These five add up the regions that it has now, as HBase does.
  uint64_t filteredReads = 0;
  uint64_t writes = 0;
  uint64_t storeFileBytes = 0;
  uint64_t memStoreBytes = 0;
  Rates rates;
  std::optional<double> callRate;
  std::optional<int> infoPort;
  std::optional<uint64_t> usedHeapBytes;
  std::optional<uint64_t> maxHeapBytes;
  std::vector<ReplicationLoad> replication;
  std::vector<std::string> coprocessors;
  std::vector<ClientSample> clients;

  /// The reason when they cannot be had, as when /jmx is unreachable. A kind of call that was not made lately
  /// has no latency.
  Result<ServerCounters> counters = Error(ErrorCode::Unreachable, "Not read yet");
  std::optional<double> recentHitRatio;  ///< 0 to 1, between the last two readings. Nothing without lookups.
  uint64_t recentLookups = 0;
  std::optional<double> lifetimeHitRatio;  ///< Since the server started.
};

/// Rows a second from one key to another, both included, within one region.
struct KeyLoad {
  Bytes first;
  Bytes last;
  float reads = 0;
  float writes = 0;
  bool isOneRow = false;
};

/// Where inside its regions a table was read and written since the last snapshot.
struct TableKeys {
  TableName table;
  std::vector<KeyLoad> loads;  ///< By first key. Hot rows stand alone, and the others are gathered.
  uint32_t distinctRows = 0;   ///< Among those that the servers noted.
  /// The share of the writes whose keys lie beyond nearly all of those before.
  std::optional<double> risingShare;
};

/// A cluster at one moment.
struct Snapshot {
  int64_t timeMs = 0;   ///< By this machine's clock.
  int64_t sinceMs = 0;  ///< Its rates reach back to here. Equal to `timeMs` if it has none.
  std::string version;
  std::string clusterId;
  ServerName master;
  std::vector<ServerName> backupMasters;
  std::vector<ServerName> deadServers;
  std::vector<RegionInTransition> inTransition;
  bool balancerOn = true;
  bool sizesInWholeMegabytes = false;
  bool isSandbox = false;  ///< Only the sandbox has `keys`.
  std::optional<int> masterInfoPort;
  std::vector<std::string> masterCoprocessors;
  std::vector<ServerName> unknownServers;
  std::vector<RegionCounts> tables;   ///< By name, disabled ones too.
  std::vector<ServerSample> servers;  ///< By name.
  std::vector<RegionSample> regions;  ///< By table and start key, system tables included.
  std::vector<TableKeys> keys;        ///< By table. This and the findings are filled in by the Monitor.
  std::vector<Finding> findings;
};

/// A table's part of the snapshot's regions.
std::span<const RegionSample> regionsOf(const Snapshot& snapshot, const TableName& table);

/// Null if no open region holds the key.
const RegionSample* regionHolding(const Snapshot& snapshot, const TableName& table, BytesView key);

}  // namespace rowscope::monitor
