#include <malloc.h>

#include <QTemporaryDir>

#include "lone_server.h"

// NOLINTNEXTLINE(readability-identifier-naming): only a sanitizer defines it.
extern "C" [[gnu::weak]] size_t __sanitizer_get_current_allocated_bytes();

namespace rowscope::testing {

class MemoryTest : public QObject {
  Q_OBJECT

  /// What the whole process holds, as the allocator counts it.
  static int64_t allocatedBytes() {
    if (__sanitizer_get_current_allocated_bytes)
      return static_cast<int64_t>(__sanitizer_get_current_allocated_bytes());
    const auto info = mallinfo2();
    return static_cast<int64_t>(info.uordblks + info.hblkhd);
  }

 private slots:
  void aTableTenTimesTheBudgetLoadsAndScansWithinIt() {
    const int64_t budget = longRun() ? 128 << 20 : 16 << 20;
    constexpr int kValueBytes = 4000;
    constexpr int kRowsPerBatch = 50;
    const int64_t rowCount = (10 * budget / kValueBytes / kRowsPerBatch + 1) * kRowsPerBatch;
    const QTemporaryDir folder;
    const int64_t before = allocatedBytes();
    int64_t peak = 0;
    LoneServer t({.table = {{"DURABILITY", "ASYNC_WAL"}},
                  .settings = {{"rowscope.regionserver.heap.size", std::to_string(budget)},
                               {"hbase.hstore.compaction.min.size", "1"}},
                  .realFolder = folder.path().toStdString()});

    for (int64_t row = 0; row < rowCount;) {
      api::Multi batch{.regions = {{t.region}}};
      for (int count = 0; count < kRowsPerBatch; ++count, ++row) {
        batch.regions[0].actions.emplace_back(
            Mutation::put(md5(toBigEndian(row))).add("f", "q", Bytes(kValueBytes, 'x')));
      }
      VERIFY_OK(t.call(batch));
      peak = std::max(peak, allocatedBytes() - before);
    }

    t.executor.waitUntilIdle();
    Scan scan;
    scan.maxResultSize = 256 << 10;
    api::ScanSlice slice = must(t.call(api::OpenScanner{.region = t.region, .scan = scan}));
    int64_t scanned = std::ssize(slice.rows);
    for (uint64_t sequence = 0; slice.moreInRegion; ++sequence) {
      slice = must(t.call(api::ContinueScanner{.scannerId = slice.scannerId, .callSequence = sequence}));
      scanned += std::ssize(slice.rows);
      peak = std::max(peak, allocatedBytes() - before);
    }
    QCOMPARE(scanned, rowCount);
    qInfo("%lld MB of rows, a budget of %lld MB, and a peak of %.1f MB",
          static_cast<long long>(10 * budget >> 20), static_cast<long long>(budget >> 20),
          static_cast<double>(peak) / (1 << 20));
    QVERIFY2(peak > budget / 4 && peak <= budget, std::to_string(peak).c_str());
  }
};

ROWSCOPE_TEST(MemoryTest)

}  // namespace rowscope::testing

#include "memory_test.moc"
