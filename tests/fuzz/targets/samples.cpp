#include <filesystem>
#include <fstream>
#include <set>
#include <sstream>

#include "fuzz/targets/targets.h"

namespace rowscope::fuzz {

std::vector<Bytes> samples(const std::string& folder, std::string_view prefix) {
  std::set<std::filesystem::path> files;
  for (const auto& entry :
       std::filesystem::directory_iterator(std::filesystem::path(ROWSCOPE_TESTS) / folder)) {
    if (entry.path().filename().native().starts_with(prefix)) files.insert(entry.path());
  }
  std::vector<Bytes> contents;
  for (const auto& file : files)
    contents.push_back((std::ostringstream() << std::ifstream(file).rdbuf()).str());
  return contents;
}

}  // namespace rowscope::fuzz
