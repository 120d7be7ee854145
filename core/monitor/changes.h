#pragma once

#include <map>

#include "model/event.h"
#include "monitor/snapshot.h"

namespace rowscope::monitor {

/// Apache HBase keeps no list of events, so they are worked out from what differs between two snapshots. What
/// is undone between them, such as a flush that a compaction follows at once, is missed.
class ChangeFinder {
 public:
  /// None for the first.
  std::vector<Event> changesTo(const std::shared_ptr<const Snapshot>& snapshot);

 private:
  void compareServers(const Snapshot& snapshot);
  void compareRegions(const Snapshot& snapshot);
  void compareRegion(const RegionSample& before, const RegionSample& now);
  void explainNewRegion(const RegionSample& region, const Snapshot& snapshot);
  void add(Event::Kind kind, const ServerName& server, const Bytes& region, Phrase what);

  struct Departed {
    RegionSample region;
    int64_t timeMs = 0;
  };

  std::shared_ptr<const Snapshot> last_;
  /// By name. A region is open nowhere for a while before it, or what takes its place, shows again.
  std::map<Bytes, Departed> departed_;
  std::vector<Event> events_;
};

}  // namespace rowscope::monitor
