#include "remote/served_call.h"

#include <vector>

#include "wire/errors.h"
#include "wire/inside_calls.h"
#include "wire/message.h"

namespace rowscope::remote {

bool RunningCalls::admit(ServedCall& call) {
  const std::lock_guard lock(mutex_);
  if (!closing_) calls_.insert(&call);
  return !closing_;
}

void RunningCalls::finished(ServedCall& call) {
  const std::lock_guard lock(mutex_);
  calls_.erase(&call);
  if (calls_.empty()) none_.notify_all();
}

void RunningCalls::close(std::chrono::milliseconds grace) {
  const auto noneLeft = [this] { return calls_.empty(); };
  stopCalls(false);
  if (std::unique_lock lock(mutex_); none_.wait_for(lock, grace, noneLeft)) return;
  stopCalls(true);
  std::unique_lock lock(mutex_);
  none_.wait(lock, noneLeft);
}

void RunningCalls::stopCalls(bool all) {
  std::vector<std::stop_source> stops;
  {
    const std::lock_guard lock(mutex_);
    closing_ = true;
    for (const ServedCall* call : calls_) {
      if (all || call->traits_.waitsForNews) stops.push_back(call->stop_);
    }
  }
  // Outside the lock, because a stopped call may finish on this thread.
  for (std::stop_source& stop : stops) stop.request_stop();
}

ServedCall::ServedCall(RunningCalls& running, Traits traits, const pb::CallHeader& header,
                       const api::Context& given, std::function<void(Bytes)> reply)
    : running_(running),
      traits_(traits),
      reply_(std::move(reply)),
      callerStop_(given.stop),
      // The copy outlives this call, which the stop may well end.
      onCallerStop_(callerStop_, [this] { std::stop_source(stop_).request_stop(); }),
      context_{given.deadline,
               stop_.get_token(),
               header.trace() ? this : nullptr,
               {header.nonce_group(), header.nonce()}} {}

void ServedCall::step(api::TraceStep step) {
  const std::lock_guard lock(mutex_);
  wire::encode(step, *header_.add_steps());
}

Bytes ServedCall::startReply() {
  Bytes packet;
  wire::appendDelimited(packet, header_);
  return packet;
}

void ServedCall::answer(Bytes packet) {
  if (packet.size() > wire::kMaxMessageSize) {
    Error error = makeError(ErrorCode::Failed, "An answer of {} bytes is over the limit of {} MB",
                            packet.size(), wire::kMaxMessageSize >> 20);
    packet = errorReply(traits_.writes ? error.perhapsApplied() : error);
  }
  // In this order, because the listener keeps the server alive only until the reply has gone.
  running_.finished(*this);
  reply_(std::move(packet));
}

void ServedCall::fail(const Error& error) {
  if (error.code != ErrorCode::Cancelled || callerStop_.stop_requested() || !stop_.stop_requested()) {
    return answer(errorReply(error, header_));
  }
  // We stopped it, not the caller, who should try again elsewhere.
  answer(errorReply(traits_.writes ? serverIsClosing().perhapsApplied() : serverIsClosing(), header_));
}

Bytes errorReply(const Error& error, pb::ReplyHeader header) {
  wire::encodeError(error, *header.mutable_error());
  Bytes packet;
  wire::appendDelimited(packet, header);
  return packet;
}

}  // namespace rowscope::remote
