// What the lessons say of HBase, tried on Apache HBase.

#include <QScopeGuard>

#include "connect/connect.h"
#include "fixtures.h"
#include "support/programs.h"

namespace rowscope::lessons {

class ClaimsTest : public QObject {
  Q_OBJECT

 private slots:
  void aLessonsScriptsShowWhatItSays_data() {
    QTest::addColumn<QString>("id");
    for (const Lesson& lesson : builtInCourse().lessons)
      QTest::newRow(lesson.id.c_str()) << QString::fromStdString(lesson.id);
  }

  void aLessonsScriptsShowWhatItSays() {
    QFETCH(QString, id);
    const auto client = testing::must(connect::open(testing::refereeAddress())).client;
    for (const Claim& claim : builtInCourse().find(id.toStdString())->claims) {
      const std::string tables = testing::uniqueName("claim") + "x";
      const Result<void> held =
          testClaim(claim, client, tables, api::Context().within(std::chrono::seconds(90)));
      VERIFY_OK(runScript(client,
                          fmt::format("list('{}.*').each {{ |table| disable table; drop table }}", tables),
                          OnError::Stop));
      QVERIFY2(held.has_value(), held ? "" : (claim.that + ": " + held.error().message).c_str());
    }
  }

  void theDefaultsThatLessonsQuoteAreHBases() {
    std::vector<std::string> arguments = {"java", "--", testing::sourcePath("tests/lessons/Defaults.java")};
    std::string quoted;
    for (const Lesson& lesson : builtInCourse().lessons) {
      for (const Claim& claim : lesson.claims) {
        for (const auto& [name, value] : claim.defaults) {
          arguments.push_back(name);
          quoted += fmt::format("{}={}\n", name, value);
        }
      }
    }
    QVERIFY(!quoted.empty());
    QCOMPARE(testing::devHBase(arguments).out, quoted);
  }
};

ROWSCOPE_HBASE_TEST(ClaimsTest)

/// The claims that need a cluster of their own.
class CrashClaimsTest : public QObject {
  Q_OBJECT

  static std::string dev(const std::string& name, std::vector<std::string> arguments) {
    arguments.insert(arguments.begin() + 1, {"--name", name});
    const auto output = testing::devHBase(std::move(arguments));
    if (output.exitCode != 0) testing::failSetUp({ErrorCode::Failed, output.err});
    return output.out.substr(0, output.out.find_last_not_of('\n') + 1);
  }

  static std::string type(const std::shared_ptr<client::Client>& client, std::string_view script) {
    return testing::must(
        runScript(client, script, OnError::Stop, api::Context().within(std::chrono::minutes(3))));
  }

 private slots:
  void aGetReadsABlockOfEachFileThatNoBloomFilterRulesOut() {
    // On a server of its own, nothing else misses the cache.
    const std::string name = "course-blocks";
    const auto own =
        testing::must(connect::open(dev(name, {"start", "--separate", "--servers", "1"}))).client;
    const auto stop = qScopeGuard([&] { dev(name, {"stop"}); });
    type(own, R"(create 'tuned', 'd', COMPACTION_ENABLED => false
create 'plain', {NAME => 'd', BLOOMFILTER => 'NONE'}, COMPACTION_ENABLED => false
%w[tuned plain].product([0, 1, 2, 3]).each do |table, file|
  (0...60).each { |n| put table, 'o%03d' % (4 * n + file), 'd:item', 'item' }
  flush table
end)");
    const ServerLoad server = testing::must(own->call(api::GetClusterStatus{})).servers.at(0);
    const auto blocksReadReach = [&](uint64_t count) {
      return testing::eventually([&] {
        const auto counters = own->call(server.name, api::GetServerCounters{.infoPort = server.infoPort});
        return counters && counters->cacheDataMisses == count;
      });
    };
    QVERIFY(blocksReadReach(0));
    VERIFY_CONTAINS(type(own, "get 'plain', 'o123'"), "value=item");
    QVERIFY(blocksReadReach(4));
    VERIFY_CONTAINS(type(own, "get 'tuned', 'o123'"), "value=item");
    QVERIFY(blocksReadReach(4 + 1));
  }

  void theWalThePeerAndTheMasterDoWhatTheLessonsSay() {
    const std::string name = "course-claims";
    const std::string address = dev(name, {"start", "--separate", "--servers", "1"});
    const auto stop = qScopeGuard([&] { dev(name, {"stop"}); });
    const auto own = testing::must(connect::open(address)).client;
    const auto peer = testing::must(connect::open(testing::refereeAddress())).client;

    // A peer gets new puts and deletes, also those made while it was disabled, and nothing older.
    const std::string table = testing::uniqueName("orders");
    std::string key = testing::refereeAddress().substr(std::string_view("hbase://").size());
    key = key.find('/') == std::string::npos ? key + ":/hbase" : replaced(key, "/", ":/");
    type(peer, fmt::format("create '{}', 'd'", table));
    const auto drop = qScopeGuard([&] { type(peer, fmt::format("disable '{0}'\ndrop '{0}'", table)); });
    type(own, fmt::format(R"(t = create '{0}', 'd'
t.put 'o1', 'd:item', 'kettle'
add_peer '1', CLUSTER_KEY => '{1}'
alter '{0}', {{NAME => 'd', REPLICATION_SCOPE => 1}}
t.put 'o2', 'd:item', 'lamp'
disable_peer '1'
t.put 'o3', 'd:item', 'rug'
enable_peer '1'
t.deleteall 'o2')",
                          table, key));
    VERIFY_OK(testClaim({.then = "scan 'claim', {RAW => true}",
                         .prints = {"type=DeleteFamily", "value=rug"},
                         .omits = {"kettle"}},
                        peer, table, api::Context().within(std::chrono::minutes(2))));

    // A crash before a flush loses only the write that skipped the WAL.
    type(own, R"(remove_peer '1'
create 'safe', 'd'
create 'risky', 'd', DURABILITY => 'SKIP_WAL'
%w[safe risky].each { |table| put table, 'r1', 'd:paid', '100' })");
    VERIFY_CONTAINS(type(own, "get 'risky', 'r1'"), "value=100");
    dev(name, {"kill", "server1"});
    dev(name, {"restart", "server1"});
    VERIFY_CONTAINS(type(own, "get 'safe', 'r1'"), "value=100");
    VERIFY_CONTAINS(type(own, "get 'risky', 'r1'"), "0 row(s)");

    // With no master, rows are read and written, and no table is made.
    dev(name, {"kill", "master1"});
    VERIFY_CONTAINS(type(own, "put 'safe', 'r2', 'd:paid', '7'\nget 'safe', 'r2'"), "value=7");
    QVERIFY(!own->call(api::CreateTable{.schema = {"late", {{"d"}}}},
                       api::Context().within(std::chrono::seconds(2))));
  }
};

ROWSCOPE_LONG_HBASE_TEST(CrashClaimsTest)

}  // namespace rowscope::lessons

#include "claims_test.moc"
