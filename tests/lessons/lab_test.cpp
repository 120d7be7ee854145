#include <QTemporaryDir>

#include <thread>

#include "api/internals.h"
#include "fixtures.h"
#include "lessons/files.h"
#include "lessons/lab/journal.h"
#include "lessons/lab/lesson_clock.h"
#include "lessons/student/sitting.h"

namespace rowscope::lessons {

class LabTest : public QObject {
  Q_OBJECT

  /// Every cell of `t` with its timestamp, and every region with its server.
  static std::string stateOf(const std::shared_ptr<api::Cluster>& lab) {
    client::Client client(lab);
    Scan all;
    all.raw = true;
    all.maxVersions = kAllVersions;
    std::string state;
    for (const Row& row : testing::must(client.scanAll("t", all))) {
      for (const Cell cell : row.cells) state += describe(cell) + '\n';
    }
    for (const auto& location : testing::must(client.regions("t")))
      state += location.name + location.server.text() + '\n';
    return state;
  }

 private slots:
  void aReplayGivesTheSameCellsRegionsAndServers() {
    const Student student(smallLesson());
    student.type("alter 't', {NAME => 'f', VERSIONS => 1000}");
    {
      std::vector<std::jthread> writers;
      for (int writer = 0; writer < 3; ++writer) {
        writers.emplace_back([&, writer] {
          for (int i = 0; i < 30; ++i) {
            testing::must(student.client->mutate(
                "t", Mutation::put(i % 2 ? "a" : "z").add("f", "q", std::to_string(writer))));
            testing::must(student.client->mutate("t", Mutation::increment("n").addAmount("f", "c", 1)));
          }
        });
      }
      student.type(
          "flush 't'\nsplit 't', 'f'\nlab_kill '16020'\nlab_wait 3600\nlab_restart\nbalancer\ndelete 't', "
          "'a', 'f:q'");
    }
    const std::string live = stateOf(student.lab);
    QVERIFY(std::ranges::count(live, '\n') > 180);
    QCOMPARE(stateOf(student.replay()), live);
  }

  void aScanThatSpansACheckIsReplayedWhole() {
    Student student(*builtInCourse().find("11-counting"));
    Scan slow;
    slow.caching = 100;
    auto scanner = student.client->scan("ride", slow);
    for (int rows = 0; testing::must(scanner.next()); ++rows) {
      if (rows % 250 == 0) VERIFY_CONTAINS(student.faults(), "Rows that your read returned");
    }
    QCOMPARE(student.faults().find("Rows that your read returned"), std::string::npos);
    QCOMPARE(student.faultsOnReplay(), student.faults());
  }

  void backgroundWorkWaitsForTheStudent() {
    const Student student(smallLesson());
    student.type(
        "5.times { |i| put 't', 'a', 'f:q', i; flush 't' }\nput 't', 'a', 'f:q', 'last'\nlab_wait 30 * "
        "86400");
    VERIFY_CONTAINS(student.type("lab_files 't'"), "2 region(s), 5 HFile(s)");
    VERIFY_OK(student.client->call(api::PauseBackground{.paused = true}));
    VERIFY_CONTAINS(student.type("major_compact 't'\nlab_files 't'"), "5 HFile(s)");
    VERIFY_OK(student.client->call(api::StepBackground{.untilDone = true}));
    VERIFY_CONTAINS(student.type("lab_files 't'"), "1 HFile(s)");
    VERIFY_CONTAINS(testing::must(runScript(std::make_shared<client::Client>(student.replay()),
                                            "lab_files 't'", OnError::Stop)),
                    "1 HFile(s)");
  }

  void undoAndResetKeepTheClientWorking() {
    const Student student(smallLesson());
    const std::string atStart = stateOf(student.lab);
    student.type("put 't', 'r', 'f:q', 'hello'\nsleep 0.4");
    const std::string solved = stateOf(student.lab);
    student.type("split 't', 'c'");
    const uint64_t seen = testing::must(student.client->call(api::ReadEvents{})).back().sequence;
    VERIFY_OK(student.lab->undo());
    QCOMPARE(stateOf(student.lab), solved);
    VERIFY_CONTAINS(student.type("get 't', 'r'"), "value=hello");

    VERIFY_OK(student.lab->reset());
    QCOMPARE(student.lab->journal(), "");
    QCOMPARE(stateOf(student.lab), atStart);
    student.type("put 't', 'a', 'f:q', 'again'\nflush 't'");
    QVERIFY(testing::must(student.client->call(api::ReadEvents{.after = seen})).back().kind ==
            Event::Kind::Flush);
  }

  void aLessonReachesNoFile() {
    const QTemporaryDir folder;
    const std::string file = folder.filePath("splits").toStdString();
    VERIFY_OK(saveFile(file, "secret\n"));
    const auto setup = Setup::prepare({.setup = fmt::format("create 'u', 'f', SPLITS_FILE => '{}'", file)});
    VERIFY_FAILS(setup, ErrorCode::Failed);
    VERIFY_CONTAINS(setup.error().message, "may not read files");
    VERIFY_CONTAINS(Setup::prepare({.setup = fmt::format("File.read('{}')", file)}).error().message,
                    "NameError");

    const Student student(smallLesson());
    student.type("snapshot 't', 's'");
    const std::string target = folder.filePath("export").toStdString();
    VERIFY_FAILS(student.client->call(api::ExportSnapshot{.name = "s", .folder = target}),
                 ErrorCode::Unsupported);
    VERIFY_FAILS(student.client->call(api::ImportSnapshot{.folder = target}), ErrorCode::Unsupported);
    VERIFY_FAILS(student.client->bulkLoad("t", "r", {{"f", file}}), ErrorCode::Unsupported);
    QVERIFY(!student.client->call(api::DescribeHFile{.file = "../.." + file}));
    QVERIFY(!std::filesystem::exists(target));

    Bytes journal;
    appendEntry(journal, {.name = "ExportSnapshot", .timeMs = kLessonStartMs + 1000});
    VERIFY_CONTAINS(Lab::open(student.setup, journal, Lab::Time::Still).error().message,
                    "a request that no lesson takes");
  }

  void aLessonReachesOnlyItsOwnPeer() {
    const QTemporaryDir folder;
    const api::AddPeer other{
        .peer = {.id = "1", .clusterKey = "sandbox:" + folder.filePath("other").toStdString()}};
    const api::AddPeer own{.peer = {.id = "1", .clusterKey = std::string(kLessonPeerKey)}};
    const Student alone(smallLesson());
    VERIFY_FAILS(alone.client->call(other), ErrorCode::Unsupported);
    VERIFY_FAILS(alone.client->call(own), ErrorCode::Unsupported);
    const Student paired(*builtInCourse().find("21-replication"));
    VERIFY_FAILS(paired.client->call(other), ErrorCode::Unsupported);
    VERIFY_OK(paired.client->call(own));
    QVERIFY(!QFile::exists(folder.filePath("other")));
  }

  void anEndlessSetUpIsStopped() {
    VERIFY_FAILS(Setup::prepare({.setup = "loop {}"}, api::Context().within(std::chrono::seconds(1))),
                 ErrorCode::Timeout);
  }

  void aFullJournalRefusesMoreAndLosesNothing() {
    const Student student(smallLesson());
    const auto putLarge = [&] {
      return student.client->mutate("t", Mutation::put("big").add("f", "q", Bytes(9 << 20, 'x')));
    };
    VERIFY_OK(putLarge());
    VERIFY_FAILS(putLarge(), ErrorCode::RequestTooBig);
    student.type("deleteall 't', 'big'\nput 't', 'r', 'f:q', 'hello'");
    QCOMPARE(student.faultsOnReplay(), "");
  }

  void progressOutlastsTheWindowAndAReset() {
    const QTemporaryDir folder;
    const Course course{"small", {smallLesson()}};
    const Progress progress(folder.path().toStdString(), course);
    const auto sit = [&](bool afresh = false) { return Sitting::open(course.lessons[0], progress, afresh); };
    const Notes notes{.answers = {{2, 2}}, .hints = 1};
    {
      const auto sitting = testing::must(sit());
      VERIFY_OK(runScript(std::make_shared<client::Client>(sitting->lab()),
                          course.lessons[0].solution->script, OnError::Stop));
      QVERIFY(!sitting->review({.answers = {{2, 1}}}).everPassed);
    }
    const auto sitting = testing::must(sit());
    QCOMPARE(sitting->notesAtStart().answers.at(2), size_t{1});
    QVERIFY(sitting->review(notes).verdict.passed());
    VERIFY_OK(sitting->lab()->reset());
    const Sitting::Review afterReset = sitting->review(notes);
    QVERIFY(!afterReset.verdict.passed() && afterReset.everPassed && !afterReset.begun);
    const Attempt handed = testing::must(progress.handIn(course, "Ana")).attempts.at(0);
    QVERIFY(handed.notes == notes && !handed.journal.empty());

    const auto file = testing::must(filesIn(folder.filePath("small").toStdString(), ".work")).at(0);
    VERIFY_OK(saveFile(file, "damaged"));
    VERIFY_FAILS(sit(), ErrorCode::Corrupt);
    VERIFY_OK(sit(true));
    VERIFY_OK(saveFile(file, "Rowscope hand-in\n" + toBigEndian(HandIn::kFormat + 1) + "later"));
    VERIFY_FAILS(sit(true), ErrorCode::NewerFormat);
  }
};

ROWSCOPE_TEST(LabTest)

}  // namespace rowscope::lessons

#include "lab_test.moc"
