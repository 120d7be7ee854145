#pragma once

#include <memory>
#include <mutex>
#include <string>

#include "sandbox/region/region_services.h"
#include "sandbox/server/gate.h"
#include "sandbox/server/online_regions.h"
#include "sandbox/server/region_server.h"
#include "sandbox/server/waiting_room.h"
#include "storage/io/executor.h"

namespace rowscope::sandbox {

/// What the parts of one region server share.
class ServerCore {
 public:
  explicit ServerCore(const RegionServer::Options& options);

  Settings settings() const;
  void setSettings(const Settings& settings);

  /// Runs `work` unless the server is dead. A kill waits for it.
  template <class Work>
  auto whileAlive(const Work& work) -> decltype(work()) {
    const Gate::Pass pass(*gate_);
    if (!pass) return services.stopped();
    return work();
  }

  /// The same on the executor. `afterwards` runs only if `work` did, and may kill the server.
  void post(std::string name, std::function<void()> work, std::function<void()> afterwards = {});

  /// The same for work that no caller waits for, which can be paused.
  void postChore(api::BackgroundTask::Kind kind, Bytes region, std::function<void()> work);

  /// Stops all work and fails waiting calls.
  void stop();

  const std::shared_ptr<WaitingRoom> waiting = std::make_shared<WaitingRoom>();
  RegionServices services;
  OnlineRegions regions;
  std::atomic<uint64_t> calls = 0;
  std::atomic<uint64_t> blockedCalls = 0;

  /// Settings that every write reads.
  std::atomic<int64_t> memStoreLimit = 0;
  std::atomic<int64_t> memStoreFlushLimit = 0;
  std::atomic<int64_t> walBufferLimit = 0;
  std::atomic<int64_t> maxResultBytes = 0;
  std::atomic<int64_t> scannerLeaseMs = 0;

 private:
  storage::Executor& executor_;
  const std::shared_ptr<BackgroundWork> background_;
  const std::shared_ptr<Gate> gate_ = std::make_shared<Gate>();
  mutable std::mutex settingsMutex_;
  Settings settings_;
};

}  // namespace rowscope::sandbox
