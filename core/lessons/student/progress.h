#pragma once

#include "lessons/format/course.h"
#include "lessons/student/hand_in.h"

namespace rowscope::lessons {

/// A student's work on one course, in a file for each lesson.
class Progress {
 public:
  struct Kept {
    Attempt latest;
    std::optional<Attempt> passed;  ///< The last that passed, which neither a reset nor a later slip loses.
  };

  /// Below `root`, each course has a folder of its name.
  Progress(const std::filesystem::path& root, const Course& course) : folder_(root / course.name) {}

  /// Nothing if the lesson has not been begun, or has had another set-up since.
  Result<std::optional<Kept>> load(const Lesson& lesson) const;
  Result<void> save(const Lesson& lesson, const Kept& kept) const;

  /// For each lesson that was begun, the attempt that passed, or else the latest.
  Result<HandIn> handIn(const Course& course, std::string student) const;

 private:
  std::filesystem::path fileOf(const Lesson& lesson) const;

  std::filesystem::path folder_;
};

}  // namespace rowscope::lessons
