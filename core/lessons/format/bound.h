#pragma once

#include <limits>
#include <optional>

#include "lessons/format/text.h"

namespace rowscope::lessons {

/// The numbers that a check accepts, both ends included. By default, all.
struct Bound {
  static constexpr uint64_t kAny = std::numeric_limits<uint64_t>::max();

  /// `4`, `4..`, `..8` or `4..8`.
  static std::optional<Bound> parse(std::string_view text);

  bool given() const { return least > 0 || most != kAny; }
  bool accepts(uint64_t number) const { return number >= least && number <= most; }

  /// Such as "at most 8".
  Text words() const;

  uint64_t least = 0;
  uint64_t most = kAny;
};

}  // namespace rowscope::lessons
