#include "tester/words.h"

#include "model/text.h"

namespace rowscope::tester {

std::vector<std::string_view> splitWords(std::string_view text, char separator) {
  std::vector<std::string_view> words;
  while (!text.empty()) {
    const auto [word, rest] = splitOnce(text, separator);
    if (!word.empty()) words.push_back(word);
    text = rest;
  }
  return words;
}

std::pair<std::string_view, std::string_view> splitOnce(std::string_view text, char separator) {
  const size_t at = text.find(separator);
  if (at == std::string_view::npos) return {trimmed(text), {}};
  return {trimmed(text.substr(0, at)), trimmed(text.substr(at + 1))};
}

}  // namespace rowscope::tester
