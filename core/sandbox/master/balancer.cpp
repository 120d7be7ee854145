#include "sandbox/master/assigner.h"
#include "sandbox/master/procedures.h"

namespace rowscope::sandbox {

Result<bool> execute(ClusterState& state, const api::Balance& /*request*/) {
  if (!state.catalog.read()->cluster.balancerOn) return false;
  Placement placement(state.coordinator.ownersBelow(kRegionServersZnode));
  for (const auto& [region, assignment] : state.assignments.all()) placement.add(region, assignment.server);
  for (const RegionMove& move : placement.balance()) {
    RS_TRY(moveRegion(state, move.region, move.to, move.reason));
  }
  return true;
}

Result<bool> execute(ClusterState& state, const api::SetBalancer& request) {
  bool wasOn = true;
  RS_TRY(state.catalog.update([&](const CatalogContents& contents, CatalogChange& change) -> Result<void> {
    wasOn = contents.cluster.balancerOn;
    std::get<ClusterRecord>(change.put.emplace_back(contents.cluster)).balancerOn = request.on;
    return {};
  }));
  return wasOn;
}

}  // namespace rowscope::sandbox
