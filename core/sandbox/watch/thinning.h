#pragma once

#include <atomic>
#include <cstdint>

namespace rowscope::sandbox {

/// Picks a bounded number out of a stream of things, so that measuring them costs the same at any speed. Up
/// to the limit it picks them all; beyond it one in 2, 4, 8 and so on, at random. Thread-safe.
class Thinning {
 public:
  /// How many things this one stands for, or 0 if it is not picked.
  uint32_t pick() {
    const uint32_t shift = shift_.load(std::memory_order_relaxed);
    if (shift == kOff || (shift > 0 && nextRandom() >> (64 - shift) != 0)) return 0;
    return count(shift);
  }

  /// Call it about once a second. A limit of 0 picks nothing.
  void startPeriod(uint32_t limit);

 private:
  static constexpr uint32_t kOff = 64;

  static uint64_t nextRandom() {
    thread_local uint64_t state = 0;
    if (state == 0) [[unlikely]]
      state = reinterpret_cast<uintptr_t>(&state);
    return state = state * 6364136223846793005U + 1442695040888963407U;
  }

  uint32_t count(uint32_t shift);

  std::atomic<uint32_t> shift_ = kOff;
  alignas(64) std::atomic<uint32_t> limit_ = 0;  ///< Apart from what every call reads.
  std::atomic<uint32_t> picked_ = 0;
  std::atomic<uint64_t> seen_ = 0;
};

}  // namespace rowscope::sandbox
