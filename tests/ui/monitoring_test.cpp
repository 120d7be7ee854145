#include <QAbstractItemModelTester>
#include <QHeaderView>
#include <QMenu>

#include "api/internals.h"
#include "desktop.h"
#include "ui/widgets/format.h"
#include "ui/widgets/line_chart.h"
#include "ui/widgets/table_view.h"

namespace rowscope::testing {

class MonitoringTest : public QObject {
  Q_OBJECT

  /// A column's texts from top to bottom, with spaces between them.
  static QString texts(const QTableView& view, const QString& title) {
    const QAbstractItemModel& model = *view.model();
    QStringList found;
    for (int column = 0; column < model.columnCount(); ++column) {
      if (model.headerData(column, Qt::Horizontal) != title) continue;
      for (int row = 0; row < model.rowCount(); ++row) found += model.index(row, column).data().toString();
    }
    return found.join(' ');
  }

  static void read(Desktop& desktop, const Bytes& row) {
    desktop.elsewhere([&](client::Client& client) { must(client.get("t", Get(row))); });
  }

 private slots:
  void regionsAreListedSortedAndReshaped() {
    Desktop desktop;
    desktop.createTable("t", {Mutation::put("x").add("a", "q", "v")}, {"g", "p"});
    QWidget& page = desktop.open("regions");
    auto& view = shown<ui::TableView>(page);
    const QAbstractItemModelTester tester(view.model());
    COMPARE_SOON(texts(view, "Start key"), "(first) g p");
    QCOMPARE(texts(view, "End key"), "g p (last)");
    type(page, "key", "h");
    QCOMPARE(texts(view, "Start key"), "g");
    type(page, "key", "");

    clickCell(view, 0, 0);
    clickCell(view, 2, 0, Qt::ControlModifier);
    QVERIFY(!shown<QPushButton>(page, "merge").isEnabled());
    click(page, "flush");
    COMPARE_SOON(texts(view, "Files"), "0 0 1");

    clickCell(view, 1, 0);
    click(page, "split");
    type(desktop.dialog(), "splitKey", "z");
    click(desktop.dialog(), "confirm");
    VERIFY_CONTAINS(shown<ui::Banner>(desktop.dialog()).text().toStdString(), "not inside");
    type(desktop.dialog(), "splitKey", "k");
    desktop.confirm();
    COMPARE_SOON(texts(view, "Start key"), "(first) g k p");

    clickCell(view, 0, 0);
    clickCell(view, 1, 0, Qt::ShiftModifier);
    click(page, "merge");
    desktop.confirm();
    COMPARE_SOON(texts(view, "Start key"), "(first) k p");

    const QHeaderView& header = *view.horizontalHeader();
    QTest::mouseClick(header.viewport(), Qt::LeftButton, {},
                      QPoint(header.sectionViewportPosition(7) + 30, 10));
    VERIFY_SOON(read(desktop, "l"), view.model()->index(0, 7).data(ui::BarRole) == 1.0);
    QCOMPARE(view.model()->index(0, 1).data(), "k");
  }

  void regionsAreMovedCompactedAndBalanced() {
    Desktop desktop;
    desktop.createTable("t", {Mutation::put("x").add("a", "q", "1")});
    desktop.elsewhere([](client::Client& client) {
      must(client.flush("t"));
      must(client.mutate("t", Mutation::put("x").add("a", "q", "2")));
      must(client.flush("t"));
    });
    QWidget& page = desktop.open("regions");
    auto& view = shown<ui::TableView>(page);
    COMPARE_SOON(texts(view, "Files"), "2");
    clickCell(view, 0, 0);
    shown<QPushButton>(page, "compact").menu()->actions().last()->trigger();
    COMPARE_SOON(texts(view, "Files"), "1");

    QMenu& servers = *shown<QPushButton>(page, "move").menu();
    emit servers.aboutToShow();
    const QList<QAction*> targets = servers.actions();
    QAction* other = *std::ranges::find_if(targets, &QAction::isEnabled);
    QVERIFY(other->text() != texts(view, "Server"));
    other->trigger();
    COMPARE_SOON(texts(view, "Server"), other->text());

    click(page, "balance");
    desktop.confirm();
    QCOMPARE(shown<ui::Banner>(page).text(), "The balancer ran");
  }

  void serversShowCountsAndADashWithoutLookups() {
    Desktop desktop;
    desktop.createTable("t", {Mutation::put("x").add("a", "q", "v")});
    QWidget& page = desktop.open("servers");
    auto& view = shown<ui::TableView>(page);
    const QAbstractItemModelTester tester(view.model());
    QCOMPARE(texts(view, "Hits overall"), QStringList(3, ui::dash()).join(' '));
    QVERIFY(shown<ui::LineChart>(page, "hitRatio").lines().empty());

    desktop.elsewhere([](client::Client& client) { must(client.flush("t")); });
    VERIFY_SOON(read(desktop, "x"), texts(view, "Hits now").contains('%'));
    QCOMPARE(texts(view, "Hits overall").count(ui::dash()), 2);
    QVERIFY(!shown<ui::LineChart>(page, "hitRatio").lines().empty());
    const auto& reads = shown<ui::LineChart>(page, "reads").lines();
    VERIFY_SOON(read(desktop, "x"),
                std::ranges::any_of(reads, [](const auto& line) { return line.points.back().y() > 0; }));

    const ServerName victim = desktop.session().snapshot()->servers.front().name;
    desktop.elsewhere([&](client::Client& client) { must(client.call(api::KillServer{.server = victim})); });
    COMPARE_SOON(view.model()->rowCount(), 2);
    VERIFY_SOON(shown<ui::Banner>(page).text().contains("Dead servers: " + ui::toQString(victim.address())));
  }
};

ROWSCOPE_TEST(MonitoringTest)

}  // namespace rowscope::testing

#include "monitoring_test.moc"
