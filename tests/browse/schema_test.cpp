#include "browse/schema_edit.h"
#include "browse/schema_effects.h"
#include "support/test.h"

namespace rowscope::browse {

class SchemaTest : public QObject {
  Q_OBJECT

  using Kinds = std::vector<Effect::Kind>;

  static Kinds kindsOf(const TableSchema& before, const TableSchema& after) {
    Kinds kinds;
    for (const Effect& effect : effectsOf(before, after)) kinds.push_back(effect.kind);
    return kinds;
  }

  static Kinds ofFamily(Attributes before, Attributes after) {
    return kindsOf({.families = {{"f", std::move(before)}}}, {.families = {{"f", std::move(after)}}});
  }

 private slots:
  void aChangeThatDropsCellsComesFirst() {
    using enum Effect::Kind;
    QCOMPARE(ofFamily({{"VERSIONS", "10"}}, {{"VERSIONS", "9"}, {"COMPRESSION", "GZ"}}),
             (Kinds{FewerVersions, OnlyNewFiles}));
    QCOMPARE(ofFamily({{"VERSIONS", "3"}}, {}), Kinds{FewerVersions});
    QCOMPARE(ofFamily({}, {{"TTL", "60"}}), Kinds{ShorterLife});
    QCOMPARE(ofFamily({{"TTL", "60"}, {"MIN_VERSIONS", "1"}}, {{"TTL", "60"}}), Kinds{FewerMinVersions});
    QCOMPARE(ofFamily({{"KEEP_DELETED_CELLS", "true"}}, {{"KEEP_DELETED_CELLS", "TTL"}}),
             Kinds{ForgetsDeleted});
    QVERIFY(Effect{ForgetsDeleted}.dropsCells() && !Effect{ManyFamilies}.dropsCells());
  }

  void aHarmlessChangeRaisesNoAlarm() {
    QCOMPARE(ofFamily({{"MIN_VERSIONS", "1"}, {"COMPRESSION", "gz"}},
                      {{"COMPRESSION", "GZ"}, {"KEEP_DELETED_CELLS", "TTL"}}),
             Kinds{});
    QCOMPARE(ofFamily({{"VERSIONS", "9"}}, {{"VERSIONS", "10"}}), Kinds{Effect::Kind::KeepsMore});
  }

  void costsAreNamed() {
    using enum Effect::Kind;
    const TableSchema four{.families = {{"a"}, {"b"}, {"c"}, {"d"}}};
    QCOMPARE(kindsOf({}, four), Kinds{ManyFamilies});
    QCOMPARE(kindsOf(four, four), Kinds{});
    QCOMPARE(kindsOf({}, {.attributes = {{"DURABILITY", "SKIP_WAL"}, {"SPLIT_ENABLED", "false"}}}),
             (Kinds{WeakerLog, NoSplits}));
  }

  void splitPointsAreReadAsWindowsSavesThem() {
    QCOMPARE(testing::must(parseSplitLines("\uFEFFm,n\r\n\r\n\\x01 \r\n")),
             (std::vector<Bytes>{"\x01 ", "m,n"}));
    VERIFY_CONTAINS(parseSplitLines("a\na").error().message, "duplicate");
    VERIFY_CONTAINS(parseSplitLines(std::string("\xFF\xFEz\0", 4)).error().message, "UTF-8");
    VERIFY_CONTAINS(readSplitFile("/nowhere/splits.txt").error().message, "No such file");
  }
};

ROWSCOPE_TEST(SchemaTest)

}  // namespace rowscope::browse

#include "schema_test.moc"
