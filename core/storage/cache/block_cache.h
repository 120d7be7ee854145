#pragma once

#include <cstdint>
#include <memory>
#include <vector>

namespace rowscope::storage {

enum class BlockKind : uint8_t { Data, Index, Bloom };

/// A block in the form that reads use: checked, decompressed and decoded.
class CachedBlock {
 public:
  virtual ~CachedBlock() = default;
  virtual size_t memoryBytes() const = 0;
};

struct BlockKey {
  uint64_t file = 0;  ///< HFileReader::id()
  uint64_t offset = 0;
  BlockKind kind = BlockKind::Data;  ///< So that a damaged index cannot pass one kind off as another.

  bool operator==(const BlockKey&) const = default;
};

struct BlockCacheStats {
  uint64_t hits = 0;  ///< Of every kind of block, as HBase's blockCacheHitCount.
  uint64_t misses = 0;
  uint64_t dataHits = 0;  ///< The part of the above that was for data blocks.
  uint64_t dataMisses = 0;
  uint64_t evictions = 0;  ///< Blocks pushed out for room, not those of removed files.
  uint64_t blocks = 0;
  uint64_t bytes = 0;
  uint64_t capacityBytes = 0;
};

enum CachePriority : uint8_t { SingleAccess, MultiAccess, InMemory };

struct BlockInCache {
  BlockKey key;
  uint64_t bytes = 0;
  uint64_t lastUse = 0;
  CachePriority priority = SingleAccess;
};

/// A region server's cache, with the three priorities of HBase's LruBlockCache. A block enters as
/// single-access and becomes multi-access when it is read again, unless its family is IN_MEMORY. They are due
/// a quarter, a half and a quarter of the room, and whichever is furthest over its share loses its least
/// recently used block. So one big scan cannot push out what is read often. Thread-safe.
class BlockCache {
 public:
  explicit BlockCache(uint64_t capacityBytes);
  ~BlockCache();

  /// Counts a hit or a miss.
  std::shared_ptr<const CachedBlock> find(BlockKey key);
  void insert(BlockKey key, std::shared_ptr<const CachedBlock> block, bool inMemory);

  void evictFile(uint64_t file);
  void clear();
  void setCapacity(uint64_t bytes);
  BlockCacheStats stats() const;

  /// The latest used first. Listing them is no use of them.
  std::vector<BlockInCache> blocks() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace rowscope::storage
