#include "api/internals.h"
#include "sandbox/region/split_policy.h"
#include "sandbox/server/flush_policy.h"
#include "storage/compaction/compaction_policy.h"
#include "support/test.h"

namespace rowscope::testing {

class PolicyTest : public QObject {
  Q_OBJECT

  /// The sizes of the files chosen.
  static std::string compacted(const std::vector<uint64_t>& sizes, const storage::CompactionRules& rules) {
    std::vector<storage::CompactionCandidate> files;
    for (const uint64_t bytes : sizes) files.push_back({.bytes = bytes});
    const auto choice = storage::chooseCompaction(files, rules, 0);
    std::string text;
    for (size_t index = 0; choice && index < choice->count; ++index) {
      text += fmt::format("{}{}", index == 0 ? "" : " ", sizes[choice->first + index]);
    }
    return text;
  }

  static Result<sandbox::TableOptions> optionsOf(Attributes attributes, Attributes familyConfiguration = {}) {
    return sandbox::TableOptions::resolve(
        {"t", {{"f", {}, std::move(familyConfiguration)}}, std::move(attributes)}, {});
  }

 private slots:
  void compactionsMergeFilesOfLikeSize() {
    const storage::CompactionRules rules{.maxFiles = 5, .ratio = 1.0, .minBytes = 10, .maxBytes = 1000};
    QCOMPARE(compacted({100, 50, 23, 12, 12}, rules), "23 12 12");
    QCOMPARE(compacted({100, 25, 12, 12}, rules), "");
    QCOMPARE(compacted({7, 6, 5, 4, 3, 2, 1}, rules), "5 4 3 2 1");
    QCOMPARE(compacted({7, 1, 1}, rules), "7 1 1");
    QCOMPARE(compacted({600, 600, 600}, rules), "");
    QCOMPARE(compacted({1, 1}, rules), "");
  }

  void aStoreThatBlocksFlushesCompactsWhateverTheRatio() {
    QCOMPARE(compacted({1000, 100, 10, 1}, {.blockingFiles = 4}), "100 10 1");
  }

  void aLoneFileIsRewrittenOnlyIfItsCellsExpire() {
    const std::vector<storage::CompactionCandidate> files{{.bytes = 1, .createdMs = 0, .major = true}};
    QVERIFY(!storage::chooseCompaction(files, {.majorEveryMs = 10}, 11));
    QVERIFY(!storage::chooseCompaction(files, {.majorEveryMs = 10, .cellsExpire = true}, 10));
    QVERIFY(storage::chooseCompaction(files, {.majorEveryMs = 10, .cellsExpire = true}, 11).value().major);
  }

  void onlyTheServersMemoryOverridesTheWaitForACompaction() {
    const std::vector<sandbox::FlushCandidate> regions{{{2000, 1, 0}, 1024, true}, {{10, 2, 0}, 1024, false}};
    const sandbox::Settings settings;
    QVERIFY(!sandbox::chooseFlush(regions, {}, settings));
    QCOMPARE(sandbox::chooseFlush(regions, {.memStoreBytes = settings.memStoreFlushLimit()}, settings)
                 .value()
                 .candidate,
             0U);
  }

  void aTablesOnlyRegionSplitsEarly() {
    Attributes sizes{{"MEMSTORE_FLUSHSIZE", "2000"}, {"MAX_FILESIZE", "50000"}};
    const auto splits = [&](uint64_t bytes, size_t regions) {
      return sandbox::reasonToSplit(must(optionsOf(sizes)), bytes, regions).has_value();
    };
    QVERIFY(!splits(4000, 1) && splits(4001, 1));
    QVERIFY(!splits(50'000, 2) && splits(50'001, 2));
    sizes["SPLIT_POLICY"] = "org.apache.hadoop.hbase.regionserver.IncreasingToUpperBoundRegionSplitPolicy";
    QVERIFY(!splits(32'000, 2) && splits(32'001, 2));
    sizes["SPLIT_ENABLED"] = "false";
    QVERIFY(!splits(1'000'000, 1));
  }

  void settingsChangeAndGoBack() {
    const auto changed = must(sandbox::Settings().with({{"hbase.hstore.compaction.ratio", "2.5"}}));
    const std::vector<api::Setting> all = changed.list();
    const auto ratio = std::ranges::find(all, "hbase.hstore.compaction.ratio", &api::Setting::name);
    QCOMPARE(ratio->value, "2.5");
    QCOMPARE(ratio->defaultValue, "1.2");
    QCOMPARE(must(changed.with({{ratio->name, ""}})).compactionRatio, 1.2);
    for (const api::Setting& setting : all) VERIFY_OK(changed.with({{setting.name, setting.defaultValue}}));
  }

  void badSettingsAreRefusedByName() {
    const std::vector<std::pair<std::string, std::string>> bad{
        {"hbase.no.such.thing", "1"},
        {"hbase.hregion.memstore.flush.size", "12MB"},
        {"hbase.hregion.memstore.flush.size", "-1"},
        {"hbase.regionserver.compaction.enabled", "yes"},
        {"hfile.block.cache.size", "nan"},
        {"hfile.block.cache.size", "0.5"}};
    for (const auto& [name, value] : bad) {
      const auto refused = sandbox::Settings().with({{name, value}});
      QVERIFY2(!refused, value.c_str());
      VERIFY_CONTAINS(refused.error().message, name);
    }
  }

  void aFamilyOverridesItsTable() {
    const auto options =
        must(optionsOf({{"hbase.hstore.compaction.min", "4"}, {"hbase.hstore.compaction.max", "6"}},
                       {{"hbase.hstore.compaction.min", "5"}}));
    QCOMPARE(options.settings.compactionMinFiles, 4);
    QCOMPARE(options.stores.at(0).settings.compactionMinFiles, 5);
    QCOMPARE(options.stores.at(0).settings.compactionMaxFiles, 6);
  }

  void whatATableCannotHaveIsRefusedByName() {
    VERIFY_CONTAINS(optionsOf({{"coprocessor$1", "x.jar|com.example.Mine|1|"}}).error().message,
                    "com.example.Mine");
    VERIFY_CONTAINS(optionsOf({{"SPLIT_POLICY", "com.example.Mine"}}).error().message, "com.example.Mine");
    VERIFY_CONTAINS(optionsOf({{"DURABILITY", "SOME"}}).error().message, "DURABILITY");
    VERIFY_CONTAINS(optionsOf({}, {{"hfile.block.cache.size", "0.1"}}).error().message, "whole cluster");
  }
};

ROWSCOPE_TEST(PolicyTest)

}  // namespace rowscope::testing

#include "policy_test.moc"
