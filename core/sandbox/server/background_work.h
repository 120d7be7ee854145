#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <vector>

#include "api/outline.h"
#include "storage/io/executor.h"

namespace rowscope::sandbox {

/// Stands before the executors, for the work that no caller waits for, so that it can be paused and stepped.
/// Nothing here blocks, and callbacks run under no lock.
class BackgroundWork : public std::enable_shared_from_this<BackgroundWork> {
 public:
  using Tasks = std::vector<api::BackgroundTask>;

  /// While paused, a task that is like one that waits already is dropped.
  void post(storage::Executor& executor, api::BackgroundTask task, std::function<void()> work);

  /// `done` runs once no task is under way.
  void pause(std::function<void()> done);
  void resume();

  /// As api::StepBackground.
  void step(bool untilDone, std::function<void(Tasks)> done, Tasks ran = {});

  bool isPaused() const;
  Tasks waiting() const;

  /// Drops the waiting tasks of a dead server.
  void forget(const ServerName& server);

  /// Drops all that waits, tasks and callbacks.
  void clear();

 private:
  struct Entry {
    storage::Executor* executor = nullptr;
    api::BackgroundTask task;
    std::function<void()> work;
  };

  /// Needs the lock.
  void start(Entry entry);

  void finished();
  void whenQuiet(std::function<void()> then);

  mutable std::mutex mutex_;
  bool paused_ = false;
  size_t underWay_ = 0;
  std::deque<Entry> held_;
  std::vector<std::function<void()>> onQuiet_;
};

}  // namespace rowscope::sandbox
