#include "sandbox/server/flush_policy.h"

#include "sandbox/region/wording.h"

namespace rowscope::sandbox {
namespace {

template <class Test>
std::optional<size_t> largestWhere(std::span<const FlushCandidate> regions, const Test& test) {
  std::optional<size_t> largest;
  for (size_t index = 0; index < regions.size(); ++index) {
    if (!regions[index].unflushed.sinceMs || !test(regions[index])) continue;
    if (!largest || regions[index].unflushed.bytes > regions[*largest].unflushed.bytes) largest = index;
  }
  return largest;
}

}  // namespace

std::optional<FlushChoice> chooseFlush(std::span<const FlushCandidate> regions, const ServerPressure& server,
                                       const Settings& settings) {
  const auto isFull = [](const FlushCandidate& region) {
    return !region.awaitsCompaction && static_cast<int64_t>(region.unflushed.bytes) >= region.flushBytes;
  };
  if (const auto index = largestWhere(regions, isFull)) {
    return FlushChoice{*index, Phrase::tr("the MemStore reached hbase.hregion.memstore.flush.size ({0})",
                                          sizeText(regions[*index].flushBytes))};
  }

  const auto relievesMemory = [&](const FlushCandidate&) {
    return server.memStoreBytes >= settings.memStoreFlushLimit();
  };
  if (const auto index = largestWhere(regions, relievesMemory)) {
    return FlushChoice{*index,
                       Phrase::tr("the server's MemStores neared hbase.regionserver.global.memstore.size "
                                  "({0}), and this was the largest",
                                  sizeText(settings.memStoreLimit()))};
  }

  const auto keepsOldestWal = [&](const FlushCandidate& region) {
    return static_cast<int64_t>(server.closedWals) > settings.maxWals && region.unflushed.oldestTicket &&
           *region.unflushed.oldestTicket <= server.endOfOldestWal;
  };
  if (const auto index = largestWhere(regions, keepsOldestWal)) {
    return FlushChoice{*index,
                       Phrase::tr("the server had more WAL files than hbase.regionserver.maxlogs ({0}), "
                                  "and the oldest held edits of this region",
                                  settings.maxWals)};
  }

  const auto isOld = [&](const FlushCandidate& region) {
    return settings.flushIntervalMs > 0 &&
           server.nowMs - *region.unflushed.sinceMs > settings.flushIntervalMs;
  };
  if (const auto index = largestWhere(regions, isOld)) {
    return FlushChoice{*index, Phrase::tr("a write had waited longer than "
                                          "hbase.regionserver.optionalcacheflushinterval ({0:span})",
                                          settings.flushIntervalMs)};
  }
  return std::nullopt;
}

}  // namespace rowscope::sandbox
