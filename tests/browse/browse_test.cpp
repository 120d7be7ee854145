#include "browse/catalog.h"
#include "browse/cell_edit.h"
#include "browse/schema_edit.h"
#include "connect/connect.h"
#include "support/programs.h"
#include "support/test.h"

namespace rowscope::browse {

using testing::must;

class BrowseTest : public QObject {
  Q_OBJECT

  virtual std::string address() const { return "temp:"; }

  void put(const Mutation& mutation) { must(client_->mutate(table_, mutation)); }

  std::string keys(const Selection& selection, Side side, BytesView key) {
    std::string found;
    for (const auto& row : must(readPage(*client_, selection, side, key)).rows)
      found += escapeBytes(row.key) + ' ';
    return found;
  }

  CellEdit editOf(const Bytes& row, std::optional<Bytes> value) {
    const auto versions = must(readVersions(*client_, table_, row, {"a", "q"}));
    return {table_,
            row,
            {"a", "q"},
            versions.empty() ? std::nullopt : std::optional(versions.front()),
            std::move(value)};
  }

  std::shared_ptr<client::Client> client_;
  TableName table_ = testing::uniqueName("browse");

 private slots:
  void initTestCase() {
    client_ = must(connect::open(address())).client;
    must(createTable(*client_, {table_, {{"a", {{"VERSIONS", "3"}, {"OWNER", "maps"}}}, {"b"}}},
                     {"p2", "wide2"}));
  }
  void cleanupTestCase() { VERIFY_OK(dropTable(*client_, table_)); }

  void pagesStayWithinThePrefix() {
    for (const char* key : {"o", "p", "p1", "p2", "p\xFF", "q"}) put(Mutation::put(key).add("a", "q", "v"));
    const Selection selection{table_, "p"};
    QCOMPARE(keys(selection, Side::From, ""), "p p1 p2 p\\xFF ");
    QCOMPARE(keys(selection, Side::From, "p1"), "p1 p2 p\\xFF ");
    QCOMPARE(keys(selection, Side::After, "p"), "p1 p2 p\\xFF ");
    QCOMPARE(keys(selection, Side::From, "q"), "");
    QCOMPARE(keys(selection, Side::Before, "p2"), "p p1 ");
    QCOMPARE(keys(selection, Side::Before, "z"), "p p1 p2 p\\xFF ");
    QCOMPARE(keys(selection, Side::Before, "p"), "");
    VERIFY_FAILS(readPage(*client_, {table_, "p", makeFilter(InclusiveStopFilter{"p2"})}, Side::Before, "p2"),
                 ErrorCode::Unsupported);
  }

  void wideRowsAreCutAndNoRowIsLost() {
    for (const char* key : {"wide1", "wide3"}) {
      Mutation wide = Mutation::put(key);
      for (int column = 0; column < 3000; ++column)
        wide.add("a", fmt::format("{:04}", column), Bytes(500, 'v'));
      put(wide.add("b", "last", key));
    }
    put(Mutation::put("wide2").add("a", "q", "v"));
    const auto everything = makeFilter(PrefixFilter{"w"});
    for (const Selection& selection : {Selection{table_, "wide"}, Selection{table_, "wide", everything}}) {
      QCOMPARE(keys(selection, Side::From, ""), "wide1 wide2 wide3 ");
      QCOMPARE(keys(selection, Side::Before, "z"), "wide1 wide2 wide3 ");
      const auto row = must(readRow(*client_, selection, "wide1")).value();
      QVERIFY(row.hasMoreCells);
      QCOMPARE(row.cells.size(), kPreviewCells);
      QCOMPARE(row.cells[0].start.size(), kPreviewBytes);
      QCOMPARE(row.cells[0].size, 500U);
    }
    const auto byLateColumn =
        makeFilter(SingleColumnValueFilter{"a", "2999", {CompareOp::NotEqual, {.value = "x"}}, true});
    QCOMPARE(keys({table_, "wide", byLateColumn}, Side::From, ""), "wide1 wide3 ");
  }

  void hugeCellsEndAPageEarly() {
    for (int row = 0; row < 4; ++row)
      put(Mutation::put(fmt::format("huge{}", row)).add("a", "q", Bytes(3 << 20, 'v')));
    const auto page = must(readPage(*client_, {table_, "huge"}, Side::From, ""));
    QCOMPARE(page.rows.size(), 3U);
    QVERIFY(page.more);
    QCOMPARE(editOf("huge0", {}).seen->start.size(), kDetailBytes);
    QCOMPARE(must(editCell(*client_, editOf("huge0", {}))), EditOutcome::Applied);
  }

  void anEditNeverOverwritesWhatWasNotSeen() {
    const CellEdit whileAbsent = editOf("edited", "mine");
    put(Mutation::put("edited").add("a", "q", "", 1));
    QCOMPARE(must(editCell(*client_, whileAbsent)), EditOutcome::Conflict);
    const CellEdit whileEmpty = editOf("edited", "mine");
    QCOMPARE(must(editCell(*client_, whileEmpty)), EditOutcome::Applied);
    QCOMPARE(must(editCell(*client_, whileEmpty)), EditOutcome::Conflict);
    QCOMPARE(must(editCell(*client_, editOf("edited", {}))), EditOutcome::Applied);
    QVERIFY(!editOf("edited", {}).seen);
  }

  void futureTimestampsAreCaught() {
    constexpr int64_t kFuture = kLatestTimestamp / 2;
    put(Mutation::put("future").add("a", "q", "theirs", kFuture));
    CellEdit edit = editOf("future", "mine");
    QCOMPARE(must(editCell(*client_, edit)), EditOutcome::WouldBeHidden);
    QCOMPARE(must(readVersions(*client_, table_, "future", {"a", "q"})).size(), 1U);
    edit.outrankSeen = true;
    QCOMPARE(must(editCell(*client_, edit)), EditOutcome::Applied);
    QCOMPARE(must(deleteRow(*client_, table_, "future")), EditOutcome::Hidden);

    put(Mutation::remove("marked", kFuture));
    QCOMPARE(must(editCell(*client_, editOf("marked", "mine"))), EditOutcome::Hidden);
  }

  void aFamilyEditKeepsUnknownAttributes() {
    FamilySchema expected = must(client_->call(api::DescribeTable{.table = table_})).families[0];
    VERIFY_OK(changeFamily(*client_, table_, "a", {{"VERSIONS", "10"}}));
    expected.attributes["VERSIONS"] = "10";
    const Catalog catalog = must(readCatalog(*client_, {}));
    QVERIFY(catalog.find(table_)->enabled());
    QVERIFY(catalog.find(table_)->schema.families[0] == expected);
    QCOMPARE(expected.attribute("OWNER"), "maps");
  }
};

ROWSCOPE_TEST(BrowseTest)

class BrowseOnHBaseTest : public BrowseTest {
  Q_OBJECT

  std::string address() const override { return testing::refereeAddress(); }
};

ROWSCOPE_HBASE_TEST(BrowseOnHBaseTest)

}  // namespace rowscope::browse

#include "browse_test.moc"
