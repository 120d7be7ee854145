#pragma once

#include <deque>
#include <functional>
#include <mutex>
#include <vector>

#include "sandbox/region/compaction.h"
#include "sandbox/server/server_core.h"

namespace rowscope::sandbox {

/// Runs a server's compactions, one at a time. Each goes in steps, so that flushes get their turn on the
/// executor between them.
class Compactor {
 public:
  Compactor(ServerCore& core, std::function<void(const RegionPtr&)> afterCompaction)
      : core_(core), afterCompaction_(std::move(afterCompaction)) {}

  /// Queues the stores whose settings say that they should compact.
  void consider(const RegionPtr& region);

  Result<void> request(const RegionPtr& region, const api::CompactRegion& request);

  api::CompactionState stateOf(const Region& region) const;
  size_t queueLength() const;

  /// Once the server is dead.
  void clear();

 private:
  struct Job {
    RegionPtr region;
    Bytes family;
    bool major = false;
    bool asked = false;
  };

  bool takeOwedMajor(const RegionPtr& region, BytesView family);
  void enqueue(Job job);
  void postWork(const Job& job);
  void work();
  Result<bool> advance(const Job& job);

  ServerCore& core_;
  std::function<void(const RegionPtr&)> afterCompaction_;
  mutable std::mutex mutex_;
  std::deque<Job> jobs_;  ///< The first is under way, and has a task on the executor.
  /// Stores that had no file when asked for a major compaction. As in HBase, the next one asked for is major.
  std::vector<std::pair<std::weak_ptr<Region>, Bytes>> owedMajors_;

  /// Only that task touches these.
  std::unique_ptr<Compaction> running_;
  std::string lastFailure_;
};

}  // namespace rowscope::sandbox
