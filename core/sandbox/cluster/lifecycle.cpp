#include "sandbox/cluster/lifecycle.h"

#include <future>
#include <map>
#include <set>

#include "api/internals.h"
#include "sandbox/cluster/cluster_internals.h"
#include "sandbox/master/assigner.h"

namespace rowscope::sandbox {
namespace {

constexpr int kMastersAtStart = 2;

Result<void> adoptLastRun(ClusterState& state) {
  RS_LET(const auto servers, state.wals.servers());
  for (const ServerName& server : servers) {
    state.members.reserveStartCode(server.startCode);
    state.wals.adopt(server);
  }
  const auto peers = state.catalog.read()->peers;
  for (const auto& [id, peer] : peers) {
    for (const auto& [log, position] : peer.shipped)
      state.members.reserveStartCode(writerOfLog(log).startCode);
  }
  return {};
}

/// A damaged WAL can be set aside once all that was read from it is in store files.
Result<void> finishSalvage(ClusterState& state) {
  for (const RegionInfo& region : everyRegion(state)) {
    if (!state.wals.holdsEditsFor(region)) continue;
    RS_LET(const TableRecord table, findTable(state, region.table));
    if (!table.enabled) {
      RS_TRY(flushClosedRegion(state, region));
      continue;
    }
    RS_LET(const auto server, serverOf(state, region));
    RS_TRY(server->flushRegion(region.name(), Phrase::tr("its writes were salvaged from a damaged WAL")));
  }
  state.wals.clean();
  return {};
}

/// The servers flush side by side. Returns those that failed to, whose WALs are still needed.
std::set<ServerName> closeEveryRegion(ClusterState& state) {
  std::map<ServerName, std::vector<RegionInfo>> regionsOf;
  for (const auto& [region, assignment] : state.assignments.all()) {
    if (!assignment.server.empty()) regionsOf[assignment.server].push_back(region);
  }
  const auto closeAll = [&state](const std::vector<RegionInfo>& regions) {
    bool closed = true;
    for (const RegionInfo& region : regions)
      closed &= closeRegion(state, region, RegionState::Closing).has_value();
    return closed;
  };
  std::map<ServerName, std::future<bool>> closing;
  for (const auto& [server, regions] : regionsOf) closing[server] = std::async(closeAll, regions);
  std::set<ServerName> unflushed;
  for (auto& [server, closed] : closing) {
    if (!closed.get()) unflushed.insert(server);
  }
  return unflushed;
}

}  // namespace

Result<void> startCluster(ClusterState& state, const Sandbox::Options& options) {
  RS_TRY(state.catalog.open());
  state.clock.setAhead(state.catalog.read()->cluster.clockAheadMs);
  RS_TRY(adoptLastRun(state));
  // Damage must show before anything in the folder changes.
  RS_LET(auto edits, state.wals.split(everyRegion(state), options.salvage));

  RS_LET(const size_t orphans, state.catalog.storeFiles().sweep());
  if (orphans > 0) {
    state.events.record({.kind = Event::Kind::Recovery,
                         .what = Phrase::tr("deleted store files that nothing refers to: {0}", orphans),
                         .reason = Phrase::tr("the last run ended before it committed or deleted them")});
  }
  RS_TRY(changeSettings(state, options.settings));
  for (int i = 0; i < kMastersAtStart; ++i)
    RS_TRY(state.members.add(api::Role::Master, Phrase::tr("the sandbox opened")));
  for (int i = 0; i < options.servers; ++i)
    RS_TRY(state.members.add(api::Role::RegionServer, Phrase::tr("the sandbox opened")));
  assignRegions(state, everyRegion(state), std::move(edits));
  if (options.salvage) RS_TRY(finishSalvage(state));
  state.running = true;
  return {};
}

void stopCluster(ClusterState& state) {
  state.masterThread.shutDown();
  state.replicator.reset();
  const std::set<ServerName> unflushed = closeEveryRegion(state);
  for (const ServerName& server : state.members.stopAll())
    state.wals.adopt(server, !unflushed.contains(server));
  if (state.running) state.wals.clean();
  state.chores->clear();
  state.timers.shutDown();
}

}  // namespace rowscope::sandbox
