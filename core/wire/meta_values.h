#pragma once

#include <optional>

#include "model/region.h"
#include "model/schema.h"

// The cells of hbase:meta that hold messages.

namespace rowscope::wire {

/// info:regioninfo
Bytes metaValueOf(const RegionInfo& region);

/// table:state
Bytes metaValueOf(TableState state);

struct RegionInMeta {
  RegionInfo region;
  bool isSplit = false;  ///< A parent stays until its daughters have rewritten its files.
  bool isReplica = false;
};

/// Nothing if the value is malformed.
std::optional<RegionInMeta> parseRegionInMeta(BytesView value);

}  // namespace rowscope::wire
