#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMenu>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QTabBar>
#include <QTableView>

#include <fstream>

#include "browse/schema_edit.h"
#include "desktop.h"
#include "script/run.h"
#include "support/drop_table.h"
#include "support/programs.h"
#include "support/rows.h"
#include "ui/frame/page.h"

namespace rowscope::testing {

class FamiliesTest : public QObject {
  Q_OBJECT

  QWidget& page() { return desktop_->window(); }

  TableSchema describe(const TableName& table) {
    return desktop_->elsewhere(
        [&](client::Client& client) { return must(client.call(api::DescribeTable{.table = table})); });
  }

  std::vector<Bytes> startKeys(const TableName& table) {
    std::vector<Bytes> keys;
    desktop_->elsewhere([&](client::Client& client) {
      for (const auto& location : must(client.regions(table))) keys.push_back(location.region.startKey);
    });
    return keys;
  }

  void confirmByName(const QString& table) {
    ui::Dialog& dialog = desktop_->dialog();
    QCOMPARE(shown<QLabel>(dialog, "cluster").text(), "Temporary sandbox");
    type(dialog, "typedName", table + "x");
    QVERIFY(!shown<QPushButton>(dialog, "confirm").isEnabled());
    type(dialog, "typedName", table);
    desktop_->confirm();
  }

  QTabBar& familyTabs() { return shown<QTabBar>(page(), "familyTabs"); }
  QString lastCommand() { return shown<QLabel>(page(), "lastCommand").text(); }

  std::vector<api::Snapshot> snapshots() {
    return desktop_->elsewhere(
        [](client::Client& client) { return must(client.call(api::ListSnapshots{})); });
  }

  std::string contents(const TableName& table) {
    return desktop_->elsewhere(
        [&](client::Client& client) { return showValues(must(client.scanAll(table, {}))); });
  }

  void showSection(int index) {
    auto& tabs = shown<QTabBar>(page(), "sections");
    QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(index).center());
  }

  /// The texts of the list's row that starts with `name`, or none.
  QStringList rowOf(const char* list, const QString& name, bool select = false) {
    auto& view = *page().findChild<QTableView*>(list);
    QStringList texts;
    for (const QModelIndex& first :
         view.model()->match(view.model()->index(0, 0), Qt::DisplayRole, name, 1, Qt::MatchFixedString)) {
      for (int column = 0; column < view.model()->columnCount(); ++column)
        texts += first.siblingAtColumn(column).data().toString();
      if (select) clickCell(view, first.row(), 0);
    }
    return texts;
  }

  void choose(const char* list, const QString& name) {
    shown<QTableView>(page(), list);
    waitUntil([&] { return !rowOf(list, name, true).isEmpty(); }, list);
  }

  std::unique_ptr<Desktop> desktop_;

 private slots:
  void initTestCase() {
    desktop_ = std::make_unique<Desktop>();
    desktop_->open("families");
  }
  void init() { showSection(0); }
  void cleanupTestCase() { desktop_.reset(); }

  void createsATableWithGeneratedSplits() {
    click(page(), "newTable");
    ui::Dialog& dialog = desktop_->dialog();
    type(dialog, "tableName", "bad name");
    type(dialog, "familyNames", "x, y");
    shown<QComboBox>(dialog, "splitMethod").setCurrentIndex(1);
    shown<QSpinBox>(dialog, "regionCount").setValue(4);
    click(dialog, "confirm");
    VERIFY_SOON(shown<ui::Banner>(dialog).text().contains("cannot be used"));
    type(dialog, "tableName", "shop:orders");
    desktop_->confirm();
    COMPARE_SOON(familyTabs().count(), 3);
    QCOMPARE(startKeys("shop:orders"), (std::vector<Bytes>{"", "40000000", "80000000", "c0000000"}));
  }

  void createsATableWithTypedSplits() {
    click(page(), "newTable");
    ui::Dialog& dialog = desktop_->dialog();
    type(dialog, "tableName", "typed");
    shown<QComboBox>(dialog, "splitMethod").setCurrentIndex(4);
    shown<QPlainTextEdit>(dialog, "splitKeys").setPlainText("m,n\n\\x01\n");
    QCOMPARE(shown<QLabel>(dialog, "splitPreview").text(), "3 regions, split at \\x01, m,n");
    desktop_->confirm();
    QCOMPARE(startKeys("typed"), (std::vector<Bytes>{"", "\x01", "m,n"}));
    QCOMPARE(desktop_->session().currentTable().text(), "typed");
  }

  void takesSplitPointsFromARangeOrAFile() {
    click(page(), "newTable");
    ui::Dialog& dialog = desktop_->dialog();
    type(dialog, "tableName", "filed");
    type(dialog, "familyNames", "a, b, c, d");
    QVERIFY(shown<QLabel>(dialog, "familiesCost").text().startsWith("Many families cost I/O"));
    shown<QComboBox>(dialog, "splitMethod").setCurrentIndex(5);
    shown<QSpinBox>(dialog, "regionCount").setValue(4);
    type(dialog, "firstPoint", "a");
    type(dialog, "lastPoint", "e");
    QCOMPARE(shown<QLabel>(dialog, "splitPreview").text(), "4 regions, split at a, c, e");

    const QString file = desktop_->home().path() + "/splits.txt";
    std::ofstream(file.toStdString()) << "\uFEFFx\r\n\\xFF\r\n";
    click(dialog, "splitFile");
    enter(shown<QFileDialog>(dialog), "fileNameEdit", file);
    COMPARE_SOON(shown<QLabel>(dialog, "splitPreview").text(), "3 regions, split at x, \\xFF");
    shown<QPushButton>(dialog, "copyAs").menu()->actions().first()->trigger();
    COMPARE_SOON(QGuiApplication::clipboard()->text(),
                 "create 'filed', 'a', 'b', 'c', 'd', SPLITS => ['x', '\\xFF']\n");
    desktop_->confirm();
    QCOMPARE(startKeys("filed"), (std::vector<Bytes>{"", "x", "\xFF"}));
  }

  void editsSurviveAChangeOfTabOrTable() {
    desktop_->createTable("patient");
    shown<QDoubleSpinBox>(page(), "VERSIONS").setValue(5);
    familyTabs().setCurrentIndex(1);
    click(page(), "IN_MEMORY");
    familyTabs().setCurrentIndex(2);
    shown<QDoubleSpinBox>(page(), "MAX_FILESIZE").setValue(64);
    click(page(), "otherAttribute");
    type(desktop_->dialog(), "attributeName", "team");
    type(desktop_->dialog(), "attributeValue", "maps");
    desktop_->confirm();

    desktop_->createTable("between");
    QCOMPARE(shown<QLabel>(page(), "changes").text(), "");
    QCOMPARE(shown<ui::Page>(page()).unsavedWork(), "changes to the schema of patient");
    desktop_->session().setCurrentTable("patient");
    QCOMPARE(familyTabs().tabText(1), "b •");
    familyTabs().setCurrentIndex(0);
    QCOMPARE(shown<QDoubleSpinBox>(page(), "VERSIONS").value(), 5);

    TableSchema expected = describe("patient");
    expected.families[0].attributes["VERSIONS"] = "5";
    expected.families[1].attributes["IN_MEMORY"] = "true";
    expected.attributes = {{"MAX_FILESIZE", "67108864"}, {"team", "maps"}};
    click(page(), "apply");
    desktop_->confirm();
    QVERIFY(describe("patient") == expected);
    COMPARE_SOON(shown<ui::Page>(page()).unsavedWork(), "");
  }

  void aRefusedChangeIsKeptUntilItIsReverted() {
    desktop_->createTable("rare");
    click(page(), "moreAttributes");
    click(page(), "IS_MOB");
    click(page(), "apply");
    click(desktop_->dialog(), "confirm");
    VERIFY_SOON(shown<ui::Banner>(desktop_->dialog()).text().contains("does not support IS_MOB"));
    click(desktop_->dialog(), "cancel");
    QCOMPARE(shown<QLabel>(page(), "changes").text(), "a: IS_MOB false → true");
    click(page(), "revert");
    QCOMPARE(shown<QLabel>(page(), "changes").text(), "");
    click(page(), "moreAttributes");
  }

  void anEditKeepsWhatItDidNotTouch() {
    desktop_->createTable("tuned");
    shown<QComboBox>(page(), "COMPRESSION").setCurrentText("LZ4");
    desktop_->elsewhere([](client::Client& client) {
      const Attributes changes{{"OWNER_TEAM", "maps"}, {"TTL", "7200"}};
      must(script::run(client, script::AlterTable{.table = "tuned", .families = {{"a", changes}}}));
    });
    VERIFY_SOON(shown<QLabel>(page(), "otherAttributes").text().contains("OWNER_TEAM = maps"));
    QCOMPARE(shown<QComboBox>(page(), "ttlUnit").currentText(), "hours");
    QCOMPARE(shown<QLabel>(page(), "changes").text(), "a: COMPRESSION NONE → LZ4");

    TableSchema expected = describe("tuned");
    expected.families[0].attributes["COMPRESSION"] = "LZ4";
    click(page(), "apply");
    QVERIFY(shown<QLabel>(desktop_->dialog(), "effect").text().startsWith("Only new files of “a”"));
    desktop_->confirm();
    COMPARE_SOON(lastCommand(), "alter 'tuned', {NAME => 'a', COMPRESSION => 'LZ4'}");
    VERIFY_SOON(describe("tuned") == expected);
    COMPARE_SOON(shown<QLabel>(page(), "changes").text(), "");
  }

  void keepingFewerVersionsAsksFirst() {
    desktop_->createTable("lean");
    shown<QDoubleSpinBox>(page(), "VERSIONS").setValue(1);
    click(page(), "apply");
    click(desktop_->dialog(), "cancel");
    QCOMPARE(describe("lean").families[0].attribute("VERSIONS"), "3");
    click(page(), "apply");
    QCOMPARE(shown<QLabel>(desktop_->dialog(), "differences").text(), "a: VERSIONS 3 → 1");
    QVERIFY(shown<QLabel>(desktop_->dialog(), "effect").text().contains("drop them for good"));
    click(desktop_->dialog(), "snapshotFirst");
    confirmByName("lean");
    QVERIFY(snapshots().empty());
    COMPARE_SOON(describe("lean").families[0].attribute("VERSIONS"), "1");
  }

  void addsAndRemovesAFamily() {
    desktop_->createTable("growing");
    click(page(), "addFamily");
    type(desktop_->dialog(), "familyName", "c");
    click(desktop_->dialog(), "IN_MEMORY");
    desktop_->confirm();
    QCOMPARE(describe("growing").families.at(2).attribute("IN_MEMORY"), "true");
    COMPARE_SOON(familyTabs().currentIndex(), 2);
    click(page(), "removeFamily");
    confirmByName("growing");
    QVERIFY(!describe("growing").family("c"));
  }

  void disablesEnablesTruncatesAndDrops() {
    desktop_->createTable("doomed", {Mutation::put("r").add("a", "q", "v")}, {"m"});
    click(page(), "disable");
    confirmByName("doomed");
    COMPARE_SOON(shown<QLabel>(page(), "tableState").text(), "Disabled");
    click(page(), "enable");
    COMPARE_SOON(shown<QLabel>(page(), "tableState").text(), "Enabled");

    click(page(), "truncate");
    confirmByName("doomed");
    QVERIFY(desktop_->elsewhere(
        [](client::Client& client) { return must(client.scanAll("doomed", {})).empty(); }));
    QCOMPARE(startKeys("doomed"), (std::vector<Bytes>{"", "m"}));

    click(page(), "drop");
    click(desktop_->dialog(), "snapshotFirst");
    confirmByName("doomed");
    VERIFY_SOON(!desktop_->session().table("doomed"));
    QCOMPARE(lastCommand(), "disable 'doomed'; drop 'doomed'");
  }

  void theSnapshotBeforeADropBringsTheTableBack() {
    desktop_->createTable("saved", {Mutation::put("r").add("a", "q", "v")});
    click(page(), "drop");
    type(desktop_->dialog(), "snapshotName", "bad name");
    type(desktop_->dialog(), "typedName", "saved");
    click(desktop_->dialog(), "confirm");
    VERIFY_SOON(shown<ui::Banner>(desktop_->dialog()).text().contains("Nothing was deleted"));
    QCOMPARE(contents("saved"), "r a:q=v");
    type(desktop_->dialog(), "snapshotName", "last_chance");
    desktop_->confirm();
    VERIFY_SOON(!desktop_->session().table("saved"));

    showSection(1);
    choose("snapshotList", "last_chance");
    click(page(), "restoreSnapshot");
    desktop_->confirm();
    QCOMPARE(contents("saved"), "r a:q=v");
  }

  void takesClonesRestoresAndDeletesASnapshot() {
    desktop_->createTable("live", {Mutation::put("r").add("a", "q", "then")});
    click(page(), "snapshotTable");
    type(desktop_->dialog(), "snapshotName", "monday");
    desktop_->confirm();
    desktop_->elsewhere(
        [](client::Client& client) { must(client.mutate("live", Mutation::put("s").add("a", "q", "now"))); });

    showSection(1);
    choose("snapshotList", "monday");
    click(page(), "cloneSnapshot");
    type(desktop_->dialog(), "tableName", "archive:live");
    desktop_->confirm();
    QCOMPARE(contents("archive:live"), "r a:q=then");
    click(page(), "restoreSnapshot");
    confirmByName("live");
    QCOMPARE(contents("live"), "r a:q=then");
    click(page(), "deleteSnapshot");
    confirmByName("live");
    VERIFY_SOON(rowOf("snapshotList", "monday").isEmpty());
    QCOMPARE(std::ranges::count(snapshots(), TableName("live"), &api::Snapshot::table), 1);
  }

  void managesNamespaces() {
    showSection(2);
    click(page(), "newNamespace");
    type(desktop_->dialog(), "namespaceName", "lab");
    shown<QPlainTextEdit>(desktop_->dialog(), "namespaceSettings").setPlainText("a = 1\nb=x=y");
    desktop_->confirm();
    choose("namespaceList", "lab");
    QCOMPARE(rowOf("namespaceList", "lab"), (QStringList{"lab", "0", "a = 1,  b = x=y"}));
    click(page(), "editNamespace");
    shown<QPlainTextEdit>(desktop_->dialog(), "namespaceSettings").setPlainText("b = x=y\nc = 3");
    desktop_->confirm();
    COMPARE_SOON(rowOf("namespaceList", "lab").last(), "b = x=y,  c = 3");
    click(page(), "dropNamespace");
    confirmByName("lab");
    VERIFY_SOON(rowOf("namespaceList", "lab").isEmpty());
    choose("namespaceList", "default");
    QVERIFY(!shown<QPushButton>(page(), "dropNamespace").isEnabled());
  }

  void managesPeers() {
    const QString address = "sandbox:" + desktop_->home().path() + "/peer";
    showSection(3);
    click(page(), "addPeer");
    type(desktop_->dialog(), "peerId", "backup");
    type(desktop_->dialog(), "peerCluster", address);
    type(desktop_->dialog(), "peerTables", "typed, shop:*");
    desktop_->confirm();
    choose("peerList", "backup");
    QCOMPARE(rowOf("peerList", "backup"), (QStringList{"backup", address, "Enabled", "shop:*, typed"}));
    click(page(), "disablePeer");
    COMPARE_SOON(rowOf("peerList", "backup").value(2), "Disabled");
    click(page(), "enablePeer");
    COMPARE_SOON(rowOf("peerList", "backup").value(2), "Enabled");
    click(page(), "removePeer");
    confirmByName("backup");
    VERIFY_SOON(rowOf("peerList", "backup").isEmpty());
  }
};

ROWSCOPE_TEST(FamiliesTest)

class FamiliesOnHBaseTest : public QObject {
  Q_OBJECT

 private slots:
  void changesDropsAndRestoresATable() {
    const std::string table = uniqueName("families");
    Desktop desktop(refereeAddress());
    QWidget& window = desktop.window();
    const auto describe = [&] {
      return desktop.elsewhere(
          [&](client::Client& client) { return must(client.call(api::DescribeTable{.table = table})); });
    };
    desktop.open("families");
    desktop.createTable(table, {Mutation::put("r").add("a", "q", "v")});
    TableSchema expected = describe();

    click(window, "moreAttributes");
    shown<QCheckBox>(window, "CACHE_DATA_ON_WRITE").setChecked(true);
    shown<QComboBox>(window, "IN_MEMORY_COMPACTION").setCurrentText("BASIC");
    shown<QTabBar>(window, "familyTabs").setCurrentIndex(2);
    shown<QComboBox>(window, "SPLIT_POLICY").setCurrentText("ConstantSizeRegionSplitPolicy");
    click(window, "apply");
    desktop.confirm();
    expected.families[0].attributes.insert(
        {{"CACHE_DATA_ON_WRITE", "true"}, {"IN_MEMORY_COMPACTION", "BASIC"}});
    expected.attributes["SPLIT_POLICY"] =
        "org.apache.hadoop.hbase.regionserver.ConstantSizeRegionSplitPolicy";
    QVERIFY(describe() == expected);

    click(window, "drop");
    type(desktop.dialog(), "snapshotName", table.c_str());
    type(desktop.dialog(), "typedName", table.c_str());
    desktop.confirm();
    VERIFY_SOON(!desktop.session().table(table));
    shown<QTabBar>(window, "sections").setCurrentIndex(1);
    auto& list = shown<QTableView>(window, "snapshotList");
    clickCell(list,
              list.model()->match(list.model()->index(0, 0), Qt::DisplayRole, table.c_str()).value(0).row(),
              0);
    click(window, "restoreSnapshot");
    desktop.confirm();
    const std::string restored = desktop.elsewhere([&](client::Client& client) {
      const auto rows = must(client.scanAll(table, {}));
      must(client.call(api::DeleteSnapshot{.name = table}));
      must(dropTable(client, table));
      return showValues(rows);
    });
    QCOMPARE(restored, "r a:q=v");
  }
};

ROWSCOPE_HBASE_TEST(FamiliesOnHBaseTest)

}  // namespace rowscope::testing

#include "families_test.moc"
