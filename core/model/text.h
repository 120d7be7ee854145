#pragma once

#include <map>
#include <string>
#include <string_view>

namespace rowscope {

constexpr std::string_view kByteOrderMark = "\uFEFF";

inline std::string_view withoutByteOrderMark(std::string_view text) {
  return text.substr(text.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0);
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
