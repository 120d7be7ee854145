#pragma once

#include <QtGlobal>
#include <filesystem>
#include <fstream>
#include <sstream>

namespace rowscope::testing {

/// Ends the test program if there is no such file, so that two missing files never compare equal.
inline std::string fileContents(const std::filesystem::path& path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file) qFatal("Cannot read %s", path.c_str());
  return (std::ostringstream() << file.rdbuf()).str();
}

}  // namespace rowscope::testing
