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
  for (ServerLoad& server : servers) server.replication.push_back({.peerId = peerId, .queueId = peerId});
  for (const auto& [writer, backlog] : state.replicator->backlog(peerId)) {
    const auto alive = std::ranges::find(servers, writer, &ServerLoad::name);
    ReplicationLoad& load = (alive == servers.end() ? servers.front() : *alive).replication.back();
    load.queuedLogs += backlog.logs;
    load.editsRead += backlog.edits;
    load.operationsShipped += backlog.edits;
    load.hasEdits |= backlog.edits > 0 || backlog.oldestWriteMs;
    if (backlog.lastShippedMs > load.lastShippedMs) {
      load.lastShippedMs = backlog.lastShippedMs;
      load.lastShippedAgeMs = backlog.lastShippedMs - backlog.lastShippedWriteMs;
    }
    if (load.lagMs == 0) load.nextEditMs = std::max(load.nextEditMs, backlog.lastShippedWriteMs);
    if (backlog.oldestWriteMs && state.clock.nowMs() - *backlog.oldestWriteMs >= load.lagMs) {
      load.lagMs = state.clock.nowMs() - *backlog.oldestWriteMs;
      load.nextEditMs = *backlog.oldestWriteMs;
    }
  }
}

void addRegionStates(const ClusterState& state, ClusterStatus& status) {
  std::map<TableName, RegionCounts> tables = {{TableName::meta(), {.total = 1}}};
  {
    const auto view = state.catalog.read();
    for (const auto& [table, regions] : view->regions) tables[table].total = regions.size();
  }
  for (const auto& [region, assignment] : state.assignments.all()) {
    const bool settled = assignment.state == RegionState::Open || assignment.state == RegionState::Closed;
    const bool inTransition = !settled || assignment.failure;
    if (inTransition) status.inTransition.push_back({region, std::string(assignment.stateName())});
    const auto counts = tables.find(region.table);
    if (counts == tables.end()) continue;
    counts->second.inTransition += inTransition;
    counts->second.open += !inTransition && assignment.state == RegionState::Open;
  }
  for (auto& [table, counts] : tables) {
    counts.table = table;
    counts.closed = counts.total - std::min(counts.total, counts.open + counts.inTransition);
    status.tables.push_back(counts);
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
  addRegionStates(state, status);
  return status;
}

Result<std::vector<Procedure>> execute(ClusterState& state, const api::ListProcedures& /*request*/) {
  return state.procedures.list();
}

}  // namespace rowscope::sandbox
