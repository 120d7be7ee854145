#include "browse/plan.h"

#include "browse/filter_traits.h"

namespace rowscope::browse {

std::vector<std::vector<KeyRange>> rangesByRegion(const Selection& selection,
                                                  std::span<const RegionLocation> regions) {
  std::vector<std::vector<KeyRange>> found;
  auto first = selection.ranges.begin();
  for (const RegionLocation& location : regions) {
    const KeyRange region{location.region.startKey, location.region.endKey};
    while (first != selection.ranges.end() && first->endsBefore(region.start)) ++first;
    std::vector<KeyRange> inside;
    for (auto range = first; range != selection.ranges.end() && !region.endsBefore(range->start); ++range)
      inside.push_back(range->intersect(region));
    if (!inside.empty()) found.push_back(std::move(inside));
  }
  return found;
}

QueryPlan planQuery(const RowQuery& query, const Selection& selection,
                    std::span<const RegionLocation> regions) {
  const KeyRange& scanned = selection.ranges.front();
  QueryPlan plan{.regionsTouched = rangesByRegion(selection, regions).size(),
                 .filtersWholeTable = selection.cells.filter && scanned == KeyRange{}};
  if (scanned.includeStop) return plan;
  const KeyRange needed = scanned.intersect(keysKeptBy(selection.cells.filter));
  if (needed == scanned || needed.empty()) return plan;
  RowQuery& narrower = plan.narrower.emplace(query);
  const bool isPrefix = needed == KeyRange::ofPrefix(needed.start);
  narrower.by = isPrefix ? RowQuery::By::Prefix : RowQuery::By::Range;
  narrower.keys = isPrefix ? std::vector{needed.start} : std::vector{needed.start, needed.stop};
  return plan;
}

}  // namespace rowscope::browse
