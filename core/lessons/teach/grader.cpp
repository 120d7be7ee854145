#include "lessons/teach/grader.h"

#include <algorithm>
#include <set>

#include "lessons/checks/verdict.h"
#include "lessons/files.h"
#include "lessons/student/hand_in.h"
#include "transfer/export_form.h"

namespace rowscope::lessons {
namespace {

/// The number of checks that were met, as one byte, and then what the first of the others says.
Result<Bytes> replayAndJudge(const Lesson& lesson, const Setup& setup, const Attempt& attempt) {
  RS_LET(const auto lab, Lab::open(setup, attempt.journal, Lab::Time::Still));
  const Verdict verdict = judge(lesson, *lab, attempt.notes.answers);
  const auto failed = std::ranges::find(verdict.outcomes, Outcome::State::Failed, &Outcome::state);
  return static_cast<char>(verdict.met()) + (failed == verdict.outcomes.end() ? "" : failed->wrong.en);
}

struct PreparedLesson {
  Setup setup;
  size_t metAtStart = 0;
};

Result<std::vector<PreparedLesson>> prepareLessons(const Course& course, const api::Context& context) {
  std::vector<PreparedLesson> prepared;
  for (const Lesson& lesson : course.lessons) {
    if (std::ranges::any_of(lesson.checks, [](const Check& check) {
          return std::holds_alternative<Question>(check.rule) && !std::get<Question>(check.rule).answer;
        })) {
      return makeError(ErrorCode::InvalidArgument,
                       "{} has a question without its answer. Grade with the teacher's copy of the course",
                       lesson.id);
    }
    auto setup = Setup::prepare(lesson.stage, context);
    if (!setup) return setup.error().during(lesson.id);
    RS_LET(const Bytes idle, replayAndJudge(lesson, *setup, {}));
    prepared.push_back({*std::move(setup), static_cast<uint8_t>(idle.front())});
  }
  return prepared;
}

class Grader {
 public:
  Grader(const Course& course, std::vector<PreparedLesson> prepared, ConfinedJobs& jobs)
      : course_(course), prepared_(std::move(prepared)), jobs_(jobs) {}

  /// `grade` is filled in as the jobs end.
  Result<void> begin(const std::filesystem::path& file, Grade& grade) {
    for (const Lesson& lesson : course_.lessons)
      grade.lessons.push_back({.checks = lesson.checks.size(), .wrong = "Not handed in."});
    const auto bytes = readSmallFile(file, HandIn::kMostBytes);
    const Result<HandIn> handIn = bytes ? HandIn::decode(*bytes) : bytes.error();
    if (!handIn) {
      grade.problems.push_back(handIn.error().message);
      return {};
    }
    grade.student = readableBytes(handIn->student);
    std::set<std::string> seen;
    for (const Attempt& attempt : handIn->attempts) {
      const Lesson* lesson = course_.find(attempt.lesson);
      if (!lesson || !seen.insert(attempt.lesson).second) {
        grade.problems.push_back(
            fmt::format("{}: {}", readableBytes(attempt.lesson),
                        lesson ? "only its first attempt counts" : "not in this course"));
      } else if (attempt.stage != lesson->stage.fingerprint()) {
        grade.problems.push_back(lesson->id + ": it was done with another set-up than this lesson has");
      } else {
        RS_TRY(beginLesson(*lesson, attempt, grade));
      }
    }
    return {};
  }

  /// A journal has the millisecond of each request, so two people do not make the same one.
  void noteCopies() const {
    std::map<std::pair<Grade*, std::string>, size_t> shared;
    for (const auto& [journal, owners] : ownersOfJournal_) {
      for (size_t i = 0; owners.size() > 1 && i < owners.size(); ++i)
        ++shared[{owners[i], owners[i == 0 ? 1 : 0]->file}];
    }
    for (const auto& [pair, count] : shared)
      pair.first->problems.push_back(
          fmt::format("the same journal as {} in {} lesson(s)", pair.second, count));
  }

 private:
  Result<void> beginLesson(const Lesson& lesson, const Attempt& attempt, Grade& grade) {
    const size_t index = &lesson - course_.lessons.data();
    LessonGrade& result = grade.lessons[index];
    result.metAtStart = prepared_[index].metAtStart;
    result.predictedRightly = lesson.prediction && attempt.notes.prediction == lesson.prediction->answer;
    result.hints = std::min(attempt.notes.hints, lesson.hints.size());
    result.solutionSeen = attempt.notes.solutionSeen;
    if (!attempt.journal.empty()) ownersOfJournal_[md5(attempt.journal)].push_back(&grade);
    return jobs_.start([&] { return replayAndJudge(lesson, prepared_[index].setup, attempt); },
                       [&lesson, &result, &grade](Result<Bytes> output) {
                         result.wrong = output ? output->substr(1) : output.error().message;
                         if (output) {
                           result.checksMet = static_cast<uint8_t>(output->front());
                         } else {
                           grade.problems.push_back(fmt::format("{}: {}", lesson.id, result.wrong));
                         }
                       });
  }

  const Course& course_;
  const std::vector<PreparedLesson> prepared_;
  ConfinedJobs& jobs_;
  std::map<Bytes, std::vector<Grade*>> ownersOfJournal_;
};

std::string csvLine(const std::vector<std::string>& fields) {
  std::string line;
  for (const std::string& field : fields) {
    if (!field.empty()) transfer::appendExportField(line, field);
    line += ',';
  }
  line.back() = '\n';
  return line;
}

}  // namespace

double LessonGrade::percent() const {
  if (checksMet == checks) return 100;
  if (checksMet <= metAtStart) return 0;
  return 100.0 * static_cast<double>(checksMet - metAtStart) / static_cast<double>(checks - metAtStart);
}

size_t Grade::lessonsPassed() const {
  return std::ranges::count_if(lessons,
                               [](const LessonGrade& each) { return each.checksMet == each.checks; });
}

double Grade::score() const {
  double sum = 0;
  for (const LessonGrade& lesson : lessons) sum += lesson.percent();
  return sum / static_cast<double>(lessons.size());
}

Result<std::vector<Grade>> gradeFolder(const Course& course, const std::filesystem::path& folder,
                                       const Limits& limits, const api::Context& context,
                                       const std::function<void(size_t, size_t)>& onHandIn) {
  // A learning platform gives each student a folder.
  constexpr int kDepth = 3;
  RS_LET(const auto files, filesIn(folder, HandIn::kExtension, kDepth));
  if (files.empty())
    return makeError(ErrorCode::InvalidArgument, "{} holds no {} files", folder.string(), HandIn::kExtension);
  RS_LET(auto prepared, prepareLessons(course, context));
  std::vector<Grade> grades(files.size());
  ConfinedJobs jobs(limits, context);
  Grader grader(course, std::move(prepared), jobs);
  for (size_t i = 0; i < files.size(); ++i) {
    if (onHandIn) onHandIn(i + 1, files.size());
    const auto name = files[i] == folder ? folder.filename() : files[i].lexically_relative(folder);
    grades[i].file = readableBytes(name.native());
    RS_TRY(grader.begin(files[i], grades[i]));
  }
  RS_TRY(jobs.finish());
  grader.noteCopies();
  for (Grade& grade : grades) std::ranges::sort(grade.problems);
  return grades;
}

std::string gradesAsCsv(const Course& course, const std::vector<Grade>& grades) {
  std::vector<std::string> heading = {
      "file",  "student",          "score",   "lessons_passed", "predictions_right",
      "hints", "solutions_opened", "problems"};
  for (const Lesson& lesson : course.lessons) heading.push_back(lesson.id);
  std::string csv = csvLine(heading);
  for (const Grade& grade : grades) {
    size_t hints = 0;
    for (const LessonGrade& lesson : grade.lessons) hints += lesson.hints;
    std::vector<std::string> fields = {
        grade.file,
        grade.student,
        fmt::format("{:.1f}", grade.score()),
        std::to_string(grade.lessonsPassed()),
        std::to_string(std::ranges::count(grade.lessons, true, &LessonGrade::predictedRightly)),
        std::to_string(hints),
        std::to_string(std::ranges::count(grade.lessons, true, &LessonGrade::solutionSeen)),
        fmt::format("{}", fmt::join(grade.problems, "; "))};
    for (const LessonGrade& lesson : grade.lessons) fields.push_back(fmt::format("{:.0f}", lesson.percent()));
    csv += csvLine(fields);
  }
  return csv;
}

}  // namespace rowscope::lessons
