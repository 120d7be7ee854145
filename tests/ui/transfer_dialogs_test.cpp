#include <QAction>
#include <QComboBox>
#include <QFile>
#include <QPlainTextEdit>
#include <QTableView>

#include <fstream>

#include "browse/schema_edit.h"
#include "desktop.h"
#include "support/drop_table.h"
#include "support/programs.h"
#include "support/rows.h"
#include "ui/transfer/export_dialog.h"

namespace rowscope::testing {

class TransferDialogRig : public QObject {
  Q_OBJECT

 protected:
  /// From the Tables page.
  ui::TransferDialog& open(const char* command) {
    desktop_->open("tables");
    QAction* action = nullptr;
    waitUntil(
        [&] { return (action = desktop_->window().findChild<QAction*>(command)) && action->isEnabled(); },
        command);
    action->trigger();
    return shown<ui::TransferDialog>(desktop_->window());
  }

  static QString cell(const ui::TransferDialog& dialog, int row, int column) {
    const QAbstractItemModel* model = shown<QTableView>(dialog, "previewRows").model();
    return model->index(row, column).data().toString();
  }

  /// Gives what the dialog says when the work has ended.
  static QString run(ui::TransferDialog& dialog) {
    click(dialog, "confirm");
    return shown<ui::Banner>(dialog).text();
  }

  std::string contents(const TableName& table) {
    return desktop_->elsewhere(
        [&](client::Client& client) { return showValues(must(client.scanAll(table, {}))); });
  }

  QString saved(const char* name, const std::string& content) {
    QString path = desktop_->home().path() + '/' + name;
    std::ofstream(path.toStdString()) << content;
    return path;
  }

  std::unique_ptr<Desktop> desktop_;
};

class TransferDialogsTest : public TransferDialogRig {
  Q_OBJECT

 private slots:
  void initTestCase() { desktop_ = std::make_unique<Desktop>(); }
  void cleanup() {
    for (auto* dialog : desktop_->window().findChildren<ui::TransferDialog*>()) delete dialog;
  }
  void cleanupTestCase() { desktop_.reset(); }

  void importsWhatThePreviewShows() {
    const QString file = saved("my people.csv", "id;name\r\n1;\xBE\xA9\r\n2\r\n3;c\r\n");
    ui::TransferDialog& dialog = open("importFile");
    type(dialog, "file", file);
    QCOMPARE(shown<QLineEdit>(dialog, "tableName").text(), "my_people");
    VERIFY_SOON(shown<ui::StateView>(dialog, "preview").text().contains("not UTF-8"));
    QVERIFY(!shown<QPushButton>(dialog, "confirm").isEnabled());
    shown<QComboBox>(dialog, "encoding").setCurrentText("GB18030");
    COMPARE_SOON(cell(dialog, 0, 3), "京");
    QVERIFY(cell(dialog, 1, 1).startsWith("it has 1 field"));
    type(dialog, "keyRecipe", "k{id}");
    type(dialog, "splits", "k2");
    COMPARE_SOON(cell(dialog, 0, 1), "k1");
    QCOMPARE(shown<QLabel>(dialog, "plan").text(), "The table will be created. Families: cf. Regions: 2.");

    QVERIFY(run(dialog).startsWith("Wrote 2 rows to my_people\nNot written: 1."));
    QVERIFY(shown<QPlainTextEdit>(dialog, "previewText").toPlainText().startsWith("Line 3: "));
    QCOMPARE(contents("my_people"), "k1 cf:id=1 cf:name=京 | k3 cf:id=3 cf:name=c");
    QCOMPARE(shown<QLabel>(desktop_->window(), "lastCommand").text(),
             "rowscope-cli --cluster temp: import my_people '" + file +
                 "' --encoding GB18030 --splits k2 --key 'k{id}'");
  }

  void importsUnderAnImportTsvMapping() {
    ui::TransferDialog& dialog = open("importFile");
    type(dialog, "file", saved("rows.txt", "r\tv\n"));
    type(dialog, "tableName", "mapped");
    shown<QComboBox>(dialog, "format").setCurrentIndex(3);
    type(dialog, "columns", "HBASE_ROW_KEY,f:q");
    QVERIFY(run(dialog).startsWith("Wrote 1 row"));
    QCOMPARE(contents("mapped"), "r f:q=v");
  }

  void anImportCanBeStopped() {
    std::string rows = "id\n";
    for (int i = 0; i < 1'000'000; ++i) rows += std::to_string(i) + '\n';
    ui::TransferDialog& dialog = open("importFile");
    type(dialog, "file", saved("many.csv", rows));
    type(dialog, "tableName", "many");
    click(dialog, "confirm");
    QVERIFY(shown<QProgressBar>(dialog).isVisible());
    QTest::keyClick(&dialog, Qt::Key_Escape);
    QVERIFY(shown<ui::Banner>(dialog).text().startsWith("Cancelled"));
    QVERIFY(shown<QPushButton>(dialog, "confirm").isEnabled());
  }

  void exportsAndAsksBeforeReplacing() {
    desktop_->createTable("sheet", {Mutation::put("r").add("a", "q", "=1", 5)});
    const QString file = saved("sheet.csv", "old");
    ui::TransferDialog& dialog = open("exportTable");
    type(dialog, "file", file);
    COMPARE_SOON(shown<QPlainTextEdit>(dialog, "previewText").toPlainText(), "key,a:q\nr,\\x3D1\n");
    click(dialog, "confirm");
    desktop_->confirm();
    QVERIFY(shown<ui::Banner>(dialog).text().startsWith("Wrote 1 row"));
    QFile written(file);
    QVERIFY(written.open(QIODevice::ReadOnly));
    QCOMPARE(written.readAll(), "\uFEFFkey,a:q\nr,\\x3D1\n");

    shown<QComboBox>(dialog, "format").setCurrentText("JSON Lines");
    VERIFY_SOON(
        shown<QPlainTextEdit>(dialog, "previewText").toPlainText().contains(R"("timestamp":5,"value":"=1")"));
    QVERIFY(run(dialog).contains("sheet.jsonl"));
  }

  void exportsOnlyWhatAQueryFinds() {
    desktop_->createTable("some",
                          {Mutation::put("r").add("a", "q", "1"), Mutation::put("s").add("a", "q", "2")});
    Scan query;
    query.startRow = "s";
    auto* dialog = new ui::ExportDialog(desktop_->session(), "some", query, &desktop_->window());
    dialog->open();
    COMPARE_SOON(shown<QPlainTextEdit>(*dialog, "previewText").toPlainText(), "key,a:q\ns,2\n");
    click(*dialog, "onlyQuery");
    COMPARE_SOON(shown<QPlainTextEdit>(*dialog, "previewText").toPlainText(), "key,a:q\nr,1\ns,2\n");
  }

  void copiesUnderANewKey() {
    desktop_->createTable("hot", {Mutation::put("1").add("a", "q", "v")});
    ui::TransferDialog& dialog = open("copyTable");
    type(dialog, "keyRecipe", "{md5(key, 1)}{key}");
    COMPARE_SOON(cell(dialog, 0, 1), "c1");
    QVERIFY(shown<QLabel>(dialog, "plan").text().endsWith("Families: a, b. Regions: 16."));
    QVERIFY(run(dialog).startsWith("Wrote 1 row to hot_copy"));
    QCOMPARE(contents("hot_copy"), "c1 a:q=v");
    QCOMPARE(desktop_->session().currentTable().text(), "hot_copy");
  }
};

ROWSCOPE_TEST(TransferDialogsTest)

class CopyDialogOnHBaseTest : public TransferDialogRig {
  Q_OBJECT

 private slots:
  void cleanupTestCase() { desktop_.reset(); }

  void copiesFromTheSandboxToApacheHBase() {
    const TableName table = uniqueName("promoted");
    desktop_ = std::make_unique<Desktop>();
    desktop_->createTable(table, {Mutation::put("r").add("a", "q", "v")}, {"m"});
    ui::TransferDialog& dialog = open("copyTable");
    shown<QComboBox>(dialog, "targetCluster").setCurrentText("Another address");
    enter(dialog, "targetAddress", QString::fromStdString(refereeAddress()));
    QVERIFY(run(dialog).startsWith("Wrote 1 row"));
    const auto arrived = desktop_->elsewhere([&, address = refereeAddress()](client::Client& /*sandbox*/) {
      const auto hbase = must(connect::open(address)).client;
      auto found = std::pair(showValues(must(hbase->scanAll(table, {}))), must(hbase->regions(table)).size());
      must(dropTable(*hbase, table));
      return found;
    });
    QCOMPARE(arrived.first, "r a:q=v");
    QCOMPARE(arrived.second, 2U);
  }
};

ROWSCOPE_HBASE_TEST(CopyDialogOnHBaseTest)

}  // namespace rowscope::testing

#include "transfer_dialogs_test.moc"
