#include "shell/hints.h"

#include <absl/strings/ascii.h>
#include <absl/strings/str_replace.h>
#include <fmt/core.h>

#include <absl/strings/match.h>
#include <absl/strings/str_split.h>
#include <algorithm>
#include <numeric>

#include "shell/constants.h"

namespace rowscope::shell {
namespace {

constexpr size_t kLongestWord = 200;
constexpr size_t kLongestStatementShown = 1000;

bool isWordCharacter(char c) { return absl::ascii_isalnum(c) || c == '_'; }

bool isQuote(char c) { return c == '\'' || c == '"'; }

/// Edits between two words, ignoring case. Swapping two neighbours is one edit.
size_t editDistance(std::string_view a, std::string_view b) {
  const auto same = [&](size_t i, size_t j) {
    return absl::ascii_tolower(a[i - 1]) == absl::ascii_tolower(b[j - 1]);
  };
  std::vector<std::vector<size_t>> cost(a.size() + 1, std::vector<size_t>(b.size() + 1));
  std::iota(cost[0].begin(), cost[0].end(), 0);
  for (size_t i = 1; i <= a.size(); ++i) {
    cost[i][0] = i;
    for (size_t j = 1; j <= b.size(); ++j) {
      cost[i][j] =
          std::min({cost[i - 1][j] + 1, cost[i][j - 1] + 1, cost[i - 1][j - 1] + (same(i, j) ? 0 : 1)});
      if (i > 1 && j > 1 && same(i - 1, j) && same(i, j - 1))
        cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
    }
  }
  return cost.back().back();
}

std::string withFix(std::string_view advice, std::string fixed) {
  absl::StripAsciiWhitespace(&fixed);
  if (fixed.size() > kLongestStatementShown || fixed.find('\n') != std::string::npos)
    return std::string(advice);
  return fmt::format("{} Try: {}", advice, fixed);
}

/// The text, with what is inside quotes blanked out. `openQuote` is the one left open, or 0.
std::string outsideQuotes(std::string_view text, char& openQuote) {
  std::string code(text);
  openQuote = 0;
  for (size_t i = 0; i < code.size(); ++i) {
    if (!openQuote) {
      if (isQuote(code[i])) openQuote = code[i];
      if (code[i] == '#')
        for (; i < code.size() && code[i] != '\n'; ++i) code[i] = ' ';
    } else if (code[i] == openQuote) {
      openQuote = 0;
    } else {
      if (code[i] == '\\' && i + 1 < code.size()) code[i++] = '.';
      code[i] = '.';
    }
  }
  return code;
}

std::string mendPunctuation(std::string_view statement) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 14> kLookAlikes = {{{"，", ","},
                                                                                          {"、", ","},
                                                                                          {"（", "("},
                                                                                          {"）", ")"},
                                                                                          {"｛", "{"},
                                                                                          {"｝", "}"},
                                                                                          {"【", "["},
                                                                                          {"】", "]"},
                                                                                          {"；", ";"},
                                                                                          {"⇒", "=>"},
                                                                                          {"＝", "="},
                                                                                          {"＞", ">"},
                                                                                          {"\u3000", " "},
                                                                                          {"\u00A0", " "}}};
  char openQuote = 0;
  const std::string code = outsideQuotes(statement, openQuote);
  std::string mended;
  for (size_t i = 0; i < code.size();) {
    const auto* found = std::ranges::find_if(
        kLookAlikes, [&](const auto& pair) { return code.compare(i, pair.first.size(), pair.first) == 0; });
    mended += found == kLookAlikes.end() ? statement.substr(i, 1) : found->second;
    i += found == kLookAlikes.end() ? 1 : found->first.size();
  }
  return mended;
}

/// Puts `=>` after each option's name that is followed by `=`, `:`, `= >`, `->` or straight by a value.
std::string mendArrows(std::string_view statement) {
  char openQuote = 0;
  const std::string code = outsideQuotes(statement, openQuote);
  std::string mended;
  for (size_t i = 0; i < code.size();) {
    size_t end = i;
    while (end < code.size() && isWordCharacter(code[end])) ++end;
    const std::string_view word = statement.substr(i, std::max<size_t>(end - i, 1));
    mended += word;
    i += word.size();
    if (!constantValue(word)) continue;
    const size_t value =
        std::min(code.find_first_not_of(" =:>", code.compare(i, 3, " ->") == 0 ? i + 2 : i), code.size());
    const std::string_view between = std::string_view(code).substr(i, value - i);
    const bool valueFollows =
        value < code.size() && (isWordCharacter(code[value]) ||
                                std::string_view("'\"[{").find(code[value]) != std::string_view::npos);
    if (!valueFollows || between.find("=>") != std::string_view::npos ||
        between.find("==") != std::string_view::npos)
      continue;
    mended += " => ";
    i = value;
  }
  return mended;
}

std::optional<std::string> lostQuoteHint(std::string_view statement) {
  const std::string_view line = statement.substr(0, statement.find('\n'));
  char quote = 0;
  outsideQuotes(line, quote);
  if (!quote) return std::nullopt;
  std::string advice = fmt::format("A {} is missing.", quote);
  // The usual slips: no closing quote before a comma or at the end, or no opening quote after a comma.
  for (size_t at = 0; at <= line.size(); ++at) {
    const bool edge =
        at == line.size() || (at > 0 && (isWordCharacter(line[at]) != isWordCharacter(line[at - 1])));
    if (!edge) continue;
    std::string fixed(line);
    fixed.insert(at, 1, quote);
    char open = 0;
    const std::string code = outsideQuotes(fixed, open);
    bool tidy = !open && at > line.find(' ');
    for (size_t i = 0, quotes = 0; tidy && i < code.size(); ++i) {
      if (code[i] != quote) continue;
      const size_t beside =
          ++quotes % 2 == 1 ? code.find_last_not_of(' ', i - 1) : code.find_first_not_of(' ', i + 1);
      tidy = beside == std::string::npos || (quotes == 1 && code[i - 1] == ' ') ||
             std::string_view(",[]{}()=>").find(code[beside]) != std::string_view::npos;
    }
    if (tidy) return withFix(advice, fixed);
  }
  return advice;
}

/// Ruby joins two strings that have only spaces between them.
std::string mendCommas(std::string_view statement) {
  char openQuote = 0;
  const std::string code = outsideQuotes(statement, openQuote);
  std::string mended;
  for (size_t i = 0, quotes = 0; i < code.size(); ++i) {
    mended += statement[i];
    if (!isQuote(code[i]) || ++quotes % 2 == 1) continue;
    const size_t next = code.find_first_not_of(' ', i + 1);
    if (next != std::string::npos && next > i + 1 && isQuote(code[next])) mended += ',';
  }
  return mended;
}

/// Quotes the numbers that are given for an option which takes keys.
std::string mendNumberKeys(std::string_view statement) {
  constexpr auto kKeyOptions = std::to_array<std::string_view>(
      {"STARTROW", "STARTKEY", "STOPROW", "ENDROW", "ENDKEY", "ROWPREFIXFILTER", "SPLITS"});
  char openQuote = 0;
  const std::string code = outsideQuotes(statement, openQuote);
  std::string mended;
  size_t valueEnd = 0;
  for (size_t i = 0; i < code.size();) {
    const size_t end = std::max(std::min(code.find_first_of(" ,=>[]{}();\n", i), code.size()), i + 1);
    const std::string_view word = std::string_view(code).substr(i, end - i);
    const bool isKey = i < valueEnd && std::ranges::all_of(word, absl::ascii_isdigit);
    mended += isKey ? fmt::format("'{}'", word) : std::string(statement.substr(i, word.size()));
    i = end;
    if (std::ranges::count(kKeyOptions, word) == 0) continue;
    // A number inside an expression, as in keys[0] or [1, 2].map(&:to_s), may well be right.
    const size_t value = std::min(code.find_first_not_of(" =>", end), code.size());
    const size_t after =
        code.find_first_not_of(code[value] == '[' ? "[0123456789,'\". " : "0123456789", value);
    const bool isList = code[value] == '[' && after != std::string::npos && code[after] == ']';
    const size_t next = code.find_first_not_of(' ', isList ? after + 1 : after);
    if (next == std::string::npos || std::string_view(",});\n").find(code[next]) != std::string_view::npos)
      valueEnd = after;
  }
  return mended;
}

/// Such as 009, which Ruby takes for a malformed octal number.
std::optional<std::string> paddedNumberIn(std::string_view statement) {
  char openQuote = 0;
  const std::string code = outsideQuotes(statement, openQuote);
  for (const auto word : absl::StrSplit(code, absl::ByAnyChar(" ,>[]{}()\n"))) {
    if (absl::StartsWith(word, "0") && std::ranges::all_of(word, absl::ascii_isdigit) &&
        word.find_first_of("89") != std::string::npos)
      return std::string(word);
  }
  return std::nullopt;
}

bool isTerminalCommand(std::string_view statement) {
  constexpr std::array<std::string_view, 5> kPrograms = {"hadoop", "hbase", "hdfs", "jps", "rowscope-cli"};
  const std::string_view first = statement.substr(0, statement.find_first_of(" \n"));
  return first.ends_with(".sh") ||
         (std::ranges::count(kPrograms, first) > 0 && statement.find('=') == std::string_view::npos);
}

}  // namespace

std::string quotingHint(std::string_view statement, std::string_view name) {
  constexpr std::string_view kAdvice = "Names and values go in quotes.";
  const auto isBare = [](std::string_view word) {
    const auto fits = [](char c) { return isWordCharacter(c) || c == ':' || c == '-'; };
    return !word.empty() && absl::ascii_isalpha(word.front()) && std::ranges::all_of(word, fits) &&
           word != "nil" && word != "true" && word != "false";
  };
  char openQuote = 0;
  const std::string code = outsideQuotes(statement, openQuote);
  if (std::ranges::none_of(name, absl::ascii_islower) &&
      absl::StrContains(absl::StrReplaceAll(code, {{" ", ""}}), fmt::format("{}=>", name))) {
    return fmt::format("There is no option {}. A command's help lists its options, as in: help 'scan'", name);
  }
  size_t start = std::min(code.find(' '), code.size());
  std::string mended(statement.substr(0, start));
  // Ruby works from the left, so a bare word before the unknown one is a variable.
  bool reached = false;
  while (start < code.size()) {
    const size_t first = std::min(code.find_first_not_of(", \n", start), code.size());
    const size_t end = std::min(code.find_first_of(",\n", first), code.size());
    const std::string_view word = statement.substr(first, end - first);
    reached |= isBare(word) && (word == name || word.ends_with(fmt::format(":{}", name)));
    mended += statement.substr(start, first - start);
    mended += reached && isBare(word) ? fmt::format("'{}'", word) : std::string(word);
    start = end;
  }
  return reached ? withFix(kAdvice, mended)
                 : hintWithFix(kAdvice, statement, name, fmt::format("'{}'", name));
}

std::optional<std::string> nearestWord(std::string_view word, std::span<const std::string> candidates) {
  std::optional<std::string> nearest;
  size_t least = std::min<size_t>(word.size() / 3, 2) + 1;
  for (const std::string& candidate : candidates) {
    if (word.size() > kLongestWord || candidate.size() > kLongestWord || candidate == word) continue;
    if (const size_t distance = editDistance(word, candidate); distance < least) {
      least = distance;
      nearest = candidate;
    }
  }
  return nearest;
}

std::string hintWithFix(std::string_view advice, std::string_view statement, std::string_view wrong,
                        std::string_view right) {
  for (size_t at = statement.find(wrong); !wrong.empty() && at != std::string_view::npos;
       at = statement.find(wrong, at + 1)) {
    const size_t end = at + wrong.size();
    const bool joinedBefore = at > 0 && isWordCharacter(statement[at - 1]) && isWordCharacter(wrong.front());
    const bool joinedAfter =
        end < statement.size() && isWordCharacter(statement[end]) && isWordCharacter(wrong.back());
    if (!joinedBefore && !joinedAfter)
      return withFix(advice, std::string(statement).replace(at, wrong.size(), right));
  }
  return std::string(advice);
}

std::optional<std::string> typingHint(std::string_view statement) {
  if (statement.size() > 10 * kLongestStatementShown) return std::nullopt;
  if (isTerminalCommand(statement))
    return "That is a command for a terminal. This is the HBase shell, and it is connected already. Try: "
           "status";
  const std::string straight =
      absl::StrReplaceAll(std::string(statement), {{"‘", "'"}, {"’", "'"}, {"“", "\""}, {"”", "\""}});
  const std::string plain = mendPunctuation(straight);
  const std::string mended = mendArrows(plain);
  if (straight != statement) return withFix("Quotes must be straight, not curly.", mended);
  if (plain != straight)
    return withFix("Punctuation must be ASCII, not full-width or pasted look-alikes.", mended);
  if (auto hint = lostQuoteHint(statement)) return hint;
  if (mended != plain) return withFix("An option is written NAME => value.", mended);
  if (const std::string parted = mendCommas(plain); parted != plain)
    return withFix("Arguments have commas between them.", parted);
  if (const std::string quoted = mendNumberKeys(plain); quoted != plain)
    return withFix("A row key is text.", quoted);
  if (const auto key = paddedNumberIn(plain))
    return hintWithFix("A row key is text.", plain, *key, fmt::format("'{}'", *key));
  return std::nullopt;
}

}  // namespace rowscope::shell
