#include "ui/widgets/phrase_text.h"

#include <QCoreApplication>

#include <optional>

#include "ui/widgets/error_patterns.h"
#include "ui/widgets/format.h"

namespace rowscope::ui {
namespace {

constexpr int kDeepestCause = 4;
constexpr size_t kLongestTranslated = 2000;

std::optional<std::string> translatedMessage(std::string_view message, int depth);

/// Where the next blank starts.
size_t findBlank(std::string_view pattern) {
  size_t at = pattern.find('{');
  while (at != std::string_view::npos && pattern.substr(at + 1, 1).find_first_of("0123456789") != 0)
    at = pattern.find('{', at + 1);
  return at;
}

/// What stands in the message for the pattern's blanks. Each blank takes as little as it can.
std::optional<Phrase> matchMessage(std::string_view pattern, std::string_view message, int depth) {
  const std::string_view start = pattern.substr(0, findBlank(pattern));
  if (!message.starts_with(start)) return std::nullopt;
  pattern.remove_prefix(start.size());
  message.remove_prefix(start.size());
  Phrase phrase;
  std::vector<size_t> causes;
  while (!pattern.empty()) {
    if (pattern.substr(2).starts_with(":cause")) causes.push_back(phrase.arguments.size());
    pattern.remove_prefix(pattern.find('}') + 1);
    const std::string_view words = pattern.substr(0, findBlank(pattern));
    pattern.remove_prefix(words.size());
    const size_t at = pattern.empty() ? message.rfind(words) : message.find(words);
    if (at == std::string_view::npos) return std::nullopt;
    phrase.arguments.emplace_back(message.substr(0, at));
    message.remove_prefix(at + words.size());
  }
  if (!message.empty()) return std::nullopt;
  for (const size_t index : causes) {
    if (auto cause = translatedMessage(phrase.arguments[index], depth + 1))
      phrase.arguments[index] = *std::move(cause);
  }
  return phrase;
}

std::optional<std::string> translatedMessage(std::string_view message, int depth) {
  if (depth > kDeepestCause || message.size() > kLongestTranslated) return std::nullopt;
  for (const char* pattern : errorPatterns()) {
    auto phrase = matchMessage(pattern, message, depth);
    if (!phrase) continue;
    phrase->pattern = QCoreApplication::translate("Error", pattern).toStdString();
    return phrase->pattern == pattern ? std::string(message) : phrase->text();
  }
  // Error::during() has put what was being done before it.
  const size_t colon = message.find(": ");
  if (colon == std::string_view::npos) return std::nullopt;
  const auto rest = translatedMessage(message.substr(colon + 2), depth + 1);
  return rest ? std::optional(std::string(message.substr(0, colon + 2)) + *rest) : std::nullopt;
}

}  // namespace

QString showPhrase(const Phrase& phrase) {
  Phrase shown = phrase;
  if (shown.arguments.size() == 1 && (shown.pattern == "{0}" || shown.pattern.ends_with(": {0}"))) {
    shown.arguments[0] = translatedMessage(phrase.arguments[0], 0).value_or(phrase.arguments[0]);
  }
  return toQString(shown.text([](const std::string& pattern) {
    return QCoreApplication::translate("Phrase", pattern.c_str()).toStdString();
  }));
}

QString showMessageOf(const Error& error) {
  return toQString(translatedMessage(error.message, 0).value_or(error.message));
}

}  // namespace rowscope::ui
