#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <optional>
#include <stop_token>

#include "api/call.h"
#include "storage/io/executor.h"

namespace rowscope::sandbox {

/// A call that is answered later. It completes exactly once: with its answer, at its deadline, when it is
/// cancelled, or when the sandbox closes and drops it.
class PendingCallBase : public std::enable_shared_from_this<PendingCallBase> {
 public:
  virtual ~PendingCallBase();
  bool answered() const { return answered_; }

 protected:
  PendingCallBase(storage::Executor& timers, bool writes) : timers_(timers), writes_(writes) {}

  void watch(const api::Context& context);

  /// True for the one caller that gets to answer.
  bool claim() { return !answered_.exchange(true); }
  void abandon(const Error& error) { fail(writes_ ? error.perhapsApplied() : error); }

 private:
  virtual void fail(Error error) = 0;

  storage::Executor& timers_;
  const bool writes_;
  std::atomic<bool> answered_ = false;
  std::optional<storage::Executor::TaskId> timer_;
  std::optional<std::stop_callback<std::function<void()>>> onStop_;
};

template <class T>
class PendingCall final : public PendingCallBase {
 public:
  /// `timers` must outlive the call.
  static std::shared_ptr<PendingCall> start(storage::Executor& timers, const api::Context& context,
                                            bool writes, api::Done<T> done) {
    auto call = std::make_shared<PendingCall>(timers, writes, std::move(done));
    call->watch(context);
    return call;
  }

  PendingCall(storage::Executor& timers, bool writes, api::Done<T> done)
      : PendingCallBase(timers, writes), done_(std::move(done)) {}
  ~PendingCall() override { answer(Error(ErrorCode::ServerStopped, "The sandbox was closed")); }

  void answer(Result<T> result) {
    if (claim()) done_(std::move(result));
  }

 private:
  void fail(Error error) override { answer(std::move(error)); }

  api::Done<T> done_;
};

/// Answers with what `work` returns on `worker`, unless the call is given up before it starts.
template <class T, class Work>
void answerOn(storage::Executor& worker, storage::Executor& timers, const api::Context& context,
              api::Done<T> done, Work work, bool writes = true) {
  if (const auto alive = context.check(); !alive) return done(alive.error());
  const auto call = PendingCall<T>::start(timers, context, writes, std::move(done));
  worker.post("answer a call", [call, work = std::move(work)] {
    if (!call->answered()) call->answer(work());
  });
}

}  // namespace rowscope::sandbox
