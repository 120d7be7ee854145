#include <algorithm>
#include <future>

#include "api/internals.h"
#include "monitor/inspection.h"
#include "monitor/remedy.h"
#include "monitor/watched.h"
#include "support/test.h"
#include "workload/traffic_table.h"

namespace rowscope::monitor {

using testing::eventually;
using testing::must;
using testing::Watched;
using workload::trafficKey;

/// Findings about servers, and what only the sandbox can show.
class WatchingTheSandbox : public QObject {
  Q_OBJECT

  client::Client& client() { return *watched_->client; }

  static std::vector<Bytes> splitsFor(uint64_t regions) {
    std::vector<Bytes> splits;
    for (uint64_t region = 1; region < regions; ++region) splits.push_back(trafficKey(region * 100));
    return splits;
  }

  /// The words of a finding once its cause has lasted.
  std::string lasting(Cause cause) {
    for (int round = 0; round < 3; ++round) watched_->sample();
    return Watched::wordsOf(watched_->find(cause));
  }

  void remedy(Cause cause) { must(applyRemedy(client(), *watched_->find(cause))); }

  std::unique_ptr<Watched> watched_;

 private slots:
  void init() { watched_ = std::make_unique<Watched>("temp:"); }

  void aDeadServerIsFoundAndItsRestartIsNoSpike() {
    const TableName table = watched_->trafficTable();
    watched_->start();
    const ServerName victim = watched_->sample()->servers[1].name;
    QVERIFY(watched_->last->findings.empty());
    must(client().call(api::KillServer{.server = victim}));
    VERIFY_CONTAINS(lasting(Cause::DeadServer), victim.address() + " is dead");
    remedy(Cause::DeadServer);
    QCOMPARE(lasting(Cause::DeadServer), "");
    QVERIFY(watched_->last->findings.empty());

    const History& history = *watched_->monitor->history();
    const auto series = must(history.series(
        {{{Level::Server, victim.address()}, {Level::Table, table.text()}}, {Figure::WriteRate}}));
    for (const Series& one : series) {
      QVERIFY(!one.points.empty());
      for (const Point& point : one.points) QCOMPARE(point.peak, 0.0);
    }
    const auto& points = series[0].points;
    QVERIFY(std::ranges::adjacent_find(points, [](const Point& one, const Point& next) {
              return one.time.toMs < next.time.fromMs;
            }) != points.end());
    const int64_t deathMs = must(history.events({.kinds = {Event::Kind::ServerDied}})).at(0).timeMs;
    QCOMPARE(must(history.snapshotAt(deathMs + 1))->findings.at(0).cause, Cause::DeadServer);
  }

  void anUnbalancedServer() {
    const auto regions = must(client().regions(watched_->emptyTable(splitsFor(12))));
    must(client().call(api::SetBalancer{.on = false}));
    watched_->start();
    const auto servers = watched_->last->servers;
    for (size_t index = 0; index < regions.size(); ++index)
      watched_->move(regions[index].region, servers[index < 5 ? 0 : 1 + index % 2].name);
    QCOMPARE(lasting(Cause::Unbalanced), "");
    for (size_t index = 5; index < 9; ++index) watched_->move(regions[index].region, servers[0].name);
    VERIFY_CONTAINS(lasting(Cause::Unbalanced), "balance_switch true");
    remedy(Cause::Unbalanced);
    QCOMPARE(lasting(Cause::Unbalanced), "");
  }

  void tooManyRegions() {
    Thresholds thresholds = Watched::kPatient;
    if (!testing::longRun()) thresholds.regionsPerServer = 10;
    // One server has hbase:meta besides.
    watched_->emptyTable(splitsFor(3 * (thresholds.regionsPerServer - 1)));
    watched_->start(thresholds);
    QCOMPARE(lasting(Cause::TooManyRegions), "");
    watched_->emptyTable(splitsFor(3));
    VERIFY_CONTAINS(lasting(Cause::TooManyRegions), "rowscope-cli server add");
    remedy(Cause::TooManyRegions);
    QCOMPARE(lasting(Cause::TooManyRegions), "");
  }

  void aLowHitRatioRisesWithMoreCache() {
    constexpr uint64_t kRows = 12'000;
    const TableName table = watched_->emptyTable(
        {}, {.name = "f", .attributes = {{"BLOOMFILTER", "NONE"}, {"BLOCKSIZE", "4096"}}});
    watched_->start();
    watched_->put(table, kRows, [](uint64_t index) { return index; });
    must(client().flush(table));
    // The table's 1.6 MB fit a cache of three fifths of the heap, and not one of one fifth.
    must(client().call(api::ChangeSettings{
        .values = {{"rowscope.regionserver.heap.size", "3600000"}, {"hfile.block.cache.size", "0.2"}}}));
    const auto readAtRandom = [&] {
      watched_->start();
      watched_->get(table, 3000,
                    [](uint64_t index) { return (index * 0x9E3779B97F4A7C15 >> 20) * index % kRows; });
    };
    readAtRandom();
    VERIFY_CONTAINS(Watched::wordsOf(watched_->find(Cause::LowHitRatio)), "hfile.block.cache.size=0.6");
    remedy(Cause::LowHitRatio);
    readAtRandom();
    QVERIFY(!watched_->find(Cause::LowHitRatio));
    const auto ratio = rollUp(*watched_->last, Level::Cluster)[0][Figure::RecentHitRatio];
    QVERIFY(ratio > 0.7 && ratio < 1.0);
  }

  void longQueuesOfFlushesAndCompactions() {
    const TableName table = watched_->emptyTable(splitsFor(10));
    watched_->start();
    for (const auto& location : must(client().regions(table)))
      watched_->move(location.region, watched_->last->servers[0].name);
    watched_->put(table, 1000, [](uint64_t index) { return index; });
    must(client().flush(table));
    must(client().call(api::ChangeSettings{.values = {{"hbase.hregion.memstore.flush.size", "10000"}}}));
    must(client().call(api::PauseBackground{}));
    for (uint64_t region = 0; region < 10; ++region) {
      if (region == 9) QCOMPARE(lasting(Cause::LongFlushQueue) + lasting(Cause::LongCompactionQueue), "");
      watched_->put(table, 100, [=](uint64_t index) { return region * 100 + index; });
      must(client().compact(table, {.major = true, .row = trafficKey(region * 100)}));
    }
    VERIFY_CONTAINS(lasting(Cause::LongFlushQueue), "10 regions are waiting");
    VERIFY_CONTAINS(lasting(Cause::LongCompactionQueue), "10 stores are waiting");
  }

  void fullMemoryAndWaitingCalls() {
    const TableName table = watched_->emptyTable({});
    must(client().call(api::ChangeSettings{.values = {{"rowscope.regionserver.heap.size", "2500000"}}}));
    must(client().call(api::PauseBackground{}));
    watched_->start();
    const auto put = [&](const Bytes& row, size_t bytes) {
      return client().mutate(table, Mutation::put(row).add("f", "q", Bytes(bytes, 'v')));
    };
    must(put("a", 850'000));
    QCOMPARE(lasting(Cause::MemoryFull), "");
    must(put("b", 160'000));
    VERIFY_CONTAINS(lasting(Cause::MemoryFull), "heap.size=5000000");

    std::vector<std::future<Result<Row>>> calls;
    std::vector<std::string> words;
    int queued = 0;
    for (const size_t waiting : {9, 10}) {
      while (calls.size() < waiting) calls.push_back(std::async(std::launch::async, put, "c", 1));
      queued += eventually(
          [&] { return rollUp(*watched_->sample(), Level::Cluster)[0][Figure::CallQueue] == waiting; });
      words.push_back(lasting(Cause::LongCallQueue));
    }
    remedy(Cause::MemoryFull);
    for (auto& call : calls) VERIFY_OK(call.get());
    QCOMPARE(queued, 2);
    QCOMPARE(words[0], "");
    QVERIFY2(words[1].find("10 calls are waiting") != std::string::npos, words[1].c_str());
    QCOMPARE(lasting(Cause::MemoryFull) + lasting(Cause::LongCallQueue), "");
  }

  void heatResolvesInsideRegions() {
    const TableName table = watched_->trafficTable();
    watched_->start();
    const History& history = *watched_->monitor->history();
    QVERIFY(
        eventually([&] { return watched_->sample() && must(history.heat({.table = table})).ranges == 192; }));
    const TimeSpan time{watched_->last->timeMs};
    watched_->get(table, 900, [](uint64_t index) { return index % 3 == 0 ? 655 : 650 + index % 10; });
    const HeatMap map = must(history.heat({.table = table, .measure = HeatMeasure::Reads, .time = time}));
    QVERIFY(map.insideRegions);
    double rows = 0;
    for (size_t row = 0; row < map.rows.size(); ++row) {
      const HeatRow& range = map.rows[row];
      const bool isHot = range.startKey <= trafficKey(659) && range.endKey > trafficKey(650);
      QCOMPARE(map.at(row, 0).mean > 0, isHot);
      QCOMPARE(range.server, regionHolding(*watched_->last, table, range.startKey)->server);
      if (isHot) QVERIFY(range.startKey > trafficKey(630) && range.endKey < trafficKey(680));
      rows += map.at(row, 0).mean;
    }
    QVERIFY(std::abs(rows / *regionHolding(*watched_->last, table, trafficKey(655))->rates.reads - 1) <
            0.001);
    const auto hottest = must(history.hottestRows({.table = table}));
    QCOMPARE(hottest.size(), 10U);
    QCOMPARE(hottest[0].key, trafficKey(655));
    QVERIFY(std::abs(hottest[0].share - 0.4) < 0.06);
    QVERIFY(must(history.hottestRows({.table = table, .startKey = trafficKey(660)})).empty());
    QVERIFY(!must(history.heat({.table = table, .measure = HeatMeasure::Size})).insideRegions);
  }

  void aBusyServerNotesFewKeysAndTheirWeightsAddUp() {
    const TableName table = watched_->emptyTable({});
    const ServerName server = must(client().regions(table))[0].server;
    const uint64_t from = must(client().call(api::ReadKeySamples{.server = server})).next;
    QCOMPARE(client().batch(table, std::vector<Action>(20'000, Get(Bytes(300, 'k')))).size(), 20'000U);
    const auto samples = must(client().call(api::ReadKeySamples{.server = server, .from = from})).samples;
    double weight = 0;
    for (const KeySample& sample : samples) weight += sample.weight;
    QVERIFY2(samples.size() < 8000 && std::abs(weight / 20'000 - 1) < 0.25,
             fmt::format("{} weigh {}", samples.size(), weight).c_str());
    QCOMPARE(samples[0].row.size(), kMaxSampledKeyBytes);
  }

  void aRowThatWasNotedByChanceIsNotCalledHot() {
    const TableName table = watched_->emptyTable({});
    watched_->start();
    watched_->get(table, 20'000, [](uint64_t index) { return index; });
    const auto hottest = must(watched_->monitor->history()->hottestRows({.table = table}));
    QVERIFY(std::ranges::all_of(hottest, [](const HotRow& row) { return row.share < 2.0 / 20'000; }));
    QVERIFY(!watched_->last->keys.empty());
  }

  void tellsItsLatenciesTasksProceduresAndSettings() {
    const TableName table = watched_->trafficTable();
    must(client().call(api::ChangeSettings{.values = {{"hfile.block.cache.size", "0.3"}}}));
    VERIFY_FAILS(client().call(api::EnableTable{.table = table}), ErrorCode::TableNotDisabled);
    watched_->start();
    watched_->run({.pattern = workload::Pattern::Uniform, .table = table, .operations = 100});
    const Snapshot& now = *watched_->last;
    const RollUp all = rollUp(now, Level::Cluster)[0];
    QVERIFY(all[Figure::GetMedian] > 0.0 && all[Figure::GetP99] >= all[Figure::GetMedian] &&
            all[Figure::PutMedian] > 0.0);
    QVERIFY(!all[Figure::ScanMedian] && !all[Figure::ActiveHandlers] && !all[Figure::ReplicationLag]);
    QCOMPARE(all[Figure::Flushes], 12.0);
    QCOMPARE(all[Figure::Locality], 1.0);
    QVERIFY(all[Figure::BloomBytes] > 0.0 && all[Figure::IndexBytes] > 0.0 &&
            all[Figure::UncompressedBytes] > 240'000.0);
    QCOMPARE(std::ranges::find(now.tables, table, &RegionCounts::table)->open, 12U);

    const ServerName& server = now.servers[0].name;
    const auto settings = must(readSettings(client(), now, server));
    QCOMPARE(settings[0].name + "=" + settings[0].value, "hfile.block.cache.size=0.3");
    QVERIFY(settings[1].isDefault);
    VERIFY_CONTAINS(must(readLogTail(client(), now, server)), "of MemStore to 1 file");
    const ServerTask task = must(readTasks(client(), now, server)).at(0);
    VERIFY_CONTAINS(task.state + " " + task.description, "COMPLETE Flushing " + table.text());
    VERIFY_FAILS(client().call(server, api::ListTasks{.filter = "x"}), ErrorCode::InvalidArgument);
    const Procedure refused = must(readProcedures(client())).at(0).procedure;
    QCOMPARE(refused.name + " " + refused.state, "EnableTable ROLLEDBACK");
    const auto slow = must(readSlowCalls(client(), now));
    QVERIFY(slow.size() >= 10 && slow[0].durationMs >= slow[9].durationMs && !slow[0].server.empty());
    QVERIFY(!must(watched_->monitor->history()->slowCalls({})).empty());
  }
};

ROWSCOPE_TEST(WatchingTheSandbox)

}  // namespace rowscope::monitor

#include "sandbox_test.moc"
