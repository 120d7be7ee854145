#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QFileDialog>
#include <QPointer>

#include "tables_seat.h"

namespace rowscope::testing {

class TableEditTest : public QObject {
  Q_OBJECT

  virtual std::string address() const { return "temp:"; }

  QString reviewed(const QList<int>& columns = {}) {
    return TablesSeat::textOf(shown<QTableView>(seat_->review(), "changes"), columns);
  }
  QString explanation() { return shown<QLabel>(seat_->review(), "explanation").text(); }
  QPlainTextEdit& value() { return shown<QPlainTextEdit>(seat_->tab(), "value"); }

  /// Answers the file dialog that the button opens.
  void clickWithFile(const char* name, const QString& path) {
    click(seat_->tab(), name);
    const QPointer chooser = &shown<QFileDialog>(seat_->tab());
    enter(*chooser, "fileNameEdit", path);
    waitUntil([&] { return !chooser; }, "the chooser to close");
    seat_->desktop.activate();
  }

  std::unique_ptr<TablesSeat> seat_;

 private slots:
  void initTestCase() { seat_ = std::make_unique<TablesSeat>(address()); }
  void cleanupTestCase() { seat_.reset(); }

  void anEditChangesOnlyTheBytesTyped() {
    const Bytes awkward = Bytes("\0\xFF\\x41 京\xC2\xA0\r\n ", 15);
    seat_->browse(
        {Mutation::put("k\x01").add("a", "count", toBigEndian(int64_t{41})).add("a", "q\xFE", awkward)});
    QCOMPARE(seat_->keys(), "k\\x01 ");
    seat_->typeInPlace(0, 1, "", true);
    QVERIFY(seat_->tab().table().changes().all().empty());
    seat_->typeInPlace(0, 1, "!\\x02", true);

    seat_->typeInPlace(0, 0, "4.2");
    QVERIFY(seat_->report().contains("Java long"));
    auto& refused = shown<QLineEdit>(seat_->grid());
    QCOMPARE(refused.text(), "4.2");
    refused.setText("42");
    QTest::keyClick(&refused, Qt::Key_Return);
    COMPARE_SOON(seat_->model().index(0, 0).data(), "42");
    QCOMPARE(seat_->stored("k\x01", "a", "q\xFE"), awkward);

    seat_->apply();
    QCOMPARE(seat_->report(), "Changes applied: 2");
    QCOMPARE(seat_->stored("k\x01", "a", "q\xFE"), awkward + "!\x02");
    QCOMPARE(seat_->stored("k\x01", "a", "count"), toBigEndian(int64_t{42}));
    QCOMPARE(seat_->lastLogged().size(), 2U);
  }

  void changesAreStagedUndoneAndShownFirst() {
    seat_->browse(
        {Mutation::put("r").add("a", "p", "1").add("a", "q", "2"), Mutation::put("t").add("a", "p", "3")});
    const QAbstractItemModelTester tester(&seat_->model());
    seat_->typeInPlace(0, 0, "one");
    clickCell(seat_->grid(), 0, 1);
    seat_->press(Qt::Key_Delete);
    clickCell(seat_->grid(), 1, 0);
    seat_->press(Qt::Key_Delete, Qt::ShiftModifier);

    seat_->press(Qt::Key_N, Qt::ControlModifier);
    click(seat_->desktop.dialog(), "confirm");
    QVERIFY(shown<ui::Banner>(seat_->desktop.dialog()).text().contains("key"));
    type(seat_->desktop.dialog(), "rowKey", "r");
    type(seat_->desktop.dialog(), "qualifier", "q");
    click(seat_->desktop.dialog(), "confirm");
    QVERIFY(shown<ui::Banner>(seat_->desktop.dialog()).text().contains("exists already"));
    type(seat_->desktop.dialog(), "rowKey", "s京\\x00");
    type(seat_->desktop.dialog(), "qualifier", "new");
    type(seat_->desktop.dialog(), "value", "4");
    seat_->desktop.confirm();
    QCOMPARE(seat_->keys(), "r s京\\x00 t ");
    QCOMPARE(TablesSeat::textOf(seat_->grid()), ",one,2|4,,|,3,");

    seat_->grid().setFocus();
    seat_->press(Qt::Key_Z, Qt::ControlModifier);
    QCOMPARE(TablesSeat::textOf(seat_->grid()), "one,2|3,");
    seat_->press(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
    click(seat_->tab(), "discard");
    QCOMPARE(TablesSeat::textOf(seat_->grid()), "1,2|3,");
    seat_->press(Qt::Key_Z, Qt::ControlModifier);

    seat_->press(Qt::Key_S, Qt::ControlModifier);
    COMPARE_SOON(reviewed(),
                 "Edit cell,r,a:p,1,one,Ready|Delete cell,r,a:q,2,—,Ready|Add cell,s京\\x00,a:new,—,4,Ready|"
                 "Delete row,t,all,—,—,Ready");
    seat_->review().findChild<QAction*>("copyAsJava")->trigger();
    VERIFY_SOON(QGuiApplication::clipboard()->text().contains("\"one\""));
    QCOMPARE(seat_->stored("t", "a", "p"), "3");
    seat_->confirmReview();
    QCOMPARE(seat_->keys(), "r s京\\x00 ");
    QCOMPARE(TablesSeat::textOf(seat_->grid()), ",one|4,");
  }

  void aCellChangedMeanwhileIsAConflict() {
    seat_->browse({Mutation::put("r").add("a", "p", "old").add("a", "q", "old")});
    seat_->typeInPlace(0, 0, "mine");
    seat_->typeInPlace(0, 1, "mine");
    click(seat_->tab(), "review");
    COMPARE_SOON(reviewed({5}), "Ready|Ready");
    seat_->write(Mutation::put("r").add("a", "p", "theirs").add("a", "q", "theirs"));
    click(seat_->review(), "apply");
    COMPARE_SOON(reviewed({5}), "Conflict|Conflict");
    QVERIFY(explanation().contains("It now holds: theirs"));
    QVERIFY(!shown<QPushButton>(seat_->review(), "apply").isEnabled());
    click(seat_->review(), "unstage");
    COMPARE_SOON(reviewed({5}), "Conflict");
    click(seat_->review(), "remedy");
    seat_->confirmReview();
    QCOMPARE(TablesSeat::textOf(seat_->grid()), "theirs,mine");
  }

  void anEditThatWouldBeHiddenIsCaught() {
    constexpr int64_t kFuture = 4000000000000;
    seat_->browse({Mutation::put("r").add("a", "q", "future", kFuture), Mutation::put("s").add("b", "x", "y"),
                   Mutation::remove("s").removeFamily("a", kFuture)});
    seat_->typeInPlace(0, 0, "mine");
    seat_->typeInPlace(1, 0, "mine");
    click(seat_->tab(), "review");
    VERIFY_SOON(explanation().contains("A version with a newer timestamp"));
    click(seat_->review(), "remedy");
    VERIFY_SOON(explanation().contains("A DeleteFamily marker"));
    click(seat_->review(), "remedy");
    seat_->confirmReview();
    QCOMPARE(TablesSeat::textOf(seat_->grid(), {0}), "mine|mine");
  }

  void addsEditsAndDeletesVersions() {
    seat_->browse({Mutation::put("r").add("a", "q", "one", 1).add("a", "q", "two", 2)});
    clickCell(seat_->grid(), 0, 0);
    click(seat_->tab(), "inspect");
    auto& versions = shown<QTableView>(seat_->tab(), "versions");
    COMPARE_SOON(versions.model()->rowCount(), 2);
    click(seat_->tab(), "deleteVersion");
    clickCell(versions, 1, 0);
    value().insertPlainText("line\n");
    click(seat_->tab(), "stageValue");
    click(seat_->tab(), "addVersion");
    type(seat_->desktop.dialog(), "value", "five");
    type(seat_->desktop.dialog(), "timestamp", "5");
    seat_->desktop.confirm();
    seat_->apply();
    COMPARE_SOON(TablesSeat::textOf(versions), "5,current,five|2,Delete,|2,deleted,two|1,older,line\\x0Aone");
  }

  void editsATenMegabyteValueInPieces() {
    Bytes large;
    while (large.size() < (10 << 20) - 1000)
      large += "京都\r\n text that is long enough to fill pieces quickly \xFF";
    seat_->browse({Mutation::put("r").add("a", "blob", large)});
    QCOMPARE(seat_->model().index(0, 0).data(), "(10.0 MB, read when opened)");
    clickCell(seat_->grid(), 0, 0);
    seat_->press(Qt::Key_Return);
    auto& piece = shown<QSpinBox>(seat_->tab(), "piece");
    value().insertPlainText("<");
    piece.setValue(piece.maximum());
    value().moveCursor(QTextCursor::End);
    value().insertPlainText(">");
    click(seat_->tab(), "stageValue");
    seat_->apply();
    QVERIFY(seat_->stored("r", "a", "blob") == '<' + large + '>');

    QFile file(seat_->desktop.home().path() + "/value.bin");
    clickWithFile("saveValue", file.fileName());
    COMPARE_SOON(file.size(), std::ssize(large) + 2);
    QVERIFY(file.resize(5));
    clickWithFile("loadValue", file.fileName());
    seat_->apply();
    QCOMPARE(seat_->stored("r", "a", "blob"), '<' + large.substr(0, 4));
  }
};

ROWSCOPE_TEST(TableEditTest)

class TableEditOnHBaseTest : public TableEditTest {
  Q_OBJECT

  std::string address() const override { return refereeAddress(); }
};

ROWSCOPE_HBASE_TEST(TableEditOnHBaseTest)

}  // namespace rowscope::testing

#include "table_edit_test.moc"
