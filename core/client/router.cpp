#include "client/router.h"

#include <random>

#include "api/trace.h"

namespace rowscope::client {
namespace {

uint64_t randomNonceGroup() {
  std::random_device source;
  return std::uniform_int_distribution<uint64_t>(1)(source);
}

void traceLookup(api::TraceSink& trace, BytesView row, const RoutePtr& route) {
  using enum api::TraceStep::Outcome;
  if (!route) {
    return trace.step({.outcome = No,
                       .what = Phrase::tr("The client does not know where row {0} is, and asks hbase:meta.",
                                          readableBytes(row))});
  }
  trace.step(
      {.outcome = Yes,
       .what = Phrase::tr("The client remembers that the region of row {0} is on {1}, and skips hbase:meta.",
                          readableBytes(row), route->location.server.address())});
}

}  // namespace

Router::Router(std::shared_ptr<api::Cluster> cluster, Options options)
    : cluster_(std::move(cluster)), options_(options), nonceGroup_(randomNonceGroup()) {}

Result<void> Router::allowWrite() const {
  if (!options_.readOnly) return {};
  return Error(
      ErrorCode::ReadOnly,
      "This connection is read-only. To write, switch that off in its profile, or use a read-write pass");
}

Nonce Router::newNonce() { return {nonceGroup_, ++lastNonce_}; }

Result<RoutePtr> Router::locate(const TableName& table, RouteKey key, const Context& context) {
  {
    const std::shared_lock lock(mutex_);
    if (const auto known = tables_.find(table); known != tables_.end()) {
      if (RoutePtr route = known->second.find(key)) {
        if (context.trace) traceLookup(*context.trace, key.row, route);
        return route;
      }
    }
  }
  if (context.trace) traceLookup(*context.trace, key.row, nullptr);
  RS_TRY(validate(table));
  const api::LocateRegion request{.table = table, .row = Bytes(key.row), .before = key.before};
  RS_LET(auto location, await(cluster_->locator(), request, context.within(options_.callTimeout)));
  return remember(std::move(location));
}

std::vector<RegionLocation> Router::knownLocations() {
  const std::shared_lock lock(mutex_);
  std::vector<RegionLocation> known;
  for (const auto& [table, routes] : tables_) {
    for (const auto& [start, route] : routes.byStartKey()) known.push_back(route->location);
  }
  return known;
}

void Router::forget(const TableName& table) {
  const std::unique_lock lock(mutex_);
  tables_.erase(table);
}

RoutePtr Router::remember(RegionLocation location) {
  auto server = cluster_->regionServer(location.server);
  auto route = std::make_shared<const Route>(Route{std::move(location), std::move(server)});
  const std::unique_lock lock(mutex_);
  tables_[route->location.region.table].insert(route);
  return route;
}

void Router::learn(const RoutePtr& route, const Error& error) {
  if (!route || retryFor(error.code) != Retry::Relocate) return;
  const RegionLocation& old = route->location;
  if (error.movedTo && error.movedTo->openSequence > old.openSequence) {
    remember({old.region, old.name, error.movedTo->server, error.movedTo->openSequence});
    return;
  }
  const std::unique_lock lock(mutex_);
  tables_[old.region.table].erase(route);
}

Result<void> Router::checkTable(const TableName& table, const Error& error, const Context& context) {
  const bool nowhere = error.code == ErrorCode::NotServingRegion ||
                       error.code == ErrorCode::NoServerForRegion ||
                       error.code == ErrorCode::ConnectionLost || error.code == ErrorCode::ServerStopped;
  if (!nowhere || table.isMeta()) return {};
  const auto state = await(cluster_->locator(), api::GetTableState{.table = table}, context);
  if (!state && state.error().code == ErrorCode::TableNotFound) return state.error();
  if (state && (*state == TableState::Disabled || *state == TableState::Disabling)) {
    return makeError(ErrorCode::TableNotEnabled, "{} is disabled.", table.text());
  }
  return {};
}

Result<void> Router::recover(const TableName& table, const RoutePtr& route, const Error& error,
                             Attempts& attempts) {
  if (api::TraceSink* trace = attempts.overall().trace) {
    trace->step({.outcome = api::TraceStep::Outcome::No,
                 .what = Phrase::tr("The client's attempt fails with {0}.", nameOf(error.code))});
  }
  learn(route, error);
  RS_TRY(checkTable(table, error, attempts.next()));
  return attempts.backOff(error);
}

}  // namespace rowscope::client
