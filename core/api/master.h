#pragma once

#include <map>
#include <optional>
#include <vector>

#include "api/call.h"
#include "model/diagnostics.h"
#include "model/metrics.h"
#include "model/schema.h"

// A change answers when its procedure has finished, and with the procedure's error if it failed.

namespace rowscope::api {

struct GetClusterStatus : Reads {
  using Response = ClusterStatus;
};

/// Those under way, and those that ended lately.
struct ListProcedures : Reads {
  using Response = std::vector<Procedure>;
};

/// Sorted by name.
struct ListNamespaces : Reads {
  using Response = std::vector<Namespace>;
};
struct CreateNamespace : Command {
  Namespace space;
};
struct ModifyNamespace : Command {
  Namespace space;
};
struct DeleteNamespace : Command {
  std::string name;
};

/// Sorted by name. A table that the user may use but not describe has its name and no families.
struct ListTables : Reads {
  using Response = std::vector<TableSchema>;
  bool includeSystem = false;
};

struct DescribeTable : Reads {
  using Response = TableSchema;
  TableName table;
};

struct CreateTable : Command {
  TableSchema schema;
  std::vector<Bytes> splits;
};

struct DeleteTable : Command {
  TableName table;
};
struct EnableTable : Command {
  TableName table;
};
struct DisableTable : Command {
  TableName table;
};

/// The table must be disabled, and comes back enabled.
struct TruncateTable : Command {
  TableName table;
  bool preserveSplits = false;
};

/// These four work on an enabled table. A schema replaces the old one whole.
struct ModifyTable : Command {
  TableSchema schema;
};
struct AddFamily : Command {
  TableName table;
  FamilySchema family;
};
struct ModifyFamily : Command {
  TableName table;
  FamilySchema family;
};
struct DeleteFamily : Command {
  TableName table;
  Bytes family;
};

struct SplitRegion : Command {
  RegionInfo region;
  std::optional<Bytes> key;  ///< Nothing: the middle of its largest store.
};

struct MergeRegions : Command {
  std::vector<RegionInfo> regions;
  bool force = false;
};

struct MoveRegion : Command {
  RegionInfo region;
  std::optional<ServerName> target;  ///< Nothing: any other server.
};

/// False if the balancer did not run, as when it is switched off.
struct Balance : Writes {
  using Response = bool;
  bool force = false;  ///< Even while regions are in transition.
};

/// Answers with the old setting.
struct SetBalancer : Writes {
  using Response = bool;
  bool on = true;
};

struct Snapshot {
  std::string name;
  TableName table;
  int64_t createdMs = 0;
  int64_t ttlSeconds = 0;  ///< 0 is for ever.
};

/// Sorted by name.
struct ListSnapshots : Reads {
  using Response = std::vector<Snapshot>;
};

struct TakeSnapshot : Command {
  std::string name;
  TableName table;
  bool skipFlush = false;
  int64_t ttlSeconds = 0;   ///< 0 is the cluster's default, and less is for ever.
  int64_t maxFileSize = 0;  ///< The MAX_FILESIZE of its clones, if the table has none of its own.
};

struct DeleteSnapshot : Command {
  std::string name;
};

/// Makes a new table; TableExists if there is one.
struct CloneSnapshot : Command {
  std::string name;
  TableName table;
  bool restoreAcl = false;  ///< The permissions that the table had, where a cluster keeps any.
};

/// Puts the snapshot's own table, which must be disabled, back as it was.
struct RestoreSnapshot : Command {
  std::string name;
  bool restoreAcl = false;
};

/// Whole namespaces, and tables outside them.
struct TableSelection {
  std::vector<std::string> namespaces;
  std::map<TableName, std::vector<Bytes>> tables;  ///< With their families; none stands for all.

  bool empty() const { return namespaces.empty() && tables.empty(); }
  bool contains(const TableName& table, BytesView family) const;
  bool operator==(const TableSelection&) const = default;
};

struct Peer {
  std::string id;
  std::string clusterKey;  ///< HBase's `host:port:/znode`. The sandbox also takes any Rowscope address.
  bool enabled = true;
  bool replicateAll = true;  ///< Everything but `excluded`, or else only `included`.
  TableSelection included;
  TableSelection excluded;
  int64_t bandwidth = 0;  ///< Bytes a second from each server; 0 is no limit.
  bool serial = false;
  std::string endpoint;  ///< A Java class that takes the edits instead of a cluster.
  Attributes configuration;
  Attributes data;

  bool wants(const TableName& table, BytesView family) const {
    return replicateAll ? !excluded.contains(table, family) : included.contains(table, family);
  }
  bool operator==(const Peer&) const = default;
};

/// Sorted by id.
struct ListPeers : Reads {
  using Response = std::vector<Peer>;
};
struct AddPeer : Command {
  Peer peer;
};
/// Replaces all but `enabled`. The cluster key and the endpoint cannot change.
struct UpdatePeer : Command {
  Peer peer;
};
struct RemovePeer : Command {
  std::string id;
};
struct SetPeerEnabled : Command {
  std::string id;
  bool enabled = true;
};

// clang-format off
#define ROWSCOPE_MASTER_CALLS(X) \
  X(GetClusterStatus) X(ListNamespaces) X(CreateNamespace) X(ModifyNamespace) X(DeleteNamespace) \
  X(ListTables) X(DescribeTable) X(CreateTable) X(DeleteTable) X(EnableTable) X(DisableTable) \
  X(TruncateTable) X(ModifyTable) X(AddFamily) X(ModifyFamily) X(DeleteFamily) \
  X(SplitRegion) X(MergeRegions) X(MoveRegion) X(Balance) X(SetBalancer) \
  X(ListSnapshots) X(TakeSnapshot) X(DeleteSnapshot) X(CloneSnapshot) X(RestoreSnapshot) \
  X(ListPeers) X(AddPeer) X(UpdatePeer) X(RemovePeer) X(SetPeerEnabled) X(ListProcedures)
// clang-format on

/// Whichever master is active.
class Master {
 public:
  virtual ~Master() = default;
  ROWSCOPE_MASTER_CALLS(ROWSCOPE_PURE_CALL)
};

}  // namespace rowscope::api
