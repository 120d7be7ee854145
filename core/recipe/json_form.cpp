#include <nlohmann/json.hpp>

#include "model/text.h"
#include "recipe/decoder.h"
#include "recipe/value_forms.h"

// Valid JSON has no \x escape, so \xNN can stand for invisible bytes while its own backslashes stay as they
// are.

namespace rowscope::recipe {

bool isJson(BytesView bytes) {
  // The parser takes a NUL for the end of its input.
  return bytes.find('\0') == BytesView::npos && nlohmann::json::accept(bytes);
}

std::optional<std::string> showJson(BytesView bytes, bool keepLineFeeds) {
  if (!isJson(bytes)) return std::nullopt;
  std::string text;
  while (true) {
    const size_t kept = bytes.find_first_of(keepLineFeeds ? "\\\n" : "\\");
    text += readableBytes(bytes.substr(0, kept));
    if (kept == BytesView::npos) return text;
    text += bytes[kept];
    bytes.remove_prefix(kept + 1);
  }
}

Result<Bytes> readJson(std::string_view text) {
  Bytes bytes;
  for (size_t pair = 0; (pair = text.find("\\\\")) != std::string_view::npos; text.remove_prefix(pair + 2))
    bytes += unescapeBytes(text.substr(0, pair)) + "\\\\";
  bytes += unescapeBytes(text);
  if (!isJson(bytes)) return Error(ErrorCode::InvalidArgument, "the text is not valid JSON");
  return bytes;
}

std::optional<std::string> formatJson(BytesView bytes) {
  if (!isJson(bytes)) return std::nullopt;
  // Indenting without end would make the text grow with the square of the depth.
  constexpr size_t kDeepestIndent = 32;
  std::string text;
  size_t depth = 0;
  bool opened = false;
  const auto newLine = [&] { text.append(1, '\n').append(2 * std::min(depth, kDeepestIndent), ' '); };
  for (size_t at = 0; at < bytes.size(); ++at) {
    const char next = bytes[at];
    if (trimmed(bytes.substr(at, 1)).empty()) continue;
    const bool closes = next == '}' || next == ']';
    if (closes) --depth;
    if (opened != closes) newLine();
    text += next;
    opened = next == '{' || next == '[';
    if (opened) ++depth;
    if (next == ',') newLine();
    if (next == ':') text += ' ';
    if (next != '"') continue;
    while (bytes[++at] != '"') {
      if (bytes[at] == '\\') text += bytes[at++];
      text += bytes[at];
    }
    text += '"';
  }
  return text;
}

}  // namespace rowscope::recipe
