#pragma once

#include <asio/io_context.hpp>
#include <asio/ip/tcp.hpp>

#include <atomic>
#include <mutex>

#include "api/call.h"
#include "hbase/server/limits.h"
#include "hbase/server/link.h"

namespace rowscope::hbase::serving {

using ClientSocket = asio::basic_stream_socket<asio::ip::tcp, asio::io_context::executor_type>;

/// What the connections of one server share.
struct Traffic {
  Limits limits;
  std::atomic<bool> stopping = false;
  std::atomic<size_t> promises = 0;
  std::atomic<size_t> largeRequestsBytes = 0;
};

/// A TCP connection. Its loop's thread reads the requests and runs them, so a read is answered with no
/// hand-over, and the answers to all that arrived together leave in one write.
class SocketLink final : public Link, public std::enable_shared_from_this<SocketLink> {
 public:
  SocketLink(std::shared_ptr<asio::io_context> loop, ClientSocket socket, std::shared_ptr<Traffic> traffic,
             std::unique_ptr<Conversation> conversation);

  void start();
  void closeSoon();
  bool isClosed() const { return closed_; }
  bool isOverdue(api::Deadline now) const { return now > readBy_.load() || now > writeBy_.load(); }
  api::Deadline lastActive() const { return lastActive_; }

  void promise(size_t weight) override;
  void answer(size_t weight, BytesView head, std::span<const BytesView> rest) override;
  void hangUp() override;
  void later(std::function<void()> work) override;

 private:
  // On the loop's thread.
  void read();
  void runRequests();
  bool runForOneTurn(api::Deadline started);
  bool makeRoom();
  bool resizeInput(size_t capacity);
  void close();

  // Under `mutex_`.
  void write(std::span<const BytesView> rest = {});
  void writeWhenPossible();
  void afterChange();
  void post(void (SocketLink::*step)());
  void writeQueued();

  const std::shared_ptr<asio::io_context> loop_;
  ClientSocket socket_;
  const std::shared_ptr<Traffic> traffic_;

  // For the loop's thread alone.
  std::unique_ptr<Conversation> conversation_;
  std::unique_ptr<char[]> input_;
  size_t capacity_ = 0;
  size_t taken_ = 0;
  size_t filled_ = 0;
  api::Deadline messageBegan_ = api::SteadyClock::now();

  std::atomic<api::Deadline> readBy_ = api::Deadline::max();
  std::atomic<api::Deadline> writeBy_ = api::Deadline::max();
  std::atomic<api::Deadline> lastActive_ = messageBegan_;

  std::mutex mutex_;  ///< Guards the rest, of which the atomics may be read without it.
  std::atomic<bool> closed_ = false;
  std::atomic<bool> hangingUp_ = false;
  std::atomic<bool> congested_ = false;
  Bytes output_;
  size_t sent_ = 0;
  size_t promises_ = 0;
  size_t promisedWeight_ = 0;
  bool corked_ = false;   ///< A write is sure to follow, so answers only queue.
  bool blocked_ = false;  ///< The socket takes no more for now.
  bool paused_ = false;   ///< Nothing is read until the congestion ends.
};

}  // namespace rowscope::hbase::serving
