#include "hbase/stubs/meta_table.h"

#include <algorithm>
#include <array>

#include "hbase/stubs/calls.h"
#include "wire/meta_values.h"

namespace rowscope::hbase {
namespace {

constexpr BytesView kInfoFamily = "info";

// Meta's keys sort by table, then start key, then id. This one comes after every id, which is a time in ms.
constexpr BytesView kAfterEveryId = "99999999999999";

// In these states, a row still names the server that last held the region.
constexpr std::array<BytesView, 5> kStatesWithoutServer = {"CLOSED", "OFFLINE", "OPENING",
                                                           "ABNORMALLY_CLOSED", "FAILED_OPEN"};

Bytes firstKeyOf(const TableName& table) { return table.text() + ",,"; }

// No table's name has a space, or anything that sorts before one.
Bytes keyAfterRegionsOf(const TableName& table) { return table.text() + " ,,"; }

// A reversed scan from here meets the wanted region first.
Bytes searchKey(const api::LocateRegion& request) {
  if (request.before && request.row.empty()) return keyAfterRegionsOf(request.table);
  // The key must itself fit a row key. So must every region's name, so no start key is as long as what is
  // kept.
  const size_t room =
      kMaxRowLength - std::min(kMaxRowLength, firstKeyOf(request.table).size() + kAfterEveryId.size());
  return fmt::format("{},{},{}", request.table.text(), BytesView(request.row).substr(0, room),
                     request.before ? "" : kAfterEveryId);
}

Scan scanOfLocations() {
  Scan scan;
  for (const BytesView qualifier : {"regioninfo", "server", "serverstartcode", "seqnumDuringOpen", "state"}) {
    scan.addColumn(kInfoFamily, qualifier);
  }
  return scan;
}

std::optional<int64_t> longAt(const Row& row, BytesView qualifier) {
  const auto value = row.value(kInfoFamily, qualifier);
  if (!value || value->size() != sizeof(int64_t)) return std::nullopt;
  return loadBigEndian<int64_t>(value->data());
}

ServerName serverIn(const Row& row) {
  const auto address = Endpoint::parse(row.value(kInfoFamily, "server").value_or(""), 0);
  const auto startCode = longAt(row, "serverstartcode");
  const BytesView state = row.value(kInfoFamily, "state").value_or("");
  if (!address || !startCode || std::ranges::count(kStatesWithoutServer, state) > 0) return {};
  return {address->host, address->port, *startCode};
}

// Nothing for a split parent or a leftover row. Replicas have their own columns, which we do not read.
std::optional<RegionLocation> locationIn(const Row& row) {
  const auto info = wire::parseRegionInMeta(row.value(kInfoFamily, "regioninfo").value_or(""));
  if (!info || info->isSplit || info->isReplica) return std::nullopt;
  return RegionLocation{.region = info->region,
                        .name = Bytes(row.key()),
                        .server = serverIn(row),
                        .openSequence = longAt(row, "seqnumDuringOpen").value_or(0)};
}

void appendJoiningParts(std::vector<Row>& rows, Row part) {
  if (rows.empty() || rows.back().key() != part.key()) {
    rows.push_back(std::move(part));
    return;
  }
  CellBuffer joined;
  joined.append(rows.back().cells);
  joined.append(part.cells);
  rows.back().cells = joined.finish();
}

template <class Request>
Task<typename Request::Response> askMeta(Session& session, const ServerName& server, const Request& request,
                                         const api::Context& context) {
  auto response = co_await askServer(session, server, request, context);
  if (response) co_return response;
  const Retry retry = retryFor(response.error().code);
  if (retry == Retry::Relocate) session.forgetMetaServer();
  // The caller has no scanner to reopen, and must simply ask again.
  if (retry == Retry::ReopenScanner) response.error().code = ErrorCode::ServerError;
  co_return response;
}

Task<std::vector<Row>> scanMeta(Session& session, const Scan& scan, const api::Context& context) {
  CO_LET(const ServerName server, co_await session.metaServer(context));
  const api::OpenScanner open{.region = RegionInfo::meta().name(), .scan = scan};
  CO_LET(auto slice, co_await askMeta(session, server, open, context));
  api::ContinueScanner next{.scannerId = slice.scannerId, .limit = scan.limit};
  std::vector<Row> rows;
  while (true) {
    for (Row& part : slice.rows) appendJoiningParts(rows, std::move(part));
    if (!slice.moreInRegion || !slice.moreResults) co_return rows;
    CO_LET(slice, co_await askMeta(session, server, next, context));
    ++next.callSequence;
  }
}

Task<RegionLocation> locateMeta(Session& session, const api::Context& context) {
  session.forgetMetaServer();
  RegionLocation location{.region = RegionInfo::meta(), .name = RegionInfo::meta().name()};
  CO_LET(location.server, co_await session.metaServer(context));
  co_return location;
}

// A table that is being created or truncated has a state and no regions.
Task<void> explainMissingRegion(Session& session, const TableName& table, const api::Context& context) {
  const api::GetTableState request{.table = table};
  CO_TRY(co_await lookUp(session, request, context));
  co_return makeError(ErrorCode::NoServerForRegion, "hbase:meta lacks a region of {}", table.text());
}

}  // namespace

Task<RegionLocation> lookUp(Session& session, const api::LocateRegion& request, const api::Context& context) {
  if (request.table.isMeta()) co_return co_await locateMeta(session, context);
  Scan scan = scanOfLocations();
  scan.reversed = true;
  scan.startRow = searchKey(request);
  scan.stopRow = firstKeyOf(request.table);
  scan.limit = 1;  // This makes the server close the scanner in the same call.
  std::optional<RegionLocation> location;
  while (!location) {
    CO_LET(const auto rows, co_await scanMeta(session, scan, context));
    if (rows.empty()) break;
    location = locationIn(rows.front());
    scan.startRow = rows.front().key();
    scan.includeStart = false;
  }

  const bool found = location && (request.before ? location->region.containsKeysBefore(request.row)
                                                 : location->region.contains(request.row));
  if (!found) {
    const auto reason = co_await explainMissingRegion(session, request.table, context);
    co_return reason.error();
  }
  if (location->server.empty()) {
    co_return makeError(ErrorCode::NoServerForRegion, "The region {} is not open on any server",
                        escapeBytes(location->name));
  }
  co_return *std::move(location);
}

Task<std::vector<RegionLocation>> lookUp(Session& session, const api::ListRegions& request,
                                         const api::Context& context) {
  std::vector<RegionLocation> locations;
  if (request.table.isMeta()) {
    CO_LET(auto location, co_await locateMeta(session, context));
    locations.push_back(std::move(location));
    co_return locations;
  }
  Scan scan = scanOfLocations();
  scan.startRow = firstKeyOf(request.table);
  scan.stopRow = keyAfterRegionsOf(request.table);
  CO_LET(const auto rows, co_await scanMeta(session, scan, context));
  for (const Row& row : rows) {
    if (auto location = locationIn(row)) locations.push_back(*std::move(location));
  }
  if (locations.empty()) {
    CO_TRY(co_await explainMissingRegion(session, request.table, context));
  }
  co_return locations;
}

Task<TableState> lookUp(Session& session, const api::GetTableState& request, const api::Context& context) {
  if (request.table.isMeta()) co_return TableState::Enabled;
  api::GetRow read{.region = RegionInfo::meta().name(), .get = Get(request.table.text())};
  read.get.addColumn("table", "state");
  CO_LET(const ServerName server, co_await session.metaServer(context));
  CO_LET(const Row row, co_await askMeta(session, server, read, context));
  if (row.empty()) co_return unknownTable(request.table);
  CO_LET(const auto state, wire::parse<pb::TableState>(row.cells.front().value));
  co_return wire::decode(state);
}

}  // namespace rowscope::hbase
