#pragma once

#include <vector>

#include "model/bytes.h"
#include "model/server_name.h"

namespace rowscope {

/// Longer keys are cut to this.
constexpr size_t kMaxSampledKeyBytes = 256;

/// One row that a server read or wrote. A busy server notes only some, chosen at random.
struct KeySample {
  Bytes region;
  Bytes row;
  uint32_t weight = 1;  ///< How many reads or writes it stands for.
  bool write = false;
};

struct KeySamples {
  uint64_t next = 0;  ///< Where to go on from.
  std::vector<KeySample> samples;
};

}  // namespace rowscope
