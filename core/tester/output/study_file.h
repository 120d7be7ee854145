#pragma once

#include <filesystem>

#include "tester/study.h"

// A design file is JSON. It names its records' source and does not hold them.

namespace rowscope::tester {

constexpr int kStudyFileVersion = 1;

/// A source's path is stored relative to the design file, so that the two can be moved together.
/// Refuses to replace the source itself.
Result<void> saveStudy(const std::filesystem::path& path, const Study& study);

/// Fails as NewerFormat on a file from a later version.
Result<Study> loadStudy(const std::filesystem::path& path);

}  // namespace rowscope::tester
