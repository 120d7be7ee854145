#pragma once

#include <bit>
#include <concepts>
#include <cstdint>
#include <cstring>
#include <optional>
#include <string>
#include <string_view>

namespace rowscope {

/// Keys, names and values are bytes with no encoding. They compare as unsigned, which is HBase's order.
using Bytes = std::string;
using BytesView = std::string_view;

/// As HBase prints bytes: printable ASCII stays, everything else and the backslash become \xNN.
std::string escapeBytes(BytesView bytes);

/// Like escapeBytes, but visible characters in valid UTF-8 stay readable.
std::string readableBytes(BytesView bytes);

/// Undoes both. A backslash that starts no \xNN stands for itself.
Bytes unescapeBytes(std::string_view text);

/// Lower-case hex digits.
std::string toHex(BytesView bytes);

/// The byte that the first two characters spell as hex digits, if they do.
std::optional<char> leadingHexByte(std::string_view text);

/// The 16 bytes of an MD5 digest.
Bytes md5(BytesView bytes);

/// The first key after `key`.
inline Bytes keyAfter(BytesView key) { return Bytes(key) + '\0'; }

/// The first key after all that start with `prefix`. Empty, meaning no end, if there is none.
Bytes endOfPrefix(BytesView prefix);

template <std::integral T>
constexpr T swapToBigEndian(T value) {
  if constexpr (std::endian::native == std::endian::big || sizeof(T) == 1) return value;
  if constexpr (sizeof(T) == 2) return static_cast<T>(__builtin_bswap16(static_cast<uint16_t>(value)));
  if constexpr (sizeof(T) == 4) return static_cast<T>(__builtin_bswap32(static_cast<uint32_t>(value)));
  return static_cast<T>(__builtin_bswap64(static_cast<uint64_t>(value)));
}

template <std::integral T>
T loadBigEndian(const char* source) {
  T value;
  std::memcpy(&value, source, sizeof value);
  return swapToBigEndian(value);
}

/// Returns the position after the value.
template <std::integral T>
char* storeBigEndian(char* target, T value) {
  value = swapToBigEndian(value);
  std::memcpy(target, &value, sizeof value);
  return target + sizeof value;
}

template <std::integral T>
void appendBigEndian(Bytes& target, T value) {
  char buffer[sizeof value];
  storeBigEndian(buffer, value);
  target.append(buffer, sizeof buffer);
}

/// As Java's Bytes.toBytes.
template <std::integral T>
Bytes toBigEndian(T value) {
  Bytes bytes;
  appendBigEndian(bytes, value);
  return bytes;
}

}  // namespace rowscope
