#pragma once

#include <mutex>
#include <vector>

#include "model/phrase.h"
#include "sandbox/server/server_core.h"

namespace rowscope::sandbox {

/// Looks after a server's WAL: starts a new file after a failure, and gives up files that are all flushed.
class WalKeeper {
 public:
  explicit WalKeeper(ServerCore& core) : core_(core) {}

  /// Oldest first, without those that the host has been told it may delete.
  std::vector<storage::WalFile> files() const;

  /// If the WAL has failed, tries to go on in a new file.
  void repair();

  Result<void> roll(const Phrase& reason);

  /// Records files that have filled up. True if there were any.
  bool noticeRolls();

  void retireFlushedFiles();

 private:
  void recordClosedFiles(const Phrase& reason);

  ServerCore& core_;
  std::mutex mutex_;
  bool failureRecorded_ = false;
  std::string lastRecorded_;
  mutable std::mutex retiredMutex_;  ///< Never held across a call to the host, which may ask for files().
  std::string lastRetired_;          ///< Paths sort by age. Changed under both locks.
};

}  // namespace rowscope::sandbox
