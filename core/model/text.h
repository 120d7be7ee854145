#pragma once

#include <algorithm>
#include <functional>
#include <map>
#include <string>
#include <string_view>

namespace rowscope {

constexpr std::string_view kByteOrderMark = "\uFEFF";

inline std::string_view withoutByteOrderMark(std::string_view text) {
  return text.substr(text.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0);
}

inline std::string_view trimmed(std::string_view text, std::string_view blanks = " \t\r\n") {
  text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
  return text.substr(0, text.find_last_not_of(blanks) + 1);
}

/// What `say` makes of each item, with `separator` between.
template <class Items, class Say>
std::string joinEach(const Items& items, std::string_view separator, const Say& say) {
  std::string text;
  std::string_view between;
  for (const auto& item : items) {
    (text += between) += std::invoke(say, item);
    between = separator;
  }
  return text;
}

/// Writes each of `characters` as \xNN, which unescapeBytes() undoes.
std::string escapeCharacters(std::string_view text, std::string_view characters);

/// For an entry of a list that is cut at `separators` and trimmed: those, and a space at either end.
std::string escapeListEntry(std::string_view text, std::string_view separators);

/// Replaces each `{name}` in one pass, so that a value which looks like a blank stays as it is.
std::string fillBlanks(std::string_view text, const std::map<std::string, std::string>& blanks);

/// Such as "93.5%" for 0.935.
std::string percentText(double share);

}  // namespace rowscope
