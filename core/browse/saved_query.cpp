#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>

#include "browse/row_query.h"

namespace rowscope::browse {
namespace {

/// In the order of RowQuery::By.
constexpr auto kQueryWays = std::to_array<std::string_view>({"prefix", "range", "key", "keys"});

template <class Names>
nlohmann::json escapedList(const Names& names) {
  auto list = nlohmann::json::array();
  for (const Bytes& name : names) list.push_back(escapeBytes(name));
  return list;
}

}  // namespace

std::string saveQuery(const RowQuery& query) {
  return nlohmann::json{{"by", kQueryWays.at(static_cast<size_t>(query.by))},
                        {"keys", escapedList(query.keys)},
                        {"columns", escapedList(query.columns)},
                        {"from", query.timeRange.min},
                        {"until", query.timeRange.max},
                        {"versions", query.versions},
                        {"filter", escapeBytes(query.filter)}}
      .dump();
}

Result<RowQuery> loadQuery(std::string_view saved) try {
  const auto json = nlohmann::json::parse(saved);
  const auto* way = std::ranges::find(kQueryWays, json.at("by").get<std::string>());
  if (way == kQueryWays.end()) return Error(ErrorCode::Corrupt, "The saved query is of an unknown kind");
  RowQuery query{.by = static_cast<RowQuery::By>(way - kQueryWays.begin()),
                 .timeRange = {json.at("from").get<int64_t>(), json.at("until").get<int64_t>()},
                 .versions = json.at("versions").get<int>(),
                 .filter = unescapeBytes(json.at("filter").get<std::string>())};
  for (const auto& key : json.at("keys")) query.keys.push_back(unescapeBytes(key.get<std::string>()));
  for (const auto& column : json.at("columns"))
    query.columns.insert(unescapeBytes(column.get<std::string>()));
  return query;
} catch (const nlohmann::json::exception& failure) {
  return makeError(ErrorCode::Corrupt, "The saved query is damaged: {}", failure.what());
}

}  // namespace rowscope::browse
