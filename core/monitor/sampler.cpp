#include "monitor/sampler.h"
#include "model/clock.h"

#include <algorithm>
#include <future>
#include <set>
#include <unordered_set>

namespace rowscope::monitor {
namespace {

/// A firewalled /jmx must not hold up the rest of a sample for long, nor be tried at every one.
constexpr auto kCounterPatience = std::chrono::seconds(2);
constexpr auto kPauseAfterFailedReading = std::chrono::seconds(10);

/// A server that has not reported for so long is stuck, and its last rates say nothing about now.
constexpr int64_t kReportLifeMs = 15'000;

std::optional<double> hitRatio(uint64_t hits, uint64_t misses) {
  if (hits + misses == 0) return std::nullopt;
  return static_cast<double>(hits) / static_cast<double>(hits + misses);
}

void compareCounters(const Result<ServerCounters>& before, ServerSample& server) {
  if (!server.counters) return;
  ServerCounters& now = *server.counters;
  server.lifetimeHitRatio = hitRatio(now.cacheHits, now.cacheMisses);
  if (before && now.cacheHits >= before->cacheHits && now.cacheMisses >= before->cacheMisses) {
    const uint64_t hits = now.cacheHits - before->cacheHits;
    const uint64_t misses = now.cacheMisses - before->cacheMisses;
    server.recentHitRatio = hitRatio(hits, misses);
    server.recentLookups = hits + misses;
  }
  // Without calls, HBase gives their percentiles as 0.
  for (const auto kind :
       {&ServerCounters::gets, &ServerCounters::puts, &ServerCounters::batches, &ServerCounters::scans}) {
    std::optional<Latency>& latency = now.*kind;
    if (!latency) continue;
    const std::optional<Latency> earlier = before ? (*before).*kind : std::nullopt;
    const bool measured =
        now.refreshMs == 0 || !earlier ? latency->p99Ms > 0 : latency->timed > earlier->timed;
    if (!measured) latency.reset();
  }
}

void addTo(ServerSample& server, const RegionSample& region) {
  ++server.regions;
  server.reads += region.load.reads;
  server.filteredReads += region.load.filteredReads;
  server.writes += region.load.writes;
  server.storeFileBytes += region.load.storeFileBytes;
  server.memStoreBytes += region.load.memStoreBytes;
  for (const auto rate : {&Rates::reads, &Rates::writes, &Rates::filteredReads}) {
    if (const auto& own = region.rates.*rate) server.rates.*rate = (server.rates.*rate).value_or(0) + *own;
  }
}

/// While a region moves, the old server's last report and the new one's can both name it.
void dropStaleRegions(ClusterStatus& status) {
  std::ranges::sort(status.servers, std::greater(), &ServerLoad::reportTimeMs);
  std::unordered_set<Bytes> seen;
  for (ServerLoad& server : status.servers)
    std::erase_if(server.regions, [&](const RegionLoad& region) { return !seen.insert(region.name).second; });
}

}  // namespace

/// A counter that fell, or that another server kept, is a gap: never a zero or a spike.
RowCounts Sampler::Meter::advance(const ServerLoad& report, RowCounts counts, int64_t nowMs) {
  const int64_t elapsedMs = report.reportTimeMs - reportTimeMs;
  // The master repeats a server's report until it gets the next one.
  if (server == report.name && elapsedMs == 0) {
    if (nowMs - heardMs > kReportLifeMs) rates = {};
    return {};
  }
  const bool comparable =
      server == report.name && elapsedMs > 0 && counts.reads >= last.reads && counts.writes >= last.writes;
  RowCounts added;
  rates = {};
  if (comparable) {
    const auto perSecond = [&](uint64_t rows) {
      return static_cast<double>(rows) * 1000 / static_cast<double>(elapsedMs);
    };
    added = {counts.reads - last.reads, counts.writes - last.writes};
    rates = {perSecond(added.reads), perSecond(added.writes)};
    // A change of schema clears this counter alone.
    if (counts.filteredReads >= last.filteredReads) {
      added.filteredReads = counts.filteredReads - last.filteredReads;
      rates.filteredReads = perSecond(added.filteredReads);
    }
  }
  server = report.name;
  reportTimeMs = report.reportTimeMs;
  heardMs = nowMs;
  last = counts;
  return added;
}

Result<std::shared_ptr<Snapshot>> Sampler::sample(const api::Context& context) {
  auto snapshot = read(context);
  if (snapshot) {
    lastTimeMs_ = (*snapshot)->timeMs;
  } else {
    lastTimeMs_.reset();
    servers_.clear();
    for (auto& [name, region] : regions_) region.meter = {};
  }
  return snapshot;
}

Result<std::shared_ptr<Snapshot>> Sampler::read(const api::Context& context) {
  RS_LET(ClusterStatus status, client_->call(api::GetClusterStatus{}, context));
  int64_t nowMs = wallClockMs();
  // Each sample has a time of its own, unless the clock was set back.
  if (lastTimeMs_ && nowMs <= *lastTimeMs_ && *lastTimeMs_ - nowMs < 1000) nowMs = *lastTimeMs_ + 1;
  dropStaleRegions(status);
  RS_TRY(learnBoundaries(status, context));
  readCounters(status, context);

  auto snapshot = std::make_shared<Snapshot>(Snapshot{.timeMs = nowMs,
                                                      .sinceMs = std::min(lastTimeMs_.value_or(nowMs), nowMs),
                                                      .version = status.version,
                                                      .clusterId = status.clusterId,
                                                      .master = status.master,
                                                      .backupMasters = status.backupMasters,
                                                      .deadServers = status.deadServers,
                                                      .inTransition = status.inTransition,
                                                      .balancerOn = status.balancerOn,
                                                      .sizesInWholeMegabytes = status.sizesInWholeMegabytes,
                                                      .isSandbox = client_->hasInternals(),
                                                      .masterInfoPort = status.masterInfoPort,
                                                      .masterCoprocessors = status.masterCoprocessors,
                                                      .unknownServers = status.unknownServers,
                                                      .tables = status.tables});
  snapshot->regions.reserve(regions_.size());
  for (ServerLoad& report : status.servers) {
    ServerSample server = sampleServer(report, nowMs);
    sampleRegions(report, server, *snapshot);
    snapshot->servers.push_back(std::move(server));
  }
  std::ranges::sort(snapshot->tables, {}, &RegionCounts::table);
  std::ranges::sort(snapshot->servers, {}, &ServerSample::name);
  std::ranges::sort(snapshot->regions, {}, [](const RegionSample& region) {
    return std::tie(region.table, region.startKey, region.load.name);
  });
  return snapshot;
}

ServerSample Sampler::sampleServer(const ServerLoad& report, int64_t nowMs) {
  KnownServer& known = servers_.at(report.name);
  known.calls.advance(report, {.reads = report.calls}, nowMs);
  ServerSample server{.name = report.name,
                      .reportTimeMs = report.reportTimeMs,
                      .calls = report.calls,
                      .callRate = known.calls.rates.reads,
                      .infoPort = report.infoPort,
                      .usedHeapBytes = report.usedHeapBytes,
                      .maxHeapBytes = report.maxHeapBytes,
                      .replication = report.replication,
                      .coprocessors = report.coprocessors,
                      .counters = known.counters};
  compareCounters(known.countersBefore, server);
  if (report.regions.empty() && server.callRate) server.rates = {0.0, 0.0, 0.0};

  decltype(known.clients) meters;
  for (const ClientLoad& client : report.clients) {
    const std::pair key(client.user, client.host);
    Meter& meter = meters[key] = known.clients[key];
    meter.advance(report, {client.reads, client.writes, client.filteredReads}, nowMs);
    server.clients.push_back({client, meter.rates});
  }
  known.clients = std::move(meters);
  return server;
}

void Sampler::sampleRegions(ServerLoad& report, ServerSample& server, Snapshot& snapshot) {
  for (RegionLoad& load : report.regions) {
    auto parts = parseRegionName(load.name);
    if (!parts) continue;
    KnownRegion& known = regions_.at(load.name);
    const RowCounts added =
        known.meter.advance(report, {load.reads, load.writes, load.filteredReads}, snapshot.timeMs);
    snapshot.regions.push_back({.table = std::move(parts->table),
                                .startKey = std::move(parts->startKey),
                                .info = known.info,
                                .server = report.name,
                                .load = std::move(load),
                                .rates = known.meter.rates,
                                .added = added});
    addTo(server, snapshot.regions.back());
  }
}

Result<void> Sampler::learnBoundaries(const ClusterStatus& status, const api::Context& context) {
  std::set<TableName> changed;
  for (const ServerLoad& report : status.servers) {
    for (const RegionLoad& load : report.regions) {
      const auto parts = regions_.contains(load.name) ? std::nullopt : parseRegionName(load.name);
      if (parts && !parts->table.isMeta()) changed.insert(parts->table);
    }
  }
  // Meta names a region before any server opens it, so one that meta lacks is gone and is not asked for
  // again.
  std::unordered_map<Bytes, std::optional<RegionInfo>> listed = {
      {RegionInfo::meta().name(), RegionInfo::meta()}};
  for (const TableName& table : changed) {
    auto regions = client_->regions(table, context);
    if (!regions && regions.error().code == ErrorCode::TableNotFound) continue;
    if (!regions) return regions.error();
    for (auto& location : *regions) listed[location.name] = std::move(location.region);
  }

  decltype(regions_) current;
  for (const ServerLoad& report : status.servers) {
    for (const RegionLoad& load : report.regions) {
      if (auto known = regions_.extract(load.name)) {
        current.insert(std::move(known));
      } else {
        current[load.name].info = std::move(listed[load.name]);
      }
    }
  }
  regions_ = std::move(current);
  return {};
}

void Sampler::readCounters(const ClusterStatus& status, const api::Context& context) {
  const auto now = api::SteadyClock::now();
  decltype(servers_) current;
  std::vector<std::pair<KnownServer*, std::future<Result<ServerCounters>>>> calls;
  for (const ServerLoad& report : status.servers) {
    KnownServer& server = current[report.name] = std::move(servers_[report.name]);
    if (now < server.countersDue) continue;
    // Live counters answer at once; only those behind HTTP are worth a thread each.
    const bool live = server.counters && server.counters->refreshMs == 0;
    calls.emplace_back(&server, std::async(live ? std::launch::deferred : std::launch::async, [&] {
      return client_->call(report.name, api::GetServerCounters{.infoPort = report.infoPort},
                           context.within(kCounterPatience));
    }));
  }
  for (auto& [server, call] : calls) {
    Result<ServerCounters> counters = call.get();
    server->countersDue =
        now + (counters ? std::chrono::milliseconds(counters->refreshMs) : kPauseAfterFailedReading);
    server->countersBefore = std::exchange(server->counters, std::move(counters));
  }
  servers_ = std::move(current);
}

}  // namespace rowscope::monitor
