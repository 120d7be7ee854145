#pragma once

#include <optional>
#include <string>

#include "model/phrase.h"
#include "sandbox/region/region_view.h"

namespace rowscope::sandbox {

/// Why a region with `fileBytes` in its files should split, if it should. `tableRegions` counts the table's
/// regions on the same server, this one included: a young table splits early, so as to spread.
std::optional<Phrase> reasonToSplit(const TableOptions& table, uint64_t fileBytes, size_t tableRegions);

/// The middle row of the largest file in the largest store. Nothing if that would leave a half empty.
Result<std::optional<Bytes>> findSplitPoint(const RegionInfo& region, const RegionView& view);

}  // namespace rowscope::sandbox
