#pragma once

#include <mutex>
#include <optional>

#include "model/phrase.h"
#include "sandbox/server/compactor.h"
#include "sandbox/server/flush_policy.h"
#include "sandbox/server/wal_keeper.h"

namespace rowscope::sandbox {

/// Decides when a server flushes, and sets off what follows from a new file: compactions, splits, and the
/// WAL's clean-up.
class Maintenance {
 public:
  explicit Maintenance(ServerCore& core)
      : core_(core),
        wal_(core),
        compactor_(core, [this](const RegionPtr& region) { afterCompaction(region); }) {}

  WalKeeper& wal() { return wal_; }
  Compactor& compactor() { return compactor_; }

  /// Cheap unless a flush is due.
  void afterWrite(const Region& region) {
    if (flushQueued_) return;
    if ((region.needsFlush() && !flushesHeld_) || core_.services.memStoreBytes >= core_.memStoreFlushLimit) {
      queueFlush();
    }
  }

  /// On the calling thread.
  Result<void> flush(const RegionPtr& region, const Phrase& reason);

  void afterNewFiles(const RegionPtr& region);

  /// Looks again at everything that time or a change of settings can make due.
  void review();

  /// What the waiting room's thread does between its rounds.
  void chores(bool periodic);

  /// Why the last flush failed, until one succeeds.
  std::optional<Error> flushFailure() const;

  /// How many regions are due for a flush.
  uint32_t flushQueueLength() const;

 private:
  struct Due {
    RegionPtr region;
    Phrase reason;
  };

  std::optional<Due> nextFlush();
  void queueFlush();
  void queueFlushIfDue();
  void flushNext();
  void afterCompaction(const RegionPtr& region);

  ServerCore& core_;
  WalKeeper wal_;
  Compactor compactor_;
  std::atomic<bool> flushQueued_ = false;
  std::atomic<bool> flushesHeld_ = false;  ///< A full region is waiting for a compaction.
  std::atomic<bool> backingOff_ = false;   ///< A flush failed, and the next waits for the chores.
  int64_t lastReviewMs_ = 0;
  mutable std::mutex failureMutex_;
  std::optional<Error> flushFailure_;
};

}  // namespace rowscope::sandbox
