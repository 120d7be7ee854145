#include "tester/analysis/proof.h"

#include "connect/connect.h"
#include "fixtures.h"
#include "support/drop_table.h"
#include "support/programs.h"
#include "tester/analysis/suggest.h"
#include "tester/input/sources.h"
#include "tester/output/code.h"
#include "tester/output/report.h"

namespace rowscope::tester {
namespace {

void checkProof(client::Client& client, const Scenario& scenario, const Evaluation& evaluation) {
  const TableName table = testing::uniqueName("proof");
  const Proof proof = must(proveOn(client, table, scenario, evaluation));
  must(testing::dropTable(client, table));
  QVERIFY2(proof.holds(), reportText({scenario, {&evaluation, 1}, {&proof, 1}}).c_str());
  QCOMPARE(proof.regions.size(), evaluation.writes.regions.size());
  for (size_t i = 0; i < proof.regions.size(); ++i)
    QCOMPARE(proof.regions[i].rows.measured, evaluation.writes.regions[i].rows);
  QCOMPARE(proof.reads.size(), scenario.queries.size());
}

void checkProofs(const std::string& address) {
  const auto client = must(connect::open(address)).client;
  const Scenario scenario =
      eventScenario({"record:user,time", "entity:user;over=1h", "latest:user;n=4", "period;over=1m"});
  for (const Design& design : {Design{"{unhex(md5(user, 4))}{user}{long(time)}", "hex:6"},
                               Design{"{random(3)}{user}{reverseTime(bucket(time, 1m))}", "quantiles:5"}}) {
    checkProof(*client, scenario, must(evaluate(scenario, design)));
  }
}

}  // namespace

class SandboxProof : public QObject {
  Q_OBJECT

 private slots:
  void predictionsHold() { checkProofs("temp:"); }

  void followsAutomaticSplits() {
    const Scenario scenario = eventScenario({}, {.splitAtRows = 8000});
    const Proof proof = must(prove(scenario, judge(scenario, "{id}")));
    QCOMPARE(proof.regions.size(), 5U);
    QVERIFY(proof.holds());
    QVERIFY(!(Proof{.regions = {{.rows = {1, 2}}}}).holds());
  }

  void samplesALiveTableInArrivalOrder() {
    const auto client = must(connect::open(std::string("temp:"))).client;
    const Scenario scenario = eventScenario();
    VERIFY_OK(proveOn(*client, "live", scenario, judge(scenario, "{md5(id)}", "hex:4")));
    QCOMPARE(must(splitsOfTable(*client, "live")), "keys:40000000,80000000,c0000000");
    const auto sample =
        std::make_shared<Records>(must(loadRecords({Source::Kind::Table, "live", 4000}, client.get())));
    QCOMPARE(sample->names, (std::vector<std::string>{"key", "timestamp", "f:n"}));
    QCOMPARE(sample->size(), 4000U);
    QCOMPARE(findingIds(judge(must(Scenario::prepare(sample, {})), "{key}", "hex:4")), "");
    const Source part{.kind = Source::Kind::Table, .location = "live", .startRow = "3f", .stopRow = "42"};
    Scan range;
    range.startRow = part.startRow;
    range.stopRow = part.stopRow;
    QCOMPARE(must(loadRecords(part, client.get())).size(), must(client->scanAll("live", range)).size());
    VERIFY_FAILS(loadRecords({Source::Kind::Table, "absent"}, client.get()), ErrorCode::TableNotFound);
  }
};
ROWSCOPE_TEST(SandboxProof)

class HBaseProof : public QObject {
  Q_OBJECT

 private slots:
  void predictionsHold() { checkProofs(testing::refereeAddress()); }
};
ROWSCOPE_HBASE_TEST(HBaseProof)

class CreateInStockShell : public QObject {
  Q_OBJECT

 private slots:
  void makesTheSameRegions() {
    const TableName table = testing::uniqueName("created");
    const std::vector<Bytes> points{Bytes("\0\1", 2), "#{1}'\"", "\\x41", "plain#{1}", "京A", "\xFF"};
    const auto shell = testing::devHBase({"shell", "--name", testing::refereeName(), "--", "-n"},
                                         createStatement(table, "f", points));
    QVERIFY2(shell.exitCode == 0, (shell.out + shell.err).c_str());
    const auto client = must(connect::open(testing::refereeAddress())).client;
    std::vector<Bytes> starts;
    for (const RegionLocation& location : must(client->regions(table)))
      starts.push_back(location.region.startKey);
    must(testing::dropTable(*client, table));
    QCOMPARE(std::vector(starts.begin() + 1, starts.end()), points);
  }
};
ROWSCOPE_LONG_HBASE_TEST(CreateInStockShell)

class FlightDesign : public QObject {
  Q_OBJECT

 private slots:
  void suggestionServesBothQueriesAndHoldsOnBothClusters() {
    const auto fetched = testing::runProgram(testing::sourcePath("scripts/flights.sh"), {});
    QVERIFY2(fetched.exitCode == 0, fetched.err.c_str());
    const Scenario scenario = scenarioOf({Source::Kind::Csv, fetched.out.substr(0, fetched.out.find('\n'))},
                                         {"entity:tailnum", "record:tailnum,time_hour,carrier,flight"});
    QCOMPARE(scenario.windows.widthMs, 86'400'000);
    const Evaluation best = must(suggest(scenario)).front();
    QCOMPARE(best.keys.rows, 336'776U);
    QVERIFY(best.writes.typical.serverLoad <= 1.5);
    QCOMPARE(best.reads[0].best.example.access, Access::Scan);
    QCOMPARE(best.reads[1].best.example.access, Access::Get);
    for (const ReadAnalysis& reads : best.reads) QCOMPARE(reads.best.requests, 1U);
    QCOMPARE(findingIds(best), "placeholder");
    QCOMPARE(best.findings[0].subject, "tailnum");
    QCOMPARE(best.findings[0].count, 2512U);
    for (const std::string& address : {std::string("temp:"), testing::refereeAddress()}) {
      checkProof(*must(connect::open(address)).client, scenario, best);
    }
  }
};
ROWSCOPE_LONG_HBASE_TEST(FlightDesign)

}  // namespace rowscope::tester

#include "proof_test.moc"
