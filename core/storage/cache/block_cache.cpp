#include "storage/cache/block_cache.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <functional>
#include <list>
#include <mutex>
#include <unordered_map>

namespace rowscope::storage {

constexpr std::array<uint64_t, 3> kQuartersDue = {1, 2, 1};
constexpr size_t kCacheShards = 16;
constexpr uint64_t kNeverUsed = UINT64_MAX;

struct BlockKeyHash {
  size_t operator()(BlockKey key) const noexcept {
    constexpr uint64_t kGoldenRatio = 0x9E3779B97F4A7C15;
    return ((key.file * kGoldenRatio + key.offset) * kGoldenRatio) >> 32;
  }
};

struct CacheEntry {
  BlockKey key;
  std::shared_ptr<const CachedBlock> block;
  uint64_t bytes = 0;
  uint64_t lastUse = 0;
  CachePriority priority = SingleAccess;
};

using CacheQueue = std::list<CacheEntry>;

struct alignas(64) CacheShard {
  std::mutex mutex;
  std::array<CacheQueue, 3> oldestFirst;
  std::unordered_map<BlockKey, CacheQueue::iterator, BlockKeyHash> entries;
  BlockCacheStats counts;
  /// When the front of each queue was used, for choosing a victim without taking every lock.
  std::array<std::atomic<uint64_t>, 3> oldestUse = {kNeverUsed, kNeverUsed, kNeverUsed};

  void publishOldest(CachePriority priority) {
    const CacheQueue& queue = oldestFirst[priority];
    oldestUse[priority].store(queue.empty() ? kNeverUsed : queue.front().lastUse, std::memory_order_relaxed);
  }
};

/// The shards divide the locking but share the room, so that a cache of a few blocks works as well as a big
/// one.
struct BlockCache::State {
  std::array<CacheShard, kCacheShards> shards;
  std::atomic<uint64_t> capacity;
  std::array<std::atomic<uint64_t>, 3> bytes{};
  std::atomic<uint64_t> time = 0;  ///< Moves with insertions, so that hits write nothing that is shared.

  CacheShard& shardOf(BlockKey key) { return shards[(BlockKeyHash()(key) >> 24) % kCacheShards]; }
  uint64_t totalBytes() const { return bytes[SingleAccess] + bytes[MultiAccess] + bytes[InMemory]; }

  /// Needs the shard's lock. The caller frees `removed` after releasing it.
  void remove(CacheShard& shard, CacheQueue::iterator entry, CacheQueue& removed) {
    bytes[entry->priority] -= entry->bytes;
    shard.entries.erase(entry->key);
    removed.splice(removed.end(), shard.oldestFirst[entry->priority], entry);
    shard.publishOldest(entry->priority);
  }

  template <class Predicate>
  void removeIf(Predicate matches) {
    for (CacheShard& shard : shards) {
      CacheQueue removed;
      const std::lock_guard lock(shard.mutex);
      for (CacheQueue& queue : shard.oldestFirst) {
        for (auto next = queue.begin(); next != queue.end();) {
          const auto entry = next++;
          if (matches(entry->key)) remove(shard, entry, removed);
        }
      }
    }
  }

  CachePriority furthestOverItsShare() const {
    const auto excess = [&](CachePriority priority) {
      return static_cast<int64_t>(bytes[priority] - capacity / 4 * kQuartersDue[priority]);
    };
    CachePriority worst = SingleAccess;
    for (const CachePriority priority : {MultiAccess, InMemory}) {
      if (excess(priority) > excess(worst)) worst = priority;
    }
    return worst;
  }

  void makeRoom() {
    while (totalBytes() > capacity) {
      const CachePriority priority = furthestOverItsShare();
      CacheShard* oldest = shards.data();
      for (CacheShard& shard : shards) {
        if (shard.oldestUse[priority] < oldest->oldestUse[priority]) oldest = &shard;
      }
      CacheQueue removed;
      const std::lock_guard lock(oldest->mutex);
      if (oldest->oldestFirst[priority].empty()) continue;  // Another thread was quicker.
      remove(*oldest, oldest->oldestFirst[priority].begin(), removed);
      ++oldest->counts.evictions;
    }
  }
};

BlockCache::BlockCache(uint64_t capacityBytes) : state_(std::make_unique<State>()) {
  state_->capacity = capacityBytes;
}

BlockCache::~BlockCache() = default;

std::shared_ptr<const CachedBlock> BlockCache::find(BlockKey key) {
  CacheShard& shard = state_->shardOf(key);
  const std::lock_guard lock(shard.mutex);
  const auto found = shard.entries.find(key);
  const bool hit = found != shard.entries.end();
  ++(hit ? shard.counts.hits : shard.counts.misses);
  if (key.kind == BlockKind::Data) ++(hit ? shard.counts.dataHits : shard.counts.dataMisses);
  if (!hit) return nullptr;

  CacheEntry& entry = *found->second;
  const CachePriority before = entry.priority;
  if (before == SingleAccess) {
    entry.priority = MultiAccess;
    state_->bytes[SingleAccess] -= entry.bytes;
    state_->bytes[MultiAccess] += entry.bytes;
  }
  entry.lastUse = state_->time.load(std::memory_order_relaxed) + 1;
  CacheQueue& queue = shard.oldestFirst[entry.priority];
  queue.splice(queue.end(), shard.oldestFirst[before], found->second);
  shard.publishOldest(before);
  if (entry.priority != before) shard.publishOldest(entry.priority);
  return entry.block;
}

void BlockCache::insert(BlockKey key, std::shared_ptr<const CachedBlock> block, bool inMemory) {
  const uint64_t bytes = block->memoryBytes();
  if (bytes > state_->capacity) return;
  {
    CacheShard& shard = state_->shardOf(key);
    const std::lock_guard lock(shard.mutex);
    if (shard.entries.contains(key)) return;
    const CachePriority priority = inMemory ? InMemory : SingleAccess;
    CacheQueue& queue = shard.oldestFirst[priority];
    shard.entries[key] =
        queue.insert(queue.end(), {key, std::move(block), bytes, state_->time += 2, priority});
    shard.publishOldest(priority);
    state_->bytes[priority] += bytes;
  }
  state_->makeRoom();
}

void BlockCache::evictFile(uint64_t file) {
  state_->removeIf([file](BlockKey key) { return key.file == file; });
}

void BlockCache::clear() {
  state_->removeIf([](BlockKey) { return true; });
}

void BlockCache::setCapacity(uint64_t bytes) {
  state_->capacity = bytes;
  state_->makeRoom();
}

BlockCacheStats BlockCache::stats() const {
  BlockCacheStats total{.bytes = state_->totalBytes(), .capacityBytes = state_->capacity};
  for (CacheShard& shard : state_->shards) {
    const std::lock_guard lock(shard.mutex);
    total.hits += shard.counts.hits;
    total.misses += shard.counts.misses;
    total.dataHits += shard.counts.dataHits;
    total.dataMisses += shard.counts.dataMisses;
    total.evictions += shard.counts.evictions;
    total.blocks += shard.entries.size();
  }
  return total;
}

std::vector<BlockInCache> BlockCache::blocks() const {
  std::vector<BlockInCache> all;
  for (CacheShard& shard : state_->shards) {
    const std::lock_guard lock(shard.mutex);
    for (const auto& [key, entry] : shard.entries)
      all.push_back({key, entry->bytes, entry->lastUse, entry->priority});
  }
  std::ranges::sort(all, std::greater(), &BlockInCache::lastUse);
  return all;
}

}  // namespace rowscope::storage
