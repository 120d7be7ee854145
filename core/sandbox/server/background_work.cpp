#include "sandbox/server/background_work.h"

#include <algorithm>

namespace rowscope::sandbox {

void BackgroundWork::post(storage::Executor& executor, api::BackgroundTask task, std::function<void()> work) {
  const std::lock_guard lock(mutex_);
  if (!paused_) return start({&executor, std::move(task), std::move(work)});
  if (std::ranges::count(held_, task, &Entry::task) == 0)
    held_.push_back({&executor, std::move(task), std::move(work)});
}

void BackgroundWork::start(Entry entry) {
  ++underWay_;
  entry.executor->post("background work", [self = shared_from_this(), work = std::move(entry.work)] {
    work();
    self->finished();
  });
}

void BackgroundWork::finished() {
  std::vector<std::function<void()>> due;
  {
    const std::lock_guard lock(mutex_);
    if (--underWay_ == 0) due.swap(onQuiet_);
  }
  for (auto& then : due) whenQuiet(std::move(then));  // One of them may start a task.
}

void BackgroundWork::whenQuiet(std::function<void()> then) {
  {
    const std::lock_guard lock(mutex_);
    if (underWay_ > 0) return onQuiet_.push_back(std::move(then));
  }
  then();
}

void BackgroundWork::pause(std::function<void()> done) {
  {
    const std::lock_guard lock(mutex_);
    paused_ = true;
  }
  whenQuiet(std::move(done));
}

void BackgroundWork::resume() {
  const std::lock_guard lock(mutex_);
  paused_ = false;
  for (; !held_.empty(); held_.pop_front()) start(std::move(held_.front()));
}

void BackgroundWork::step(bool untilDone, std::function<void(Tasks)> done, Tasks ran) {
  whenQuiet([this, untilDone, done = std::move(done), ran = std::move(ran)]() mutable {
    std::unique_lock lock(mutex_);
    if (held_.empty() || (!untilDone && !ran.empty())) {
      lock.unlock();
      return done(std::move(ran));
    }
    ran.push_back(held_.front().task);
    start(std::move(held_.front()));
    held_.pop_front();
    onQuiet_.emplace_back(
        [this, untilDone, done = std::move(done), ran = std::move(ran)] { step(untilDone, done, ran); });
  });
}

bool BackgroundWork::isPaused() const {
  const std::lock_guard lock(mutex_);
  return paused_;
}

BackgroundWork::Tasks BackgroundWork::waiting() const {
  const std::lock_guard lock(mutex_);
  Tasks tasks;
  for (const Entry& entry : held_) tasks.push_back(entry.task);
  return tasks;
}

void BackgroundWork::forget(const ServerName& server) {
  const std::lock_guard lock(mutex_);
  std::erase_if(held_, [&](const Entry& entry) { return entry.task.server == server; });
}

void BackgroundWork::clear() {
  std::deque<Entry> held;
  std::vector<std::function<void()>> callbacks;
  const std::lock_guard lock(mutex_);
  held.swap(held_);
  callbacks.swap(onQuiet_);
}

}  // namespace rowscope::sandbox
