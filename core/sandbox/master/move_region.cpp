#include "sandbox/master/assigner.h"
#include "sandbox/master/procedures.h"

namespace rowscope::sandbox {

Result<void> moveRegion(ClusterState& state, const RegionInfo& region, const ServerName& target,
                        const Phrase& reason) {
  const ServerName source = state.assignments.of(region).server;
  RS_TRY(closeRegion(state, region, RegionState::Closing,
                     MovedTo{target, state.assignments.nextOpenSequence()}));
  if (region.table.isMeta()) state.metaPort = target.port;
  const auto recorded =
      state.catalog.update([&](const CatalogContents& contents, CatalogChange& change) -> Result<void> {
        if (const RegionRecord* record = contents.region(region)) {
          std::get<RegionRecord>(change.put.emplace_back(*record)).port = target.port;
        }
        return {};
      });
  assignRegions(state, {region});
  RS_TRY(recorded);
  state.events.record({.kind = Event::Kind::Move,
                       .server = target,
                       .region = region.name(),
                       .what = Phrase::tr("moved from server {0} to {1}", source.address(), target.address()),
                       .reason = reason});
  return {};
}

Result<void> execute(ClusterState& state, const api::MoveRegion& request) {
  RS_LET(const RegionInfo region, findRegion(state, request.region));
  RS_LET(const auto source, serverOf(state, region));
  const ServerName target =
      request.target ? *request.target : leastLoadedServer(state, region.table, source->name());
  if (target.empty() || target == source->name()) return {};
  if (!state.members.server(target)) {
    return makeError(ErrorCode::InvalidArgument, "{} is not a running region server", target.text());
  }
  return moveRegion(state, region, target, clientAsked());
}

}  // namespace rowscope::sandbox
