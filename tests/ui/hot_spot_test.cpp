// An operator's way from a hot spot to a copy of its table under a better key.

#include <QCheckBox>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QTabWidget>

#include "api/internals.h"
#include "monitor/history.h"
#include "monitoring.h"
#include "support/rows.h"
#include "ui/connections/connections_dialog.h"
#include "ui/heat/heat_view.h"
#include "ui/session/sample_traffic.h"
#include "ui/tester/study_model.h"
#include "ui/transfer/copy_dialog.h"

namespace rowscope::testing {

class HotSpotTest : public QObject {
  Q_OBJECT

  static ui::ConnectionsDialog& editConnections(Desktop& desktop) {
    desktop.window().findChild<QAction*>("connections")->trigger();
    auto& dialog = shown<ui::ConnectionsDialog>(desktop.window());
    waitUntil([&] { return shown<QListWidget>(dialog).count() > 0; }, "the profiles");
    return dialog;
  }

  static ui::StudyModel& sampleInTester(Desktop& desktop, const TableName& table, size_t regions) {
    waitUntil(
        [&] {
          const auto snapshot = desktop.session().snapshot();
          return snapshot && regionsOf(*snapshot, table).size() == regions;
        },
        "a sample of the regions");
    ui::StudyModel& model = ui::StudyModel::of(desktop.session());
    model.openTable(table, {}, {}, {});
    desktop.open("tester");
    waitUntil([&] { return !model.busy(); }, "the evaluation");
    return model;
  }

 private slots:
  void aQuorumNeedsNoSchemeAndStaysReadOnly() {
    Desktop desktop;
    auto& dialog = editConnections(desktop);
    type(dialog, "name", "prod");
    for (const char* typed : {"zk1", "zk1.invalid,zk2.invalid:2181/hbase"}) {
      type(dialog, "address", typed);
      QVERIFY(shown<QCheckBox>(dialog, "readOnly").isChecked());
    }
    click(dialog, "save");
    COMPARE_SOON(shown<QListWidget>(dialog).count(), 2);
    QCOMPARE(must(connect::ProfileStore().find("prod")).address,
             "hbase://zk1.invalid,zk2.invalid:2181/hbase");
  }

  void theHeatMapShowsWhatTheFindingIsAboutUntilTheUserChooses() {
    Desktop desktop;
    QWidget& page = desktop.open("heat");
    desktop.session().sampleTraffic().start({.pattern = workload::Pattern::Sequential, .rate = 500});
    auto& view = shown<ui::HeatView>(page);
    VERIFY_SOON(view.picture() && view.picture()->query().measure == monitor::HeatMeasure::Writes);
    click(page, "reads");
    const auto chosenAt = desktop.session().snapshot();
    VERIFY_SOON(desktop.session().snapshot() != chosenAt);
    QVERIFY(shown<QAbstractButton>(page, "reads").isChecked());
  }

  void aRestartIsMarkedOnceAndNotForEachRegion() {
    Desktop desktop;
    desktop.createTable("t", letterRows(), {"g", "p"});
    const ServerName restarted = desktop.elsewhere([](client::Client& client) {
      const ServerName server = must(client.regions("t")).front().server;
      must(client.call(api::KillServer{.server = server}));
      must(client.scanAll("t", {}));  // It waits for the recovery.
      return must(client.call(api::RestartServer{.server = server}));
    });
    auto& view = shown<ui::HeatView>(desktop.open("heat"));
    const auto marks = [&](Event::Kind kind, const ServerName& server = {}) {
      return std::ranges::count_if(view.picture()->map().marks, [&](const auto& mark) {
        return mark.event.kind == kind && (server.empty() || mark.event.server == server);
      });
    };
    VERIFY_SOON(view.picture() && marks(Event::Kind::ServerStarted, restarted) == 1);
    QCOMPARE(marks(Event::Kind::ServerDied), 1);
    QCOMPARE(marks(Event::Kind::Recovery), 0);
  }

  void theTesterStartsFromTheTableAsItIsAndCopiesItUnderAnotherKey() {
    Desktop desktop;
    desktop.createTable("t", letterRows(), {"g", "p"});
    ui::StudyModel& model = sampleInTester(desktop, "t", 3);
    QCOMPARE(model.study().designs.front().recipe, "{key}");
    QVERIFY(model.outcome().evaluation->splitPoints == std::vector<Bytes>({"g", "p"}));
    QCOMPARE(shown<QSpinBox>(desktop.window(), "servers").value(), 3);

    model.setDesign({"{md5(key, 2)}_{key}", "quantiles:4"});
    shown<QTabWidget>(desktop.window(), "testerViews").setCurrentIndex(4);
    VERIFY_SOON(
        shown<QPlainTextEdit>(desktop.window(), "code").toPlainText().startsWith("create 't_copy', 'a',"));
    click(desktop.window(), "copyUnderDesign");
    auto& dialog = shown<ui::CopyDialog>(desktop.window());
    click(dialog, "confirm");
    QVERIFY(shown<ui::Banner>(dialog).text().startsWith("Wrote 26 rows to t_copy"));
    std::vector<Bytes> points;
    for (const auto& each :
         desktop.elsewhere([](client::Client& client) { return must(client.regions("t_copy")); }))
      points.push_back(each.region.startKey);
    points.erase(points.begin());
    QCOMPARE(points.size(), 3U);
    QVERIFY(points == model.outcome().evaluation->splitPoints);
    const auto rows =
        desktop.elsewhere([](client::Client& client) { return must(client.scanAll("t_copy", {})); });
    VERIFY_CONTAINS(showValues(rows), "0c_a a:q=v");
  }

  void aReadOnlyProfileSaysHowToCopyAndTheDesignOutlastsThat() {
    Desktop desktop("");
    desktop.createTable("t", letterRows());
    must(connect::ProfileStore().add(
        {.name = "prod", .address = connect::defaultAddress(), .readOnly = true}));
    desktop.launch("prod");
    sampleInTester(desktop, "t", 1).setDesign({"{md5(key, 2)}_{key}", "hex:4"});
    click(desktop.window(), "copyUnderDesign");
    auto& refused = shown<ui::CopyDialog>(desktop.window());
    VERIFY_CONTAINS(shown<ui::StateView>(refused, "preview").text().toStdString(), "untick Read-only");
    click(refused, "cancel");

    auto& connections = editConnections(desktop);
    QCOMPARE(shown<QLineEdit>(connections, "name").text(), "prod");
    const auto before = desktop.session().snapshot();
    click(connections, "readOnly");
    click(connections, "connect");
    VERIFY_SOON(desktop.session().client() && !desktop.session().readOnly());
    VERIFY_SOON(desktop.session().snapshot());
    QVERIFY(!desktop.session().historyTrouble());
    const auto kept = desktop.elsewhere(
        [history = desktop.session().history()](client::Client&) { return must(history->span()); });
    QVERIFY(kept->fromMs <= before->timeMs);
    click(desktop.window(), "copyUnderDesign");
    auto& dialog = shown<ui::CopyDialog>(desktop.window());
    QCOMPARE(shown<QLineEdit>(dialog, "splits").text(), "hex:4");
    click(dialog, "confirm");
    QVERIFY(shown<ui::Banner>(dialog).text().startsWith("Wrote 26 rows"));
  }
};

ROWSCOPE_TEST(HotSpotTest)

}  // namespace rowscope::testing

#include "hot_spot_test.moc"
