#include <QRegularExpression>
#include <QTemporaryDir>

#include <algorithm>

#include "fixtures.h"
#include "lessons/files.h"
#include "support/programs.h"

namespace rowscope::lessons {

class CourseTest : public QObject {
  Q_OBJECT

  static bool hasChinese(const std::string& text) {
    return QString::fromStdString(text).contains(QRegularExpression(QStringLiteral("\\p{Han}")));
  }

  /// The fenced blocks, which must be the same in both languages.
  static QStringList codeIn(const std::string& markdown) {
    const QStringList parts = QString::fromStdString(markdown).split(QStringLiteral("```"));
    QStringList code;
    for (qsizetype i = 1; i < parts.size(); i += 2) code += parts[i];
    return code;
  }

  static testing::ProgramOutput course(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), "course");
    return testing::runProgram(testing::builtProgram("rowscope-cli"), arguments);
  }

 private slots:
  void everySolutionPassesAndEveryMistakeIsExplained() {
    const auto checked = course({"check"});
    QVERIFY2(checked.exitCode == 0, (checked.out + checked.err).c_str());
    QVERIFY(builtInCourse().lessons.size() >= 20);
    QCOMPARE(std::ranges::count(checked.out, '\n'), std::ssize(builtInCourse().lessons));
    for (const Lesson& lesson : builtInCourse().lessons) VERIFY_CONTAINS(checked.out, "ok    " + lesson.id);
  }

  void everyLessonHasEveryPartInBothLanguages() {
    for (const Lesson& lesson : builtInCourse().lessons) {
      QVERIFY2(
          lesson.prediction && !lesson.hints.empty() && !lesson.mistakes.empty() && !lesson.claims.empty(),
          lesson.id.c_str());
      std::vector<Text> texts = {lesson.chapter, lesson.title,           lesson.explain,
                                 lesson.task,    lesson.prediction->ask, lesson.prediction->because};
      for (const Check& check : lesson.checks) {
        texts.push_back(check.goal);
        if (!check.advice.empty()) texts.push_back(check.advice);
      }
      for (const Text& text : texts) {
        QVERIFY2(!text.en.empty() && !hasChinese(text.en) && hasChinese(text.zh),
                 (text.en + text.zh).c_str());
        QCOMPARE(codeIn(text.zh), codeIn(text.en));
      }
      for (const Text& hint : lesson.hints) QVERIFY2(!hint.en.empty() && !hint.zh.empty(), lesson.id.c_str());
    }
  }

  void theCapstoneTakesAnotherDesignToo() {
    const Student student(builtInCourse().lessons.back());
    student.type(
        "create 'track', 'p', SPLITS => ['1014', '1027']\n"
        "create 'by_time', 'p', SPLITS => ['1', '2', '3', '4', '5']\n"
        "30.times do |min|\n"
        "  lab_batch 'track', (1001..1040).map { |bike| [\"#{bike}_#{99 - min}\", 'p:at', \"bike#{bike} "
        "min#{min}\"] }\n"
        "  lab_batch 'by_time', (1001..1040).map { |bike| ['%d_%02d_%d' % [bike % 6, min, bike], 'p:at', "
        "\"bike#{bike} min#{min}\"] }\n"
        "end\n"
        "scan 'track', {STARTROW => '1017_70', STOPROW => '1017_90'}\n"
        "scan 'track', {STARTROW => '1023', LIMIT => 1}\n"
        "5.times { |salt| scan 'by_time', {STARTROW => \"#{salt}_20\", STOPROW => \"#{salt}_25\"} }\n");
    QCOMPARE(student.faults(), "Your nearest read lacks “bike1001 min20”.\n");
    student.type("scan 'by_time', {STARTROW => '5_20', STOPROW => '5_25'}");
    QCOMPARE(student.faults(), "");
    QCOMPARE(student.faultsOnReplay(), "");
  }

  void checkSaysWhyALessonIsUnsound_data() {
    QTest::addColumn<QString>("old");
    QTest::addColumn<QString>("with");
    QTest::addColumn<QString>("says");
    QTest::newRow("wrong solution") << "'hello'\"" << "'bye'\""
                                    << "the solution fails check 1: The table t lacks";
    QTest::newRow("broken solution") << "put 't'" << "put 'u'" << "line 1 of the script: Unknown table u!";
    QTest::newRow("no solution") << "solution =" << "#" << "it has no solution";
    QTest::newRow("broken set-up") << "create" << "craete" << "The lesson's setup";
    QTest::newRow("already done") << "['m']" << "['m']; put 't', 'r', 'f:q', 'hello'"
                                  << "doing nothing passes";
    QTest::newRow("mistake passes")
        << "[[check]]" << "[[wrong]]\nscript = \"put 't', 'r', 'f:q', 'hello'\"\nsays = 'x'\n[[check]]"
        << "wrong answer 1 passes";
    QTest::newRow("mistake unexplained")
        << "[[check]]" << "[[wrong]]\nscript = 'list'\nsays = 'use put'\n[[check]]"
        << "is not told “use put”";
    QTest::newRow("false claim")
        << "[[check]]" << "[[claim]]\nthat = 'two is three'\nrun = 'puts 2'\nprints = '3'\n[[check]]"
        << "the claim that two is three fails";
  }

  void checkSaysWhyALessonIsUnsound() {
    QFETCH(QString, old);
    QFETCH(QString, with);
    QFETCH(QString, says);
    const QTemporaryDir folder;
    VERIFY_OK(saveFile(folder.filePath("a.toml").toStdString(),
                       replaced(kSmallLesson, old.toStdString(), with.toStdString())));
    VERIFY_OK(saveFile(folder.filePath("b.toml").toStdString(), kSmallLesson));
    const auto checked = course({"check", folder.path().toStdString()});
    QCOMPARE(checked.exitCode, 1);
    VERIFY_CONTAINS(checked.out, "FAIL  a");
    VERIFY_CONTAINS(checked.out, says.toStdString());
    VERIFY_CONTAINS(checked.out, "\nok    b");
  }

  void oneFileIsACourseToo() {
    const QTemporaryDir folder;
    const std::string file = folder.filePath("lab.toml").toStdString();
    VERIFY_OK(saveFile(file, kSmallLesson));
    VERIFY_OK(saveFile(folder.filePath("draft.toml").toStdString(), "unfinished"));
    VERIFY_CONTAINS(course({"check", file}).out, "ok    lab");
    VERIFY_CONTAINS(course({"check", "--course", file}).out, "ok    lab");
  }

  void aCourseIsGivenOutWithoutItsSolutions() {
    const QTemporaryDir scratch;
    const std::string folder = scratch.filePath("for students").toStdString();
    QCOMPARE(course({"give-out", folder}).exitCode, 0);
    VERIFY_CONTAINS(course({"give-out", folder}).err, "is not empty");
    const Course given = testing::must(Course::load(folder));
    QCOMPARE(given.lessons.size(), builtInCourse().lessons.size());
    for (const Lesson& lesson : given.lessons) {
      const Lesson& whole = *builtInCourse().find(lesson.id);
      QVERIFY(!lesson.solution && lesson.mistakes.empty() && lesson.claims.empty());
      QCOMPARE(lesson.stage.fingerprint(), whole.stage.fingerprint());
      QCOMPARE(lesson.task.zh, whole.task.zh);
      QCOMPARE(lesson.explain.en, whole.explain.en);
      for (const Check& check : lesson.checks)
        QVERIFY(!std::holds_alternative<Question>(check.rule) || !std::get<Question>(check.rule).answer);
    }

    // The student's copy checks the work, and leaves the questions to the teacher.
    const Trial trial = trialOf(given.lessons.front(), *builtInCourse().lessons.front().solution);
    QVERIFY(trial.verdict.passed());
    QVERIFY(trial.verdict.outcomes.back().state == Outcome::State::Answered);
    QVERIFY(!trialOf(given.lessons.front(), {}).verdict.passed());
  }
};

ROWSCOPE_TEST(CourseTest)

}  // namespace rowscope::lessons

#include "course_test.moc"
