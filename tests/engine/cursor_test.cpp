#include <algorithm>
#include <array>
#include <random>

#include "storage/memstore/memstore.h"
#include "storage/read/merge_cursor.h"
#include "support/test.h"

namespace rowscope::testing {

/// MemStores, merged and clipped, against a sorted list.
class CursorTest : public QObject {
  Q_OBJECT

  static BytesView someKey(std::mt19937& random) {
    using namespace std::string_view_literals;
    static constexpr std::array kKeys{"\0"sv, "\0\0"sv, ","sv, "a"sv, "a\0"sv, "a\xFF"sv, "b"sv, "\xFF"sv};
    return kKeys[random() % kKeys.size()];
  }

  static Cell someCell(std::mt19937& random) {
    return {someKey(random), "f", someKey(random), static_cast<int64_t>(random() % 4),
            random() % 4 == 0 ? CellType::DeleteColumn : CellType::Put};
  }

  static bool sortsBefore(const Cell& a, const Cell& b) { return compareKeys(a, b) < 0; }

  static void walkAtRandom(storage::Cursor& cursor, const std::vector<Cell>& cells, std::mt19937& random) {
    auto expected = cells.end();
    for (int move = 0; move < 200; ++move) {
      const Cell key = random() % 3 == 0 ? firstOn(someKey(random)) : someCell(random);
      const auto atKey = std::ranges::lower_bound(cells, key, sortsBefore);
      const unsigned kind = random() % (expected == cells.end() ? 2 : 6);
      if (kind == 0) {
        cursor.seek(key);
        expected = atKey;
      } else if (kind == 1) {
        const BytesView row = random() % 8 == 0 ? BytesView() : key.row;
        cursor.seekToRowBefore(row);
        const auto after = row.empty() ? cells.end() : std::ranges::lower_bound(cells, row, {}, &Cell::row);
        expected = after == cells.begin() ? cells.end()
                                          : std::ranges::lower_bound(cells, after[-1].row, {}, &Cell::row);
      } else if (kind == 2) {
        cursor.reseek(key);
        expected = std::max(expected, atKey);
      } else {
        cursor.next();
        ++expected;
      }
      QCOMPARE(cursor.valid(), expected != cells.end());
      if (cursor.valid()) QCOMPARE(storage::compareCells(cursor.cell(), *expected), 0);
    }
  }

 private slots:
  void everyMoveAgreesWithASortedList() {
    for (unsigned seed = 0; seed < (longRun() ? 20'000 : 200) && !QTest::currentTestFailed(); ++seed) {
      std::mt19937 random(seed);
      std::array<storage::MemStore, 3> stores{storage::MemStore("f"), storage::MemStore("f"),
                                              storage::MemStore("f")};
      const uint64_t count = random() % 300;
      const uint64_t readPoint = random() % 300;
      const BytesView start = seed % 2 == 0 ? BytesView() : ",";
      const BytesView end = seed % 3 == 0 ? BytesView() : "b";
      std::vector<Cell> visible;
      for (uint64_t sequence = 1; sequence <= count; ++sequence) {
        Cell cell = someCell(random);
        cell.sequence = sequence;
        stores[random() % stores.size()].add(cell);
        if (sequence <= readPoint && cell.row >= start && (end.empty() || cell.row < end))
          visible.push_back(cell);
      }
      std::ranges::sort(visible,
                        [](const Cell& a, const Cell& b) { return storage::compareCells(a, b) < 0; });

      std::vector<std::unique_ptr<storage::Cursor>> sources;
      for (const auto& store : stores)
        sources.push_back(storage::clipCursor(store.cursor(readPoint), start, end));
      walkAtRandom(*storage::mergeCursors(std::move(sources)), visible, random);
    }
  }

  void batchesIntoALargeMemStoreKeepItsFamilyInOrder() {
    constexpr size_t kBatch = 100;
    std::mt19937 random(1);
    std::vector<Bytes> rows(400 * kBatch);
    std::vector<Cell> cells;
    for (Bytes& row : rows) {
      // Long enough to differ in their first word, their second or their tail.
      for (unsigned parts = 1 + random() % 14; parts > 0; --parts) row += someKey(random);
      cells.push_back({.row = row, .family = random() % 4 == 0 ? "g" : "f", .sequence = cells.size() + 1});
    }
    storage::MemStore store("f");
    size_t bytes = 0;
    for (size_t first = 0; first < cells.size(); first += kBatch)
      bytes += store.addOwn(std::span(cells).subspan(first, kBatch));
    QCOMPARE(bytes, store.bytes());
    QVERIFY(bytes > 2 << 20);

    std::erase_if(cells, [](const Cell& cell) { return cell.family != "f"; });
    std::ranges::sort(cells, [](const Cell& a, const Cell& b) { return storage::compareCells(a, b) < 0; });
    const auto cursor = store.cursor(UINT64_MAX);
    cursor->seek(firstOn({}));
    for (const Cell& cell : cells) {
      QVERIFY(cursor->valid());
      QCOMPARE(storage::compareCells(cursor->cell(), cell), 0);
      cursor->next();
    }
    QVERIFY(!cursor->valid());
  }
};

ROWSCOPE_TEST(CursorTest)

}  // namespace rowscope::testing

#include "cursor_test.moc"
