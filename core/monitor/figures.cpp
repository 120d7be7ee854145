#include "monitor/figures.h"

#include "model/clock.h"
#include "model/text.h"
#include "model/translate.h"
#include "model/units.h"
#include "monitor/figure_rules.h"

namespace rowscope::monitor {
namespace {

constexpr auto kFigures = std::to_array<FigureInfo>({
    {Figure::Regions, "regions", Unit::Count, translate("Monitor", "Regions"),
     translate("Monitor", "Open regions.")},
    {Figure::RequestRate, "request_rate", Unit::Rate, translate("Monitor", "Rows/s"),
     translate("Monitor", "Rows read and written a second.")},
    {Figure::ReadRate, "read_rate", Unit::Rate, translate("Monitor", "Rows read/s"),
     translate("Monitor", "Rows returned a second, not calls.")},
    {Figure::FilteredRate, "filtered_read_rate", Unit::Rate, translate("Monitor", "Rows filtered/s"),
     translate("Monitor", "Rows a second that were read and then rejected by a filter.")},
    {Figure::WriteRate, "write_rate", Unit::Rate, translate("Monitor", "Rows written/s"),
     translate("Monitor", "Mutations a second. A batch counts each of its own.")},
    {Figure::CallRate, "call_rate", Unit::Rate, translate("Monitor", "Calls/s"),
     translate("Monitor", "Calls a second. A batch is one call.")},
    {Figure::Reads, "reads", Unit::Count, translate("Monitor", "Rows read"),
     translate("Monitor", "Since each region was opened.")},
    {Figure::FilteredReads, "filtered_reads", Unit::Count, translate("Monitor", "Rows filtered"),
     translate("Monitor", "Since each region was opened.")},
    {Figure::Writes, "writes", Unit::Count, translate("Monitor", "Rows written"),
     translate("Monitor", "Since each region was opened.")},
    {Figure::Calls, "calls", Unit::Count, translate("Monitor", "Calls"),
     translate("Monitor", "Since the server started.")},
    {Figure::GetMedian, "get_median_ms", Unit::Milliseconds, translate("Monitor", "Get median"),
     translate("Monitor", "Half of the recent calls were quicker. Of several servers, the slowest.")},
    {Figure::GetP99, "get_p99_ms", Unit::Milliseconds, translate("Monitor", "Get p99"),
     translate("Monitor", "99 in 100 recent calls were quicker. Of several servers, the slowest.")},
    {Figure::PutMedian, "put_median_ms", Unit::Milliseconds, translate("Monitor", "Put median"),
     translate("Monitor", "Half of the recent calls were quicker. Of several servers, the slowest.")},
    {Figure::PutP99, "put_p99_ms", Unit::Milliseconds, translate("Monitor", "Put p99"),
     translate("Monitor", "99 in 100 recent calls were quicker. Of several servers, the slowest.")},
    {Figure::BatchMedian, "batch_median_ms", Unit::Milliseconds, translate("Monitor", "Batch median"),
     translate("Monitor", "Half of the recent calls were quicker. Of several servers, the slowest.")},
    {Figure::BatchP99, "batch_p99_ms", Unit::Milliseconds, translate("Monitor", "Batch p99"),
     translate("Monitor", "99 in 100 recent calls were quicker. Of several servers, the slowest.")},
    {Figure::ScanMedian, "scan_median_ms", Unit::Milliseconds, translate("Monitor", "Scan median"),
     translate("Monitor", "Half of the recent calls were quicker. Of several servers, the slowest.")},
    {Figure::ScanP99, "scan_p99_ms", Unit::Milliseconds, translate("Monitor", "Scan p99"),
     translate("Monitor", "99 in 100 recent calls were quicker. Of several servers, the slowest.")},
    {Figure::CallQueue, "call_queue", Unit::Count, translate("Monitor", "Call queue"),
     translate("Monitor", "Calls that are waiting to be served.")},
    {Figure::PriorityQueue, "priority_queue", Unit::Count, translate("Monitor", "Priority queue"),
     translate("Monitor", "Waiting calls for system tables and administration.")},
    {Figure::ReplicationQueue, "replication_queue", Unit::Count, translate("Monitor", "Replication queue"),
     translate("Monitor", "Waiting calls that bring another cluster's edits.")},
    {Figure::QueuedBytes, "queued_bytes", Unit::Size, translate("Monitor", "Queued bytes"),
     translate("Monitor", "The size of all waiting calls.")},
    {Figure::ActiveHandlers, "active_handlers", Unit::Count, translate("Monitor", "Busy handlers"),
     translate("Monitor", "Threads that are serving a call.")},
    {Figure::Connections, "connections", Unit::Count, translate("Monitor", "Connections"),
     translate("Monitor", "Open connections from clients.")},
    {Figure::Scanners, "scanners", Unit::Count, translate("Monitor", "Scanners"),
     translate("Monitor", "Scans that are open.")},
    {Figure::BlockedCalls, "blocked_calls", Unit::Count, translate("Monitor", "Blocked writes"),
     translate("Monitor", "Writes that had to wait for room, since the server started.")},
    {Figure::RecentHitRatio, "recent_hit_ratio", Unit::Share, translate("Monitor", "Hit ratio"),
     translate("Monitor",
               "The share of lookups that the block cache answered, between the last two readings.")},
    {Figure::LifetimeHitRatio, "lifetime_hit_ratio", Unit::Share, translate("Monitor", "Lifetime hit ratio"),
     translate("Monitor", "The share of lookups that the block cache answered, since the server started.")},
    {Figure::CacheHits, "cache_hits", Unit::Count, translate("Monitor", "Cache hits"),
     translate("Monitor", "Since the server started.")},
    {Figure::CacheMisses, "cache_misses", Unit::Count, translate("Monitor", "Cache misses"),
     translate("Monitor", "Since the server started.")},
    {Figure::CacheEvictions, "cache_evictions", Unit::Count, translate("Monitor", "Evictions"),
     translate("Monitor", "Blocks pushed out of the cache to make room.")},
    {Figure::CacheBlocks, "cache_blocks", Unit::Count, translate("Monitor", "Cached blocks"),
     translate("Monitor", "Data, index and Bloom filter blocks.")},
    {Figure::CacheBytes, "cache_bytes", Unit::Size, translate("Monitor", "Cache used"),
     translate("Monitor", "What the block cache holds.")},
    {Figure::CacheCapacity, "cache_capacity_bytes", Unit::Size, translate("Monitor", "Cache size"),
     translate("Monitor", "What the block cache can hold.")},
    {Figure::CachedShare, "cached_share", Unit::Share, translate("Monitor", "Cached"),
     translate("Monitor", "The share of the store files that is in the block cache. It is no hit ratio.")},
    {Figure::MemStoreBytes, "memstore_bytes", Unit::Size, translate("Monitor", "MemStore"),
     translate("Monitor", "Writes that are not in a store file yet.")},
    {Figure::MemStoreLimit, "memstore_limit_bytes", Unit::Size, translate("Monitor", "MemStore limit"),
     translate("Monitor", "Writes wait while a server's MemStores hold this much.")},
    {Figure::UsedHeap, "used_heap_bytes", Unit::Size, translate("Monitor", "Heap used"),
     translate("Monitor", "On the sandbox, the MemStores and the block cache.")},
    {Figure::MaxHeap, "max_heap_bytes", Unit::Size, translate("Monitor", "Heap size"),
     translate("Monitor", "The most memory that a server may use.")},
    {Figure::DirectMemory, "direct_memory_bytes", Unit::Size, translate("Monitor", "Direct memory"),
     translate("Monitor", "Network buffers outside the heap.")},
    {Figure::Stores, "stores", Unit::Count, translate("Monitor", "Stores"),
     translate("Monitor", "One for each family of each region.")},
    {Figure::StoreFiles, "store_files", Unit::Count, translate("Monitor", "Store files"),
     translate("Monitor", "A read may have to look into each file of a store.")},
    {Figure::StoreFileBytes, "store_file_bytes", Unit::Size, translate("Monitor", "File size"),
     translate("Monitor", "The store files, as they are on disk.")},
    {Figure::UncompressedBytes, "uncompressed_bytes", Unit::Size, translate("Monitor", "Uncompressed size"),
     translate("Monitor", "The store files, before compression.")},
    {Figure::DataBytes, "data_bytes", Unit::Size, translate("Monitor", "Data"),
     translate("Monitor", "The store files and the MemStores together.")},
    {Figure::RootIndexBytes, "root_index_bytes", Unit::Size, translate("Monitor", "Root index"),
     translate("Monitor", "The part of the files' indexes that stays in memory.")},
    {Figure::IndexBytes, "index_bytes", Unit::Size, translate("Monitor", "Index size"),
     translate("Monitor", "All levels of the files' indexes.")},
    {Figure::BloomBytes, "bloom_bytes", Unit::Size, translate("Monitor", "Bloom size"),
     translate("Monitor", "The files' Bloom filters.")},
    {Figure::Locality, "locality", Unit::Share, translate("Monitor", "Locality"),
     translate("Monitor", "The share of the store files that is on the server's own machine.")},
    {Figure::CompactingCells, "compacting_cells", Unit::Count, translate("Monitor", "Cells to compact"),
     translate("Monitor", "In each region's current or last compaction.")},
    {Figure::CompactedCells, "compacted_cells", Unit::Count, translate("Monitor", "Cells compacted"),
     translate("Monitor", "In each region's current or last compaction.")},
    {Figure::CompactionProgress, "compaction_progress", Unit::Share,
     translate("Monitor", "Compaction progress"),
     translate("Monitor", "The share of the cells to compact that is done.")},
    {Figure::LastMajorCompaction, "last_major_compaction_ms", Unit::Time,
     translate("Monitor", "Last major compaction"),
     translate("Monitor", "Of the store that has gone longest without one.")},
    {Figure::CompactionQueue, "compaction_queue", Unit::Count, translate("Monitor", "Compaction queue"),
     translate("Monitor", "Stores that wait for a compaction.")},
    {Figure::Compactions, "compactions", Unit::Count, translate("Monitor", "Compactions"),
     translate("Monitor", "Since the server started.")},
    {Figure::FlushQueue, "flush_queue", Unit::Count, translate("Monitor", "Flush queue"),
     translate("Monitor", "Regions that wait for a flush.")},
    {Figure::Flushes, "flushes", Unit::Count, translate("Monitor", "Flushes"),
     translate("Monitor", "Since the server started.")},
    {Figure::WalFiles, "wal_files", Unit::Count, translate("Monitor", "WAL files"),
     translate("Monitor", "Those that a recovery would have to read.")},
    {Figure::WalBytes, "wal_bytes", Unit::Size, translate("Monitor", "WAL size"),
     translate("Monitor", "Those that a recovery would have to read.")},
    {Figure::ReplicationLag, "replication_lag_ms", Unit::Milliseconds,
     translate("Monitor", "Replication lag"), translate("Monitor", "How far the slowest peer is behind.")},
    {Figure::ReplicationLogs, "replication_logs", Unit::Count, translate("Monitor", "Logs to ship"),
     translate("Monitor", "WAL files that peers are waiting for.")},
    {Figure::LastShippedAge, "last_shipped_age_ms", Unit::Milliseconds,
     translate("Monitor", "Age when shipped"),
     translate("Monitor", "How old the last edit was when it went to a peer.")},
    {Figure::Started, "started_ms", Unit::Time, translate("Monitor", "Started"),
     translate("Monitor", "When the server started.")},
    {Figure::LastReport, "last_report_ms", Unit::Time, translate("Monitor", "Last contact"),
     translate("Monitor", "When the server last reported to the master, by its own clock.")},
});
static_assert(kFigures.size() == kFigureCount);

std::string amountText(double value) {
  if (value > 0 && value < 10 && value != std::round(value)) return fmt::format("{:.1f}", value);
  return countText(static_cast<uint64_t>(std::llround(value)));
}

}  // namespace

const FigureInfo& infoOf(Figure figure) { return kFigures[static_cast<size_t>(figure)]; }

std::vector<Figure> figuresOf(Level level) {
  using enum Figure;
  if (level == Level::User || level == Level::Client)
    return {RequestRate, ReadRate, FilteredRate, WriteRate, Reads, FilteredReads, Writes};
  std::vector<Figure> figures;
  for (const FigureInfo& info : kFigures) {
    const bool ofRegions = figureRules()[static_cast<size_t>(info.figure)].ofRegion != nullptr;
    if (level == Level::Region && info.figure == Regions) continue;
    if (ofRegions || level == Level::Cluster || level == Level::Server) figures.push_back(info.figure);
  }
  return figures;
}

std::vector<Figure> mainFiguresOf(Level level) {
  using enum Figure;
  if (level == Level::User || level == Level::Client) return figuresOf(level);
  if (level == Level::Region)
    return {ReadRate, FilteredRate, WriteRate, StoreFiles, StoreFileBytes, MemStoreBytes};
  if (level == Level::Namespace || level == Level::Table)
    return {Regions, ReadRate, FilteredRate, WriteRate, StoreFiles, StoreFileBytes, MemStoreBytes};
  return {Regions, ReadRate,  FilteredRate,   WriteRate,     CallRate, GetP99,
          PutP99,  CallQueue, RecentHitRatio, MemStoreBytes, UsedHeap, StoreFiles};
}

std::string figureText(Figure figure, double value) {
  switch (infoOf(figure).unit) {
    case Unit::Size:
      return sizeText(static_cast<uint64_t>(value));
    case Unit::Share:
      return percentText(value);
    case Unit::Milliseconds:
      return (value > 0 && value < 1 ? fmt::format("{:.3f}", value) : amountText(value)) + " ms";
    case Unit::Time:
      return localTimeText(static_cast<int64_t>(value));
    default:
      return amountText(value);
  }
}

}  // namespace rowscope::monitor
