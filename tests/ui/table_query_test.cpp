#include <QClipboard>

#include "tables_seat.h"

namespace rowscope::testing {

class TableQueryTest : public QObject {
  Q_OBJECT

  void chooseWay(const QString& way) { shown<QComboBox>(seat_->tab(), "queryWay").setCurrentText(way); }
  QLineEdit& filter() { return shown<QLineEdit>(seat_->tab(), "filter"); }

  std::unique_ptr<TablesSeat> seat_;

 private slots:
  void init() {
    seat_ = std::make_unique<TablesSeat>("");
    std::vector<Mutation> rows;
    for (int64_t row = 0; row < 300; ++row) {
      rows.push_back(Mutation::put(TablesSeat::numbered(static_cast<int>(row)))
                         .add("a", "n", "old", 10)
                         .add("a", "n", std::to_string(row), 20)
                         .add("b", "score", toBigEndian(row % 100), 20));
    }
    seat_->browse(rows, {"row00100", "row00200"});
  }
  void cleanup() { seat_.reset(); }

  void queriesByPrefixRangeKeyAndList() {
    QCOMPARE(seat_->label("plan"), "Regions touched: 3 of 3");
    type(seat_->tab(), "queryKeys", "row0012");
    QCOMPARE(seat_->label("plan"), "Regions touched: 1 of 3");
    click(seat_->tab(), "run");
    COMPARE_SOON(seat_->model().rowCount(), 10);

    chooseWay("Range");
    type(seat_->tab(), "queryKeys", "row00099");
    enter(seat_->tab(), "queryStop", "row00001");
    QVERIFY(seat_->report().contains("is not after its start"));
    enter(seat_->tab(), "queryStop", "row00101");
    QCOMPARE(seat_->label("plan"), "Regions touched: 2 of 3");
    QCOMPARE(seat_->keys(), "row00099 row00100 ");

    chooseWay("Key list");
    enter(seat_->tab(), "queryKeys", "row00250, absent\nrow00003");
    QCOMPARE(seat_->keys(), "row00003 row00250 ");
    QCOMPARE(std::get<script::GetRows>(seat_->lastLogged().at(0)).gets.size(), 3U);

    chooseWay("Key");
    enter(seat_->tab(), "queryKeys", "row0000");
    VERIFY_SOON(seat_->state().contains("No row matches"));
    click(seat_->tab(), "next");
    COMPARE_SOON(seat_->model().rowCount(), 100);
  }

  void queriesByColumnsTimeAndVersions() {
    click(seat_->tab(), "queryOptions");
    click(seat_->tab(), "cellsView");
    auto& cells = shown<ui::CellsView>(seat_->tab());
    type(seat_->tab(), "queryKeys", "row00005");
    shown<QSpinBox>(seat_->tab(), "queryVersions").setValue(3);
    enter(seat_->tab(), "queryColumns", "a:n");
    COMPARE_SOON(TablesSeat::textOf(cells, {2, 4}), "20,5|10,old");
    enter(seat_->tab(), "queryBefore", "20");
    COMPARE_SOON(TablesSeat::textOf(cells, {2, 4}), "10,old");
    type(seat_->tab(), "queryBefore", "2001-01-01 10:30");
    enter(seat_->tab(), "querySince", "11");
    COMPARE_SOON(TablesSeat::textOf(cells, {2, 4}), "20,5");
    enter(seat_->tab(), "querySince", "2001-02-30");
    QVERIFY(seat_->report().contains("is no timestamp"));
    type(seat_->tab(), "querySince", "");
    enter(seat_->tab(), "queryColumns", "misspelt");
    VERIFY_SOON(seat_->state().contains("misspelt"));
  }

  void theBuilderAndTheTextStayInStep() {
    click(seat_->tab(), "queryOptions");
    click(seat_->tab(), "addRule");
    type(seat_->tab(), "ruleColumn", "b:score");
    shown<QComboBox>(seat_->tab(), "ruleTest").setCurrentText(">");
    enter(seat_->tab(), "ruleValue", "many");
    QVERIFY(seat_->report().contains("Java long"));
    enter(seat_->tab(), "ruleValue", "98");
    QCOMPARE(filter().text(),
             "SingleColumnValueFilter('b', 'score', >, 'binary:\\x00\\x00\\x00\\x00\\x00\\x00\\x00b', true, "
             "true)");
    QCOMPARE(seat_->keys(), "row00099 row00199 row00299 ");
    QVERIFY(seat_->label("status").startsWith("Rows read: 300, returned: 3"));

    type(seat_->tab(), "filter",
         filter().text().replace("\\x00b", "\\x00\\x05") + " OR RowFilter(=, 'regexstring:\\d7$')");
    const auto values = seat_->tab().findChildren<QLineEdit*>("ruleValue");
    QCOMPARE(values.size(), 2);
    QCOMPARE(values[0]->text() + ' ' + values[1]->text(), "5 \\d7$");
    QCOMPARE(shown<QComboBox>(seat_->tab(), "ruleJoin").currentIndex(), 1);
    seat_->tab().findChild<QToolButton*>("removeRule")->click();
    QCOMPARE(filter().text(), "RowFilter(=, 'regexstring:\\d7$')");
    enter(seat_->tab(), "filter", "NoSuchFilter()");
    QVERIFY(seat_->report().contains("NoSuchFilter"));
    QVERIFY(!shown<ui::FilterBuilder>(seat_->tab()).isEnabled());
  }

  void completesAFilterFromTheKeyboard() {
    filter().setFocus();
    const auto send = [](const QString& text) {
      for (const QChar key : text) {
        QWidget* receiver = QApplication::activePopupWidget() ? QApplication::activePopupWidget()
                                                              : QApplication::focusWidget();
        QTest::keyClick(receiver, key == '\t' ? Qt::Key_Tab : Qt::Key_Return);
      }
    };
    filter().insert("columnv");
    send("\t\t");
    QCOMPARE(seat_->label("plan"), "ColumnValueFilter('family', 'qualifier', op, 'comparator')");
    send("\t\t\t");
    filter().insert("42')");
    QCOMPARE(filter().text(), "ColumnValueFilter('a', 'n', =, 'binary:42')");
    QTest::keyClick(&filter(), Qt::Key_Return);
    QCOMPARE(seat_->keys(), "row00042 ");
  }

  void offersTheRangeInPlaceOfAFullScan() {
    enter(seat_->tab(), "filter", "RowFilter(=, 'binaryprefix:row0025')");
    QVERIFY(seat_->label("plan").contains("3 of 3  ·  the filter runs over the whole table"));
    VERIFY_SOON(seat_->label("status").startsWith("Rows read: 300, returned: 10"));
    click(seat_->tab(), "narrow");
    QCOMPARE(shown<QLineEdit>(seat_->tab(), "queryKeys").text(), "row0025");
    QCOMPARE(seat_->label("plan"), "Regions touched: 1 of 3");
    VERIFY_SOON(seat_->label("status").startsWith("Rows read: 10, returned: 10"));
  }

  void copiesTheQueryAsCode() {
    type(seat_->tab(), "queryKeys", "row0012");
    seat_->tab().findChild<QAction*>("copyAsShell")->trigger();
    VERIFY_SOON(QGuiApplication::clipboard()->text().startsWith("scan '" +
                                                                QString::fromStdString(seat_->table.text())));
    QVERIFY(QGuiApplication::clipboard()->text().contains("row0012"));
  }

  void keepsHistoryAndSavedQueries() {
    enter(seat_->tab(), "queryKeys", "row00001");
    enter(seat_->tab(), "queryKeys", "row00002");
    click(seat_->tab(), "queryHistory");
    seat_->choose("Save this query…");
    type(seat_->desktop.dialog(), "queryName", "the second");
    seat_->desktop.confirm();

    seat_->desktop.launch("");
    click(seat_->tab(), "queryHistory");
    seat_->choose("Prefix row00001");
    QCOMPARE(seat_->keys(), "row00001 ");
    click(seat_->tab(), "queryHistory");
    seat_->choose("the second");
    QCOMPARE(seat_->keys(), "row00002 ");
  }
};

ROWSCOPE_TEST(TableQueryTest)

}  // namespace rowscope::testing

#include "table_query_test.moc"
