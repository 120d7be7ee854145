#include <algorithm>

#include "filter/language.h"
#include "workbench.h"
#include "workload/practice_table.h"

namespace rowscope::testing {

class TraceTest : public QObject {
  Q_OBJECT

  using Part = api::TraceStep::Part;
  using Outcome = api::TraceStep::Outcome;

  static std::string linesOf(const std::vector<api::TraceStep>& steps) {
    std::string text;
    for (const api::TraceStep& step : steps)
      text += (step.cell ? shortText(step.cell->cell) + ": " : "") + step.what.text() + '\n';
    return text;
  }

  static uint64_t countOf(const std::vector<api::TraceStep>& steps, Part part, Outcome outcome) {
    return std::ranges::count_if(
        steps, [&](const api::TraceStep& step) { return step.part == part && step.outcome == outcome; });
  }

  static Get versions(int count) {
    Get get("r");
    get.maxVersions = count;
    return get;
  }

 private slots:
  void initTestCase_data() { addBothWays(); }

  void aGetSkipsFilesByRangeAndBloomFilterAndMergesTheRest() {
    Workbench t;
    VERIFY_OK(workload::createPracticeTable(*t.client));
    t.client->forgetLocations("practice");
    Get get("carol");
    get.maxVersions = 3;
    const auto [answer, steps] = t.follow(get, "practice");
    const api::ServerOutline server = t.server("practice");
    QCOMPARE(shortText(answer),
             "carol/city@995000=Chengdu carol/city@994000=Shanghai carol/city@991000=Beijing");
    QCOMPARE(steps.at(0).what.text(), "The client does not know where row carol is, and asks hbase:meta.");
    QCOMPARE(steps.at(1).region, RegionInfo::meta().name());
    QCOMPARE(steps.at(1).server, must(t.client->regions(TableName::meta())).at(0).server);
    VERIFY_CONTAINS(steps.at(1).what.text(), server.name.address());
    QCOMPARE(steps.at(2).server, server.name);
    QCOMPARE(steps.at(3).region, server.regions.at(0).name);
    const std::string lines = linesOf(steps);
    for (const char* line :
         {"The MemStore of info is searched.\n", "4.hfile may hold the row", "1.hfile may hold the row",
          "3.hfile is skipped by its range: it holds the rows from xena to zoe.\n",
          "2.hfile is skipped by its Bloom filter", "Cache miss: the data block at 0 of 00000004.hfile",
          "Family info merges 3 sources",
          "carol/city@991000=Beijing: It is version 3 of its column, and the family keeps 3.\n",
          "carol/phone@991000=555-0101: The DeleteColumn marker at timestamp 994000 hides it.\n",
          "The server answers with 3 cells.\n"}) {
      VERIFY_CONTAINS(std::string_view{lines}, line);
    }
    QCOMPARE(countOf(steps, Part::BlockCache, Outcome::No), server.cacheMisses);
    QCOMPARE(server.cacheMisses, 5U);

    const auto again = t.follow(get, "practice").steps;
    VERIFY_CONTAINS(again.at(0).what.text(), "The client remembers");
    QCOMPARE(countOf(again, Part::Meta, Outcome::Plain), 0U);
    QCOMPARE(countOf(again, Part::BlockCache, Outcome::Yes), 5U);
    QCOMPARE(t.server("practice").cacheHits, 5U);
  }

  void aPutGoesThroughTheWalAndTheMemStore() {
    Workbench t;
    t.createTable();
    api::TraceLog log;
    VERIFY_OK(t.client->mutate("t", Mutation::put("r").add("f", "a", "1", 1).add("f", "b", "2", 1),
                               {.trace = &log}));
    const api::ServerOutline server = t.server();
    QCOMPARE(linesOf(log.steps()),
             fmt::format("The client does not know where row r is, and asks hbase:meta.\n"
                         "hbase:meta answers: the row is in the region of t from '' to '', on {0}.\n"
                         "The region server {0} takes the call.\n"
                         "Under its lock, the region gives the write the number {1}.\n"
                         "The WAL takes 2 cells into its buffer.\n"
                         "The MemStore of f takes 2 cells, which readers do not see yet.\n"
                         "The WAL is synced to the disk. From now on the write survives a crash.\n"
                         "The region moves its read point to {1}, so readers see the write.\n"
                         "The server acknowledges the write.\n",
                         server.name.address(), t.cellsOfMemStore().at(0).sequence));
    QCOMPARE(t.call(api::ReadWal{{}, server.name, server.wal.at(0).name}).total, 2U);
  }

  void aPutThatSkipsTheWalSaysSoAndIsLostInACrash() {
    Workbench t;
    t.createTable();
    t.put("logged", "q", 1);
    Mutation put = Mutation::put("r").add("f", "q", "v");
    put.durability = Durability::SkipWal;
    api::TraceLog log;
    VERIFY_OK(t.client->mutate("t", put, {.trace = &log}));
    QCOMPARE(countOf(log.steps(), Part::Wal, Outcome::No), 1U);
    QCOMPARE(countOf(log.steps(), Part::Wal, Outcome::Yes), 0U);
    t.call(api::KillServer{.server = t.server().name});
    const auto [answer, steps] = t.follow(Get("r"));
    QVERIFY(answer.empty());
    VERIFY_CONTAINS(linesOf(steps),
                    "The client's attempt fails with ServerStopped.\nThe client does not know");
  }

  void eachHiddenVersionHasItsReason() {
    Workbench t;
    t.createTable({{"VERSIONS", "2"}, {"TTL", "100"}});
    const int64_t now = Workbench::kNowMs;
    for (const int age : {3, 2, 1}) t.put("r", "a", now - age);
    t.put("r", "a", now - 1, "w");
    t.put("r", "old", 5);
    Mutation brief = Mutation::put("r").add("f", "brief", "v", now - 10);
    brief.ttlMs = 4;
    t.apply(brief);

    std::string lines = linesOf(t.follow(versions(9)).steps);
    VERIFY_CONTAINS(std::string_view{lines},
                    "r/a@999999=w: It is the newest version of its column that counts.\n"
                    "r/a@999999=v: A later write has the same timestamp.\n"
                    "r/a@999998=v: It is version 2 of its column, and the family keeps 2.\n"
                    "r/a@999997=v: The family keeps 2 versions, and newer ones came first.\n"
                    "r/brief@999990=v: It has outlived its own TTL of 4 ms.\n"
                    "r/old@5=v: It is older than the family's TTL of 1 min 40 s.\n");

    Get get = versions(1);
    get.addColumn("f", "a");
    get.timeRange = {0, now - 1};
    lines = linesOf(t.follow(get).steps);
    VERIFY_CONTAINS(std::string_view{lines},
                    "r/a@999999=v: Its timestamp is outside the get's time range.\n");
    VERIFY_CONTAINS(std::string_view{lines},
                    "r/a@999997=v: The get asks for 1 version, and newer ones came first.\n");
    VERIFY_CONTAINS(std::string_view{lines}, "r/old@5=v: The get does not ask for this column.\n");

    get = versions(1);
    get.filter = must(filter::parseFilter("ValueFilter(=, 'binary:v')"));
    VERIFY_CONTAINS(linesOf(t.follow(get).steps), "r/a@999999=w: The filter refuses it.\n");
    get.filter = must(filter::parseFilter("SingleColumnValueFilter('f', 'none', =, 'binary:v', true, true)"));
    VERIFY_CONTAINS(linesOf(t.follow(get).steps),
                    "the filter takes back 1 cell.\nThe region has found 0 cells.");

    t.flush();
    t.call(api::MoveClock{.byMs = 200'000});
    VERIFY_CONTAINS(linesOf(t.follow(versions(1)).steps),
                    "1.hfile is skipped: all its cells are older than the TTL.");
  }

  void aVersionBehindTwoMarkersIsDeletedToo() {
    Workbench t;
    t.createTable({{"VERSIONS", "3"}});
    t.put("r", "a", 1);
    t.put("r", "a", 3);
    t.apply(Mutation::remove("r").removeVersion("f", "a", 2).removeColumn("f", "a", 4));
    VERIFY_CONTAINS(linesOf(t.follow(versions(3)).steps),
                    "r/a@1=v: The DeleteColumn marker at timestamp 4 hides it.");
  }

  void aWideRowIsCut() {
    Workbench t;
    t.createTable();
    Mutation put = Mutation::put("r");
    for (int column = 0; column < 500; ++column) put.add("f", std::to_string(column), "v");
    t.apply(put);
    const auto [answer, steps] = t.follow(Get("r"));
    QCOMPARE(answer.cells.size(), 500U);
    QCOMPARE(countOf(steps, Part::Merge, Outcome::Yes), 200U);
    VERIFY_CONTAINS(linesOf(steps), "The trace shows only the first 200 cells");
  }
};

ROWSCOPE_TEST(TraceTest)

}  // namespace rowscope::testing

#include "trace_test.moc"
