#include "sandbox/master/assigner.h"

#include <algorithm>
#include <set>

#include "sandbox/cluster/meta_table.h"

namespace rowscope::sandbox {
namespace {

/// Whether the region should be open and is not. It notes on the way that its server is no longer registered,
/// or that the catalog has dropped it.
bool needsServer(ClusterState& state, const RegionInfo& region, const std::vector<ServerName>& registered) {
  const auto view = state.catalog.read();
  if (!region.table.isMeta() && view->region(region) == nullptr) {
    state.assignments.forget(region);
    return false;
  }
  if (const ServerName server = state.assignments.of(region).server; !server.empty()) {
    if (std::ranges::count(registered, server) > 0) return false;
    state.assignments.set(region, {.state = RegionState::Crashed});
  }
  return region.table.isMeta() || view->tables.at(region.table).enabled;
}

/// Enough to choose servers for these tables' regions, at no cost for the other tables.
Placement placementOfTables(const ClusterState& state, const std::set<TableName>& tables,
                            const std::vector<ServerName>& registered) {
  Placement placement(registered);
  for (const TableName& table : tables) {
    for (const auto& [region, assignment] : state.assignments.ofTable(table))
      placement.add(region, assignment.server);
  }
  for (const ServerName& server : registered) placement.setTotal(server, state.assignments.countOn(server));
  return placement;
}

/// Each region goes back to its port if a server is there. The rest are then spread over the least loaded.
std::map<RegionInfo, ServerName> chooseServers(const ClusterState& state,
                                               const std::vector<RegionInfo>& regions,
                                               const std::vector<ServerName>& registered) {
  std::map<RegionInfo, ServerName> chosen;
  std::set<TableName> toSpread;
  const auto view = state.catalog.read();
  for (const RegionInfo& region : regions) {
    const int port = region.table.isMeta() ? state.metaPort : view->region(region)->port;
    if (const auto home = std::ranges::find(registered, port, &ServerName::port); home != registered.end()) {
      chosen[region] = *home;
    } else {
      toSpread.insert(region.table);
    }
  }
  Placement placement = placementOfTables(state, toSpread, registered);
  for (const auto& [region, server] : chosen) placement.add(region, server);
  for (const RegionInfo& region : regions) {
    if (!chosen.contains(region)) placement.add(region, chosen[region] = placement.leastLoaded(region.table));
  }
  return chosen;
}

/// Adds the regions that a record of a change may open or drop.
void addRegionsConcerned(const Record& record, const CatalogContents& contents,
                         std::set<RegionInfo>& regions) {
  if (const auto* region = std::get_if<RegionRecord>(&record)) regions.insert(region->info);
  if (const auto* table = std::get_if<TableRecord>(&record)) {
    for (const auto& [start, region] : contents.regionsOf(table->schema.name)) regions.insert(region.info);
  }
}

RegionSpec specFor(const ClusterState& state, const RegionInfo& region) {
  if (region.table.isMeta()) return {region, metaSchema()};
  const auto view = state.catalog.read();
  const RegionRecord& record = *view->region(region);
  return {region, view->tables.at(region.table).schema, record.files, record.flushedSequence,
          record.flushedSequence};
}

Result<void> openOn(ClusterState& state, const RegionInfo& region, const ServerName& name,
                    const RecoveredEdits& edits) {
  const auto server = state.members.server(name);
  if (!server) return makeError(ErrorCode::ServerStopped, "{} has just died", name.text());
  state.assignments.set(region, {RegionState::Opening, name, state.assignments.nextOpenSequence()});
  RS_TRY(server->openRegion(specFor(state, region), edits.entries()));
  state.assignments.setState(region, RegionState::Open);
  if (region.table.isMeta()) state.coordinator.set(kMetaServerZnode, name.text());
  return {};
}

void noteFailure(ClusterState& state, const RegionInfo& region, const Assignment& before,
                 const Error& error) {
  // A server that dies as it is handed a region is no fault of the region's: its znode is about to go.
  const bool serverDied = error.code == ErrorCode::ServerStopped;
  state.assignments.set(region,
                        {.state = before.state, .failure = serverDied ? std::nullopt : std::optional(error)});
  if (serverDied || (before.failure && before.failure->message == error.message)) return;
  state.events.record({.kind = Event::Kind::Fault,
                       .region = region.name(),
                       .what = Phrase::tr("could not be opened"),
                       .reason = Phrase::quoting(error.message)});
}

/// If this fails, the regions merely start elsewhere next time.
void rememberPorts(ClusterState& state, const std::map<RegionInfo, ServerName>& chosen) {
  (void)state.catalog.update([&](const CatalogContents& contents, CatalogChange& change) -> Result<void> {
    for (const auto& [region, server] : chosen) {
      const RegionRecord* record = contents.region(region);
      if (record == nullptr || record->port == server.port) continue;
      std::get<RegionRecord>(change.put.emplace_back(*record)).port = server.port;
    }
    return {};
  });
}

}  // namespace

Result<TableRecord> findTable(const ClusterState& state, const TableName& name) {
  const auto view = state.catalog.read();
  RS_LET(const TableRecord* table, view->table(name));
  return *table;
}

Result<RegionInfo> findRegion(const ClusterState& state, const RegionInfo& named) {
  if (named.table.isMeta()) return RegionInfo::meta();
  const auto view = state.catalog.read();
  if (const RegionRecord* record = view->region(named)) return record->info;
  return makeError(ErrorCode::UnknownRegion, "There is no region {}", escapeBytes(named.name()));
}

std::vector<RegionInfo> regionsOf(const ClusterState& state, const TableName& table) {
  std::vector<RegionInfo> regions;
  const auto view = state.catalog.read();
  for (const auto& [start, region] : view->regionsOf(table)) regions.push_back(region.info);
  return regions;
}

std::vector<RegionInfo> everyRegion(const ClusterState& state) {
  std::vector<RegionInfo> found{RegionInfo::meta()};
  const auto view = state.catalog.read();
  for (const auto& [table, regions] : view->regions) {
    for (const auto& [start, region] : regions) found.push_back(region.info);
  }
  return found;
}

ServerName leastLoadedServer(const ClusterState& state, const TableName& table, const ServerName& except) {
  return placementOfTables(state, {table}, state.coordinator.ownersBelow(kRegionServersZnode))
      .leastLoaded(table, except);
}

void assignRegions(ClusterState& state, const std::vector<RegionInfo>& regions,
                   std::optional<EditsByRegion> alreadySplit) {
  const auto registered = state.coordinator.ownersBelow(kRegionServersZnode);
  std::vector<RegionInfo> waiting;
  for (const RegionInfo& region : regions) {
    if (needsServer(state, region, registered)) waiting.push_back(region);
  }
  if (waiting.empty() || registered.empty()) return;

  // No region may take writes while the catalog on disk might say that it was split or merged away.
  const auto settled = state.catalog.settle();
  Result<EditsByRegion> edits = alreadySplit ? *std::move(alreadySplit) : state.wals.split(waiting);
  const auto chosen = chooseServers(state, waiting, registered);
  for (const auto& [region, server] : chosen) {
    const Assignment before = state.assignments.of(region);
    const bool crashed = before.state == RegionState::Crashed && !region.table.isMeta();
    const RecoveredEdits recovered = edits ? std::move((*edits)[region]) : RecoveredEdits();
    const auto opened = [&]() -> Result<void> {
      RS_TRY(settled);
      if (!edits && (crashed || state.wals.holdsEditsFor(region))) return edits.error();
      return openOn(state, region, server, recovered);
    }();
    if (!opened) {
      noteFailure(state, region, before, opened.error());
    } else if (const size_t count = recovered.entries().size(); count > 0 || crashed) {
      state.events.record({.kind = Event::Kind::Recovery,
                           .server = server,
                           .region = region.name(),
                           .what = Phrase::tr("reopened, replaying {0} write{0:s} from the WAL", count),
                           .reason = crashed ? Phrase::tr("its server's znode vanished")
                                             : Phrase::tr("the last run did not flush it")},
                          {recovered.account()});
    }
  }
  rememberPorts(state, chosen);
}

Result<std::shared_ptr<RegionServer>> serverOf(ClusterState& state, const RegionInfo& region) {
  const Assignment assignment = state.assignments.of(region);
  if (auto server = state.members.server(assignment.server)) return server;
  if (assignment.failure) return assignment.failure->during("Opening " + escapeBytes(region.name()));
  if (state.members.servers().empty()) return Error(ErrorCode::Failed, "No region server is running");
  if (assignment.server.empty() && assignment.state == RegionState::Closed) {
    return makeError(ErrorCode::RegionBusyOrOffline, "{} is not OPEN; state=CLOSED", region.encodedName());
  }
  return makeError(ErrorCode::PleaseHold, "The server of {} has died, and the region is being recovered",
                   escapeBytes(region.name()));
}

Result<void> closeRegion(ClusterState& state, const RegionInfo& region, RegionState during,
                         std::optional<MovedTo> movedTo) {
  RS_LET(const auto server, serverOf(state, region));
  state.assignments.setState(region, during);
  const auto closed = server->closeRegion(region.name(), std::move(movedTo));
  if (!closed) {
    state.assignments.setState(region, RegionState::Open);
    return closed.error();
  }
  state.assignments.set(region, {});
  return {};
}

Result<void> flushClosedRegion(ClusterState& state, const RegionInfo& region) {
  RS_LET(auto edits, state.wals.split({region}));
  RS_TRY(openOn(state, region, leastLoadedServer(state, region.table), edits[region]));
  return closeRegion(state, region, RegionState::Closing);
}

Result<void> changeWhileClosed(ClusterState& state, const std::vector<RegionInfo>& regions,
                               RegionState during, const Catalog::Edit& edit) {
  std::set<RegionInfo> concerned(regions.begin(), regions.end());
  auto outcome = [&]() -> Result<void> {
    for (const RegionInfo& region : regions) RS_TRY(closeRegion(state, region, during));
    return state.catalog.update([&](const CatalogContents& contents, CatalogChange& change) -> Result<void> {
      RS_TRY(edit(contents, change));
      for (const Record& record : change.erased) addRegionsConcerned(record, contents, concerned);
      for (const Record& record : change.put) addRegionsConcerned(record, contents, concerned);
      return {};
    });
  }();
  assignRegions(state, {concerned.begin(), concerned.end()});
  return outcome;
}

void putNewRegions(const ClusterState& state, const CatalogContents& contents, CatalogChange& change,
                   std::vector<RegionRecord> regions) {
  ClusterRecord cluster = contents.cluster;
  cluster.lastRegionId = std::max(cluster.lastRegionId + 1, state.clock.nowMs());
  for (RegionRecord& region : regions) {
    region.info.id = cluster.lastRegionId;
    change.put.emplace_back(std::move(region));
  }
  change.put.emplace_back(std::move(cluster));
}

void eraseRegionsOf(const TableName& table, const CatalogContents& contents, CatalogChange& change) {
  for (const auto& [start, region] : contents.regionsOf(table)) change.erased.emplace_back(region);
}

}  // namespace rowscope::sandbox
