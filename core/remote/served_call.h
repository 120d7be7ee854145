#pragma once

#include <chrono>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <stop_token>
#include <unordered_set>

#include "api/call.h"
#include "api/trace.h"
#include "remote/proto/envelope.pb.h"

namespace rowscope::remote {

class ServedCall;

/// The calls that a server is working on, so that it can let them finish before it goes.
class RunningCalls {
 public:
  /// False once close() has begun.
  bool admit(ServedCall& call);
  void finished(ServedCall& call);

  /// Stops at once the calls that only wait for news, and the others after `grace`. Returns when none is
  /// left.
  void close(std::chrono::milliseconds grace);

 private:
  void stopCalls(bool all);

  std::mutex mutex_;
  std::condition_variable none_;
  std::unordered_set<ServedCall*> calls_;
  bool closing_ = false;
};

/// One call on the server's side, from its header to its reply.
class ServedCall final : public api::TraceSink {
 public:
  struct Traits {
    bool writes = false;
    bool waitsForNews = false;
  };

  ServedCall(RunningCalls& running, Traits traits, const pb::CallHeader& header, const api::Context& given,
             std::function<void(Bytes)> reply);

  const api::Context& context() const { return context_; }
  void step(api::TraceStep step) override;

  /// The header of a successful reply, to which the caller appends the body.
  Bytes startReply();

  /// One of these ends the call.
  void answer(Bytes packet);
  void fail(const Error& error);

 private:
  friend class RunningCalls;

  RunningCalls& running_;
  Traits traits_;
  std::function<void(Bytes)> reply_;
  std::stop_source stop_;
  std::stop_token callerStop_;
  std::stop_callback<std::function<void()>> onCallerStop_;
  api::Context context_;
  std::mutex mutex_;
  pb::ReplyHeader header_;
};

/// A whole reply that holds only an error.
Bytes errorReply(const Error& error, pb::ReplyHeader header = {});

inline Error serverIsClosing() {
  return {ErrorCode::ServerStopped, "The program that serves the cluster is closing"};
}

}  // namespace rowscope::remote
