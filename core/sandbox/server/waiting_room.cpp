#include "sandbox/server/waiting_room.h"

#include <algorithm>
#include <iterator>

namespace rowscope::sandbox {

void WaitingRoom::start(std::function<void(bool)> chores) {
  thread_ = std::thread([self = shared_from_this(), chores = std::move(chores)] { self->run(chores); });
}

void WaitingRoom::add(Waiter waiter) {
  std::unique_lock lock(mutex_);
  if (stopped_ || count_ >= kCapacity) {
    const Error error = stopped_.value_or(
        makeError(ErrorCode::CallQueueTooBig, "The server already has {} calls waiting", kCapacity));
    lock.unlock();
    return waiter.fail(error);
  }
  ++count_;
  arrivals_.push_back(std::move(waiter));
  woken_ = true;
  changed_.notify_one();
}

size_t WaitingRoom::size() {
  const std::lock_guard lock(mutex_);
  return count_;
}

void WaitingRoom::wake() {
  const std::lock_guard lock(mutex_);
  woken_ = true;
  changed_.notify_one();
}

void WaitingRoom::stop(const Error& reason) {
  {
    const std::lock_guard lock(mutex_);
    stopped_ = reason;
    woken_ = true;
    changed_.notify_one();
  }
  if (thread_.get_id() == std::this_thread::get_id()) {
    thread_.detach();  // A completion killed the server. The thread keeps the room alive until it ends.
  } else if (thread_.joinable()) {
    thread_.join();
  }
}

void WaitingRoom::run(const std::function<void(bool)>& chores) {
  constexpr std::chrono::seconds kPeriod(1);
  constexpr std::chrono::milliseconds kDeadlinePrecision(10);
  std::vector<Waiter> waiters;
  auto nextPeriod = api::SteadyClock::now() + kPeriod;
  for (size_t settled = 0;;) {
    {
      std::unique_lock lock(mutex_);
      count_ -= settled;
      if (stopped_ && count_ == 0) return;
      if (!stopped_ && std::ranges::none_of(waiters, &Waiter::busy)) {
        changed_.wait_until(lock, waiters.empty() ? nextPeriod : api::SteadyClock::now() + kDeadlinePrecision,
                            [this] { return woken_; });
      }
      woken_ = false;
      std::ranges::move(arrivals_, std::back_inserter(waiters));
      arrivals_.clear();
    }
    const bool periodic = api::SteadyClock::now() >= nextPeriod;
    if (periodic) nextPeriod = api::SteadyClock::now() + kPeriod;
    chores(periodic);
    settled = std::erase_if(waiters, [this](Waiter& waiter) { return settle(waiter); });
  }
}

bool WaitingRoom::settle(Waiter& waiter) {
  std::optional<Error> error = stopReason();
  if (auto inTime = waiter.context.check(); !error && !inTime) error = inTime.error();
  if (!error) return waiter.attempt();
  waiter.fail(*std::move(error));
  return true;
}

std::optional<Error> WaitingRoom::stopReason() {
  const std::lock_guard lock(mutex_);
  return stopped_;
}

}  // namespace rowscope::sandbox
