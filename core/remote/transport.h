#pragma once

#include <chrono>
#include <functional>
#include <memory>

#include "api/call.h"
#include "remote/protocol.h"
#include "remote/remote.h"
#include "remote/target.h"

// Bytes to and fro by method name. This is all that knows gRPC.

namespace rowscope::remote {

/// Connects at its first call, and again whenever the connection is lost.
class Channel {
 public:
  /// A peer that leaves a ping unanswered for `patience` counts as lost.
  Channel(const Target& target, std::chrono::milliseconds patience, const std::optional<Pass>& pass = {});
  ~Channel();

  /// An error has `mayHaveApplied` unless the request surely never left.
  void call(std::string_view method, Bytes request, const api::Context& context, api::Done<Packet> done);

  /// Fails the pending calls and all later ones.
  void close();

 private:
  struct State;
  struct Call;
  std::shared_ptr<State> state_;
};

class Listener {
 public:
  /// Must call `reply` once, from any thread, and promptly after the context's stop is requested.
  using Handler = std::function<void(std::string_view method, Packet request, const api::Context& context,
                                     bool mayWrite, std::function<void(Bytes)> reply)>;

  /// With keys, a call that lacks a token is refused before its request is read.
  static Result<std::unique_ptr<Listener>> start(Target target, const Access& access, Handler handler);

  /// Sends the replies that are on their way, and closes every connection.
  ~Listener();

  /// With the port that was chosen for port 0.
  const Target& target() const { return target_; }

 private:
  class Service;
  Listener(Target target, std::unique_ptr<Service> service);

  Target target_;
  std::unique_ptr<Service> service_;
};

}  // namespace rowscope::remote
