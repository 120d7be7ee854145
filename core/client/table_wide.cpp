// The client's operations that visit a table's regions one after another.

#include "client/router.h"

namespace rowscope::client {
namespace {

/// Visits the keys from `from` through `to`, or to the table's end, in runs of one region.
/// Going by key, not by a list of regions, covers each key once even while regions split and merge.
template <class Visit>
Result<void> visitRegions(Router& router, const TableName& table, Bytes from, const std::optional<Bytes>& to,
                          const Context& context, const Visit& visit) {
  const auto visitOne = [&](const Route& route, const Context& attempt) -> Result<Bytes> {
    RS_TRY(visit(route, from, attempt));
    return route.location.region.endKey;
  };
  do {
    RS_LET(from, router.onRegion(table, from, context, visitOne));
  } while (!from.empty() && (!to || from <= *to));
  return {};
}

/// Sends `request` to every region, or to that of `row`, and hands each answer to `take`.
template <class Request, class Take>
Result<void> sendToRegions(Router& router, const TableName& table, const std::optional<Bytes>& row,
                           Request request, const Context& context, const Take& take) {
  if constexpr (Request::kWrites) RS_TRY(router.allowWrite());
  const auto send = [&](const Route& route, BytesView /*from*/, const Context& attempt) {
    request.region = route.location.name;
    return await(*route.server, request, attempt).map(take);
  };
  return visitRegions(router, table, row.value_or(""), row, context, send);
}

void combine(api::Aggregation aggregation, const api::PartialAggregate& part, Aggregate& total) {
  total.rows += part.rows;
  if (!part.value) return;
  if (!total.value) {
    total.value = part.value;
  } else if (aggregation == api::Aggregation::Min) {
    total.value = std::min(*total.value, *part.value);
  } else if (aggregation == api::Aggregation::Max) {
    total.value = std::max(*total.value, *part.value);
  } else {
    // Sums wrap around, as Java's do.
    total.value =
        static_cast<int64_t>(static_cast<uint64_t>(*total.value) + static_cast<uint64_t>(*part.value));
  }
}

}  // namespace

Result<void> Client::flush(const TableName& table, std::optional<Bytes> row, const Context& context) {
  return flushFamily(table, std::nullopt, row, context);
}

Result<void> Client::flushFamily(const TableName& table, std::optional<Bytes> family,
                                 const std::optional<Bytes>& row, const Context& context) {
  return sendToRegions(*router_, table, row, api::FlushRegion{.family = std::move(family)}, context, [] {});
}

Result<void> Client::compact(const TableName& table, const Compaction& compaction, const Context& context) {
  const api::CompactRegion request{.family = compaction.family, .major = compaction.major};
  return sendToRegions(*router_, table, compaction.row, request, context, [] {});
}

Result<api::CompactionState> Client::compactionState(const TableName& table, const Context& context) {
  // The states are numbered so that minor and major are a bit each.
  int seen = 0;
  RS_TRY(sendToRegions(*router_, table, std::nullopt, api::GetCompactionState{}, context,
                       [&](api::CompactionState state) { seen |= static_cast<int>(state); }));
  return static_cast<api::CompactionState>(seen);
}

Result<Aggregate> Client::aggregate(const TableName& table, api::Aggregation aggregation, const Scan& scan,
                                    const Context& context) {
  RS_TRY(validate(scan));
  if (scan.reversed) return Error(ErrorCode::Unsupported, "An aggregation cannot use a reversed scan");
  Aggregate total;
  api::AggregateRegion request{.aggregation = aggregation, .scan = scan};
  const auto addRegion = [&](const Route& route, BytesView from, const Context& attempt) {
    request.region = route.location.name;
    request.scan.startRow = from;
    request.scan.includeStart = scan.includeStart || from != scan.startRow;
    return await(*route.server, request, attempt).map([&](const auto& part) {
      combine(aggregation, part, total);
    });
  };
  const auto last = scan.stopRow.empty() ? std::nullopt : std::optional(scan.stopRow);
  RS_TRY(visitRegions(*router_, table, scan.startRow, last, context, addRegion));
  return total;
}

Result<bool> Client::bulkLoad(const TableName& table, BytesView row, std::vector<api::FamilyFile> files,
                              const Context& context) {
  RS_TRY(router_->allowWrite());
  api::BulkLoad request{.files = std::move(files)};
  return router_->onRegion(table, row, context, [&](const Route& route, const Context& attempt) {
    request.region = route.location.name;
    return await(*route.server, request, attempt);
  });
}

}  // namespace rowscope::client
