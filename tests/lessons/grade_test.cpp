#include <fcntl.h>
#include <unistd.h>

#include <QTemporaryDir>

#include <random>

#include "fixtures.h"
#include "lessons/files.h"
#include "lessons/student/report.h"
#include "lessons/teach/grader.h"
#include "support/programs.h"

namespace rowscope::lessons {

class GradeTest : public QObject {
  Q_OBJECT

  /// A folder of hand-ins for a course of one small lesson.
  struct Classroom {
    Classroom() { testing::must(saveFile(root / "course" / "greet.toml", kSmallLesson)); }

    void receive(const std::string& name, BytesView bytes) const {
      testing::must(saveFile(root / "in" / (name + ".handin"), bytes));
    }
    void receive(const std::string& name, const HandIn& handIn) const {
      receive(name, testing::must(handIn.encode()));
    }
    Attempt attempt(const std::string& script, size_t answer = 2) const {
      return trialOf(lesson, {script, {{2, answer}}}).attempt;
    }

    testing::ProgramOutput grade(std::vector<std::string> options = {}) const {
      options.insert(options.begin(), {"course", "grade", root / "in", "--course", root / "course"});
      return testing::runProgram(testing::builtProgram("rowscope-cli"), options);
    }

    QTemporaryDir scratch;
    std::filesystem::path root = scratch.path().toStdString();
    Lesson lesson = smallLesson();
  };

 private slots:
  void aFolderIsGradedByReplayAlone() {
    const Classroom room;
    const Attempt right = room.attempt(room.lesson.solution->script);
    Attempt otherStage = right;
    otherStage.stage = md5("another");
    Attempt cutShort = right;
    cutShort.journal.resize(20);
    Bytes damaged = testing::must(HandIn{"Eve", {right}}.encode());
    damaged[damaged.size() / 2] ^= 1;
    room.receive("a", {"张三", {right}});
    room.receive("b", {"=1+1", {room.attempt("put 't', 'r', 'f:q', 'bye'")}});
    room.receive("c", {"Copy, Cat", {right, right}});
    room.receive("d", {"Guess", {room.attempt("", 1)}});
    room.receive("e", damaged);
    room.receive("f", R"({"student": "Liar", "score": 100})");
    room.receive("g", {"Old", {otherStage, {"other"}}});
    room.receive("h", {"Cut", {cutShort}});
    room.receive("i", "Rowscope hand-in\n" + toBigEndian(uint32_t{2}) + "more");

    const auto graded = room.grade();
    QCOMPARE(graded.exitCode, 0);
    QCOMPARE(graded.out,
             "file,student,score,lessons_passed,predictions_right,hints,solutions_opened,problems,greet\n"
             "a.handin,张三,100.0,1,0,0,0,the same journal as c.handin in 1 lesson(s),100\n"
             "b.handin,\\x3D1+1,50.0,0,0,0,0,,50\n"
             "c.handin,\"Copy, Cat\",100.0,1,0,0,0,\"greet: only its first attempt counts; the same journal "
             "as a.handin in 1 lesson(s)\",100\n"
             "d.handin,Guess,0.0,0,0,0,0,,0\n"
             "e.handin,,0.0,0,0,0,0,It is damaged or cut short: its checksum is wrong,0\n"
             "f.handin,,0.0,0,0,0,0,It is not a Rowscope hand-in,0\n"
             "g.handin,Old,0.0,0,0,0,0,\"greet: it was done with another set-up than this lesson has; other: "
             "not in this course\",0\n"
             "h.handin,Cut,0.0,0,0,0,0,greet: The journal ends in the middle of a request,0\n"
             "i.handin,,0.0,0,0,0,0,\"It is in hand-in format 2, and this Rowscope reads up to 1\",0\n");
    VERIFY_CONTAINS(room.grade({"--json"}).out, "The table t lacks “r f:q=hello”, and has “r f:q=bye”");

    VERIFY_OK(saveFile(room.root / "course" / "greet.toml", room.lesson.withoutSolutions()));
    VERIFY_CONTAINS(room.grade().err, "Grade with the teacher's copy");
  }

  void handInsAreFoundInEachStudentsFolder() {
    const Classroom room;
    const HandIn handIn{"Ana", {room.attempt(room.lesson.solution->script)}};
    room.receive("class 1/Ana_17/work", handIn);
    room.receive(".trash/work", handIn);
    room.receive("../outside/work", handIn);
    std::filesystem::create_directory_symlink(room.root / "outside", room.root / "in" / "link");
    const auto graded = room.grade();
    QCOMPARE(graded.out.substr(graded.out.find('\n') + 1),
             "class 1/Ana_17/work.handin,Ana,100.0,1,0,0,0,,100\n");
    const auto alone = gradeFolder({"one", {room.lesson}}, room.root / "outside" / "work.handin", {});
    QCOMPARE(testing::must(alone).at(0).file, "work.handin");
  }

  void doingNothingEarnsNothing() {
    const Classroom room;
    const Course course{"one", {*builtInCourse().find("19-failover")}};
    room.receive("idle", {"Idle", {trialOf(course.lessons[0], {}).attempt}});
    const Grade grade = testing::must(gradeFolder(course, room.root / "in", {})).at(0);
    QVERIFY(grade.lessons.at(0).checksMet > 0);
    QCOMPARE(grade.score(), 0.0);
  }

  void aHandInPastItsLimitsCostsOnlyItself() {
    const Classroom room;
    room.receive("greedy", {"Greedy",
                            {room.attempt("put 't', 'r', 'f:q', 'x' * 2000000\n"
                                          "20.times { append 't', 'r', 'f:q', 'y' }")}});
    room.receive("modest", {"Modest", {room.attempt(room.lesson.solution->script)}});
    const auto tight = room.grade({"--memory-limit", "48"});
    VERIFY_CONTAINS(tight.out, "more than the limit of 48.0 MB of memory,0\n");
    VERIFY_CONTAINS(tight.out, "Modest,100.0");
    VERIFY_CONTAINS(room.grade().out, "Greedy,50.0,0,0,0,0,,50");
  }

  void aJobCanNeitherRunOnNorOpenAFile() {
    const QTemporaryDir folder;
    const std::string file = folder.filePath("made").toStdString();
    std::vector<Result<Bytes>> results;
    const auto keep = [&](Result<Bytes> result) { results.push_back(std::move(result)); };
    ConfinedJobs brief({.time = std::chrono::milliseconds(100)}, {});
    VERIFY_OK(brief.start([]() -> Result<Bytes> { return std::to_string(pause()); }, keep));
    VERIFY_OK(brief.finish());
    VERIFY_FAILS(results.at(0), ErrorCode::Timeout);

    ConfinedJobs jobs({}, {});
    VERIFY_OK(jobs.start([&]() -> Result<Bytes> { return std::to_string(creat(file.c_str(), 0600)); }, keep));
    VERIFY_OK(jobs.finish());
    QCOMPARE(testing::must(results.at(1)), "-1");
    QVERIFY(!std::filesystem::exists(file));
  }

  void aJournalWithWrongBytesIsRefusedOrReplayedButNeverCrashes() {
    const Classroom room;
    const Attempt sound = room.attempt(
        "put 't', 'r', 'f:q', 'hello'\nincr 't', 'n', 'f:c'\nflush 't'\nsplit 't', 'c'\nlab_wait 5\nlab_kill "
        "'16021'\n"
        "scan 't', {FILTER => \"PrefixFilter('r')\"}\nlab_batch 't', [%w[a f:q 1], %w[z f:q 2]]\ncreate 'u', "
        "'f'");
    std::mt19937 random(12);
    for (int i = 0; i < (testing::longRun() ? 1000 : 40); ++i) {
      Attempt changed = sound;
      changed.journal[random() % changed.journal.size()] = static_cast<char>(random());
      room.receive(std::to_string(i), {"Noise", {changed}});
    }
    const auto graded = room.grade();
    QCOMPARE(graded.exitCode, 0);
    QVERIFY2(graded.out.find("the limit of") == std::string::npos, graded.out.c_str());
  }

  void aHandInOfTheFirstReleaseIsStillGraded() {
    const auto samples = testing::sourcePath("tests/lessons/samples");
    const auto grades = testing::must(gradeFolder(testing::must(Course::load(samples)), samples, {}));
    QCOMPARE(grades.at(0).student, "张三 2025001");
    QCOMPARE(grades.at(0).lessons.at(0).wrong, "");
    QCOMPARE(grades.at(0).score(), 100.0);
  }

  void theReportShowsStepsAndResultsAsText() {
    const Lesson& lesson = *builtInCourse().find("03-crud");
    const Student student(lesson);
    student.type(
        "put 'book', 'b1', 'd:price', '<b>35'\nget 'book', 'b1'\nput 'book', 'b1', 'x:y', 1\n"
        "20.times { |i| put 'scratch', i, 'd:n', i }\nlab_wait 60");
    const HandIn handIn{"<Ana>",
                        {{lesson.id, lesson.stage.fingerprint(), {.prediction = 2}, student.lab->journal()}}};
    const std::string report = testing::must(labReport(builtInCourse(), handIn, Language::English));
    for (const char* part :
         {"Lab report: &lt;Ana&gt;", "3. Put, get, scan and delete", "In fact: The price changes",
          "get 'book', 'b1'", "b1  d:price  &lt;b&gt;35", "ERROR: ", "and 14 more like it", "lab_wait 60",
          "The table scratch still exists."})
      QVERIFY2(report.find(part) != std::string::npos, part);
    VERIFY_CONTAINS(testing::must(labReport(builtInCourse(), handIn, Language::Chinese)),
                    "表 scratch 仍然存在。");
  }

  void theReportHasTheStudentsStepsAndNotTheClients() {
    const Student student(smallLesson());
    student.type(
        "alter 't', 'coprocessor' => '|org.apache.hadoop.hbase.coprocessor.AggregateImplementation||'\n"
        "get 't', 'a'\nscan 'hbase:meta'\nscan 'hbase:meta', {STARTROW => 't,,'}\nlab_aggregate 't', 'max', "
        "'f:n'");
    // Another client splits the region, so the batch first goes to one that is gone.
    VERIFY_OK(runScript(std::make_shared<client::Client>(student.lab), "split 't', 'c'", OnError::Stop));
    student.type("lab_batch 't', [%w[a f:q 1]]");
    const Lesson& lesson = student.lesson;
    const HandIn handIn{"Ana", {{lesson.id, lesson.stage.fingerprint(), {}, student.lab->journal()}}};
    const auto report =
        QString::fromStdString(testing::must(labReport({"one", {lesson}}, handIn, Language::English)));
    QCOMPARE(report.count("scan 'hbase:meta'"), 1);
    QCOMPARE(report.count("lab_aggregate 't', 'max', 'f:n'"), 2);
    QCOMPARE(report.count("lab_batch 't'"), 1);
  }

  void theReportDropsMarksOfEmphasis() {
    Course course = builtInCourse();
    Lesson& lesson = course.lessons.front();
    lesson.checks.front().goal = {"*One* **two** 3 * 4 `5**6`", ""};
    const HandIn handIn{"Ana", {{lesson.id, lesson.stage.fingerprint()}}};
    VERIFY_CONTAINS(testing::must(labReport(course, handIn, Language::English)),
                    "One two 3 * 4 <code>5**6</code>");
  }
};

ROWSCOPE_TEST(GradeTest)

}  // namespace rowscope::lessons

#include "grade_test.moc"
