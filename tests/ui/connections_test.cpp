#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

#include <QFile>
#include <QMenu>
#include <QScopeGuard>

#include "browse/schema_edit.h"
#include "desktop.h"
#include "support/drop_table.h"
#include "support/programs.h"
#include "ui/connections/connections_dialog.h"
#include "ui/frame/page.h"
#include "ui/tables/rows_grid.h"
#include "ui/widgets/error_text.h"

namespace rowscope::testing {
namespace {

void chooseInSwitcher(Desktop& desktop, const QString& entry) {
  click(desktop.window(), "switcher");
  auto& menu = shown<QMenu>(desktop.window(), "clusters");
  for (QAction* action : menu.actions()) {
    if (action->text() == entry)
      return QTest::mouseClick(&menu, Qt::LeftButton, {}, menu.actionGeometry(action).center());
  }
  QFAIL(qPrintable("The switcher does not offer " + entry));
}

ui::ConnectionsDialog& openConnections(Desktop& desktop) {
  chooseInSwitcher(desktop, "Connections…");
  auto& dialog = shown<ui::ConnectionsDialog>(desktop.window());
  waitUntil([&] { return shown<QListWidget>(dialog).count() > 0; }, "the profiles");
  return dialog;
}

}  // namespace

class ConnectionsTest : public QObject {
  Q_OBJECT

 private slots:
  void aProfileIsSavedFromASiteFileAndDeleted() {
    Desktop desktop;
    QFile site(desktop.home().path() + "/hbase-site.xml");
    QVERIFY(site.open(QIODevice::WriteOnly));
    site.write(
        "<configuration><property><name>hbase.zookeeper.quorum</name><value>zk1.invalid</value></property></"
        "configuration>");
    site.close();

    auto& dialog = openConnections(desktop);
    type(dialog, "address", "temp:");
    QVERIFY(!shown<QCheckBox>(dialog, "readOnly").isChecked());
    dialog.readSiteFile(site.fileName());
    VERIFY_SOON(shown<QLineEdit>(dialog, "address").text().startsWith("hbase://zk1.invalid"));
    QVERIFY(shown<QCheckBox>(dialog, "readOnly").isChecked());
    type(dialog, "name", "生产 & <b>");
    type(dialog, "proxy", "localhost:1080");
    click(dialog, "#e5484d");
    shown<QPlainTextEdit>(dialog, "hostMap").setPlainText("rs1 = a\nrs2");
    click(dialog, "save");
    VERIFY_CONTAINS(shown<ui::Banner>(dialog, "report").text().toStdString(), "Line 2");
    shown<QPlainTextEdit>(dialog, "hostMap").setPlainText("rs1 = a");
    click(dialog, "save");
    COMPARE_SOON(shown<QListWidget>(dialog).count(), 2);

    const auto saved = must(connect::ProfileStore().find("生产 & <b>"));
    QVERIFY(saved.readOnly);
    QCOMPARE(saved.colour, "#e5484d");
    QCOMPARE(saved.proxy, "localhost:1080");
    QCOMPARE(saved.hostMap.at("rs1"), "a");

    click(dialog, "delete");
    click(desktop.dialog(), "confirm");
    COMPARE_SOON(shown<QListWidget>(dialog).count(), 1);
    QVERIFY(must(connect::ProfileStore().list()).empty());
  }

  void securityIsEditedAndKept() {
    Desktop desktop;
    connect::Profile profile = connect::newProfile("secured", "hbase://zk1.invalid");
    profile.security = {
        .login = "kerberos", .protection = "privacy,integrity", .tls = "on", .authorities = "/ca"};
    must(connect::ProfileStore().add(profile));
    auto& dialog = openConnections(desktop);
    auto& sections = shown<QTabWidget>(dialog, "sections");
    shown<QListWidget>(dialog).setCurrentRow(0);
    sections.setCurrentIndex(1);
    type(dialog, "keytab", "/alice.keytab");
    sections.setCurrentIndex(2);
    shown<QComboBox>(dialog, "tls").setCurrentIndex(0);
    QVERIFY(!shown<QLineEdit>(dialog, "ca").isEnabled());
    click(dialog, "save");
    profile.security = {.login = "kerberos", .keytab = "/alice.keytab", .protection = "privacy,integrity"};
    VERIFY_SOON(shown<ui::Banner>(dialog, "report").text().contains("Saved"));
    QVERIFY(must(connect::ProfileStore().find("secured")) == profile);
  }

  void aGrpcAddressTakesAPass() {
    Desktop desktop;
    auto& dialog = openConnections(desktop);
    type(dialog, "name", "class");
    type(dialog, "address", "grpc://teacher.invalid:7070");
    QVERIFY(!shown<QTabWidget>(dialog, "sections").isTabEnabled(1));
    click(dialog, "test");
    VERIFY_SOON(shown<ui::Banner>(dialog, "verdict").text().contains("The pass is missing"));
    type(dialog, "pass", "/read-only.pass");
    click(dialog, "save");
    COMPARE_SOON(shown<QListWidget>(dialog).count(), 2);
    QCOMPARE(must(connect::ProfileStore().find("class")).security.pass, "/read-only.pass");
  }

  void aRefusalNamesThePermission() {
    const Error refusal(ErrorCode::AccessDenied,
                        "Insufficient permissions for user 'bob' (table=t, action=WRITE)");
    QCOMPARE(ui::ErrorText(refusal).title, "You lack the WRITE permission");
  }

  void changingAnOpenProfileAsksBeforeItDropsStagedChanges() {
    Desktop desktop;
    must(connect::ProfileStore().add(
        {.name = "lab", .address = "sandbox:" + desktop.home().path().toStdString() + "/lab"}));
    desktop.launch("lab");
    desktop.createTable("t", {Mutation::put("r").add("a", "q", "v")});
    QAbstractItemModel& rows = *shown<ui::RowsGrid>(desktop.window()).model();
    COMPARE_SOON(rows.rowCount(), 1);
    QVERIFY(rows.setData(rows.index(0, 0), "staged"));

    auto& dialog = openConnections(desktop);
    click(dialog, "readOnly");
    click(dialog, "connect");
    click(desktop.dialog(), "cancel");
    QVERIFY(!must(connect::ProfileStore().find("lab")).readOnly);
    QCOMPARE(shown<ui::Page>(desktop.window()).unsavedWork(), "Staged changes to t: 1");

    click(dialog, "connect");
    click(desktop.dialog(), "confirm");
    VERIFY_SOON(desktop.session().readOnly());
  }

  void makingAnOpenProfileReadOnlyTakesEffectAtOnce() {
    Desktop desktop;
    auto* dialog = &openConnections(desktop);
    type(*dialog, "name", "lab");
    type(*dialog, "address", "sandbox:" + desktop.home().path() + "/lab");
    click(*dialog, "connect");
    COMPARE_SOON(desktop.session().name(), "lab");
    desktop.createTable("t", {Mutation::put("r").add("a", "q", "v")});

    dialog = &openConnections(desktop);
    clickCell(shown<QListWidget>(*dialog), 0, 0);
    click(*dialog, "readOnly");
    click(*dialog, "connect");
    shown<QLabel>(desktop.window(), "readOnlyBadge");
    const QAbstractItemModel& rows = *shown<ui::RowsGrid>(desktop.window()).model();
    COMPARE_SOON(rows.rowCount(), 1);
    QVERIFY(!rows.index(0, 0).flags().testFlag(Qt::ItemIsEditable));
    QVERIFY(!shown<QPushButton>(desktop.window(), "addRow").isEnabled());
    for (const char* change : {"newTable", "drop", "addFamily"})
      QVERIFY(!shown<QPushButton>(desktop.open("families"), change).isEnabled());
    QVERIFY(!shown<QPushButton>(desktop.open("regions"), "balance").isEnabled());

    chooseInSwitcher(desktop, "Temporary sandbox");
    QVERIFY(!desktop.session().readOnly());
  }

  void aFailedOpenLeadsToTheDoctor() {
    Desktop desktop("hbase://bad:port");
    click(shown<ui::StateView>(desktop.window(), "connectionState"), "other");
    auto& dialog = shown<ui::ConnectionsDialog>(desktop.window());
    VERIFY_SOON(shown<ui::Banner>(dialog, "verdict").text().contains("The address cannot be used"));
    QCOMPARE(shown<QLineEdit>(dialog, "address").text(), "hbase://bad:port");
  }
};

ROWSCOPE_TEST(ConnectionsTest)

class RealClusterTest : public QObject {
  Q_OBJECT

 private slots:
  void theDoctorLeadsToBrowsingApacheHBase() {
    const TableName table = uniqueName("desktop");
    Desktop desktop(refereeAddress());
    desktop.createTable(table, {Mutation::put("京A").add("a", "q", "v")});
    const auto writable = desktop.session().client();

    auto& dialog = openConnections(desktop);
    type(dialog, "name", "referee");
    enter(dialog, "address", QString::fromStdString(refereeAddress() + "/elsewhere"));
    COMPARE_SOON(desktop.session().state(), ui::Session::State::Failed);
    click(shown<ui::StateView>(desktop.window(), "connectionState"), "other");
    auto& doctor = shown<ui::ConnectionsDialog>(desktop.window());
    VERIFY_SOON(shown<ui::Banner>(doctor, "verdict").text().contains("not under that znode"));
    click(doctor, "offer");
    VERIFY_SOON(shown<ui::Banner>(doctor, "verdict").text().startsWith("The connection works"));
    click(doctor, "connect");

    shown<QLabel>(desktop.window(), "readOnlyBadge");
    VERIFY_SOON(desktop.session().table(table));
    desktop.session().setCurrentTable(table);
    COMPARE_SOON(shown<ui::RowsGrid>(desktop.window()).model()->headerData(0, Qt::Vertical), "京A");
    const auto& servers = shown<ui::TableView>(desktop.open("overview"), "figures");
    QCOMPARE(servers.model()->rowCount(), 2);
    VERIFY_OK(desktop.elsewhere([&](client::Client& /*readOnly*/) { return dropTable(*writable, table); }));
  }

  void anUnreachableJmxPageIsReported() {
    // A socket that is bound but does not listen refuses every connection.
    const int closed = socket(AF_INET, SOCK_STREAM, 0);
    const auto release = qScopeGuard([closed] { close(closed); });
    sockaddr_in local{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof local;
    QCOMPARE(bind(closed, reinterpret_cast<sockaddr*>(&local), size), 0);
    QCOMPARE(getsockname(closed, reinterpret_cast<sockaddr*>(&local), &size), 0);

    Desktop desktop(refereeAddress());
    connect::Profile walled = connect::newProfile("walled", refereeAddress());
    for (const ServerLoad& server : desktop.elsewhere(
             [](client::Client& client) { return must(client.call(api::GetClusterStatus{})).servers; })) {
      walled.hostMap[fmt::format("{}:{}", server.name.host, server.infoPort.value())] =
          fmt::format("127.0.0.1:{}", ntohs(local.sin_port));
    }
    must(connect::ProfileStore().add(walled));
    chooseInSwitcher(desktop, "walled");
    const QWidget& page = desktop.open("overview");
    VERIFY_CONTAINS(shown<ui::Banner>(page, "trouble").text().toStdString(), "/jmx");
    shown<QComboBox>(page, "group").setCurrentText("Block cache");
    QCOMPARE(shown<ui::TableView>(page, "figures").model()->index(0, 1).data(), "unavailable");
  }
};

ROWSCOPE_HBASE_TEST(RealClusterTest)

}  // namespace rowscope::testing

#include "connections_test.moc"
