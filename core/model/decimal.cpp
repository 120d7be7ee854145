#include "model/decimal.h"

#include <openssl/bn.h>
#include <openssl/crypto.h>

#include <algorithm>
#include <memory>
#include <utility>

#include "model/numbers.h"

namespace rowscope {
namespace {

using BigNumber = std::unique_ptr<BIGNUM, decltype(&BN_free)>;

bool hasSignBit(char byte) { return (static_cast<uint8_t>(byte) & 0x80) != 0; }

void negateTwosComplement(Bytes& number) {
  bool carry = true;
  for (size_t i = number.size(); i-- > 0;) {
    number[i] = static_cast<char>(~number[i] + (carry ? 1 : 0));
    carry = carry && number[i] == 0;
  }
}

/// Removes a leading sign, and returns whether it was a minus.
bool takeSign(std::string_view& text) {
  const bool negative = text.starts_with('-');
  if (negative || text.starts_with('+')) text.remove_prefix(1);
  return negative;
}

bool isDigits(std::string_view text) {
  return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

/// In the fewest bytes, as Java's BigInteger.toByteArray.
Bytes twosComplementOf(const std::string& digits, bool negative) {
  BIGNUM* parsed = nullptr;
  BN_dec2bn(&parsed, digits.c_str());
  const BigNumber magnitude(parsed, BN_free);
  Bytes number(static_cast<size_t>(BN_num_bytes(parsed)) + 1, '\0');
  BN_bn2bin(parsed, reinterpret_cast<unsigned char*>(number.data()) + 1);
  if (negative) negateTwosComplement(number);
  if (number.size() > 1 && hasSignBit(number[0]) == hasSignBit(number[1])) number.erase(0, 1);
  return number;
}

/// digits × 10^-scale, as it is stored.
struct ScaledDigits {
  bool negative = false;
  std::string digits;
  int64_t scale = 0;
};

std::optional<ScaledDigits> scaledDigitsOf(BytesView bytes) {
  if (bytes.size() <= sizeof(int32_t) || bytes.size() > kMaxDecimalBytes) return std::nullopt;
  Bytes number(bytes.substr(sizeof(int32_t)));
  const bool negative = hasSignBit(number[0]);
  if (negative) negateTwosComplement(number);
  const BigNumber magnitude(BN_bin2bn(reinterpret_cast<const unsigned char*>(number.data()),
                                      static_cast<int>(number.size()), nullptr),
                            BN_free);
  char* digits = BN_bn2dec(magnitude.get());
  ScaledDigits scaled{negative, digits, loadBigEndian<int32_t>(bytes.data())};
  OPENSSL_free(digits);
  return scaled;
}

}  // namespace

Result<Bytes> encodeDecimal(std::string_view text) {
  if (text.size() > 2 * kMaxDecimalBytes) {
    return makeError(ErrorCode::InvalidArgument, "a decimal number has at most {} characters",
                     2 * kMaxDecimalBytes);
  }
  const auto malformed = [text] {
    return makeError(ErrorCode::InvalidArgument, "'{}' is not a decimal number", readableBytes(text));
  };
  std::string_view rest = text;
  const bool negative = takeSign(rest);
  int64_t scale = 0;
  if (const size_t mark = rest.find_first_of("eE"); mark != std::string_view::npos) {
    std::string_view power = rest.substr(mark + 1);
    const bool negativePower = takeSign(power);
    const auto exponent = isDigits(power) ? parseInteger<int32_t>(power) : std::nullopt;
    if (!exponent) return malformed();
    scale = negativePower ? *exponent : -*exponent;
    rest = rest.substr(0, mark);
  }
  std::string digits(rest);
  if (const size_t point = digits.find('.'); point != std::string::npos) {
    digits.erase(point, 1);
    scale += static_cast<int64_t>(digits.size() - point);
  }
  if (!isDigits(digits) || !std::in_range<int32_t>(scale)) return malformed();
  return toBigEndian(static_cast<int32_t>(scale)) + twosComplementOf(digits, negative);
}

Result<Decimal> decodeDecimal(BytesView bytes) {
  const auto number = scaledDigitsOf(bytes);
  if (!number) {
    return makeError(ErrorCode::InvalidArgument,
                     "BigDecimalComparator needs values of 5 to {} bytes, and met one of {}",
                     kMaxDecimalBytes, bytes.size());
  }
  const auto& [negative, digits, scale] = *number;
  if (digits == "0") return Decimal{};
  return Decimal{negative ? -1 : 1, std::ssize(digits) - scale,
                 digits.substr(0, digits.find_last_not_of('0') + 1)};
}

std::optional<std::string> decimalText(BytesView bytes) {
  constexpr int64_t kLongestPlainScale = 40;
  auto number = scaledDigitsOf(bytes);
  if (!number) return std::nullopt;
  auto& [negative, digits, scale] = *number;
  if (scale < 0 || scale > kLongestPlainScale) {
    digits += fmt::format("E{:+}", -scale);
  } else if (scale > 0) {
    digits.insert(0, std::max<int64_t>(0, scale + 1 - std::ssize(digits)), '0');
    digits.insert(digits.size() - scale, ".");
  }
  return negative ? '-' + digits : digits;
}

int compareDecimals(const Decimal& a, const Decimal& b) {
  if (a.sign != b.sign) return a.sign - b.sign;
  if (a.exponent != b.exponent) return a.exponent < b.exponent ? -a.sign : a.sign;
  if (a.digits == b.digits) return 0;
  return a.digits < b.digits ? -a.sign : a.sign;
}

}  // namespace rowscope
