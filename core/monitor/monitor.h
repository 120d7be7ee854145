#pragma once

#include <filesystem>
#include <memory>

#include "client/client.h"
#include "monitor/history.h"

namespace rowscope::monitor {

/// Where findings begin.
struct Thresholds {
  std::chrono::seconds window{30};  ///< How far back they look.
  uint64_t leastRows = 500;         ///< Within the window. Less traffic than both of these is idleness.
  double leastRate = 20;
  double hotRowShare = 0.1;
  double hitRatio = 0.7;
  double discardedShare = 0.8;
  uint32_t storeFiles = 12;        ///< In one store. HBase holds flushes back beyond 16.
  size_t regionsPerServer = 1000;  ///< Where HBase stops splitting.
  uint64_t queueLength = 10;
};

/// Watches one cluster: samples it, follows its keys and events, judges what it sees, and writes it all down.
/// Thread-safe.
class Monitor {
 public:
  /// Without a history it only samples and judges.
  Monitor(std::shared_ptr<client::Client> client, std::shared_ptr<History> history,
          Thresholds thresholds = {});
  ~Monitor();

  /// Blocks. Call it once per interval. A history that cannot be written does not fail it.
  Result<std::shared_ptr<const Snapshot>> sample(const api::Context& context = {});

  /// How often sampling is worth while: HBase's servers report to its master every 3 s.
  std::chrono::seconds interval() const;

  const std::shared_ptr<History>& history() const { return history_; }

  /// Why the last sample is not in the history.
  std::optional<Error> historyFailure() const;

 private:
  struct Parts;

  const std::shared_ptr<History> history_;
  const std::unique_ptr<Parts> parts_;
};

/// The file below a data folder that keeps the history of the cluster at an address.
std::filesystem::path historyFileFor(const std::filesystem::path& dataFolder, std::string_view address);

}  // namespace rowscope::monitor
