#include "browse/count.h"
#include "browse/versions.h"
#include "live_table.h"

namespace rowscope::browse {

class PagesTest : public QObject {
  Q_OBJECT

  virtual std::string address() const { return "temp:"; }

  std::string keys(const Selection& selection, Side side, BytesView key = {}) {
    std::string found;
    for (const auto& row : table_->page(selection, side, key).rows) found += escapeBytes(row.key) + ' ';
    return found;
  }

  static std::string cellsOf(const RowPreview& row) {
    std::string text;
    for (const CellPreview& cell : row.cells) {
      text += fmt::format("{}@{}={} ", cell.column.name(), cell.timestamp,
                          cell.type == CellType::Put ? cell.start : nameOf(cell.type));
    }
    return text;
  }

  void writeWide(const Bytes& key, int columns) {
    for (int first = 0; first < columns; first += 1000) {
      Mutation wide = Mutation::put(key);
      for (int column = first; column < first + 1000; ++column)
        wide.add("a", fmt::format("{:07}", column), column % 2 == 0 ? "even" : "odd");
      table_->write(wide);
    }
    table_->write(Mutation::put(key).add("b", "last", key));
  }

  Selection selected(const RowQuery& query) { return must(select(table_->schema.name, query)); }

  std::unique_ptr<LiveTable> table_;

 private slots:
  void initTestCase() {
    table_ = std::make_unique<LiveTable>(address());
    for (const char* key : {"o", "p", "p1", "p2", "p\xFF", "q"})
      table_->write(Mutation::put(key).add("a", "q", "v"));
    std::vector<Action> rows;
    for (int row = 0; row < 250; ++row) {
      rows.emplace_back(Mutation::put(fmt::format("{}{:03}", row % 2 == 0 ? 'n' : 'r', row))
                            .add("a", "first", "x")
                            .add("b", "tens", std::to_string(row % 10)));
    }
    for (auto& written : table_->client->batch(table_->schema.name, rows)) VERIFY_OK(written);
  }
  void cleanupTestCase() { table_.reset(); }

  void pagesStayWithinThePrefixEitherWay() {
    // A PrefixFilter is left to pick the same rows from the whole table. Row `q` trips it in reverse.
    for (const Selection& selection :
         {table_->withPrefix("p"), table_->withPrefix("", "PrefixFilter('p')")}) {
      QCOMPARE(keys(selection, Side::From), "p p1 p2 p\\xFF ");
      QCOMPARE(keys(selection, Side::From, "p1"), "p1 p2 p\\xFF ");
      QCOMPARE(keys(selection, Side::After, "p"), "p1 p2 p\\xFF ");
      QCOMPARE(keys(selection, Side::From, "q"), "");
      QCOMPARE(keys(selection, Side::Before, "p2"), "p p1 ");
      QCOMPARE(keys(selection, Side::Before, "z"), "p p1 p2 p\\xFF ");
      QCOMPARE(keys(selection, Side::Last), "p p1 p2 p\\xFF ");
      QCOMPARE(keys(selection, Side::Before, "p"), "");
    }
    QCOMPARE(keys(table_->withPrefix("", "PrefixFilter('o') OR PrefixFilter('p\xFF')"), Side::Last),
             "o p\\xFF ");
    VERIFY_FAILS(
        readPage(*table_->client, table_->withPrefix("p", "InclusiveStopFilter('p2')"), Side::Before, "p2"),
        ErrorCode::Unsupported);
  }

  void readsKeysAndRanges() {
    const Selection listed = selected({RowQuery::By::Keys, {"q", "absent", "p1", "o", "q"}});
    QCOMPARE(keys(listed, Side::From), "o p1 q ");
    QCOMPARE(keys(listed, Side::After, "p1"), "q ");
    QCOMPARE(keys(listed, Side::Before, "q"), "o p1 ");
    QCOMPARE(keys(listed, Side::Last), "o p1 q ");
    QCOMPARE(must(table_->client->scanAll(listed.table, wholeScanOf(listed))).size(), 3U);
    QCOMPARE(keys(selected({RowQuery::By::Key, {"p"}}), Side::From), "p ");
    const Selection range = selected({RowQuery::By::Range, {"p", "p2"}});
    QCOMPARE(keys(range, Side::From), "p p1 ");
    QCOMPARE(keys(range, Side::Last), "p p1 ");
  }

  void pagingBackGivesWhatPagingOnGave() {
    const Selection selection = selected({.columns = {"b:tens"}});
    std::vector<Bytes> on;
    std::vector<Bytes> back;
    for (RowPage page{.more = true}; page.more;) {
      page = on.empty() ? table_->page(selection) : table_->page(selection, Side::After, on.back());
      for (const RowPreview& row : page.rows) on.push_back(row.key);
    }
    for (RowPage page{.more = true}; page.more;) {
      page = back.empty() ? table_->page(selection, Side::Last)
                          : table_->page(selection, Side::Before, back.front());
      for (size_t row = page.rows.size(); row-- > 0;) back.insert(back.begin(), page.rows[row].key);
    }
    QCOMPARE(on.size(), 250U);
    QVERIFY(on == back);
  }

  void tellsTheRowsThatAFilterRejected() {
    const RowPage page =
        table_->page(table_->withPrefix("n", "SingleColumnValueFilter('b', 'tens', =, 'binary:4')"));
    QCOMPARE(page.rows.size(), 25U);
    QCOMPARE(page.rowsRejected, 100U);
    QCOMPARE(table_->page(table_->withPrefix("n")).rowsRejected, 0U);
  }

  void aSlowQueryHandsOverWhatItHas() {
    Selection selection =
        table_->withPrefix("", "SingleColumnValueFilter('b', 'tens', =, 'binary:7', true, true)");
    selection.patience = std::chrono::milliseconds(1);
    RowPage page = table_->page(selection);
    size_t rows = page.rows.size();
    for (; page.more; rows += page.rows.size())
      page = table_->page(selection, Side::After, page.rows.back().key);
    QCOMPARE(rows, 25U);
  }

  void countsAcrossRegions() {
    const auto count = [&](const RowQuery& query) {
      return must(countRows(*table_->client, selected(query)));
    };
    const RowCount all = count({RowQuery::By::Range, {"n", "s"}});
    QCOMPARE(all.rows, 256U);
    QCOMPARE(all.regions, 2U);
    QCOMPARE(count({.columns = {"b:tens"}}).rows, 250U);
    QCOMPARE(count({.filter = "SingleColumnValueFilter('b', 'tens', =, 'binary:7', true, true)"}).rows, 25U);
    QCOMPARE(count({RowQuery::By::Keys, {"o", "absent", "q"}}).rows, 2U);
    std::stop_source stop;
    stop.request_stop();
    VERIFY_FAILS(countRows(*table_->client, selected({}), {}, {.stop = stop.get_token()}),
                 ErrorCode::Cancelled);
    VERIFY_FAILS(countRows(*table_->client, selected({.columns = {"absent"}})), ErrorCode::NoSuchFamily);
  }

  void wideRowsAreReadAFewColumnsAtATime() {
    writeWide("wide1", 1000);
    writeWide("wide3", 1000);
    table_->write(Mutation::put("wide2").add("a", "q", "v"));
    const std::vector<std::pair<Bytes, size_t>> cases = {
        {"", 1001},
        {"ValueFilter(=, 'binary:odd')", 500},
        {"SingleColumnValueFilter('a', '0000999', =, 'binary:odd', true, true)", 1001},
        {"ColumnPaginationFilter(450, 100)", 450}};
    for (const auto& [filter, expected] : cases) {
      Selection selection = table_->withPrefix("wide", filter);
      QCOMPARE(keys(selection, Side::From), filter.empty() ? "wide1 wide2 wide3 " : "wide1 wide3 ");
      QCOMPARE(keys(selection, Side::Last), keys(selection, Side::From));
      std::vector<Column> columns;
      for (std::optional<Column> from = Column{}; from;) {
        selection.fromColumn = *from;
        const RowPreview row = table_->page(selection).rows.back();
        QVERIFY(row.cells.size() <= 2 * kPreviewCells);
        for (const CellPreview& cell : row.cells) columns.push_back(cell.column);
        from = row.next;
      }
      QCOMPARE(columns.size(), expected);
      QVERIFY(std::ranges::adjacent_find(columns, std::greater_equal{}) == columns.end());
    }
  }

  void theEndOfAVeryWideRowIsReachedDirectly() {
    const int columns = testing::longRun() ? 1000000 : 5000;
    writeWide("x", columns);
    Selection selection = table_->withPrefix("x");
    QCOMPARE(table_->page(selection).rows.at(0).cells.size(), kPreviewCells);
    selection.fromColumn = {"a", fmt::format("{:07}", columns - 2)};
    const RowPreview row = table_->page(selection).rows.at(0);
    QCOMPARE(row.cells.size(), 3U);
    QCOMPARE(row.cells[1].start, "odd");
    QCOMPARE(row.cells[2].start, "x");
    QVERIFY(!row.next);
  }

  void largeValuesStayOnTheServerUntilAskedFor() {
    const Bytes large = Bytes((10 << 20) - 100, 'v') + "end";
    for (const char* key : {"huge1", "huge2"}) {
      table_->write(Mutation::put(key).add("a", "blob", large, 5));
      table_->write(Mutation::put(key).add("b", "name", key, 5));
    }
    table_->write(Mutation::put("huge0").add("b", "name", "huge0", 5));
    const RowPage page = table_->page(table_->withPrefix("huge"));
    QVERIFY(page.metLargeValues && !page.more);
    QCOMPARE(page.rows.size(), 3U);
    QCOMPARE(cellsOf(page.rows[0]), "b:name@5=huge0 ");
    QCOMPARE(cellsOf(page.rows[2]), "a:blob@5= b:name@5=huge2 ");
    QCOMPARE(page.rows[2].cells[0].size, large.size());

    const CellAddress blob{table_->schema.name, "huge2", {"a", "blob"}};
    const CellHistory history = must(readHistory(*table_->client, blob, {}));
    QVERIFY(history.current()->start.empty() && history.current()->size == large.size());
    QVERIFY(must(readValue(*table_->client, blob, 5)) == large);
    QVERIFY(!must(readValue(*table_->client, blob, 6)));
  }

  void showsVersionsAndDeleteMarkers() {
    Mutation versions = Mutation::put("v");
    for (int at = 1; at <= 7; ++at) versions.add("a", "q", std::to_string(at), at);
    table_->write(versions.add("a", "other", "o", 9).add("t", "q", "stale", 1000));
    table_->write(
        Mutation::remove("v").removeVersion("a", "q", 7).removeColumn("a", "q", 2).removeFamily("a", 1));

    RowQuery query{.keys = {"v"}, .columns = {"a:q"}, .versions = 2};
    QCOMPARE(cellsOf(table_->page(selected(query)).rows.at(0)), "a:q@6=6 a:q@5=5 ");
    query.timeRange = {4, 6};
    QCOMPARE(cellsOf(table_->page(selected(query)).rows.at(0)), "a:q@5=5 a:q@4=4 ");
    Selection raw = selected({.keys = {"v"}, .columns = {"a:q"}});
    raw.raw = true;
    for (const Side side : {Side::From, Side::Last}) {
      QCOMPARE(cellsOf(table_->page(raw, side).rows.at(0)),
               "a:@1=DeleteFamily a:q@7=Delete a:q@7=7 a:q@6=6 a:q@5=5 a:q@4=4 a:q@3=3 a:q@2=DeleteColumn "
               "a:q@2=2 a:q@1=1 ");
    }

    const auto states = [&](const Column& column) {
      std::string text;
      const auto history = must(
          readHistory(*table_->client, {raw.table, "v", column}, optionsOf(table_->schema, column.family)));
      for (const Version& version : history.versions) {
        constexpr std::array kWords = {"current", "older", "deleted", "expired", "excess", "marker"};
        text += fmt::format("{}{} ", kWords.at(static_cast<size_t>(version.state)), version.cell.timestamp);
      }
      return text;
    };
    QCOMPARE(states({"a", "q"}),
             "marker7 deleted7 current6 older5 older4 excess3 marker2 deleted2 marker1 deleted1 ");
    QCOMPARE(states({"t", "q"}), "expired1000 ");
    QCOMPARE(must(readValue(*table_->client, {raw.table, "v", {"a", "q"}}, 7)).value(), "7");
  }
};

ROWSCOPE_TEST(PagesTest)

class PagesOnHBaseTest : public PagesTest {
  Q_OBJECT

  std::string address() const override { return testing::refereeAddress(); }
};

ROWSCOPE_HBASE_TEST(PagesOnHBaseTest)

}  // namespace rowscope::browse

#include "pages_test.moc"
