#include "sandbox/settings/table_options.h"

#include <algorithm>
#include <array>
#include <utility>

#include "model/text.h"
#include "sandbox/settings/setting_value.h"

namespace rowscope::sandbox {
namespace {

constexpr std::string_view kSplitPolicySetting = "hbase.regionserver.region.split.policy";

Result<Durability> parseDurability(std::string_view text) {
  const std::string name = upperCase(text);
  if (name == "SKIP_WAL") return Durability::SkipWal;
  if (name == "ASYNC_WAL") return Durability::AsyncWal;
  if (name == "SYNC_WAL" || name == "USE_DEFAULT") return Durability::SyncWal;
  if (name == "FSYNC_WAL") return Durability::FsyncWal;
  return makeError(ErrorCode::InvalidArgument,
                   "DURABILITY must be USE_DEFAULT, SKIP_WAL, ASYNC_WAL, SYNC_WAL or FSYNC_WAL, not '{}'",
                   escapeBytes(text));
}

Result<SplitPolicy> parseSplitPolicy(std::string_view javaClass) {
  constexpr std::string_view kPackage = "org.apache.hadoop.hbase.regionserver.";
  constexpr std::array<std::pair<std::string_view, SplitPolicy>, 4> kPolicies{{
      {"SteppingSplitPolicy", SplitPolicy::Stepping},
      {"IncreasingToUpperBoundRegionSplitPolicy", SplitPolicy::IncreasingToUpperBound},
      {"ConstantSizeRegionSplitPolicy", SplitPolicy::ConstantSize},
      {"DisabledRegionSplitPolicy", SplitPolicy::Disabled},
  }};
  for (const auto& [name, policy] : kPolicies) {
    if (javaClass.starts_with(kPackage) && javaClass.substr(kPackage.size()) == name) return policy;
  }
  return makeError(ErrorCode::Unsupported, "The sandbox lacks the split policy {}", escapeBytes(javaClass));
}

/// A coprocessor is named as `jar|class|priority|arguments`.
Result<void> requireAggregateCoprocessor(std::string_view text) {
  if (const size_t bar = text.find('|'); bar != std::string_view::npos) text.remove_prefix(bar + 1);
  text = trimmed(text.substr(0, text.find('|')), " ");
  if (text == kAggregateCoprocessor) return {};
  return makeError(ErrorCode::Unsupported,
                   "The coprocessor {} is Java, which the sandbox cannot run. It has only {}",
                   escapeBytes(text), kAggregateCoprocessor);
}

/// HBase keeps a schema's configuration among its attributes, where anything else is the user's own note.
Attributes settingsAmong(const Attributes& attributes, Attributes configuration) {
  for (const auto& [key, value] : attributes) {
    if (key.starts_with("hbase.")) configuration.emplace(key, value);
  }
  // These only say how HBase lays its own files out, and its master adds the first to every table.
  configuration.erase("hbase.store.file-tracker.impl");
  std::erase_if(configuration, [](const auto& entry) {
    return !entry.first.starts_with("hbase.") && !entry.first.starts_with("hfile.");
  });
  return configuration;
}

}  // namespace

Result<TableOptions> TableOptions::resolve(const TableSchema& schema, const Settings& cluster) {
  TableOptions table{.name = schema.name};
  Attributes overrides = settingsAmong(schema.attributes, schema.configuration);
  if (const auto policy = overrides.extract(std::string(kSplitPolicySetting))) {
    RS_LET(table.splitPolicy, parseSplitPolicy(policy.mapped()));
  }
  bool splitEnabled = true;
  for (const auto& [key, value] : schema.attributes) {
    if (key == "MEMSTORE_FLUSHSIZE" || key == "MAX_FILESIZE") {
      RS_LET(const int64_t bytes, parseSetting<int64_t>(key, value));
      const char* name =
          key == "MAX_FILESIZE" ? "hbase.hregion.max.filesize" : "hbase.hregion.memstore.flush.size";
      if (bytes > 0) overrides[name] = value;
    } else if (key == "READONLY") {
      RS_LET(table.readOnly, parseSetting<bool>(key, value));
    } else if (key == "COMPACTION_ENABLED") {
      RS_LET(table.compactionEnabled, parseSetting<bool>(key, value));
    } else if (key == "SPLIT_ENABLED") {
      RS_LET(splitEnabled, parseSetting<bool>(key, value));
    } else if (key == "DURABILITY") {
      RS_LET(table.durability, parseDurability(value));
    } else if (key == "SPLIT_POLICY") {
      RS_LET(table.splitPolicy, parseSplitPolicy(value));
    } else if (key == "REGION_REPLICATION" && value != "1") {
      return Error(ErrorCode::Unsupported,
                   "The sandbox has no region replicas: REGION_REPLICATION must be 1");
    } else if (upperCase(key).starts_with("COPROCESSOR$")) {
      RS_TRY(requireAggregateCoprocessor(value));
      table.aggregates = true;
    }
  }
  if (!splitEnabled) table.splitPolicy = SplitPolicy::Disabled;
  RS_LET(table.settings, cluster.withOverrides(overrides));

  for (const FamilySchema& family : schema.families) {
    StoreOptions store{.family = family.name};
    RS_LET(store.options, family.options());
    RS_LET(store.settings,
           table.settings.withOverrides(settingsAmong(family.attributes, family.configuration)));
    table.stores.push_back(std::move(store));
  }
  std::ranges::sort(table.stores, {}, &StoreOptions::family);
  return table;
}

}  // namespace rowscope::sandbox
