// `course grade` on a class in which everybody hands in the whole built-in course.

#include <QTemporaryDir>

#include "bench/bench.h"
#include "lessons/files.h"
#include "lessons/format/course.h"
#include "lessons/teach/proof.h"

namespace rowscope::bench {

ROWSCOPE_BENCHMARK(grading) {
  constexpr int kStudents = 100;
  const auto course = must(lessons::Course::builtIn());
  lessons::HandIn right;
  lessons::HandIn wrong;
  for (const lessons::Lesson& lesson : course.lessons) {
    const auto setup = must(lessons::Setup::prepare(lesson.stage));
    const auto attempt = [&](const lessons::Approach& approach) {
      return must(lessons::tryApproach(lesson, setup, approach, lessons::OnError::CarryOn)).attempt;
    };
    right.attempts.push_back(attempt(*lesson.solution));
    wrong.attempts.push_back(attempt(lesson.mistakes.front()));
  }

  // Each gets one lesson wrong, and not the same one as their neighbour.
  const QTemporaryDir folder;
  for (int student = 0; student < kStudents; ++student) {
    lessons::HandIn handIn{fmt::format("student {}", student), right.attempts};
    const size_t missed = student % course.lessons.size();
    handIn.attempts[missed] = wrong.attempts[missed];
    must(lessons::saveFile(folder.filePath(QString::number(student) + ".handin").toStdString(),
                           must(handIn.encode())));
  }

  testing::ProgramOutput graded;
  const Timing timing = measure([&] {
    graded = testing::runProgram(testing::builtProgram("rowscope-cli"),
                                 {"course", "grade", folder.path().toStdString(), "--json"});
  });
  const QString passedAllButOne = QStringLiteral("\"lessons_passed\": %1,").arg(course.lessons.size() - 1);
  expect(QString::fromStdString(graded.out).count(passedAllButOne) == kStudents,
         "each fails exactly one lesson");
  report(fmt::format("{} hand-ins of {} lessons each (the target is 60 s)", kStudents, course.lessons.size()),
         {timing.seconds}, "s");
}

}  // namespace rowscope::bench
