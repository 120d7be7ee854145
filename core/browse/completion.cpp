#include "browse/completion.h"
#include "model/text.h"

#include <absl/strings/match.h>
#include <absl/strings/str_replace.h>
#include <fmt/core.h>

#include <algorithm>
#include <map>

namespace rowscope::browse {
namespace {

constexpr size_t kMaxChoices = 200;
constexpr std::string_view kListBlanks = " \t\r\n";

/// The words `family`, `qualifier`, `op` and `comparator`, and those that end in `?`, can be completed.
const std::map<std::string_view, std::string_view>& filterParameters() {
  static const std::map<std::string_view, std::string_view> parameters{
      {"ColumnCountGetFilter", "count"},
      {"ColumnPaginationFilter", "limit, offset"},
      {"ColumnPrefixFilter", "'prefix'"},
      {"ColumnRangeFilter", "'min', includeMin?, 'max', includeMax?"},
      {"ColumnValueFilter", "'family', 'qualifier', op, 'comparator'"},
      {"DependentColumnFilter", "'family', 'qualifier', dropColumn?, op, 'comparator'"},
      {"FamilyFilter", "op, 'comparator'"},
      {"FirstKeyOnlyFilter", ""},
      {"InclusiveStopFilter", "'row'"},
      {"KeyOnlyFilter", "lengthAsValue?"},
      {"MultipleColumnPrefixFilter", "'prefix', 'prefix'"},
      {"PageFilter", "rows"},
      {"PrefixFilter", "'prefix'"},
      {"QualifierFilter", "op, 'comparator'"},
      {"RowFilter", "op, 'comparator'"},
      {"SingleColumnValueExcludeFilter",
       "'family', 'qualifier', op, 'comparator', filterIfMissing?, latestOnly?"},
      {"SingleColumnValueFilter", "'family', 'qualifier', op, 'comparator', filterIfMissing?, latestOnly?"},
      {"TimestampsFilter", "timestamp, timestamp"},
      {"ValueFilter", "op, 'comparator'"},
  };
  return parameters;
}

/// Where the end of a filter's text lies in its syntax.
struct CursorPlace {
  std::string_view call;  ///< The filter whose arguments are open, if any.
  std::vector<std::string_view> arguments;
  bool afterFilter = false;
  size_t wordBegin = 0;
};

CursorPlace findCursorPlace(std::string_view text) {
  CursorPlace place;
  bool quoted = false;
  for (size_t at = 0; at < text.size(); ++at) {
    const char next = text[at];
    quoted ^= next == '\'';
    if (quoted || std::string_view("(), \t\r\n").find(next) == std::string_view::npos) continue;
    const std::string_view word = text.substr(place.wordBegin, at - place.wordBegin);
    place.wordBegin = at + 1;
    if (next == ')') {
      place = {.afterFilter = true, .wordBegin = at + 1};
    } else if (next == '(' && filterParameters().contains(word)) {
      place.call = word;
    } else if (!word.empty()) {
      place.afterFilter = false;
      if (!place.call.empty()) place.arguments.push_back(word);
    }
  }
  return place;
}

std::string inQuotes(BytesView name) {
  return '\'' + absl::StrReplaceAll(readableBytes(name), {{"'", "''"}}) + '\'';
}

std::vector<std::string> argumentChoices(const CursorPlace& place, const KnownNames& names) {
  const auto parameters = splitList(filterParameters().at(place.call));
  if (place.arguments.size() >= parameters.size()) return {};
  const std::string_view parameter = parameters[place.arguments.size()];
  if (parameter == "op") return {"=, ", "!=, ", "<, ", "<=, ", ">, ", ">=, "};
  if (parameter == "'comparator'") return {"'binary:", "'binaryprefix:", "'substring:", "'regexstring:"};
  if (parameter.ends_with('?')) return {"true", "false"};
  std::vector<std::string> choices;
  if (parameter == "'family'") {
    for (const Bytes& family : names.families) choices.push_back(inQuotes(family) + ", ");
  } else if (parameter == "'qualifier'") {
    for (const Column& column : names.columns) {
      if (inQuotes(column.family) == place.arguments.front())
        choices.push_back(inQuotes(column.qualifier) + ", ");
    }
  }
  return choices;
}

Completion choicesThatStartWith(std::string_view typed, std::vector<std::string> choices) {
  std::erase_if(choices, [typed](const std::string& choice) {
    return choice == typed || !absl::StartsWithIgnoreCase(choice, {typed.data(), typed.size()});
  });
  choices.resize(std::min(choices.size(), kMaxChoices));
  return {typed.size(), std::move(choices)};
}

}  // namespace

Completion completeFilter(std::string_view beforeCursor, const KnownNames& names) {
  const CursorPlace place = findCursorPlace(beforeCursor);
  const std::string_view typed = beforeCursor.substr(place.wordBegin);
  if (!place.call.empty()) {
    Completion completion = choicesThatStartWith(typed, argumentChoices(place, names));
    completion.usage = fmt::format("{}({})", place.call, filterParameters().at(place.call));
    return completion;
  }
  if (place.afterFilter)
    return beforeCursor.ends_with(')') ? Completion{} : choicesThatStartWith(typed, {"AND ", "OR "});
  std::vector<std::string> choices;
  for (const auto& [name, parameters] : filterParameters())
    choices.push_back(std::string(name) + (parameters.empty() ? "()" : "("));
  choices.insert(choices.end(), {"SKIP ", "WHILE "});
  return choicesThatStartWith(typed, std::move(choices));
}

Completion completeColumns(std::string_view beforeCursor, const KnownNames& names) {
  std::string_view typed = beforeCursor.substr(beforeCursor.rfind(',') + 1);
  typed.remove_prefix(std::min(typed.find_first_not_of(kListBlanks), typed.size()));
  std::vector<std::string> choices;
  for (const Bytes& family : names.families) choices.push_back(asListEntry(readableBytes(family)));
  for (const Column& column : names.columns) choices.push_back(asListEntry(readableBytes(column.name())));
  return choicesThatStartWith(typed, std::move(choices));
}

std::vector<std::string_view> splitList(std::string_view list) {
  std::vector<std::string_view> entries;
  for (size_t begin = 0; (begin = list.find_first_not_of(", \t\r\n", begin)) != std::string_view::npos;) {
    const std::string_view entry = list.substr(begin, list.find_first_of(",\n", begin) - begin);
    entries.push_back(entry.substr(0, entry.find_last_not_of(kListBlanks) + 1));
    begin += entry.size();
  }
  return entries;
}

std::string asListEntry(std::string_view text) { return escapeListEntry(text, ","); }

}  // namespace rowscope::browse
