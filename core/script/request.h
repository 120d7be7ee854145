#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "api/master.h"
#include "model/mutation.h"
#include "model/region.h"

// What a user can ask of a cluster, as data. It can be run, logged, and written as code.

namespace rowscope::script {

struct GetRows {
  TableName table;
  std::vector<Get> gets;
};

struct ScanRows {
  TableName table;
  Scan scan;
};

/// How many rows the scan returns.
struct CountRows {
  TableName table;
  Scan scan;
};

/// Changes one row atomically, and only if the condition holds.
struct WriteRow {
  TableName table;
  std::vector<Mutation> mutations;
  std::optional<Condition> condition;
};

struct Flush {
  TableName table;
  std::optional<RegionInfo> region;  ///< Nothing: all of them.
};

struct Compact {
  TableName table;
  bool major = false;
  std::optional<RegionInfo> region;  ///< Nothing: all of them.
};

/// Sets these attributes on the table as it is now, and keeps all others. An empty value removes one.
struct AlterTable {
  TableName table;
  std::map<Bytes, Attributes> families;
  Attributes attributes;

  bool empty() const { return families.empty() && attributes.empty(); }
};

/// The same for a namespace's settings.
struct AlterNamespace {
  std::string name;
  Attributes configuration;
};

/// Work that HBase's clients have no one call for, as the arguments of rowscope-cli. It cannot be run().
struct CliCommand {
  std::vector<std::string> arguments;
};

using Request =
    std::variant<GetRows, ScanRows, CountRows, WriteRow, Flush, Compact, AlterTable, AlterNamespace,
                 CliCommand, api::CreateNamespace, api::DeleteNamespace, api::CreateTable, api::DeleteTable,
                 api::EnableTable, api::DisableTable, api::TruncateTable, api::AddFamily, api::DeleteFamily,
                 api::SplitRegion, api::MergeRegions, api::MoveRegion, api::Balance, api::SetBalancer,
                 api::TakeSnapshot, api::DeleteSnapshot, api::CloneSnapshot, api::RestoreSnapshot,
                 api::AddPeer, api::RemovePeer, api::SetPeerEnabled>;

/// The steps of one action, in order.
using Requests = std::vector<Request>;

}  // namespace rowscope::script
