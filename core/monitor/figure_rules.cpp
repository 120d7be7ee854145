#include "monitor/figure_rules.h"

#include <algorithm>

namespace rowscope::monitor {
namespace {

template <class Number>
Reading readingOf(Number number, uint64_t weight = 1) {
  return {static_cast<double>(number), static_cast<double>(weight)};
}

template <class Number>
Reading readingOf(const std::optional<Number>& number, uint64_t weight = 1) {
  return number ? readingOf(*number, weight) : Reading();
}

template <auto field>
constexpr FigureRule kOfLoad = {
    .ofRegion = [](const RegionSample& region) { return readingOf(region.load.*field); }};

template <auto field>
constexpr FigureRule kOfRates = {
    .ofRegion = [](const RegionSample& region) { return readingOf(region.rates.*field); }};

template <auto field>
constexpr FigureRule kShareOfFiles = {
    Combine::Mean, [](const RegionSample& region) {
      return region.load.storeFileBytes == 0 ? Reading()
                                             : readingOf(region.load.*field, region.load.storeFileBytes);
    }};

template <auto field>
constexpr FigureRule kOfServer = {
    .ofServer = [](const ServerSample& server) { return readingOf(server.*field); }};

template <auto field>
constexpr FigureRule kOfCounters = {.ofServer = [](const ServerSample& server) {
  return server.counters ? readingOf((*server.counters).*field) : Reading();
}};

template <auto kind, auto percentile>
constexpr FigureRule kOfLatency = {Combine::Most, nullptr, [](const ServerSample& server) {
                                     const std::optional<Latency> latency =
                                         server.counters ? (*server.counters).*kind : std::nullopt;
                                     return latency ? readingOf((*latency).*percentile) : Reading();
                                   }};

template <auto field, Combine combine>
constexpr FigureRule kOfReplication = {combine, nullptr, [](const ServerSample& server) {
                                         Reading reading;
                                         for (const ReplicationLoad& queue : server.replication) {
                                           const auto value = static_cast<double>(queue.*field);
                                           reading.value = combine == Combine::Sum
                                                               ? reading.value.value_or(0) + value
                                                               : std::max(reading.value.value_or(0), value);
                                         }
                                         return reading;
                                       }};

Reading requestRateOf(const RegionSample& region) {
  const Rates& rates = region.rates;
  return rates.reads && rates.writes ? readingOf(*rates.reads + *rates.writes) : Reading();
}

Reading compactionProgressOf(const RegionSample& region) {
  const uint64_t all = region.load.compactingCells;
  if (all == 0) return {};
  return readingOf(static_cast<double>(region.load.compactedCells) / static_cast<double>(all), all);
}

Reading lastMajorCompactionOf(const RegionSample& region) {
  return region.load.lastMajorCompactionMs > 0 ? readingOf(region.load.lastMajorCompactionMs) : Reading();
}

Reading lifetimeHitRatioOf(const ServerSample& server) {
  if (!server.counters) return {};
  return readingOf(server.lifetimeHitRatio, server.counters->cacheHits + server.counters->cacheMisses);
}

std::array<FigureRule, kFigureCount> makeFigureRules() {
  using enum Figure;
  using Counters = ServerCounters;
  const auto list = std::to_array<std::pair<Figure, FigureRule>>({
      {Regions, {.ofRegion = [](const RegionSample&) { return readingOf(1); }}},
      {RequestRate, {.ofRegion = requestRateOf}},
      {ReadRate, kOfRates<&Rates::reads>},
      {FilteredRate, kOfRates<&Rates::filteredReads>},
      {WriteRate, kOfRates<&Rates::writes>},
      {CallRate, kOfServer<&ServerSample::callRate>},
      {Reads, kOfLoad<&RegionLoad::reads>},
      {FilteredReads, kOfLoad<&RegionLoad::filteredReads>},
      {Writes, kOfLoad<&RegionLoad::writes>},
      {Calls, kOfServer<&ServerSample::calls>},
      {GetMedian, kOfLatency<&Counters::gets, &Latency::medianMs>},
      {GetP99, kOfLatency<&Counters::gets, &Latency::p99Ms>},
      {PutMedian, kOfLatency<&Counters::puts, &Latency::medianMs>},
      {PutP99, kOfLatency<&Counters::puts, &Latency::p99Ms>},
      {BatchMedian, kOfLatency<&Counters::batches, &Latency::medianMs>},
      {BatchP99, kOfLatency<&Counters::batches, &Latency::p99Ms>},
      {ScanMedian, kOfLatency<&Counters::scans, &Latency::medianMs>},
      {ScanP99, kOfLatency<&Counters::scans, &Latency::p99Ms>},
      {CallQueue, kOfCounters<&Counters::callQueue>},
      {PriorityQueue, kOfCounters<&Counters::priorityQueue>},
      {ReplicationQueue, kOfCounters<&Counters::replicationQueue>},
      {QueuedBytes, kOfCounters<&Counters::queuedBytes>},
      {ActiveHandlers, kOfCounters<&Counters::activeHandlers>},
      {Connections, kOfCounters<&Counters::connections>},
      {Scanners, kOfCounters<&Counters::scanners>},
      {BlockedCalls, kOfCounters<&Counters::blockedCalls>},
      {RecentHitRatio,
       {Combine::Mean, nullptr,
        [](const ServerSample& server) { return readingOf(server.recentHitRatio, server.recentLookups); }}},
      {LifetimeHitRatio, {Combine::Mean, nullptr, lifetimeHitRatioOf}},
      {CacheHits, kOfCounters<&Counters::cacheHits>},
      {CacheMisses, kOfCounters<&Counters::cacheMisses>},
      {CacheEvictions, kOfCounters<&Counters::cacheEvictions>},
      {CacheBlocks, kOfCounters<&Counters::cacheBlocks>},
      {CacheBytes, kOfCounters<&Counters::cacheBytes>},
      {CacheCapacity, kOfCounters<&Counters::cacheCapacityBytes>},
      {CachedShare, kShareOfFiles<&RegionLoad::cachedShare>},
      {MemStoreBytes, kOfLoad<&RegionLoad::memStoreBytes>},
      {MemStoreLimit, kOfCounters<&Counters::memStoreLimitBytes>},
      {UsedHeap, kOfServer<&ServerSample::usedHeapBytes>},
      {MaxHeap, kOfServer<&ServerSample::maxHeapBytes>},
      {DirectMemory, kOfCounters<&Counters::directMemoryBytes>},
      {Stores, kOfLoad<&RegionLoad::stores>},
      {StoreFiles, kOfLoad<&RegionLoad::storeFiles>},
      {StoreFileBytes, kOfLoad<&RegionLoad::storeFileBytes>},
      {UncompressedBytes, kOfLoad<&RegionLoad::uncompressedBytes>},
      {DataBytes,
       {.ofRegion =
            [](const RegionSample& region) {
              return readingOf(region.load.storeFileBytes + region.load.memStoreBytes);
            }}},
      {RootIndexBytes, kOfLoad<&RegionLoad::rootIndexBytes>},
      {IndexBytes, kOfLoad<&RegionLoad::indexBytes>},
      {BloomBytes, kOfLoad<&RegionLoad::bloomBytes>},
      {Locality, kShareOfFiles<&RegionLoad::locality>},
      {CompactingCells, kOfLoad<&RegionLoad::compactingCells>},
      {CompactedCells, kOfLoad<&RegionLoad::compactedCells>},
      {CompactionProgress, {Combine::Mean, compactionProgressOf}},
      {LastMajorCompaction, {Combine::Least, lastMajorCompactionOf}},
      {CompactionQueue, kOfCounters<&Counters::compactionQueue>},
      {Compactions, kOfCounters<&Counters::compactions>},
      {FlushQueue, kOfCounters<&Counters::flushQueue>},
      {Flushes, kOfCounters<&Counters::flushes>},
      {WalFiles, kOfCounters<&Counters::walFiles>},
      {WalBytes, kOfCounters<&Counters::walBytes>},
      {ReplicationLag, kOfReplication<&ReplicationLoad::lagMs, Combine::Most>},
      {ReplicationLogs, kOfReplication<&ReplicationLoad::queuedLogs, Combine::Sum>},
      {LastShippedAge, kOfReplication<&ReplicationLoad::lastShippedAgeMs, Combine::Most>},
      {Started,
       {Combine::Least, nullptr,
        [](const ServerSample& server) { return readingOf(server.name.startCode); }}},
      {LastReport, {Combine::Least, nullptr, kOfServer<&ServerSample::reportTimeMs>.ofServer}},
  });
  static_assert(std::tuple_size_v<decltype(list)> == kFigureCount);
  std::array<FigureRule, kFigureCount> rules;
  for (const auto& [figure, rule] : list) rules[static_cast<size_t>(figure)] = rule;
  return rules;
}

}  // namespace

const std::array<FigureRule, kFigureCount>& figureRules() {
  static const auto kRules = makeFigureRules();
  return kRules;
}

}  // namespace rowscope::monitor
