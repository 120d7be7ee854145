#include "monitor/history/archive.h"

namespace rowscope::monitor {

void Archive::varint(uint64_t& number) {
  if (!reading_) {
    uint64_t rest = number;
    for (; rest >= 0x80; rest >>= 7) written_ += static_cast<char>(rest | 0x80);
    written_ += static_cast<char>(rest);
    return;
  }
  number = 0;
  for (int shift = 0; shift < 64 && !source_.empty(); shift += 7) {
    const auto byte = static_cast<uint8_t>(source_.front());
    source_.remove_prefix(1);
    number |= static_cast<uint64_t>(byte & 0x7F) << shift;
    if (byte < 0x80) return;
  }
  setDamaged();
}

void Archive::raw(void* data, size_t size) {
  if (size == 0) return;
  if (!reading_) {
    written_.append(static_cast<const char*>(data), size);
  } else if (size > source_.size()) {
    setDamaged();
  } else {
    std::memcpy(data, source_.data(), size);
    source_.remove_prefix(size);
  }
}

size_t Archive::length(uint64_t count) {
  varint(count);
  if (reading_ && count > source_.size()) setDamaged();
  return damaged_ ? 0 : count;
}

void Archive::carry(std::string& text) {
  const size_t size = length(text.size());
  if (reading_) text.resize(size);
  raw(text.data(), size);
}

void Archive::carry(std::vector<float>& numbers) {
  const size_t size = length(numbers.size());
  if (reading_) numbers.resize(size);
  raw(numbers.data(), size * sizeof(float));
}

void Archive::carry(std::map<std::string, std::string>& pairs) {
  std::vector<std::pair<std::string, std::string>> all(pairs.begin(), pairs.end());
  list(all, [this](auto& pair) { (*this)(pair.first, pair.second); });
  if (reading_) pairs = {all.begin(), all.end()};
}

}  // namespace rowscope::monitor
