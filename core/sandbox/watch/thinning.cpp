#include "sandbox/watch/thinning.h"

#include <algorithm>
#include <bit>

namespace rowscope::sandbox {

constexpr uint32_t kWidestThinning = 24;

uint32_t Thinning::count(uint32_t shift) {
  const uint32_t weight = 1U << shift;
  const uint32_t limit = limit_;
  const uint32_t picked = ++picked_;
  seen_ += weight;
  // A burst does not wait for the period's end.
  if (picked >= limit && (picked - limit) % (limit / 4 + 1) == 0 && shift < kWidestThinning)
    shift_.compare_exchange_strong(shift, shift + 1);
  return weight;
}

void Thinning::startPeriod(uint32_t limit) {
  const uint64_t seen = seen_.exchange(0);
  picked_ = 0;
  limit_ = limit;
  shift_ = limit == 0 ? kOff : std::min<uint32_t>(std::bit_width(seen / limit), kWidestThinning);
}

}  // namespace rowscope::sandbox
