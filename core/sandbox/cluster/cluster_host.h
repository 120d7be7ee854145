#pragma once

#include "model/phrase.h"
#include "sandbox/server/server_host.h"

namespace rowscope::sandbox {

struct ClusterState;

/// Answers the region servers' calls to the cluster.
class ClusterHost final : public ServerHost {
 public:
  explicit ClusterHost(ClusterState& state) : state_(state) {}

  Result<void> commit(const ServerName& server, const FileChange& change) override;
  std::string newFilePath() override;
  std::shared_ptr<const void> pinFile(const std::string& path) override;
  void requestSplit(const RegionInfo& region, Phrase reason) override;
  void record(Event event, std::vector<api::Rewrite> rewrites) override;
  void retireWal(const ServerName& server, const std::string& path) override;
  Result<std::vector<CellBlock>> metaRows(const Scan& scan) override;

 private:
  ClusterState& state_;
};

}  // namespace rowscope::sandbox
