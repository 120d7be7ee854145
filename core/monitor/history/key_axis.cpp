#include "monitor/history/key_axis.h"

#include <algorithm>

namespace rowscope::monitor {

KeyAxis::KeyAxis(const Subjects& subjects, const HeatQuery& query, bool withCuts) {
  const auto isShown = [&](const Subjects::Entry& entry) {
    const TableName& table = entry.region.table;
    return entry.hasEnd && entry.goneMs > query.time.fromMs &&
           (query.table ? table == *query.table : !table.isSystem());
  };
  std::map<TableName, std::vector<const Subjects::Entry*>> regionsByTable;
  for (const auto& [id, entry] : subjects.all()) {
    if (isShown(entry)) regionsByTable[entry.region.table].push_back(&entry);
  }
  for (const auto& [table, regions] : regionsByTable) addTable(regions, withCuts);

  for (const auto& [id, entry] : subjects.all()) {
    if (!isShown(entry)) continue;
    const RegionInfo& region = entry.region;
    const size_t first = rangeOf(region.table, region.startKey).value_or(0);
    const size_t end = region.endKey.empty() ? tables_[region.table].second
                                             : rangeOf(region.table, region.endKey).value_or(0);
    if (first < end) covers_.push_back({id, first, end});
  }
}

void KeyAxis::addTable(const std::vector<const Subjects::Entry*>& regions, bool withCuts) {
  const int64_t latestMs = (*std::ranges::max_element(regions, {}, &Subjects::Entry::goneMs))->goneMs;
  std::vector<BytesView> starts = {""};
  for (const Subjects::Entry* entry : regions) {
    starts.push_back(entry->region.startKey);
    starts.push_back(entry->region.endKey);
    if (!withCuts || entry->goneMs != latestMs) continue;
    starts.insert(starts.end(), entry->cuts.begin(), entry->cuts.end());
    hasCuts_ |= !entry->cuts.empty();
  }
  std::ranges::sort(starts);
  starts.erase(std::unique(starts.begin(), starts.end()), starts.end());

  const TableName& table = regions.front()->region.table;
  tables_[table] = {ranges_.size(), ranges_.size() + starts.size()};
  for (size_t index = 0; index < starts.size(); ++index)
    ranges_.push_back({&table, starts[index], index + 1 < starts.size() ? starts[index + 1] : ""});
}

std::optional<size_t> KeyAxis::rangeOf(const TableName& table, BytesView key) const {
  const auto found = tables_.find(table);
  if (found == tables_.end()) return std::nullopt;
  const auto [first, end] = found->second;
  const auto own = std::span(ranges_).subspan(first, end - first);
  return first + (std::ranges::upper_bound(own, key, {}, &Range::start) - own.begin()) - 1;
}

}  // namespace rowscope::monitor
