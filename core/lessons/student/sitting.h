#pragma once

#include <mutex>

#include "lessons/checks/verdict.h"
#include "lessons/student/picture.h"
#include "lessons/student/progress.h"

namespace rowscope::lessons {

/// A student at one lesson, from where they left off. Its calls block, and any thread may make them.
class Sitting {
 public:
  struct Review {
    Verdict verdict;
    bool everPassed = false;
    bool begun = false;  ///< The journal has something in it.
    std::optional<Picture> picture;
    std::optional<Picture> peerPicture;
    std::optional<Error> notSaved;
  };

  /// With `afresh`, the kept journal is not replayed, and an unreadable file is replaced.
  static Result<std::shared_ptr<Sitting>> open(Lesson lesson, Progress progress, bool afresh,
                                               const api::Context& context = {});

  const std::shared_ptr<Lab>& lab() const { return lab_; }
  const Notes& notesAtStart() const { return notesAtStart_; }

  /// Checks the work, and keeps it.
  Review review(const Notes& notes);

 private:
  Sitting(Lesson lesson, Progress progress, std::shared_ptr<Lab> lab, Progress::Kept kept);

  const Lesson lesson_;
  const Progress progress_;
  const std::shared_ptr<Lab> lab_;
  const Notes notesAtStart_;
  std::mutex mutex_;
  Progress::Kept kept_;
};

}  // namespace rowscope::lessons
