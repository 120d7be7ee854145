#include "lessons/format/course.h"

#include <algorithm>

#include "lessons/files.h"

namespace rowscope::lessons {
namespace {

constexpr std::string_view kLessonExtension = ".toml";

Result<void> addLesson(Course& course, const std::string& id, std::string source) {
  auto lesson = Lesson::parse(id, std::move(source));
  if (!lesson) return lesson.error().during(fmt::format("{}{}", id, kLessonExtension));
  course.lessons.push_back(*std::move(lesson));
  return {};
}

}  // namespace

Result<Course> Course::builtIn() {
  static const std::vector<std::pair<const char*, const char*>> kFiles = {
#include "lessons/built_in_course.inc"
  };
  Course course{.name = "built-in"};
  for (const auto& [id, source] : kFiles) RS_TRY(addLesson(course, id, source));
  return course;
}

Result<Course> Course::load(const std::filesystem::path& path) {
  RS_LET(const auto files, filesIn(path, kLessonExtension));
  if (files.empty() || files.size() > kMostLessons) {
    return makeError(ErrorCode::InvalidArgument, "A course has 1 to {} lessons, but {} holds {} {} files",
                     kMostLessons, path.string(), files.size(), kLessonExtension);
  }
  std::error_code ignored;
  Course course{.name = std::filesystem::canonical(path, ignored).filename()};
  for (const auto& file : files) {
    RS_LET(Bytes source, readSmallFile(file, kMaxLessonBytes));
    RS_TRY(addLesson(course, file.stem(), std::move(source)));
  }
  return course;
}

const Lesson* Course::find(std::string_view id) const {
  const auto found = std::ranges::find(lessons, id, &Lesson::id);
  return found == lessons.end() ? nullptr : &*found;
}

Result<void> Course::writeTo(const std::filesystem::path& folder, bool withSolutions) const {
  std::error_code failure;
  if (std::filesystem::exists(folder, failure) && !std::filesystem::is_empty(folder, failure))
    return makeError(ErrorCode::InvalidArgument, "{} is not empty. Name a new folder", folder.string());
  for (const Lesson& lesson : lessons) {
    RS_TRY(saveFile(folder / (lesson.id + std::string(kLessonExtension)),
                    withSolutions ? lesson.source : lesson.withoutSolutions()));
  }
  return {};
}

}  // namespace rowscope::lessons
