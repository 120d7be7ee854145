#include <QFile>
#include <QTreeWidget>

#include <future>

#include "api/internals.h"
#include "connect/address.h"
#include "desktop.h"
#include "remote/remote.h"
#include "support/programs.h"
#include "ui/frame/pages.h"
#include "ui/session/sample_traffic.h"
#include "ui/tables/rows_grid.h"
#include "ui/widgets/state_view.h"

namespace rowscope::testing {

class WindowTest : public QObject {
  Q_OBJECT

  static double readRate(const ui::Session& session) {
    double rate = 0;
    for (const auto& server : session.snapshot()->servers) rate += server.rates.reads.value_or(0);
    return rate;
  }

 private slots:
  void oneClickLoadsTheSampleAndStartsTraffic() {
    Desktop desktop("");
    QWidget& page = desktop.open("tables");
    click(page, "next");
    auto& grid = shown<ui::RowsGrid>(page);
    VERIFY_SOON(grid.model()->headerData(0, Qt::Vertical).toString().startsWith("00_"));
    COMPARE_SOON(shown<QLabel>(desktop.window(), "trafficState").text(), "Running");
    VERIFY_SOON(readRate(desktop.session()) > 0);
    for (const auto& region : desktop.session().snapshot()->regions) {
      if (!region.table.isSystem()) QVERIFY(region.load.storeFiles > 0);
    }

    click(desktop.window(), "traffic");
    VERIFY_SOON(readRate(desktop.session()) == 0);
    click(desktop.window(), "traffic");
    QCOMPARE(desktop.session().sampleTraffic().state(), ui::SampleTraffic::State::Running);

    desktop.launch("");
    COMPARE_SOON(shown<QPushButton>(desktop.window(), "traffic").text(), "Start traffic");
  }

  void theTreeFollowsTheCommandLine() {
    Desktop desktop("");
    desktop.createTable("mine");
    QFile csv(desktop.home().path() + "/rows.csv");
    QVERIFY(csv.open(QIODevice::WriteOnly) && csv.write("id,city\n1,Paris\n") > 0 && csv.flush());
    const auto imported = runProgram(builtProgram("rowscope-cli"),
                                     {"import", "cities", csv.fileName().toStdString(), "--key", "{id}"});
    QVERIFY2(imported.exitCode == 0, imported.err.c_str());

    auto& tree = shown<QTreeWidget>(desktop.window());
    COMPARE_SOON(tree.topLevelItem(0)->childCount(), 2);
    QCOMPARE(tree.currentItem()->text(0), "mine");
    QTest::mouseClick(tree.viewport(), Qt::LeftButton, {},
                      tree.visualItemRect(tree.topLevelItem(0)->child(0)).center());
    COMPARE_SOON(shown<ui::RowsGrid>(desktop.window()).model()->index(0, 0).data(), "Paris");
  }

  void themeLanguageAndSizeAreRemembered() {
    Desktop desktop;
    desktop.createTable("kept");
    click(desktop.window(), "scheme");
    click(desktop.window(), "language");
    COMPARE_SOON(shown<QPushButton>(desktop.window(), "families").text(), "列族");
    QVERIFY(desktop.session().table("kept"));

    ui::Theme::instance().apply(ui::Scheme::Light);
    desktop.launch("temp:");
    QCOMPARE(ui::Theme::instance().scheme(), ui::Scheme::Dark);
    QCOMPARE(shown<QPushButton>(desktop.window(), "families").text(), "列族");
    QVERIFY(!ui::Preferences::load().geometry.isEmpty());
  }

  void newerPreferencesAreLeftAlone() {
    const FreshHome home;
    std::filesystem::create_directories(connect::configFolder());
    QFile file(connect::configFolder() / "desktop.ini");
    const QByteArray newer = "[General]\nversion=2\ntheme=dark\n";
    QVERIFY(file.open(QIODevice::WriteOnly) && file.write(newer) > 0);
    file.close();
    QCOMPARE(ui::Preferences::load().scheme, ui::Scheme::Light);
    ui::Preferences().save();
    ui::finishJobs();
    QVERIFY(file.open(QIODevice::ReadOnly));
    QCOMPARE(file.readAll(), newer);
  }

  void everyPageFitsASmallScreenAndShowsOnlyPlainText() {
    Desktop desktop;
    desktop.createTable("t", {Mutation::put("<b>r</b>").add("a", "<i>", "<img src=x>")});
    for (const auto& kind : ui::PageKind::all()) {
      const QWidget& page = desktop.open(kind.id);
      const QSize needed = desktop.window().centralWidget()->minimumSizeHint();
      QVERIFY2(needed.width() <= 1366 && needed.height() <= 700, kind.id);
      for (const QLabel* label : page.findChildren<QLabel*>()) QCOMPARE(label->textFormat(), Qt::PlainText);
    }
  }

  void aLostClusterShowsAndComesBack() {
    const auto sandbox =
        std::async(std::launch::async, [] { return must(connect::open("temp:")).client->cluster(); }).get();
    auto server = must(remote::Server::start(sandbox, "127.0.0.1:0"));
    const std::string target = fmt::format("127.0.0.1:{}", server->port());
    Desktop desktop("grpc://" + target);
    VERIFY_SOON(desktop.session().snapshot());
    server.reset();
    auto& banner = shown<ui::Banner>(desktop.window(), "connectionBanner");
    VERIFY_CONTAINS(banner.text().toStdString(), "connection is lost");
    server = must(remote::Server::start(sandbox, target));
    VERIFY_SOON(banner.isHidden());
  }

  void aClusterWithoutAMasterSaysSoAndComesBack() {
    Desktop desktop;
    VERIFY_SOON(desktop.session().snapshot());
    std::vector<ServerName> masters = desktop.session().snapshot()->backupMasters;
    masters.push_back(desktop.session().snapshot()->master);
    desktop.elsewhere([&](client::Client& client) {
      for (const ServerName& master : masters) must(client.call(api::KillServer{.server = master}));
    });
    auto& banner = shown<ui::Banner>(desktop.window(), "connectionBanner");
    VERIFY_CONTAINS(banner.text().toStdString(), "No master is running");
    desktop.elsewhere(
        [&](client::Client& client) { must(client.call(api::RestartServer{.server = masters.back()})); });
    VERIFY_SOON(banner.isHidden());
    QCOMPARE(desktop.session().state(), ui::Session::State::Live);
  }

  void theProgramExplainsMisuse() {
    const auto unknown = runProgram(builtProgram("rowscope"), {"--clutser", "temp:"});
    QCOMPARE(unknown.exitCode, 2);
    VERIFY_CONTAINS(unknown.err, "clutser");
    const auto help = runProgram(builtProgram("rowscope"), {"--help"});
    QCOMPARE(help.exitCode, 0);
    VERIFY_CONTAINS(help.out, "--cluster ADDRESS");
  }
};

ROWSCOPE_TEST(WindowTest)

}  // namespace rowscope::testing

#include "window_test.moc"
