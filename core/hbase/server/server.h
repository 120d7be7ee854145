#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "api/cluster.h"
#include "hbase/server/limits.h"

namespace rowscope::hbase::serving {

struct Options {
  std::string bind = "localhost";
  std::string advertise = "localhost";

  /// Nothing: 2181 or, if that is taken, a free one. With 0, every port is a free one.
  std::optional<int> zooKeeperPort;
  Limits limits;
};

struct Ports {
  int zooKeeper = 0;
  int master = 0;
  std::vector<int> regionServers;
  std::vector<int> jmx;  ///< In the same order.
};

/// Lets HBase's own clients use a cluster for as long as it lives: ZooKeeper's reads on one port, the RPC on
/// one for each master and region server, and /jmx on another for each region server.
class Server {
 public:
  /// Blocks until the cluster has named its servers.
  static Result<std::unique_ptr<Server>> start(std::shared_ptr<api::Cluster> cluster, const Options& options);

  /// Answers the calls that are under way, or fails those that wait, and closes every connection.
  ~Server();

  /// Of the servers that ran at the start.
  const Ports& ports() const;

 private:
  struct Parts;
  explicit Server(std::unique_ptr<Parts> parts);

  std::unique_ptr<Parts> parts_;
};

}  // namespace rowscope::hbase::serving
