#pragma once

#include <utility>

namespace rowscope::api {

/// While one lives, its thread will do nothing but wait for the call that it is making. So a backend in the
/// same process may do the call's slow work on that thread, and spare it two thread switches.
class WaitingCaller {
 public:
  WaitingCaller() = default;
  WaitingCaller(const WaitingCaller&) = delete;
  WaitingCaller& operator=(const WaitingCaller&) = delete;
  ~WaitingCaller() { waiting() = before_; }

  /// True at most once, so that the completions which then run on the thread are not taken for the caller.
  static bool borrowThread() { return std::exchange(waiting(), false); }

 private:
  static bool& waiting() {
    thread_local bool flag = false;
    return flag;
  }

  const bool before_ = std::exchange(waiting(), true);
};

}  // namespace rowscope::api
