#include "model/text.h"

#include <fmt/format.h>

namespace rowscope {

std::string escapeCharacters(std::string_view text, std::string_view characters) {
  std::string escaped;
  for (const char character : text) {
    if (characters.find(character) == std::string_view::npos) {
      escaped += character;
    } else {
      escaped += fmt::format("\\x{:02X}", static_cast<unsigned char>(character));
    }
  }
  return escaped;
}

std::string escapeListEntry(std::string_view text, std::string_view separators) {
  std::string entry = escapeCharacters(text, separators);
  if (entry.ends_with(' ')) entry.replace(entry.size() - 1, 1, "\\x20");
  if (entry.starts_with(' ')) entry.replace(0, 1, "\\x20");
  return entry;
}

std::string fillBlanks(std::string_view text, const std::map<std::string, std::string>& blanks) {
  std::string filled;
  while (!text.empty()) {
    const size_t end = text.starts_with('{') ? text.find('}') : std::string_view::npos;
    const auto blank =
        end == std::string_view::npos ? blanks.end() : blanks.find(std::string(text.substr(1, end - 1)));
    const bool isBlank = blank != blanks.end();
    filled += isBlank ? std::string_view(blank->second) : text.substr(0, 1);
    text.remove_prefix(isBlank ? end + 1 : 1);
  }
  return filled;
}

std::string percentText(double share) { return fmt::format("{:.1f}%", share * 100); }

}  // namespace rowscope
