#include <algorithm>

#include "model/filter.h"
#include "monitor/remedy.h"
#include "monitor/watched.h"
#include "support/programs.h"
#include "support/test.h"
#include "workload/traffic_table.h"

namespace rowscope::monitor {

using testing::eventually;
using testing::must;
using testing::Watched;
using workload::Pattern;
using workload::trafficKey;

/// For each finding about a table, a workload that raises it and one that comes close.
class TableFindings : public QObject {
  Q_OBJECT

  virtual std::string address() const = 0;

  bool seesKeys() const { return watched_->client->hasInternals(); }

  /// The Nth of rows that are spread over the whole table.
  static uint64_t anywhere(uint64_t index) { return index * 1009 % Watched::kRows; }

  std::unique_ptr<Watched> watched_;
  TableName table_;

 private slots:
  void initTestCase() {
    watched_ = std::make_unique<Watched>(address());
    table_ = watched_->trafficTable();
  }
  void cleanupTestCase() { watched_.reset(); }
  void init() { watched_->start(); }

  void anIdleOrEvenTableHasNone() {
    watched_->sample();
    QCOMPARE(watched_->kindsAbout(table_), "");
    watched_->get(table_, 400, [](uint64_t) { return 7; });
    QCOMPARE(watched_->kindsAbout(table_), "");
    watched_->start();
    for (const uint64_t seed : {1, 2})
      watched_->run({.pattern = Pattern::Uniform, .table = table_, .operations = 600, .seed = seed});
    QCOMPARE(watched_->kindsAbout(table_), "");
    if (seesKeys()) QCOMPARE(watched_->last->findings.size(), 0U);
  }

  void countsEqualWhatWasSent() {
    RowCounts sent;
    const auto counted = [&](Figure figure) {
      return static_cast<uint64_t>(
          rollUp(*watched_->last, Level::Table, {.table = table_}).at(0)[figure].value_or(-1));
    };
    const RowCounts before{counted(Figure::Reads), counted(Figure::Writes), counted(Figure::FilteredReads)};
    for (const Pattern pattern : {Pattern::Uniform, Pattern::Zipfian, Pattern::MovingHotRange}) {
      const auto counts = watched_->run({.pattern = pattern, .table = table_, .operations = 100});
      QCOMPARE(counts.operations, 100U);
      sent = {sent.reads + counts.reads, sent.writes + counts.writes};
    }
    QCOMPARE(sent.reads + sent.writes, 300U);
    QCOMPARE(counted(Figure::Reads) - before.reads, sent.reads);
    QCOMPARE(counted(Figure::Writes) - before.writes, sent.writes);
    Scan one;
    one.filter = makeFilter(RowFilter{{.comparator = {.value = trafficKey(5)}}});
    QCOMPARE(must(watched_->client->scanAll(table_, one)).size(), 1U);
    watched_->sample();
    QCOMPARE(counted(Figure::FilteredReads) - before.filteredReads, Watched::kRows - 1);
  }

  void oneHotRow() {
    watched_->get(table_, 2000, [](uint64_t index) { return index % 20 == 0 ? 700 : anywhere(index); });
    QCOMPARE(watched_->kindsAbout(table_), "");
    watched_->start();
    watched_->get(table_, 2000, [](uint64_t index) { return index % 2 == 0 ? 700 : anywhere(index); });
    QCOMPARE(watched_->kindsAbout(table_), seesKeys() ? "hot-row" : "hot-range");
    if (!seesKeys()) {
      VERIFY_CONTAINS(Watched::wordsOf(watched_->find(Cause::HotRegion)),
                      "cannot tell whether that is one row");
      return;
    }
    const Finding* finding = watched_->find(Cause::HotRow);
    QCOMPARE(finding->startKey, "k00000700");
    VERIFY_CONTAINS(Watched::wordsOf(finding), "Splitting cannot help");
    VERIFY_CONTAINS(finding->commands, "k00000700");
    VERIFY_FAILS(applyRemedy(*watched_->client, *finding), ErrorCode::Unsupported);
  }

  void aFewRowsThatShareTheLoadAreNotHot() {
    watched_->get(table_, 1200, [](uint64_t index) { return index % 6 * 400; });
    QCOMPARE(watched_->kindsAbout(table_), "");
  }

  void zipfianTrafficHasAHotRow() {
    // Its region gets 26% where 25% is hot, so a short run would fall on either side by chance.
    watched_->run({.pattern = Pattern::Zipfian, .table = table_, .readShare = 1, .operations = 30'000});
    QCOMPARE(watched_->kindsAbout(table_), seesKeys() ? "hot-row" : "hot-range");
  }

  void wastefulScans() {
    Scan half;
    half.filter = makeFilter(RowFilter{{CompareOp::Greater, {.value = trafficKey(Watched::kRows / 2 - 1)}}});
    QCOMPARE(must(watched_->client->scanAll(table_, half)).size(), Watched::kRows / 2);
    watched_->sample();
    QCOMPARE(watched_->kindsAbout(table_), "");
    watched_->start();
    watched_->run({.pattern = Pattern::ScanHeavy, .table = table_, .operations = 100});
    QCOMPARE(watched_->kindsAbout(table_), "wasteful-scans");
    VERIFY_CONTAINS(Watched::wordsOf(watched_->find(Cause::WastefulScans)), "STARTROW");
  }

  void risingKeys() {
    // The same rising keys behind a salt of four values.
    for (const uint64_t round : {0, 1, 2})
      watched_->put(table_, 240,
                    [=](uint64_t index) { return index % 4 * 600 + round * 180 + index / 4 * 3; });
    QCOMPARE(watched_->kindsAbout(table_), "");

    watched_->start();
    for (const uint64_t round : {0, 1, 2, 3})
      watched_->put(table_, 200, [=](uint64_t index) { return round * 200 + index; });
    QCOMPARE(watched_->kindsAbout(table_), "rising-keys");
    VERIFY_CONTAINS(Watched::wordsOf(watched_->find(seesKeys() ? Cause::RisingKeys : Cause::WritesMoveUp)),
                    fmt::format("name the families of {0}.\ncreate '{0}_salted'", table_.text()));

    watched_->start();
    for (int round = 0; round < 2; ++round)
      watched_->run({.pattern = Pattern::Sequential, .table = table_, .operations = 300});
    QCOMPARE(watched_->kindsAbout(table_), "rising-keys");
    const Finding* finding = watched_->find(seesKeys() ? Cause::RisingKeys : Cause::WritesAtTheEnd);
    VERIFY_CONTAINS(Watched::wordsOf(finding), "100.0%");
    QCOMPARE(finding->endKey, "");
  }

  void aHotRange() {
    watched_->get(table_, 2000,
                  [](uint64_t index) { return index % 10 == 0 ? 650 + index / 10 % 100 : anywhere(index); });
    QCOMPARE(watched_->kindsAbout(table_), "");
    watched_->start();
    watched_->get(table_, 2000,
                  [](uint64_t index) { return index % 10 != 0 ? 650 + index % 100 : anywhere(index); });
    QCOMPARE(watched_->kindsAbout(table_), "hot-range");
    const Finding finding = *watched_->find(seesKeys() ? Cause::HotRange : Cause::HotRegion);
    VERIFY_CONTAINS(Watched::wordsOf(&finding), "\nbalancer");
    QVERIFY(finding.startKey >= trafficKey(seesKeys() ? 650 : 600) &&
            finding.endKey <= trafficKey(seesKeys() ? 750 : 800));
    if (!seesKeys()) return;  // Apache HBase finds no middle in a region of one block.

    VERIFY_OK(applyRemedy(*watched_->client, finding));
    const Bytes cut = regionHolding(*watched_->sample(), table_, trafficKey(600))->info->endKey;
    QVERIFY(cut > trafficKey(680) && cut < trafficKey(720));
  }

  void unusedPreSplits() {
    const TableName table = watched_->emptyTable({"a", "b", "c", trafficKey(100), trafficKey(200), "x", "y"},
                                                 {.name = "f", .attributes = {{"BLOCKSIZE", "1024"}}});
    const TableName matching = watched_->emptyTable(
        {"a", "b", trafficKey(100), trafficKey(200), trafficKey(300), trafficKey(400), "x"});
    watched_->start();
    watched_->put(matching, 1000, [](uint64_t index) { return index * 7 % 500; });
    watched_->put(table, 900, [](uint64_t index) { return index * 7 % 300; });
    QCOMPARE(watched_->kindsAbout(matching), "");
    QCOMPARE(watched_->kindsAbout(table), "unused-pre-splits");
    const Finding finding = *watched_->find(Cause::UnusedSplits);
    VERIFY_CONTAINS(Watched::wordsOf(&finding), "5 of its 8 regions");
    VERIFY_CONTAINS(finding.commands, "merge_region");
    VERIFY_OK(applyRemedy(*watched_->client, finding));
    QVERIFY(eventually([&] { return must(watched_->client->regions(table)).size() == 8 - 2 + 1; }));
  }

  void tooManyStoreFiles() {
    const TableName table =
        watched_->emptyTable({}, {.name = "f", .configuration = {{"hbase.hstore.compaction.min", "100"}}});
    for (uint64_t files = 1; files <= 12; ++files) {
      must(watched_->client->mutate(table, workload::trafficRow(trafficKey(files), files)));
      must(watched_->client->flush(table));
      if (files < 11) continue;
      watched_->sample();
      QCOMPARE(watched_->kindsAbout(table), files == 11 ? "" : "too-many-store-files");
    }
    VERIFY_CONTAINS(Watched::wordsOf(watched_->find(Cause::TooManyStoreFiles)), "major_compact");
    VERIFY_OK(applyRemedy(*watched_->client, *watched_->find(Cause::TooManyStoreFiles)));
    QVERIFY(eventually([&] { return regionsOf(*watched_->sample(), table)[0].load.storeFiles == 1; }));
    QCOMPARE(watched_->kindsAbout(table), "");
    const auto events = must(watched_->monitor->history()->events({.text = "COMPACTION " + table.text()}));
    QCOMPARE(events.size(), 1U);
  }

  void aBusyTableOfOneRegion() {
    const TableName table = watched_->emptyTable({});
    watched_->start({.window = Watched::kPatient.window, .leastRate = 0.1});
    watched_->put(table, 2000, anywhere);
    VERIFY_CONTAINS(Watched::wordsOf(watched_->find(Cause::OnlyRegion)), "has only one region");
  }

  void hotRegionsShareAServer() {
    const TableName table = watched_->emptyTable({trafficKey(100)});
    const auto regions = must(watched_->client->regions(table));
    const auto servers = watched_->sample()->servers;
    for (const size_t second : {1, 0}) {
      watched_->move(regions[0].region, servers[0].name);
      watched_->move(regions[1].region, servers[second].name);
      watched_->start();
      watched_->get(table, 6000, [](uint64_t index) { return index % 200; });
      QCOMPARE(watched_->find(Cause::SharedServer) != nullptr, second == 0);
    }
    VERIFY_CONTAINS(Watched::wordsOf(watched_->find(Cause::SharedServer)), "\nmove ");
    VERIFY_OK(applyRemedy(*watched_->client, *watched_->find(Cause::SharedServer)));
    QVERIFY(eventually([&] {
      const auto now = regionsOf(*watched_->sample(), table);
      return now[0].server != now[1].server;
    }));
    QVERIFY(!watched_->find(Cause::SharedServer));
  }

  /// Regions with large counters move, split and merge, and nothing is sent meanwhile.
  void changesAreEventsAndNoSpikes() {
    const TableName table = watched_->emptyTable({trafficKey(1600), trafficKey(2000)});
    watched_->put(table, 2000, anywhere);
    watched_->start();
    const RegionSample before = regionsOf(*watched_->sample(), table)[0];
    const auto& servers = watched_->last->servers;
    watched_->move(*before.info, servers[servers[0].name == before.server ? 1 : 0].name);
    watched_->sample();
    must(watched_->client->call(api::SplitRegion{.region = *before.info, .key = trafficKey(1000)}));
    const auto regions = regionsOf(*watched_->sample(), table);
    must(watched_->client->call(api::MergeRegions{.regions = {*regions[2].info, *regions[3].info}}));
    watched_->sample();

    const History& history = *watched_->monitor->history();
    const HeatMap map = must(history.heat({.table = table}));
    QVERIFY(!map.columns.empty());
    QCOMPARE(map.highestPeak, 0.0F);
    QVERIFY(std::ranges::any_of(map.cells, [](const HeatCell& cell) { return std::isnan(cell.peak); }));
    for (const Event::Kind kind : {Event::Kind::Move, Event::Kind::Split, Event::Kind::Merge}) {
      QCOMPARE(must(history.events({.text = table.text(), .kinds = {kind}})).size(), 1U);
      QVERIFY(std::ranges::any_of(map.marks,
                                  [&](const HeatMark& mark) { return mark.event.kind == kind && mark.row; }));
    }
  }
};

class TableFindingsOnSandbox : public TableFindings {
  Q_OBJECT
  std::string address() const override { return "temp:"; }
};

class TableFindingsOnHBase : public TableFindings {
  Q_OBJECT
  std::string address() const override { return testing::refereeAddress(); }
};

ROWSCOPE_TEST(TableFindingsOnSandbox)
ROWSCOPE_LONG_HBASE_TEST(TableFindingsOnHBase)

}  // namespace rowscope::monitor

#include "findings_test.moc"
