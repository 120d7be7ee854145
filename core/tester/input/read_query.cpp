#include "tester/input/read_query.h"

#include <algorithm>
#include <array>

#include "model/numbers.h"
#include "model/text.h"
#include "recipe/times.h"
#include "tester/words.h"

namespace rowscope::tester {
namespace {

constexpr auto kQueryKinds =
    std::to_array<std::string_view>({"record", "entity", "latest", "period", "category"});

}  // namespace

Result<void> applyQueryOption(ReadQuery& query, std::string_view name, std::string_view value) {
  if (name == "over" && query.hasPeriod()) {
    RS_LET(query.periodMs, recipe::parseDuration(value));
  } else if (name == "from" && query.hasPeriod()) {
    query.from = recipe::parseTime(value);
    if (!query.from)
      return makeError(ErrorCode::InvalidArgument, "'{}' is not a time such as 2024-01-31 10:30", value);
  } else if (name == "n" && query.kind == ReadQuery::Kind::Latest) {
    query.newest = parseInteger<int64_t>(value).value_or(0);
  } else if (name == "start" || name == "stop") {
    if (!query.typed) query.typed.emplace();
    (name == "start" ? query.typed->start : query.typed->stop) = value;
  } else {
    return makeError(
        ErrorCode::InvalidArgument,
        "this query has no option '{}'; entity and period take over and from, latest takes n, and "
        "all take start and stop",
        name);
  }
  return {};
}

Result<void> validateQuery(const ReadQuery& query) {
  if (query.kind == ReadQuery::Kind::Period && !query.given.empty()) {
    return Error(ErrorCode::InvalidArgument, "a period query takes no columns; an entity query does");
  }
  if (query.given.empty() && query.kind != ReadQuery::Kind::Period && query.kind != ReadQuery::Kind::Latest) {
    return Error(ErrorCode::InvalidArgument, "name the columns whose values the reader knows");
  }
  if (query.newest < 1) return Error(ErrorCode::InvalidArgument, "n must be a whole number of 1 or more");
  return {};
}

Result<ReadQuery> parseQuery(std::string_view text) {
  const auto [head, options] = splitOnce(text, ';');
  const auto [kind, columns] = splitOnce(head, ':');
  const auto* found = std::ranges::find(kQueryKinds, kind);
  if (found == kQueryKinds.end()) {
    return makeError(ErrorCode::InvalidArgument,
                     "'{}' is no kind of query; use record, entity, latest, period or category", kind);
  }
  ReadQuery query{.kind = static_cast<ReadQuery::Kind>(found - kQueryKinds.begin())};
  for (const std::string_view column : splitWords(columns, ',')) {
    const auto [name, value] = splitOnce(column, '=');
    query.given.push_back({unescapeBytes(name), unescapeBytes(value)});
  }
  for (const std::string_view option : splitWords(options, ';')) {
    const auto [name, value] = splitOnce(option, '=');
    RS_TRY(applyQueryOption(query, name, value));
  }
  RS_TRY(validateQuery(query));
  return query;
}

std::string formatQuery(const ReadQuery& query) {
  std::string text(kQueryKinds[static_cast<size_t>(query.kind)]);
  for (const ReadQuery::Given& given : query.given) {
    text += (&given == query.given.data() ? ':' : ',') + escapeListEntry(readableBytes(given.column), ",;=");
    if (!given.value.empty()) text += '=' + escapeListEntry(readableBytes(given.value), ",;=");
  }
  if (query.hasPeriod() && query.periodMs > 0) text += ";over=" + recipe::formatDuration(query.periodMs);
  if (query.hasPeriod() && query.from) {
    text += ";from=" + (*query.from % 1000 == 0 ? recipe::formatDate(*query.from)
                                                : recipe::formatDate(*query.from, "yyyy-MM-dd HH:mm:ss.SSS"));
  }
  if (query.kind == ReadQuery::Kind::Latest) text += fmt::format(";n={}", query.newest);
  if (query.typed) {
    text += fmt::format(";start={};stop={}", escapeListEntry(query.typed->start, ";"),
                        escapeListEntry(query.typed->stop, ";"));
  }
  return text;
}

}  // namespace rowscope::tester
