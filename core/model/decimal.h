#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "model/bytes.h"
#include "model/result.h"

// Java's BigDecimal as HBase stores it: an int32 scale, then the unscaled value in two's complement.

namespace rowscope {

/// Longer numbers are refused, since reading one takes quadratic time.
constexpr size_t kMaxDecimalBytes = 1024;

/// sign × 0.digits × 10^exponent, in the one form that equal numbers share.
struct Decimal {
  int sign = 0;
  int64_t exponent = 0;
  std::string digits;
};

Result<Bytes> encodeDecimal(std::string_view text);
Result<Decimal> decodeDecimal(BytesView bytes);

/// Keeps the scale, so that encodeDecimal() reads it back. Nothing if the size is wrong.
std::optional<std::string> decimalText(BytesView bytes);

/// Negative when `a` is the smaller.
int compareDecimals(const Decimal& a, const Decimal& b);

}  // namespace rowscope
