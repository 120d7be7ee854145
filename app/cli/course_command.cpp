#include <CLI/CLI.hpp>
#include <nlohmann/json.hpp>

#include "cli/commands.h"
#include "cli/options.h"
#include "cli/output.h"
#include "lessons/files.h"
#include "lessons/teach/grader.h"
#include "lessons/teach/proof.h"

namespace rowscope::cli {
namespace {

struct CourseArguments {
  std::string course;
  std::string folder;
  std::string out;
  std::vector<std::string> only;
  double seconds = std::chrono::duration<double>(lessons::Limits().time).count();
  uint64_t megabytes = lessons::Limits().memoryBytes >> 20;
  size_t jobs = 0;
  bool json = false;
};

Result<Exit> checkCourse(const lessons::Course& course, const CourseArguments& arguments,
                         const api::Context& context) {
  for (const std::string& id : arguments.only) {
    if (!course.find(id)) return misuse(fmt::format("The course has no lesson {}", id));
  }
  Json list = Json::array();
  size_t width = 0;
  for (const lessons::Lesson& lesson : course.lessons) width = std::max(width, lesson.id.size());
  bool sound = true;
  for (const lessons::Lesson& lesson : course.lessons) {
    if (!arguments.only.empty() && std::ranges::count(arguments.only, lesson.id) == 0) continue;
    const Result<void> proved = lessons::prove(lesson, context);
    RS_TRY(context.check());
    sound &= proved.has_value();
    list.push_back({{"lesson", lesson.id}, {"ok", proved.has_value()}, {"problem", nullptr}});
    if (!proved) list.back()["problem"] = proved.error().message;
    if (arguments.json) continue;
    std::string account = proved ? "the solution passes, doing nothing fails" : proved.error().message;
    if (const size_t wrong = lesson.mistakes.size(); proved && wrong > 0)
      account +=
          wrong == 1 ? ", and so does 1 wrong answer" : fmt::format(", and so do {} wrong answers", wrong);
    std::ranges::replace(account, '\n', ' ');
    fmt::print("{:<4}  {:<{}}  {}\n", proved ? "ok" : "FAIL", lesson.id, width, account);
    std::fflush(stdout);
  }
  if (arguments.json) printJson(list);
  return sound ? Exit::Done : Exit::Failed;
}

Json gradesAsJson(const lessons::Course& course, const std::vector<lessons::Grade>& grades) {
  Json list = Json::array();
  for (const lessons::Grade& grade : grades) {
    Json each = Json::array();
    for (const lessons::LessonGrade& lesson : grade.lessons) {
      each.push_back({{"lesson", course.lessons[each.size()].id},
                      {"checks_met", lesson.checksMet},
                      {"checks", lesson.checks},
                      {"predicted_rightly", lesson.predictedRightly},
                      {"hints", lesson.hints},
                      {"solution_opened", lesson.solutionSeen},
                      {"wrong", lesson.wrong}});
    }
    list.push_back({{"file", grade.file},
                    {"student", grade.student},
                    {"score", grade.score()},
                    {"lessons_passed", grade.lessonsPassed()},
                    {"problems", grade.problems},
                    {"lessons", std::move(each)}});
  }
  return list;
}

Result<std::vector<lessons::Grade>> gradeWithProgress(const lessons::Course& course,
                                                      const CourseArguments& arguments,
                                                      const api::Context& context) {
  ProgressLine progress;
  const lessons::Limits limits{std::chrono::milliseconds(std::llround(arguments.seconds * 1000)),
                               arguments.megabytes << 20, arguments.jobs};
  return lessons::gradeFolder(course, arguments.folder, limits, context, [&](size_t begun, size_t all) {
    progress.show(fmt::format("Grading {} of {}", begun, all));
  });
}

Result<Exit> gradeCourse(const lessons::Course& course, const CourseArguments& arguments,
                         const api::Context& context) {
  RS_LET(const auto grades, gradeWithProgress(course, arguments, context));
  const std::string csv = lessons::gradesAsCsv(course, grades);
  // Without the mark, Excel reads Chinese names in the machine's own encoding.
  if (!arguments.out.empty()) RS_TRY(lessons::saveFile(arguments.out, "\uFEFF" + csv));
  if (arguments.json) {
    printJson(gradesAsJson(course, grades));
  } else if (arguments.out.empty()) {
    fmt::print("{}", csv);
  }
  const auto troubled =
      std::ranges::count_if(grades, [](const auto& grade) { return !grade.problems.empty(); });
  printNote(fmt::format("Graded {} on {}, {} with problems to look at.", counted(grades.size(), "hand-in"),
                        arguments.course.empty() ? "the built-in course" : arguments.course, troubled));
  return Exit::Done;
}

template <bool kWithSolutions>
Result<Exit> writeCourse(const lessons::Course& course, const CourseArguments& arguments,
                         const api::Context& /*context*/) {
  RS_TRY(course.writeTo(arguments.folder, kWithSolutions));
  fmt::print("Wrote {} to {}, {} solutions.\n", counted(course.lessons.size(), "lesson"), arguments.folder,
             kWithSolutions ? "with" : "without");
  return Exit::Done;
}

}  // namespace

void addCourseCommand(CLI::App& app) {
  auto& course = *app.add_subcommand("course", "Check a course's lessons, give them out, and grade hand-ins");
  course.require_subcommand(1);
  const auto arguments = std::make_shared<CourseArguments>();
  const auto add = [&](const char* name, const char* description, auto action) -> CLI::App& {
    return addCommand(course, name, description, [=](const Invocation& invocation) -> Result<Exit> {
      if (!invocation.cluster.empty())
        return misuse("A lesson has its own sandbox, so course takes no --cluster");
      RS_LET(const auto chosen, arguments->course.empty() ? lessons::Course::builtIn()
                                                          : lessons::Course::load(arguments->course));
      return action(chosen, *arguments, invocation.context);
    });
  };
  constexpr const char* kWhichCourse =
      "A folder of lessons, or one lesson's file. Without it, the built-in course";

  auto& check =
      add("check", "Prove that each lesson's solution passes, and that doing nothing fails", checkCourse);
  check.add_option("COURSE,--course", arguments->course, kWhichCourse);
  check.add_option("--lesson", arguments->only, "Only this one: its file's name, without .toml")
      ->allow_extra_args(false);
  addJsonFlag(check, arguments->json);

  auto& grade = add("grade", "Replay a folder of hand-ins, and write their grades as CSV", gradeCourse);
  grade
      .add_option("FOLDER", arguments->folder,
                  "The folder of .handin files, which may be in folders of their own. Or one such file")
      ->required();
  grade.add_option("--course", arguments->course, kWhichCourse);
  grade.add_option("-o,--out", arguments->out, "Write the CSV to this file, not to stdout");
  grade.add_option("--time-limit", arguments->seconds, "Seconds for one lesson of one hand-in")
      ->check(between(0.001, 3600))
      ->capture_default_str();
  grade.add_option("--memory-limit", arguments->megabytes, "Megabytes for one lesson of one hand-in")
      ->check(between(32, 1 << 20))
      ->capture_default_str();
  grade.add_option("--jobs", arguments->jobs, "Replays at once. By default, one for each core")
      ->check(between(1, 256));
  addJsonFlag(grade, arguments->json, "Print JSON, with what is wrong in each lesson");

  for (CLI::App* command :
       {&add("give-out", "Copy a course for students, without its solutions and answers", writeCourse<false>),
        &add("copy", "Copy a course whole, to start your own from it", writeCourse<true>)}) {
    command->add_option("FOLDER", arguments->folder, "A new or empty folder")->required();
    command->add_option("--course", arguments->course, kWhichCourse);
  }
}

}  // namespace rowscope::cli
