#pragma once

#include <atomic>
#include <shared_mutex>

#include "client/attempts.h"
#include "client/await.h"
#include "client/route_map.h"

namespace rowscope::client {

/// Finds the server for a row, remembers it, and learns from failures. A client shares it with its scanners.
class Router {
 public:
  Router(std::shared_ptr<api::Cluster> cluster, Options options);

  api::Cluster& cluster() const { return *cluster_; }
  const Options& options() const { return options_; }

  /// Every change passes here first, so nothing above the client can write through a read-only one.
  Result<void> allowWrite() const;
  Nonce newNonce();

  Result<RoutePtr> locate(const TableName& table, RouteKey key, const Context& context);

  std::vector<RegionLocation> knownLocations();
  void forget(const TableName& table);

  /// Corrects what is remembered of `route`, which may be null, after a call failed with `error`.
  void learn(const RoutePtr& route, const Error& error);

  /// A region that is nowhere may belong to a table that is disabled or gone, and then waiting is useless.
  Result<void> checkTable(const TableName& table, const Error& error, const Context& context);

  /// Both of the above, and the pause before another attempt. An error is final.
  Result<void> recover(const TableName& table, const RoutePtr& route, const Error& error, Attempts& attempts);

  /// Calls `attempt(route, context)` on the row's region until it succeeds or fails for good.
  template <class Attempt>
  auto onRegion(const TableName& table, BytesView row, const Context& context, const Attempt& attempt)
      -> decltype(attempt(std::declval<const Route&>(), context)) {
    Attempts attempts(context, options_);
    while (true) {
      if (context.stop.stop_requested()) return context.check().error();
      const auto route = locate(table, {row}, attempts.overall());
      if (!route) {
        RS_TRY(recover(table, nullptr, route.error(), attempts));
        continue;
      }
      auto result = attempt(**route, attempts.next());
      if (result) return result;
      RS_TRY(recover(table, *route, result.error(), attempts));
    }
  }

 private:
  RoutePtr remember(RegionLocation location);

  const std::shared_ptr<api::Cluster> cluster_;
  const Options options_;
  const uint64_t nonceGroup_;
  std::atomic<uint64_t> lastNonce_ = 0;
  std::shared_mutex mutex_;
  std::map<TableName, RouteMap> tables_;
};

}  // namespace rowscope::client
