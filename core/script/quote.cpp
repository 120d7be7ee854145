#include "script/quote.h"
#include "model/text.h"

#include <fmt/format.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <vector>

namespace rowscope::script {
namespace {

/// A class file holds a literal of at most 65,535 bytes, and an escaped byte takes four.
constexpr size_t kBytesPerJavaLiteral = 16'000;

std::string pythonCharacter(int32_t character) {
  if (character == '"' || character == '\\') return {'\\', static_cast<char>(character)};
  if (character >= ' ' && character <= '~') return {static_cast<char>(character)};
  if (character <= 0xFF) return fmt::format("\\x{:02x}", character);
  return character <= 0xFFFF ? fmt::format("\\u{:04x}", character) : fmt::format("\\U{:08x}", character);
}

}  // namespace

std::string rubyString(BytesView bytes) {
  const std::string escaped = escapeBytes(bytes);
  if (escaped.find_first_of("\\'") == std::string::npos) return '\'' + escaped + '\'';
  return '"' + escapeCharacters(escaped, "\"#") + '"';
}

std::string rubySplitPoint(BytesView point) {
  return '\'' + escapeCharacters(escapeBytes(point), "'") + '\'';
}

std::string javaText(BytesView utf8) {
  const auto units = icu::UnicodeString::fromUTF8(utf8);
  std::string quoted = "\"";
  for (int32_t i = 0; i < units.length(); ++i) {
    const int unit = units[i];
    if (unit == '"' || unit == '\\') quoted += '\\';
    // Java undoes \u before it reads strings, so a line end must be written in octal.
    if (unit < ' ') {
      quoted += fmt::format("\\{:03o}", unit);
    } else if (unit > '~') {
      quoted += fmt::format("\\u{:04x}", unit);
    } else {
      quoted += static_cast<char>(unit);
    }
  }
  return quoted + '"';
}

std::string javaByteArray(BytesView bytes) {
  const auto say = [](uint8_t byte) { return fmt::format("(byte) 0x{:02X}", byte); };
  return fmt::format("new byte[] {{{}}}", joinEach(bytes, ", ", say));
}

std::string javaBytes(BytesView bytes) {
  if (bytes.size() <= kBytesPerJavaLiteral) {
    const std::string escaped = escapeBytes(bytes);
    return fmt::format("Bytes.{}({})", escaped == bytes ? "toBytes" : "toBytesBinary", javaText(escaped));
  }
  std::vector<std::string> literals;
  for (size_t at = 0; at < bytes.size(); at += kBytesPerJavaLiteral)
    literals.push_back(javaText(escapeBytes(bytes.substr(at, kBytesPerJavaLiteral))));
  return fmt::format(R"(Bytes.toBytesBinary(String.join("", {})))", fmt::join(literals, ", "));
}

std::string pythonText(BytesView utf8) {
  const auto units = icu::UnicodeString::fromUTF8(utf8);
  std::string quoted = "\"";
  for (int32_t i = 0; i < units.length(); i = units.moveIndex32(i, 1))
    quoted += pythonCharacter(units.char32At(i));
  return quoted + '"';
}

std::string pythonBytes(BytesView bytes) {
  std::string quoted = "b\"";
  for (const uint8_t byte : bytes) quoted += pythonCharacter(byte);
  return quoted + '"';
}

std::string posixWord(std::string_view text) {
  const auto isSafe = [](char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') ||
           std::string_view("_-.,:/=+@").find(c) != std::string_view::npos;
  };
  if (!text.empty() && std::ranges::all_of(text, isSafe)) return std::string(text);
  std::string quoted = "'";
  for (const char character : text) quoted += character == '\'' ? R"('\'')" : std::string(1, character);
  return quoted + '\'';
}

}  // namespace rowscope::script
