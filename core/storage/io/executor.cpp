#include "storage/io/executor.h"

#include <algorithm>

namespace rowscope::storage {

Executor::TaskId Executor::post(std::string name, Task task) {
  return postAfter(std::chrono::milliseconds(0), std::move(name), std::move(task));
}

Executor::TaskId Executor::postAfter(std::chrono::milliseconds delay, std::string name, Task task) {
  constexpr std::chrono::milliseconds kLongestDelay = std::chrono::years(100);  // More could overflow.
  const std::lock_guard lock(mutex_);
  const TaskId id = ++lastId_;
  if (stopped_) return id;
  Entry entry{id, std::move(name), std::move(task)};
  if (delay.count() <= 0) {
    due_.push_back(std::move(entry));
  } else {
    delayed_.emplace(std::chrono::steady_clock::now() + std::min(delay, kLongestDelay), std::move(entry));
  }
  wakeWorker();
  return id;
}

bool Executor::cancel(TaskId id) {
  Task destroyedAfterUnlocking;
  const std::lock_guard lock(mutex_);
  if (const auto due = std::ranges::find(due_, id, &Entry::id); due != due_.end()) {
    destroyedAfterUnlocking.swap(due->task);
    due_.erase(due);
    idle_.notify_all();
    return true;
  }
  const auto delayed =
      std::ranges::find_if(delayed_, [&](const auto& entry) { return entry.second.id == id; });
  if (delayed == delayed_.end()) return false;
  destroyedAfterUnlocking.swap(delayed->second.task);
  delayed_.erase(delayed);
  return true;
}

void Executor::pause() {
  const std::lock_guard lock(mutex_);
  paused_ = true;
  idle_.notify_all();
}

void Executor::resume() {
  const std::lock_guard lock(mutex_);
  paused_ = false;
  wakeWorker();
}

bool Executor::step() {
  std::unique_lock lock(mutex_);
  promoteDue(std::chrono::steady_clock::now());
  if (due_.empty()) return false;
  runFirst(lock);
  return true;
}

void Executor::skipDelays() {
  const std::lock_guard lock(mutex_);
  promoteDue(Time::max());
  wakeWorker();
}

void Executor::waitUntilIdle() {
  std::unique_lock lock(mutex_);
  idle_.wait(lock, [this] { return running_ == 0 && (paused_ || due_.empty()); });
}

uint64_t Executor::posted() {
  const std::lock_guard lock(mutex_);
  return lastId_;
}

std::vector<std::string> Executor::waiting() {
  const std::lock_guard lock(mutex_);
  promoteDue(std::chrono::steady_clock::now());
  std::vector<std::string> names;
  for (const Entry& entry : due_) names.push_back(entry.name);
  return names;
}

void Executor::shutDown() {
  std::deque<Entry> due;
  std::multimap<Time, Entry> delayed;
  std::vector<std::thread> threads;
  {
    std::unique_lock lock(mutex_);
    stopped_ = true;
    due.swap(due_);
    delayed.swap(delayed_);
    threads.swap(threads_);
    wake_.notify_all();
    idle_.notify_all();
    idle_.wait(lock, [this] { return running_ == 0; });
  }
  for (std::thread& thread : threads) thread.join();
}

void Executor::work() {
  std::unique_lock lock(mutex_);
  while (!stopped_) {
    promoteDue(std::chrono::steady_clock::now());
    if (paused_ || (due_.empty() && delayed_.empty())) {
      wake_.wait(lock);
    } else if (due_.empty()) {
      const Time first = delayed_.begin()->first;  // A copy: the task may be cancelled meanwhile.
      wake_.wait_until(lock, first);
    } else {
      ++busyThreads_;
      runFirst(lock);
      --busyThreads_;
    }
  }
}

void Executor::wakeWorker() {
  // Delayed tasks need one free thread to watch the time.
  const size_t wanted = due_.size() + (delayed_.empty() ? 0 : 1);
  if (wanted == 0 || paused_) return;
  if (threads_.size() - busyThreads_ < wanted && threads_.size() < maxThreads_) {
    threads_.emplace_back([this] { work(); });
  }
  wake_.notify_one();
}

void Executor::promoteDue(Time now) {
  while (!delayed_.empty() && delayed_.begin()->first <= now) {
    due_.push_back(std::move(delayed_.extract(delayed_.begin()).mapped()));
  }
}

void Executor::runFirst(std::unique_lock<std::mutex>& lock) {
  Task task;
  task.swap(due_.front().task);
  due_.pop_front();
  ++running_;
  wakeWorker();
  lock.unlock();
  task();
  task = nullptr;
  lock.lock();
  --running_;
  idle_.notify_all();
}

}  // namespace rowscope::storage
