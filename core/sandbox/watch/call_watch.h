#pragma once

#include <array>
#include <memory>
#include <mutex>

#include "api/call.h"
#include "model/diagnostics.h"
#include "model/metrics.h"
#include "sandbox/watch/thinning.h"

namespace rowscope::sandbox {

/// Times the calls that it picks, for their percentiles and a list of the slowest. Thread-safe.
class CallWatch : public std::enable_shared_from_this<CallWatch> {
 public:
  enum class Kind : uint8_t { Get, Mutate, Multi, Scan };

  /// If the call is picked, makes `done` stop the clock. Only then is `describe` asked for a SlowCall.
  template <class T, class Describe>
  void time(Kind kind, api::Done<T>& done, const Describe& describe) {
    const uint32_t weight = thinnings_[static_cast<size_t>(kind)].pick();
    if (weight == 0) [[likely]]
      return;
    done = [watch = shared_from_this(), kind, weight, call = describe(), done = std::move(done),
            started = api::SteadyClock::now()](Result<T> result) mutable {
      watch->keep(kind, weight, api::SteadyClock::now() - started, std::move(call));
      done(std::move(result));
    };
  }

  Latency latency(Kind kind) const;

  /// Slowest first.
  std::vector<SlowCall> slowest() const;

  /// Call it about once a second.
  void startPeriod(uint32_t limit);

 private:
  static constexpr size_t kKinds = 4;

  /// Bucket N holds the calls that took about 2^(N/8) nanoseconds.
  static constexpr int kBucketsPerDoubling = 8;
  using Histogram = std::array<uint64_t, size_t{40} * kBucketsPerDoubling>;

  struct Timings {
    uint64_t timed = 0;
    Histogram current{};
    Histogram previous{};
  };

  void keep(Kind kind, uint32_t weight, std::chrono::nanoseconds duration, SlowCall call);

  std::array<Thinning, kKinds> thinnings_;
  mutable std::mutex mutex_;
  uint64_t periods_ = 0;
  std::array<Timings, kKinds> timings_;
  std::vector<SlowCall> slowest_;  ///< Of this minute.
  std::vector<SlowCall> slowestBefore_;
};

}  // namespace rowscope::sandbox
