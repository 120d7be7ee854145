#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>

namespace rowscope::storage {

/// The time that stamps cells and expires them.
class Clock {
 public:
  virtual ~Clock() = default;

  /// Milliseconds since 1970.
  virtual int64_t nowMs() const = 0;
};

Clock& systemClock();

/// Stands still until it is moved.
class ManualClock final : public Clock {
 public:
  explicit ManualClock(int64_t nowMs) : nowMs_(nowMs) {}

  int64_t nowMs() const override { return nowMs_; }
  void set(int64_t nowMs) { nowMs_ = nowMs; }
  void advance(std::chrono::milliseconds time) { nowMs_ += time.count(); }

 private:
  std::atomic<int64_t> nowMs_;
};

/// Runs with another clock, and can be set ahead of it.
class ShiftedClock final : public Clock {
 public:
  explicit ShiftedClock(const Clock& base) : base_(base) {}
  int64_t nowMs() const override { return base_.nowMs() + aheadMs(); }
  int64_t aheadMs() const { return aheadMs_.load(std::memory_order_relaxed); }
  void setAhead(int64_t ms) { aheadMs_ = ms; }

 private:
  const Clock& base_;
  std::atomic<int64_t> aheadMs_ = 0;
};

}  // namespace rowscope::storage
