#include "host/doors.h"

#include <fmt/format.h>

#include <algorithm>

#include "hbase/rpc/endpoint.h"
#include "hbase/server/bind_address.h"
#include "hbase/server/server.h"
#include "os/sockets.h"
#include "remote/remote.h"
#include "thrift/gateway.h"

namespace rowscope::host {
namespace {

constexpr int kUsualThriftPort = 9090;
constexpr int kUsualGrpcPort = 16090;

Result<void> checkAdvertised(const std::string& host) {
  const bool wellFormed =
      host.size() < 256 &&
      std::ranges::all_of(
          host, [](unsigned char c) { return std::isalnum(c) || c == '.' || c == '-' || c == '_'; });
  if (wellFormed && !hbase::serving::isEveryAddress(host)) return {};
  return makeError(
      ErrorCode::InvalidArgument,
      "Cannot advertise '{}': clients need a host name or an IPv4 address that they can dial, with no port",
      host);
}

}  // namespace

struct Doors::Parts {
  Result<void> findHost() {
    RS_LET(const auto numeric, hbase::serving::addressesToBind(options.bind));
    loopback = std::ranges::all_of(numeric, hbase::serving::isLoopback);
    grpcHost = numeric.front();
    addresses.host = options.advertise;
    if (addresses.host.empty()) {
      // HBase's server names have no room for an IPv6 address.
      const bool unfit =
          hbase::serving::isEveryAddress(options.bind) || options.bind.find(':') != std::string::npos;
      addresses.host = !unfit ? options.bind : loopback ? "localhost" : os::machineName();
    }
    return checkAdvertised(addresses.host);
  }

  bool mayOpenWithoutLogin(std::string_view door, bool askedFor) {
    if (loopback || askedFor) return true;
    addresses.notes.push_back(fmt::format(
        "{} has no login, so beyond loopback it stays closed unless --without-login names it", door));
    return false;
  }

  void noteIfUnusual(std::string_view door, std::optional<int> asked, int usual, int port) {
    if (!asked && port != usual)
      addresses.notes.push_back(fmt::format("Port {} is taken, so {} is on port {}", usual, door, port));
  }

  /// `start` takes a port.
  template <class Start>
  static auto startOn(std::optional<int> asked, int usual, const Start& start) {
    auto started = start(asked.value_or(usual));
    return started || asked ? std::move(started) : start(0);
  }

  Result<void> openHBase() {
    if (!options.hbase || !cluster->internals() ||
        !mayOpenWithoutLogin("HBase's RPC", options.hbaseWithoutLogin))
      return {};
    if (options.readOnly) {
      addresses.notes.emplace_back("HBase's RPC cannot be made read-only, so it stays closed");
      return {};
    }
    RS_LET(hbaseServer,
           hbase::serving::Server::start(cluster, {options.bind, addresses.host, options.zooKeeperPort}));
    const hbase::serving::Ports& ports = hbaseServer->ports();
    addresses.zooKeeperPort = ports.zooKeeper;
    addresses.zooKeeperOnUsualPort = ports.zooKeeper == hbase::kZooKeeperPort;
    addresses.masterPort = ports.master;
    addresses.serverPorts = ports.regionServers;
    addresses.jmxPorts = ports.jmx;
    noteIfUnusual("ZooKeeper", options.zooKeeperPort, hbase::kZooKeeperPort, ports.zooKeeper);
    return {};
  }

  Result<void> openThrift() {
    if (!options.thrift || !mayOpenWithoutLogin("Thrift", options.thriftWithoutLogin)) return {};
    const auto client =
        std::make_shared<client::Client>(cluster, client::Options{.readOnly = options.readOnly});
    RS_LET(thriftGateway, startOn(options.thriftPort, kUsualThriftPort, [&](int port) {
             return thrift::Gateway::start(client, options.bind, port);
           }));
    addresses.thriftPort = thriftGateway->port();
    noteIfUnusual("Thrift", options.thriftPort, kUsualThriftPort, thriftGateway->port());
    return {};
  }

  Result<void> openGrpc() {
    if (!options.grpc) return {};
    if (!loopback && !cluster->internals()) {
      addresses.notes.emplace_back("Beyond loopback gRPC serves only a sandbox, so it stays closed");
      return {};
    }
    remote::Access access{.confined = true, .readOnly = options.readOnly};
    if (!loopback) {
      RS_LET(access.keys, remote::Keys::loadOrMake(options.keyFolder));
    }
    RS_LET(grpcServer, startOn(options.grpcPort, kUsualGrpcPort, [&](int port) {
             return remote::Server::start(
                 cluster, fmt::format("{}:{}", hbase::Endpoint{grpcHost}.text(), port), access);
           }));
    addresses.grpcPort = grpcServer->port();
    noteIfUnusual("gRPC", options.grpcPort, kUsualGrpcPort, grpcServer->port());
    if (loopback) return {};
    RS_LET(const auto passes, remote::writePasses(*access.keys, options.keyFolder,
                                                  fmt::format("{}:{}", addresses.host, grpcServer->port())));
    addresses.readWritePass = passes.readWrite;
    addresses.readOnlyPass = passes.readOnly;
    return {};
  }

  std::shared_ptr<api::Cluster> cluster;
  DoorOptions options;
  bool loopback = true;
  std::string grpcHost;  ///< gRPC takes one numeric address.
  DoorAddresses addresses;
  std::unique_ptr<hbase::serving::Server> hbaseServer;
  std::unique_ptr<thrift::Gateway> thriftGateway;
  std::unique_ptr<remote::Server> grpcServer;
};

Result<std::unique_ptr<Doors>> Doors::open(std::shared_ptr<api::Cluster> cluster,
                                           const DoorOptions& options) {
  auto parts = std::make_unique<Parts>();
  parts->cluster = std::move(cluster);
  parts->options = options;
  RS_TRY(parts->findHost());
  RS_TRY(parts->openHBase());
  RS_TRY(parts->openThrift());
  RS_TRY(parts->openGrpc());
  if (!parts->hbaseServer && !parts->thriftGateway && !parts->grpcServer) {
    return makeError(ErrorCode::InvalidArgument, "There is nothing to serve. {}",
                     fmt::join(parts->addresses.notes, ". "));
  }
  return std::unique_ptr<Doors>(new Doors(std::move(parts)));
}

Doors::Doors(std::unique_ptr<Parts> parts) : parts_(std::move(parts)) {}

Doors::~Doors() = default;

const DoorAddresses& Doors::addresses() const { return parts_->addresses; }

}  // namespace rowscope::host
