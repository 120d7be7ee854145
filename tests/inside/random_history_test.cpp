#include <algorithm>
#include <array>
#include <random>
#include <set>
#include <span>

#include "filter/language.h"
#include "workbench.h"

namespace rowscope::testing {

/// Holds what traces and rewrites say against the stores' own cells, over seeded histories of one store.
class RandomHistoryTest : public QObject {
  Q_OBJECT

  struct History {
    explicit History(uint64_t seed) : random(seed) {
      t.createTable({{"VERSIONS", std::to_string(family.maxVersions)},
                     {"TTL", std::to_string(family.ttlSeconds)},
                     {"BLOOMFILTER", pick(2) == 0 ? "ROW" : "ROWCOL"},
                     {"BLOCKSIZE", "100"}});
    }

    int pick(int count) { return static_cast<int>(random() % count); }
    Bytes row() { return fmt::format("r{}", pick(4)); }
    Bytes qualifier() { return {static_cast<char>('a' + pick(3))}; }
    int64_t time() { return Workbench::kNowMs - 1000 * int64_t{pick(8)}; }

    void write() {
      Mutation change = Mutation::remove(row());
      const int kind = pick(14);
      if (kind == 0) change.removeVersion("f", qualifier(), time());
      if (kind == 1) change.removeColumn("f", qualifier(), time() - 2000);
      if (kind == 2) change.removeFamily("f", time() - 4000);
      if (kind == 3) change.removeFamilyVersion("f", time());
      if (kind > 3) change = Mutation::put(row()).add("f", qualifier(), std::to_string(pick(3)), time());
      t.apply(change);
    }

    Get get() {
      Get get(row());
      get.maxVersions = 1 + pick(3);
      for (int named = pick(4) - 1; named > 0; --named) get.addColumn("f", qualifier());
      if (pick(4) == 0) get.timeRange = {Workbench::kNowMs - 5000, Workbench::kNowMs - 1000};
      if (pick(4) == 0) get.filter = must(filter::parseFilter("ValueFilter(!=, 'binary:0')"));
      if (pick(6) == 0) get.cellLimitPerFamily = 2;
      return get;
    }

    /// By file, and under no name for the MemStore.
    std::map<std::string, std::vector<CellCopy>> sources() {
      std::map<std::string, std::vector<CellCopy>> all = {{"", t.cellsOfMemStore()}};
      for (const api::FileOutline& file : t.store().files) all[file.name] = t.cellsOfFile(file.name);
      return all;
    }

    std::mt19937_64 random;
    const FamilyOptions family{.maxVersions = 1 + pick(3), .ttlSeconds = 5 + pick(4)};
    Workbench t;
  };

  static bool covers(const CellCopy& marker, const CellCopy& put) {
    if (marker.type == CellType::Put || marker.row != put.row) return false;
    const bool wholeFamily =
        marker.type == CellType::DeleteFamily || marker.type == CellType::DeleteFamilyVersion;
    const bool oneVersion = marker.type == CellType::Delete || marker.type == CellType::DeleteFamilyVersion;
    return (wholeFamily || marker.qualifier == put.qualifier) &&
           (oneVersion ? put.timestamp == marker.timestamp : put.timestamp <= marker.timestamp);
  }

  /// Whether the reason holds of the cell, going only by the cells before it. A rewrite asks for everything.
  static bool isTrue(const JudgedCell& judged, std::span<const JudgedCell> earlier, const Get& get,
                     const FamilyOptions& family) {
    const CellCopy& cell = judged.cell;
    const auto count = [&](const auto& test) { return std::ranges::count_if(earlier, test); };
    const auto inColumn = [&](const JudgedCell& other) {
      return other.cell.row == cell.row && other.cell.qualifier == cell.qualifier &&
             other.cell.type == CellType::Put;
    };
    const auto taken =
        count([&](const JudgedCell& other) { return inColumn(other) && other.fate == Fate::Taken; });
    const auto filtered =
        count([&](const JudgedCell& other) { return inColumn(other) && other.fate == Fate::Filtered; });
    switch (judged.fate) {
      case Fate::Taken:
        return true;
      case Fate::Marker:
        return cell.type != CellType::Put;
      case Fate::Deleted:
        return count([&](const JudgedCell& other) { return covers(other.cell, cell); }) > 0 &&
               !judged.why.arguments.empty();
      case Fate::Expired:
        return cell.timestamp < Workbench::kNowMs - 1000 * int64_t{family.ttlSeconds};
      case Fate::Overwritten:
        return count([&](const JudgedCell& other) {
                 return inColumn(other) && other.cell.timestamp == cell.timestamp;
               }) > 0;
      case Fate::ExcessVersion:
        return taken >= get.maxVersions || taken + filtered >= family.maxVersions;
      case Fate::OutsideTimeRange:
        return !get.timeRange.contains(cell.timestamp);
      case Fate::OtherColumn:
        return !get.columns.empty() && !get.columns.at("f").contains(cell.qualifier);
      case Fate::Filtered:
        return get.filter && cell.value == "0";
      default:
        return get.cellLimitPerFamily >= 0 && count([](const JudgedCell& other) {
                                                return other.fate == Fate::Taken;
                                              }) >= get.cellLimitPerFamily;
    }
  }

  /// The cells must be just `expected`, those taken must be `result`, and each reason must hold.
  void checkCells(const std::vector<JudgedCell>& cells, std::multiset<std::string> expected,
                  const std::string& result, const Get& get, const FamilyOptions& family) {
    std::vector<CellCopy> taken;
    std::string story;
    for (size_t index = 0; index < cells.size(); ++index) {
      const JudgedCell& judged = cells[index];
      story.insert(
          0, fmt::format("\n{} {}", shortText(judged.cell), judged.why.text()));  // QtTest cuts the end.
      QVERIFY2(isTrue(judged, std::span(cells).first(index), get, family), story.c_str());
      QVERIFY2(!expected.extract(judged.file + shortText(judged.cell)).empty(), story.c_str());
      if (judged.fate == Fate::Taken) taken.push_back(judged.cell);
      fatesSeen_.insert(judged.fate);
    }
    QVERIFY2(expected.empty(), story.c_str());
    QCOMPARE(shortText(taken), result);
  }

  void checkGet(History& history, const std::map<std::string, std::vector<CellCopy>>& sources) {
    using Part = api::TraceStep::Part;
    const Get get = history.get();
    const api::ServerOutline before = history.t.server();
    const auto [answer, steps] = history.t.follow(get);
    const api::ServerOutline after = history.t.server();
    QCOMPARE(shortText(must(history.t.client->get("t", get))), shortText(answer));
    const api::ServerOutline untraced = history.t.server();
    const auto lookups = [](const api::ServerOutline& server) {
      return server.cacheHits + server.cacheMisses;
    };
    QCOMPARE(lookups(untraced) - lookups(after), lookups(after) - lookups(before));

    std::array<uint64_t, 2> missesAndHits{};
    std::vector<JudgedCell> cells;
    std::multiset<std::string> expected;
    std::set<std::string> mentioned;
    for (const api::TraceStep& step : steps) {
      const bool yes = step.outcome == api::TraceStep::Outcome::Yes;
      if (step.cell) cells.push_back(*step.cell);
      if (step.part == Part::BlockCache) ++missesAndHits[yes ? 1 : 0];
      if (step.part != Part::HFile && step.part != Part::MemStore && step.part != Part::BloomFilter) continue;
      mentioned.insert(step.file);
      for (const CellCopy& cell : sources.at(step.file)) {
        if (cell.row != get.row) continue;
        if (yes && step.part != Part::BloomFilter) expected.insert(step.file + shortText(cell));
        const bool ruledOut = step.part == Part::BloomFilter && step.outcome == api::TraceStep::Outcome::No;
        if (ruledOut) QVERIFY(get.columns.size() == 1 && !get.columns.at("f").contains(cell.qualifier));
        QVERIFY(step.what.pattern.find("by its range") == std::string::npos &&
                step.what.pattern.find("not have the row") == std::string::npos);
      }
    }
    QCOMPARE(mentioned.size(), sources.size());
    QCOMPARE(missesAndHits[0], after.cacheMisses - before.cacheMisses);
    QCOMPARE(missesAndHits[1], after.cacheHits - before.cacheHits);
    checkCells(cells, expected, shortText(answer), get, history.family);
  }

  void checkRewrite(History& history, bool flush) {
    const auto sources = history.sources();
    flush ? history.t.flush() : history.t.compact(true);
    const Event event = history.t.lastEvent(flush ? Event::Kind::Flush : Event::Kind::Compaction);
    const api::Rewrite rewrite = history.t.call(api::ExplainEvent{.sequence = event.sequence}).at(0);
    std::multiset<std::string> expected;
    for (const auto& [file, cells] : sources) {
      for (const CellCopy& cell : cells) {
        if (file.empty() == flush) expected.insert(file + shortText(cell));
      }
    }
    const api::FileOutline output = history.t.store().files.back();
    QCOMPARE(rewrite.inputs.size(), flush ? 0 : sources.size() - 1);
    QVERIFY(rewrite.output && rewrite.output->name == output.name && rewrite.output->cells == output.cells);
    Get everything;
    everything.maxVersions = kAllVersions;
    checkCells(rewrite.cells, expected, shortText(history.t.cellsOfFile(output.name)), everything,
               history.family);
  }

  std::set<Fate> fatesSeen_;

 private slots:
  void initTestCase_data() { addBothWays(); }

  void everyStepAndEveryFateIsTrue() {
    QFETCH_GLOBAL(const bool, overGrpc);
    for (int seed = 0; seed < (overGrpc ? 2 : 12) * (longRun() ? 20 : 1); ++seed) {
      History history(seed);
      for (int round = 0; round < 5 && !QTest::currentTestFailed(); ++round) {
        for (int write = 0; write < 4 + 4 * round; ++write) history.write();
        const auto sources = history.sources();
        for (int read = 0; read < 12; ++read) checkGet(history, sources);
        checkRewrite(history, true);
        if (round == 3) checkRewrite(history, false);
      }
      QVERIFY2(!QTest::currentTestFailed(), fmt::format("seed {}", seed).c_str());
    }
    QCOMPARE(fatesSeen_.size(), static_cast<size_t>(Fate::BeyondLimit) + 1);
  }
};

ROWSCOPE_TEST(RandomHistoryTest)

}  // namespace rowscope::testing

#include "random_history_test.moc"
