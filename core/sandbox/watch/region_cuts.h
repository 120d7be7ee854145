#pragma once

#include "sandbox/region/region.h"

namespace rowscope::sandbox {

/// Rising keys that cut the region's largest store into at most `parts` pieces of about equal size. It passes
/// the block cache by, and counts as no read.
Result<std::vector<Bytes>> cutsOf(const Region& region, uint32_t parts);

}  // namespace rowscope::sandbox
