#pragma once

#include <array>
#include <atomic>
#include <memory>
#include <span>
#include <vector>

#include "storage/cursor.h"
#include "storage/memstore/arena.h"
#include "storage/memstore/row_index.h"

namespace rowscope::storage {

/// One family's recent writes, in a skip list. Nothing is ever removed: a flush replaces the whole MemStore.
/// One thread adds at a time, while any number read without a lock.
class MemStore {
 public:
  explicit MemStore(Bytes family) : family_(std::move(family)) {}

  /// Copies the cell, and returns the bytes that it took. Of two equal cells, the later comes first.
  size_t add(const Cell& cell);

  /// Adds those of the cells that are of its family, more quickly than one by one.
  size_t addOwn(std::span<const Cell> cells);

  /// Shows only the cells written up to `readPoint`. The MemStore must outlive it.
  std::unique_ptr<Cursor> cursor(uint64_t readPoint) const;

  /// At any read point.
  bool hasRow(BytesView row) const;

  /// The rows of cells drawn at random, in order: of all cells, or of at least `count`.
  std::vector<Bytes> someRows(size_t count) const;

  bool empty() const { return bytes() == 0; }
  size_t bytes() const { return bytes_.load(std::memory_order_relaxed); }
  bool hasTags() const { return hasTags_.load(std::memory_order_relaxed); }

  /// The timestamps that its cells have or hide, both inclusive.
  int64_t minTimestamp() const { return minTimestamp_.load(std::memory_order_relaxed); }
  int64_t maxTimestamp() const { return maxTimestamp_.load(std::memory_order_relaxed); }

 private:
  struct Node;
  class NodeCursor;
  static constexpr int kMaxHeight = 12;

  /// The link at `level` after `node`, where null is the head of the list.
  std::atomic<Node*>& link(const Node* node, int level) const;

  /// The last node for which `isBefore` holds, or null, and the node that followed it.
  template <class IsBefore>
  std::pair<const Node*, const Node*> findBoundary(const IsBefore& isBefore) const;

  /// Returns how many of the cells it has prepared for.
  size_t fetchPaths(std::span<const Cell> cells) const;

  void findSplice(const Cell& cell);
  Node* makeNode(const Cell& cell, int height);
  int randomHeight();

  const Bytes family_;
  Arena arena_;
  RowIndex<Node> rows_;
  mutable std::array<std::atomic<Node*>, kMaxHeight> head_{};
  std::atomic<int> height_ = 1;
  std::atomic<size_t> bytes_ = 0;
  std::atomic<int64_t> minTimestamp_ = kLatestTimestamp;
  std::atomic<int64_t> maxTimestamp_ = kOldestTimestamp;
  std::atomic<bool> hasTags_ = false;

  /// At each level, the node after which the last cell went. The next in key order usually goes there too.
  std::array<Node*, kMaxHeight> splice_{};
  uint64_t random_ = 0x9E3779B97F4A7C15;
};

}  // namespace rowscope::storage
