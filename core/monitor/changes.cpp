#include "monitor/changes.h"

#include <algorithm>
#include <unordered_map>

namespace rowscope::monitor {
namespace {

constexpr int64_t kLongestAbsenceMs = 600'000;

bool liesWithin(const RegionInfo& part, const RegionInfo& whole) {
  return part.table == whole.table && part.startKey >= whole.startKey &&
         (whole.endKey.empty() || (!part.endKey.empty() && part.endKey <= whole.endKey));
}

bool isLive(const Snapshot& snapshot, const ServerName& server) {
  return std::ranges::binary_search(snapshot.servers, server, {}, &ServerSample::name);
}

}  // namespace

std::vector<Event> ChangeFinder::changesTo(const std::shared_ptr<const Snapshot>& snapshot) {
  if (last_) {
    compareServers(*snapshot);
    compareRegions(*snapshot);
  }
  last_ = snapshot;
  for (Event& event : events_) event.timeMs = snapshot->timeMs;
  return std::exchange(events_, {});
}

void ChangeFinder::add(Event::Kind kind, const ServerName& server, const Bytes& region, Phrase what) {
  events_.push_back({.kind = kind,
                     .server = server,
                     .region = region,
                     .what = std::move(what),
                     .reason = Phrase::tr("seen between two samples")});
}

void ChangeFinder::compareServers(const Snapshot& snapshot) {
  if (snapshot.master != last_->master)
    add(Event::Kind::Election, snapshot.master, {},
        Phrase::tr("became the active master, after {0}", last_->master.address()));
  for (const ServerSample& server : last_->servers) {
    if (!isLive(snapshot, server.name))
      add(Event::Kind::ServerDied, server.name, {}, Phrase::tr("left the cluster"));
  }
  for (const ServerSample& server : snapshot.servers) {
    if (!isLive(*last_, server.name))
      add(Event::Kind::ServerStarted, server.name, {}, Phrase::tr("joined the cluster"));
  }
  for (const RegionInTransition& now : snapshot.inTransition) {
    const auto isSame = [&](const RegionInTransition& before) {
      return before.region == now.region && before.state == now.state;
    };
    if (now.state.starts_with("FAILED") && std::ranges::none_of(last_->inTransition, isSame))
      add(Event::Kind::Fault, {}, now.region.name(), Phrase::tr("is in the state {0}", now.state));
  }
}

void ChangeFinder::compareRegions(const Snapshot& snapshot) {
  std::unordered_map<BytesView, const RegionSample*> before;
  for (const RegionSample& region : last_->regions) before[region.load.name] = &region;
  std::vector<const RegionSample*> arrived;
  for (const RegionSample& region : snapshot.regions) {
    if (const auto known = before.extract(region.load.name)) {
      compareRegion(*known.mapped(), region);
    } else if (const auto returned = departed_.extract(region.load.name)) {
      compareRegion(returned.mapped().region, region);
    } else if (region.info) {
      arrived.push_back(&region);
    }
  }
  for (const auto& [name, region] : before) {
    if (region->info) departed_[Bytes(name)] = {*region, snapshot.timeMs};
  }
  std::erase_if(departed_, [&](const auto& entry) {
    const TableName& table = entry.second.region.table;
    return snapshot.timeMs - entry.second.timeMs > kLongestAbsenceMs ||
           !std::ranges::binary_search(snapshot.tables, table, {}, &RegionCounts::table);
  });
  for (const RegionSample* region : arrived) explainNewRegion(*region, snapshot);
}

void ChangeFinder::compareRegion(const RegionSample& before, const RegionSample& now) {
  const uint32_t filesBefore = before.load.storeFiles;
  const uint32_t files = now.load.storeFiles;
  const auto tell = [&](Event::Kind kind, Phrase what) {
    add(kind, now.server, now.load.name, std::move(what));
  };
  if (now.server != before.server) {
    tell(Event::Kind::Move,
         Phrase::tr("moved from {0} to {1}", before.server.address(), now.server.address()));
  } else if (now.load.lastMajorCompactionMs > before.load.lastMajorCompactionMs) {
    tell(Event::Kind::Compaction,
         Phrase::tr("went from {0} store files to {1} after a major compaction", filesBefore, files));
  } else if (files < filesBefore) {
    tell(Event::Kind::Compaction, Phrase::tr("went from {0} store files to {1}", filesBefore, files));
  } else if (files > filesBefore) {
    tell(Event::Kind::Flush, Phrase::tr("gained {0} store file{0:s}", files - filesBefore));
  }
}

/// The last report of a parent's server can still name it when its daughters are open elsewhere.
void ChangeFinder::explainNewRegion(const RegionSample& region, const Snapshot& snapshot) {
  std::vector<const RegionSample*> parts;
  const auto consider = [&](const RegionSample& old) {
    if (!old.info || !region.info || old.info->id >= region.info->id) return;
    const bool isInside = liesWithin(*region.info, *old.info);
    const bool holdsIt = liesWithin(*old.info, *region.info);
    if (holdsIt && !isInside) parts.push_back(&old);
    // The first daughter speaks for both.
    if (isInside && !holdsIt && region.startKey == old.startKey)
      add(Event::Kind::Split, old.server, old.load.name,
          Phrase::tr("split at {0}", readableBytes(region.info->endKey)));
  };
  for (const auto& [name, departed] : departed_) consider(departed.region);
  for (const RegionSample& other : regionsOf(snapshot, region.table)) consider(other);
  if (parts.size() > 1)
    add(Event::Kind::Merge, region.server, region.load.name,
        Phrase::tr("was made of {0} regions", parts.size()));
  std::erase_if(departed_, [&](const auto& entry) {
    const RegionSample& old = entry.second.region;
    return (old.table == region.table && old.startKey == region.startKey) ||
           std::ranges::count(parts, &old) > 0;
  });
}

}  // namespace rowscope::monitor
