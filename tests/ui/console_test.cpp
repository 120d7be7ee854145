#include <QAbstractItemModelTester>
#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QTextBlock>

#include "desktop.h"
#include "ui/console/console_page.h"
#include "ui/console/output_queue.h"
#include "ui/console/result_view.h"
#include "ui/tables/rows_grid.h"

namespace rowscope::testing {

class ConsoleTest : public QObject {
  Q_OBJECT

  /// A user at the console.
  struct Seat {
    explicit Seat(Desktop& desktop) : page(desktop.open("console")), input(shown<ui::CommandInput>(page)) {}

    QTextDocument& document() const { return *page.findChild<ui::TranscriptView*>()->document(); }
    QString transcript() const { return document().toPlainText(); }
    QString prompt() const { return shown<QLabel>(page, "prompt").text(); }
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const {
      QTest::keyClick(&input, key, modifiers);
    }
    void paste(const QString& text) const {
      QApplication::clipboard()->setText(text);
      press(Qt::Key_V, Qt::ControlModifier);
    }
    void start(const QString& text) const {
      paste(text);
      press(Qt::Key_Return);
    }
    void waitUntilReady() const {
      waitUntil([this] { return shown<QPushButton>(page, "runFile").isEnabled(); }, "the shell");
    }
    void run(const QString& text) const {
      start(text);
      waitUntilReady();
    }

    /// The colour of the last `text` in the transcript.
    QColor colourOf(const QString& text) const {
      const auto position = static_cast<int>(transcript().lastIndexOf(text));
      const QTextBlock block = document().findBlock(position);
      for (const auto& range : block.layout()->formats()) {
        const int offset = position - block.position() - range.start;
        if (offset >= 0 && offset < range.length) return range.format.foreground().color();
      }
      return {};
    }

    QWidget& page;
    ui::CommandInput& input;
  };

  static QString gridText(const QAbstractItemModel& model) {
    QStringList lines;
    for (int row = 0; row < model.rowCount(); ++row) {
      QStringList cells;
      for (int column = 0; column < model.columnCount(); ++column)
        cells += model.index(row, column).data().toString();
      lines += cells.join(',');
    }
    return lines.join(' ');
  }

 private slots:
  void aPastedBlockRunsAndTheOtherPagesFollow() {
    Desktop desktop;
    const Seat seat(desktop);
    click(seat.page, "example");
    QCOMPARE(seat.input.take(), "scan 'student'");
    seat.run(
        "create 's', {NAME => 'f', VERSIONS => 2} # two\nput 's', 'r', 'f:a', '<b>old</b>', 1\n"
        "put 's', 'r', 'f:a', '张三', 2\ndrop 's'\nput 's', 't', 'f:b', 'x'\nscan 's', {VERSIONS => 2}\n");
    QVERIFY(seat.transcript().contains("value=<b>old</b>"));
    QCOMPARE(seat.prompt(), "hbase:007:0>");
    QCOMPARE(seat.colourOf("ERROR: "), ui::color(ui::Role::Danger));
    QCOMPARE(seat.colourOf("Hint: "), ui::color(ui::Role::Warning));
    QCOMPARE(seat.colourOf("scan 's'"), ui::color(ui::Role::Accent));
    QCOMPARE(seat.colourOf("VERSIONS"), ui::color(ui::Role::Accent));
    QCOMPARE(seat.colourOf("'f:b'"), ui::color(ui::Role::Good));
    QCOMPARE(seat.colourOf("2}"), ui::color(ui::Role::Warning));
    QCOMPARE(seat.colourOf("# two"), ui::color(ui::Role::Dim));

    click(seat.page, "grid");
    auto& grid = shown<ui::TableView>(seat.page);
    {
      const QAbstractItemModelTester tester(grid.model());
      QCOMPARE(gridText(*grid.model()), "r,张三, r,<b>old</b>, t,,x");
    }
    QCOMPARE(shown<QLabel>(seat.page, "resultStatus").text(), "Rows found: 2");
    seat.run("get 's', 'absent'");
    QVERIFY(shown<ui::StateView>(seat.page, "resultState").text().contains("no rows"));

    const QAbstractItemModel& rows = *shown<ui::RowsGrid>(desktop.open("tables")).model();
    COMPARE_SOON(gridText(rows), "张三, ,x");
    desktop.open("console");
    seat.run("deleteall 's', 't'");
    desktop.open("tables");
    COMPARE_SOON(gridText(rows), "张三");
  }

  void hintsAreInTheWindowsLanguage() {
    Desktop desktop;
    click(desktop.window(), "language");
    VERIFY_SOON(QLocale().language() == QLocale::Chinese);
    const Seat seat(desktop);
    seat.run("create 's', 'info'");
    for (const char* slip :
         {"jps", "scan r", "scan ‘s’", "get 's'，'r'", "create 'a' 'f'", "scan 's', {LIMIT = 1}", "sacn 's'",
          "scan 's', 'LIMT' => 1", "scan 's', STARTROW => 009", "alter 's', VERSIONS => 2", "drop 's'",
          "delete 's', 'r'", "put 's', 'r', 'inof:a', 1", "put 's', 'r', 'info:a', 1, 'info:b', 2",
          "scan 's', STARTROW => 'b', STOPROW => 'a'", "get 's', 'r', VERSIONS => 2"}) {
      seat.document().clear();
      seat.run(slip);
      const QString hint =
          seat.transcript().section("\n提示：", 1).section(QRegularExpression("试试：|\n"), 0, 0);
      QVERIFY2(seat.transcript().contains("\n提示：") && !hint.contains(QRegularExpression("[a-z]+ [a-z]+")),
               qPrintable(seat.transcript()));
    }
  }

  void keysRecallCompleteAndAddLines() {
    Desktop desktop;
    desktop.createTable("trips");
    const Seat seat(desktop);
    QTest::keyClicks(&seat.input, "x = 6");
    seat.press(Qt::Key_Return, Qt::ShiftModifier);
    QTest::keyClicks(&seat.input, "[7].each do |y|");
    click(seat.page, "run");
    COMPARE_SOON(seat.prompt(), "hbase:003:1*");
    seat.waitUntilReady();
    seat.run("puts x * y end");
    QVERIFY(seat.transcript().contains("\n42\n"));

    QTest::keyClicks(&seat.input, "descri");
    seat.press(Qt::Key_Up);
    QCOMPARE(seat.input.text(), "puts x * y end");
    seat.press(Qt::Key_Up);
    QCOMPARE(seat.input.text(), "x = 6\n[7].each do |y|");
    seat.press(Qt::Key_Down);
    seat.press(Qt::Key_Down);
    seat.press(Qt::Key_Tab);
    COMPARE_SOON(seat.input.text(), "describe");
    QVERIFY(shown<QLabel>(seat.page, "note").text().contains("describe_namespace"));
    QTest::keyClicks(&seat.input, " 'tr");
    seat.press(Qt::Key_Tab);
    COMPARE_SOON(seat.input.text(), "describe 'trips");

    seat.paste(QString(ui::CommandInput::kMaxPasted + 1, 'a'));
    QVERIFY(shown<QLabel>(seat.page, "note").text().contains("Run file"));
    QCOMPARE(seat.input.take(), "describe 'trips");
    seat.run("puts 'open");
    seat.press(Qt::Key_Escape);
    VERIFY_SOON(seat.prompt().endsWith('>'));
    seat.waitUntilReady();
    seat.run("exit\nputs 5 * 5");
    QCOMPARE(seat.prompt(), "hbase:001:0>");
    seat.run("x");
    QVERIFY(seat.transcript().contains("NameError"));
    QVERIFY(!seat.transcript().contains("25"));
    seat.press(Qt::Key_Backtab, Qt::ShiftModifier);
    QVERIFY(!seat.input.hasFocus());
  }

  void everyWayToStopEndsALoopAndItsBlock() {
    Desktop desktop;
    const Seat seat(desktop);
    seat.run("kept = 'still' + ' here'");
    const std::vector<std::function<void()>> ways = {[&] { click(seat.page, "stop"); },
                                                     [&] { seat.press(Qt::Key_Escape); },
                                                     [&] { seat.press(Qt::Key_C, Qt::ControlModifier); }};
    for (const auto& stop : ways) {
      click(seat.page, "clear");
      seat.start("puts 3 * 37; loop { }\nkept = 'lost'");
      VERIFY_SOON(seat.transcript().contains("111"));
      stop();
      seat.waitUntilReady();
      QVERIFY(seat.transcript().endsWith("Interrupted\nThe remaining lines were not run.\n"));
    }
    click(desktop.window(), "language");
    VERIFY_SOON(shown<QPushButton>(desktop.window(), "run").text() == "运行");
    const Seat translated(desktop);
    translated.run("puts kept");
    QVERIFY(translated.transcript().contains("\nstill here\n"));
    click(desktop.window(), "language");
    VERIFY_SOON(shown<QPushButton>(desktop.window(), "run").text() == "Run");
  }

  void aQuestionIsAnsweredOrCancelled() {
    Desktop desktop;
    desktop.createTable("t");
    const Seat seat(desktop);
    seat.start("disable_all 't'");
    QTest::keyClicks(&seat.input, "yes = 1");
    COMPARE_SOON(seat.prompt(), "(y/n)?");
    QCOMPARE(seat.input.text(), "");
    seat.press(Qt::Key_Escape);
    seat.waitUntilReady();
    QCOMPARE(seat.input.take(), "yes = 1");
    seat.run("is_enabled 't'");
    QVERIFY(seat.transcript().contains("\ntrue"));

    seat.start("disable_all 't'");
    COMPARE_SOON(seat.prompt(), "(y/n)?");
    seat.run("y");
    VERIFY_SOON(!desktop.session().table("t")->enabled());
  }

  void closingEndsWhatRuns() {
    Desktop desktop;
    for (const char* endless : {"loop { }", "loop { puts 1 }", "sleep 100000", "disable_all 't'"}) {
      desktop.createTable("t");
      const Seat seat(desktop);
      seat.start(QString(endless));
      VERIFY_SOON(seat.transcript().contains(endless) || seat.transcript().contains("1\n1\n"));
      const std::weak_ptr<client::Client> client = desktop.session().client();
      desktop.launch("temp:");
      QVERIFY(client.expired());
    }
  }

  void aScriptRunsFromAFile() {
    Desktop desktop;
    const Seat seat(desktop);
    const auto runScript = [&](const QByteArray& content) {
      QFile script(desktop.home().path() + "/lab.rb");
      if (!script.open(QIODevice::WriteOnly) || script.write(content) < 0) return QString();
      script.close();
      click(seat.page, "runFile");
      auto& dialog = shown<QFileDialog>(seat.page);
      enter(dialog, "fileNameEdit", script.fileName());
      seat.waitUntilReady();
      return seat.transcript();
    };
    QVERIFY(runScript("a = 20\r\nputs a + 1\r\n").contains("puts a + 1\n21\n"));
    QVERIFY(runScript("if a\n").contains("unexpected end-of-file"));
    QVERIFY(runScript(QByteArray("l\0i\0s\0t\0", 8)).contains("not UTF-8"));
  }

  void muchOutputIsCutAndSaysSo() {
    Desktop desktop;
    std::vector<Mutation> rows;
    for (size_t i = 0; i <= ui::ResultTable::kMaxLines; ++i)
      rows.push_back(Mutation::put(std::to_string(i)).add("a", "q", "v"));
    desktop.createTable("t", rows);
    const Seat seat(desktop);
    click(seat.page, "grid");
    seat.run("scan 't'\nputs \"line\\n\" * 20000 + 'last'");
    QCOMPARE(seat.document().blockCount(), static_cast<int>(ui::OutputQueue::kMaxLines));
    QVERIFY(seat.transcript().endsWith("line\nlast\n"));
    QCOMPARE(shown<ui::TableView>(seat.page).model()->rowCount(), 1000);
    QVERIFY(shown<QLabel>(seat.page, "resultStatus").text().startsWith("Rows found: 1,001. The grid is cut"));
  }

  void theQueueKeepsItsNewestLinesAndWholeCharacters() {
    ui::OutputQueue queue;
    queue.write(QString("张").repeated(2'000'000).toStdString());
    queue.writeLine("last");
    QString all;
    while (!queue.empty()) {
      const std::string batch = queue.takeBatch();
      QVERIFY(batch.size() < 40'000);
      all += QString::fromStdString(batch);
    }
    QCOMPARE(all.count('\n'), static_cast<qsizetype>(ui::OutputQueue::kMaxLines));
    QVERIFY(all.endsWith("张\nlast\n"));
    QVERIFY(!all.contains(QChar::ReplacementCharacter));
  }
};

ROWSCOPE_TEST(ConsoleTest)

}  // namespace rowscope::testing

#include "console_test.moc"
