// The Java and Python programs that a lesson prints, run on that lesson's sandbox.

#include <QTemporaryDir>

#include "fixtures.h"
#include "host/doors.h"
#include "lessons/files.h"
#include "support/programs.h"

namespace rowscope::lessons {

class StudentProgramsTest : public QObject {
  Q_OBJECT

  struct Desk {
    std::string programIn(const std::string& language) const {
      const std::string& task = student.lesson.task.en;
      const size_t start = task.find('\n', task.find("```" + language)) + 1;
      return task.substr(start, task.find("```", start) - start);
    }

    std::string save(const char* name, const std::string& program) const {
      std::string path = folder.filePath(name).toStdString();
      testing::must(saveFile(path, program));
      return path;
    }

    const Student student{*builtInCourse().find("13-batching")};
    const std::unique_ptr<host::Doors> doors =
        testing::must(host::Doors::open(student.lab, {.grpc = false, .zooKeeperPort = 0, .thriftPort = 0}));
    const QTemporaryDir folder;
  };

 private slots:
  void aJavaProgramLandsInTheJournal() {
    const Desk desk;
    const std::string quorum = fmt::format("localhost:{}", *desk.doors->addresses().zooKeeperPort);
    const auto faultsAfter = [&](std::string_view lastLoop) {
      testing::must(desk.student.lab->reset());
      const std::string program =
          replaced(desk.programIn("java"), "for (Put put : puts) table.put(put);", lastLoop);
      const auto ran = testing::devHBase(
          {"java", "--address", "hbase://" + quorum, "--", desk.save("Meters.java", program), quorum});
      return ran.exitCode == 0 ? desk.student.faults() : ran.err;
    };
    VERIFY_CONTAINS(faultsAfter(R"(for (int n = 0; n < 600; n += 50) {
        try (var again = ConnectionFactory.createConnection(conf); var same = again.getTable(table.getName())) {
          same.put(puts.subList(n, n + 50));
        }
      })"),
                    "Lookups in hbase:meta between the writes");
    QCOMPARE(faultsAfter("table.put(puts);"), "");
    QCOMPARE(desk.student.faultsOnReplay(), "");
    Lesson strict = desk.student.lesson;
    std::get<WritesCheck>(strict.checks.at(1).rule).calls = {3, 3};
    QCOMPARE(faultsOf(strict, *desk.student.lab, strict.solution->answers), "");
  }

  void aPythonProgramLandsInTheJournal() {
    const Desk desk;
    const auto faultsAfter = [&](const std::string& program) {
      const auto ran = testing::runProgram(
          "/bin/bash", {testing::sourcePath("scripts/python.sh"), desk.save("meters.py", program),
                        std::to_string(*desk.doors->addresses().thriftPort)});
      return ran.exitCode == 0 ? desk.student.faults() : ran.err;
    };
    const std::string slow = desk.programIn("python");
    QCOMPARE(faultsAfter(slow),
             "Calls that carried the writes to meter: 600, but it should be at most 15.\n");
    desk.student.type("truncate_preserve 'meter'");
    QCOMPARE(faultsAfter(replaced(replaced(slow, "for n", "with table.batch() as batch:\n  for n"),
                                  "table.put", "batch.put")),
             "");
    QCOMPARE(desk.student.faultsOnReplay(), "");
  }
};

ROWSCOPE_HBASE_TEST(StudentProgramsTest)

}  // namespace rowscope::lessons

#include "programs_test.moc"
