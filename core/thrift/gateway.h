#pragma once

#include <chrono>
#include <memory>
#include <string>

#include "client/client.h"

namespace rowscope::thrift {

struct GatewayLimits {
  size_t connections = 1000;
  size_t requestBytes = 256 << 20;
  std::chrono::milliseconds requestTime = std::chrono::seconds(30);  ///< From its first byte to its last.
};

/// Answers HBase's Thrift 1 protocol, as happybase speaks it, through a client of any cluster.
/// Destroying it ends its connections and waits for them.
class Gateway {
 public:
  /// Port 0 takes a free one.
  static Result<std::unique_ptr<Gateway>> start(std::shared_ptr<client::Client> client,
                                                const std::string& bind, int port, GatewayLimits limits = {});
  ~Gateway();

  int port() const;

 private:
  class Listener;
  explicit Gateway(std::unique_ptr<Listener> listener);

  std::unique_ptr<Listener> listener_;
};

}  // namespace rowscope::thrift
