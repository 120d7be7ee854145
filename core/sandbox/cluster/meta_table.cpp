#include "sandbox/cluster/meta_table.h"

#include <algorithm>
#include <tuple>

#include "sandbox/cluster/cluster_state.h"

namespace rowscope::sandbox {
namespace {

/// Meta's rows sort by table, start key and id, so that no byte of a start key is taken for a separator.
std::tuple<BytesView, std::optional<BytesView>, std::optional<BytesView>> metaOrder(BytesView row) {
  const size_t first = row.find(',');
  if (first == BytesView::npos) return {row, std::nullopt, std::nullopt};
  const size_t last = row.rfind(',');
  if (last == first) return {row.substr(0, first), row.substr(first + 1), std::nullopt};
  return {row.substr(0, first), row.substr(first + 1, last - first - 1), row.substr(last + 1)};
}

bool isWithinMetaScan(BytesView row, const Scan& scan) {
  const auto precedes = [&](BytesView a, BytesView b, bool orEqual) {
    return a == b ? orEqual : (metaOrder(a) < metaOrder(b)) != scan.reversed;
  };
  return (scan.startRow.empty() || precedes(scan.startRow, row, scan.includeStart)) &&
         (scan.stopRow.empty() || precedes(row, scan.stopRow, scan.includeStop));
}

/// Spares a lookup the naming of every other table's regions.
bool reachesTable(const Scan& scan, BytesView table) {
  const BytesView low = scan.reversed ? scan.stopRow : scan.startRow;
  const BytesView high = scan.reversed ? scan.startRow : scan.stopRow;
  return std::get<0>(metaOrder(low)) <= table && (high.empty() || table <= std::get<0>(metaOrder(high)));
}

Bytes protobufVarint(uint64_t value) {
  Bytes bytes;
  for (; value >= 0x80; value >>= 7) bytes += static_cast<char>(value | 0x80);
  return bytes + static_cast<char>(value);
}

Bytes protobufNumber(int field, uint64_t value) { return protobufVarint(field << 3) + protobufVarint(value); }

Bytes protobufBytes(int field, BytesView value) {
  return protobufVarint(field << 3 | 2) + protobufVarint(value.size()) + Bytes(value);
}

/// HBase's RegionInfo message. It is not offline, not split, and replica 0.
Bytes metaRegionInfo(const RegionInfo& region) {
  return "PBUF" + protobufNumber(1, region.id) +
         protobufBytes(2,
                       protobufBytes(1, region.table.space()) + protobufBytes(2, region.table.qualifier())) +
         protobufBytes(3, region.startKey) + protobufBytes(4, region.endKey) + protobufNumber(5, 0) +
         protobufNumber(6, 0) + protobufNumber(7, 0);
}

struct MetaRow {
  Bytes key;
  RegionInfo region;
  std::optional<TableState> tableState;  ///< In a table's own row, which has the id of its first region.
};

CellBlock metaCells(const MetaRow& row, const Assignment& assignment) {
  CellBuffer cells;
  const auto add = [&](BytesView family, BytesView qualifier, BytesView value) {
    cells.append({row.key, family, qualifier, row.region.id, CellType::Put, value});
  };
  if (row.tableState) {
    add("table", "state", protobufNumber(1, static_cast<uint64_t>(*row.tableState)));
    return cells.finish();
  }
  add("info", "regioninfo", metaRegionInfo(row.region));
  if (assignment.serves()) {
    add("info", "seqnumDuringOpen", toBigEndian(assignment.openSequence));
    add("info", "server", assignment.server.address());
    add("info", "serverstartcode", toBigEndian(assignment.server.startCode));
  }
  if (!assignment.server.empty()) add("info", "sn", assignment.server.text());
  add("info", "state", assignment.stateName());
  return cells.finish();
}

}  // namespace

const TableSchema& metaSchema() {
  static const TableSchema kSchema = [] {
    Attributes attributes = defaultFamilyAttributes();
    attributes["IN_MEMORY"] = "true";
    return TableSchema{.name = TableName::meta(),
                       .families = {{"info", attributes}, {"table", attributes}},
                       .attributes = {{"IS_META", "true"}}};
  }();
  return kSchema;
}

std::vector<CellBlock> scanMeta(const ClusterState& state, const Scan& scan) {
  std::vector<MetaRow> rows;
  const auto consider = [&](MetaRow row) {
    if (isWithinMetaScan(row.key, scan)) rows.push_back(std::move(row));
  };
  {
    const auto view = state.catalog.read();
    for (const auto& [name, table] : view->tables) {
      if (!reachesTable(scan, name.text())) continue;
      const auto& regions = view->regionsOf(name);
      consider({name.text(), regions.begin()->second.info,
                table.enabled ? TableState::Enabled : TableState::Disabled});
      for (const auto& [start, region] : regions) consider({region.info.name(), region.info});
    }
  }
  if (scan.reversed) std::ranges::reverse(rows);
  std::vector<CellBlock> blocks;
  for (const MetaRow& row : rows) blocks.push_back(metaCells(row, state.assignments.of(row.region)));
  return blocks;
}

}  // namespace rowscope::sandbox
