#include <algorithm>

#include "sandbox/master/assigner.h"
#include "sandbox/master/procedures.h"
#include "sandbox/master/schema_checks.h"

namespace rowscope::sandbox {
namespace {

/// The catalog's own regions, in key order.
Result<std::vector<RegionInfo>> regionsToMerge(const ClusterState& state, const api::MergeRegions& request) {
  const auto refuse = [](std::string why) { return Error(ErrorCode::MergeRefused, std::move(why)); };
  if (request.regions.size() < 2) return refuse("A merge needs at least two regions");
  std::vector<RegionInfo> regions;
  for (const RegionInfo& named : request.regions) {
    RS_LET(regions.emplace_back(), findRegion(state, named));
  }
  std::ranges::sort(regions);
  for (size_t i = 1; i < regions.size(); ++i) {
    const RegionInfo& previous = regions[i - 1];
    if (previous == regions[i]) return refuse("A region cannot be merged with itself");
    if (previous.table != regions[i].table) return refuse("Regions of different tables cannot be merged");
    if (previous.endKey == regions[i].startKey) continue;
    if (request.force) {
      return Error(ErrorCode::Unsupported,
                   "The sandbox does not force a merge of regions that are not adjacent: they would overlap");
    }
    return refuse(
        fmt::format("Regions {} and {} are not adjacent", previous.encodedName(), regions[i].encodedName()));
  }
  RS_LET(const TableRecord table, findTable(state, regions.front().table));
  if (!table.enabled)
    return refuse(fmt::format("The regions are not open: {} is disabled", table.schema.name.text()));
  if (isSwitchedOff(table.schema, "MERGE_ENABLED")) {
    return refuse(fmt::format("{} has MERGE_ENABLED set to false", table.schema.name.text()));
  }
  return regions;
}

}  // namespace

Result<void> execute(ClusterState& state, const api::MergeRegions& request) {
  RS_LET(const auto regions, regionsToMerge(state, request));
  RS_TRY(changeWhileClosed(
      state, regions, RegionState::Merging,
      [&](const CatalogContents& contents, CatalogChange& change) -> Result<void> {
        RegionRecord merged{.info = regions.front(), .port = contents.region(regions.front())->port};
        merged.info.endKey = regions.back().endKey;
        for (const RegionInfo& region : regions) {
          const RegionRecord& part = *contents.region(region);
          merged.flushedSequence = std::max(merged.flushedSequence, part.flushedSequence);
          merged.files.insert(merged.files.end(), part.files.begin(), part.files.end());
          change.erased.emplace_back(part);
        }
        putNewRegions(state, contents, change, {std::move(merged)});
        return {};
      }));
  const RegionInfo merged =
      state.catalog.read()->regionsOf(regions.front().table).at(regions.front().startKey).info;
  state.events.record({.kind = Event::Kind::Merge,
                       .server = state.assignments.of(merged).server,
                       .region = merged.name(),
                       .what = Phrase::tr("merged from {0} regions", regions.size()),
                       .reason = clientAsked()});
  return {};
}

}  // namespace rowscope::sandbox
