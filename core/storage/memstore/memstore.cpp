#include "storage/memstore/memstore.h"

#include <algorithm>
#include <bit>
#include <new>

namespace rowscope::storage {

/// Its links lie before it, the highest first. Its row, qualifier, value and tags lie after it.
struct MemStore::Node {
  const Node* oldestVersion;  ///< Of its column, when it was added. A read hops there to leave a hot column.
  uint64_t sequence;
  int64_t timestamp;
  uint32_t qualifierLength;
  uint32_t valueLength;
  uint16_t rowLength;
  uint16_t tagsLength;
  CellType type;

  const char* bytes() const { return reinterpret_cast<const char*>(this + 1); }
  BytesView row() const { return {bytes(), rowLength}; }
  BytesView qualifier() const { return {bytes() + rowLength, qualifierLength}; }

  std::atomic<Node*>& link(int level) const {
    return *(reinterpret_cast<std::atomic<Node*>*>(const_cast<Node*>(this)) - 1 - level);
  }

  /// Starts to bring from memory what a search needs at this level, without waiting for it.
  void fetch(int level) const {
    __builtin_prefetch(&link(level));
    __builtin_prefetch(bytes() + sizeof(uint64_t));
  }

  /// Most rows differ in their first words, and then a call of memcmp would cost more than the comparison.
  int compareRow(BytesView other) const {
    const size_t shared = std::min<size_t>(rowLength, other.size());
    size_t done = 0;
    for (; done + sizeof(uint64_t) <= shared; done += sizeof(uint64_t)) {
      const auto own = loadBigEndian<uint64_t>(bytes() + done);
      const auto others = loadBigEndian<uint64_t>(other.data() + done);
      if (own != others) return own < others ? -1 : 1;
    }
    return BytesView(bytes() + done, rowLength - done).compare({other.data() + done, other.size() - done});
  }

  /// As compareKeys() within one row and family.
  int compareColumn(const Cell& key) const {
    if (const int order = qualifier().compare(key.qualifier)) return order;
    if (timestamp != key.timestamp) return timestamp > key.timestamp ? -1 : 1;
    return static_cast<int>(key.type) - static_cast<int>(type);
  }

  bool sortsBefore(const Cell& cell) const {
    if (const int order = compareRow(cell.row)) return order < 0;
    if (const int order = compareColumn(cell)) return order < 0;
    return sequence > cell.sequence;
  }
};

inline std::atomic<MemStore::Node*>& MemStore::link(const Node* node, int level) const {
  return node ? node->link(level) : head_[level];
}

template <class IsBefore>
std::pair<const MemStore::Node*, const MemStore::Node*> MemStore::findBoundary(
    const IsBefore& isBefore) const {
  const Node* before = nullptr;
  const Node* after = nullptr;
  for (int level = height_.load(std::memory_order_relaxed) - 1; level >= 0; --level) {
    const Node* next = link(before, level).load(std::memory_order_acquire);
    while (next && next != after && isBefore(*next)) {
      before = next;
      next = next->link(level).load(std::memory_order_acquire);
    }
    after = next;
  }
  return {before, after};
}

/// Each level of a skip list is a random sample of the one below.
std::vector<Bytes> MemStore::someRows(size_t count) const {
  std::vector<Bytes> rows;
  for (int level = height_.load(std::memory_order_relaxed) - 1; level >= 0 && rows.size() < count; --level) {
    rows.clear();
    for (const Node* node = link(nullptr, level).load(std::memory_order_acquire); node;
         node = node->link(level).load(std::memory_order_acquire)) {
      rows.emplace_back(node->row());
    }
  }
  return rows;
}

class MemStore::NodeCursor final : public Cursor {
 public:
  NodeCursor(const MemStore& store, uint64_t readPoint) : store_(store), readPoint_(readPoint) {
    cell_.family = store.family_;
  }

  void seek(const Cell& key) override {
    const int familyOrder = cell_.family.compare(key.family);
    if (const Node* first = familyOrder > 0 ? store_.rows_.find(key.row) : nullptr) return show(first);
    show(store_.findBoundary([&](const Node& node) { return isBefore(node, key, familyOrder); }).second);
  }

  void reseek(const Cell& key) override {
    constexpr int kStepsBeforeSearch = 12;
    const int familyOrder = cell_.family.compare(key.family);
    const Node* node = node_;
    for (int step = 0; node && isBefore(*node, key, familyOrder); ++step) {
      if (step == kStepsBeforeSearch) return seek(key);
      const bool leavesColumn =
          node->oldestVersion != node && isBefore(*node->oldestVersion, key, familyOrder);
      node = following(leavesColumn ? node->oldestVersion : node);
    }
    show(node);
  }

  void next() override {
    const Node* node = following(node_);
    while (node && isReplacedByShownCell(*node)) node = following(node);
    show(node);
  }

  void seekToRowBefore(BytesView row) override {
    // A row may hold only cells past the read point.
    while (const Node* last =
               store_.findBoundary([&](const Node& node) { return row.empty() || node.row() < row; }).first) {
      row = last->row();
      seek(firstOn(row));
      if (valid_ && cell_.row == row) return;
    }
    valid_ = false;
  }

  Result<void> status() const override { return {}; }

 private:
  static const Node* following(const Node* node) { return node->link(0).load(std::memory_order_acquire); }

  static bool isBefore(const Node& node, const Cell& key, int familyOrder) {
    if (const int order = node.compareRow(key.row)) return order < 0;
    return (familyOrder ? familyOrder : node.compareColumn(key)) < 0;
  }

  /// Of two cells with one key in one write, only the later exists, even once its own TTL has hidden it.
  bool isReplacedByShownCell(const Node& node) const {
    return node.sequence == cell_.sequence && node.compareColumn(cell_) == 0 && node.row() == cell_.row;
  }

  void show(const Node* node) {
    while (node && node->sequence > readPoint_) node = following(node);
    node_ = node;
    valid_ = node != nullptr;
    if (!valid_) return;
    cell_.row = node->row();
    cell_.qualifier = node->qualifier();
    cell_.timestamp = node->timestamp;
    cell_.type = node->type;
    cell_.value = {cell_.qualifier.data() + node->qualifierLength, node->valueLength};
    cell_.tags = {cell_.value.data() + node->valueLength, node->tagsLength};
    cell_.sequence = node->sequence;
    // Rows written in random order lie far apart in memory.
    __builtin_prefetch(following(node));
    __builtin_prefetch(node->oldestVersion);
  }

  const MemStore& store_;
  const uint64_t readPoint_;
  const Node* node_ = nullptr;
};

std::unique_ptr<Cursor> MemStore::cursor(uint64_t readPoint) const {
  return std::make_unique<NodeCursor>(*this, readPoint);
}

bool MemStore::hasRow(BytesView row) const { return rows_.find(row) != nullptr; }

size_t MemStore::addOwn(std::span<const Cell> cells) {
  constexpr size_t kFitsProcessorCache = 1 << 20;
  const size_t before = bytes();
  const bool oneRow = cells.empty() || cells.front().row == cells.back().row;
  while (!cells.empty()) {
    const size_t count = oneRow || bytes() < kFitsProcessorCache ? cells.size() : fetchPaths(cells);
    for (const Cell& cell : cells.first(count)) {
      if (cell.family == family_) add(cell);
    }
    cells = cells.subspan(count);
  }
  return bytes() - before;
}

/// A search spends its time waiting for one node after another to come from memory. Searches that take turns
/// wait together, and leave their nodes in the processor's cache for the insertions that follow.
size_t MemStore::fetchPaths(std::span<const Cell> cells) const {
  struct Search {
    BytesView row;
    const Node* before;
    const Node* next;
    int level;
  };
  constexpr size_t kSearchesAtOnce = 16;
  std::array<Search, kSearchesAtOnce> searches{};
  const int top = height_.load(std::memory_order_relaxed) - 1;
  size_t going = 0;
  size_t count = 0;
  for (; count < cells.size() && going < searches.size(); ++count) {
    const Cell& cell = cells[count];
    if (cell.family != family_ || (going > 0 && searches[going - 1].row == cell.row)) continue;
    searches[going++] = {cell.row, nullptr, head_[top].load(std::memory_order_relaxed), top};
    rows_.fetchSlot(cell.row);
  }
  while (going > 0) {
    for (size_t index = going; index-- > 0;) {
      Search& search = searches[index];
      if (search.next && search.next->compareRow(search.row) < 0) {
        search.before = search.next;
      } else if (search.level-- == 0) {
        search = searches[--going];
        continue;
      }
      search.next = link(search.before, search.level).load(std::memory_order_relaxed);
      if (search.next) search.next->fetch(search.level);
    }
  }
  return count;
}

size_t MemStore::add(const Cell& cell) {
  findSplice(cell);
  const bool firstOfRow = !splice_[0] || splice_[0]->row() != cell.row;
  const int height = randomHeight();
  if (height > height_.load(std::memory_order_relaxed)) height_.store(height, std::memory_order_relaxed);

  const bool hidesOlder = cell.type == CellType::DeleteColumn || cell.type == CellType::DeleteFamily;
  minTimestamp_.store(std::min(minTimestamp(), hidesOlder ? 0 : cell.timestamp), std::memory_order_relaxed);
  maxTimestamp_.store(std::max(maxTimestamp(), cell.timestamp), std::memory_order_relaxed);
  if (!cell.tags.empty()) hasTags_.store(true, std::memory_order_relaxed);

  Node* node = makeNode(cell, height);
  const Node* next = link(splice_[0], 0).load(std::memory_order_relaxed);
  const bool newVersion = next && next->qualifier() == cell.qualifier && next->row() == cell.row;
  node->oldestVersion = newVersion ? next->oldestVersion : node;
  for (int level = 0; level < height; ++level) {
    std::atomic<Node*>& previous = link(splice_[level], level);
    new (&node->link(level)) std::atomic<Node*>(previous.load(std::memory_order_relaxed));
    previous.store(node, std::memory_order_release);
    splice_[level] = node;
  }
  if (firstOfRow) rows_.set(node, arena_);
  const size_t before = bytes();
  bytes_.store(arena_.usedBytes(), std::memory_order_relaxed);
  return arena_.usedBytes() - before;
}

void MemStore::findSplice(const Cell& cell) {
  // The splice brackets ever wider ranges, so the search can start at the lowest level that holds the cell.
  constexpr int kLevelsWorthTrying = 3;
  int level = height_.load(std::memory_order_relaxed);
  Node* before = nullptr;
  const Node* after = nullptr;
  if (splice_[0]) {
    for (int low = 0; low < std::min(level, kLevelsWorthTrying); ++low) {
      const Node* next = link(splice_[low], low).load(std::memory_order_relaxed);
      if ((!splice_[low] || splice_[low]->sortsBefore(cell)) && (!next || !next->sortsBefore(cell))) {
        before = splice_[low];
        after = next;
        level = low;
        break;
      }
    }
  }
  while (level-- > 0) {
    Node* next = link(before, level).load(std::memory_order_relaxed);
    while (next && next != after) {
      // Whichever way the comparison goes, the node that it leads to is on its way from memory meanwhile.
      if (level > 0) __builtin_prefetch(link(before, level - 1).load(std::memory_order_relaxed));
      Node* later = next->link(level).load(std::memory_order_relaxed);
      __builtin_prefetch(later);
      if (!next->sortsBefore(cell)) break;
      before = next;
      next = later;
    }
    after = next;
    splice_[level] = before;
  }
}

MemStore::Node* MemStore::makeNode(const Cell& cell, int height) {
  const size_t links = sizeof(std::atomic<Node*>) * height;
  char* memory = arena_.allocate(links + sizeof(Node) + cell.row.size() + cell.qualifier.size() +
                                 cell.value.size() + cell.tags.size());
  auto* node = new (memory + links) Node{nullptr,
                                         cell.sequence,
                                         cell.timestamp,
                                         static_cast<uint32_t>(cell.qualifier.size()),
                                         static_cast<uint32_t>(cell.value.size()),
                                         static_cast<uint16_t>(cell.row.size()),
                                         static_cast<uint16_t>(cell.tags.size()),
                                         cell.type};
  char* target = copyBytes(memory + links + sizeof(Node), cell.row);
  copyBytes(copyBytes(copyBytes(target, cell.qualifier), cell.value), cell.tags);
  return node;
}

/// Each level holds a quarter of the nodes of the one below.
int MemStore::randomHeight() {
  random_ ^= random_ << 13;
  random_ ^= random_ >> 7;
  random_ ^= random_ << 17;
  return std::min(kMaxHeight, 1 + std::countr_zero(random_) / 2);
}

}  // namespace rowscope::storage
