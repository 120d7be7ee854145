#pragma once

#include <functional>
#include <memory>
#include <span>

#include "model/bytes.h"

namespace rowscope::hbase::serving {

/// A client's connection, as a protocol sees it. Safe to call from any thread, also after it has closed.
class Link {
 public:
  /// No request is read while the unanswered ones and the unsent answers weigh this many bytes.
  static constexpr size_t kWindow = 16 << 20;

  virtual ~Link() = default;

  /// Each promise is kept by one answer of the same weight, which sends `head` and then `rest`.
  virtual void promise(size_t weight) = 0;
  virtual void answer(size_t weight, BytesView head, std::span<const BytesView> rest) = 0;

  /// Reads no more requests, and closes once all that was promised has been sent.
  virtual void hangUp() = 0;

  /// Runs `work` after the other clients have had their turn. Only while an answer is promised.
  virtual void later(std::function<void()> work) = 0;

  /// An answer that is ready at once.
  void send(BytesView bytes) {
    promise(0);
    answer(0, bytes, {});
  }
};

/// One protocol's side of one connection. It runs on that connection's thread, and must not block.
class Conversation {
 public:
  virtual ~Conversation() = default;

  /// Acts on the first message of `input` and returns its length, or 0 if more of it must arrive.
  virtual size_t take(BytesView input, const std::shared_ptr<Link>& link) = 0;

  /// Only a client that has introduced itself may stay silent.
  virtual bool isGreeted() const = 0;
};

}  // namespace rowscope::hbase::serving
