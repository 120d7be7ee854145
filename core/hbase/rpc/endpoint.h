#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "model/result.h"

namespace rowscope::hbase {

struct Endpoint {
  /// `HOST`, `HOST:PORT` or `[IPV6]:PORT`.
  static Result<Endpoint> parse(std::string_view text, int defaultPort);
  static Endpoint of(const ServerName& server) { return {server.host, server.port}; }

  /// Without the port if that is 0.
  std::string text() const;
  auto operator<=>(const Endpoint&) const = default;

  std::string host;
  int port = 0;
};

struct Credentials;

/// How to reach the addresses that a cluster advertises, and log in there.
struct Route {
  static Result<Route> parse(const std::map<std::string, std::string>& hostMap, std::string_view proxy);

  /// Where to dial. An entry for the host and port wins over one for the host.
  Endpoint map(const Endpoint& advertised) const;

  /// `host:port`, with what it is mapped to.
  std::string describe(const Endpoint& advertised) const;

  std::map<Endpoint, Endpoint> hostMap;  ///< Keys are in lower case. Port 0 matches any, or keeps it.
  std::optional<Endpoint> proxy;         ///< SOCKS5.
  std::shared_ptr<const Credentials> credentials;  ///< Null: a simple login, without TLS.
};

constexpr int kZooKeeperPort = 2181;
constexpr int kMasterPort = 16000;
constexpr int kRegionServerPort = 16020;
constexpr std::string_view kDefaultZnode = "/hbase";

/// `hbase://HOST[:PORT][,...][/ZNODE]`
struct ClusterAddress {
  static Result<ClusterAddress> parse(std::string_view text);
  std::string text() const;

  std::vector<Endpoint> seeds;  ///< ZooKeeper's servers, or HBase's own.
  std::string znode{kDefaultZnode};
};

}  // namespace rowscope::hbase
