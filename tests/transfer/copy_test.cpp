#include "transfer/copy.h"

#include <QScopeGuard>

#include "rig.h"
#include "support/drop_table.h"
#include "support/programs.h"

namespace rowscope::transfer {

class CopyTest : public QObject, TransferRig {
  Q_OBJECT

  Result<Counts> rekey(const TableName& to, std::string_view recipe) {
    return copyTable(*client, *client, {.from = "log", .to = to, .key = must(recipe::Recipe::parse(recipe))},
                     observer());
  }

 private slots:
  void initTestCase() {
    must(client->call(api::CreateTable{
        .schema = {.name = "log",
                   .families = {{.name = "a", .attributes = {{"VERSIONS", "2"}}}, {.name = "b"}}},
        .splits = {"2"}}));
    must(client->mutate("log", Mutation::put("1").add("a", "user", "old", 1).add("a", "user", "ann", 7)));
    must(client->mutate("log", Mutation::put("2").add("a", "user", "bob", 2).add("b", "user", "x", 2)));
    must(client->mutate("log", Mutation::put("3").add("a", "user", "ann", 3)));
    must(client->mutate("log", Mutation::put("4").add("a", "other", "v", 4)));
  }

  void aNewKeyKeepsVersionsAndSplitsOverItsHash() {
    const Counts counts = must(rekey("salted", "{md5(key, 1)}_{key}_{timestamp}"));
    QCOMPARE(counts.written, 4U);
    QCOMPARE(contents("salted"),
             "a_4_4 a:other=v | c_1_7 a:user=ann | c_2_2 a:user=bob b:user=x | e_3_3 a:user=ann");
    VERIFY_CONTAINS(history(*client, "salted"), "old");
    QCOMPARE(startKeys(*client, "salted").size(), 16U);
    QCOMPARE(startKeys(*client, "salted").back(), "f");
  }

  void rowsThatCollideOrGetNoKeyAreReported() {
    const Counts counts = must(rekey("users", "{a:user}"));
    QCOMPARE(rejections, "3: row 1 already took its key, ann\n4: 4: it has no column a:user\n");
    QCOMPARE(counts.written, 2U);
    VERIFY_CONTAINS(*counts.notes.begin(), "one region");
    VERIFY_OK(rekey("plain", "{user}{key}"));
    VERIFY_CONTAINS(rejections, "2: two of its families");
  }

  void aMisspeltColumnCreatesNothing() {
    VERIFY_CONTAINS(rekey("none", "{usr}").error().message, "no column usr");
    VERIFY_FAILS(client->tableState("none"), ErrorCode::TableNotFound);
  }

  void anExistingTableNeedsConsent() {
    VERIFY_OK(copyTable(*client, *client, {.from = "log", .to = "twice"}));
    VERIFY_FAILS(copyTable(*client, *client, {.from = "log", .to = "twice"}), ErrorCode::TableExists);
    QVERIFY(!must(copyTable(*client, *client, {.from = "log", .to = "twice", .append = true})).createdTable);
    QCOMPARE(history(*client, "twice"), history(*client, "log"));
    VERIFY_CONTAINS(copyTable(*client, *client, {.from = "log", .to = "log", .append = true}).error().message,
                    "into itself");
    const auto readOnly = must(connect::open("temp:", {}, {.readOnly = true})).client;
    VERIFY_FAILS(previewCopy(*client, *readOnly, {.from = "log", .to = "log"}), ErrorCode::ReadOnly);
  }

  void aWideRowArrivesWholeAndCountsOnce() {
    fillWithAWideRow("wide");
    QCOMPARE(must(copyTable(*client, *client, {.from = "wide", .to = "wide2"})).written, 1U);
    QVERIFY(history(*client, "wide2") == history(*client, "wide"));
    const Counts rekeyed = must(copyTable(
        *client, *client, {.from = "wide", .to = "wide3", .key = must(recipe::Recipe::parse("{key}"))}));
    QCOMPARE(rekeyed.written, 1U);
    QVERIFY(history(*client, "wide3") == history(*client, "wide"));
  }
};

ROWSCOPE_TEST(CopyTest)

class CopyToHBaseTest : public QObject, TransferRig {
  Q_OBJECT

 private slots:
  void aTableGoesToApacheHBaseAndBack() {
    const auto hbase = must(connect::open(testing::refereeAddress())).client;
    const TableName there(testing::uniqueName("copy"), "t");
    fillWithHostileBytes("here");
    QCOMPARE(must(copyTable(*client, *hbase, {.from = "here", .to = there})).written, 300U);
    const auto cleanUp = qScopeGuard([&] {
      must(testing::dropTable(*hbase, there));
      must(hbase->call(api::DeleteNamespace{.name = std::string(there.space())}));
    });
    QCOMPARE(history(*hbase, there), history(*client, "here"));
    QCOMPARE(startKeys(*hbase, there), startKeys(*client, "here"));

    VERIFY_OK(copyTable(*hbase, *client, {.from = there, .to = "back"}));
    QCOMPARE(history(*client, "back"), history(*client, "here"));
    TableSchema schema = must(client->call(api::DescribeTable{.table = "back"}));
    schema.name = "here";
    // HBase adds it to every family.
    for (FamilySchema& family : schema.families) family.attributes.erase("INDEX_BLOCK_ENCODING");
    QVERIFY(schema == must(client->call(api::DescribeTable{.table = "here"})));
  }
};

ROWSCOPE_HBASE_TEST(CopyToHBaseTest)

}  // namespace rowscope::transfer

#include "copy_test.moc"
