#pragma once

#include "sandbox/replicator.h"

namespace rowscope::sandbox {

struct ClusterState;

/// Offers the cluster's WALs and peers to a replicator.
class ClusterSource final : public ReplicationSource {
 public:
  explicit ClusterSource(ClusterState& state) : state_(state) {}

  Bytes clusterId() const override;
  int64_t nowMs() const override;
  std::vector<api::Peer> peers() const override;
  std::set<Bytes, std::less<>> replicatedFamilies(const TableName& table) const override;
  Result<std::vector<LogFile>> logs() override;
  storage::FileSystem& fileSystem() override;
  LogPositions positions(const std::string& peerId) const override;
  Result<void> savePositions(const std::string& peerId, LogPositions positions) override;
  void record(Event event) override;

 private:
  ClusterState& state_;
};

}  // namespace rowscope::sandbox
