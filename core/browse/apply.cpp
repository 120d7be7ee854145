#include "browse/apply.h"

#include <algorithm>

#include "browse/row_query.h"
#include "browse/versions.h"
#include "model/clock.h"
#include "model/filter.h"

namespace rowscope::browse {
namespace {

using VerdictKind = Verdict::Kind;

/// A verdict, and if it is Ready, the request that it holds for.
struct Checked {
  Verdict verdict;
  script::WriteRow write;
};

Checked obstacle(VerdictKind kind, std::optional<CellPreview> cause, std::optional<Change> remedy) {
  return {{kind, std::move(cause), std::move(remedy)}};
}

Change atTimestamp(Change change, int64_t timestamp) {
  // kLatestTimestamp itself would ask for the server's clock.
  change.agreedTimestamp = std::min(timestamp, kLatestTimestamp - 1);
  return change;
}

Get getOf(const ChangeTarget& target, std::optional<int64_t> version) {
  Get get(target.row);
  get.addColumn(target.column->family, target.column->qualifier);
  if (version) get.timeRange = TimeRange::at(*version);
  get.cacheBlocks = false;
  return get;
}

/// What would keep reads from showing a put, if anything.
std::optional<Checked> findWhatHides(const Change& put, const CellHistory& history,
                                     const FamilyOptions& family) {
  const int64_t now = wallClockMs();
  const int64_t timestamp = put.agreedTimestamp.value_or(put.target.version.value_or(now));
  const int64_t newest = history.versions.empty() ? 0 : history.versions.front().cell.timestamp;
  const Change outranking = atTimestamp(put, std::max(now, std::min(newest, kLatestTimestamp - 1) + 1));
  for (const Version& version : history.versions) {
    if (hides(version.cell, timestamp)) return obstacle(VerdictKind::BehindMarker, version.cell, outranking);
  }
  if (family.ttlSeconds != kForever && family.minVersions == 0 &&
      timestamp < now - family.ttlSeconds * int64_t{1000})
    return obstacle(VerdictKind::Expired, {}, outranking);

  const CellPreview* current = history.current();
  if (!current || current->timestamp <= timestamp) return std::nullopt;
  // To write an older version on purpose is fine, if the family has room for it.
  const auto newer = std::ranges::count_if(history.versions, [&](const Version& version) {
    return version.state <= Version::State::Older && version.cell.timestamp > timestamp;
  });
  const bool hasRoom = put.target.version && newer < family.maxVersions;
  if (hasRoom && (!put.seen.empty() || put.agreedTimestamp)) return std::nullopt;
  return obstacle(VerdictKind::BehindVersion, *current, hasRoom ? atTimestamp(put, timestamp) : outranking);
}

Result<Checked> checkCell(client::Client& client, const TableSchema& table, const Change& change,
                          const api::Context& context) {
  const auto& [row, column, version] = change.target;
  const FamilyOptions family = optionsOf(table, column->family);
  CellHistory history;
  if (change.value) {
    RS_LET(history, readHistory(client, {table.name, row, *column}, family, context));
  }
  RS_LET(const Row found, client.get(table.name, getOf(change.target, version), context));
  const auto stored = found.empty() ? std::nullopt : std::optional(CellPreview::of(found.cells.front()));
  if (stored ? change.seen.empty() || !change.seen.front().matches(*stored) : !change.seen.empty()) {
    Change overwriting = change;
    overwriting.seen = stored ? std::vector{*stored} : std::vector<CellPreview>();
    return obstacle(VerdictKind::Conflict, stored, std::move(overwriting));
  }
  if (change.value) {
    if (auto hidden = findWhatHides(change, history, family)) return *std::move(hidden);
  } else if (stored && !version && stored->timestamp > change.agreedTimestamp.value_or(wallClockMs())) {
    return obstacle(VerdictKind::BehindVersion, stored, atTimestamp(change, stored->timestamp));
  }
  return Checked{{VerdictKind::Ready},
                 guardedWrite(table.name, change, found.value(column->family, column->qualifier))};
}

/// Calls `visit` with each of a row's current cells, however many there are.
Result<void> visitCells(client::Client& client, const TableName& table, BytesView row,
                        const std::function<void(const Cell&)>& visit, const api::Context& context) {
  Scan scan;
  KeyRange::only(row).bound(scan);
  scan.allowPartial = true;
  scan.cacheBlocks = false;
  auto scanner = client.scan(table, std::move(scan), context);
  while (true) {
    RS_LET(const auto part, scanner.next());
    if (!part) return {};
    for (const Cell cell : part->cells) visit(cell);
  }
}

Result<Checked> checkRow(client::Client& client, const TableName& table, const Change& change,
                         const api::Context& context) {
  const RowPreview seen{.cells = change.seen};
  const int64_t now = wallClockMs();
  std::optional<CellPreview> foreign;
  std::optional<CellPreview> newest;
  Change overwriting{.target = change.target, .seenAtMs = now};
  const auto look = [&](const Cell& stored) {
    const CellPreview cell = CellPreview::of(stored);
    const CellPreview* shown = seen.find(cell.column);
    const bool isNew =
        change.seenAtMs == kOldestTimestamp || (cell.timestamp > change.seenAtMs && cell.timestamp <= now);
    if (!foreign && (shown ? !shown->matches(cell) : isNew)) foreign = cell;
    if (shown) overwriting.seen.push_back(cell);
    if (!newest || cell.timestamp > newest->timestamp) newest = cell;
  };
  RS_TRY(visitCells(client, table, change.target.row, look, context));
  if (foreign) return obstacle(VerdictKind::Conflict, foreign, std::move(overwriting));
  if (newest && newest->timestamp > std::max(change.agreedTimestamp.value_or(0), wallClockMs()))
    return obstacle(VerdictKind::BehindVersion, newest, atTimestamp(change, newest->timestamp));
  // HBase has no condition for a whole row. A marker no newer than the cells just read spares any that
  // follow.
  return Checked{{VerdictKind::Ready},
                 {table, {mutationFor(atTimestamp(change, newest ? newest->timestamp : 0))}}};
}

Checked checkChange(client::Client& client, const TableSchema& table, const Change& change,
                    const api::Context& context) {
  auto checked = change.target.column ? checkCell(client, table, change, context)
                                      : checkRow(client, table.name, change, context);
  return checked ? *std::move(checked) : Checked{{.kind = VerdictKind::Failed, .failure = checked.error()}};
}

Result<bool> readsShow(client::Client& client, const TableName& table, const Change& change,
                       const api::Context& context) {
  Get get(change.target.row);
  get.filter = makeFilter(FirstKeyOnlyFilter{});
  if (change.target.column)
    get = getOf(change.target,
                change.agreedTimestamp && change.value ? change.agreedTimestamp : change.target.version);
  RS_LET(const Row found, client.get(table, std::move(get), context));
  return change.value ? !found.empty() && found.cells.front().value == *change.value : found.empty();
}

Verdict applyChange(client::Client& client, const TableSchema& table, const Change& change,
                    const api::Context& context) {
  auto [verdict, write] = checkChange(client, table, change, context);
  if (verdict.kind != VerdictKind::Ready) return verdict;
  const auto mutated = client.mutateRow(table.name, write.mutations, write.condition, context);
  if (!mutated) return {.kind = VerdictKind::Failed, .failure = mutated.error(), .sent = write};
  if (!mutated->processed) {
    verdict = checkChange(client, table, change, context).verdict;
    return verdict.kind == VerdictKind::Ready ? Verdict{VerdictKind::Conflict, {}, change} : verdict;
  }
  // The server's clock may differ from ours, so the check can have missed what hides the change.
  const bool shown = readsShow(client, table.name, change, context).value_or(true);
  return {.kind = shown ? VerdictKind::Applied : VerdictKind::AppliedButHidden, .sent = write};
}

}  // namespace

std::vector<Verdict> checkChanges(client::Client& client, const TableSchema& table,
                                  const std::vector<Change>& changes, const ChangeProgress& progress,
                                  const api::Context& context) {
  std::vector<Verdict> verdicts(changes.size());
  for (size_t i = 0; i < changes.size(); ++i) {
    verdicts[i] = checkChange(client, table, changes[i], context).verdict;
    if (verdicts[i].failure) break;
    if (progress) progress(i + 1);
  }
  return verdicts;
}

std::vector<Verdict> applyChanges(client::Client& client, const TableSchema& table,
                                  const std::vector<Change>& changes, const ChangeProgress& progress,
                                  const api::Context& context) {
  auto verdicts = checkChanges(client, table, changes, {}, context);
  if (std::ranges::count(verdicts, VerdictKind::Ready, &Verdict::kind) != std::ssize(verdicts))
    return verdicts;
  for (size_t done = 0; done < changes.size(); ++done) {
    verdicts[done] = applyChange(client, table, changes[done], context);
    if (!verdicts[done].wasWritten()) break;
    if (progress) progress(done + 1);
  }
  return verdicts;
}

script::Requests requestsFor(const TableName& table, const std::vector<Change>& changes) {
  script::Requests requests;
  for (const Change& change : changes) {
    const auto stored =
        change.seen.empty() ? std::nullopt : std::optional<BytesView>(change.seen.front().start);
    if (change.target.column && (!stored || change.seen.front().isWhole())) {
      requests.emplace_back(guardedWrite(table, change, stored));
    } else {
      requests.emplace_back(script::WriteRow{table, {mutationFor(change)}});
    }
  }
  return requests;
}

}  // namespace rowscope::browse
