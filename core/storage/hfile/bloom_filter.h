#pragma once

#include "storage/hfile/block_index.h"

// A Bloom filter answers "certainly not here" or "perhaps" for a row, or for a row and a column, without
// reading data. It is cut into chunks by key, so a lookup loads one chunk: a bare array of bits.
//
//   metadata = u32 version, u64 bytes, u32 hash count, u32 hash type, u64 keys, u64 capacity, u32 chunks,
//              vlong length and comparator name, the chunks as entries of a root index

namespace rowscope::storage {

/// What the filter holds for a cell: the row, or a whole key with no family and no version.
void assignBloomKey(Bytes& target, BloomType type, BytesView row, BytesView qualifier);

/// The bits of a key, by double hashing.
class BloomHash {
 public:
  explicit BloomHash(BytesView key);

  void setIn(Bytes& bits, uint32_t hashCount) const;
  bool isSetIn(BytesView bits, uint32_t hashCount) const;

  uint32_t bitNumber(uint32_t probe, size_t bytes) const;

 private:
  uint32_t first_;
  uint32_t step_;
};

class BloomWriter {
 public:
  BloomWriter(BlockWriter& out, const HFileWriteOptions& options);

  /// Cells come in order. Each key counts once.
  void add(const Cell& cell);

  /// Between data blocks.
  Result<void> writeChunkIfFull();
  Result<void> writeChunk();

  /// These two need a cell to have been added, and the last chunk written.
  Result<void> writeMetadata();
  BytesView lastKey() const { return lastKey_; }

 private:
  BlockWriter& out_;
  BloomType type_;
  double bitsPerKey_;
  uint32_t hashCount_;
  size_t keysPerChunk_;
  Bytes key_;
  Bytes lastKey_;
  Bytes firstKeyOfChunk_;
  std::vector<BloomHash> hashes_;
  std::vector<IndexEntry> chunks_;
  uint64_t totalBytes_ = 0;
  uint64_t totalKeys_ = 0;
};

struct BloomMetadata {
  uint64_t bytes = 0;
  uint64_t keys = 0;
  uint32_t hashCount = 0;
  std::shared_ptr<const CellTable> chunks;  ///< Null if the filter uses a hash that we lack.
};

Result<BloomMetadata> parseBloomMetadata(BytesView payload, BloomType type);

struct BloomChunk final : CachedBlock {
  explicit BloomChunk(BlockPayload bits) : bits(std::move(bits)) {}
  size_t memoryBytes() const override { return sizeof *this + bits.storage.capacity(); }

  BlockPayload bits;
};

}  // namespace rowscope::storage
