#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <vector>

#include "api/internals.h"
#include "model/phrase.h"
#include "sandbox/server/region_server.h"

namespace rowscope::sandbox {

struct ClusterState;

/// Starts and kills the cluster's servers and masters, as an operator would. Thread-safe.
class Members {
 public:
  static constexpr int kMaxPerRole = 20;

  explicit Members(ClusterState& state) : state_(state) {}

  /// Start codes will be above this one, so that no WAL folder is used twice.
  void reserveStartCode(int64_t startCode);

  Result<ServerName> add(api::Role role, const Phrase& reason);
  Result<ServerName> restart(const ServerName& name);
  Result<void> kill(const ServerName& name);

  /// Fences every region server, and answers with their names.
  std::vector<ServerName> stopAll();

  /// Null unless that life of that region server is running.
  std::shared_ptr<RegionServer> server(const ServerName& name) const;
  std::vector<std::shared_ptr<RegionServer>> servers() const;

  /// Region servers that were killed and not restarted.
  std::vector<ServerName> deadServers() const;

  /// The masters and the servers, with nothing of what a dead one had but its WAL files.
  void outline(const api::OutlineCluster& request, api::ClusterOutline& cluster) const;

  Settings settings() const;
  void applySettings(const Settings& settings);

 private:
  struct Member {
    api::Role role = api::Role::RegionServer;
    ServerName name;
    bool alive = false;
    std::shared_ptr<RegionServer> server;
    std::vector<api::FileOutline> lastWal;  ///< As it died.
  };

  Result<ServerName> start(api::Role role, int port, const Phrase& reason);
  Result<Member> find(const ServerName& name) const;
  void elect(const Phrase& reason);

  ClusterState& state_;
  std::mutex changeMutex_;  ///< Held while a member starts or dies, and taken before mutex_.
  int64_t lastStartCode_ = 0;

  mutable std::mutex mutex_;
  std::map<int, Member> members_;  ///< The latest life on each port.
  Settings settings_;
};

}  // namespace rowscope::sandbox
