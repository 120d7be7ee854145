#include "lessons/student/progress.h"

#include "lessons/files.h"

namespace rowscope::lessons {

std::filesystem::path Progress::fileOf(const Lesson& lesson) const {
  return folder_ / fmt::format("{}-{}.work", lesson.id, toHex(lesson.stage.fingerprint().substr(0, 4)));
}

Result<std::optional<Progress::Kept>> Progress::load(const Lesson& lesson) const {
  const auto file = fileOf(lesson);
  if (std::error_code ignored; !std::filesystem::exists(file, ignored)) return std::optional<Kept>();
  RS_LET(const Bytes bytes, readSmallFile(file, HandIn::kMostBytes));
  auto work = HandIn::decode(bytes);
  if (!work) return work.error().during(fmt::format("Cannot read {}", file.string()));
  if (work->attempts.empty()) return std::optional<Kept>();
  Kept kept{std::move(work->attempts.front())};
  if (work->attempts.size() > 1) kept.passed = std::move(work->attempts.back());
  return std::optional(std::move(kept));
}

Result<void> Progress::save(const Lesson& lesson, const Kept& kept) const {
  HandIn work{.attempts = {kept.latest}};
  if (kept.passed) work.attempts.push_back(*kept.passed);
  RS_LET(const Bytes bytes, work.encode());
  return saveFile(fileOf(lesson), bytes);
}

Result<HandIn> Progress::handIn(const Course& course, std::string student) const {
  HandIn handIn{std::move(student)};
  for (const Lesson& lesson : course.lessons) {
    RS_LET(auto kept, load(lesson));
    if (kept) handIn.attempts.push_back(std::move(kept->passed).value_or(std::move(kept->latest)));
  }
  return handIn;
}

}  // namespace rowscope::lessons
