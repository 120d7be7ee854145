#include "hbase/server/server.h"

#include <algorithm>
#include <future>

#include "hbase/rpc/endpoint.h"
#include "hbase/server/bind_address.h"
#include "hbase/server/conversations.h"
#include "hbase/server/listeners.h"

namespace rowscope::hbase::serving {
namespace {

/// As HBase's 16030 is from its 16020.
constexpr int kInfoPortOffset = 10;
constexpr auto kPatienceAtStart = std::chrono::seconds(30);

Result<ClusterStatus> awaitStatus(api::Cluster& cluster) {
  const auto status = std::make_shared<std::promise<Result<ClusterStatus>>>();
  cluster.master().call(api::GetClusterStatus(), api::Context().within(kPatienceAtStart),
                        [status](Result<ClusterStatus> answer) { status->set_value(std::move(answer)); });
  return status->get_future().get();
}

}  // namespace

struct Server::Parts {
  ~Parts() {
    if (site) listeners->stop([this] { site->stopping.request_stop(); });
  }

  Result<int> listenOnUsualPort(int usual, const Listeners::MakeConversation& make) const {
    if (options.zooKeeperPort == 0) return listeners->listen(0, make);
    auto port = listeners->listen(usual, make);
    return port ? port : listeners->listen(0, make);
  }

  /// A port that cannot be opened stays 0, and is tried again when the seat is next named.
  void openPorts(Seat& seat) const {
    const int usual = seat.name().port;
    if (seat.rpcPort == 0) {
      seat.rpcPort = listenOnUsualPort(usual, [this, &seat] {
                       return rpcConversation(seat, options.limits);
                     }).value_or(0);
    }
    if (seat.infoPort == 0 && seat.kind == SeatKind::RegionServer) {
      seat.infoPort =
          listenOnUsualPort(usual + kInfoPortOffset, [&seat] { return jmxConversation(seat); }).value_or(0);
    }
  }

  Result<int> listenAsZooKeeper() {
    const auto make = [this] { return zooKeeperConversation(*site); };
    return options.zooKeeperPort ? listeners->listen(*options.zooKeeperPort, make)
                                 : listenOnUsualPort(kZooKeeperPort, make);
  }

  Options options;
  std::unique_ptr<Listeners> listeners;
  std::optional<Site> site;
  Ports ports;
};

Result<std::unique_ptr<Server>> Server::start(std::shared_ptr<api::Cluster> cluster, const Options& options) {
  RS_LET(const auto addresses, addressesToBind(options.bind));
  RS_LET(ClusterStatus status, awaitStatus(*cluster));
  auto parts = std::make_unique<Parts>();
  parts->options = options;
  RS_LET(parts->listeners, Listeners::start(options.bind, options.limits));
  Site& site = parts->site.emplace(std::move(cluster), status.clusterId, options.advertise,
                                   [self = parts.get()](Seat& seat) { self->openPorts(seat); });
  site.isLocal = std::ranges::all_of(addresses, isLoopback);
  RS_LET(parts->ports.zooKeeper, parts->listenAsZooKeeper());

  status = site.publicStatus(std::move(status));
  parts->ports.master = status.master.port;
  for (const ServerLoad& server : status.servers) {
    parts->ports.regionServers.push_back(server.name.port);
    parts->ports.jmx.push_back(server.infoPort.value_or(0));
  }
  if (parts->ports.master == 0 || std::ranges::count(parts->ports.regionServers, 0) > 0) {
    return makeError(ErrorCode::Failed, "Cannot open a port on {} for every server", options.bind);
  }
  return std::unique_ptr<Server>(new Server(std::move(parts)));
}

Server::Server(std::unique_ptr<Parts> parts) : parts_(std::move(parts)) {}

Server::~Server() = default;

const Ports& Server::ports() const { return parts_->ports; }

}  // namespace rowscope::hbase::serving
