#include <QAbstractItemModelTester>
#include <QMenu>

#include "monitoring.h"
#include "ui/regions/region_bars.h"
#include "ui/session/command_log.h"
#include "ui/session/table_notes.h"
#include "ui/widgets/format.h"
#include "ui/widgets/table_view.h"

namespace rowscope::testing {

class RegionMapTest : public QObject {
  Q_OBJECT

  static monitor::RegionSample holder(Desktop& desktop, const Bytes& key) {
    return *monitor::regionHolding(*desktop.session().snapshot(), "t", key);
  }

 private slots:
  void regionsAreFoundAndReshaped() {
    Desktop desktop;
    desktop.createTable("t", {Mutation::put("x").add("a", "q", "v")}, {"g", "p"});
    QWidget& page = desktop.open("regions");
    auto& view = shown<ui::TableView>(page);
    const QAbstractItemModelTester tester(view.model());
    COMPARE_SOON(columnText(view, "Start key"), "(first) g p");
    QCOMPARE(columnText(view, "End key"), "g p (last)");
    type(page, "key", "h");
    QCOMPARE(shown<QLabel>(page, "chosen").text(),
             "[g, p) of t is on " + ui::toQString(holder(desktop, "h").server.address()));

    clickCell(view, 0, 0);
    clickCell(view, 2, 0, Qt::ControlModifier);
    QVERIFY(!shown<QPushButton>(page, "merge").isEnabled());
    click(page, "flush");
    COMPARE_SOON(columnText(view, "Files"), "0 0 1");

    clickCell(view, 1, 0);
    click(page, "split");
    type(desktop.dialog(), "splitKey", "z");
    click(desktop.dialog(), "confirm");
    VERIFY_CONTAINS(shown<ui::Banner>(desktop.dialog()).text().toStdString(), "not inside");
    type(desktop.dialog(), "splitKey", "k");
    desktop.confirm();
    COMPARE_SOON(columnText(view, "Start key"), "(first) g k p");

    clickCell(view, 0, 0);
    clickCell(view, 1, 0, Qt::ShiftModifier);
    click(page, "merge");
    desktop.confirm();
    COMPARE_SOON(columnText(view, "Start key"), "(first) k p");

    click(page, "balance");
    desktop.confirm();
    QCOMPARE(shown<ui::Banner>(page).text(), "The balancer ran");
    QStringList logged;
    for (const auto& entry : desktop.session().commandLog().entries()) logged += entry.action;
    QVERIFY(logged.join(' ').endsWith("Flush Split Merge Balance"));
  }

  void segmentsAreSizedByLoadAndDraggedToAnotherServer() {
    Desktop desktop;
    desktop.createTable("t", letterRows(), {"g", "p"});
    QWidget& page = desktop.open("regions");
    auto& bars = shown<ui::RegionBars>(page);
    COMPARE_SOON(columnText(shown<ui::TableView>(page), "Start key"), "(first) g p");
    const auto width = [&](const Bytes& key) {
      return bars.segmentOf(holder(desktop, key).load.name).width();
    };
    click(page, "byLoad");
    VERIFY_SOON(readOften(desktop, "t", "h"), width("h") > 10 * width("a"));
    click(page, "byCount");
    QCOMPARE(width("h"), width("a"));

    const monitor::RegionSample moved = holder(desktop, "h");
    const ServerName target = holder(desktop, "a").server;
    QVERIFY(target != moved.server);
    const QPoint segment = bars.segmentOf(moved.load.name).center();
    const size_t logged = desktop.session().commandLog().entries().size();
    dragMouse(bars, segment, bars.laneOf(moved.server).topLeft() + QPoint(4, 4));
    QVERIFY(!page.findChild<ui::Banner*>("banner")->running());
    dragMouse(bars, segment, bars.laneOf(target).center());
    VERIFY_SOON(bars.laneOf(target).contains(bars.segmentOf(moved.load.name)));
    COMPARE_SOON(desktop.session().commandLog().entries().size(), logged + 1);

    chooseEntry(page, "move", ui::toQString(moved.server.address()));
    VERIFY_SOON(bars.laneOf(moved.server).contains(bars.segmentOf(moved.load.name)));
  }

  void aMajorCompactionLeavesOneFile() {
    Desktop desktop;
    desktop.createTable("t", {Mutation::put("x").add("a", "q", "1")});
    desktop.elsewhere([](client::Client& client) {
      must(client.flush("t"));
      must(client.mutate("t", Mutation::put("x").add("a", "q", "2")));
      must(client.flush("t"));
    });
    QWidget& page = desktop.open("regions");
    auto& view = shown<ui::TableView>(page);
    COMPARE_SOON(columnText(view, "Files"), "2");
    clickCell(view, 0, 0);
    chooseEntry(page, "compact", "Major");
    COMPARE_SOON(columnText(view, "Files"), "1");
  }

  void keysAreShownAndTypedWithTheTablesDecoder() {
    Desktop desktop;
    desktop.createTable("t", {}, {toBigEndian<int64_t>(1000), toBigEndian<int64_t>(2000)});
    QWidget& page = desktop.open("regions");
    auto& notes = ui::TableNotes::of(desktop.session());
    VERIFY_SOON(notes.loaded());
    notes.setKeyDecoder("t", recipe::Decoder(recipe::Decoder::Kind::Long));
    COMPARE_SOON(columnText(shown<ui::TableView>(page), "Start key"), "(first) 1000 2000");
    type(page, "key", "1500");
    QVERIFY(shown<QLabel>(page, "chosen").text().startsWith("[1000, 2000) of t"));
  }
};

ROWSCOPE_TEST(RegionMapTest)

}  // namespace rowscope::testing

#include "region_map_test.moc"
