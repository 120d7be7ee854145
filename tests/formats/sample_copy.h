#pragma once

#include <QTemporaryDir>

#include <filesystem>

#include "lessons/format/course.h"
#include "support/programs.h"
#include "support/test.h"

namespace rowscope::testing {

/// A throwaway copy of a sample, which is a file or a folder below tests/.
class SampleCopy {
 public:
  explicit SampleCopy(const std::string& sample)
      : path_(folder() / std::filesystem::path(sample).filename()) {
    std::filesystem::copy(sourcePath("tests/" + sample), path_, std::filesystem::copy_options::recursive);
  }

  const std::filesystem::path& path() const { return path_; }
  std::filesystem::path folder() const { return folder_.path().toStdString(); }

 private:
  QTemporaryDir folder_;
  std::filesystem::path path_;
};

/// The course that the samples of progress and of a hand-in belong to.
inline lessons::Course sampleCourse() {
  return must(lessons::Course::load(sourcePath("tests/lessons/samples")));
}

}  // namespace rowscope::testing
