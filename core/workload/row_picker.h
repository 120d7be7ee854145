#pragma once

#include <atomic>
#include <random>
#include <vector>

#include "workload/traffic.h"

namespace rowscope::workload {

/// Draws row numbers as a pattern has them. Several threads use it at once.
class RowPicker {
 public:
  RowPicker(Pattern pattern, uint64_t rows);

  /// `seconds` have passed since the traffic started.
  uint64_t pick(std::mt19937_64& random, double seconds);

 private:
  /// Puts neighbouring ranks far apart, so that the favourites do not make a hot range.
  uint64_t scatter(uint64_t rank) const;

  const Pattern pattern_;
  const uint64_t rows_;
  std::vector<double> zipfianUpTo_;
  std::atomic<uint64_t> next_ = 0;
};

}  // namespace rowscope::workload
