#include "thrift/conversation.h"

#include <thrift/protocol/TBinaryProtocol.h>
#include <thrift/protocol/TCompactProtocol.h>
#include <thrift/transport/TBufferTransports.h>

#include <array>

namespace rowscope::thrift {
namespace {

namespace apt = apache::thrift::transport;
namespace app = apache::thrift::protocol;

// Thrift makes room for a string or a list before it reads it.
constexpr int32_t kLongestString = 32 << 20;
constexpr int32_t kLongestList = 1'000'000;

constexpr uint8_t kBinaryMark = 0x80;
constexpr uint8_t kCompactMark = 0x82;

/// A socket that holds each request to the limits of size and time.
class LimitedSocket final : public apt::TVirtualTransport<LimitedSocket> {
 public:
  LimitedSocket(apt::TSocket& socket, const GatewayLimits& limits) : socket_(socket), limits_(limits) {}

  void nextRequest() {
    received_ = 0;
    deadline_.reset();
  }

  /// The connection's first bytes, which read() then hands out again.
  BytesView lookAhead() {
    std::array<uint8_t, 5> first{};
    readAll(first.data(), first.size());
    unread_.assign(first.begin(), first.end());
    return unread_;
  }

  uint32_t read(uint8_t* target, uint32_t room) {
    if (!unread_.empty()) {
      const size_t size = std::min<size_t>(room, unread_.size());
      std::copy_n(unread_.begin(), size, target);
      unread_.erase(0, size);
      return static_cast<uint32_t>(size);
    }
    const auto now = api::SteadyClock::now();
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline_.value_or(now) - now).count();
    if (received_ > limits_.requestBytes || (deadline_ && left <= 0))
      throw apt::TTransportException("the request is too large or too slow");
    if (std::exchange(timeoutMs_, left) != left) socket_.setRecvTimeout(static_cast<int>(left));
    const uint32_t size = socket_.read(target, std::min<uint32_t>(room, 1 << 20));
    received_ += size;
    if (!deadline_) deadline_ = api::SteadyClock::now() + limits_.requestTime;
    return size;
  }

  void write(const uint8_t* bytes, uint32_t size) { socket_.write(bytes, size); }

 private:
  apt::TSocket& socket_;
  const GatewayLimits& limits_;
  Bytes unread_;
  size_t received_ = 0;
  std::optional<api::Deadline> deadline_;
  int64_t timeoutMs_ = 0;
};

/// HBase is started with -f for frames and -c for the compact protocol. Here the client's first bytes choose.
std::shared_ptr<app::TProtocol> protocolFor(const std::shared_ptr<LimitedSocket>& socket,
                                            size_t requestBytes) {
  const BytesView first = socket->lookAhead();
  const auto isMark = [](uint8_t byte) { return byte == kBinaryMark || byte == kCompactMark; };
  const bool framed = !isMark(first.front()) && isMark(first.back());
  const auto sizes = std::make_shared<apache::thrift::TConfiguration>(static_cast<int>(requestBytes),
                                                                      static_cast<int>(requestBytes));
  std::shared_ptr<apt::TBufferBase> buffer;
  if (framed) {
    buffer = std::make_shared<apt::TFramedTransport>(socket, 4096, 1 << 20, sizes);
  } else {
    buffer = std::make_shared<apt::TBufferedTransport>(socket, 64 << 10, 64 << 10, sizes);
  }
  if (static_cast<uint8_t>(framed ? first.back() : first.front()) == kCompactMark)
    return std::make_shared<app::TCompactProtocolT<apt::TBufferBase>>(buffer, kLongestString, kLongestList);
  return std::make_shared<app::TBinaryProtocolT<apt::TBufferBase>>(buffer, kLongestString, kLongestList,
                                                                   false, true);
}

}  // namespace

void converse(apt::TSocket& socket, apache::thrift::TProcessor& processor, const GatewayLimits& limits) {
  try {
    const auto limited = std::make_shared<LimitedSocket>(socket, limits);
    const auto protocol = protocolFor(limited, limits.requestBytes);
    while (processor.process(protocol, nullptr)) limited->nextRequest();
  } catch (const std::exception&) {
    return;  // Once a request is cut or malformed, nothing after it can be found in the stream.
  }
}

}  // namespace rowscope::thrift
