#include <QTemporaryDir>

#include <algorithm>
#include <fstream>
#include <random>

#include "monitor/csv.h"
#include "monitor/synthetic_cluster.h"
#include "support/files.h"
#include "support/programs.h"
#include "support/test.h"

namespace rowscope::monitor {

using testing::must;
using testing::SyntheticCluster;

class HistoryTest : public QObject {
  Q_OBJECT

  static constexpr int64_t kStartMs = 1'700'002'800'000;  // On the hour.
  static constexpr int64_t kDayMs = SyntheticCluster::kDayMs;

  static double steady(size_t /*region*/, int64_t /*timeMs*/) { return 10; }

  static void record(History& history, SyntheticCluster& cluster, TimeSpan time, int64_t stepMs,
                     const SyntheticCluster::Rate& rate = steady) {
    for (int64_t timeMs = time.fromMs; timeMs < time.toMs; timeMs += stepMs)
      must(history.append(cluster.sample(timeMs, timeMs + stepMs, rate)));
  }

  static std::vector<Point> writesOf(const History& history, size_t maxPoints = 10'000) {
    return must(history.series(
                    {{{Level::Table, SyntheticCluster::kTable}}, {Figure::WriteRate}, {}, maxPoints}))
        .at(0)
        .points;
  }

  std::filesystem::path path(const char* name) const { return folder_->filePath(name).toStdString(); }

  std::unique_ptr<QTemporaryDir> folder_;

 private slots:
  void init() { folder_ = std::make_unique<QTemporaryDir>(); }

  void aShortSpikeSurvivesAgeing() {
    constexpr int64_t kSpikeMs = kStartMs + 101'000;
    const auto history = must(History::create());
    SyntheticCluster cluster(4);
    record(*history, cluster, {kStartMs, kStartMs + 200'000}, 1000,
           [](size_t region, int64_t timeMs) { return region == 2 && timeMs == kSpikeMs ? 5010 : 10; });
    for (const int64_t laterMs : {kDayMs / 100, kDayMs / 24, kDayMs / 2, 3 * kDayMs}) {
      record(*history, cluster, {kStartMs + laterMs, kStartMs + laterMs + 1000}, 1000);
      const auto points = writesOf(*history);
      QCOMPARE(std::ranges::max(points, {}, &Point::peak).peak, 5040.0);
      double rows = 0;
      for (const Point& point : points)
        rows += point.time.toMs > kStartMs + 200'000
                    ? 0
                    : point.mean * static_cast<double>(point.time.toMs - point.time.fromMs) / 1000;
      if (laterMs < kDayMs) QCOMPARE(std::round(rows), 13'000.0);
      const HeatMap map = must(history->heat({.maxRows = 2, .maxColumns = 1}));
      QCOMPARE(map.rows.size() * map.columns.size(), 2U);
      QCOMPARE(map.at(0, 0).peak, 10.0F);
      QCOMPARE(map.at(1, 0).peak, 5010.0F);
      QCOMPARE(map.rows[1].hottestKey, SyntheticCluster::startOf(2));
      QCOMPARE(must(history->snapshotAt(kSpikeMs))->timeMs, kSpikeMs);
    }
    QCOMPARE(writesOf(*history).size(), 4U);  // One for each hour that has any.
  }

  void staysBoundedInTime() {
    const auto history = must(History::create());
    SyntheticCluster cluster(2);
    record(*history, cluster, {kStartMs, kStartMs + 3'600'000}, 3000);
    QVERIFY(writesOf(*history).size() < 240);
    QVERIFY(writesOf(*history, 50).size() <= 50);
    record(*history, cluster, {kStartMs + 36 * kDayMs, kStartMs + 36 * kDayMs + 1000}, 1000);
    QCOMPARE(must(history->span())->fromMs, kStartMs + 36 * kDayMs);
  }

  void staysBoundedInSize() {
    constexpr uint64_t kLimit = 400'000;
    SyntheticCluster cluster(200);
    must(cluster.recordDay(*must(History::create(path("h"), kLimit)), kStartMs));
    QVERIFY(std::filesystem::file_size(path("h")) < 2 * kLimit);
    const auto span = must(must(History::open(path("h")))->span());
    QVERIFY(span->toMs == kStartMs && span->fromMs > kStartMs - kDayMs / 2);
  }

  void scrubsToTheSampleThatCoversATime() {
    const auto history = must(History::create());
    QVERIFY(!must(history->span()) && !must(history->snapshotAt(0)) && must(history->heat({})).rows.empty());
    SyntheticCluster cluster(3);
    record(*history, cluster, {kStartMs, kStartMs + 3000}, 1000);
    record(*history, cluster, {kStartMs + 9000, kStartMs + 10'000}, 1000);
    for (const auto& [askedMs, foundMs] :
         {std::pair(-5, 1000), {1000, 1000}, {1001, 2000}, {5000, 3000}, {99'000, 10'000}})
      QCOMPARE(must(history->snapshotAt(kStartMs + askedMs))->timeMs, kStartMs + foundMs);
    const auto past = must(history->snapshotAt(kStartMs + 2000));
    QCOMPARE(past->regions.at(1).load.writes, 20U);
    QCOMPARE(past->regions[1].info->endKey, "00000002");
    QCOMPARE(past->regions[1].server.host, "server000");
    QCOMPARE(must(history->heat({})).columns.at(3).time.fromMs, kStartMs + 9000);

    // The clock is set back.
    record(*history, cluster, {kStartMs + 1000, kStartMs + 2000}, 1000);
    QCOMPARE(must(history->span())->toMs, kStartMs + 2000);
  }

  void aHotRegionIsNotLostAmongThousands() {
    const auto history = must(History::create());
    SyntheticCluster cluster(2000);
    record(*history, cluster, {kStartMs, kStartMs + 2000}, 1000,
           [](size_t region, int64_t) { return region == 1234 ? 500 : 0.01; });
    const HeatMap all = must(history->heat({.maxRows = 100}));
    QCOMPARE(all.rows.size(), 100U);
    QCOMPARE(all.at(61, 1).peak, 500.0F);
    QCOMPARE(all.rows[61].region, must(history->snapshotAt(kStartMs))->regions[1234].load.name);
    QVERIFY(all.timesFairShare(61, 0) == 500 && all.timesFairShare(60, 0) < 0.1);
    const HeatMap close = must(history->heat({.top = 0.6151, .bottom = 0.62, .maxRows = 100}));
    QCOMPARE(close.rows.size(), 10U);
    QCOMPARE(close.rows[4].startKey + close.rows[4].endKey, "0000123400001235");
    QCOMPARE(close.at(4, 0).mean, 500.0F);
    QCOMPARE(must(history->heat({.top = 7, .bottom = NAN, .maxRows = 0, .maxColumns = 0})).cells.size(), 1U);
  }

  void searchesEventsAndKeepsEachOnce() {
    const auto history = must(History::create());
    SyntheticCluster cluster(1);
    for (const int64_t timeMs : {kStartMs, kStartMs + 1000}) {
      Observation observation = cluster.sample(timeMs, timeMs + 1000, steady);
      observation.events = {
          {1, kStartMs, Event::Kind::Flush, {"Alpha", 1, 2}, "t,京", Phrase::quoting("100% done")},
          {2, kStartMs + 1, Event::Kind::Split, {"beta", 1, 2}, Bytes("t,\0", 3), Phrase::quoting("done")}};
      must(history->append(observation));
    }
    const auto found = [&](const char* text) { return must(history->events({.text = text})).size(); };
    QCOMPARE(
        std::tuple(found(""), found("DONE alpha"), found("%"), found("京"), found("\\x00"), found("' OR 1")),
        std::tuple(2U, 1U, 1U, 1U, 1U, 0U));
    QCOMPARE(must(history->events({.limit = 1})).at(0).region, Bytes("t,\0", 3));
  }

  void aRecordingIsOneFileWithOneWriter() {
    SyntheticCluster cluster(2);
    auto live = must(History::create(path("live")));
    record(*live, cluster, {kStartMs, kStartMs + 2000}, 1000);
    VERIFY_CONTAINS(History::create(path("live")).error().message, "recorded into already");
    QVERIFY(!live->saveAs(path("live")));
    auto follower = must(History::open(path("live")));
    must(live->saveAs(path("copy")));
    SyntheticCluster grown(3);
    record(*live, grown, {kStartMs + 2000, kStartMs + 3000}, 1000);
    QCOMPARE(must(follower->snapshotAt(INT64_MAX))->regions.size(), 3U);
    VERIFY_FAILS(follower->append(cluster.sample(0, 1, steady)), ErrorCode::ReadOnly);
    follower.reset();
    live.reset();
    QCOMPARE(writesOf(*must(History::open(path("copy")))).size(), 2U);
    QCOMPARE(writesOf(*must(History::open(path("live")))).size(), 3U);
    QCOMPARE(std::distance(std::filesystem::directory_iterator(path("")), {}), 2);
    QCOMPARE(std::filesystem::status(path("copy")).permissions() & std::filesystem::perms::others_all,
             std::filesystem::perms::none);
  }

  void refusesOtherFilesUntouched() {
    constexpr size_t kLastByteOfVersion = 63;
    must(History::create(path("newer")));
    Bytes newer = testing::fileContents(path("newer"));
    newer[kLastByteOfVersion] = 2;
    for (const auto& [contents, code] :
         {std::pair(newer, ErrorCode::NewerFormat), {Bytes(5000, 'x'), ErrorCode::InvalidArgument}}) {
      std::ofstream(path("other")) << contents;
      VERIFY_FAILS(History::open(path("other")), code);
      VERIFY_FAILS(History::create(path("other")), code);
      QCOMPARE(testing::fileContents(path("other")), contents);
    }
    VERIFY_FAILS(History::open(path("missing")), ErrorCode::InvalidArgument);
  }

  /// It was made by `record` while `load --pattern zipfian` ran on the sandbox.
  void opensARecordingOfFormat1() {
    const auto history = must(History::open(testing::sourcePath("tests/monitor/format1.rowscope")));
    const auto last = must(history->snapshotAt(INT64_MAX));
    QCOMPARE(last->regions.size(), 13U);
    QCOMPARE(last->findings.at(0).cause, Cause::HotRow);
    QCOMPARE(must(history->hottestRows({})).at(0).key, last->findings[0].startKey);
    QVERIFY(must(history->heat({.measure = HeatMeasure::Reads})).insideRegions);
    QVERIFY(!must(history->events({.text = "flush"})).empty() && !must(history->slowCalls({})).empty());
  }

  void damageIsAnErrorAndNeverACrash() {
    const Bytes sound = testing::fileContents(testing::sourcePath("tests/monitor/format1.rowscope"));
    std::mt19937 random(1);
    int refused = 0;
    for (int round = 0; round < (testing::longRun() ? 1000 : 60); ++round) {
      Bytes damaged = sound;
      for (int flip = 0; flip < 10; ++flip) damaged[random() % damaged.size()] = static_cast<char>(random());
      std::ofstream(path("damaged")) << damaged;
      const auto history = History::open(path("damaged"));
      refused += !history || !(*history)->snapshotAt(INT64_MAX) || !(*history)->heat({}) ||
                 !(*history)->events({}) || !(*history)->series({{{}}, {Figure::Reads}});
    }
    QVERIFY(refused > 10);
  }

  void csvKeepsKeysAsText() {
    const HeatMap map{.rows = {{.table = "t", .startKey = "=1+1", .endKey = "a,b"}},
                      .columns = {{{1500, 2000}}, {{2000, 3000}}},
                      .cells = {{1.5, 2}, {NAN, NAN}}};
    QCOMPARE(csvOf(map),
             "table,start,end,server,from,to,mean,peak\n"
             "t,\\x3D1+1,\"a,b\",,1970-01-01T00:00:01.500Z,1970-01-01T00:00:02.000Z,1.5,2\n"
             "t,\\x3D1+1,\"a,b\",,1970-01-01T00:00:02.000Z,1970-01-01T00:00:03.000Z,,\n");
    VERIFY_CONTAINS(csvOf(std::vector{Series{{Level::Table, "t"}, Figure::ReadRate, {{{0, 1}, 3, 4}}}}),
                    "\nt,read_rate,1970-01-01T00:00:00.000Z,1970-01-01T00:00:00.001Z,3,4\n");
    const auto rows = rollUp(*SyntheticCluster(3).sample(0, 1000, steady).snapshot, Level::Namespace);
    QCOMPARE(csvOf(rows, std::array{Figure::Regions, Figure::WriteRate, Figure::UsedHeap}),
             "subject,regions,write_rate,used_heap_bytes\ndefault,3,30,\n");
  }
};

ROWSCOPE_TEST(HistoryTest)

}  // namespace rowscope::monitor

#include "history_test.moc"
