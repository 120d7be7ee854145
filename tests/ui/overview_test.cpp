#include <QComboBox>
#include <QFile>
#include <QHeaderView>
#include <QPlainTextEdit>

#include "api/internals.h"
#include "browse/schema_edit.h"
#include "monitoring.h"
#include "support/drop_table.h"
#include "support/programs.h"
#include "ui/monitor/chart_export.h"
#include "ui/monitor/monitor_text.h"
#include "ui/overview/chart_card.h"
#include "ui/overview/figure_groups.h"
#include "ui/regions/region_bars.h"
#include "ui/widgets/format.h"
#include "ui/widgets/table_view.h"

namespace rowscope::testing {

class OverviewTest : public QObject {
  Q_OBJECT

  static QString titled(monitor::Figure figure) { return ui::MonitorText::title(figure); }

  static bool hasRisen(const ui::TimeChart& chart) {
    return std::ranges::any_of(chart.lines(), [](const ui::TimeChart::Line& line) {
      return std::ranges::any_of(line.points,
                                 [](const ui::TimeChart::Point& point) { return point.value > 0; });
    });
  }

 private slots:
  void everyFigureIsInOneTopic() {
    for (const auto level : {monitor::Level::Server, monitor::Level::Table, monitor::Level::Region}) {
      const auto groups = ui::FigureGroup::of(level);
      std::vector<monitor::Figure> listed;
      for (size_t i = 1; i + 1 < groups.size(); ++i)
        listed.insert(listed.end(), groups[i].figures.begin(), groups[i].figures.end());
      QVERIFY(std::ranges::is_permutation(listed, monitor::figuresOf(level)));
    }
  }

  void figuresAreCountedSortedAndDrilledInto() {
    Desktop desktop;
    // Away from the Tables page first, whose scan would be counted too.
    QWidget& tab = openTab(desktop, "Figures");
    desktop.createTable("t", letterRows(), {"g", "p"});
    auto& view = shown<ui::TableView>(tab, "figures");
    COMPARE_SOON(view.model()->rowCount(), 3);
    readOften(desktop, "t", "h", 40);
    click(tab, "byNamespace");
    COMPARE_SOON(columnText(view, "Namespace").left(7), "default");
    doubleClickCell(view, 0, 0);
    COMPARE_SOON(columnText(view, "Table"), "t");
    shown<QComboBox>(tab, "group").setCurrentText("Requests");
    COMPARE_SOON(columnText(view, titled(monitor::Figure::Reads)), "40");
    doubleClickCell(view, 0, 0);
    COMPARE_SOON(columnText(view, "Region"), "t (first) t g t p");
    QCOMPARE(shown<QPushButton>(tab, "scope").text(), "default › t");
    QCOMPARE(columnText(view, titled(monitor::Figure::Writes)), "6 9 11");

    int reads = 0;
    while (view.model()->headerData(reads, Qt::Horizontal) != titled(monitor::Figure::Reads)) ++reads;
    view.scrollTo(view.model()->index(0, reads));
    const QHeaderView& header = *view.horizontalHeader();
    QTest::mouseClick(header.viewport(), Qt::LeftButton, {},
                      QPoint(header.sectionViewportPosition(reads) + 30, 10));
    QCOMPARE(columnText(view, "Region"), "t g t (first) t p");

    ui::ChartCard& card = *tab.findChildren<ui::ChartCard*>().front();
    const auto& chart = shown<ui::TimeChart>(card);
    COMPARE_SOON(chart.lines().size(), 3U);
    clickCell(view, 0, 0);
    VERIFY_SOON(readOften(desktop, "t", "h"), chart.lines().size() == 1 && hasRisen(chart));
    QCOMPARE(chart.lines().front().name, "t g");

    const QString folder = desktop.home().path();
    shown<ui::ChartExport>(card).savePng(folder + "/chart.png");
    VERIFY_SOON(shown<ui::Banner>(desktop.window(), "banner").text().startsWith("Saved"));
    QCOMPARE(QImage(folder + "/chart.png").width(), 2 * card.width());
    shown<ui::ChartExport>(card).saveCsv(folder + "/chart.csv");
    QFile csv(folder + "/chart.csv");
    VERIFY_SOON(shown<ui::Banner>(desktop.window(), "banner").text().endsWith("chart.csv"));
    QVERIFY(csv.open(QIODevice::ReadOnly));
    VERIFY_CONTAINS(csv.readAll().toStdString(), "t,g,");
    shown<ui::ChartExport>(card).saveCsv(folder + "/absent/chart.csv");
    VERIFY_SOON(shown<ui::Banner>(desktop.window(), "banner").text().contains("Cannot write"));
  }

  void aDeathIsCountedListedAndLogged() {
    Desktop desktop;
    desktop.createTable("t", letterRows());
    QWidget& events = openTab(desktop, "Events");
    const ServerName victim = desktop.session().snapshot()->servers.back().name;
    desktop.elsewhere([&](client::Client& client) {
      must(client.flush("t"));
      must(client.call(api::KillServer{.server = victim}));
    });
    COMPARE_SOON(shown<ui::StatTile>(desktop.window(), "serversTile").value(), "2");
    auto& list = shown<ui::TableView>(events);
    VERIFY_SOON(columnText(list, "Kind").contains("Flush") &&
                columnText(list, "Kind").contains("Server died"));
    type(events, "search", "flush");
    VERIFY_SOON(columnText(list, "Kind").contains("Flush") &&
                !columnText(list, "Kind").contains("Server died"));
    type(events, "search", "no such words");
    COMPARE_SOON(shown<ui::StateView>(events).text(), "No event matches");

    VERIFY_CONTAINS(columnText(shown<ui::TableView>(openTab(desktop, "Cluster")), "What").toStdString(),
                    "Dead server");
    VERIFY_SOON(shown<QPlainTextEdit>(openTab(desktop, "Logs"), "log")
                    .toPlainText()
                    .contains(ui::toQString(victim.text())));
    const QWidget& procedures = openTab(desktop, "Procedures");
    VERIFY_SOON(columnText(*procedures.findChild<ui::TableView*>(), "Procedure").contains("CreateTable"));
    const QWidget& slowest = openTab(desktop, "Slowest calls");
    VERIFY_SOON(readOften(desktop, "t", "h"),
                columnText(*slowest.findChild<ui::TableView*>(), "Call").contains("Multi"));
  }

  void theSandboxsSettingsAreChanged() {
    const QString name = "hfile.block.cache.size";
    Desktop desktop;
    QWidget& tab = openTab(desktop, "Settings");
    auto& view = shown<ui::TableView>(tab);
    type(tab, "search", name);
    VERIFY_SOON(columnText(view, "Setting").startsWith(name));
    doubleClickCell(view, 0, 0);
    type(desktop.dialog(), "value", "much");
    click(desktop.dialog(), "confirm");
    VERIFY_SOON(shown<ui::Banner>(desktop.dialog()).text().contains("much"));
    type(desktop.dialog(), "value", "0.1");
    desktop.confirm();
    type(tab, "search", "");
    COMPARE_SOON(view.model()->index(0, 0).data(), name);
    QCOMPARE(view.model()->index(0, 1).data(), "0.1");
  }
};

ROWSCOPE_TEST(OverviewTest)

class RealMonitoringTest : public QObject {
  Q_OBJECT

 private slots:
  void apacheHBaseIsShownPerRegionAndAsksBeforeAMove() {
    const TableName table = uniqueName("watched");
    Desktop desktop(refereeAddress());
    desktop.createTable(table, letterRows(), {"m"});
    QCOMPARE(shown<QPushButton>(desktop.window(), "traffic").text(), "Traffic…");

    const QWidget& heat = desktop.open("heat");
    auto& choice = shown<QComboBox>(heat, "table");
    VERIFY_SOON(choice.findText(ui::toQString(table.text())) > 0);
    choice.setCurrentText(ui::toQString(table.text()));
    VERIFY_CONTAINS(shown<QLabel>(heat, "resolution").text().toStdString(), "per region");
    const auto& hottest = *heat.findChild<ui::TableView*>("hottest");
    VERIFY_SOON(readOften(desktop, table, "x"),
                columnText(hottest, "Key").startsWith(QString::fromStdString(table.text() + " m")));
    COMPARE_SOON(shown<QLabel>(heat, "heading").text(), "Rows read a second, per region, in 2 key ranges");

    auto& bars = shown<ui::RegionBars>(desktop.open("regions"));
    shown<QComboBox>(desktop.window(), "table").setCurrentText(ui::toQString(table.text()));
    const auto snapshot = desktop.session().snapshot();
    const monitor::RegionSample& moved = *regionHolding(*snapshot, table, "x");
    const ServerName target = snapshot->servers[snapshot->servers[0].name == moved.server ? 1 : 0].name;
    dragMouse(bars, bars.segmentOf(moved.load.name).center(), bars.laneOf(target).center());
    desktop.confirm();
    VERIFY_SOON(bars.laneOf(target).contains(bars.segmentOf(moved.load.name)));

    const QWidget& settings = openTab(desktop, "Settings");
    type(settings, "search", "hbase.rootdir");
    VERIFY_SOON(columnText(shown<ui::TableView>(settings), "Set by").contains("hbase-site.xml"));
    QVERIFY(settings.findChild<QPushButton*>("change")->isHidden());
    VERIFY_OK(desktop.elsewhere([&](client::Client& client) { return dropTable(client, table); }));
  }
};

ROWSCOPE_HBASE_TEST(RealMonitoringTest)

}  // namespace rowscope::testing

#include "overview_test.moc"
