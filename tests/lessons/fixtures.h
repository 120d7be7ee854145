#pragma once

#include "lessons/format/course.h"
#include "lessons/teach/proof.h"
#include "support/test.h"

namespace rowscope::lessons {

inline const Course& builtInCourse() {
  static const Course kCourse = testing::must(Course::builtIn());
  return kCourse;
}

constexpr std::string_view kSmallLesson = R"(format = 1
title = "Greet"
task = "Put hello."
setup = "create 't', 'f', SPLITS => ['m']"
solution = "put 't', 'r', 'f:q', 'hello'"

[[check]]
kind = "data"
goal = "It says hello"
table = "t"
exactly = ["r f:q=hello"]

[[check]]
kind = "question"
goal = "Which?"
choices = ["this", "that"]
answer = 2
)";

inline std::string replaced(std::string_view text, std::string_view old, std::string_view with) {
  std::string result(text);
  return result.replace(result.find(old), old.size(), with);
}

inline Lesson smallLesson() { return testing::must(Lesson::parse("greet", std::string(kSmallLesson))); }

inline Trial trialOf(const Lesson& lesson, const Approach& approach) {
  return testing::must(
      tryApproach(lesson, testing::must(Setup::prepare(lesson.stage)), approach, OnError::Stop));
}

/// What each failed check says, a line each.
inline std::string faultsOf(const Lesson& lesson, Lab& lab, const Answers& answers) {
  std::string faults;
  for (const Outcome& outcome : judge(lesson, lab, answers).outcomes) {
    if (outcome.state == Outcome::State::Failed) faults += outcome.wrong.en + '\n';
  }
  return faults;
}

/// A student at a lesson, with a running clock.
struct Student {
  explicit Student(Lesson chosen) : lesson(std::move(chosen)) {}

  std::string type(std::string_view script) const {
    return testing::must(runScript(client, script, OnError::CarryOn));
  }
  std::string faults() const { return faultsOf(lesson, *lab, lesson.solution->answers); }

  std::shared_ptr<Lab> replay() const {
    return testing::must(Lab::open(setup, lab->journal(), Lab::Time::Still));
  }
  std::string faultsOnReplay() const { return faultsOf(lesson, *replay(), lesson.solution->answers); }

  Lesson lesson;
  Setup setup = testing::must(Setup::prepare(lesson.stage));
  std::shared_ptr<Lab> lab = testing::must(Lab::open(setup, {}, Lab::Time::Running));
  std::shared_ptr<client::Client> client = std::make_shared<client::Client>(lab);
};

}  // namespace rowscope::lessons
