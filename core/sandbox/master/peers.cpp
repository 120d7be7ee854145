#include <algorithm>

#include "sandbox/cluster/cluster_source.h"
#include "sandbox/cluster/cluster_state.h"
#include "sandbox/master/procedures.h"

namespace rowscope::sandbox {
namespace {

Result<PeerRecord> findPeer(const CatalogContents& contents, const std::string& id) {
  const auto found = contents.peers.find(id);
  if (found != contents.peers.end()) return found->second;
  return makeError(ErrorCode::PeerNotFound, "Replication peer {} does not exist", readableBytes(id));
}

Result<void> checkSelection(const api::TableSelection& selection) {
  for (const auto& [table, families] : selection.tables) {
    if (std::ranges::count(selection.namespaces, table.space()) == 0) continue;
    return makeError(ErrorCode::Failed, "Table-cfs {} is conflict with namespaces {} in peer config",
                     table.text(), table.space());
  }
  return {};
}

Result<void> checkPeer(const api::Peer& peer) {
  if (peer.serial) return Error(ErrorCode::Unsupported, "The sandbox has no SERIAL replication");
  if (!peer.endpoint.empty() || !peer.configuration.empty() || !peer.data.empty()) {
    return Error(
        ErrorCode::Unsupported,
        "A peer's ENDPOINT_CLASSNAME, CONFIG and DATA are for Java classes, which the sandbox cannot run");
  }
  if (peer.replicateAll && !peer.included.empty()) {
    return Error(ErrorCode::Failed,
                 "Need clean namespaces or table-cfs config firstly when you want replicate all cluster");
  }
  if (!peer.replicateAll && !peer.excluded.empty()) {
    return Error(
        ErrorCode::Failed,
        "Need clean exclude-namespaces or exclude-table-cfs config firstly when replicate_all flag is false");
  }
  return checkSelection(peer.replicateAll ? peer.excluded : peer.included);
}

Result<void> changePeers(ClusterState& state, const Catalog::Edit& edit) {
  RS_TRY(state.catalog.update(edit));
  if (state.replicator) state.replicator->peersChanged();
  return {};
}

}  // namespace

Result<std::vector<api::Peer>> execute(ClusterState& state, const api::ListPeers& /*request*/) {
  return ClusterSource(state).peers();
}

Result<void> execute(ClusterState& state, const api::AddPeer& request) {
  const api::Peer& peer = request.peer;
  if (!state.replicator) return Error(ErrorCode::Unsupported, "This sandbox was opened without replication");
  if (peer.id.empty() || peer.id.find_first_of("-/") != std::string::npos) {
    return makeError(ErrorCode::Failed,
                     "Found invalid peer name: '{}'. It must not be empty, or hold '-' or '/'.",
                     readableBytes(peer.id));
  }
  RS_TRY(state.replicator->checkClusterKey(peer.clusterKey));
  RS_TRY(checkPeer(peer));

  // A new peer gets what is written from now on.
  PeerRecord record{peer};
  RS_LET(const auto logs, ClusterSource(state).logs());
  for (const LogFile& log : logs) record.shipped[log.name] = log.limit.value_or(kWholeLog);
  return changePeers(state, [&](const CatalogContents& contents, CatalogChange& change) -> Result<void> {
    if (contents.peers.contains(peer.id))
      return makeError(ErrorCode::Failed, "Replication peer {} already exists", peer.id);
    change.put.emplace_back(record);
    return {};
  });
}

Result<void> execute(ClusterState& state, const api::UpdatePeer& request) {
  RS_TRY(checkPeer(request.peer));
  return changePeers(state, [&](const CatalogContents& contents, CatalogChange& change) -> Result<void> {
    RS_LET(PeerRecord record, findPeer(contents, request.peer.id));
    if (record.peer.clusterKey != request.peer.clusterKey)
      return Error(ErrorCode::Failed, "Changing the cluster key on an existing peer is not allowed");
    const bool enabled = record.peer.enabled;
    record.peer = request.peer;
    record.peer.enabled = enabled;
    change.put.emplace_back(std::move(record));
    return {};
  });
}

Result<void> execute(ClusterState& state, const api::RemovePeer& request) {
  return changePeers(state, [&](const CatalogContents& contents, CatalogChange& change) -> Result<void> {
    RS_LET(PeerRecord record, findPeer(contents, request.id));
    change.erased.emplace_back(std::move(record));
    return {};
  });
}

Result<void> execute(ClusterState& state, const api::SetPeerEnabled& request) {
  return changePeers(state, [&](const CatalogContents& contents, CatalogChange& change) -> Result<void> {
    RS_LET(PeerRecord record, findPeer(contents, request.id));
    if (record.peer.enabled == request.enabled) {
      return makeError(ErrorCode::Failed, "Replication peer {} has already been {}", request.id,
                       request.enabled ? "enabled" : "disabled");
    }
    record.peer.enabled = request.enabled;
    change.put.emplace_back(std::move(record));
    return {};
  });
}

}  // namespace rowscope::sandbox
