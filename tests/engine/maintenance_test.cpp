#include <stop_token>

#include "lone_server.h"
#include "storage/wal/wal.h"

namespace rowscope::testing {

class MaintenanceTest : public QObject {
  Q_OBJECT

  static constexpr const char* kFlushSize = "hbase.hregion.memstore.flush.size";

  static api::MutateRow bigPut(const Bytes& region, int row, size_t bytes = 5000) {
    return {.region = region,
            .mutations = {Mutation::put(numberedRow(row)).add("f", "q", Bytes(bytes, 'x'))}};
  }

  static std::string firstReason(LoneServer& t, Event::Kind kind) {
    if (!eventually([&] { return !t.host.events(kind).empty(); })) return "nothing happened";
    return t.host.events(kind).front().reason.text();
  }

  /// With the executor paused, fills the region until the next write must wait.
  static void fillRegion(LoneServer& t) {
    t.executor.pause();
    must(t.call(bigPut(t.region, 0)));
  }

 private slots:
  void aFullRegionIsFlushed() {
    LoneServer t({.table = {{"MEMSTORE_FLUSHSIZE", "8000"}}});
    VERIFY_OK(t.call(bigPut(t.region, 0)));
    t.executor.waitUntilIdle();
    QCOMPARE(t.load().storeFiles, 0U);
    VERIFY_OK(t.call(bigPut(t.region, 1)));
    VERIFY_CONTAINS(firstReason(t, Event::Kind::Flush), kFlushSize);
    QCOMPARE(t.load().memStoreBytes, 0U);
  }

  void aFullServerFlushesItsLargestRegion() {
    LoneServer t({.settings = {{"rowscope.regionserver.heap.size", "1048576"}}});
    const Bytes other = t.open({"u", "", "", 1}, {"u", {{"f"}}});
    VERIFY_OK(t.call(bigPut(other, 0, 200'000)));
    VERIFY_OK(t.call(bigPut(t.region, 0, 150'000)));
    VERIFY_CONTAINS(firstReason(t, Event::Kind::Flush), "hbase.regionserver.global.memstore.size");
    t.executor.waitUntilIdle();
    QCOMPARE(t.host.events(Event::Kind::Flush).at(0).region, other);
    QCOMPARE(t.load().storeFiles, 0U);
  }

  void tooManyWalsFlushTheRegionThatKeepsThem() {
    LoneServer t(
        {.settings = {{"hbase.regionserver.hlog.blocksize", "8000"}, {"hbase.regionserver.maxlogs", "2"}}});
    for (int row = 0; row < 4; ++row) VERIFY_OK(t.call(bigPut(t.region, row)));
    VERIFY_CONTAINS(firstReason(t, Event::Kind::Flush), "hbase.regionserver.maxlogs");
    VERIFY_CONTAINS(firstReason(t, Event::Kind::WalRoll), "hbase.regionserver.hlog.blocksize");
    QVERIFY(eventually([&] { return t.host.notes().retiredWals.size() >= 3; }));
    t.crashAndRecover();
    QCOMPARE(t.scan({}).size(), 4U);
  }

  void aWalStaysWhileAnyRegionNeedsIt() {
    LoneServer t;
    const Bytes other = t.open({"u", "", "", 1}, {"u", {{"f"}}});
    VERIFY_OK(t.call(bigPut(other, 0)));
    t.putRow("a");
    VERIFY_OK(t.call(api::RollWal{}));
    t.flush();
    QVERIFY(t.host.notes().retiredWals.empty());
    VERIFY_OK(t.call(api::FlushRegion{.region = other}));
    QCOMPARE(t.host.notes().retiredWals.size(), 1U);
    QVERIFY(std::ranges::none_of(t.server->walFiles(), &storage::WalFile::closed));
  }

  void ageFlushesAndCompacts() {
    LoneServer t;
    t.putRow("a");
    t.clock.advance(std::chrono::hours(2));
    VERIFY_CONTAINS(firstReason(t, Event::Kind::Flush), "hbase.regionserver.optionalcacheflushinterval");
    t.clock.advance(std::chrono::days(8));
    VERIFY_CONTAINS(firstReason(t, Event::Kind::Compaction), "hbase.hregion.majorcompaction");
    QCOMPARE(t.load().lastMajorCompactionMs, t.clock.nowMs());
  }

  void aChangedSettingActsAtOnce() {
    LoneServer t;
    VERIFY_OK(t.call(bigPut(t.region, 0)));
    t.server->applySettings(
        must(sandbox::Settings().with({{kFlushSize, "2048"}, {"hfile.block.cache.size", "0"}})));
    t.executor.waitUntilIdle();
    QCOMPARE(t.load().storeFiles, 1U);
    QCOMPARE(must(t.call(api::GetServerCounters{})).cacheCapacityBytes, 0U);
  }

  void theThirdFileStartsACompaction() {
    LoneServer t;
    t.executor.pause();
    const auto state = [&] { return must(t.call(api::GetCompactionState{.region = t.region})); };
    for (int row = 0; row < 3; ++row) {
      QVERIFY(state() == api::CompactionState::None);
      t.putRow(numberedRow(row));
      t.flush();
    }
    QVERIFY(state() == api::CompactionState::Minor);
    QVERIFY(t.executor.step());
    QVERIFY(state() == api::CompactionState::None);
    QCOMPARE(t.load().storeFiles, 1U);
    QCOMPARE(t.scan({}).size(), 3U);
  }

  void aTableCanTurnCompactionsOff() {
    LoneServer t({.table = {{"COMPACTION_ENABLED", "false"}}});
    for (int row = 0; row < 3; ++row) {
      t.putRow(numberedRow(row));
      t.flush();
    }
    t.compact(true);
    QCOMPARE(t.load().storeFiles, 3U);
  }

  void aDaughterSeesItsHalfAndThenRewritesIt() {
    LoneServer t;
    for (const char* row : {"a", "b", "c", "d"}) t.putRow(row);
    t.flush();
    sandbox::StoreFileEntry half = t.host.notes().files.at(0).second;
    half.startKey = "b";
    half.endKey = "d";
    const RegionInfo daughter{"t", "b", "d", 2};
    VERIFY_OK(t.host.commit({}, {.region = daughter, .added = {half}}));
    t.executor.pause();
    api::OpenScanner backwards{.region = t.open(daughter, t.schema)};
    backwards.scan.reversed = true;
    for (const bool shared : {true, false}) {
      QCOMPARE(t.host.notes().files.back().second.isShared(), shared);
      const std::vector<Row> rows = must(t.call(backwards)).rows;
      QCOMPARE(rows.size(), 2U);
      QCOMPARE(rows[0].key(), "c");
      t.executor.step();
    }
  }

  void aLargeRegionAsksToSplit() {
    LoneServer t({.family = {{"BLOCKSIZE", "1024"}}, .table = {{"MAX_FILESIZE", "20000"}}});
    VERIFY_OK(t.call(bigPut(t.region, 0, 30'000)));
    t.flush();
    QVERIFY2(t.host.notes().splitReasons.empty(), "one row cannot be split");
    for (int row = 1; row <= 10; ++row) VERIFY_OK(t.call(bigPut(t.region, row)));
    t.flush();
    VERIFY_CONTAINS(t.host.notes().splitReasons.at(0), "hbase.hregion.max.filesize");
    const Bytes middle = must(t.server->splitPoint(t.region)).value();
    QVERIFY(middle > numberedRow(3) && middle < numberedRow(8));
  }

  void aWriteWaitsForRoomWithoutHoldingItsThread() {
    LoneServer t({.settings = {{kFlushSize, "1024"}}});
    fillRegion(t);
    auto parked = t.start(bigPut(t.region, 1));
    QCOMPARE(t.keys(), numberedRow(0));
    QVERIFY(!isAnswered(parked));
    QVERIFY(t.executor.step());
    VERIFY_OK(parked.get());
    QCOMPARE(t.scan({}).size(), 2U);
  }

  void aWaitingWriteEndsOnItsDeadlineAStopOrAKill() {
    LoneServer t({.settings = {{kFlushSize, "1024"}}});
    fillRegion(t);
    const auto late = t.call(bigPut(t.region, 1), api::Context().within(std::chrono::milliseconds(300)));
    VERIFY_FAILS(late, ErrorCode::RegionTooBusy);
    VERIFY_CONTAINS(late.error().message, "hbase.hregion.memstore.block.multiplier");

    std::stop_source stop;
    auto stopped = t.start(bigPut(t.region, 1), {.stop = stop.get_token()});
    stop.request_stop();
    VERIFY_FAILS(stopped.get(), ErrorCode::Cancelled);

    auto write = t.start(bigPut(t.region, 1));
    auto flush = t.start(api::FlushRegion{.region = t.region});
    t.server->kill();
    VERIFY_FAILS(write.get(), ErrorCode::ServerStopped);
    VERIFY_FAILS(flush.get(), ErrorCode::ServerStopped);
    VERIFY_FAILS(t.call(api::GetRow{.region = t.region, .get = Get("r")}), ErrorCode::ServerStopped);
    t.executor.resume();
    t.executor.waitUntilIdle();
    QVERIFY(t.host.notes().files.empty());
  }

  void aFullDiskKeepsTheMemStoreAndRefusesMore() {
    LoneServer t({.table = {{"DURABILITY", "SKIP_WAL"}}, .settings = {{kFlushSize, "1024"}}});
    t.disk.setFull(true);
    VERIFY_OK(t.call(bigPut(t.region, 0)));
    VERIFY_FAILS(t.call(bigPut(t.region, 1)), ErrorCode::Disk);
    VERIFY_FAILS(t.server->closeRegion(t.region), ErrorCode::Disk);
    QCOMPARE(t.keys(), numberedRow(0));
    t.disk.setFull(false);
    QVERIFY(eventually([&] { return t.call(bigPut(t.region, 1)).has_value(); }));
    QCOMPARE(t.scan({}).size(), 2U);
    QCOMPARE(t.host.events(Event::Kind::Fault).size(), 1U);
  }

  void aDamagedFileFailsReadsAndCompactions() {
    LoneServer t;
    t.putRow("r");
    t.flush();
    const std::string path = t.host.notes().files.at(0).second.path;
    t.disk.flipBit(path, 40 * 8);
    const auto read = t.call(api::OpenScanner{.region = t.region});
    VERIFY_FAILS(read, ErrorCode::Corrupt);
    t.compact(true);
    VERIFY_CONTAINS(firstReason(t, Event::Kind::Fault), path);
    QCOMPARE(t.host.notes().files.at(0).second.path, path);
  }
};

ROWSCOPE_TEST(MaintenanceTest)

}  // namespace rowscope::testing

#include "maintenance_test.moc"
