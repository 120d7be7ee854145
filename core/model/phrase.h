#pragma once

#include <fmt/core.h>

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace rowscope {

/// Words that can still be put into another language: an English pattern, and what goes into its blanks.
/// `{0}` is the first argument, `{0:s}` is the letter s unless that argument is 1, and `{0:span}` is that
/// many milliseconds as "2 d 3 h".
struct Phrase {
  using Translate = std::function<std::string(const std::string& pattern)>;

  std::string pattern;
  std::vector<std::string> arguments;

  /// Qt's lupdate finds patterns by this name, and collects them in the folder's zh_CN.ts.
  template <class... Arguments>
  static Phrase tr(const char* pattern, const Arguments&... arguments) {
    return {pattern, {fmt::format("{}", arguments)...}};
  }

  /// Finished text, such as an error's message.
  static Phrase quoting(std::string text) { return {"{0}", {std::move(text)}}; }

  static Phrase span(int64_t ms) { return {"{0:span}", {std::to_string(ms)}}; }

  /// In English, or in the language that `translate` gives each pattern in.
  std::string text(const Translate& translate = std::identity()) const;

  bool operator==(const Phrase&) const = default;
};

}  // namespace rowscope
