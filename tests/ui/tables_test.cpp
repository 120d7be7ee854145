#include <QAbstractItemModelTester>
#include <QBuffer>
#include <QHeaderView>
#include <QScrollBar>
#include <QTabBar>

#include "tables_seat.h"
#include "ui/frame/page.h"
#include "ui/session/table_notes.h"
#include "ui/tables/value_editor.h"

namespace rowscope::testing {

class TablesTest : public QObject {
  Q_OBJECT

  static void clickHeading(ui::RowsGrid& grid, int column) {
    QHeaderView& header = *grid.horizontalHeader();
    QTest::mouseClick(header.viewport(), Qt::LeftButton, {},
                      {header.sectionViewportPosition(column) + 20, header.height() - 10});
  }

 private slots:
  void scrollsBothWaysWithinBoundedMemory() {
    constexpr int kRows = 1450;
    TablesSeat seat;
    seat.browse(TablesSeat::numberedRows(kRows), {TablesSeat::numbered(333), TablesSeat::numbered(1200)});
    ui::RowsModel& model = seat.model();
    const QAbstractItemModelTester rowsTester(&model);
    const QAbstractItemModelTester cellsTester(seat.tab().findChild<ui::CellsView*>()->model());
    QScrollBar& bar = *seat.grid().verticalScrollBar();
    for (const auto side : {browse::Side::After, browse::Side::Before}) {
      while (model.hasMore(side)) {
        const bool down = side == browse::Side::After;
        const auto edge = [&] { return model.rowAt(down ? model.rowCount() - 1 : 0)->key; };
        seat.grid().doItemsLayout();  // Qt widens the scroll bar only some time after rows arrive.
        bar.setValue(down ? bar.maximum() - 1 : 0);
        const Bytes top = seat.grid().topKey().value();
        const Bytes edgeBefore = edge();
        VERIFY_SOON(edge() != edgeBefore || !model.hasMore(side));
        QCOMPARE(seat.grid().topKey().value(), top);
        QVERIFY(std::cmp_less_equal(model.rowCount(), ui::RowsModel::kMaxRows));
      }
      const int first = side == browse::Side::After ? kRows - model.rowCount() : 0;
      for (int row = 0; row < model.rowCount(); ++row)
        QCOMPARE(model.rowAt(row)->key, TablesSeat::numbered(first + row));
    }
  }

  void jumpsToAKeyARegionAndTheEnd() {
    TablesSeat seat;
    seat.browse(TablesSeat::numberedRows(400), {TablesSeat::numbered(100), TablesSeat::numbered(200)});
    auto& region = shown<QComboBox>(seat.tab(), "region");
    enter(seat.tab(), "key", "row00250");
    COMPARE_SOON(seat.topKey(), "row00250");
    QCOMPARE(region.currentText(), "Region 3: row00200");
    QCOMPARE(std::get<script::ScanRows>(seat.lastLogged().at(0)).scan.startRow, "row00250");
    click(seat.tab(), "earlier");
    COMPARE_SOON(seat.model().rowAt(0)->key, "row00150");
    QTest::keyClick(&region, Qt::Key_Up);
    COMPARE_SOON(seat.topKey(), "row00100");

    clickCell(seat.grid(), 0, 0);
    seat.press(Qt::Key_End, Qt::ControlModifier);
    COMPARE_SOON(seat.model().rowAt(seat.model().rowCount() - 1)->key, "row00399");
    QCOMPARE(seat.grid().verticalScrollBar()->value(), seat.grid().verticalScrollBar()->maximum());
    QVERIFY(std::get<script::ScanRows>(seat.lastLogged().at(0)).scan.reversed);
    seat.press(Qt::Key_Home, Qt::ControlModifier);
    COMPARE_SOON(seat.topKey(), "row00000");
    enter(seat.tab(), "key", "z");
    VERIFY_SOON(seat.state().contains("No row from this key on"));

    emit seat.desktop.session().rowsWanted("row00007", "row00009");
    QCOMPARE(seat.keys(), "row00007 row00008 ");
  }

  void countsOnlyWhenAskedAndCanBeStopped() {
    TablesSeat seat;
    seat.browse(TablesSeat::numberedRows(1200), {TablesSeat::numbered(100), TablesSeat::numbered(200)});
    QCOMPARE(seat.label("rowCount"), "");
    click(seat.tab(), "count");
    COMPARE_SOON(seat.label("rowCount"), "Counted: 1,200");
    QVERIFY(std::holds_alternative<script::CountRows>(seat.lastLogged().at(0)));
    // No answer can come between two clicks while the event loop stands still.
    auto& count = shown<QPushButton>(seat.tab(), "count");
    count.click();
    count.click();
    QCOMPARE(seat.label("rowCount"), "Stopped after 0");
    enter(seat.tab(), "queryKeys", "row001");
    QCOMPARE(seat.label("rowCount"), "");
    click(seat.tab(), "count");
    COMPARE_SOON(seat.label("rowCount"), "Counted: 100");
  }

  void aWideRowLoadsAsItIsScrolled() {
    TablesSeat seat;
    Mutation wide = Mutation::put("r");
    for (int column = 0; column < 1000; ++column) wide.add("a", TablesSeat::numbered(column), "v");
    seat.browse({wide, Mutation::put("s").add("b", "late", "v")});
    const auto first = [&] {
      return seat.model().loading() ? "(loading)" : seat.model().columnAt(0).qualifier;
    };
    QCOMPARE(seat.model().columnCount(), browse::kPreviewCells);
    QVERIFY(seat.label("columnsShown").contains("more follow from a:row00200"));

    QScrollBar& bar = *seat.grid().horizontalScrollBar();
    bar.triggerAction(QScrollBar::SliderToMaximum);
    const Bytes atTheLeft = seat.model().columnAt(seat.grid().columnAt(0)).qualifier;
    COMPARE_SOON(first(), atTheLeft);
    QCOMPARE(bar.value(), 0);
    bar.triggerAction(QScrollBar::SliderSingleStepSub);
    COMPARE_SOON(first(), "row00000");
    QVERIFY(bar.value() > 0);

    enter(seat.tab(), "jumpToColumn", "a:row00998");
    COMPARE_SOON(TablesSeat::textOf(seat.grid()), "v,v,|,,v");
    click(seat.tab(), "earlierColumns");
    COMPARE_SOON(first(), "row00000");

    click(seat.tab(), "cellsView");
    auto& cells = shown<ui::CellsView>(seat.tab());
    clickCell(cells, browse::kPreviewCells, 4);
    seat.press(Qt::Key_Return);
    COMPARE_SOON(cells.model()->index(0, 1).data(), "a:row00200");
  }

  void theGridEndsAtItsLimitOfColumns() {
    TablesSeat seat;
    for (const int columns : {300, 301}) {
      std::vector<Mutation> rows = {Mutation::put("r"), Mutation::put("s")};
      for (int column = 0; column < columns; ++column)
        rows[column % 2].add("a", TablesSeat::numbered(column), "v");
      seat.browse(rows);
      QCOMPARE(seat.model().columnCount(), 300);
      QCOMPARE(seat.tab().findChild<QLabel*>("columnsShown")->text().contains("from a:row00300"),
               columns > 300);
    }
  }

  void theEleventhTabClosesTheOldestWithoutChanges() {
    TablesSeat seat;
    std::vector<TableName> tables;
    const auto hasTab = [&](size_t table) {
      const auto& bar = shown<QTabBar>(seat.desktop.window(), "tableTabs");
      QString titles;
      for (int tab = 0; tab < bar.count(); ++tab) titles += bar.tabText(tab) + ' ';
      return titles.contains(QString::fromStdString(tables.at(table).text() + ' '));
    };
    for (size_t count = 1; count <= 11; ++count) {
      seat.browse(TablesSeat::numberedRows(1));
      tables.push_back(seat.table);
      if (count == 1) seat.typeInPlace(0, 0, "staged");
      if (count >= 10) QCOMPARE(hasTab(1), count == 10);
    }
    QCOMPARE(shown<QTabBar>(seat.desktop.window(), "tableTabs").count(), 10);
    QVERIFY(hasTab(0) && hasTab(2));
  }

  void jsonIsCheckedWhileItFitsOnePiece() {
    for (const size_t bytes : {8192, 8193}) {
      ui::ValueEditor editor;
      editor.setValue('"' + Bytes(bytes - 2, 'a') + '"', must(recipe::Decoder::named("json")), false);
      editor.findChild<QPlainTextEdit*>("value")->insertPlainText("{");
      QCOMPARE(editor.value().has_value(), bytes > 8192);
    }
  }

  void threeViewsShowTheSameRows() {
    TablesSeat seat;
    seat.browse({Mutation::put("r")
                     .add("a", "q", "one", 1)
                     .add("a", "q", "two", 2)
                     .add("a", "q", "three", 3)
                     .add("b", "x", "y", 9),
                 Mutation::put("s").add("a", "q", "gone", 1)});
    seat.write(Mutation::remove("r").removeVersion("a", "q", 3));
    seat.write(Mutation::remove("s").removeFamily("a", 5));
    seat.press(Qt::Key_F5);
    COMPARE_SOON(TablesSeat::textOf(seat.grid()), "two,y");

    clickCell(seat.grid(), 0, 0);
    seat.press(Qt::Key_3, Qt::AltModifier);
    auto& versions = shown<QTableView>(seat.tab(), "versions");
    COMPARE_SOON(TablesSeat::textOf(versions), "3,Delete,|3,deleted,three|2,current,two|1,older,one");
    QCOMPARE(shown<QPlainTextEdit>(seat.tab(), "value").toPlainText(), "two");

    QVERIFY(std::get<script::ScanRows>(seat.lastLogged().at(0)).scan.raw);
    seat.press(Qt::Key_2, Qt::AltModifier);
    auto& cells = shown<ui::CellsView>(seat.tab());
    QCOMPARE(TablesSeat::textOf(cells), "r,a:q,2,Put,two|r,b:x,9,Put,y");
    click(seat.tab(), "raw");
    COMPARE_SOON(TablesSeat::textOf(cells, {0, 2, 3}),
                 "r,3,Delete|r,3,Put|r,2,Put|r,1,Put|r,9,Put|s,5,DeleteFamily|s,1,Put");
    click(seat.tab(), "gridView");
    QCOMPARE(seat.keys(), "r ");
    QCOMPARE(TablesSeat::textOf(seat.grid()), "two,y");
  }

  void decodersAreSuggestedChosenAndRemembered() {
    TablesSeat seat("");
    std::vector<Mutation> rows;
    for (const int64_t id : {7, 8, 300}) {
      rows.push_back(Mutation::put(toBigEndian(id))
                         .add("a", "count", toBigEndian(-id))
                         .add("a", "when", toBigEndian(int32_t{1700000000})));
    }
    seat.browse(rows, {toBigEndian(int64_t{100})});
    QCOMPARE(seat.keys(), "7 8 300 ");
    QCOMPARE(TablesSeat::textOf(seat.grid(), {0}), "-7|-8|-300");
    QCOMPARE(shown<QComboBox>(seat.tab(), "region").itemText(1), "Region 2: 100");
    clickHeading(seat.grid(), 1);
    seat.choose("int-seconds");
    QCOMPARE(seat.model().index(0, 1).data(), "2023-11-14 22:13:20Z");

    enter(seat.tab(), "key", "8");
    QCOMPARE(seat.keys(), "8 300 ");
    enter(seat.tab(), "key", "eight");
    QVERIFY(seat.report().contains("Java long"));

    type(seat.tab(), "queryKeys", "300");
    seat.press(Qt::Key_D, Qt::ControlModifier | Qt::ShiftModifier);
    seat.choose("recipe");
    type(seat.desktop.dialog(), "recipeText", "{int(high)}{int(low)}");
    QCOMPARE(shown<QLabel>(seat.desktop.dialog(), "recipePreview").text(), "0 | 8");
    seat.desktop.confirm();
    QCOMPARE(shown<QLineEdit>(seat.tab(), "queryKeys").text(), "0 | 300");

    seat.desktop.launch("");
    COMPARE_SOON(seat.keys(), "0 | 7 0 | 8 0 | 300 ");
    QCOMPARE(seat.model().index(0, 1).data(), "2023-11-14 22:13:20Z");
    QCOMPARE(ui::TableNotes::of(seat.desktop.session()).showKey(seat.table, toBigEndian(int64_t{100})),
             "0 | 100");
  }

  void previewsImagesAndJson() {
    QImage image(40, 30, QImage::Format_RGB32);
    image.fill(Qt::green);
    QBuffer png;
    QVERIFY(image.save(&png, "PNG"));
    TablesSeat seat;
    seat.browse(
        {Mutation::put("r").add("a", "doc", "{\"a\":[1.50]}").add("a", "photo", png.data().toStdString())});
    QVERIFY(seat.model().index(0, 1).data().toString().startsWith("PNG image"));
    clickCell(seat.grid(), 0, 1);
    seat.press(Qt::Key_Return);
    auto& picture = shown<QWidget>(seat.tab(), "picture");
    QCOMPARE(picture.grab().toImage().pixelColor(picture.rect().center()), QColor(Qt::green));
    clickCell(seat.grid(), 0, 0);
    COMPARE_SOON(shown<QPlainTextEdit>(seat.tab(), "value").toPlainText(), "{\n  \"a\": [\n    1.50\n  ]\n}");
  }

  void eachTableKeepsItsOwnTab() {
    TablesSeat seat("");
    seat.browse(TablesSeat::numberedRows(20));
    const TableName first = seat.table;
    enter(seat.tab(), "queryKeys", "row00013");
    QCOMPARE(seat.keys(), "row00013 ");
    seat.typeInPlace(0, 0, "staged");
    seat.browse({Mutation::put("other").add("a", "q", "v")});
    const TableName second = seat.table;
    QCOMPARE(seat.keys(), "other ");
    QVERIFY(shown<ui::Page>(seat.desktop.window()).unsavedWork().contains(first.text().c_str()));

    seat.press(Qt::Key_PageUp, Qt::ControlModifier);
    QCOMPARE(seat.desktop.session().currentTable(), first);
    QCOMPARE(TablesSeat::textOf(seat.grid()), "staged");
    seat.press(Qt::Key_W, Qt::ControlModifier);
    seat.desktop.confirm();
    QCOMPARE(shown<QTabBar>(seat.desktop.window(), "tableTabs").count(), 1);
    QCOMPARE(seat.keys(), "other ");

    seat.desktop.session().setCurrentTable(first);
    seat.desktop.session().setCurrentTable(std::max(first, second));
    seat.desktop.launch("");
    QCOMPARE(seat.tab().table().name(), std::max(first, second));
    auto& tabs = shown<QTabBar>(seat.desktop.window(), "tableTabs");
    QCOMPARE(tabs.count(), 2);
    seat.desktop.elsewhere([&](client::Client& client) {
      must(client.call(api::DisableTable{.table = second}));
      must(client.call(api::DeleteTable{.table = second}));
    });
    COMPARE_SOON(tabs.count(), 1);
  }

  void saysWhyThereAreNoRows() {
    TablesSeat seat;
    seat.browse({});
    VERIFY_SOON(seat.state().contains("This table is empty"));
    seat.write(Mutation::put("r").add("a", "q", "v"));
    COMPARE_SOON(seat.model().rowCount(), 1);
    seat.desktop.elsewhere(
        [&](client::Client& client) { must(client.call(api::DisableTable{.table = seat.table})); });
    VERIFY_SOON(seat.state().contains("disabled"));
    QVERIFY(!shown<QPushButton>(seat.desktop.window(), "addRow").isEnabled());
  }
};

ROWSCOPE_TEST(TablesTest)

}  // namespace rowscope::testing

#include "tables_test.moc"
