#include "sandbox/cluster_id.h"

#include <random>

namespace rowscope::sandbox {

constexpr size_t kClusterIdBytes = 16;

Bytes newClusterId() {
  std::random_device random;
  Bytes id;
  while (id.size() < kClusterIdBytes) appendBigEndian(id, static_cast<uint32_t>(random()));
  // The version and variant of a random UUID.
  id[6] = static_cast<char>((id[6] & 0x0F) | 0x40);
  id[8] = static_cast<char>((id[8] & 0x3F) | 0x80);
  return id;
}

std::string clusterIdText(BytesView id) {
  std::string text = toHex(id);
  for (const size_t dash : {8, 13, 18, 23}) text.insert(dash, 1, '-');
  return text;
}

std::optional<Bytes> parseClusterId(std::string_view text) {
  std::string digits(text);
  std::erase(digits, '-');
  if (digits.size() != 2 * kClusterIdBytes) return std::nullopt;
  Bytes id;
  for (std::string_view rest = digits; !rest.empty(); rest.remove_prefix(2)) {
    const auto byte = leadingHexByte(rest);
    if (!byte) return std::nullopt;
    id += *byte;
  }
  return id;
}

}  // namespace rowscope::sandbox
