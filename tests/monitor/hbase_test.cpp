#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

#include <algorithm>
#include <fstream>
#include <thread>

#include "hbase/stubs/web_port.h"
#include "model/filter.h"
#include "monitor/inspection.h"
#include "monitor/remedy.h"
#include "monitor/watched.h"
#include "support/programs.h"
#include "support/test.h"

namespace rowscope::monitor {

using testing::eventually;
using testing::must;
using testing::Watched;

/// Findings about servers, and their web pages, on an Apache HBase of its own. It is 2.4, which can be made
/// to log to a file without further jars.
class WatchingHBase : public QObject {
  Q_OBJECT

  testing::ProgramOutput devHBase(std::vector<std::string> arguments) const {
    arguments.insert(arguments.begin() + 1, {"--name", name_});
    return testing::devHBase(std::move(arguments));
  }

  /// Unlike Watched::sample(), it reads nothing from hbase:meta, so the servers' counts come to rest.
  bool sees(const std::function<bool()>& condition) {
    const auto sampleAndLook = [&] {
      QTest::qSleep(1000);
      watched_->last = must(watched_->monitor->sample());
      return condition();
    };
    return eventually(sampleAndLook, std::chrono::seconds(90));
  }

  /// Straight from the server.
  static qint64 jmxNumber(const ServerSample& server, const char* name) {
    const auto page = hbase::fetchWebPage({}, {server.name.host, server.infoPort.value_or(0)},
                                          "/jmx?qry=Hadoop:service=HBase,name=RegionServer,sub=Server");
    return QJsonDocument::fromJson(QByteArray::fromStdString(page.value_or("")))
        .object()["beans"]
        .toArray()
        .at(0)[name]
        .toInteger(-1);
  }

  const std::string name_ = testing::refereeName() + "-watched";
  QTemporaryDir folder_;
  std::unique_ptr<Watched> watched_;
  TableName table_;

 private slots:
  void initTestCase() {
    const std::string logging = folder_.filePath("log4j.properties").toStdString();
    std::ofstream(logging)
        << std::ifstream(testing::sourcePath("tests/referee/conf/log4j-server.properties")).rdbuf()
        << "log4j.rootLogger=INFO,console,file\nlog4j.appender.file=org.apache.log4j.FileAppender\n"
        << "log4j.appender.file.layout=org.apache.log4j.SimpleLayout\nlog4j.appender.file.File=" << logging
        << ".log\n";
    qputenv("JAVA_TOOL_OPTIONS", QByteArray::fromStdString("-Dlog4j.configuration=file:" + logging));
    std::vector<std::string> start = {"start", "--version", "2.4", "--separate"};
    for (const char* setting :
         {"hbase.regionserver.handler.count=1", "hbase.ipc.server.max.callqueue.length=100",
          "hbase.ipc.warn.response.time=5", "hbase.regionserver.slowlog.buffer.enabled=true",
          "hbase.regionserver.user.metrics.enabled=true", "zookeeper.session.timeout=15000",
          "my.store.passphrase=hunter2", "my.url=jdbc:mysql://ann:hunter2@db/x?password=hunter2"}) {
      start.insert(start.end(), {"--set", setting});
    }
    // The slow log of 2.4 reads requests after their buffers are freed, which crashes a server unless they
    // are on the heap.
    start.insert(start.end(), {"--set", "hbase.rpc.server.impl=org.apache.hadoop.hbase.ipc.SimpleRpcServer",
                               "--set", "hbase.server.allocator.pool.enabled=false"});
    const auto started = devHBase(start);
    QVERIFY2(started.exitCode == 0, started.err.c_str());
    watched_ = std::make_unique<Watched>(started.out.substr(0, started.out.find('\n')));
    table_ = watched_->trafficTable(12'000);
  }

  void cleanupTestCase() {
    watched_.reset();
    devHBase({"stop"});
    qunsetenv("JAVA_TOOL_OPTIONS");
  }

  void init() { watched_->start(); }

  void anIdleClusterHasNoFindingsAndItsCountsAreThoseOfJmx() {
    watched_->sample();
    QCOMPARE(watched_->last->findings.size(), 0U);
    watched_->run({.pattern = workload::Pattern::Uniform, .table = table_, .operations = 300});
    const auto agrees = [](const ServerSample& server) {
      const auto same = [&](const char* name, uint64_t ours) {
        return std::cmp_equal(jmxNumber(server, name), ours);
      };
      return server.counters && server.counters->writes == server.writes &&
             same("writeRequestCount", server.writes) && same("readRequestCount", server.reads) &&
             same("blockCacheHitCount", server.counters->cacheHits) &&
             same("blockCacheMissCount", server.counters->cacheMisses);
    };
    QVERIFY(sees([&] { return std::ranges::all_of(watched_->last->servers, agrees); }));
    const RollUp all = rollUp(*watched_->last, Level::Cluster)[0];
    QCOMPARE(all[Figure::CallQueue], 0.0);
    QVERIFY(all[Figure::Connections] > 0.0);
    QVERIFY(all[Figure::WalFiles] > 0.0);
    QVERIFY(!must(watched_->monitor->history()->series({{{}}, {Figure::GetP99}}))[0].points.empty());
    QVERIFY(!all[Figure::MemStoreLimit]);
    QVERIFY(std::ranges::any_of(rollUp(*watched_->last, Level::User),
                                [](const RollUp& user) { return user[Figure::Writes] > 0.0; }));
    QVERIFY(!watched_->find(Cause::LowHitRatio));
  }

  void servesSettingsLogTasksAndProcedures() {
    const Snapshot& now = *watched_->last;
    client::Client& client = *watched_->client;
    for (const ServerName& server : {now.master, now.servers[0].name}) {
      const auto settings = must(readSettings(client, now, server));
      QVERIFY(!settings.front().isDefault && settings.back().isDefault);
      QCOMPARE(std::ranges::find(settings, "hbase.regionserver.handler.count", &SettingRow::name)->value,
               "1");
      QCOMPARE(std::ranges::find(settings, "my.url", &SettingRow::name)->value,
               "jdbc:mysql://ann:********@db/x?password=********");
      for (const SettingRow& setting : settings) QVERIFY(setting.value.find("hunter2") == std::string::npos);
      const std::string log = must(readLogTail(client, now, server));
      QVERIFY(log.find("\nINFO - ") != std::string::npos);
      QVERIFY(log.size() < 66'000);
      QVERIFY(log.find("RS Queue") == std::string::npos && log.find("hunter2") == std::string::npos);
      VERIFY_OK(readTasks(client, now, server));
    }
    const auto handlers = must(client.call(
        now.servers[0].name, api::ListTasks{.infoPort = now.servers[0].infoPort, .filter = "handler"}));
    QVERIFY(!handlers.empty() && handlers[0].startedMs > 0 &&
            handlers[0].description.starts_with("RpcServer"));
    QVERIFY(std::ranges::any_of(must(readProcedures(client)), [](const ProcedureRow& row) {
      return row.procedure.name == "CreateTableProcedure" && row.procedure.isFinished() && !row.stuck;
    }));
  }

  void aLongQueueALowHitRatioAndSlowCalls() {
    const TableName table = watched_->emptyTable(
        {}, {.name = "f", .attributes = {{"BLOOMFILTER", "NONE"}, {"BLOCKSIZE", "4096"}}});
    watched_->put(table, 20'000, [](uint64_t index) { return index; });
    must(watched_->client->flush(table));
    QVERIFY(!watched_->find(Cause::LongCallQueue));
    Scan uncached;
    uncached.cacheBlocks = false;
    uncached.filter = makeFilter(RowFilter{{.comparator = {.value = "absent"}}});
    {
      std::vector<std::jthread> scanners(20);
      for (std::jthread& scanner : scanners) {
        scanner = std::jthread([&](const std::stop_token& stop) {
          while (watched_->client->scanAll(table, uncached, {.stop = stop}).has_value()) {
          }
        });
      }
      QVERIFY(
          sees([&] { return watched_->find(Cause::LongCallQueue) && watched_->find(Cause::LowHitRatio); }));
    }
    VERIFY_CONTAINS(Watched::wordsOf(watched_->find(Cause::LongCallQueue)),
                    "hbase.regionserver.handler.count");
    VERIFY_CONTAINS(Watched::wordsOf(watched_->find(Cause::LowHitRatio)),
                    "<name>hfile.block.cache.size</name>");
    QVERIFY(std::ranges::any_of(
        must(readSlowCalls(*watched_->client, *watched_->last)), [](const SlowCall& call) {
          return call.method == "Scan" && call.durationMs >= 5 && !call.client.empty();
        }));
  }

  void aDeadServerThenAnUnbalancedOneAndNoSpike() {
    Thresholds thresholds = Watched::kPatient;
    thresholds.regionsPerServer = 12;
    watched_->start(thresholds);
    QVERIFY(!watched_->find(Cause::DeadServer) && !watched_->find(Cause::Unbalanced) &&
            !watched_->find(Cause::TooManyRegions));
    must(watched_->client->call(api::SetBalancer{.on = false}));
    QCOMPARE(devHBase({"kill", "server2"}).exitCode, 0);
    QVERIFY(sees([&] { return watched_->find(Cause::DeadServer) && watched_->find(Cause::TooManyRegions); }));
    VERIFY_CONTAINS(Watched::wordsOf(watched_->find(Cause::DeadServer)), "start regionserver");
    QCOMPARE(devHBase({"restart", "server2"}).exitCode, 0);
    QVERIFY(sees([&] { return !watched_->find(Cause::DeadServer) && watched_->find(Cause::Unbalanced); }));
    VERIFY_OK(applyRemedy(*watched_->client, *watched_->find(Cause::Unbalanced)));
    QVERIFY(sees([&] { return watched_->last->inTransition.empty() && !watched_->find(Cause::Unbalanced); }));

    const History& history = *watched_->monitor->history();
    QCOMPARE(must(history.heat({.table = table_})).highestPeak, 0.0F);
    for (const Event::Kind kind : {Event::Kind::ServerDied, Event::Kind::ServerStarted})
      QCOMPARE(must(history.events({.kinds = {kind}})).size(), 1U);
  }
};

ROWSCOPE_LONG_HBASE_TEST(WatchingHBase)

}  // namespace rowscope::monitor

#include "hbase_test.moc"
