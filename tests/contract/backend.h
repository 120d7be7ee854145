#pragma once

#include <chrono>
#include <memory>
#include <string>

#include "client/client.h"

namespace rowscope::contract {

struct Backend {
  std::shared_ptr<api::Cluster> cluster;
  std::shared_ptr<client::Client> client;
  std::string version;  ///< Of Apache HBase; empty for the sandbox.
  std::string peerKey;  ///< A cluster key that may be added as a peer. Nothing is shipped to it.
  bool overHBaseRpc = false;

  bool isApacheHBase() const { return !version.empty(); }

  /// The sandbox follows HBase 2.6.
  bool isOlderHBase() const { return isApacheHBase() && version < "2.6"; }
};

/// The one that $ROWSCOPE_BACKEND names: `sandbox` (the default), `grpc`, `served` for the sandbox over
/// HBase's RPC, or `hbase` or `secured` for the `./dev hbase` instance $ROWSCOPE_REFEREE. Its balancer is
/// off, so that regions move only when a test says so.
Backend& backend();

/// The next call of backend() opens it afresh.
void closeBackend();

}  // namespace rowscope::contract
