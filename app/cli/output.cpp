#include "cli/output.h"
#include "model/units.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "os/terminal.h"

namespace rowscope::cli {
namespace {

/// Clears the progress line, if there can be one.
std::string_view lineStart() { return os::isTerminal(stderr) ? "\r\x1B[K" : ""; }

/// In terminal columns: fmt knows that a Chinese character takes two.
size_t displayWidth(const std::string& text) {
  const size_t roomy = text.size() + 1;
  return roomy - (fmt::formatted_size("{:<{}}", text, roomy) - text.size());
}

/// HBase's whole message for these errors is a name, and the sandbox gives the same.
std::string inWords(const Error& error) {
  const size_t start = error.message.rfind(' ') + 1;
  const std::string_view activity = std::string_view(error.message).substr(0, start);
  const std::string_view name = std::string_view(error.message).substr(start);
  if (!activity.empty() && !activity.ends_with(": ")) return error.message;
  switch (error.code) {
    case ErrorCode::TableNotFound:
      return fmt::format("{}There is no table {}", activity, name);
    case ErrorCode::TableExists:
      return fmt::format("{}There is already a table {}", activity, name);
    case ErrorCode::TableNotEnabled:
      return fmt::format("{}{} is disabled", activity, name);
    case ErrorCode::TableNotDisabled:
      return fmt::format("{}{} is enabled", activity, name);
    case ErrorCode::NamespaceNotFound:
      return fmt::format("{}There is no namespace {}", activity, name);
    default:
      return error.message;
  }
}

}  // namespace

void printError(const Error& error) {
  printNote(fmt::format("rowscope-cli: {}{}", inWords(error),
                        error.mayHaveApplied ? " (the last write may have been applied)" : ""));
}

void printNote(std::string_view text) { fmt::print(stderr, "{}{}\n", lineStart(), text); }

void printJson(const Json& json) {
  fmt::print("{}\n", json.dump(2, ' ', false, Json::error_handler_t::replace));
}

void printJsonLine(const Json& json) {
  fmt::print("{}\n", json.dump(-1, ' ', false, Json::error_handler_t::replace));
}

std::string counted(uint64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", countText(count), noun, count == 1 ? "" : "s");
}

void printTable(const std::vector<std::vector<std::string>>& rows, size_t firstNumeric) {
  std::vector<size_t> widths;
  for (const auto& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], displayWidth(row[i]));
  }
  for (const auto& row : rows) {
    std::string line;
    for (size_t i = 0; i < row.size(); ++i) {
      line += i >= firstNumeric ? fmt::format("{:>{}}  ", row[i], widths[i])
                                : fmt::format("{:<{}}  ", row[i], widths[i]);
    }
    fmt::print("{}\n", line.substr(0, line.find_last_not_of(' ') + 1));
  }
}

ProgressLine::~ProgressLine() { std::fputs(lineStart().data(), stderr); }

void ProgressLine::show(std::string_view text) {
  const auto now = std::chrono::steady_clock::now();
  if (now < due_ || lineStart().empty()) return;
  due_ = now + std::chrono::milliseconds(100);
  fmt::print(stderr, "{}{}", lineStart(), text);
}

}  // namespace rowscope::cli
