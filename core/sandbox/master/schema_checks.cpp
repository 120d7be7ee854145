#include "sandbox/master/schema_checks.h"

#include <algorithm>
#include <array>
#include <span>

#include "model/cell.h"
#include "model/numbers.h"
#include "sandbox/settings/setting_value.h"
#include "sandbox/settings/table_options.h"

namespace rowscope::sandbox {
namespace {

/// An attribute that changes what HBase does, and the one value of it that the sandbox honours.
using LackingAttribute = std::pair<std::string_view, std::string_view>;

constexpr auto kLackingInFamily = std::to_array<LackingAttribute>({
    {"NEW_VERSION_BEHAVIOR", "FALSE"},
    {"IS_MOB", "FALSE"},
    {"ENCRYPTION", ""},
    {"ENCRYPTION_KEY", ""},
    {"COMPRESSION_COMPACT", ""},
    {"COMPRESSION_COMPACT_MAJOR", ""},
    {"COMPRESSION_COMPACT_MINOR", ""},
    {"INDEX_BLOCK_ENCODING", "NONE"},
    {"IN_MEMORY_COMPACTION", "NONE"},
    {"CACHE_DATA_ON_WRITE", "FALSE"},
    {"CACHE_INDEX_ON_WRITE", "FALSE"},
    {"CACHE_BLOOMS_ON_WRITE", "FALSE"},
    {"PREFETCH_BLOCKS_ON_OPEN", "FALSE"},
    {"DFS_REPLICATION", "0"},
    {"STORAGE_POLICY", "NONE"},
});

constexpr auto kLackingInTable = std::to_array<LackingAttribute>({
    {"NORMALIZATION_ENABLED", "FALSE"},
    {"FLUSH_POLICY", ""},
    {"ERASURE_CODING_POLICY", ""},
    {"IS_META", "FALSE"},
});

Result<void> refuseLacking(const Attributes& attributes, std::span<const LackingAttribute> lacking) {
  for (const auto& [key, honoured] : lacking) {
    const auto found = attributes.find(key);
    if (found == attributes.end() || upperCase(found->second) == honoured) continue;
    return makeError(ErrorCode::Unsupported, "The sandbox does not support {} => '{}'", key,
                     escapeBytes(found->second));
  }
  return {};
}

std::optional<std::string> findSizeFault(const TableSchema& schema, std::string_view attribute,
                                         std::string_view setting, int64_t least) {
  for (const auto& [source, key] :
       {std::pair(&schema.attributes, attribute), std::pair(&schema.attributes, setting),
        std::pair(&schema.configuration, setting)}) {
    const auto found = source->find(key);
    const auto bytes = found == source->end() ? std::nullopt : parseInteger<int64_t>(found->second);
    if (!bytes || *bytes < 0 || *bytes >= least) continue;
    return fmt::format("{} ({}) is too small: the least is {}.", key, *bytes, least);
  }
  return std::nullopt;
}

/// Mistakes that a table can still work with, so that the checks can be turned off.
std::optional<std::string> findSanityFault(const TableSchema& schema, const TableOptions& table) {
  if (auto fault = findSizeFault(schema, "MAX_FILESIZE", "hbase.hregion.max.filesize", 2 << 20)) return fault;
  if (auto fault =
          findSizeFault(schema, "MEMSTORE_FLUSHSIZE", "hbase.hregion.memstore.flush.size", 1 << 20)) {
    return fault;
  }
  for (const StoreOptions& store : table.stores) {
    if (store.options.blockSize < 1024 || store.options.blockSize > 16 << 20) {
      return fmt::format("Block size for column family {} must be between 1K and 16MB.",
                         readableBytes(store.family));
    }
  }
  return std::nullopt;
}

Result<void> checkFamilyOptions(const StoreOptions& store) {
  const FamilyOptions& options = store.options;
  const auto refuse = [&](std::string_view what, std::string_view rule) {
    return makeError(ErrorCode::Failed, "{} for column family {} must be {}.", what,
                     readableBytes(store.family), rule);
  };
  if (options.maxVersions < 1) return refuse("VERSIONS", "positive");
  if (options.ttlSeconds < 1) return refuse("TTL", "positive");
  if (options.blockSize < 1) return refuse("Block size", "between 1K and 16MB");
  if (options.minVersions < 0) return refuse("Min versions", "positive");
  if (options.minVersions > options.maxVersions) return refuse("Min versions", "less than the Max versions");
  if (options.replicationScope < 0 || options.replicationScope > 1)
    return refuse("Replication scope", "0 or 1");
  return {};
}

}  // namespace

Result<TableSchema> acceptSchema(TableSchema schema, const Settings& cluster) {
  RS_TRY(validate(schema.name));
  RS_TRY(validateStartKey(schema.name, {}));
  if (schema.families.empty())
    return Error(ErrorCode::Failed, "Table should have at least one column family.");
  RS_TRY(refuseLacking(schema.attributes, kLackingInTable));
  std::ranges::sort(schema.families, {}, &FamilySchema::name);
  if (const auto twin = std::ranges::adjacent_find(schema.families, {}, &FamilySchema::name);
      twin != schema.families.end()) {
    return makeError(ErrorCode::InvalidArgument, "Family '{}' is named twice", readableBytes(twin->name));
  }
  for (FamilySchema& family : schema.families) {
    RS_TRY(validateFamilyName(family.name));
    RS_TRY(refuseLacking(family.attributes, kLackingInFamily));
    family.attributes.insert(defaultFamilyAttributes().begin(), defaultFamilyAttributes().end());
  }
  RS_LET(const TableOptions table, TableOptions::resolve(schema, cluster));
  for (const StoreOptions& store : table.stores) RS_TRY(checkFamilyOptions(store));
  if (const auto fault = findSanityFault(schema, table); fault && table.settings.sanityChecks) {
    return makeError(ErrorCode::Failed,
                     "{} To allow it, set hbase.table.sanity.checks to false for the table or the cluster.",
                     *fault);
  }
  return schema;
}

Result<void> validateStartKey(const TableName& table, BytesView key) {
  constexpr size_t kRestOfName = 55;  // Two commas, an id, two dots and the encoded name.
  if (table.text().size() + key.size() + kRestOfName <= kMaxRowLength) return {};
  if (key.empty()) {
    return makeError(ErrorCode::InvalidArgument, "A table's name has at most {} bytes",
                     kMaxRowLength - kRestOfName);
  }
  return makeError(ErrorCode::InvalidArgument,
                   "A split key of {} bytes is too long: with the table's name, it may have {}", key.size(),
                   kMaxRowLength - kRestOfName);
}

Result<void> validateSnapshotName(std::string_view name) { return validateQualifierName(name, "Snapshot"); }

bool isSwitchedOff(const TableSchema& schema, std::string_view attribute) {
  const auto found = schema.attributes.find(attribute);
  return found != schema.attributes.end() && upperCase(found->second) != "TRUE";
}

}  // namespace rowscope::sandbox
