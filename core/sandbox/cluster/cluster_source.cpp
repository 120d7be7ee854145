#include "sandbox/cluster/cluster_source.h"

#include <algorithm>

#include "sandbox/cluster/cluster_state.h"
#include "storage/wal/wal.h"

namespace rowscope::sandbox {

Bytes ClusterSource::clusterId() const { return state_.catalog.read()->cluster.id; }

int64_t ClusterSource::nowMs() const { return state_.clock.nowMs(); }

std::vector<api::Peer> ClusterSource::peers() const {
  std::vector<api::Peer> found;
  const auto view = state_.catalog.read();
  for (const auto& [id, record] : view->peers) found.push_back(record.peer);
  return found;
}

std::set<Bytes, std::less<>> ClusterSource::replicatedFamilies(const TableName& table) const {
  std::set<Bytes, std::less<>> names;
  const auto view = state_.catalog.read();
  const auto record = view->table(table);
  if (!record) return names;
  for (const FamilySchema& family : (*record)->schema.families) {
    if (const auto options = family.options(); options && options->replicationScope == 1)
      names.insert(family.name);
  }
  return names;
}

Result<std::vector<LogFile>> ClusterSource::logs() {
  std::vector<LogFile> found;
  RS_LET(const auto writers, state_.wals.servers());
  for (const ServerName& writer : writers) {
    // Asked before the listing, so that a file that a live server has only just begun never passes for
    // closed.
    const auto server = state_.members.server(writer);
    RS_LET(const auto paths, storage::listWalFiles(state_.files, state_.folder.walsOf(writer)));
    const auto own = server ? server->walFiles() : std::vector<storage::WalFile>();
    for (const std::string& path : paths) {
      LogFile log{logName(path), path, writer};
      const auto known = std::ranges::find(own, path, &storage::WalFile::path);
      if (known != own.end() && !known->closed) log.limit = known->syncedBytes;
      if (server && known == own.end() && !state_.wals.isRetired(path)) log.limit = 0;
      found.push_back(std::move(log));
    }
  }
  return found;
}

storage::FileSystem& ClusterSource::fileSystem() { return state_.files; }

LogPositions ClusterSource::positions(const std::string& peerId) const {
  const auto view = state_.catalog.read();
  const auto found = view->peers.find(peerId);
  return found == view->peers.end() ? LogPositions() : found->second.shipped;
}

Result<void> ClusterSource::savePositions(const std::string& peerId, LogPositions positions) {
  return state_.catalog.update([&](const CatalogContents& contents, CatalogChange& change) -> Result<void> {
    const auto found = contents.peers.find(peerId);
    if (found != contents.peers.end())
      change.put.emplace_back(PeerRecord{found->second.peer, std::move(positions)});
    return {};
  });
}

void ClusterSource::record(Event event) { state_.events.record(std::move(event)); }

}  // namespace rowscope::sandbox
