#pragma once

#include <filesystem>

#include "lessons/format/lesson.h"

namespace rowscope::lessons {

/// Lessons in the order of their files' names.
struct Course {
  static constexpr size_t kMostLessons = 200;

  static Result<Course> builtIn();

  /// Every `.toml` file of a folder, or one such file. An error names the file and the line.
  static Result<Course> load(const std::filesystem::path& path);

  /// Null if there is no such lesson.
  const Lesson* find(std::string_view id) const;

  /// Writes the lessons to a new or empty folder: as they are, or as students are to get them.
  Result<void> writeTo(const std::filesystem::path& folder, bool withSolutions) const;

  std::string name;  ///< Its folder's, or its one file's.
  std::vector<Lesson> lessons;
};

}  // namespace rowscope::lessons
