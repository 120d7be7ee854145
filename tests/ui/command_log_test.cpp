#include "ui/session/command_log.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QTableView>

#include "desktop.h"

namespace rowscope::testing {

class CommandLogTest : public QObject {
  Q_OBJECT

  static void copyAs(Desktop& desktop, const char* language) {
    QGuiApplication::clipboard()->clear();
    shown<QPushButton>(desktop.window(), "copyLogAs").menu()->findChild<QAction*>(language)->trigger();
  }

  static script::Requests putOf(Bytes qualifier, Bytes value) {
    return {script::WriteRow{"t", {Mutation::put("r").add("a", qualifier, value)}}};
  }

 private slots:
  void showsAndCopiesTheCommandsBehindClicks() {
    Desktop desktop;
    desktop.createTable("t");
    QWidget& window = desktop.open("families");
    click(window, "disable");
    type(desktop.dialog(), "typedName", "t");
    desktop.confirm();
    click(window, "enable");
    COMPARE_SOON(shown<QLabel>(desktop.window(), "lastCommand").text(), "enable 't'");

    click(desktop.window(), "showCommands");
    auto& log = shown<QTableView>(desktop.window(), "commandLog");
    const int last = log.model()->rowCount() - 1;
    QCOMPARE(log.model()->index(last - 1, 1).data().toString(), "Disable table");
    clickCell(log, last, 0);
    clickCell(log, last - 1, 0, Qt::ShiftModifier);
    click(desktop.window(), "copyCommand");
    QCOMPARE(QGuiApplication::clipboard()->text(), "disable 't'\nenable 't'");
    copyAs(desktop, "copyAsJava");
    VERIFY_SOON(
        QGuiApplication::clipboard()->text().contains(R"(admin.enableTable(TableName.valueOf("t"));)"));
    copyAs(desktop, "copyAsPython");
    VERIFY_SOON(QGuiApplication::clipboard()->text().contains(
        "connection.disable_table(\"t\")\nconnection.enable_table(\"t\")"));
    click(desktop.window(), "clearCommands");
    QCOMPARE(log.model()->rowCount(), 0);
  }

  void saysWhyALanguageCannot() {
    Desktop desktop;
    desktop.session().commandLog().add("Edit", putOf("a:b", "v"));
    QVERIFY(shown<QLabel>(desktop.window(), "lastCommand")
                .text()
                .startsWith("# The shell cannot name a qualifier"));
    copyAs(desktop, "copyAsShell");
    QVERIFY(shown<QLabel>(desktop.dialog(), "reason").text().contains("holds a colon"));
    desktop.confirm();
    QCOMPARE(QGuiApplication::clipboard()->text(), "");
  }

  void logsOnlyTheStepsThatWereSent() {
    Desktop desktop;
    desktop.createTable("t");
    ui::CommandLog& log = desktop.session().commandLog();
    log.clear();
    const auto work = log.perform(
        "Drop", script::Requests{api::DeleteTable{.table = "t"}, api::DisableTable{.table = "t"}});
    VERIFY_FAILS(desktop.elsewhere([&](client::Client& /*client*/) { return work({}); }),
                 ErrorCode::TableNotDisabled);
    COMPARE_SOON(shown<QLabel>(desktop.window(), "lastCommand").text(), "drop 't'");
    QVERIFY(log.entries().back().failure);
  }

  void staysWithinItsLimits() {
    Desktop desktop;
    ui::CommandLog& log = desktop.session().commandLog();
    for (size_t i = 0; i <= ui::CommandLog::kMaxEntries; ++i) log.add("Balance", {api::Balance{}});
    QCOMPARE(log.entries().size(), ui::CommandLog::kMaxEntries);
    for (int i = 0; i < 8; ++i) log.add("Edit", putOf("q", Bytes(10'000'000, 'v')));
    QCOMPARE(log.entries().size(), 6U);
    QVERIFY(shown<QLabel>(desktop.window(), "lastCommand").text().contains("Too long"));
  }
};

ROWSCOPE_TEST(CommandLogTest)

}  // namespace rowscope::testing

#include "command_log_test.moc"
