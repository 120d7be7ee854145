#pragma once

#include <functional>
#include <map>
#include <shared_mutex>
#include <unordered_map>
#include <vector>

#include "sandbox/region/region.h"

namespace rowscope::sandbox {

/// The regions that a server has open, and where those that left lately went.
class OnlineRegions {
 public:
  explicit OnlineRegions(ServerName server) : server_(std::move(server)) {}

  /// By full or encoded name.
  Result<RegionPtr> find(BytesView name) const;

  /// Sorted by name: those of one table, or of all.
  std::vector<RegionPtr> all(const std::optional<TableName>& table = {}) const;

  /// False if it is open already.
  bool add(const RegionPtr& region);
  void remove(const Region& region, std::optional<MovedTo> movedTo, int64_t nowMs);
  void clear();
  void forgetOldMoves(int64_t nowMs);

 private:
  struct Move {
    MovedTo to;
    int64_t timeMs = 0;
  };

  const ServerName server_;
  mutable std::shared_mutex mutex_;
  // The keys view the regions' own names.
  std::unordered_map<BytesView, RegionPtr> byEncodedName_;
  std::map<BytesView, RegionPtr> byName_;
  std::map<std::string, Move, std::less<>> moves_;
};

}  // namespace rowscope::sandbox
