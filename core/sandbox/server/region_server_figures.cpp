// What a server tells about itself. Watching it must not change its figures, so none of this counts as a
// call.

#include <algorithm>

#include "sandbox/server/server_parts.h"
#include "sandbox/watch/region_cuts.h"

namespace rowscope::sandbox {

void RegionServer::Parts::startPeriod() {
  const auto limit = static_cast<uint32_t>(core.settings().samplingLimit);
  core.services.keys.startPeriod(limit);
  callWatch->startPeriod(limit);

  uint64_t rows = 0;
  for (const RegionPtr& region : core.regions.all()) rows += region->reads + region->writes;
  const auto now = api::SteadyClock::now();
  const std::chrono::duration<double> elapsed = now - std::exchange(periodStart, now);
  const uint64_t added = rows - std::min(rows, rowsBeforePeriod);
  rowsBeforePeriod = rows;
  rowsPerSecond = added == 0 ? 0 : static_cast<uint64_t>(static_cast<double>(added) / elapsed.count());
}

RegionLoad RegionServer::Parts::loadOf(const Region& region) {
  RegionLoad load = region.load();
  load.compaction = maintenance.compactor().stateOf(region);
  return load;
}

ServerLoad RegionServer::load() const {
  ServerCore& core = parts_->core;
  ServerLoad load{.name = name(), .calls = core.calls, .requestsPerSecond = parts_->rowsPerSecond};
  (void)core.whileAlive([&] {
    const RegionServices& services = core.services;
    load.reportTimeMs = services.clock.nowMs();
    load.usedHeapBytes = services.memStoreBytes + services.cache.stats().bytes;
    load.maxHeapBytes = core.settings().heapBytes;
    load.sink = {.startedMs = name().startCode,
                 .lastAppliedMs = std::max<int64_t>(name().startCode, services.lastReplicatedMs),
                 .operations = services.replicatedWrites};
    for (const RegionPtr& region : core.regions.all()) load.regions.push_back(parts_->loadOf(*region));
    return Result<void>();
  });
  return load;
}

KeySamples RegionServer::keySamples(std::optional<uint64_t> from) const {
  return parts_->core.services.keys.read(from);
}

Result<std::vector<Bytes>> RegionServer::cuts(BytesView region, uint32_t parts) const {
  return parts_->core.whileAlive([&]() -> Result<std::vector<Bytes>> {
    RS_LET(const RegionPtr open, parts_->core.regions.find(region));
    return cutsOf(*open, parts);
  });
}

void RegionServer::call(const api::GetCompactionState& request, const api::Context& /*context*/,
                        api::Done<api::CompactionState> done) {
  done(parts_->core.whileAlive([&]() -> Result<api::CompactionState> {
    RS_LET(const RegionPtr region, parts_->core.regions.find(request.region));
    return parts_->maintenance.compactor().stateOf(*region);
  }));
}

void RegionServer::call(const api::GetRegionLoads& request, const api::Context& /*context*/,
                        api::Done<std::vector<RegionLoad>> done) {
  done(parts_->core.whileAlive([&]() -> Result<std::vector<RegionLoad>> {
    std::vector<RegionLoad> loads;
    for (const RegionPtr& region : parts_->core.regions.all(request.table))
      loads.push_back(parts_->loadOf(*region));
    return loads;
  }));
}

void RegionServer::call(const api::GetServerCounters& /*request*/, const api::Context& /*context*/,
                        api::Done<ServerCounters> done) {
  ServerCore& core = parts_->core;
  done(core.whileAlive([&]() -> Result<ServerCounters> {
    const storage::BlockCacheStats cache = core.services.cache.stats();
    RegionLoad rows;
    for (const RegionPtr& region : core.regions.all()) {
      rows.reads += region->reads;
      rows.filteredReads += region->filteredReads;
      rows.writes += region->writes;
    }
    const std::vector<storage::WalFile> logs = walFiles();
    uint64_t walBytes = 0;
    for (const storage::WalFile& log : logs) walBytes += log.syncedBytes;
    const CallWatch& calls = *parts_->callWatch;
    return ServerCounters{
        .cacheHits = cache.hits,
        .cacheMisses = cache.misses,
        .cacheEvictions = cache.evictions,
        .cacheBytes = cache.bytes,
        .cacheCapacityBytes = cache.capacityBytes,
        .memStoreBytes = static_cast<uint64_t>(core.services.memStoreBytes),
        .flushQueue = parts_->maintenance.flushQueueLength(),
        .compactionQueue = static_cast<uint32_t>(parts_->maintenance.compactor().queueLength()),
        .reads = rows.reads,
        .filteredReads = rows.filteredReads,
        .writes = rows.writes,
        .cacheDataHits = cache.dataHits,
        .cacheDataMisses = cache.dataMisses,
        .cacheBlocks = cache.blocks,
        .memStoreLimitBytes = core.memStoreLimit.load(),
        .flushes = core.services.flushes.load(),
        .compactions = core.services.compactions.load(),
        .walFiles = logs.size(),
        .walBytes = walBytes,
        .scanners = parts_->scanners.size(),
        .blockedCalls = core.blockedCalls.load(),
        .callQueue = core.waiting->size(),
        .gets = calls.latency(CallWatch::Kind::Get),
        .puts = calls.latency(CallWatch::Kind::Mutate),
        .batches = calls.latency(CallWatch::Kind::Multi),
        .scans = calls.latency(CallWatch::Kind::Scan)};
  }));
}

void RegionServer::call(const api::ReadConfiguration& /*request*/, const api::Context& /*context*/,
                        api::Done<std::vector<ConfigurationEntry>> done) {
  std::vector<ConfigurationEntry> entries;
  for (const api::Setting& setting : parts_->core.settings().list())
    entries.push_back(
        {.name = setting.name, .value = setting.value, .isDefault = setting.value == setting.defaultValue});
  std::ranges::sort(entries, {}, &ConfigurationEntry::name);
  done(std::move(entries));
}

void RegionServer::call(const api::ReadLogTail& /*request*/, const api::Context& /*context*/,
                        api::Done<std::string> done) {
  done(Error(ErrorCode::Unsupported, "The sandbox keeps events, and no log file"));
}

/// It has no handler threads: a call runs on the thread that brings it.
void RegionServer::call(const api::ListTasks& request, const api::Context& /*context*/,
                        api::Done<std::vector<ServerTask>> done) {
  done(parts_->core.whileAlive([&]() -> Result<std::vector<ServerTask>> {
    RS_TRY(checkTaskFilter(request.filter));
    if (request.filter != "all" && request.filter != "general") return std::vector<ServerTask>();
    return parts_->core.services.tasks.list();
  }));
}

void RegionServer::call(const api::ListSlowCalls& /*request*/, const api::Context& /*context*/,
                        api::Done<std::vector<SlowCall>> done) {
  done(parts_->callWatch->slowest());
}

}  // namespace rowscope::sandbox
