#pragma once

#include <map>
#include <mutex>
#include <optional>
#include <vector>

#include "model/metrics.h"
#include "model/region.h"

namespace rowscope::sandbox {

enum class RegionState : uint8_t { Closed, Opening, Open, Closing, Splitting, Merging, Crashed };

struct Assignment {
  RegionState state = RegionState::Closed;
  ServerName server;  ///< Empty while Closed or Crashed. Only this server may commit for the region.
  int64_t openSequence = 0;
  std::optional<Error> failure;  ///< Why it could not be opened.

  /// Whether clients are sent to `server`.
  bool serves() const { return !server.empty() && state != RegionState::Opening; }

  /// HBase's word, such as OPENING.
  std::string_view stateName() const;
};

/// Which server has which region. Only the master changes it; any thread reads it.
class Assignments {
 public:
  /// Open sequence numbers start above `start`.
  explicit Assignments(int64_t start) : lastOpenSequence_(start) {}

  /// A region that was never assigned is Closed.
  Assignment of(const RegionInfo& region) const;
  std::map<RegionInfo, Assignment> all() const;
  std::map<RegionInfo, Assignment> ofTable(const TableName& table) const;
  bool anyFailed() const;

  /// hbase:meta does not count.
  size_t countOn(const ServerName& server) const;

  void set(const RegionInfo& region, Assignment assignment);
  void setState(const RegionInfo& region, RegionState state);
  void forget(const RegionInfo& region);
  int64_t nextOpenSequence();

 private:
  /// Needs the lock.
  void erase(const RegionInfo& region);

  mutable std::mutex mutex_;
  std::map<RegionInfo, Assignment> regions_;
  std::map<ServerName, size_t> counts_;
  int64_t lastOpenSequence_;
};

}  // namespace rowscope::sandbox
