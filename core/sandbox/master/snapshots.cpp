#include "sandbox/master/assigner.h"
#include "sandbox/master/procedures.h"
#include "sandbox/master/schema_checks.h"

// A snapshot is a list of a table's files at one moment. Files never change, so nothing is copied.

namespace rowscope::sandbox {
namespace {

void recordSnapshotEvent(ClusterState& state, Phrase what) {
  state.events.record({.kind = Event::Kind::Snapshot, .what = std::move(what), .reason = clientAsked()});
}

bool hasExpired(const ClusterState& state, const api::Snapshot& snapshot) {
  return snapshot.ttlSeconds > 0 && (state.clock.nowMs() - snapshot.createdMs) / 1000 >= snapshot.ttlSeconds;
}

/// Makes `table` what the snapshot's table was. New region ids keep old WAL records from applying to it.
void putTableFrom(const ClusterState& state, SnapshotRecord snapshot, const TableName& table, bool enabled,
                  const CatalogContents& contents, CatalogChange& change) {
  snapshot.schema.name = table;
  for (RegionRecord& region : snapshot.regions) {
    region.info.table = table;
    region.port = 0;
  }
  change.put.emplace_back(TableRecord{std::move(snapshot.schema), enabled});
  putNewRegions(state, contents, change, std::move(snapshot.regions));
}

Result<void> flushForSnapshot(ClusterState& state, const TableRecord& table,
                              const api::TakeSnapshot& request) {
  for (const RegionInfo& region : regionsOf(state, request.table)) {
    if (table.enabled) {
      RS_LET(const auto server, serverOf(state, region));
      RS_TRY(server->flushRegion(region.name(), Phrase::tr("snapshot {0} is being taken", request.name)));
    } else if (state.wals.holdsEditsFor(region)) {
      return makeError(ErrorCode::SnapshotFailed, "{} has writes that are only in a WAL. Enable it first.",
                       request.table.text());
    }
  }
  return {};
}

}  // namespace

Result<std::vector<api::Snapshot>> execute(ClusterState& state, const api::ListSnapshots& /*request*/) {
  std::vector<api::Snapshot> snapshots;
  const auto view = state.catalog.read();
  for (const auto& [name, snapshot] : view->snapshots) snapshots.push_back(snapshot.description);
  return snapshots;
}

Result<void> execute(ClusterState& state, const api::TakeSnapshot& request) {
  RS_TRY(validateSnapshotName(request.name));
  RS_TRY(state.catalog.read()->requireNewSnapshot(request.name));
  if (request.table.isSystem())
    return Error(ErrorCode::InvalidArgument, "System table snapshots are not allowed");
  const auto table = findTable(state, request.table);
  if (!table) {
    return makeError(ErrorCode::SnapshotFailed, "Table '{}' doesn't exist, can't take snapshot.",
                     request.table.text());
  }
  if (!request.skipFlush) RS_TRY(flushForSnapshot(state, *table, request));
  RS_TRY(state.catalog.update([&](const CatalogContents& contents, CatalogChange& change) {
    SnapshotRecord snapshot{
        {request.name, request.table, state.clock.nowMs(), std::max<int64_t>(request.ttlSeconds, 0)},
        table->schema};
    if (request.maxFileSize > 0)
      snapshot.schema.attributes.try_emplace("MAX_FILESIZE", std::to_string(request.maxFileSize));
    for (const auto& [start, region] : contents.regionsOf(request.table)) snapshot.regions.push_back(region);
    change.put.emplace_back(std::move(snapshot));
    return contents.requireNewSnapshot(request.name);
  }));
  recordSnapshotEvent(state, Phrase::tr("took snapshot {0} of {1}", request.name, request.table.text()));
  return {};
}

Result<void> execute(ClusterState& state, const api::DeleteSnapshot& request) {
  RS_TRY(state.catalog.update([&](const CatalogContents& contents, CatalogChange& change) -> Result<void> {
    RS_LET(const SnapshotRecord* snapshot, contents.snapshot(request.name));
    change.erased.emplace_back(*snapshot);
    return {};
  }));
  recordSnapshotEvent(state, Phrase::tr("deleted snapshot {0}", request.name));
  return {};
}

void deleteExpiredSnapshots(ClusterState& state) {
  for (const auto& snapshot : execute(state, api::ListSnapshots()).value_or(std::vector<api::Snapshot>())) {
    // One that cannot be deleted now is met again on the next round.
    if (hasExpired(state, snapshot)) (void)execute(state, api::DeleteSnapshot{.name = snapshot.name});
  }
}

Result<void> execute(ClusterState& state, const api::CloneSnapshot& request) {
  RS_TRY(validate(request.table));
  deleteExpiredSnapshots(state);
  RS_TRY(changeAndAssign(state, [&](const CatalogContents& contents, CatalogChange& change) -> Result<void> {
    RS_LET(const SnapshotRecord* snapshot, contents.snapshot(request.name));
    for (const RegionRecord& region : snapshot->regions)
      RS_TRY(validateStartKey(request.table, region.info.startKey));
    putTableFrom(state, *snapshot, request.table, true, contents, change);
    return contents.requireRoomFor(request.table);
  }));
  recordSnapshotEvent(state, Phrase::tr("cloned snapshot {0} as {1}", request.name, request.table.text()));
  return {};
}

Result<void> execute(ClusterState& state, const api::RestoreSnapshot& request) {
  deleteExpiredSnapshots(state);
  RS_TRY(changeAndAssign(state, [&](const CatalogContents& contents, CatalogChange& change) -> Result<void> {
    RS_LET(const SnapshotRecord* snapshot, contents.snapshot(request.name));
    const TableName& table = snapshot->description.table;
    // As in HBase, a table that was dropped comes back enabled.
    const bool dropped = !contents.tables.contains(table);
    if (dropped) {
      RS_TRY(contents.requireRoomFor(table));
    } else {
      RS_TRY(contents.disabledTable(table));
    }
    eraseRegionsOf(table, contents, change);
    putTableFrom(state, *snapshot, table, dropped, contents, change);
    return {};
  }));
  recordSnapshotEvent(state, Phrase::tr("restored snapshot {0}", request.name));
  return {};
}

}  // namespace rowscope::sandbox
