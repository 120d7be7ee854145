#include "shell/commands/lookup.h"

#include <algorithm>

#include "filter/comparators.h"
#include "filter/regex.h"
#include "shell/hints.h"

namespace rowscope::shell {

Result<std::vector<std::string>> matching(std::vector<std::string> names, const Value& pattern) {
  if (pattern.isNil()) return names;
  if (toS(pattern).starts_with('*'))
    return refusal("Dangling meta character '*' near index 0. Any text is '.*' in a pattern");
  RS_LET(const auto regex,
         filter::Regex::compile(filter::regexComparator(fmt::format("\\A(?:{})\\z", toS(pattern)))));
  std::vector<std::string> matches;
  for (auto& name : names) {
    RS_LET(const bool found, regex->find(name));
    if (found) matches.push_back(std::move(name));
  }
  return matches;
}

Result<std::vector<std::string>> tablesMatching(Call& call, const Value& pattern) {
  RS_LET(const auto tables, call.ask(api::ListTables{}));
  std::vector<std::string> spellings;
  for (const auto& table : tables) {
    spellings.push_back(table.name.text());
    spellings.push_back(fmt::format("{}:{}", table.name.space(), table.name.qualifier()));
  }
  RS_LET(auto names, matching(std::move(spellings), pattern));
  for (auto& name : names) name = TableName(name).text();
  names.erase(std::unique(names.begin(), names.end()), names.end());
  return names;
}

Result<TableState> requireTable(Call& call, std::string_view complaint) {
  auto state = call.client.tableState(call.table(), call.context);
  if (state || state.error().code != ErrorCode::TableNotFound) return state;
  hintAtTable(call, call.table());
  return refusal("{}", fmt::format(fmt::runtime(complaint), toS(call[0])));
}

std::vector<std::string> familyNames(const TableSchema& table) {
  std::vector<std::string> names;
  for (const FamilySchema& family : table.families) names.push_back(family.name);
  return names;
}

Result<Namespace> findNamespace(Call& call, const std::string& name) {
  RS_LET(const auto spaces, call.ask(api::ListNamespaces{}));
  const auto found = std::ranges::find(spaces, name, &Namespace::name);
  if (found != spaces.end()) return *found;
  // The list holds only those that this user administers. This call takes the same right, and says so.
  const auto permissions = call.ask(api::ListPermissions{.scope = {.space = name}});
  if (!permissions && permissions.error().code == ErrorCode::AccessDenied) return permissions.error();
  return Error(ErrorCode::NamespaceNotFound, name);
}

bool looksLikeRegion(std::string_view name) {
  constexpr size_t kEncodedLength = 32;
  return parseRegionName(name) || name == RegionInfo::meta().encodedName() ||
         (name.size() == kEncodedLength &&
          name.find_first_not_of("0123456789abcdef") == std::string_view::npos);
}

Result<RegionLocation> findRegion(Call& call, const std::string& name) {
  const auto parts = parseRegionName(name);
  std::vector<TableName> tables;
  if (parts) {
    tables = {parts->table};
  } else if (looksLikeRegion(name)) {
    RS_LET(const auto schemas, call.ask(api::ListTables{.includeSystem = true}));
    for (const auto& schema : schemas) tables.push_back(schema.name);
  }
  for (const auto& table : tables) {
    const auto regions = call.client.regions(table, call.context);
    if (!regions && regions.error().code == ErrorCode::TableNotFound) continue;
    if (!regions) return regions.error();
    for (const auto& location : *regions) {
      if (location.region.encodedName() == (parts ? parts->encodedName : name)) return location;
    }
  }
  return Error(ErrorCode::UnknownRegion, name);
}

Result<ServerLoad> findServer(Call& call, const std::string& name) {
  RS_LET(const auto status, call.ask(api::GetClusterStatus{}));
  for (const auto& server : status.servers) {
    if (name == server.name.text() || name == server.name.address() ||
        name == fmt::format("{},{}", server.name.host, server.name.port)) {
      return server;
    }
  }
  call.hints.emplace_back("list_liveservers gives the servers' names.");
  return refusal("Unknown server {}!", name);
}

void printQuotaLine(Call& call) {
  const bool quotas = call.client.tableState("hbase:quota", call.context).has_value();
  call.out.line("{}", quotas ? "Quotas are on, and unavailable in this shell" : "Quota is disabled");
}

void hintAtTable(Call& call, const TableName& missing) {
  std::vector<std::string> names;
  for (const TableSchema& table : call.glance(api::ListTables{}).value_or(std::vector<TableSchema>()))
    names.push_back(table.name.text());
  const auto elsewhere = std::ranges::find(names, missing.qualifier(), [](const std::string& name) {
    return std::string(TableName(name).qualifier());
  });
  const auto meant = elsewhere == names.end() ? nearestWord(missing.text(), names) : *elsewhere;
  if (meant)
    call.hints.push_back(hintWithFix(fmt::format("Did you mean the table {}?", *meant), call.statement,
                                     missing.text(), *meant));
}

}  // namespace rowscope::shell
