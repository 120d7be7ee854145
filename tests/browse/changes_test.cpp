#include "browse/apply.h"
#include "browse/versions.h"
#include "live_table.h"
#include "model/clock.h"

namespace rowscope::browse {

class ChangesTest : public QObject {
  Q_OBJECT

  using Kind = Verdict::Kind;
  static constexpr int64_t kFuture = kLatestTimestamp / 2;

  virtual std::string address() const { return "temp:"; }

  RowPreview seenRow(const Bytes& key) {
    const RowPage page = table_->page(must(select(table_->schema.name, {RowQuery::By::Key, {key}})));
    return page.rows.empty() ? RowPreview{key} : page.rows.front();
  }

  /// Of `a:q`, as it is now.
  Change edit(const Bytes& key, const std::optional<Bytes>& value) {
    const RowPreview row = seenRow(key);
    const ChangeTarget target{key, Column{"a", "q"}};
    return value ? Change::put(target, *value, row.find({"a", "q"}))
                 : Change::remove(target, row.find({"a", "q"}));
  }

  Verdict apply(const Change& change) {
    return applyChanges(*table_->client, table_->schema, {change}).front();
  }

  std::string stored(const Bytes& key) {
    Get get(key);
    get.maxVersions = 3;
    std::string text;
    for (const Cell cell : must(table_->client->get(table_->schema.name, get)).cells)
      text += Bytes(cell.value) + ' ';
    return text;
  }

  std::unique_ptr<LiveTable> table_;

 private slots:
  void initTestCase() { table_ = std::make_unique<LiveTable>(address()); }
  void cleanupTestCase() { table_.reset(); }

  void aCellThatChangedMeanwhileIsAConflict() {
    const Change whileAbsent = edit("c", "mine");
    table_->write(Mutation::put("c").add("a", "q", "", 1));
    QCOMPARE(apply(whileAbsent).kind, Kind::Conflict);

    // Neither the timestamp, the size nor the bytes that are shown tell these two apart.
    table_->write(Mutation::put("c").add("a", "q", Bytes(999, 'x') + '1', 1));
    const Change whileFirst = edit("c", "mine");
    table_->write(Mutation::put("c").add("a", "q", Bytes(999, 'x') + '2', 1));
    const Verdict conflict = apply(whileFirst);
    QCOMPARE(conflict.kind, Kind::Conflict);
    QVERIFY(stored("c").ends_with("x2 "));
    QCOMPARE(apply(*conflict.remedy).kind, Kind::Applied);
    QVERIFY(stored("c").starts_with("mine x"));

    const Change removal = edit("c", {});
    const Change afterRemoval = edit("c", "late");
    QCOMPARE(apply(removal).kind, Kind::Applied);
    QCOMPARE(apply(afterRemoval).kind, Kind::Conflict);
    QCOMPARE(stored("c"), "");
  }

  void oneConflictHoldsBackEveryChange() {
    const std::vector changes = {edit("h1", "mine"), edit("h2", "mine")};
    table_->write(Mutation::put("h2").add("a", "q", "theirs"));
    const auto verdicts = applyChanges(*table_->client, table_->schema, changes);
    QCOMPARE(verdicts[0].kind, Kind::Ready);
    QCOMPARE(verdicts[1].cause->start, "theirs");
    QCOMPARE(stored("h1"), "");
  }

  void aWriteWhileApplyingStopsThere() {
    const std::vector changes = {edit("w1", "mine"), edit("w2", "mine"), edit("w3", "mine")};
    const auto verdicts = applyChanges(*table_->client, table_->schema, changes, [&](size_t /*done*/) {
      table_->write(Mutation::put("w2").add("a", "q", "theirs"));
    });
    QCOMPARE(verdicts[0].kind, Kind::Applied);
    QCOMPARE(verdicts[1].kind, Kind::Conflict);
    QCOMPARE(stored("w1") + stored("w2") + stored("w3"), "mine theirs ");
  }

  void theServerGuardsTheRequestsToo() {
    table_->write(Mutation::put("g").add("a", "q", "old", 1));
    const auto write =
        std::get<script::WriteRow>(requestsFor(table_->schema.name, {edit("g", "mine")}).at(0));
    table_->write(Mutation::put("g").add("a", "q", "theirs", 2));
    QVERIFY(!must(table_->client->mutateRow(write.table, write.mutations, write.condition)).processed);
    table_->write(Mutation::remove("g").removeVersion("a", "q", 2));
    QVERIFY(must(table_->client->mutateRow(write.table, write.mutations, write.condition)).processed);
  }

  void aNewerTimestampIsCaughtBeforeTheWrite() {
    table_->write(Mutation::put("f").add("a", "q", "theirs", kFuture));
    const Verdict hidden = apply(edit("f", "mine"));
    QCOMPARE(hidden.kind, Kind::BehindVersion);
    QCOMPARE(stored("f"), "theirs ");
    QCOMPARE(apply(*hidden.remedy).kind, Kind::Applied);
    QCOMPARE(stored("f"), "mine theirs ");

    QCOMPARE(apply(edit("f", {})).kind, Kind::BehindVersion);
    const Verdict survivor = apply(Change::removeRow(seenRow("f"), true, wallClockMs()));
    QCOMPARE(survivor.kind, Kind::BehindVersion);
    QCOMPARE(apply(*survivor.remedy).kind, Kind::Applied);
    QCOMPARE(stored("f"), "");
  }

  void aDeleteMarkerIsCaughtBeforeTheWrite() {
    table_->write(Mutation::remove("m1", kFuture));
    table_->write(Mutation::remove("m2").removeColumn("a", "q", kFuture));
    // Markers are found in files as in the MemStore.
    VERIFY_OK(table_->client->flush(table_->schema.name));
    for (const auto& [key, type] :
         {std::pair("m1", CellType::DeleteFamily), {"m2", CellType::DeleteColumn}}) {
      const Verdict hidden = apply(edit(key, "mine"));
      QCOMPARE(hidden.kind, Kind::BehindMarker);
      QCOMPARE(hidden.cause->type, type);
      QCOMPARE(must(readHistory(*table_->client, {table_->schema.name, key, {"a", "q"}}, {})).versions.size(),
               1U);
      QCOMPARE(apply(*hidden.remedy).kind, Kind::Applied);
      QCOMPARE(stored(key), "mine ");
    }
    table_->write(Mutation::remove("m3").removeVersion("a", "q", 50));
    QCOMPARE(apply(Change::put({"m3", Column{"a", "q"}, 50}, "x", nullptr)).kind, Kind::BehindMarker);
    QCOMPARE(apply(Change::put({"m3", Column{"a", "q"}, 49}, "x", nullptr)).kind, Kind::Applied);
    QCOMPARE(apply(Change::put({"m3", Column{"t", "q"}, 49}, "x", nullptr)).kind, Kind::Expired);
  }

  void addsEditsAndDeletesSingleVersions() {
    const Column column{"a", "q"};
    const auto version = [&](size_t at) {
      return must(readHistory(*table_->client, {table_->schema.name, "v", column}, {})).versions.at(at).cell;
    };
    table_->write(Mutation::put("v").add("a", "q", "ten", 10).add("a", "q", "thirty", 30));
    const Verdict older = apply(Change::put({"v", column, 20}, "twenty", nullptr));
    QCOMPARE(older.kind, Kind::BehindVersion);
    QCOMPARE(apply(*older.remedy).kind, Kind::Applied);
    QCOMPARE(stored("v"), "thirty twenty ten ");
    QCOMPARE(apply(Change::put({"v", column, 20}, "again", nullptr)).kind, Kind::Conflict);
    QVERIFY(apply(Change::put({"v", column, 5}, "no room", nullptr)).remedy->agreedTimestamp > 30);

    const CellPreview oldest = version(2);
    QCOMPARE(apply(Change::put({"v", column, 10}, "TEN", &oldest)).kind, Kind::Applied);
    const CellPreview newest = version(0);
    QCOMPARE(apply(Change::remove({"v", column, 30}, &newest)).kind, Kind::Applied);
    QCOMPARE(stored("v"), "twenty TEN ");
  }

  void aRowThatGainedACellIsAConflict() {
    table_->write(Mutation::put("r").add("a", "q", "seen", 1).add("b", "unshown", "old", 1));
    const Change whole = Change::removeRow(seenRow("r"), true, 100);
    RowPreview part = seenRow("r");
    part.cells.pop_back();
    const Change partly = Change::removeRow(part, false, 100);
    QCOMPARE(checkChanges(*table_->client, table_->schema, {partly}).front().kind, Kind::Ready);
    table_->write(Mutation::put("r").add("b", "new", "theirs", 101));
    QCOMPARE(apply(whole).kind, Kind::Conflict);
    const Verdict conflict = apply(partly);
    QCOMPARE(conflict.cause->start, "theirs");
    QCOMPARE(apply(*conflict.remedy).kind, Kind::Applied);
    QCOMPARE(stored("r"), "");
  }

  void aFailureNamesItsCause() {
    const Verdict failed = apply(Change::put({"x", Column{"absent", "q"}}, "v", nullptr));
    QCOMPARE(failed.failure->code, ErrorCode::NoSuchFamily);
  }

  void stagingCanBeUndoneAndRedone() {
    const CellPreview seen =
        CellPreview::of({.family = "a", .qualifier = "q", .timestamp = 1, .value = "old"});
    const ChangeTarget cell{"r", seen.column};
    ChangeSet staged;
    VERIFY_OK(
        staged.stage({Change::put(cell, "new", &seen), Change::put({"s", seen.column}, "added", nullptr)}));
    VERIFY_OK(staged.stage({Change::put(cell, "old", nullptr)}));
    QVERIFY(!staged.find(cell));
    staged.undo();
    QCOMPARE(*staged.find(cell)->value, "new");
    VERIFY_FAILS(staged.stage({Change::remove({"r", seen.column, 1}, &seen)}), ErrorCode::InvalidArgument);

    VERIFY_OK(staged.stage({Change::removeRow({"r", {seen}}, true, 0), Change::removeRow({"s"}, true, 0)}));
    QVERIFY(staged.all().size() == 1 && staged.deletesRow("r"));
    VERIFY_FAILS(staged.stage({Change::put(cell, "x", &seen)}), ErrorCode::InvalidArgument);
    staged.undo();
    QCOMPARE(staged.all().size(), 2U);
    staged.undo();
    QVERIFY(staged.all().empty() && !staged.canUndo());
    staged.redo();
    QCOMPARE(staged.all().size(), 2U);

    QVERIFY(!staged.stage({Change::put({"", seen.column}, "x", nullptr)}));
    QVERIFY(!staged.stage({Change::put({"big", seen.column}, Bytes(11 << 20, 'x'), nullptr)}));
    QVERIFY(!staged.stage({Change::put({"early", seen.column, -1}, "x", nullptr)}));
    QCOMPARE(staged.all().size(), 2U);
  }
};

ROWSCOPE_TEST(ChangesTest)

class ChangesOnHBaseTest : public ChangesTest {
  Q_OBJECT

  std::string address() const override { return testing::refereeAddress(); }
};

ROWSCOPE_HBASE_TEST(ChangesOnHBaseTest)

}  // namespace rowscope::browse

#include "changes_test.moc"
