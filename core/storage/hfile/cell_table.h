#pragma once

#include <vector>

#include "model/cell.h"
#include "storage/cache/block_cache.h"
#include "storage/hfile/stored_block.h"
#include "storage/io/byte_reader.h"

namespace rowscope::storage {

/// A data or index block as the cache holds it: plain cells whatever the encoding was, and a table of where
/// they start, so that a seek is a binary search.
class CellTable final : public CachedBlock {
 public:
  /// Checks every length, so that reading needs no checks.
  static Result<std::shared_ptr<const CellTable>> parse(BlockPayload cells, CellLayout layout);

  CellTable(BlockPayload cells, CellLayout layout) : cells_(std::move(cells)), layout_(layout) {}

  size_t size() const { return slots_.size(); }

  void read(size_t position, Cell& cell) const {
    const char* after = readKeyValue(cells_.storage.data() + slots_[position].offset, cell);
    constexpr size_t kCellsAhead = 6;
    if (position + kCellsAhead < slots_.size())
      __builtin_prefetch(cells_.storage.data() + slots_[position + kCellsAhead].offset);
    if (layout_.tags) {
      cell.tags = {after + sizeof(uint16_t), loadBigEndian<uint16_t>(after)};
      after += sizeof(uint16_t) + cell.tags.size();
    }
    if (layout_.sequences) {
      cell.sequence = ByteReader({after, cells_.storage.data() + cells_.storage.size()}).vlong();
    }
  }

  /// The cell without its tags and sequence.
  Cell at(size_t position) const { return cellAt(slots_[position]); }

  /// How many cells sort before `key`, which is the position of the first at or after it.
  size_t countBefore(const Cell& key) const { return countWhileOrderBelow(key, 0); }
  size_t countUpTo(const Cell& key) const { return countWhileOrderBelow(key, 1); }

  size_t memoryBytes() const override {
    return sizeof *this + cells_.storage.capacity() + slots_.capacity() * sizeof(Slot);
  }

 private:
  /// The hint is the four bytes of the row after those that all the block's rows share. Most steps of a
  /// search need no more, and so stay within this small table instead of missing the processor's cache.
  struct Slot {
    uint32_t offset;
    uint32_t hint;
  };

  Cell cellAt(Slot slot) const {
    Cell cell;
    readKeyValue(cells_.storage.data() + slot.offset, cell);
    return cell;
  }
  bool findCells();
  uint32_t hintOf(BytesView row) const;
  size_t countWhileOrderBelow(const Cell& key, int bound) const;

  BlockPayload cells_;
  CellLayout layout_;
  BytesView sharedRowPrefix_;
  std::vector<Slot> slots_;
};

/// How many bytes the two start with in common.
size_t sharedPrefixLength(BytesView a, BytesView b);

}  // namespace rowscope::storage
