// The checks that look at the sandbox as it is now.

#include <algorithm>
#include <set>

#include "client/client.h"
#include "lessons/checks/rules.h"
#include "lessons/lab/calls.h"
#include "model/filter.h"
#include "model/numbers.h"

namespace rowscope::lessons {
namespace {

struct TableLayout {
  std::vector<RegionLocation> regions;
  std::set<ServerName> servers;
  uint64_t files = 0;
  uint64_t memStoreBytes = 0;
};

Text textOfFailure(const Error& error, const TableName& table) {
  switch (error.code) {
    case ErrorCode::TableNotFound:
      return say("There is no table {}.", "表 {} 不存在。", table.text());
    case ErrorCode::TableNotEnabled:
      return say("The table {} is disabled.", "表 {} 处于禁用状态。", table.text());
    default:
      return say("A region of {} is on no live server.", "表 {} 有 Region 不在任何存活的服务器上。",
                 table.text());
  }
}

Result<TableLayout> layoutOf(api::Cluster& sandbox, const TableName& table) {
  RS_LET(const TableState state, askOnce(sandbox, api::GetTableState{.table = table}));
  if (state != TableState::Enabled) return Error(ErrorCode::TableNotEnabled, table.text());
  TableLayout layout;
  RS_LET(layout.regions, askOnce(sandbox, api::ListRegions{.table = table}));
  for (const RegionLocation& location : layout.regions) layout.servers.insert(location.server);
  for (const ServerName& server : layout.servers) {
    RS_LET(const auto loads, askOnce(sandbox, api::GetRegionLoads{.table = table}, server));
    for (const RegionLoad& load : loads) {
      layout.files += load.storeFiles;
      layout.memStoreBytes += load.memStoreBytes;
    }
  }
  return layout;
}

/// It leaves the block cache alone, which a lesson may be about.
Result<void> visitRows(const std::shared_ptr<api::Cluster>& sandbox, const TableName& table, Scan scan,
                       const std::function<void(const Row&)>& visit) {
  scan.cacheBlocks = false;
  client::Client client(sandbox);
  auto scanner = client.scan(table, std::move(scan));
  while (true) {
    RS_LET(const auto row, scanner.next());
    if (!row) return {};
    visit(*row);
  }
}

std::string listed(const std::vector<Bytes>& names) {
  std::string text;
  for (const Bytes& name : names) text += (text.empty() ? "" : ", ") + readableBytes(name);
  return '[' + text + ']';
}

Fault faultOfSchema(const TableCheck& check, const TableSchema& schema) {
  const std::string& table = check.table.text();
  std::vector<Bytes> families;
  for (const FamilySchema& family : schema.families) families.push_back(family.name);
  if (!check.families.empty() && families != check.families) {
    return say("The families of {} are {}, but should be {}.", "表 {} 的列族是 {}，应为 {}。", table,
               listed(families), listed(check.families));
  }
  const FamilySchema* family = check.family ? schema.family(*check.family) : nullptr;
  if (check.family && !family)
    return say("{} has no family {}.", "表 {} 没有列族 {}。", table, *check.family);
  for (const auto& [name, wanted] : check.attributes) {
    const auto own = schema.attributes.find(name);
    const std::string found = family                           ? family->attribute(name)
                              : own == schema.attributes.end() ? ""
                                                               : own->second;
    if (found == wanted) continue;
    return say("{} of {} is '{}', but should be '{}'.", "{1} 的 {0} 是 '{2}'，应为 '{3}'。", name,
               family ? table + ':' + family->name : table, found, wanted);
  }
  return std::nullopt;
}

Result<Fault> faultOfRows(const TableCheck& check, const Scene& scene, const TableLayout& layout) {
  if (!check.rows.given() && !check.fullestPercent.given()) return Fault();
  std::vector<uint64_t> rowsIn(layout.regions.size());
  uint64_t rows = 0;
  size_t region = 0;
  Scan keys;
  keys.filter = makeFilter(FirstKeyOnlyFilter{});
  RS_TRY(visitRows(scene.sandbox, check.table, keys, [&](const Row& row) {
    while (region + 1 < rowsIn.size() && !layout.regions[region].region.contains(row.key())) ++region;
    ++rowsIn[region];
    ++rows;
  }));
  const std::string& table = check.table.text();
  return faultAmong({{check.rows, rows, say("Rows in {}", "表 {} 的行数", table)},
                     {check.fullestPercent, rows == 0 ? 100 : 100 * std::ranges::max(rowsIn) / rows,
                      say("Percent of the rows of {} in its fullest region",
                          "表 {} 最满的 Region 所占行数的百分比", table)}});
}

}  // namespace

Result<Fault> faultOf(const TableCheck& check, const Scene& scene) {
  const std::string& table = check.table.text();
  const auto layout = layoutOf(*scene.sandbox, check.table);
  if (!check.exists) {
    if (!layout && layout.error().code == ErrorCode::TableNotFound) return Fault();
    return Fault(say("The table {} still exists.", "表 {} 仍然存在。", table));
  }
  if (!layout) return Fault(textOfFailure(layout.error(), check.table));
  if (!check.families.empty() || check.family || !check.attributes.empty()) {
    RS_LET(const TableSchema schema, askOnce(*scene.sandbox, api::DescribeTable{.table = check.table}));
    if (Fault fault = faultOfSchema(check, schema)) return fault;
  }
  std::vector<Bytes> splits;
  for (size_t i = 1; i < layout->regions.size(); ++i) splits.push_back(layout->regions[i].region.startKey);
  if (check.splits && splits != *check.splits) {
    if (splits.empty()) {
      return Fault(say("{} has one region, but should be split at {}.",
                       "表 {} 只有一个 Region，分区点应为 {}。", table, listed(*check.splits)));
    }
    return Fault(say("{} is split at {}, but should be at {}.", "表 {} 的分区点是 {}，应为 {}。", table,
                     listed(splits), listed(*check.splits)));
  }
  const Fault fault = faultAmong(
      {{check.regions, layout->regions.size(), say("Regions of {}", "表 {} 的 Region 数", table)},
       {check.servers, layout->servers.size(), say("Servers that hold {}", "承载表 {} 的服务器数", table)},
       {check.memStoreBytes, layout->memStoreBytes,
        say("Bytes of {} in MemStores", "表 {} 在 MemStore 中的字节数", table)},
       {check.files, layout->files, say("HFiles of {}", "表 {} 的 HFile 数", table)}});
  return fault ? fault : faultOfRows(check, scene, *layout);
}

Result<Fault> faultOf(const DataCheck& check, const Scene& scene) {
  const auto& sandbox = check.onPeer ? scene.peer : scene.sandbox;
  if (const auto layout = layoutOf(*sandbox, check.table); !layout)
    return Fault(textOfFailure(layout.error(), check.table));
  Comparison comparison(check.expected);
  RS_TRY(visitRows(sandbox, check.table, check.scan, [&](const Row& row) {
    CellBuffer cells;
    cells.append(row.cells);
    comparison.add(cells);
  }));
  const std::string& table = check.table.text();
  if (check.onPeer) return comparison.fault(say("On the peer, {}", "对端集群的表 {} ", table));
  return comparison.fault(check.scan.raw ? say("A raw scan of {}", "表 {} 的原始扫描结果", table)
                                         : say("The table {}", "表 {} ", table));
}

Result<Fault> faultOf(const ClusterCheck& check, const Scene& scene) {
  RS_LET(const auto outline, askOnce(*scene.sandbox, api::OutlineCluster{.mostRegions = 0}));
  const auto servers =
      static_cast<uint64_t>(std::ranges::count(outline.servers, true, &api::ServerOutline::alive));
  const auto masters =
      static_cast<uint64_t>(std::ranges::count(outline.masters, true, &api::MasterOutline::alive));
  if (Fault fault = faultAmong({{check.servers, servers, {"Live region servers", "存活的 RegionServer 数"}},
                                {check.masters, masters, {"Live masters", "存活的 Master 数"}}}))
    return fault;
  RS_LET(const auto settings, askOnce(*scene.sandbox, api::ListSettings{}));
  for (const auto& [name, bound] : check.settings) {
    const auto setting = std::ranges::find(settings, name, &api::Setting::name);
    const auto value = setting == settings.end() ? std::nullopt : parseInteger<uint64_t>(setting->value);
    if (!value)
      return makeError(ErrorCode::InvalidArgument, "{} is no setting that holds a whole number", name);
    if (Fault fault = faultAmong({{bound, *value, {name}}})) return fault;
  }
  return Fault();
}

}  // namespace rowscope::lessons
