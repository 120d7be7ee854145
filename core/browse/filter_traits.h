#pragma once

#include <optional>

#include "browse/row_query.h"
#include "model/filter.h"

// What the browser must know about a user's filter before it adds to it, or reads in pages under it.
// A null filter keeps everything.

namespace rowscope::browse {

/// The filters that are not null, joined by AND.
FilterPtr allOf(std::vector<FilterPtr> filters);

/// Whether its verdict on a row depends on the rows that it saw before.
bool dependsOnOrder(const FilterPtr& filter);

/// Whether its verdict on a cell is the same whichever other cells of the row it is shown.
bool judgesCellsAlone(const FilterPtr& filter);

/// For a row that is known to pass: the filter without the parts that only choose rows.
FilterPtr withoutRowChoice(const FilterPtr& filter);

/// The same filter in a form that is right in a reversed scan. HBase's PrefixFilter is not: it can miss rows
/// there, or never end.
FilterPtr reversible(const FilterPtr& filter);

/// A range that holds every key that the filter can keep.
KeyRange keysKeptBy(const FilterPtr& filter);

}  // namespace rowscope::browse
