#pragma once

#include <string>
#include <string_view>

#include "model/result.h"

namespace rowscope::remote {

/// Where a server listens: a unix socket, or a port.
struct Target {
  /// Reads `unix:/PATH` or `HOST:PORT`.
  static Result<Target> parse(std::string_view text);

  std::string text() const;

  /// Whether only programs on this machine can reach it.
  bool isLocal() const;

  /// As gRPC's server and its client take it.
  std::string listenUri() const;
  std::string dialUri() const;

  std::string socketPath;  ///< Empty for TCP.
  std::string host;        ///< An IPv6 address is in brackets.
  int port = 0;
};

}  // namespace rowscope::remote
