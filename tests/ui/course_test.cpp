#include <QRadioButton>
#include <QTextBlock>

#include "desktop.h"
#include "lessons/files.h"
#include "lessons/student/hand_in.h"
#include "ui/course/course_page.h"
#include "ui/course/lesson_page.h"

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
    desktop.elsewhere([](client::Client& client) {
      Get get("lab");
      get.maxVersions = 3;
      must(client.get("sensor", get));
    });
    VERIFY_SOON(shown<ui::Banner>(desktop.window(), "lessonBanner")
                    .text()
                    .contains("The answer to the prediction is “1”"));
    click(desktop.window(), "reset");
    COMPARE_SOON(tally(desktop), "0 of 2");

    shown<ui::Banner>(desktop.window(), "lessonBanner").findChild<QPushButton*>()->click();
    VERIFY_SOON(shown<ui::LessonPage>(desktop.window()).accessibleName().startsWith("6. "));
    click(desktop.window(), "allLessons");
    COMPARE_SOON(shown<ui::Label>(desktop.window(), "progress").text(), "1 of 27 lessons passed");
    click(desktop.window(), "handIn");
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
    click(desktop.window(), "language");
    VERIFY_SOON(feedback(desktop).contains("表 hello 的列族是 [g]，应为 [f]。"));
    choose(desktop, "question", 1);
    COMPARE_SOON(ui::LessonRun::of(desktop.session())->review()->verdict.met(), size_t{1});
    click(desktop.window(), "language");
    COMPARE_SOON(tally(desktop), "1 of 4");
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
