#include "sandbox/cluster/cluster_locator.h"

#include "api/trace.h"
#include "sandbox/cluster/cluster_state.h"
#include "sandbox/master/assigner.h"

namespace rowscope::sandbox {
namespace {

RegionLocation locationFrom(const RegionInfo& region, const Assignment& assignment) {
  return {region, region.name(), assignment.serves() ? assignment.server : ServerName(),
          assignment.openSequence};
}

Result<RegionInfo> regionHolding(const ClusterState& state, const api::LocateRegion& request) {
  if (request.table.isMeta()) return RegionInfo::meta();
  const auto view = state.catalog.read();
  RS_TRY(view->table(request.table));
  const auto& regions = view->regionsOf(request.table);
  if (!request.before) return std::prev(regions.upper_bound(request.row))->second.info;
  return std::prev(request.row.empty() ? regions.end() : regions.lower_bound(request.row))->second.info;
}

}  // namespace

Result<RegionLocation> ClusterLocator::answer(const api::LocateRegion& request) const {
  RS_LET(const RegionInfo region, regionHolding(state_, request));
  const Assignment assignment = state_.assignments.of(region);
  if (assignment.serves()) return locationFrom(region, assignment);
  if (assignment.failure) return assignment.failure->during("Opening " + escapeBytes(region.name()));
  return makeError(ErrorCode::NoServerForRegion, "{} is {}, and no server has it", escapeBytes(region.name()),
                   assignment.stateName());
}

Result<std::vector<RegionLocation>> ClusterLocator::answer(const api::ListRegions& request) const {
  const auto regions =
      request.table.isMeta() ? std::vector{RegionInfo::meta()} : regionsOf(state_, request.table);
  if (regions.empty()) return Error(ErrorCode::TableNotFound, request.table.text());
  std::vector<RegionLocation> locations;
  for (const RegionInfo& region : regions)
    locations.push_back(locationFrom(region, state_.assignments.of(region)));
  return locations;
}

Result<TableState> ClusterLocator::answer(const api::GetTableState& request) const {
  if (request.table.isMeta()) return TableState::Enabled;
  RS_LET(const TableRecord table, findTable(state_, request.table));
  return table.enabled ? TableState::Enabled : TableState::Disabled;
}

void ClusterLocator::traceLookup(api::TraceSink& trace, const RegionLocation& found) const {
  const RegionInfo meta = RegionInfo::meta();
  trace.step({api::TraceStep::Part::Meta, api::TraceStep::Outcome::Plain,
              Phrase::tr("hbase:meta answers: the row is in the region of {0} from '{1}' to '{2}', on {3}.",
                         found.region.table.text(), readableBytes(found.region.startKey),
                         readableBytes(found.region.endKey), found.server.address()),
              state_.assignments.of(meta).server, meta.name()});
}

}  // namespace rowscope::sandbox
