#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "api/cluster.h"

namespace rowscope::host {

struct DoorOptions {
  /// HBase's RPC, with ZooKeeper's reads and /jmx. It stays closed for a cluster that is no sandbox.
  bool hbase = true;
  bool thrift = true;
  bool grpc = true;

  std::string bind = "localhost";  ///< A name or an address of this machine; 0.0.0.0 or :: for all of them.
  std::string advertise;           ///< The name that clients are told to dial. Empty: one that fits `bind`.

  /// Beyond loopback, the protocols that have no login stay closed unless they are named here.
  bool hbaseWithoutLogin = false;
  bool thriftWithoutLogin = false;

  /// Nothing: the usual port or, if that is taken, a free one. 0: a free one. Any other must be free.
  /// With `zooKeeperPort` 0, the servers take free ports too.
  std::optional<int> zooKeeperPort;
  std::optional<int> thriftPort;
  std::optional<int> grpcPort;

  /// Opens only the doors that can refuse changes.
  bool readOnly = false;

  /// Beyond loopback gRPC needs TLS and tokens, which are made here on first use.
  std::filesystem::path keyFolder;
};

/// Where the doors are. A closed one has no port.
struct DoorAddresses {
  std::string host;
  std::optional<int> zooKeeperPort;
  bool zooKeeperOnUsualPort = false;  ///< Then a client need not name it.
  std::optional<int> masterPort;      ///< It answers the RPC registry too.
  std::vector<int> serverPorts;       ///< Of the region servers that ran when the doors opened.
  std::vector<int> jmxPorts;          ///< In the same order.
  std::optional<int> thriftPort;
  std::optional<int> grpcPort;

  /// Beyond loopback, the files that admit a gRPC client. Otherwise empty.
  std::filesystem::path readWritePass;
  std::filesystem::path readOnlyPass;

  /// Sentences on what the user might not expect: a door that stayed closed, a usual port that was taken.
  std::vector<std::string> notes;
};

/// Serves a cluster to other programs for as long as it lives. Opening and closing both block.
class Doors {
 public:
  static Result<std::unique_ptr<Doors>> open(std::shared_ptr<api::Cluster> cluster,
                                             const DoorOptions& options = {});
  ~Doors();

  const DoorAddresses& addresses() const;

 private:
  struct Parts;
  explicit Doors(std::unique_ptr<Parts> parts);

  std::unique_ptr<Parts> parts_;
};

}  // namespace rowscope::host
