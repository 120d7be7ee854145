#include <grpcpp/create_channel.h>
#include <grpcpp/generic/generic_stub.h>
#include <grpcpp/security/credentials.h>

#include <condition_variable>
#include <mutex>
#include <optional>
#include <thread>
#include <unordered_set>
#include <utility>

#include "remote/grpc_support.h"
#include "remote/transport.h"
#include "wire/message.h"

namespace rowscope::remote {
namespace {

thread_local bool insideCompletion = false;

grpc::ChannelArguments channelArguments(std::chrono::milliseconds patience) {
  const int patienceMs = static_cast<int>(patience.count());
  grpc::ChannelArguments arguments;
  arguments.SetMaxReceiveMessageSize(wire::kMaxMessageSize);
  arguments.SetInt(GRPC_ARG_ENABLE_HTTP_PROXY, 0);
  // Otherwise a new channel would inherit another's failed connection and its wait before the next try.
  arguments.SetInt(GRPC_ARG_USE_LOCAL_SUBCHANNEL_POOL, 1);
  arguments.SetInt(GRPC_ARG_INITIAL_RECONNECT_BACKOFF_MS, 100);
  arguments.SetInt(GRPC_ARG_MAX_RECONNECT_BACKOFF_MS, 250);
  arguments.SetInt(GRPC_ARG_MIN_RECONNECT_BACKOFF_MS,
                   patienceMs);  // In fact the time that connecting may take.
  arguments.SetInt(GRPC_ARG_KEEPALIVE_TIME_MS, patienceMs);
  arguments.SetInt(GRPC_ARG_KEEPALIVE_TIMEOUT_MS, patienceMs);
  arguments.SetInt(GRPC_ARG_HTTP2_MAX_PINGS_WITHOUT_DATA, 0);
  return arguments;
}

/// gRPC only tells in words that it found no connection for a call. Other words err on the safe side.
std::optional<std::string> reasonForNoConnection(const grpc::Status& status) {
  const std::string text = status.error_message();
  if (!text.starts_with("failed to connect to all addresses")) return std::nullopt;
  return text.substr(text.rfind(": ") == std::string::npos ? 0 : text.rfind(": ") + 2);
}

}  // namespace

struct Channel::State {
  Error closedError() const {
    return makeError(ErrorCode::ConnectionLost, "The connection to {} was closed", target);
  }

  Error errorFor(const grpc::Status& status, const std::stop_token& stop) const {
    if (const auto reason = reasonForNoConnection(status)) {
      if (!authorization.empty() &&
          status.error_message().find("Ssl handshake failed") != std::string::npos) {
        return makeError(ErrorCode::LoginFailed,
                         "{} does not have the certificate in the pass: the pass is out of date, or another "
                         "program answers there",
                         target);
      }
      return makeError(ErrorCode::ConnectionLost, "Cannot connect to {} ({})", target, *reason);
    }
    if (status.error_code() == grpc::StatusCode::RESOURCE_EXHAUSTED &&
        status.error_message().starts_with("Received message larger than max")) {
      return makeError(ErrorCode::RequestTooBig, "{} takes no request of over {} MB", target,
                       kMaxConfinedRequestSize >> 20);
    }
    switch (status.error_code()) {
      case grpc::StatusCode::CANCELLED:
        return (stop.stop_requested() ? Error(ErrorCode::Cancelled, "Cancelled") : closedError())
            .perhapsApplied();
      case grpc::StatusCode::DEADLINE_EXCEEDED:
        return makeError(ErrorCode::Timeout, "{} did not answer in time", target).perhapsApplied();
      case grpc::StatusCode::UNAUTHENTICATED:
        return makeError(ErrorCode::LoginFailed, "{} does not know the token in the pass", target);
      case grpc::StatusCode::UNIMPLEMENTED:
        return makeError(ErrorCode::Unsupported, "{} speaks gRPC, but is not Rowscope", target);
      default:
        return makeError(ErrorCode::ConnectionLost, "The connection to {} was lost ({})", target,
                         status.error_message())
            .perhapsApplied();
    }
  }

  std::string target;
  std::string authorization;  ///< Empty without a pass.
  std::mutex mutex;
  std::condition_variable idle;
  std::shared_ptr<grpc::Channel> channel;  ///< Null once closed.
  std::unordered_set<grpc::ClientContext*> cancellable;
  size_t unfinished = 0;
};

struct Channel::Call {
  struct Cancel {
    void operator()() const { context->TryCancel(); }
    grpc::ClientContext* context;
  };

  Call(Bytes bytes, const api::Context& given, api::Done<Packet> done)
      : request(toBuffer(std::move(bytes))),
        stop(given.stop),
        done(std::move(done)),
        onStop(stop, Cancel{&context}) {
    if (given.deadline == api::Deadline::max()) return;
    context.set_deadline(std::chrono::system_clock::now() + (given.deadline - api::SteadyClock::now()));
  }

  static void finish(std::unique_ptr<Call> call, std::shared_ptr<State> state, const grpc::Status& status) {
    {
      const std::lock_guard lock(state->mutex);
      state->cancellable.erase(&call->context);
    }
    insideCompletion = true;
    call->done(status.ok() ? Result<Packet>(toPacket(call->reply)) : state->errorFor(status, call->stop));
    call.reset();
    insideCompletion = false;
    const std::lock_guard lock(state->mutex);
    if (--state->unfinished == 0) state->idle.notify_all();
  }

  grpc::ClientContext context;
  grpc::ByteBuffer request;
  grpc::ByteBuffer reply;
  std::stop_token stop;
  api::Done<Packet> done;
  std::stop_callback<Cancel> onStop;
};

Channel::Channel(const Target& target, std::chrono::milliseconds patience, const std::optional<Pass>& pass)
    : state_(std::make_shared<State>()) {
  prepareGrpc();
  state_->target = target.text();
  grpc::ChannelArguments arguments = channelArguments(patience);
  auto credentials = grpc::InsecureChannelCredentials();
  if (pass) {
    state_->authorization = kTokenPrefix + pass->token;
    arguments.SetSslTargetNameOverride(std::string(kCertificateName));
    credentials = grpc::SslCredentials({.pem_root_certs = pass->certificate});
  }
  state_->channel = grpc::CreateCustomChannel(target.dialUri(), credentials, arguments);
}

Channel::~Channel() { close(); }

void Channel::call(std::string_view method, Bytes request, const api::Context& context,
                   api::Done<Packet> done) {
  if (const auto open = context.check(); !open) return done(open.error());
  if (request.size() > wire::kMaxMessageSize) {
    return done(makeError(ErrorCode::RequestTooBig, "A request of {} bytes is over the limit of {} MB",
                          request.size(), wire::kMaxMessageSize >> 20));
  }
  auto call = std::make_unique<Call>(std::move(request), context, std::move(done));
  const std::shared_ptr<State> state = state_;
  if (!state->authorization.empty()) call->context.AddMetadata(kTokenHeader, state->authorization);
  std::unique_lock lock(state->mutex);
  if (!state->channel) {
    lock.unlock();
    return call->done(state->closedError());
  }
  grpc::GenericStub stub(state->channel);
  state->cancellable.insert(&call->context);
  ++state->unfinished;
  lock.unlock();

  Call* sent = call.release();
  stub.UnaryCall(&sent->context, fmt::format("{}{}", kMethodPrefix, method), {}, &sent->request, &sent->reply,
                 [sent, state](const grpc::Status& status) {
                   Call::finish(std::unique_ptr<Call>(sent), state, status);
                 });
}

void Channel::close() {
  std::unique_lock lock(state_->mutex);
  if (!state_->channel) return;
  for (grpc::ClientContext* context : state_->cancellable) context->TryCancel();
  auto release = [state = state_, channel = std::exchange(state_->channel, nullptr)] {
    std::unique_lock waiting(state->mutex);
    state->idle.wait(waiting, [&] { return state->unfinished == 0; });
  };
  lock.unlock();
  // The last channel to go joins the threads that run completions, so it cannot go on one of them.
  if (insideCompletion) {
    std::thread(std::move(release)).detach();
  } else {
    release();
  }
}

}  // namespace rowscope::remote
