#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "api/cluster.h"
#include "remote/pass.h"

// Any api::Cluster, over gRPC. A target is `unix:/PATH`, or `HOST:PORT`. Beyond loopback it needs keys and a
// pass.

namespace rowscope::remote {

/// Fails as Unreachable if nothing listens at `target`, or if it stays silent for `patience`.
///
/// Later, a lost connection is made again by itself. Calls fail meanwhile with ConnectionLost, as do those to
/// a server that has fallen silent. A write that was sent but not answered has `mayHaveApplied`.
Result<std::shared_ptr<api::Cluster>> connect(std::string_view target,
                                              std::chrono::milliseconds patience = std::chrono::seconds(4));

struct Admission {
  std::shared_ptr<api::Cluster> cluster;
  bool readOnly = false;  ///< The server refuses every change.
};

/// The same, over TLS if there is a pass. One that the server does not know fails as LoginFailed.
Result<Admission> enter(std::string_view target, const std::optional<Pass>& pass,
                        std::chrono::milliseconds patience = std::chrono::seconds(4));

/// Who may call a server, and what for. By default, whoever can open the socket or the port can do anything.
struct Access {
  /// TLS, and a token with every call. They imply `confined`, and are only for a sandbox.
  std::optional<Keys> keys;
  /// Refuses the calls that name a file of this machine or an address for it to connect to.
  bool confined = false;
  bool readOnly = false;                                            ///< For every caller.
  std::chrono::milliseconds requestTime = std::chrono::minutes(1);  ///< For a confined call to arrive in.
};

/// Serves a cluster for as long as it lives.
class Server {
 public:
  /// Port 0 picks a free one.
  static Result<std::unique_ptr<Server>> start(std::shared_ptr<api::Cluster> cluster, std::string_view target,
                                               Access access = {});

  /// Turns new calls away as ServerStopped, and gives the running ones ten seconds to finish.
  ~Server();

  /// For connect().
  std::string target() const;
  int port() const;

 private:
  struct Parts;
  explicit Server(std::unique_ptr<Parts> parts);

  std::unique_ptr<Parts> parts_;
};

}  // namespace rowscope::remote
