#pragma once

#include <nlohmann/json_fwd.hpp>

#include <chrono>
#include <string>
#include <vector>

#include "model/result.h"

namespace rowscope::cli {

using Json = nlohmann::ordered_json;

void printError(const Error& error);

/// On stderr, over any progress line.
void printNote(std::string_view text);

void printJson(const Json& json);

/// On one line, for a command that prints many.
void printJsonLine(const Json& json);

/// Such as "1 row" or "2,000 rows".
std::string counted(uint64_t count, std::string_view noun);

/// Aligned columns on stdout. The first row is the heading; columns from `firstNumeric` on align right.
void printTable(const std::vector<std::vector<std::string>>& rows, size_t firstNumeric = SIZE_MAX);

/// One line on stderr that rewrites itself. It is silent unless stderr is a terminal.
class ProgressLine {
 public:
  ProgressLine() = default;
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine();

  void show(std::string_view text);

 private:
  std::chrono::steady_clock::time_point due_;
};

}  // namespace rowscope::cli
