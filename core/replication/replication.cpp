#include "replication/replication.h"

#include <map>
#include <mutex>

#include "replication/shipper.h"

namespace rowscope::replication {
namespace {

/// Keeps one shipper running for each peer.
class PeerShippers final : public sandbox::Replicator {
 public:
  PeerShippers(sandbox::ReplicationSource& source, Connector connector)
      : source_(source), connector_(std::move(connector)) {
    peersChanged();
  }

  Result<void> checkClusterKey(const std::string& key) const override {
    RS_LET(const std::string address, addressOfClusterKey(key));
    return connector_.check(address);
  }

  void peersChanged() override {
    Shippers old;
    {
      const std::lock_guard lock(mutex_);
      old.swap(shippers_);
    }
    Shippers current;
    for (const api::Peer& peer : source_.peers()) {
      auto running = old.extract(peer.id);
      if (running && running.mapped()->peer() == peer) {
        current.insert(std::move(running));
      } else {
        running = {};  // It saves its positions as it stops, and the next one starts from them.
        current[peer.id] = std::make_unique<Shipper>(source_, connector_, peer);
      }
    }
    const std::lock_guard lock(mutex_);
    shippers_.swap(current);
  }

  void catchUp() override {
    const std::lock_guard lock(mutex_);
    for (const auto& [id, shipper] : shippers_) shipper->catchUp();
  }

  std::map<ServerName, sandbox::Backlog> backlog(const std::string& peerId) const override {
    const std::lock_guard lock(mutex_);
    const auto found = shippers_.find(peerId);
    return found == shippers_.end() ? std::map<ServerName, sandbox::Backlog>() : found->second->backlog();
  }

 private:
  using Shippers = std::map<std::string, std::unique_ptr<Shipper>>;

  sandbox::ReplicationSource& source_;
  const Connector connector_;
  mutable std::mutex mutex_;
  Shippers shippers_;
};

}  // namespace

ReplicatorFactory replicateThrough(Connector connector) {
  return [connector = std::move(connector)](sandbox::ReplicationSource& source) {
    return std::make_unique<PeerShippers>(source, connector);
  };
}

}  // namespace rowscope::replication
