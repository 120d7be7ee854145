#pragma once

#include "lessons/format/course.h"
#include "lessons/teach/confined_jobs.h"

namespace rowscope::lessons {

struct LessonGrade {
  size_t checksMet = 0;
  size_t checks = 0;
  size_t metAtStart = 0;
  bool predictedRightly = false;
  size_t hints = 0;
  bool solutionSeen = false;
  std::string wrong;  ///< What the first failed check says.

  /// Of the checks that took work: those that doing nothing meets earn nothing.
  double percent() const;
};

struct Grade {
  size_t lessonsPassed() const;

  /// The mean of the lessons' percentages.
  double score() const;

  std::string file;
  std::string student;
  std::vector<LessonGrade> lessons;   ///< One for each of the course's.
  std::vector<std::string> problems;  ///< What could not be graded, and what the teacher should look at.
};

/// Replays every hand-in of a folder, each lesson of each in a fresh sandbox and a process of its own (see
/// ConfinedJobs). A bad hand-in gets a problem, and does not stop the others.
Result<std::vector<Grade>> gradeFolder(const Course& course, const std::filesystem::path& folder,
                                       const Limits& limits, const api::Context& context = {},
                                       const std::function<void(size_t begun, size_t all)>& onHandIn = {});

/// A line for each hand-in and a column for each lesson. Nothing in it runs as a formula.
std::string gradesAsCsv(const Course& course, const std::vector<Grade>& grades);

}  // namespace rowscope::lessons
