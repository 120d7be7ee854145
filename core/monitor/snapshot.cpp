#include "monitor/snapshot.h"

#include <algorithm>

namespace rowscope::monitor {

std::span<const RegionSample> regionsOf(const Snapshot& snapshot, const TableName& table) {
  const auto found = std::ranges::equal_range(snapshot.regions, table, {}, &RegionSample::table);
  return {found.begin(), found.end()};
}

const RegionSample* regionHolding(const Snapshot& snapshot, const TableName& table, BytesView key) {
  const auto regions = regionsOf(snapshot, table);
  const auto after = std::ranges::upper_bound(
      regions, key, {}, [](const RegionSample& region) { return BytesView(region.startKey); });
  if (after == regions.begin()) return nullptr;
  const RegionSample& region = *std::prev(after);
  return region.info && region.info->contains(key) ? &region : nullptr;
}

}  // namespace rowscope::monitor
