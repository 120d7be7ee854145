// Clients read a few of ZooKeeper's nodes to find the master and hbase:meta. These are made up when they are
// asked for. A session holds nothing, a watch never fires, and nothing can be written.

#include <map>

#include "hbase/rpc/endpoint.h"
#include "hbase/rpc/jute.h"
#include "hbase/rpc/zookeeper_records.h"
#include "hbase/server/ask.h"
#include "hbase/server/conversations.h"
#include "model/clock.h"
#include "wire/names.h"
#include "wire/proto/rpc.pb.h"

namespace rowscope::hbase::serving {
namespace {

constexpr size_t kLargestZooKeeperPacket = 1 << 20;  ///< ZooKeeper's `jute.maxbuffer`.
constexpr int32_t kShortestSessionMs = 4'000;
constexpr int32_t kLongestSessionMs = 90'000;
constexpr int32_t kZnodeUnimplemented = -6;

enum class Opcode : int32_t {
  Close = -11,
  Exists = 3,
  GetData = 4,
  GetChildren = 8,
  Sync = 9,
  Ping = 11,
  GetChildren2 = 12,
  SetWatches = 101
};

struct MadeUpNode {
  Bytes data;
  std::vector<std::string> children;
};

/// The name of the writer, which some clients insist on, and then the message.
MadeUpNode nodeHolding(const google::protobuf::MessageLite& message) {
  Bytes data = "\xFF";
  appendJuteBuffer(data, "rowscope");
  return {.data = data + "PBUF" + message.SerializeAsString()};
}

/// The nodes that follow from the cluster's status. With no master there is none, and they are empty.
Task<std::map<std::string, MadeUpNode>> memberNodes(Site& site, const api::Context& context) {
  std::map<std::string, MadeUpNode> nodes;
  MadeUpNode& servers = nodes["/rs"];
  MadeUpNode& backups = nodes["/backup-masters"];
  const auto status = co_await askStatus(site, context);
  if (!status) co_return nodes;
  const auto masterNode = [](const ServerName& name) {
    pb::MasterNode message;
    wire::encode(name, *message.mutable_master());
    return nodeHolding(message);
  };
  nodes["/master"] = masterNode(status->master);
  for (const ServerName& backup : status->backupMasters) {
    nodes["/backup-masters/" + backups.children.emplace_back(backup.text())] = masterNode(backup);
  }
  for (const ServerLoad& server : status->servers)
    nodes.try_emplace("/rs/" + servers.children.emplace_back(server.name.text()));
  co_return nodes;
}

/// Fails if there is no such node.
Task<MadeUpNode> makeUpNode(Site& site, std::string path) {
  const api::Context context{.stop = site.stopping.get_token()};
  const Error missing(ErrorCode::Failed, "There is no such node");
  MadeUpNode node;
  if (path == "/") node.children = {"hbase"};
  if (path == kDefaultZnode)
    node.children = {"backup-masters", "hbaseid", "master", "meta-region-server", "rs"};
  if (!node.children.empty()) co_return node;
  if (!path.starts_with(kDefaultZnode)) co_return missing;
  path.erase(0, kDefaultZnode.size());

  if (path == "/hbaseid") {
    pb::ClusterId message;
    message.set_cluster_id(site.clusterId());
    co_return nodeHolding(message);
  }
  if (path == "/meta-region-server") {
    CO_LET(const RegionLocation location, co_await askMetaLocation(site, context));
    pb::MetaNode message;
    wire::encode(location.server, *message.mutable_server());
    message.set_state(pb::RegionState::OPEN);
    co_return nodeHolding(message);
  }
  CO_LET(const auto members, co_await memberNodes(site, context));
  if (const auto found = members.find(path); found != members.end()) co_return found->second;
  co_return missing;
}

/// A Stat has 52 bytes of transactions, times, versions and an owner, none of which our nodes have.
void appendStat(Bytes& record, const MadeUpNode& node) {
  constexpr size_t kHistoryBytes = 52;
  record.append(kHistoryBytes, '\0');
  appendBigEndian(record, static_cast<int32_t>(node.data.size()));
  appendBigEndian(record, static_cast<int32_t>(node.children.size()));
  appendBigEndian<int64_t>(record, 0);
}

Bytes replyHeader(int32_t id, int32_t status) {
  return toBigEndian(id) + toBigEndian<int64_t>(0) + toBigEndian(status);
}

Bytes replyToRead(int32_t id, Opcode opcode, const Outcome<MadeUpNode>& node) {
  if (!node) return replyHeader(id, kNoZnode);
  Bytes record = replyHeader(id, kZnodeOk);
  if (opcode == Opcode::GetData) appendJuteBuffer(record, node->data);
  if (opcode == Opcode::GetChildren || opcode == Opcode::GetChildren2) {
    appendBigEndian(record, static_cast<int32_t>(node->children.size()));
    for (const std::string& child : node->children) appendJuteBuffer(record, child);
  }
  if (opcode != Opcode::GetChildren) appendStat(record, *node);
  return record;
}

class ZooKeeperConversation final : public Conversation {
 public:
  explicit ZooKeeperConversation(Site& site) : site_(site) {}

  size_t take(BytesView input, const std::shared_ptr<Link>& link) override {
    if (input.size() < sizeof(uint32_t)) return 0;
    const size_t length = loadBigEndian<uint32_t>(input.data());
    if (length > kLargestZooKeeperPacket) {
      link->hangUp();
      return input.size();
    }
    if (input.size() < sizeof(uint32_t) + length) return 0;
    JuteReader packet(input.substr(sizeof(uint32_t), length));
    if (!(greeted_ ? answer(packet, link) : openSession(packet, *link))) link->hangUp();
    return sizeof(uint32_t) + length;
  }

  bool isGreeted() const override { return greeted_; }

 private:
  /// A client that comes back with its old session keeps it, even after a restart of ours.
  bool openSession(JuteReader& packet, Link& link) {
    static std::atomic<int64_t> lastSession = wallClockMs() << 16;
    packet.integer<int32_t>();  // The protocol's version.
    packet.integer<int64_t>();  // The last transaction seen.
    const auto timeoutMs = packet.integer<int32_t>();
    const auto session = packet.integer<int64_t>();
    packet.buffer();
    if (!packet.ok()) return false;

    Bytes record = toBigEndian<int32_t>(0) +
                   toBigEndian(std::clamp(timeoutMs, kShortestSessionMs, kLongestSessionMs)) +
                   toBigEndian<int64_t>(session != 0 ? session : ++lastSession);
    appendJuteBuffer(record, Bytes(kSessionPasswordLength, '\0'));
    if (!packet.rest().empty()) record += '\0';  // Only a client that asks is told whether we are read-only.
    link.send(jutePacket(record));
    greeted_ = true;
    return true;
  }

  /// False if the session is over.
  bool answer(JuteReader& packet, const std::shared_ptr<Link>& link) {
    const auto id = packet.integer<int32_t>();
    const auto opcode = static_cast<Opcode>(packet.integer<int32_t>());
    if (!packet.ok()) return false;
    switch (opcode) {
      case Opcode::Exists:
      case Opcode::GetData:
      case Opcode::GetChildren:
      case Opcode::GetChildren2:
        // Replies must keep their order, so this one fills the window until it is sent.
        link->promise(Link::kWindow);
        spawn(makeUpNode(site_, std::string(packet.buffer())),
              [link, id, opcode](const Outcome<MadeUpNode>& node) {
                link->answer(Link::kWindow, jutePacket(replyToRead(id, opcode, node)), {});
              });
        return packet.ok();
      case Opcode::Sync:
        link->send(jutePacket(replyHeader(id, kZnodeOk) + jutePacket(packet.buffer())));
        return packet.ok();
      case Opcode::Ping:
      case Opcode::SetWatches:
      case Opcode::Close:
        link->send(jutePacket(replyHeader(id, kZnodeOk)));
        return opcode != Opcode::Close;
    }
    link->send(jutePacket(replyHeader(id, kZnodeUnimplemented)));
    return true;
  }

  Site& site_;
  bool greeted_ = false;
};

}  // namespace

std::unique_ptr<Conversation> zooKeeperConversation(Site& site) {
  return std::make_unique<ZooKeeperConversation>(site);
}

}  // namespace rowscope::hbase::serving
