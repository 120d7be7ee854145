#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <string>

#include "api/cluster.h"
#include "api/internals.h"

namespace rowscope::storage {
class Clock;
class Executor;
class FileSystem;
}  // namespace rowscope::storage

namespace rowscope::sandbox {

class Replicator;
class ReplicationSource;

/// Fails, changing nothing, unless the folder is missing, empty or a sandbox.
Result<void> checkFolder(const std::filesystem::path& folder);

/// A whole HBase cluster in this process: a coordinator, masters and region servers over one folder.
/// Only one may be open on a folder at a time; host/ holds the lock that sees to it.
class Sandbox final : public api::Cluster {
 public:
  struct Options {
    std::filesystem::path folder;  ///< Made if it is missing. One that holds other things is refused.
    int servers = 3;
    Attributes settings;  ///< Applied, and kept, as by api::ChangeSettings.

    /// Opens even if a WAL is damaged before its tail: keeps what can be read, and sets the file aside.
    bool salvage = false;

    /// Starts what ships WALs to peers. Without it, peers are refused.
    std::function<std::unique_ptr<Replicator>(ReplicationSource&)> replicator;

    /// Null means the real one.
    std::shared_ptr<storage::FileSystem> fileSystem;
    std::shared_ptr<storage::Clock> clock;
    std::shared_ptr<storage::Executor> executor;
  };

  /// Replays the WALs that the last run left, and returns once every region serves.
  static Result<std::shared_ptr<Sandbox>> open(Options options);

  ~Sandbox() override;

  /// Waits for all that earlier calls set off and that is not paused: flushes, compactions, splits, recovery
  /// and shipping to peers. For a caller that makes one changing call at a time.
  void waitUntilIdle();

  api::Locator& locator() override;
  api::Master& master() override;
  std::shared_ptr<api::RegionServer> regionServer(const ServerName& name) override;
  api::Internals* internals() override;

 private:
  struct Parts;
  explicit Sandbox(std::unique_ptr<Parts> parts);

  std::unique_ptr<Parts> parts_;
};

}  // namespace rowscope::sandbox
