#pragma once

#include <chrono>
#include <functional>
#include <list>

#include "api/call.h"
#include "os/processes.h"

namespace rowscope::lessons {

struct Limits {
  std::chrono::milliseconds time = std::chrono::seconds(30);
  uint64_t memoryBytes = 512 << 20;
  size_t jobs = 0;  ///< At once. 0 is one for each core.
};

/// Runs each job in a copy of this process that can open no file or socket, and that is ended when it passes
/// its limits. A copy has only the calling thread, so no other thread may be using a sandbox meanwhile.
class ConfinedJobs {
 public:
  using Done = std::function<void(Result<Bytes>)>;

  ConfinedJobs(Limits limits, api::Context context);

  /// Waits for a free place. `done` runs on this thread, within a later call.
  Result<void> start(const std::function<Result<Bytes>()>& job, Done done);
  Result<void> finish();

 private:
  struct Running {
    os::Child process;
    api::Deadline deadline;
    Done done;
    Bytes output;
  };

  Result<void> waitUntilFewerThan(size_t count);
  bool concludeIfOver(Running& job) const;

  Limits limits_;
  api::Context context_;
  std::list<Running> running_;
};

}  // namespace rowscope::lessons
