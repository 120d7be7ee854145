#include "wire/jmx_beans.h"

#include <algorithm>
#include <array>

namespace rowscope::wire {
namespace {

struct OptionalCounter {
  JmxBeans::Numbers JmxBeans::* bean;
  const char* name;
  std::optional<uint64_t> ServerCounters::* field;
};

constexpr auto kOptionalCounters = std::to_array<OptionalCounter>({
    {&JmxBeans::server, "readRequestCount", &ServerCounters::reads},
    {&JmxBeans::server, "filteredReadRequestCount", &ServerCounters::filteredReads},
    {&JmxBeans::server, "writeRequestCount", &ServerCounters::writes},
    {&JmxBeans::server, "blockCacheDataHitCount", &ServerCounters::cacheDataHits},
    {&JmxBeans::server, "blockCacheDataMissCount", &ServerCounters::cacheDataMisses},
    {&JmxBeans::server, "blockCacheCount", &ServerCounters::cacheBlocks},
    {&JmxBeans::server, "memStoreLimit", &ServerCounters::memStoreLimitBytes},  // Only the sandbox has it.
    {&JmxBeans::server, "FlushTime_num_ops", &ServerCounters::flushes},
    {&JmxBeans::server, "CompactionTime_num_ops", &ServerCounters::compactions},
    {&JmxBeans::server, "hlogFileCount", &ServerCounters::walFiles},
    {&JmxBeans::server, "hlogFileSize", &ServerCounters::walBytes},
    {&JmxBeans::server, "activeScanners", &ServerCounters::scanners},
    {&JmxBeans::server, "blockedRequestCount", &ServerCounters::blockedCalls},
    {&JmxBeans::ipc, "numCallsInGeneralQueue", &ServerCounters::callQueue},
    {&JmxBeans::ipc, "numCallsInPriorityQueue", &ServerCounters::priorityQueue},
    {&JmxBeans::ipc, "numCallsInReplicationQueue", &ServerCounters::replicationQueue},
    {&JmxBeans::ipc, "queueSize", &ServerCounters::queuedBytes},
    {&JmxBeans::ipc, "numActiveHandler", &ServerCounters::activeHandlers},
    {&JmxBeans::ipc, "numOpenConnections", &ServerCounters::connections},
    {&JmxBeans::ipc, "nettyDirectMemoryUsage", &ServerCounters::directMemoryBytes},
});

constexpr auto kLatencies = std::to_array<std::pair<const char*, std::optional<Latency> ServerCounters::*>>({
    {"Get", &ServerCounters::gets},
    {"Put", &ServerCounters::puts},
    {"PutBatch", &ServerCounters::batches},
    {"ScanTime", &ServerCounters::scans},
});

std::optional<double> numberIn(const JmxBeans::Numbers& bean, std::string_view name) {
  constexpr double kLargest = 1e18;
  const auto found = bean.find(name);
  if (found == bean.end()) return std::nullopt;
  return found->second > 0 ? std::min(found->second, kLargest) : 0;
}

}  // namespace

JmxBeans beansOf(const ServerCounters& counters) {
  const uint64_t freeBytes =
      counters.cacheCapacityBytes - std::min(counters.cacheBytes, counters.cacheCapacityBytes);
  JmxBeans beans{.server = {{"blockCacheHitCount", counters.cacheHits},
                            {"blockCacheMissCount", counters.cacheMisses},
                            {"blockCacheEvictionCount", counters.cacheEvictions},
                            {"blockCacheSize", counters.cacheBytes},
                            {"blockCacheFreeSize", freeBytes},
                            {"memStoreSize", counters.memStoreBytes},
                            {"flushQueueLength", counters.flushQueue},
                            {"compactionQueueLength", counters.compactionQueue}}};
  for (const auto& [bean, name, field] : kOptionalCounters) {
    if (const auto& value = counters.*field) (beans.*bean)[name] = static_cast<double>(*value);
  }
  for (const auto& [name, field] : kLatencies) {
    const std::optional<Latency>& latency = counters.*field;
    if (!latency) continue;
    beans.server[fmt::format("{}_num_ops", name)] = static_cast<double>(latency->timed);
    beans.server[fmt::format("{}_median", name)] = latency->medianMs;
    beans.server[fmt::format("{}_99th_percentile", name)] = latency->p99Ms;
  }
  return beans;
}

Result<ServerCounters> countersOf(const JmxBeans& beans) {
  const char* missing = nullptr;
  const auto counter = [&](const char* name) {
    const auto number = numberIn(beans.server, name);
    if (!number) missing = name;
    return static_cast<uint64_t>(number.value_or(0));
  };
  ServerCounters counters{.cacheHits = counter("blockCacheHitCount"),
                          .cacheMisses = counter("blockCacheMissCount"),
                          .cacheEvictions = counter("blockCacheEvictionCount"),
                          .cacheBytes = counter("blockCacheSize"),
                          .cacheCapacityBytes = counter("blockCacheSize") + counter("blockCacheFreeSize"),
                          .memStoreBytes = counter("memStoreSize"),
                          .flushQueue = static_cast<uint32_t>(counter("flushQueueLength")),
                          .compactionQueue = static_cast<uint32_t>(counter("compactionQueueLength"))};
  if (missing) return makeError(ErrorCode::Unreachable, "it has no {}", missing);
  for (const auto& [bean, name, field] : kOptionalCounters) {
    if (const auto number = numberIn(beans.*bean, name)) counters.*field = static_cast<uint64_t>(*number);
  }
  for (const auto& [name, field] : kLatencies) {
    const auto timed = numberIn(beans.server, fmt::format("{}_num_ops", name));
    const auto median = numberIn(beans.server, fmt::format("{}_median", name));
    const auto p99 = numberIn(beans.server, fmt::format("{}_99th_percentile", name));
    if (timed && median && p99) counters.*field = Latency{static_cast<uint64_t>(*timed), *median, *p99};
  }
  return counters;
}

}  // namespace rowscope::wire
