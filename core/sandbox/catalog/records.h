#pragma once

#include <map>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "api/master.h"
#include "sandbox/replicator.h"
#include "sandbox/server/server_host.h"

// What the catalog keeps, as plain values.

namespace rowscope::sandbox {

struct ClusterRecord {
  Bytes id;  ///< A UUID's 16 bytes.
  bool balancerOn = true;
  Attributes settings;  ///< Those that were changed.

  /// WAL records name their region by its id, so none may be used twice, whatever the clock does.
  int64_t lastRegionId = 1;

  /// Kept, or cells that were stamped after a move of the clock would hide those written after a restart.
  int64_t clockAheadMs = 0;
};

struct TableRecord {
  TableSchema schema;
  bool enabled = true;
};

struct RegionRecord {
  RegionInfo info;
  uint64_t flushedSequence = 0;  ///< Every write up to this one is in `files`.
  int port = 0;                  ///< Of the server that it goes back to after a restart.
  std::vector<StoreFileEntry> files;
};

struct SnapshotRecord {
  api::Snapshot description;
  TableSchema schema;
  std::vector<RegionRecord> regions;
};

struct PeerRecord {
  api::Peer peer;
  LogPositions shipped;
};

using Record = std::variant<ClusterRecord, Namespace, TableRecord, RegionRecord, SnapshotRecord, PeerRecord>;

/// One transaction. A record that is put replaces the one of the same name; erasing happens first.
struct CatalogChange {
  std::vector<Record> erased;
  std::vector<Record> put;
};

struct CatalogContents {
  using RegionMap = std::map<Bytes, RegionRecord, std::less<>>;  ///< By start key.

  ClusterRecord cluster;
  std::map<std::string, Namespace, std::less<>> namespaces;
  std::map<TableName, TableRecord, std::less<>> tables;
  std::map<TableName, RegionMap> regions;
  std::map<std::string, SnapshotRecord> snapshots;
  std::map<std::string, PeerRecord> peers;

  Result<const TableRecord*> table(const TableName& name) const;
  Result<const TableRecord*> disabledTable(const TableName& name) const;
  Result<const SnapshotRecord*> snapshot(const std::string& name) const;
  Result<void> requireNamespace(std::string_view name) const;
  Result<void> requireNewSnapshot(const std::string& name) const;

  /// Whether the table's namespace exists, and the table does not.
  Result<void> requireRoomFor(const TableName& name) const;

  const RegionMap& regionsOf(const TableName& name) const;

  /// Null if it was split, merged or dropped.
  const RegionRecord* region(const RegionInfo& info) const;

  /// Both hand back the record that was there.
  std::optional<Record> put(Record record);
  std::optional<Record> erase(const Record& record);

  std::vector<Record> all() const;
};

/// The path of each store file that the record refers to, once per reference.
std::vector<std::string> filesOf(const Record& record);

/// Whether the regions, in order, cover every key once.
bool tileKeySpace(const std::vector<RegionInfo>& regions);

}  // namespace rowscope::sandbox
