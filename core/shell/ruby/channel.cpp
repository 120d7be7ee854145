#include "shell/ruby/channel.h"

#include <bit>
#include <chrono>
#include <thread>

#include "model/bytes.h"
#include "os/sockets.h"

// A message is its size, its Say and a value. A value is its kind, a number, a text's size and a count of
// items, then the text and the items.

namespace rowscope::shell {
namespace {

constexpr size_t kValueHeader = 1 + 8 + 4 + 4;

void appendValue(std::string& bytes, const Value& value) {
  appendBigEndian(bytes, static_cast<uint8_t>(value.kind));
  appendBigEndian(bytes,
                  value.is(Value::Kind::Float) ? std::bit_cast<int64_t>(value.fraction) : value.integer);
  appendBigEndian(bytes, static_cast<uint32_t>(value.text.size()));
  appendBigEndian(bytes, static_cast<uint32_t>(value.items.size()));
  bytes += value.text;
  for (const Value& item : value.items) appendValue(bytes, item);
}

bool takeValue(std::string_view& bytes, Value& value, int depth) {
  if (bytes.size() < kValueHeader || depth > 2 * kMaxValueDepth) return false;
  value.kind = static_cast<Value::Kind>(bytes[0]);
  value.integer = loadBigEndian<int64_t>(bytes.data() + 1);
  value.fraction = std::bit_cast<double>(value.integer);
  const size_t textSize = loadBigEndian<uint32_t>(bytes.data() + 9);
  const size_t count = loadBigEndian<uint32_t>(bytes.data() + 13);
  bytes.remove_prefix(kValueHeader);
  if (value.kind > Value::Kind::Main || textSize > bytes.size()) return false;
  value.text = bytes.substr(0, textSize);
  bytes.remove_prefix(textSize);
  for (size_t i = 0; i < count; ++i) {
    if (!takeValue(bytes, value.items.emplace_back(), depth + 1)) return false;
  }
  return true;
}

}  // namespace

bool sendMessage(os::NativeHandle socket, Say say, std::vector<Value> parts) {
  std::string bytes(4, '\0');
  appendBigEndian(bytes, static_cast<uint8_t>(say));
  appendValue(bytes, Value::array(std::move(parts)));
  if (bytes.size() > kMaxMessageBytes) return false;
  storeBigEndian(bytes.data(), static_cast<uint32_t>(bytes.size() - 4));
  return os::sendAll(socket, bytes);
}

bool arrivesShortly(os::NativeHandle socket) {
  const auto limit = std::chrono::steady_clock::now() + std::chrono::microseconds(250);
  for (; !os::waitForInput(socket, {}); std::this_thread::yield()) {
    if (std::chrono::steady_clock::now() > limit) return false;
  }
  return true;
}

std::optional<Message> receiveMessage(os::NativeHandle socket) {
  std::string bytes(4, '\0');
  if (!os::receiveAll(socket, bytes)) return std::nullopt;
  const size_t size = loadBigEndian<uint32_t>(bytes.data());
  if (size == 0 || size > kMaxMessageBytes) return std::nullopt;
  bytes.resize(size);
  if (!os::receiveAll(socket, bytes)) return std::nullopt;
  Message message{.say = static_cast<Say>(bytes[0])};
  std::string_view rest = std::string_view(bytes).substr(1);
  if (!takeValue(rest, message.parts, 0)) return std::nullopt;
  return message;
}

}  // namespace rowscope::shell
