#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <string>
#include <string_view>

namespace rowscope::lessons {

enum class Language : uint8_t { English, Chinese };

/// Words in a lesson's two languages. They travel together, because a report is written without the desktop.
struct Text {
  std::string en;
  std::string zh;

  /// The other language stands in for one that is missing.
  const std::string& in(Language language) const {
    return en.empty() || (language == Language::Chinese && !zh.empty()) ? zh : en;
  }
  bool empty() const { return en.empty() && zh.empty(); }
};

template <class Value>
auto inLanguage(const Value& value, Language /*language*/) {
  return value;
}
inline const std::string& inLanguage(const Text& text, Language language) { return text.in(language); }

/// Formats both sentences. An argument that is a Text goes into each in its language.
template <class... Arguments>
Text say(std::string_view en, std::string_view zh, const Arguments&... arguments) {
  return {fmt::format(fmt::runtime(en), inLanguage(arguments, Language::English)...),
          fmt::format(fmt::runtime(zh), inLanguage(arguments, Language::Chinese)...)};
}

}  // namespace rowscope::lessons
