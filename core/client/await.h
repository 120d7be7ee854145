#pragma once

#include <condition_variable>
#include <mutex>
#include <optional>

#include "api/call.h"
#include "api/waiting_caller.h"

namespace rowscope::client {

/// Aborts on a thread that must never wait for a cluster.
void assertMayBlock();

/// The answer to one call. It must be waited for before it is destroyed.
template <class T>
class Pending {
 public:
  api::Done<T> completion() {
    return [this](Result<T> result) {
      // Notifying under the lock keeps the waiter from destroying us first.
      const std::lock_guard lock(mutex_);
      result_.emplace(std::move(result));
      ready_.notify_one();
    };
  }

  Result<T> wait() {
    assertMayBlock();
    std::unique_lock lock(mutex_);
    ready_.wait(lock, [this] { return result_.has_value(); });
    return *std::move(result_);
  }

 private:
  std::mutex mutex_;
  std::condition_variable ready_;
  std::optional<Result<T>> result_;
};

/// Makes one call and waits for it.
template <class Service, class Request>
Result<typename Request::Response> await(Service& service, const Request& request,
                                         const api::Context& context) {
  Pending<typename Request::Response> pending;
  const api::WaitingCaller waiting;
  service.call(request, context, pending.completion());
  return pending.wait();
}

}  // namespace rowscope::client
