#include "recipe/value_forms.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <limits>

#include "model/decimal.h"
#include "model/numbers.h"
#include "model/text.h"
#include "recipe/times.h"

namespace rowscope::recipe {
namespace {

constexpr int64_t kLargestLong = std::numeric_limits<int64_t>::max();
constexpr int64_t kYear10000Ms = 253'402'300'800'000;

Error isNotA(std::string_view text, std::string_view wanted) {
  return makeError(ErrorCode::InvalidArgument, "'{}' is not {}", readableBytes(text.substr(0, 60)), wanted);
}

int64_t loadSigned(BytesView bytes) {
  Bytes wide(8 - bytes.size(), static_cast<signed char>(bytes.front()) < 0 ? '\xFF' : '\0');
  return loadBigEndian<int64_t>((wide += bytes).data());
}

template <class Real, class Bits>
std::string showRealAs(BytesView bytes) {
  std::array<char, 32> text{};
  const auto value = std::bit_cast<Real>(loadBigEndian<Bits>(bytes.data()));
  return {text.data(), std::to_chars(text.begin(), text.end(), value).ptr};
}

template <class Real, class Bits>
Result<Bytes> readRealAs(std::string_view text, std::string_view name) {
  Real value{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc() || end != text.data() + text.size()) return isNotA(text, name);
  return toBigEndian(std::bit_cast<Bits>(value));
}

}  // namespace

std::string showRaw(BytesView bytes) { return "b'" + readableBytes(bytes) + '\''; }

std::optional<Bytes> readRaw(std::string_view text) {
  text = trimmed(text);
  if (text.size() < 3 || !text.starts_with("b'") || !text.ends_with('\'')) return std::nullopt;
  return unescapeBytes(text.substr(2, text.size() - 3));
}

std::string showHex(BytesView bytes) {
  const std::string digits = toHex(bytes);
  std::string text;
  for (size_t at = 0; at < digits.size(); at += 2) text.append(at > 0 ? " " : "").append(digits, at, 2);
  return text;
}

Result<Bytes> readHex(std::string_view text) {
  Bytes bytes;
  std::string_view rest = trimmed(text);
  if (rest.starts_with("0x")) rest.remove_prefix(2);
  for (; !rest.empty(); rest = trimmed(rest.substr(2))) {
    const auto byte = leadingHexByte(rest);
    if (!byte) return isNotA(rest, "pairs of hex digits");
    bytes += *byte;
  }
  return bytes;
}

std::optional<std::string> IntegerForm::show(BytesView bytes) const {
  if (width > 0 && bytes.size() != static_cast<size_t>(width)) return std::nullopt;
  auto value = width > 0 ? loadSigned(bytes) : parseInteger<int64_t>(bytes);
  if (!value || (reversed && *value < 0)) return std::nullopt;
  if (reversed) value = kLargestLong - *value;
  // What is stored in reverse is a time, unless it is too small to be one.
  constexpr int64_t kYear1973Ms = 100'000'000'000;
  const int64_t unit = unitMs == 0 && reversed && *value >= kYear1973Ms ? 1 : unitMs;
  if (unit == 0 || *value < 0 || *value >= kYear10000Ms / unit) return std::to_string(*value);
  return formatDate(*value * unit, unit == 1 ? "yyyy-MM-dd HH:mm:ss.SSS" : "yyyy-MM-dd HH:mm:ss") + 'Z';
}

Result<Bytes> IntegerForm::read(std::string_view text) const {
  text = trimmed(text);
  auto value = parseInteger<int64_t>(text);
  const bool takesTimes = unitMs > 0 || reversed;
  if (const auto time = parseDateTime(text); !value && time && takesTimes) {
    const int64_t unit = std::max<int64_t>(unitMs, 1);
    if (*time % unit != 0) return isNotA(text, "a time in whole seconds");
    value = *time / unit;
  }
  if (!value)
    return isNotA(text, takesTimes ? "a time such as 2024-01-31 10:30:00Z" : "a whole number of 64 bits");
  if (reversed && *value < 0) return isNotA(text, "zero or more");
  if (reversed) value = kLargestLong - *value;
  if (width == 0) return std::to_string(*value);
  Bytes bytes = toBigEndian(*value).substr(8 - width);
  if (loadSigned(bytes) != *value) return isNotA(text, fmt::format("a signed number of {} bits", 8 * width));
  return bytes;
}

std::optional<std::string> showReal(BytesView bytes, size_t width) {
  if (bytes.size() != width) return std::nullopt;
  return width == 8 ? showRealAs<double, uint64_t>(bytes) : showRealAs<float, uint32_t>(bytes);
}

Result<Bytes> readReal(std::string_view text, size_t width) {
  text = trimmed(text);
  return width == 8 ? readRealAs<double, uint64_t>(text, "a double")
                    : readRealAs<float, uint32_t>(text, "a float");
}

Result<Bytes> readBigDecimal(std::string_view text) {
  text = trimmed(text);
  auto bytes = encodeDecimal(text);
  return bytes ? bytes : isNotA(text, "a decimal number such as -12.50");
}

}  // namespace rowscope::recipe
