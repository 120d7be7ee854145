#pragma once

#include <mutex>
#include <optional>

#include "model/key_samples.h"
#include "sandbox/watch/thinning.h"

namespace rowscope::sandbox {

/// The latest of the rows that a server picked to note. Any number of watchers can follow it. Thread-safe.
class KeyWatch {
 public:
  void note(BytesView region, BytesView row, bool write) {
    if (const uint32_t weight = thinning_.pick()) keep(region, row, weight, write);
  }

  KeySamples read(std::optional<uint64_t> from) const;
  void startPeriod(uint32_t limit) { thinning_.startPeriod(limit); }

 private:
  static constexpr size_t kCapacity = 8192;

  void keep(BytesView region, BytesView row, uint32_t weight, bool write);

  Thinning thinning_;
  mutable std::mutex mutex_;
  std::vector<KeySample> ring_;
  uint64_t next_ = 0;
};

}  // namespace rowscope::sandbox
