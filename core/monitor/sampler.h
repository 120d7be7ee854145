#pragma once

#include <map>
#include <memory>
#include <unordered_map>

#include "client/client.h"
#include "monitor/snapshot.h"

namespace rowscope::monitor {

/// Turns a cluster's counters into snapshots with rates. It is gentle on production: one status call a
/// sample, meta only when a region is new, and a server's counters no oftener than they change.
/// For one thread at a time.
class Sampler {
 public:
  explicit Sampler(std::shared_ptr<client::Client> client) : client_(std::move(client)) {}

  /// Blocks. Call it once per interval. After a failure the next snapshot has no rates.
  Result<std::shared_ptr<Snapshot>> sample(const api::Context& context = {});

 private:
  /// Turns counters that one life of one server keeps into rates.
  struct Meter {
    /// Returns what was added.
    RowCounts advance(const ServerLoad& report, RowCounts counts, int64_t nowMs);

    ServerName server;
    int64_t reportTimeMs = 0;
    int64_t heardMs = 0;  ///< When that report was new, by our clock.
    RowCounts last;
    Rates rates;
  };

  struct KnownRegion {
    std::optional<RegionInfo> info;
    Meter meter;
  };

  struct KnownServer {
    api::Deadline countersDue;
    Result<ServerCounters> counters = Error(ErrorCode::Unreachable, "Not read yet");
    Result<ServerCounters> countersBefore = counters;
    Meter calls;
    std::map<std::pair<std::string, std::string>, Meter> clients;
  };

  Result<std::shared_ptr<Snapshot>> read(const api::Context& context);
  Result<void> learnBoundaries(const ClusterStatus& status, const api::Context& context);
  void readCounters(const ClusterStatus& status, const api::Context& context);
  ServerSample sampleServer(const ServerLoad& report, int64_t nowMs);
  void sampleRegions(ServerLoad& report, ServerSample& server, Snapshot& snapshot);

  std::shared_ptr<client::Client> client_;
  std::optional<int64_t> lastTimeMs_;
  std::unordered_map<Bytes, KnownRegion> regions_;
  std::map<ServerName, KnownServer> servers_;
};

}  // namespace rowscope::monitor
