#pragma once

#include <optional>
#include <span>

#include "browse/row_query.h"
#include "model/region.h"

namespace rowscope::browse {

/// What a query will cost, worked out before it runs.
struct QueryPlan {
  size_t regionsTouched = 0;
  bool filtersWholeTable = false;  ///< A filter is left to pick from every row of the table.
  /// The same query, bounded to the keys that its filter can keep, if those are fewer than it would scan.
  std::optional<RowQuery> narrower;
};

/// `regions` are the table's, in order.
QueryPlan planQuery(const RowQuery& query, const Selection& selection,
                    std::span<const RegionLocation> regions);

/// The selection's key ranges, cut at the regions' boundaries. One entry for each region that is touched.
std::vector<std::vector<KeyRange>> rangesByRegion(const Selection& selection,
                                                  std::span<const RegionLocation> regions);

}  // namespace rowscope::browse
