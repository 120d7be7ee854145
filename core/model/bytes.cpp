#include "model/bytes.h"

#include <openssl/evp.h>
#include <unicode/uchar.h>
#include <unicode/utf8.h>

#include <charconv>
#include <memory>

namespace rowscope {
namespace {

void appendEscaped(std::string& text, unsigned char byte) {
  constexpr std::string_view kDigits = "0123456789ABCDEF";
  if (byte >= ' ' && byte <= '~' && byte != '\\') {
    text += static_cast<char>(byte);
  } else {
    text += {'\\', 'x', kDigits[byte >> 4], kDigits[byte & 15]};
  }
}

/// Characters that draw nothing would make two different keys look the same.
bool isVisible(UChar32 character) {
  return (U_GET_GC_MASK(character) & (U_GC_C_MASK | U_GC_Z_MASK)) == 0 &&
         !u_hasBinaryProperty(character, UCHAR_DEFAULT_IGNORABLE_CODE_POINT);
}

}  // namespace

std::string escapeBytes(BytesView bytes) {
  std::string text;
  text.reserve(bytes.size());
  for (const char byte : bytes) appendEscaped(text, byte);
  return text;
}

std::string readableBytes(BytesView bytes) {
  std::string text;
  text.reserve(bytes.size());
  const auto* data = reinterpret_cast<const uint8_t*>(bytes.data());
  for (size_t next = 0; next < bytes.size();) {
    const size_t start = next;
    UChar32 character = 0;
    U8_NEXT(data, next, bytes.size(), character);
    if (character > 0x7F && isVisible(character)) {
      text += bytes.substr(start, next - start);
    } else {
      for (size_t i = start; i < next; ++i) appendEscaped(text, data[i]);
    }
  }
  return text;
}

Bytes unescapeBytes(std::string_view text) {
  Bytes bytes;
  bytes.reserve(text.size());
  for (size_t i = 0; i < text.size(); ++i) {
    const auto escaped =
        text.substr(i).starts_with("\\x") ? leadingHexByte(text.substr(i + 2)) : std::nullopt;
    bytes += escaped.value_or(text[i]);
    if (escaped) i += 3;
  }
  return bytes;
}

std::optional<char> leadingHexByte(std::string_view text) {
  uint8_t byte = 0;
  const char* pair = text.data();
  if (text.size() < 2 || std::from_chars(pair, pair + 2, byte, 16).ptr != pair + 2) return std::nullopt;
  return static_cast<char>(byte);
}

std::string toHex(BytesView bytes) {
  constexpr std::string_view kDigits = "0123456789abcdef";
  std::string text;
  text.reserve(bytes.size() * 2);
  for (const unsigned char byte : bytes) text += {kDigits[byte >> 4], kDigits[byte & 15]};
  return text;
}

Bytes md5(BytesView bytes) {
  // Looking the algorithm up and making a context each cost more than hashing a key.
  static const EVP_MD* const kAlgorithm = EVP_MD_fetch(nullptr, "MD5", nullptr);
  thread_local const std::unique_ptr<EVP_MD_CTX, decltype(&EVP_MD_CTX_free)> kContext(EVP_MD_CTX_new(),
                                                                                      &EVP_MD_CTX_free);
  Bytes digest(16, '\0');
  EVP_DigestInit_ex2(kContext.get(), kAlgorithm, nullptr);
  EVP_DigestUpdate(kContext.get(), bytes.data(), bytes.size());
  EVP_DigestFinal_ex(kContext.get(), reinterpret_cast<unsigned char*>(digest.data()), nullptr);
  return digest;
}

Bytes endOfPrefix(BytesView prefix) {
  Bytes end(prefix);
  while (!end.empty() && end.back() == '\xFF') end.pop_back();
  if (!end.empty()) end.back() = static_cast<char>(static_cast<uint8_t>(end.back()) + 1);
  return end;
}

}  // namespace rowscope
