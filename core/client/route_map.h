#pragma once

#include <map>
#include <memory>

#include "api/region_server.h"

namespace rowscope::client {

/// A region and the stub of the server that was last known to hold it.
struct Route {
  RegionLocation location;
  std::shared_ptr<api::RegionServer> server;
};

using RoutePtr = std::shared_ptr<const Route>;

/// Where to find a key: in its own region or, for a scan going backwards, in the one that ends at it.
struct RouteKey {
  BytesView row;
  bool before = false;
};

/// The known regions of one table. They never overlap.
class RouteMap {
 public:
  RoutePtr find(RouteKey key) const;
  const auto& byStartKey() const { return byStartKey_; }

  /// Evicts what the route overlaps, since those regions have been split or merged.
  void insert(const RoutePtr& route);

  /// Leaves a newer route to the same keys alone.
  void erase(const RoutePtr& route);

 private:
  std::map<Bytes, RoutePtr, std::less<>> byStartKey_;
};

}  // namespace rowscope::client
