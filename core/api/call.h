#pragma once

#include <chrono>
#include <functional>
#include <stop_token>

#include "model/mutation.h"
#include "model/result.h"

// The shape of every call through the seam.
//
// A request is a struct that names its `Response` and says whether it `kWrites`. A service has one overload
// of call() per request, declared from a list, so that no backend can leave one out. The request and the
// context are valid only until call() returns: a backend copies what it must keep. The completion runs
// exactly once, on any thread, perhaps before call() returns, and promptly once the deadline passes or a stop
// is requested. A backend makes one attempt; retrying is the client's job.

namespace rowscope::api {

using SteadyClock = std::chrono::steady_clock;
using Deadline = SteadyClock::time_point;

class TraceSink;

struct Context {
  Deadline deadline = Deadline::max();
  std::stop_token stop;
  TraceSink* trace = nullptr;  ///< See trace.h. It outlives the completion.
  Nonce nonce;                 ///< For master calls: the same on every attempt, so that a repeat is harmless.

  /// A copy that ends after `limit` at the latest.
  Context within(SteadyClock::duration limit) const;

  /// Cancelled or Timeout if the call should not go on.
  Result<void> check() const;
};

template <class T>
using Done = std::function<void(Result<T>)>;

struct Reads {
  static constexpr bool kWrites = false;
};

/// A read-only client refuses these.
struct Writes {
  static constexpr bool kWrites = true;
};

/// A change whose only answer is that it is done.
struct Command : Writes {
  using Response = void;
};

}  // namespace rowscope::api

#define ROWSCOPE_CALL_SIGNATURE(Request)                                                      \
  void call(const ::rowscope::api::Request& request, const ::rowscope::api::Context& context, \
            ::rowscope::api::Done<::rowscope::api::Request::Response> done)
#define ROWSCOPE_PURE_CALL(Request) virtual ROWSCOPE_CALL_SIGNATURE(Request) = 0;

/// In a backend's class: ROWSCOPE_MASTER_CALLS(ROWSCOPE_OVERRIDE_CALL).
#define ROWSCOPE_OVERRIDE_CALL(Request) ROWSCOPE_CALL_SIGNATURE(Request) override;

/// For a backend that treats every call alike, in its own template dispatch(request, context, done).
#define ROWSCOPE_DISPATCH_CALL(Request) \
  ROWSCOPE_CALL_SIGNATURE(Request) override { dispatch(request, context, std::move(done)); }
