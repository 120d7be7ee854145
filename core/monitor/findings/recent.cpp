#include "monitor/findings/recent.h"

#include <algorithm>
#include <span>

#include "monitor/key_loads.h"

namespace rowscope::monitor {
namespace {

/// The sandbox holds writes back when its MemStores are full. A JVM's heap is full if it stays so.
ServerStrain strainOfServer(const ServerSample& server) {
  ServerStrain strain;
  if (server.counters) strain.counters = *server.counters;
  const auto consider = [&](uint64_t used, uint64_t size) {
    const double share = size > 0 ? static_cast<double>(used) / static_cast<double>(size) : 0;
    if (share <= strain.memoryShare) return;
    strain.memoryShare = share;
    strain.memoryBytes = size;
  };
  consider(server.usedHeapBytes.value_or(0), server.maxHeapBytes.value_or(0));
  if (server.counters)
    consider(server.counters->memStoreBytes, server.counters->memStoreLimitBytes.value_or(0));
  return strain;
}

/// While the front passes from one region to the next, each has about half.
std::optional<Bytes> writeFrontOf(std::span<const RegionSample> regions, uint64_t writes) {
  for (size_t index = 0; index < regions.size(); ++index) {
    const uint64_t own = regions[index].added.writes;
    const uint64_t next = index + 1 < regions.size() ? regions[index + 1].added.writes : 0;
    if ((own + next) * 10 >= writes * 9) return regions[next > own ? index + 1 : index].startKey;
  }
  return std::nullopt;
}

}  // namespace

void Recent::add(const Snapshot& snapshot) {
  snapshot_ = &snapshot;
  if (!ticks_.empty() && snapshot.sinceMs != ticks_.back().timeMs) {
    ticks_.clear();
    regions_.clear();
  }
  Tick tick{snapshot.timeMs, snapshot.sinceMs, snapshot.keys};
  for (const ServerSample& server : snapshot.servers) tick.servers[server.name] = strainOfServer(server);
  for (const RegionCounts& table : snapshot.tables) {
    const auto regions = regionsOf(snapshot, table.table);
    uint64_t writes = 0;
    for (const RegionSample& region : regions) writes += region.added.writes;
    if (writes > 0) tick.writeFronts[table.table] = writeFrontOf(regions, writes);
  }
  ticks_.push_back(std::move(tick));
  const int64_t startMs = snapshot.timeMs - std::chrono::milliseconds(thresholds_.window).count();
  while (ticks_.size() > 2 && ticks_[1].timeMs <= startMs) ticks_.pop_front();
  addRegions(snapshot, ticks_.front().timeMs);
}

void Recent::addRegions(const Snapshot& snapshot, int64_t oldestMs) {
  decltype(regions_) current;
  for (const RegionSample& region : snapshot.regions) {
    auto known = regions_.extract(region.load.name);
    if (!known && !region.rates.reads) continue;
    RegionRows& rows = known ? current.insert(std::move(known)).position->second
                             : current[region.load.name] = RegionRows{snapshot.sinceMs};
    std::erase_if(rows.added, [&](const auto& entry) { return entry.first <= oldestMs; });
    if (region.added.reads + region.added.writes + region.added.filteredReads > 0)
      rows.added.emplace_back(snapshot.timeMs, region.added);
  }
  regions_ = std::move(current);
}

double Recent::seconds() const {
  return static_cast<double>(ticks_.back().timeMs - ticks_.front().timeMs) / 1000;
}

bool Recent::isBusy(double rate) const {
  return rate >= thresholds_.leastRate && rate * seconds() >= static_cast<double>(thresholds_.leastRows);
}

std::optional<std::vector<RegionTraffic>> Recent::trafficOf(const TableName& table) const {
  std::vector<RegionTraffic> traffic;
  BytesView reached;
  for (const RegionSample& region : regionsOf(*snapshot_, table)) {
    const auto found = regions_.find(region.load.name);
    if (found == regions_.end() || !region.info || region.startKey != reached) return std::nullopt;
    reached = region.info->endKey;
    const int64_t elapsedMs = snapshot_->timeMs - std::max(found->second.sinceMs, ticks_.front().timeMs);
    const double perSecond = 1000 / static_cast<double>(std::max<int64_t>(elapsedMs, 1));
    RegionTraffic& own = traffic.emplace_back(RegionTraffic{&region});
    for (const auto& [timeMs, rows] : found->second.added) {
      own.reads += static_cast<double>(rows.reads) * perSecond;
      own.writes += static_cast<double>(rows.writes) * perSecond;
      own.filteredReads += static_cast<double>(rows.filteredReads) * perSecond;
    }
  }
  if (traffic.empty() || !reached.empty()) return std::nullopt;
  return traffic;
}

std::vector<TableKeys> Recent::hotRows() const {
  KeyLoadSum sum;
  for (size_t index = 1; index < ticks_.size(); ++index)
    sum.addRowsOnly(ticks_[index].keys, static_cast<double>(ticks_[index].timeMs - ticks_[index].sinceMs));
  return sum.means();
}

std::vector<KeyLoad> Recent::loadsIn(const RegionInfo& region) const {
  std::vector<KeyLoad> loads;
  for (size_t index = 1; index < ticks_.size(); ++index) {
    const auto keys = std::ranges::find(ticks_[index].keys, region.table, &TableKeys::table);
    if (keys == ticks_[index].keys.end()) continue;
    std::ranges::copy_if(keys->loads, std::back_inserter(loads),
                         [&](const KeyLoad& load) { return region.contains(load.first); });
  }
  std::ranges::sort(loads, {}, &KeyLoad::first);
  return loads;
}

std::vector<std::optional<Bytes>> Recent::writeFrontsOf(const TableName& table) const {
  std::vector<std::optional<Bytes>> fronts;
  for (size_t index = 1; index < ticks_.size(); ++index) {
    const auto found = ticks_[index].writeFronts.find(table);
    if (found != ticks_[index].writeFronts.end()) fronts.push_back(found->second);
  }
  return fronts;
}

std::vector<ServerStrain> Recent::strainOf(const ServerName& server) const {
  std::vector<ServerStrain> strain;
  for (const Tick& tick : ticks_) {
    if (const auto found = tick.servers.find(server); found != tick.servers.end())
      strain.push_back(found->second);
  }
  return strain;
}

}  // namespace rowscope::monitor
