#include "workload/row_picker.h"

#include <algorithm>
#include <cmath>

namespace rowscope::workload {

/// Of 100,000 rows, the first gets a fifth of the draws.
constexpr double kZipfianExponent = 1.2;
constexpr uint64_t kMostZipfianRanks = 1'000'000;

constexpr double kHotRangeWidth = 0.04;
constexpr double kHotRangeShare = 0.9;
constexpr double kSecondsToCrossTable = 300;

RowPicker::RowPicker(Pattern pattern, uint64_t rows) : pattern_(pattern), rows_(rows) {
  if (pattern != Pattern::Zipfian) return;
  double sum = 0;
  for (uint64_t rank = 1; rank <= std::min(rows, kMostZipfianRanks); ++rank)
    zipfianUpTo_.push_back(sum += std::pow(static_cast<double>(rank), -kZipfianExponent));
}

uint64_t RowPicker::scatter(uint64_t rank) const {
  constexpr uint64_t kLargePrime = 2'654'435'761;
  return (rank + 1) * kLargePrime % rows_;
}

uint64_t RowPicker::pick(std::mt19937_64& random, double seconds) {
  std::uniform_real_distribution<> uniform;
  double place = uniform(random);
  if (pattern_ == Pattern::Sequential) return next_++ % rows_;
  if (pattern_ == Pattern::Zipfian)
    return scatter(std::ranges::lower_bound(zipfianUpTo_, place * zipfianUpTo_.back()) -
                   zipfianUpTo_.begin());
  // Low numbers are favoured: a tenth of them get nearly half of the draws.
  if (pattern_ == Pattern::Trips) place = place * place * place;
  if (pattern_ == Pattern::MovingHotRange && uniform(random) < kHotRangeShare)
    place = std::fmod(seconds / kSecondsToCrossTable + place * kHotRangeWidth, 1.0);
  return std::min(rows_ - 1, static_cast<uint64_t>(place * static_cast<double>(rows_)));
}

}  // namespace rowscope::workload
