#include "sandbox/watch/call_watch.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace rowscope::sandbox {

constexpr size_t kSlowCallsKept = 10;
constexpr uint64_t kPeriodsPerHistogram = 5;
constexpr uint64_t kPeriodsPerSlowList = 60;

void CallWatch::keep(Kind kind, uint32_t weight, std::chrono::nanoseconds duration, SlowCall call) {
  constexpr std::array<const char*, kKinds> kMethods = {"Get", "Mutate", "Multi", "Scan"};
  const double nanoseconds = std::max(1.0, static_cast<double>(duration.count()));
  const auto bucket = static_cast<size_t>(std::lround(std::log2(nanoseconds) * kBucketsPerDoubling));
  call.durationMs = nanoseconds / 1e6;

  const std::lock_guard lock(mutex_);
  Timings& timings = timings_[static_cast<size_t>(kind)];
  ++timings.timed;
  timings.current[std::min(bucket, timings.current.size() - 1)] += weight;
  if (slowest_.size() == kSlowCallsKept) {
    if (call.durationMs <= slowest_.back().durationMs) return;
    slowest_.pop_back();
  }
  call.method = kMethods[static_cast<size_t>(kind)];
  const auto place =
      std::ranges::upper_bound(slowest_, call.durationMs, std::greater(), &SlowCall::durationMs);
  slowest_.insert(place, std::move(call));
}

Latency CallWatch::latency(Kind kind) const {
  const std::lock_guard lock(mutex_);
  const Timings& timings = timings_[static_cast<size_t>(kind)];
  Histogram upTo{};
  std::ranges::transform(timings.current, timings.previous, upTo.begin(), std::plus());
  std::partial_sum(upTo.begin(), upTo.end(), upTo.begin());
  const auto percentile = [&](uint64_t percent) {
    if (upTo.back() == 0) return 0.0;
    const auto bucket = std::ranges::lower_bound(upTo, (upTo.back() * percent + 99) / 100) - upTo.begin();
    return std::exp2(static_cast<double>(bucket) / kBucketsPerDoubling) / 1e6;
  };
  return {timings.timed, percentile(50), percentile(99)};
}

std::vector<SlowCall> CallWatch::slowest() const {
  const std::lock_guard lock(mutex_);
  std::vector<SlowCall> calls;
  std::ranges::merge(slowest_, slowestBefore_, std::back_inserter(calls), std::greater(),
                     &SlowCall::durationMs, &SlowCall::durationMs);
  return calls;
}

void CallWatch::startPeriod(uint32_t limit) {
  for (Thinning& thinning : thinnings_) thinning.startPeriod(limit);
  const std::lock_guard lock(mutex_);
  ++periods_;
  if (periods_ % kPeriodsPerHistogram == 0) {
    for (Timings& timings : timings_) timings.previous = std::exchange(timings.current, {});
  }
  // A quiet minute leaves the last busy one on show.
  if (periods_ % kPeriodsPerSlowList == 0 && !slowest_.empty()) slowestBefore_ = std::exchange(slowest_, {});
}

}  // namespace rowscope::sandbox
