#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "model/result.h"

namespace rowscope::connect {

/// The settings of a Hadoop configuration file and of those that it includes.
class SiteSettings {
 public:
  using Names = std::initializer_list<const char*>;

  Result<void> load(const std::filesystem::path& file);

  /// The first of the settings that is there, trimmed, with each ${name} replaced as Hadoop does.
  std::string text(Names names, std::string_view otherwise = {}) const;

  /// The same with no spaces at all, since lists are often spread over lines.
  std::string get(Names names, std::string_view otherwise = {}) const;

  bool flag(const char* name, bool otherwise = false) const;

 private:
  std::string substitute(std::string value) const;

  std::map<std::string, std::string> values_;
  int files_ = 0;
};

}  // namespace rowscope::connect
