#pragma once

#include <condition_variable>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

#include "api/call.h"

namespace rowscope::sandbox {

/// A call that cannot be answered yet.
struct Waiter {
  api::Context context;
  std::function<bool()> attempt;    ///< True once the call is answered, or in other hands.
  std::function<void(Error)> fail;  ///< On its deadline, a stop request, or the server's death.
  bool busy = false;                ///< It has work of its own to do, and waits for nothing.
};

/// Holds waiting calls in place of their threads. Its one thread tries them again, watches their deadlines
/// and does the server's chores, so all that goes on while the executor is paused.
class WaitingRoom : public std::enable_shared_from_this<WaitingRoom> {
 public:
  /// More calls than this are turned away, since each holds a copy of its request.
  static constexpr size_t kCapacity = 1024;

  /// `chores` runs before each round of attempts. Its argument is true about once a second.
  void start(std::function<void(bool periodic)> chores);

  void add(Waiter waiter);

  size_t size();

  /// Something has changed: starts a round now.
  void wake();

  /// Fails all calls, now and later, with `reason`.
  void stop(const Error& reason);

 private:
  void run(const std::function<void(bool)>& chores);
  bool settle(Waiter& waiter);
  std::optional<Error> stopReason();

  std::mutex mutex_;
  std::condition_variable changed_;
  std::vector<Waiter> arrivals_;
  size_t count_ = 0;
  bool woken_ = false;
  std::optional<Error> stopped_;
  std::thread thread_;
};

}  // namespace rowscope::sandbox
