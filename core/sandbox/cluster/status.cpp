#include <algorithm>

#include "sandbox/cluster/cluster_state.h"
#include "sandbox/cluster_id.h"
#include "sandbox/master/procedures.h"

namespace rowscope::sandbox {
namespace {

/// A dead server's backlog counts with the first live one, as in HBase a survivor claims its queue.
void addReplicationLoad(const ClusterState& state, const std::string& peerId,
                        std::vector<ServerLoad>& servers) {
  if (servers.empty()) return;
  for (ServerLoad& server : servers) server.replication.push_back({.peerId = peerId});
  for (const auto& [writer, backlog] : state.replicator->backlog(peerId)) {
    const auto alive = std::ranges::find(servers, writer, &ServerLoad::name);
    ReplicationLoad& load = (alive == servers.end() ? servers.front() : *alive).replication.back();
    load.queuedLogs += backlog.logs;
    if (backlog.oldestWriteMs)
      load.lagMs = std::max(load.lagMs, state.clock.nowMs() - *backlog.oldestWriteMs);
  }
}

}  // namespace

Result<ClusterStatus> execute(ClusterState& state, const api::GetClusterStatus& /*request*/) {
  ClusterStatus status{.version = "Rowscope sandbox " ROWSCOPE_VERSION,
                       .master = state.coordinator.owner(kMasterZnode).value_or(ServerName()),
                       .backupMasters = state.coordinator.ownersBelow(kBackupMastersZnode),
                       .deadServers = state.members.deadServers()};
  {
    const auto view = state.catalog.read();
    status.clusterId = clusterIdText(view->cluster.id);
    status.balancerOn = view->cluster.balancerOn;
  }
  for (const auto& server : state.members.servers()) {
    status.servers.push_back(server->load());
    status.servers.back().reportTimeMs -= state.clock.aheadMs();  // Rates must not feel a move of the clock.
  }
  if (state.replicator) {
    RS_LET(const auto peers, execute(state, api::ListPeers()));
    for (const api::Peer& peer : peers) addReplicationLoad(state, peer.id, status.servers);
  }
  for (const auto& [region, assignment] : state.assignments.all()) {
    const bool settled = assignment.state == RegionState::Open || assignment.state == RegionState::Closed;
    if (!settled || assignment.failure)
      status.inTransition.push_back({region, std::string(assignment.stateName())});
  }
  return status;
}

}  // namespace rowscope::sandbox
