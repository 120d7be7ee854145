#pragma once

#include <atomic>
#include <functional>
#include <memory>

#include "model/bytes.h"
#include "storage/memstore/arena.h"

namespace rowscope::storage {

/// A hash table from each row to its first node, so that a Get costs a few cache misses where a search of the
/// skip list costs dozens. One thread writes, while any number read without a lock: an outgrown table stays
/// in the arena for those that are still in it.
template <class Node>
class RowIndex {
 public:
  Node* find(BytesView row) const {
    const Table* table = table_.load(std::memory_order_acquire);
    if (!table) return nullptr;
    const uint32_t hash = hashOf(row);
    for (size_t slot = hash & table->mask;; slot = (slot + 1) & table->mask) {
      const uint32_t found = table->hashes[slot].load(std::memory_order_acquire);
      if (found == kEmpty) return nullptr;
      if (found != hash) continue;
      if (Node* node = table->nodes[slot].load(std::memory_order_acquire); node->row() == row) return node;
    }
  }

  /// Starts to bring from memory what set() will need.
  void fetchSlot(BytesView row) const {
    const Table* table = table_.load(std::memory_order_relaxed);
    if (!table) return;
    const size_t slot = hashOf(row) & table->mask;
    __builtin_prefetch(&table->hashes[slot]);
    __builtin_prefetch(&table->nodes[slot]);
  }

  void set(Node* node, Arena& arena) {
    const Table* table = table_.load(std::memory_order_relaxed);
    if (!table || rows_ * 4 >= table->mask * 3) table = grow(table, arena);
    const uint32_t hash = hashOf(node->row());
    size_t slot = hash & table->mask;
    for (uint32_t found; (found = table->hashes[slot].load(std::memory_order_relaxed)) != kEmpty;
         slot = (slot + 1) & table->mask) {
      if (found == hash && table->nodes[slot].load(std::memory_order_relaxed)->row() == node->row()) {
        return table->nodes[slot].store(node, std::memory_order_release);
      }
    }
    table->fill(slot, hash, node);
    ++rows_;
  }

 private:
  static constexpr uint32_t kEmpty = 0;

  struct Table {
    size_t mask;
    std::atomic<uint32_t>* hashes;
    std::atomic<Node*>* nodes;

    void fill(size_t slot, uint32_t hash, Node* node) const {
      nodes[slot].store(node, std::memory_order_relaxed);
      hashes[slot].store(hash, std::memory_order_release);
    }
  };

  static uint32_t hashOf(BytesView row) {
    const auto hash = static_cast<uint32_t>(std::hash<BytesView>()(row));
    return hash == kEmpty ? 1 : hash;
  }

  template <class T>
  static T* make(Arena& arena, size_t count) {
    auto* first = reinterpret_cast<T*>(arena.allocate(sizeof(T) * count));
    std::uninitialized_value_construct_n(first, count);
    return first;
  }

  const Table* grow(const Table* old, Arena& arena) {
    const size_t count = old ? 2 * (old->mask + 1) : 8;
    auto* table = make<Table>(arena, 1);
    *table = {count - 1, make<std::atomic<uint32_t>>(arena, count), make<std::atomic<Node*>>(arena, count)};
    for (size_t from = 0; old && from <= old->mask; ++from) {
      const uint32_t hash = old->hashes[from].load(std::memory_order_relaxed);
      if (hash == kEmpty) continue;
      size_t slot = hash & table->mask;
      while (table->hashes[slot].load(std::memory_order_relaxed) != kEmpty) slot = (slot + 1) & table->mask;
      table->fill(slot, hash, old->nodes[from].load(std::memory_order_relaxed));
    }
    table_.store(table, std::memory_order_release);
    return table;
  }

  std::atomic<const Table*> table_ = nullptr;
  size_t rows_ = 0;
};

}  // namespace rowscope::storage
