#include "hbase/rpc/registry.h"

#include <algorithm>

#include "hbase/rpc/first_of.h"
#include "hbase/rpc/messages.h"
#include "hbase/rpc/zookeeper.h"
#include "wire/names.h"
#include "wire/proto/rpc.pb.h"

namespace rowscope::hbase {
namespace {

std::vector<ZnodeRequest> directoryZnodes(const std::string& parent) {
  return {{ZnodeOperation::GetData, parent + "/hbaseid"},
          {ZnodeOperation::GetData, parent + "/master"},
          {ZnodeOperation::GetData, parent + "/meta-region-server"},
          {ZnodeOperation::GetChildren, parent + "/backup-masters"}};
}

template <class Node>
std::optional<Node> parseZnode(const ZnodeReply& reply) {
  Node node;
  const auto message = znodeMessage(reply.data);
  return message && wire::parse(*message, node) ? std::optional(node) : std::nullopt;
}

template <class Message>
Task<Message> askRegistryService(ConnectionPool& pool, const Endpoint& server, std::string_view method,
                                 const api::Context& context) {
  Call call = encodeCall(kRegistryService, method, pb::Empty());
  CO_LET(const Reply reply, co_await pool.call(server, std::move(call), context));
  co_return parseReply<Message>(reply);
}

}  // namespace

Task<Directory> Registry::read(const api::Context& context) {
  const auto answer = readers_.emplace_back(std::make_shared<Answer<Directory>>());
  if (readers_.size() == 1) {
    spawn(readFromAny(), [this](const Outcome<Directory>& directory) {
      for (const auto& reader : std::exchange(readers_, {})) reader->set(directory);
    });
  }
  co_return co_await dialer_.network().wait(answer, context);
}

Task<Directory> Registry::readFromAny() {
  std::vector<Endpoint> hosts = address_.seeds;
  std::ranges::stable_partition(hosts, [this](const Endpoint& host) { return kinds_.contains(host); });
  hosts.insert(hosts.end(), standIns_.begin(), standIns_.end());
  std::vector<Attempt<Directory>> attempts;
  for (const Endpoint& host : hosts) {
    attempts.emplace_back([this, &host](const api::Context& racing) { return readFrom(host, racing); });
  }
  const api::Context context = api::Context().within(kFirstContactLimit);
  CO_LET(const Directory directory, co_await firstOf(dialer_.network(), attempts, kHeadStart, context));

  if (directory.kind == RegistryKind::Rpc && directory.master) {
    std::vector<ServerName> named = directory.backupMasters;
    named.push_back(*directory.master);
    if (directory.metaServer) named.push_back(*directory.metaServer);
    standIns_.clear();
    for (const ServerName& server : named) {
      kinds_[standIns_.emplace_back(Endpoint::of(server))] = RegistryKind::Rpc;
    }
  }
  co_return directory;
}

Task<Directory> Registry::readFrom(const Endpoint& seed, const api::Context& context) {
  const auto known = kinds_.find(seed);
  const bool isKnown = known != kinds_.end();
  RegistryKind kind = RegistryKind::ZooKeeper;
  if (seed.port == kMasterPort || seed.port == kRegionServerPort) kind = RegistryKind::Rpc;
  if (isKnown) kind = known->second;
  auto directory = co_await ask(kind, seed, context);

  // Each of the two rejects the other's greeting at once, so a wrong guess costs one round trip.
  const Fault fault = directory ? Fault::None : directory.error().fault;
  if (!isKnown &&
      (fault == Fault::HungUp || fault == Fault::OtherProtocol || fault == Fault::TlsNotOffered)) {
    kind = kind == RegistryKind::Rpc ? RegistryKind::ZooKeeper : RegistryKind::Rpc;
    auto second = co_await ask(kind, seed, context);
    if (second || second.error().fault == Fault::None || second.error().fault > fault) {
      directory = std::move(second);
    }
  }
  if (directory) kinds_[seed] = kind;
  co_return directory;
}

Task<Directory> Registry::ask(RegistryKind kind, const Endpoint& seed, const api::Context& context) {
  return kind == RegistryKind::ZooKeeper ? askZooKeeper(seed, context) : askRpcRegistry(seed, context);
}

Task<Directory> Registry::askZooKeeper(const Endpoint& seed, const api::Context& context) {
  const std::vector<ZnodeRequest> reads = directoryZnodes(address_.znode);
  CO_LET(const auto replies, co_await readZnodes(dialer_, seed, reads, context));
  const std::string peer = dialer_.route().describe(seed);
  if (replies[0].status == kZnodeNotAllowed) {
    co_return makeFailure(Fault::LoginRequired,
                          "ZooKeeper at {} lets nobody read {} without a Kerberos login", peer,
                          address_.znode);
  }
  if (replies[0].status != kZnodeOk) {
    co_return makeFailure(Fault::WrongZnode, "ZooKeeper at {} has no HBase cluster under {}", peer,
                          address_.znode);
  }
  Directory directory;
  if (const auto node = parseZnode<pb::MasterNode>(replies[1]))
    directory.master = wire::decode(node->master());
  if (const auto node = parseZnode<pb::MetaNode>(replies[2]);
      node && node->state() == pb::RegionState::OPEN) {
    directory.metaServer = wire::decode(node->server());
  }
  for (const std::string& child : replies[3].children) {
    if (const auto backup = ServerName::parse(child)) directory.backupMasters.push_back(*backup);
  }
  co_return directory;
}

Task<Directory> Registry::askRpcRegistry(const Endpoint& seed, const api::Context& context) {
  CO_LET(const auto masters,
         co_await askRegistryService<pb::GetMastersResponse>(pool_, seed, "GetMasters", context));
  CO_LET(const auto meta, co_await askRegistryService<pb::GetMetaRegionLocationsResponse>(
                              pool_, seed, "GetMetaRegionLocations", context));
  Directory directory;
  directory.kind = RegistryKind::Rpc;
  for (const auto& entry : masters.master_servers()) {
    if (entry.is_active()) {
      directory.master = wire::decode(entry.server_name());
    } else {
      directory.backupMasters.push_back(wire::decode(entry.server_name()));
    }
  }
  for (const auto& location : meta.meta_locations()) {
    if (location.region_info().replica_id() == 0 && location.has_server_name()) {
      directory.metaServer = wire::decode(location.server_name());
    }
  }
  co_return directory;
}

}  // namespace rowscope::hbase
