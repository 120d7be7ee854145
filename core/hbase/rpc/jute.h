#pragma once

#include <algorithm>

#include "model/bytes.h"

// ZooKeeper's records are in jute: big-endian integers, and an int32 length before each string, list and
// packet.

namespace rowscope::hbase {

constexpr size_t kSessionPasswordLength = 16;

inline void appendJuteBuffer(Bytes& record, BytesView bytes) {
  appendBigEndian(record, static_cast<int32_t>(bytes.size()));
  record += bytes;
}

inline Bytes jutePacket(BytesView record) {
  Bytes packet;
  appendJuteBuffer(packet, record);
  return packet;
}

/// Past the end it gives zeros and empty strings, and ok() turns false.
class JuteReader {
 public:
  explicit JuteReader(BytesView bytes) : rest_(bytes) {}

  template <class T>
  T integer() {
    const BytesView bytes = take(sizeof(T));
    return ok_ ? loadBigEndian<T>(bytes.data()) : 0;
  }

  // A length of -1 is Java's null.
  BytesView buffer() { return take(std::max(integer<int32_t>(), 0)); }
  BytesView rest() const { return rest_; }
  bool ok() const { return ok_; }

 private:
  BytesView take(size_t count) {
    ok_ = ok_ && count <= rest_.size();
    if (!ok_) return {};
    const BytesView bytes = rest_.substr(0, count);
    rest_.remove_prefix(count);
    return bytes;
  }

  BytesView rest_;
  bool ok_ = true;
};

}  // namespace rowscope::hbase
