#include <QHelpEvent>
#include <QRadioButton>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextTable>
#include <QToolTip>

#include "desktop.h"
#include "lessons/files.h"
#include "lessons/student/hand_in.h"
#include "ui/course/course_page.h"
#include "ui/course/lesson_page.h"
#include "ui/course/lesson_sheet.h"

namespace rowscope::testing {

class CoursePageTest : public QObject {
  Q_OBJECT

  static void runInLesson(Desktop& desktop, const QString& lines) {
    auto& input = shown<ui::CommandInput>(desktop.window());
    input.setText(lines);
    click(desktop.window(), "run");
    waitUntil([&] { return ui::Console::of(desktop.session()).state() == ui::Console::State::Ready; },
              "the shell");
  }

  static QString tally(Desktop& desktop) { return shown<ui::Label>(desktop.window(), "tally").text(); }

  static QString feedback(Desktop& desktop) {
    QStringList lines;
    for (const auto* label : desktop.window().findChildren<ui::Label*>("feedback")) {
      if (label->isVisible()) lines += label->text();
    }
    return lines.join('\n');
  }

  static void choose(Desktop& desktop, const char* list, int choice) {
    shown<ui::ChoiceList>(desktop.window(), list).findChildren<QRadioButton*>().at(choice - 1)->click();
  }

  static void startLesson(Desktop& desktop, const char* id) {
    desktop.open("course");
    click(desktop.window(), id);
    choose(desktop, "prediction", 1);
    click(desktop.window(), "startTask");
  }

  static bool isWhollyInView(const QWidget& widget) {
    return widget.visibleRegion() == QRegion(widget.rect());
  }

 private slots:
  void aStudentPredictsErrsPassesAndHandsIn() {
    Desktop desktop;
    desktop.open("course");
    click(desktop.window(), "05-versions");
    QVERIFY(!shown<QPushButton>(desktop.window(), "startTask").isEnabled());
    choose(desktop, "prediction", 3);
    click(desktop.window(), "startTask");
    QCOMPARE(tally(desktop), "0 of 2");
    QCOMPARE(feedback(desktop), "");

    runInLesson(desktop, "alter 'sensor', VERSIONS => 3");
    VERIFY_SOON(
        feedback(desktop).contains("VERSIONS of sensor:m is '1', but should be '3'. An alter must name"));
    click(desktop.window(), "help");
    shown<ui::Card>(desktop.window(), "hint");
    runInLesson(desktop, "alter 'sensor', {NAME => 'm', VERSIONS => 3}");
    COMPARE_SOON(tally(desktop), "1 of 2");
    click(desktop.window(), "undo");
    COMPARE_SOON(tally(desktop), "0 of 2");
    runInLesson(desktop,
                "alter 'sensor', {NAME => 'm', VERSIONS => 3}\n(20..23).each { |n| put 'sensor', 'lab', "
                "'m:temp', n }");
    VERIFY_SOON(shown<ui::CellMap>(desktop.window()).accessibleDescription().contains("lab m:temp 23"));

    // The work outlasts the window, and a request from anywhere counts.
    click(desktop.window(), "allLessons");
    VERIFY_SOON(shown<ui::LessonTile>(desktop.window(), "05-versions").accessibleName().contains(", begun"));
    QVERIFY(desktop.elsewhere(
        [](client::Client& client) { return must(client.call(api::ListTables{})).empty(); }));
    desktop.launch("temp:");
    desktop.open("course");
    click(desktop.window(), "05-versions");
    QCOMPARE(tally(desktop), "1 of 2");
    QVERIFY(shown<ui::Label>(desktop.window(), "invitation").text().contains("as you left it"));
    desktop.elsewhere([](client::Client& client) {
      Get get("lab");
      get.maxVersions = 3;
      must(client.get("sensor", get));
    });
    const auto& answer = shown<ui::PredictionCard>(desktop.window(), "answer");
    QCOMPARE(shown<ui::Label>(answer, "predictionNote").text(), "The answer is: 1");
    QVERIFY(shown<ui::Prose>(answer, "because").toPlainText().startsWith("By default"));
    click(desktop.window(), "reset");
    COMPARE_SOON(tally(desktop), "0 of 2");

    shown<ui::Banner>(desktop.window(), "lessonBanner").findChild<QPushButton*>()->click();
    VERIFY_SOON(shown<ui::LessonPage>(desktop.window()).accessibleName().startsWith("6. "));
    click(desktop.window(), "allLessons");
    COMPARE_SOON(shown<ui::Label>(desktop.window(), "progress").text(), "1 of 27 lessons passed");
    click(desktop.window(), "handIn");
    QCOMPARE(shown<ui::Dialog>(desktop.window()).focusWidget()->objectName(), "student");
    type(desktop.window(), "student", "Ana 7/B");
    shown<QLineEdit>(desktop.window(), "handInFolder").setText(desktop.home().path());
    desktop.confirm();
    const std::string stem = desktop.home().path().toStdString() + "/Ana_7_B-rowscope";
    const auto handIn =
        must(lessons::HandIn::decode(must(lessons::readSmallFile(stem + ".handin", 1 << 20))));
    QCOMPARE(handIn.student, "Ana 7/B");
    QCOMPARE(handIn.attempts.size(), size_t{1});
    QVERIFY(handIn.attempts[0].notes == (lessons::Notes{.prediction = 3, .hints = 1}));
    VERIFY_CONTAINS(must(lessons::readSmallFile(stem + ".html", 1 << 20)), "1 of 27 lessons are complete");
  }

  void aLessonSpeaksTheWindowsLanguage() {
    Desktop desktop;
    desktop.open("course");
    click(desktop.window(), "continue");
    choose(desktop, "prediction", 2);
    click(desktop.window(), "startTask");
    runInLesson(desktop, "create 'hello', 'g'");
    VERIFY_SOON(feedback(desktop).contains("The families of hello are [g], but should be [f]."));
    QCOMPARE(desktop.session().name(), "Lesson 1");
    click(desktop.window(), "language");
    VERIFY_SOON(desktop.window().windowTitle().startsWith("第 1 课"));
    runInLesson(desktop, "scan 'helo'");
    VERIFY_CONTAINS(ui::Console::of(desktop.session()).transcript().toPlainText().toStdString(),
                    "提示：你要找的是表 hello 吗？试试：scan 'hello'\n");
    VERIFY_SOON(feedback(desktop).contains("表 hello 的列族是 [g]，应为 [f]。"));
    choose(desktop, "question", 1);
    COMPARE_SOON(ui::LessonRun::of(desktop.session())->review()->verdict.met(), size_t{1});
    click(desktop.window(), "language");
    COMPARE_SOON(tally(desktop), "1 of 4");
  }

  void typingReachesTheShellAfterAClickElsewhere() {
    Desktop desktop;
    startLesson(desktop, "01-installation");
    auto& input = shown<ui::CommandInput>(desktop.window());
    for (QWidget* clicked : {shown<ui::Prose>(desktop.window(), "task").viewport(),
                             static_cast<QWidget*>(&shown<QPushButton>(desktop.window(), "help")),
                             static_cast<QWidget*>(&shown<QRadioButton>(desktop.window()))}) {
      QTest::mouseClick(clicked, Qt::LeftButton, {}, {8, 8});
      for (const char key : std::string_view("scan 't'"))
        QTest::keyClick(desktop.window().focusWidget(), key);
      QCOMPARE(input.take(), "scan 't'");
    }
    const lessons::Notes& notes = ui::LessonRun::of(desktop.session())->notes();
    QVERIFY(notes.hints == 1 && !notes.solutionSeen);
  }

  void panesGiveTheirSpareRoomAwayAndRepliesComeIntoView() {
    Desktop desktop;
    startLesson(desktop, "01-installation");
    const auto& map = shown<ui::CellMap>(desktop.window());
    const auto& shell = shown<ui::ConsolePane>(desktop.window());
    VERIFY_SOON(isWhollyInView(map) &&
                shell.height() > 3 * shown<QScrollArea>(desktop.window(), "picture").height());
    runInLesson(desktop, "create 'hello', 'f'; 6.times { |n| put 'hello', n, 'f:q', n }");
    VERIFY_SOON(map.accessibleDescription().contains("5 f:q 5") && isWhollyInView(map));

    // The last question lies below the fold, and so would the reply to it.
    choose(desktop, "question", 3);
    const auto* reply = desktop.window().findChildren<ui::Label*>("feedback").back();
    VERIFY_SOON(reply->text().contains("Which setting") && isWhollyInView(*reply));
    click(desktop.window(), "help");
    VERIFY_SOON(isWhollyInView(shown<ui::Card>(desktop.window(), "hint")));
  }

  void expiredCellsAreMarkedAndNoGoalIsMetByDoingNothing() {
    Desktop desktop;
    startLesson(desktop, "08-ttl");
    QCOMPARE(tally(desktop), "0 of 3");
    runInLesson(desktop, "alter 'session', {NAME => 's', TTL => 86400}");
    COMPARE_SOON(tally(desktop), "2 of 3");
    const auto expired = [&] {
      return shown<ui::CellMap>(desktop.window()).accessibleDescription().count("expired");
    };
    COMPARE_SOON(expired(), 1);
    runInLesson(desktop, "lab_wait 86400");
    COMPARE_SOON(expired(), 2);
  }

  void thePictureGivesNoAnswerAwayAndTheTasksTabKeepsTheGuess() {
    Desktop desktop;
    desktop.open("course");
    click(desktop.window(), "04-byte-order");
    const auto& map = shown<ui::CellMap>(desktop.window());
    QVERIFY(map.accessibleDescription().contains("ticket") &&
            !map.accessibleDescription().contains("seat100"));
    choose(desktop, "prediction", 2);
    shown<ui::LessonSheet>(desktop.window()).setCurrentIndex(ui::LessonSheet::kTaskStep);
    QVERIFY(map.accessibleDescription().contains("100 t:name seat100"));
    QVERIFY(map.freshPart().isEmpty());
    QCOMPARE(ui::LessonRun::of(desktop.session())->notes().prediction, size_t{2});
  }

  void thePictureShowsACounterAsANumberAndALineInFull() {
    Desktop desktop;
    startLesson(desktop, "12-counters");
    runInLesson(desktop, "incr 'bike', 'b8', 's:rides', 42");
    auto& map = shown<ui::CellMap>(desktop.window());
    VERIFY_SOON(map.accessibleDescription().contains("b8 s:rides 42 (8 bytes)"));
    const QPoint line(map.freshPart().center().x(), map.freshPart().bottom() - 10);
    QHelpEvent hover(QEvent::ToolTip, line, map.mapToGlobal(line));
    QCoreApplication::sendEvent(&map, &hover);
    QVERIFY(QToolTip::text().contains("b8 s:rides 42 (8 bytes) ("));
    QToolTip::hideText();
  }

  void aPassOnAnotherPageIsExplainedOnReturning() {
    Desktop desktop;
    startLesson(desktop, "13-batching");
    choose(desktop, "question", 2);
    desktop.open("console");
    runInLesson(desktop, "lab_batch 'meter', (0...600).map { |n| ['m%03d' % n, 'd:kwh', n] }");
    VERIFY_SOON(ui::LessonRun::of(desktop.session())->review()->everPassed);
    desktop.open("course");
    VERIFY_SOON(!shown<ui::PredictionCard>(desktop.window(), "answer").visibleRegion().isEmpty());
  }

  void aTileGrowsForItsTitleInANarrowWindow() {
    Desktop desktop;
    desktop.open("course");
    const auto& tile = shown<ui::LessonTile>(desktop.window(), "11-counting");
    desktop.window().resize(desktop.window().minimumSize());
    VERIFY_SOON(tile.height() > tile.sizeHint().height() &&
                tile.height() >= tile.heightForWidth(tile.width()));
  }

  void proseKeepsATablesGapsAndNeverScrollsByItself() {
    const Desktop desktop;
    ui::Prose prose("| a | b | c |\n|---|---|---|\n| 1 | | |\n\n```\nlist\n```\n" +
                    QString("word ").repeated(60));
    prose.show();
    const auto* table = qobject_cast<QTextTable*>(prose.document()->rootFrame()->childFrames().front());
    QCOMPARE(table->cellAt(1, 0).columnSpan(), 1);
    for (const int width : {200, 600}) {
      prose.resize(width, prose.height());
      QCOMPARE(prose.verticalScrollBar()->maximum(), 0);
    }

    QString offered;
    connect(&prose, &ui::Prose::commandChosen, this, [&](const QString& command) { offered = command; });
    const int line = prose.cursorRect(prose.document()->find("list")).center().y();
    QTest::mouseClick(prose.viewport(), Qt::LeftButton, {}, {500, line});
    QCOMPARE(offered, "list");
  }

  void aTeachersLessonShowsNoFileOfTheMachine() {
    Desktop desktop;
    const QString folder = desktop.home().path() + "/lab";
    const QString image = desktop.home().path() + "/private.png";
    QVERIFY(QImage(8, 8, QImage::Format_RGB32).save(image));
    const std::string lesson = fmt::format(
        "format = 1\ntitle = '<b>Own'\ntask = '''\nSee ![it]({0}) <img src='{0}'> "
        "[here](file://{0})\n```\nlist\n```\n'''\n"
        "[[check]]\nkind = 'table'\ngoal = 'Make t'\ntable = 't'\n",
        image.toStdString());
    VERIFY_OK(lessons::saveFile(folder.toStdString() + "/own.toml", lesson + "tabel = 't'"));
    desktop.open("course");
    shown<ui::CoursePage>(desktop.window()).openCourse(folder);
    VERIFY_CONTAINS(shown<ui::Banner>(desktop.window(), "courseBanner").text().toStdString(),
                    "own.toml: line 13: tabel");

    VERIFY_OK(lessons::saveFile(folder.toStdString() + "/own.toml", lesson));
    shown<ui::CoursePage>(desktop.window()).openCourse(folder);
    click(desktop.window(), "own");
    auto& task = shown<ui::Prose>(desktop.window(), "task");
    for (const auto& run : task.document()->begin().textFormats())
      QVERIFY(!run.format.isImageFormat() && !run.format.isAnchor());
    QTextCursor command(task.document()->findBlockByNumber(1));
    command.movePosition(QTextCursor::NextCharacter);
    QTest::mouseClick(task.viewport(), Qt::LeftButton, {}, task.cursorRect(command).center());
    QCOMPARE(shown<ui::CommandInput>(desktop.window()).text(), "list");
    runInLesson(desktop, QStringLiteral("create 't', 'f', SPLITS_FILE => '%1'").arg(image));
    VERIFY_CONTAINS(ui::Console::of(desktop.session()).transcript().toPlainText().toStdString(),
                    "may not read files");
  }
};

ROWSCOPE_TEST(CoursePageTest)

}  // namespace rowscope::testing

#include "course_test.moc"
