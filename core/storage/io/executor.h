#pragma once

#include <chrono>
#include <condition_variable>
#include <deque>
#include <functional>
#include <map>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

namespace rowscope::storage {

/// Runs background work, such as flushes and compactions, in the order that it was posted. Threads start
/// when there is work for them and sleep when there is none. Tasks run, and are destroyed, under no lock.
class Executor {
 public:
  using Task = std::function<void()>;
  using TaskId = uint64_t;

  explicit Executor(size_t maxThreads = 2) : maxThreads_(maxThreads) {}
  ~Executor() { shutDown(); }

  TaskId post(std::string name, Task task);

  /// The delay is real time, not a Clock's.
  TaskId postAfter(std::chrono::milliseconds delay, std::string name, Task task);

  /// False if the task has already started.
  bool cancel(TaskId id);

  /// Running tasks finish, and no others start until resume() or step().
  void pause();
  void resume();

  /// Runs the first task that is due on the calling thread. False if there is none.
  bool step();

  /// Makes every delayed task due now.
  void skipDelays();

  /// Waits until no task runs and, unless paused, none is due. Not for use inside a task.
  void waitUntilIdle();

  /// How many tasks have ever been posted.
  uint64_t posted();

  /// The names of the tasks that are due and have not started.
  std::vector<std::string> waiting();

  /// Waits for running tasks and drops the others, and all that are posted later. Not for use inside a task.
  void shutDown();

 private:
  using Time = std::chrono::steady_clock::time_point;
  struct Entry {
    TaskId id = 0;
    std::string name;
    Task task;
  };

  void work();
  void wakeWorker();
  void promoteDue(Time now);
  void runFirst(std::unique_lock<std::mutex>& lock);

  const size_t maxThreads_;
  std::mutex mutex_;
  std::condition_variable wake_;
  std::condition_variable idle_;
  std::deque<Entry> due_;
  std::multimap<Time, Entry> delayed_;
  std::vector<std::thread> threads_;
  size_t busyThreads_ = 0;
  size_t running_ = 0;
  TaskId lastId_ = 0;
  bool paused_ = false;
  bool stopped_ = false;
};

}  // namespace rowscope::storage
