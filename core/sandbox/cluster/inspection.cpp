#include "sandbox/cluster/inspection.h"

#include <algorithm>
#include <map>

#include "sandbox/cluster/cluster_state.h"
#include "sandbox/server/region_server.h"
#include "storage/hfile/hfile_inspector.h"
#include "storage/read/cell_explainer.h"
#include "storage/wal/wal.h"
#include "storage/wal/wal_reader.h"

namespace rowscope::sandbox {
namespace {

/// A caller names files, never paths, so it can read nothing but the sandbox's own.
Result<std::string> pathOfListedFile(ClusterState& state, const std::string& folder,
                                     const std::string& name) {
  const bool isName = !name.empty() && !name.starts_with('.') &&
                      name.find_first_of(std::string_view("/\0", 2)) == std::string::npos;
  std::string path = folder + '/' + name;
  if (isName && state.files.exists(path).value_or(true)) return path;
  return makeError(ErrorCode::InvalidArgument,
                   "The sandbox has no file {}. It deletes those that it needs no more", readableBytes(name));
}

Result<std::shared_ptr<RegionServer>> runningServer(ClusterState& state, const ServerName& name) {
  if (auto server = state.members.server(name)) return server;
  return makeError(ErrorCode::InvalidArgument, "The region server {} is not running", name.text());
}

/// For each region by its encoded name, the write up to which its files hold everything.
std::map<std::string, uint64_t, std::less<>> flushedSequences(ClusterState& state) {
  std::map<std::string, uint64_t, std::less<>> flushed;
  const auto view = state.catalog.read();
  for (const auto& [table, regions] : view->regions) {
    for (const auto& [start, region] : regions) flushed[region.info.encodedName()] = region.flushedSequence;
  }
  return flushed;
}

/// Calls `visit(entry, cell, number)` for each cell, and answers with their count.
template <class Visit>
Result<uint64_t> visitWalCells(ClusterState& state, const std::string& path, std::optional<uint64_t> limit,
                               const Visit& visit) {
  RS_LET(auto reader, storage::WalReader::open(state.files, path, {.limit = limit}));
  for (uint64_t count = 0;;) {
    RS_LET(const storage::WalEntry* entry, reader.next());
    if (!entry) return count;
    for (const Cell& cell : entry->cells) visit(*entry, cell, count++);
  }
}

}  // namespace

Result<api::ClusterOutline> inspect(ClusterState& state, const api::OutlineCluster& request) {
  api::ClusterOutline cluster{state.clock.nowMs(), state.clock.aheadMs(), state.chores->isPaused(),
                              state.chores->waiting()};
  state.members.outline(request, cluster);
  for (const auto& [region, assignment] : state.assignments.all()) {
    if (request.table && *request.table != region.table && !region.table.isMeta()) continue;
    if (assignment.server.empty() && assignment.state == RegionState::Closed && !assignment.failure) continue;
    const auto server = std::ranges::find(cluster.servers, assignment.server, &api::ServerOutline::name);
    if (server == cluster.servers.end()) {
      if (cluster.unassigned.size() < request.mostRegions)
        cluster.unassigned.push_back({region, region.name()});
    } else if (!server->alive && server->regions.size() < request.mostRegions) {
      server->regions.push_back({region, region.name()});
    } else if (!server->alive) {
      ++server->regionsLeftOut;
    }
  }
  return cluster;
}

Result<api::MemStoreCells> inspect(ClusterState& state, const api::ReadMemStore& request) {
  for (const auto& server : state.members.servers()) {
    auto cells = server->memStoreCells(request);
    if (cells || retryFor(cells.error().code) == Retry::Never) return cells;
  }
  return makeError(ErrorCode::InvalidArgument, "No server has the region {} open",
                   escapeBytes(request.region));
}

Result<api::WalCells> inspect(ClusterState& state, const api::ReadWal& request) {
  if (request.server.host != "localhost")
    return makeError(ErrorCode::InvalidArgument, "The sandbox has no server {}", request.server.text());
  RS_LET(const std::string path, pathOfListedFile(state, state.folder.walsOf(request.server), request.file));
  std::optional<uint64_t> limit;
  if (const auto server = state.members.server(request.server)) {
    for (const storage::WalFile& file : server->walFiles()) {
      if (file.path == path && !file.closed) limit = file.syncedBytes;
    }
  }
  api::WalCells found{.first = request.first.value_or(0)};
  if (limit == 0) return found;
  if (!request.first) {
    RS_LET(const uint64_t total,
           visitWalCells(state, path, limit, [](const auto&, const auto&, uint64_t) {}));
    found.first = total - std::min<uint64_t>(total, api::kMostCellsShown);
  }
  const auto flushed = flushedSequences(state);
  const auto keep = [&](const storage::WalEntry& entry, const Cell& cell, uint64_t number) {
    if (number < found.first || found.cells.size() == api::kMostCellsShown) return;
    const auto region = flushed.find(entry.region);
    found.cells.push_back({std::string(entry.table), std::string(entry.region), storage::copyOf(cell),
                           region != flushed.end() && entry.sequence > region->second});
  };
  RS_LET(found.total, visitWalCells(state, path, limit, keep));
  return found;
}

Result<HFileLayout> inspect(ClusterState& state, const api::DescribeHFile& request) {
  RS_LET(const std::string path, pathOfListedFile(state, state.folder.data(), request.file));
  return storage::describeHFile(state.files, path, request.fromOffset);
}

Result<BlockContents> inspect(ClusterState& state, const api::ReadHFileBlock& request) {
  RS_LET(const std::string path, pathOfListedFile(state, state.folder.data(), request.file));
  return storage::readHFileBlock(state.files, path, request.offset);
}

Result<BloomProbe> inspect(ClusterState& state, const api::ProbeBloomFilter& request) {
  RS_LET(const std::string path, pathOfListedFile(state, state.folder.data(), request.file));
  return storage::probeBloomFilter(state.files, path, request.row, request.qualifier);
}

Result<std::vector<api::CachedBlockOutline>> inspect(ClusterState& state,
                                                     const api::ListCachedBlocks& request) {
  RS_LET(const auto server, runningServer(state, request.server));
  return server->cachedBlocks();
}

}  // namespace rowscope::sandbox
