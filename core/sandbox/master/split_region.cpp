#include <algorithm>

#include "sandbox/master/assigner.h"
#include "sandbox/master/procedures.h"
#include "sandbox/master/schema_checks.h"

// A split copies nothing. Both daughters refer to the parent's files, each to its own range of rows, until
// their compactions write files of their own.

namespace rowscope::sandbox {
namespace {

Result<Bytes> chooseSplitKey(ClusterState& state, const RegionInfo& region, std::optional<Bytes> key) {
  RS_LET(const auto server, serverOf(state, region));
  if (!key || key->empty()) {
    RS_LET(key, server->splitPoint(region.name()));
  }
  if (!key) {
    return Error(
        ErrorCode::Failed,
        "Region not splittable because bestSplitPoint = null: its files are too small to have a middle. "
        "Name a split row.");
  }
  if (*key == region.startKey)
    return Error(ErrorCode::Failed, "Split row is equal to startkey: " + escapeBytes(*key));
  if (!region.contains(*key)) {
    return makeError(ErrorCode::Failed, "Split row {} is not inside the key range of {}", escapeBytes(*key),
                     escapeBytes(region.name()));
  }
  RS_TRY(validateStartKey(region.table, *key));
  return *std::move(key);
}

std::vector<RegionRecord> daughtersOf(const RegionRecord& parent, const Bytes& key) {
  RegionRecord lower{parent.info, parent.flushedSequence, parent.port};
  RegionRecord upper = lower;
  lower.info.endKey = upper.info.startKey = key;
  for (const StoreFileEntry& file : parent.files) {
    if (!file.endKey.empty() && file.endKey <= key) {
      lower.files.push_back(file);
    } else if (file.startKey >= key) {
      upper.files.push_back(file);
    } else {
      StoreFileEntry& below = lower.files.emplace_back(file);
      StoreFileEntry& above = upper.files.emplace_back(file);
      below.endKey = above.startKey = key;
      below.bytes = file.bytes / 2;
      above.bytes = file.bytes - below.bytes;
    }
  }
  return {lower, upper};
}

}  // namespace

Result<void> splitRegion(ClusterState& state, const api::SplitRegion& request, const Phrase& reason) {
  if (request.region.table.isMeta()) return Error(ErrorCode::Failed, "hbase:meta cannot be split");
  RS_LET(const TableRecord table, findTable(state, request.region.table));
  if (!table.enabled) return Error(ErrorCode::TableNotEnabled, request.region.table.text());
  RS_LET(const RegionInfo parent, findRegion(state, request.region));
  if (isSwitchedOff(table.schema, "SPLIT_ENABLED")) {
    return makeError(ErrorCode::Failed, "{} has SPLIT_ENABLED set to false", parent.table.text());
  }
  RS_LET(const Bytes key, chooseSplitKey(state, parent, request.key));
  const ServerName server = state.assignments.of(parent).server;
  RS_TRY(changeWhileClosed(state, {parent}, RegionState::Splitting,
                           [&](const CatalogContents& contents, CatalogChange& change) -> Result<void> {
                             const RegionRecord& record = *contents.region(parent);
                             change.erased.emplace_back(record);
                             putNewRegions(state, contents, change, daughtersOf(record, key));
                             return {};
                           }));
  state.events.record({.kind = Event::Kind::Split,
                       .server = server,
                       .region = parent.name(),
                       .what = Phrase::tr("split in two at {0}", readableBytes(key)),
                       .reason = reason});
  return {};
}

Result<void> execute(ClusterState& state, const api::SplitRegion& request) {
  return splitRegion(state, request, clientAsked());
}

}  // namespace rowscope::sandbox
