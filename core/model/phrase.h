#pragma once

#include <fmt/core.h>

#include <string>
#include <string_view>
#include <vector>

namespace rowscope {

/// Words that can still be put into another language: an English pattern, and what goes into its blanks.
/// `{0}` is the first argument, and `{0:s}` is the letter s unless that argument is 1.
struct Phrase {
  std::string pattern;
  std::vector<std::string> arguments;

  /// Qt's lupdate finds patterns by this name, and collects them in the folder's zh_CN.ts.
  template <class... Arguments>
  static Phrase tr(const char* pattern, const Arguments&... arguments) {
    return {pattern, {fmt::format("{}", arguments)...}};
  }

  /// Finished text, such as an error's message.
  static Phrase quoting(std::string text) { return {"{0}", {std::move(text)}}; }

  /// In English.
  std::string text() const { return fill(pattern); }

  /// Puts the arguments into a translation of the pattern.
  std::string fill(std::string_view translation) const;

  bool operator==(const Phrase&) const = default;
};

}  // namespace rowscope
