// Commands that show regions.

#include <absl/strings/ascii.h>

#include <algorithm>

#include "shell/commands/columns.h"
#include "shell/commands/lookup.h"
#include "shell/java/names.h"

namespace rowscope::shell {
namespace {

Result<Value> getSplitsCommand(Call& call) {
  RS_LET(const auto regions, call.client.regions(call.table(), call.context));
  call.out.line("Total number of splits = {}", regions.size());
  std::vector<std::string> keys;
  for (size_t i = 1; i < regions.size(); ++i)
    call.out.line("{}", keys.emplace_back(escapeBytes(regions[i].region.startKey)));
  return Value::strings(keys);
}

Result<Value> locateRegionCommand(Call& call) {
  RS_LET(const auto regions, call.client.regions(call.table(), call.context));
  const Bytes row = unescapeBytes(toS(call[1]));
  const auto& location =
      *std::ranges::find_if(regions, [&](const auto& entry) { return entry.region.contains(row); });
  if (location.server.empty()) return Error(ErrorCode::TableNotEnabled, call.table().text());
  call.out.header("HOST", "REGION");
  call.out.row(location.server.address(), regionText(location.region));
  call.out.footer(1);
  return regionLocationHandle(location);
}

Result<Value> regionInfoCommand(Call& call) {
  RS_LET(const auto location, findRegion(call, toS(call[0])));
  call.out.row(regionText(location.region));
  return Value();
}

struct RegionColumn {
  std::string title;
  size_t width = 0;
  std::string (*text)(const RegionLocation&, const RegionLoad*);
};

Result<std::vector<RegionColumn>> chosenRegionColumns(const Value& names) {
  using Location = const RegionLocation&;
  using Load = const RegionLoad*;
  std::vector<RegionColumn> all = {
      {"SERVER_NAME", 12, [](Location at, Load) { return at.server.text(); }},
      {"REGION_NAME", 12, [](Location at, Load) { return escapeBytes(at.name); }},
      {"START_KEY", 10, [](Location at, Load) { return escapeBytes(at.region.startKey); }},
      {"END_KEY", 10, [](Location at, Load) { return escapeBytes(at.region.endKey); }},
      {"SIZE", 5,
       [](Location, Load load) { return load ? std::to_string(wholeMegabytes(load->storeFileBytes)) : ""; }},
      {"REQ", 5, [](Location, Load load) { return load ? std::to_string(load->reads + load->writes) : ""; }},
      {"LOCALITY", 10, [](Location, Load load) { return load ? shareText(load->locality) : ""; }}};
  if (names.isNil()) return all;
  constexpr std::string_view kChoices =
      "Possible values are SERVER_NAME, REGION_NAME, START_KEY, END_KEY, SIZE, REQ, LOCALITY.";
  if (!names.is(Value::Kind::Array))
    return refusal("{} must be an array of strings. {}", toS(names), kChoices);
  std::vector<RegionColumn> chosen;
  for (const Value& name : names.items) {
    const auto found = std::ranges::find(all, absl::AsciiStrToUpper(toS(name)), &RegionColumn::title);
    if (found == all.end()) return refusal("{} is not a valid column. {}", toS(name), kChoices);
    chosen.push_back(*found);
  }
  return chosen;
}

Result<Value> listRegionsCommand(Call& call) {
  RS_LET(const auto state, call.client.tableState(call.table(), call.context));
  if (state != TableState::Enabled) return refusal("Table {} must be enabled.", toS(call[0]));
  Options options(call[1]);
  const Value threshold =
      options.has("LOCALITY_THRESHOLD") ? options.take("LOCALITY_THRESHOLD") : Value::real(1);
  if (!threshold.is(Value::Kind::Float)) return refusal("LOCALITY_THRESHOLD must be a float value");
  if (threshold.fraction < 0 || threshold.fraction > 1)
    return refusal("LOCALITY_THRESHOLD must be between 0 and 1.0, inclusive");
  const std::string serverPrefix = toS(call[1].is(Value::Kind::Hash) ? options.take("SERVER_NAME") : call[1]);
  RS_LET(auto columns, chosenRegionColumns(call[2]));
  RS_LET(const auto regions, call.client.regions(call.table(), call.context));
  RS_LET(const auto status, call.ask(api::GetClusterStatus{}));
  std::map<BytesView, const RegionLoad*> loads;
  for (const auto& server : status.servers) {
    for (const auto& load : server.regions) loads[load.name] = &load;
  }

  std::vector<std::vector<std::string>> lines(2);
  for (const auto& location : regions) {
    if (!location.server.text().starts_with(serverPrefix)) continue;
    if (const RegionLoad* load = loads[location.name]; load && load->locality > threshold.fraction) continue;
    lines.emplace_back();
    for (auto& column : columns) {
      column.width = std::max(column.width,
                              lines.back().emplace_back(column.text(location, loads[location.name])).size());
    }
  }
  for (const auto& column : columns) {
    lines[0].push_back(column.title);
    lines[1].emplace_back(column.width, '-');
  }
  for (const auto& fields : lines) {
    std::string line;
    for (size_t i = 0; i < fields.size(); ++i) line += fmt::format(" {:>{}} |", fields[i], columns[i].width);
    call.out.line("{}", line);
  }
  call.out.line(" {} rows", lines.size() - 2);
  return Value();
}

}  // namespace

std::vector<Command> regionCommands() {
  return {
      {"get_splits", 1, 1, getSplitsCommand,
       "Lists the keys at which a table's regions start.\n  get_splits 't'"},
      {"locate_region", 2, 2, locateRegionCommand,
       "Finds the region and the server of a row key.\n  locate_region 't', 'row'"},
      {"list_regions", 1, 3, listRegionsCommand,
       "Lists a table's regions with their servers, sizes in MB and requests.\n  list_regions 't'\n  "
       "list_regions 't', 'server_prefix', ['REGION_NAME', 'SIZE']"},
      {"regioninfo", 1, 1, regionInfoCommand,
       "Shows a region's names and keys.\n  regioninfo 'ENCODED_NAME'"},
  };
}

}  // namespace rowscope::shell
