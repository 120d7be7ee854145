#include <map>
#include <random>

#include "fixtures.h"
#include "tester/analysis/suggest.h"
#include "tester/input/presets.h"

namespace rowscope::tester {

class WriteChecks : public QObject {
  Q_OBJECT

 private slots:
  void sortAgreesWithAMap() {
    std::mt19937 random(7);
    for (int round = 0; round < (testing::longRun() ? 400 : 20); ++round) {
      BytesList keys;
      std::map<Bytes, uint32_t> lastWrites;
      const Bytes shared(random() % 20, 'p');
      for (uint32_t record = 0, count = random() % 3000; record < count; ++record) {
        Bytes key = random() % 2 == 0 ? shared : "";
        for (size_t length = random() % 10; length > 0; --length) key += "\0\1a\xFF"[random() % 4];
        keys.add(key);
        if (!key.empty()) lastWrites[key] = record;
      }
      const KeyOrder order = must(sortKeys(keys, {}));
      std::vector<uint32_t> expected;
      for (const auto& [key, record] : lastWrites) expected.push_back(record);
      QCOMPARE(order.recordOfRow, expected);
      for (uint32_t record = 0; record < keys.size(); ++record) {
        const uint32_t row = order.rowOfRecord[record];
        QCOMPARE(row == kNoRow ? BytesView() : keys[order.recordOfRow[row]], keys[record]);
      }
    }
  }

  void keysAreThoseThatImportBuilds() {
    const Scenario scenario = eventScenario();
    const KeySet keys = must(KeySet::build(
        *scenario.records, "{random(9)}{md5(user, 3)}-{crc32(concat(id, kind))}{time}{upper('x')}", {}));
    Bytes key;
    for (size_t record = 0; record < scenario.records->size(); record += 7) {
      VERIFY_OK(keys.builder.build(scenario.records->fieldsOf(record), record, key));
      QCOMPARE(keys.keys[record], key);
    }
  }

  void findsWhatLosesRecords() {
    const Evaluation result =
        judge(Scratch().csv("a,n\nx,1\nx,1\nx,1\n,2\nNA,3\ny,oops\nz,4,surplus\n"), "{a}_{int(n)}");
    QCOMPARE(findingIds(result), "collisions empty_field unusable_field placeholder skipped_lines");
    QCOMPARE(result.keys.rows, 2U);
    QCOMPARE(result.keys.overwritten, 2U);
    QCOMPARE(result.keys.withoutKey, 2U);
    QCOMPARE(result.findings[0].example, R"(x_\x00\x00\x00\x01)");
    VERIFY_CONTAINS(result.findings[2].example, "#6: column 'n' holds 'oops'");
    QCOMPARE(fillBlanks(wordingOf(FindingKind::Placeholder).statement, result.findings[3]),
             "a is NA in 1 of the records, which looks like a missing value.");
  }

  void aRecipeThatAlwaysFailsStillGetsAVerdict() {
    const Evaluation result =
        judge(eventScenario({"record:id", "latest:kind"}), "{long(kind)}", "quantiles:4");
    QCOMPARE(result.keys.withoutKey, 20'000U);
    QCOMPARE(result.verdict(), Severity::Problem);
  }

  void findsSeparatorTrouble() {
    const Scenario scenario = Scratch().csv("a,b\nx_y,z\nx,w\n");
    QCOMPARE(findingIds(judge(scenario, "{a}_{b}")), "separator_in_field");
    QCOMPARE(findingIds(judge(scenario, "{a}{b}")), "no_separator");
    QCOMPARE(findingIds(judge(scenario, "{a}|{b}")), "");
  }

  void pricesTheKeyInEachCell() {
    // A KeyValue has 20 bytes of its own, and here one each of family, qualifier and value.
    const Evaluation result = judge(Scratch().csv("a\nx\n"), "{pad(a, 69)}");
    QCOMPARE(result.keys.shareOfCell, 0.75);
    QCOMPARE(findingIds(result), "long_key");
  }

  void oneHotRowIsNamed() {
    QVERIFY(judge(eventScenario(), "{kind}", "b,c").find(FindingKind::HotRow)->ratio > 0.33);
    QCOMPARE(findingIds(judge(eventScenario(), "{md5(id)}")), "too_few_regions");
  }

  void tinyWindowsHideNoHotSpotAndInventNone() {
    const Scenario scenario = eventScenario({}, {.windowMs = 2000});
    QVERIFY(judge(scenario, "{id}", "hex:16").find(FindingKind::HotServer));
    QVERIFY(judge(scenario, "{id}", "quantiles:4").find(FindingKind::MovingHotSpot));
    QCOMPARE(findingIds(judge(scenario, "{md5(id)}", "hex:16")), "");
  }

  void automaticSplitsCureAHashButNotAClock() {
    const Scenario scenario = eventScenario({}, {.splitAtRows = 1000});
    const Evaluation rising = judge(scenario, "{id}");
    QCOMPARE(rising.writes.automaticSplits, 39U);
    for (const RegionWrites& region : rising.writes.regions) QCOMPARE(region.rows, 500U);
    QCOMPARE(rising.writes.regions[1].start, "100500");
    QVERIFY(rising.find(FindingKind::MovingHotSpot));
    const Evaluation hashed = judge(scenario, "{md5(id)}");
    QCOMPARE(hashed.writes.windows.front().serverLoad, 4.0);
    QVERIFY(hashed.writes.windows.back().serverLoad < 1.5);
    VERIFY_FAILS(evaluate(eventScenario({}, {.splitAtRows = 2}), {"{id}"}), ErrorCode::InvalidArgument);
  }

  void windowsFollowTimeOnlyIfArrivalDoes() {
    QCOMPARE(eventScenario().windows.widthMs, 900'000);
    QCOMPARE(eventScenario({}, {.windowMs = 3'600'000}).windows.count, 6U);
    const Scenario unordered = scenarioOf(
        {.location = "born = choice(1990-01-01, 1985-05-05, 2001-02-03); phone = phone(99)", .count = 5000});
    QCOMPARE(unordered.timeline->column, 0U);
    QVERIFY(!unordered.windows.byTime());
    VERIFY_FAILS(Scenario::prepare(eventScenario().records, {.windowMs = 1}), ErrorCode::InvalidArgument);
  }

  void newRecordsKeepWhatStillNamesTheirColumns() {
    const Scenario scenario = Scratch().csv("User,At\nann,2024-01-31\n");
    Study study{.conditions = {.timeColumn = "at",
                               .queries = {must(parseQuery("entity:user")), must(parseQuery("record:id"))}},
                .designs = {{"{user}_{AT}"}, {"{id}"}}};
    Study expected = study;
    expected.conditions.queries.pop_back();
    expected.designs.pop_back();
    fitStudy(study, *scenario.records);
    QVERIFY(study == expected);

    study.designs = {{"{id}"}};
    fitStudy(study, *scenario.records);
    QCOMPARE(study.designs.at(0).recipe, "{User}");
  }

  void stopsWhenCancelled() {
    std::stop_source stop;
    stop.request_stop();
    VERIFY_FAILS(evaluate(eventScenario(), {"{id}"}, {.stop = stop.get_token()}), ErrorCode::Cancelled);
    VERIFY_FAILS(suggest(eventScenario(), {}, {.stop = stop.get_token()}), ErrorCode::Cancelled);
  }
};
ROWSCOPE_TEST(WriteChecks)

class ReadChecks : public QObject {
  Q_OBJECT

 private slots:
  void noPlanMissesARow() {
    const Scenario scenario =
        eventScenario({"record:id", "record:user,time", "entity:user;over=90m", "latest:user;n=3",
                       "latest;n=7", "period;over=1m", "category:kind"});
    const std::vector<std::string> parts{"{user}",
                                         "{md5(user, 1)}",
                                         "{time}",
                                         "{reverseTime(time)}",
                                         "{long(time)}",
                                         "{kind}",
                                         "{random(3)}",
                                         "{id}",
                                         "{date(time, 'yyyyMMddHH')}",
                                         "{date(time, 'mm')}",
                                         "{mod(time, 5)}",
                                         "{bucket(time, 10m)}",
                                         "_",
                                         "\\xFF"};
    std::mt19937 random(11);
    for (int round = 0; round < (testing::longRun() ? 1000 : 40); ++round) {
      std::string recipe;
      for (size_t count = 1 + random() % 4; count > 0; --count) recipe += parts[random() % parts.size()];
      for (const ReadAnalysis& reads : judge(scenario, recipe).reads) {
        QVERIFY2(reads.best.counts.missed == 0, (recipe + " " + formatQuery(reads.query)).c_str());
      }
    }
  }

  void givesExactKeysForAPeriod() {
    const Scenario scenario =
        Scratch().csv("car,day\nA,2024-01-01\nA,2024-01-02\nA1,2024-01-02\nA,2024-01-03\nA,2024-01-04\n",
                      {"entity:car=A;over=2d;from=2024-01-02"});
    const PlanOutcome best = judge(scenario, "{car}_{day}").reads[0].best;
    QCOMPARE(best.example.ranges[0].start, "A_2024-01-02");
    QCOMPARE(best.example.ranges[0].stop, "A_2024-01-04");
    QCOMPARE(best.counts.read, 2U);
    const PlanOutcome timeFirst = judge(scenario, "{day}_{car}").reads[0].best;
    QCOMPARE(timeFirst.counts.read, 3U);
    QCOMPARE(timeFirst.counts.returned, 2U);
  }

  void scansEachBucketOfAPeriod() {
    const PlanOutcome best = judge(eventScenario({"entity:user;over=3h;from=2024-01-01 01:00"}),
                                   "{date(time, 'yyyyMMddHH')}_{user}_{time}")
                                 .reads[0]
                                 .best;
    QCOMPARE(best.requests, 3U);
    QCOMPARE(best.counts.readPerReturned(), 1.0);
  }

  void checksTypedRanges() {
    const auto check = [](const std::string& query) {
      const Scenario scenario =
          Scratch().csv("car,day\nA,2024-01-01\nA,2024-01-02\nA1,2024-01-02\nA,2024-01-03\n", {query});
      const ReadCounts counts = judge(scenario, "{car}_{day}").reads[0].typed->counts;
      return fmt::format("{} missed, {} too many", counts.missed, counts.tooMany());
    };
    QCOMPARE(check("entity:car=A;over=2d;from=2024-01-01;start={car}_{from};stop={car}_{to}"),
             "1 missed, 0 too many");
    QCOMPARE(check("entity:car=A;over=2d;from=2024-01-01;start={car}_{from};stop={car}_{to}~"),
             "0 missed, 0 too many");
    QCOMPARE(check("category:car=A;start=A;stop=B"), "0 missed, 1 too many");
    QCOMPARE(check("latest:car=A;n=1;start=A_"), "1 missed, 1 too many");
  }

  void queriesSurviveAsText() {
    for (const std::string text :
         {R"(record:a\x2Cb=x\x3By,车牌)", "entity:u;over=7d;from=2024-01-02 03:04:05", "latest;n=3",
          "period;over=90m;start=0{from};stop="}) {
      QCOMPARE(formatQuery(must(parseQuery(text))), text);
    }
    for (const char* text :
         {"", "scan:a", "record", "period:a", "latest:a;n=0", "record:a;over=1d", "entity:a;from=soon"}) {
      VERIFY_FAILS(parseQuery(text), ErrorCode::InvalidArgument);
    }
    for (const char* text : {"record:nobody", "record:user=7", "period;from=1999-01-01"}) {
      VERIFY_FAILS(Scenario::prepare(eventScenario().records, {.queries = {must(parseQuery(text))}}),
                   ErrorCode::InvalidArgument);
    }
  }
};
ROWSCOPE_TEST(ReadChecks)

class Suggestions : public QObject {
  Q_OBJECT

 private slots:
  void eachPresetHasABadDesignAGoodOneAndASuggestion() {
    for (const std::string_view name : kPresetNames) {
      const Study study = must(presetStudy(name));
      const Scenario scenario = scenarioOf(study.source, {}, study.conditions);
      const Evaluation better = must(evaluate(scenario, study.designs[1]));
      QVERIFY2(better.verdict() == Severity::Note, (std::string(name) + ": " + findingIds(better)).c_str());
      QVERIFY2(must(evaluate(scenario, study.designs[0])).verdict() != Severity::Note, name.data());
      const Evaluation best = must(suggest(scenario)).front();
      QVERIFY2(best.verdict() == Severity::Note, (best.design.recipe + ": " + findingIds(best)).c_str());
    }
  }

  void conflictingQueriesGetTradeOffs() {
    const auto found = must(suggest(eventScenario({"entity:user;over=1h", "period;over=1m"})));
    const auto serves = [&](size_t query) {
      return std::ranges::any_of(found, [&](const Evaluation& each) {
        return each.reads[query].best.counts.readPerReturned() == 1.0;
      });
    };
    QVERIFY(found.size() > 1 && serves(0) && serves(1));
  }

  void needsNoQueries() {
    const Evaluation best = must(suggest(eventScenario())).front();
    QCOMPARE(best.keys.rows, 20'000U);
    QCOMPARE(findingIds(best), "");
  }
};
ROWSCOPE_TEST(Suggestions)

}  // namespace rowscope::tester

#include "analysis_test.moc"
