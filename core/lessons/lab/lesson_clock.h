#pragma once

#include <algorithm>
#include <atomic>
#include <chrono>

#include "storage/io/clock.h"

namespace rowscope::lessons {

/// Every lesson starts on 1 September 2025 at 08:00 UTC, so its regions and servers have the same names for
/// all.
constexpr int64_t kLessonStartMs = 1'756'713'600'000;

/// Stands still while a request is played, so that the journal can say exactly when it happened. Between
/// requests it runs, once it has been told to.
class LessonClock final : public storage::Clock {
 public:
  int64_t nowMs() const override { return held_ ? lastMs_.load() : std::max(lastMs_.load(), runningMs()); }

  void startRunning() {
    offsetMs_ = lastMs_ - steadyMs();
    running_ = true;
  }

  /// When the next request is to happen. No two writes share a millisecond.
  int64_t next(bool writes) const { return std::max(lastMs_ + (writes ? 1 : 0), runningMs()); }
  int64_t lastMs() const { return lastMs_; }

  void holdAt(int64_t timeMs) {
    lastMs_ = timeMs;
    held_ = true;
  }
  void release() { held_ = false; }

 private:
  static int64_t steadyMs() {
    return std::chrono::steady_clock::now().time_since_epoch() / std::chrono::milliseconds(1);
  }
  int64_t runningMs() const { return running_ ? steadyMs() + offsetMs_ : 0; }

  std::atomic<int64_t> lastMs_ = kLessonStartMs;
  std::atomic<int64_t> offsetMs_ = 0;
  std::atomic<bool> running_ = false;
  std::atomic<bool> held_ = false;
};

}  // namespace rowscope::lessons
