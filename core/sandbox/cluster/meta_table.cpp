#include "sandbox/cluster/meta_table.h"

#include <algorithm>

#include "sandbox/cluster/cluster_state.h"
#include "wire/meta_values.h"

namespace rowscope::sandbox {
namespace {

/// Meta's rows sort by table, start key and id, so that no byte of a start key is taken for a separator.
struct MetaKey {
  BytesView table;
  std::optional<BytesView> startKey;
  std::optional<BytesView> id;

  auto operator<=>(const MetaKey&) const = default;
};

/// For searching the catalog's tables. A TableName made of the key would lose a leading "default:".
std::strong_ordering operator<=>(const TableName& name, const MetaKey& key) {
  return BytesView(name.text()) <=> key.table;
}

MetaKey metaOrder(BytesView row) {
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

struct MetaRow {
  Bytes key;
  RegionInfo region;
  std::optional<TableState> tableState;  ///< In a table's own row, which has the id of its first region.
};

/// Gathers a scan's rows, and looks at no others but those at its edges.
class MetaWalk {
 public:
  explicit MetaWalk(const Scan& scan)
      : scan_(scan), low_(metaOrder(scan.reversed ? scan.stopRow : scan.startRow)) {
    if (const Bytes& high = scan.reversed ? scan.startRow : scan.stopRow; !high.empty())
      high_ = metaOrder(high);
  }

  std::vector<MetaRow> through(const CatalogContents& contents) && {
    if (high_ && *high_ < low_) return {};
    const auto& tables = contents.tables;
    walk(tables.lower_bound(low_), high_ ? tables.upper_bound(*high_) : tables.end(),
         [&](const TableRecord& table) { addTable(table, contents.regionsOf(table.schema.name)); });
    return std::move(rows_);
  }

 private:
  bool isFull() const { return scan_.limit > 0 && std::ssize(rows_) >= scan_.limit; }

  template <class Iterator, class Visit>
  void walk(Iterator first, Iterator end, const Visit& visit) const {
    while (first != end && !isFull()) visit((scan_.reversed ? --end : first++)->second);
  }

  void addTable(const TableRecord& table, const CatalogContents::RegionMap& regions) {
    const std::string& name = table.schema.name.text();
    const MetaRow own{name, regions.begin()->second.info,
                      table.enabled ? TableState::Enabled : TableState::Disabled};
    const auto startKeyIn = [&](const MetaKey& key) { return key.startKey.value_or(""); };
    if (!scan_.reversed) add(own);
    walk(low_.table == name ? regions.lower_bound(startKeyIn(low_)) : regions.begin(),
         high_ && high_->table == name ? regions.upper_bound(startKeyIn(*high_)) : regions.end(),
         [&](const RegionRecord& region) { add({region.info.name(), region.info}); });
    if (scan_.reversed) add(own);
  }

  void add(MetaRow row) {
    if (!isFull() && isWithinMetaScan(row.key, scan_)) rows_.push_back(std::move(row));
  }

  const Scan& scan_;
  MetaKey low_;
  std::optional<MetaKey> high_;
  std::vector<MetaRow> rows_;
};

CellBlock metaCells(const MetaRow& row, const Assignment& assignment) {
  CellBuffer cells;
  const auto add = [&](BytesView family, BytesView qualifier, BytesView value) {
    cells.append({row.key, family, qualifier, row.region.id, CellType::Put, value});
  };
  if (row.tableState) {
    add("table", "state", wire::metaValueOf(*row.tableState));
    return cells.finish();
  }
  add("info", "regioninfo", wire::metaValueOf(row.region));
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
  const std::vector<MetaRow> rows = MetaWalk(scan).through(*state.catalog.read());
  std::vector<CellBlock> blocks;
  for (const MetaRow& row : rows) blocks.push_back(metaCells(row, state.assignments.of(row.region)));
  return blocks;
}

}  // namespace rowscope::sandbox
