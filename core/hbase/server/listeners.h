#pragma once

#include <string>

#include "hbase/server/limits.h"
#include "hbase/server/link.h"
#include "model/result.h"

namespace rowscope::hbase::serving {

/// A server's ports, the threads that serve their connections, and the watch on slow clients. Thread-safe.
class Listeners {
 public:
  using MakeConversation = std::function<std::unique_ptr<Conversation>()>;

  /// Every port listens on all the addresses of `bind` that this machine has.
  static Result<std::unique_ptr<Listeners>> start(const std::string& bind, const Limits& limits);
  ~Listeners();

  /// Port 0 picks a free one. Answers with the port.
  Result<int> listen(int port, MakeConversation make);

  /// Takes no more requests, calls `hurry`, waits for the answers that are promised, and closes everything.
  void stop(const std::function<void()>& hurry);

 private:
  struct Parts;
  explicit Listeners(std::unique_ptr<Parts> parts);

  std::unique_ptr<Parts> parts_;
};

}  // namespace rowscope::hbase::serving
