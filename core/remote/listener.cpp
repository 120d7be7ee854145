#include <grpcpp/alarm.h>
#include <grpcpp/generic/async_generic_service.h>
#include <grpcpp/resource_quota.h>
#include <grpcpp/security/server_credentials.h>
#include <grpcpp/server.h>
#include <grpcpp/server_builder.h>
#include <openssl/crypto.h>

#include <mutex>

#include "remote/grpc_support.h"
#include "remote/transport.h"
#include "wire/message.h"

namespace rowscope::remote {
namespace {

/// How long a closing listener waits for a peer that reads nothing.
constexpr auto kFarewellTime = std::chrono::seconds(2);

// What those who are not the owner can make the server hold.
constexpr int kHandshakeMs = 10'000;
constexpr int kMaxCallsPerConnection = 256;
constexpr size_t kMaxBufferedBytes = 2 * wire::kMaxMessageSize;

enum class Caller : uint8_t { Stranger, Reader, Writer };

/// Takes as long wherever the first difference is, so that a token cannot be guessed piece by piece.
bool carriesToken(grpc::string_ref header, const std::string& token) {
  const std::string expected = kTokenPrefix + token;
  return header.size() == expected.size() &&
         CRYPTO_memcmp(header.data(), expected.data(), header.size()) == 0;
}

Caller identify(const grpc::GenericCallbackServerContext& call, const Access& access) {
  const Caller atMost = access.readOnly ? Caller::Reader : Caller::Writer;
  if (!access.keys) return atMost;
  const auto header = call.client_metadata().find(kTokenHeader);
  if (header == call.client_metadata().end()) return Caller::Stranger;
  if (carriesToken(header->second, access.keys->readWriteToken)) return atMost;
  return carriesToken(header->second, access.keys->readOnlyToken) ? Caller::Reader : Caller::Stranger;
}

std::shared_ptr<grpc::ServerCredentials> serverCredentials(const std::optional<Keys>& keys) {
  if (!keys) return grpc::InsecureServerCredentials();
  grpc::SslServerCredentialsOptions options;
  options.pem_key_cert_pairs.push_back({keys->privateKey, keys->certificate});
  return grpc::SslServerCredentials(options);
}

/// Cancels a call when its time is up, unless it is destroyed first.
class ArrivalLimit {
 public:
  ArrivalLimit(grpc::CallbackServerContext& call, std::chrono::milliseconds limit) {
    watched_->call = &call;
    alarm_.Set(std::chrono::system_clock::now() + limit, [watched = watched_](bool isUp) {
      const std::lock_guard lock(watched->mutex);
      if (isUp && watched->call) watched->call->TryCancel();
    });
  }
  ~ArrivalLimit() {
    const std::lock_guard lock(watched_->mutex);
    watched_->call = nullptr;
  }

 private:
  struct Watched {
    std::recursive_mutex mutex;  ///< Cancelling may end the read, and so this object, on the same thread.
    grpc::CallbackServerContext* call = nullptr;
  };

  const std::shared_ptr<Watched> watched_ = std::make_shared<Watched>();
  grpc::Alarm alarm_;
};

/// One request and its reply. gRPC keeps it until the reply has gone.
class Exchange final : public grpc::ServerGenericBidiReactor {
 public:
  Exchange(grpc::GenericCallbackServerContext& call, const Access& access, const Listener::Handler& handler)
      : call_(call), caller_(identify(call, access)), handler_(handler) {
    if (caller_ == Caller::Stranger) {
      Finish({grpc::StatusCode::UNAUTHENTICATED, "The call has no valid token"});
      return;
    }
    if (access.confined) arrivalLimit_.emplace(call, access.requestTime);
    StartRead(&request_);
  }

 private:
  void OnReadDone(bool ok) override {
    arrivalLimit_.reset();
    if (!ok) return Finish({grpc::StatusCode::INVALID_ARGUMENT, "The call has no request"});
    const std::string_view method = call_.method();
    if (!method.starts_with(kMethodPrefix))
      return Finish({grpc::StatusCode::UNIMPLEMENTED, "Unknown service"});
    api::Context context{.stop = stop_.get_token()};
    if (call_.deadline() != std::chrono::system_clock::time_point::max()) {
      context.deadline = api::SteadyClock::now() + (call_.deadline() - std::chrono::system_clock::now());
    }
    handler_(method.substr(kMethodPrefix.size()), toPacket(request_), context, caller_ == Caller::Writer,
             [this](Bytes reply) {
               reply_ = toBuffer(std::move(reply));
               StartWriteAndFinish(&reply_, {}, grpc::Status::OK);
             });
  }

  // gRPC calls OnDone() after this. The copy's count of owners shows that order to ThreadSanitizer.
  void OnCancel() override { std::stop_source(stop_).request_stop(); }
  void OnDone() override { delete this; }

  grpc::GenericCallbackServerContext& call_;
  const Caller caller_;
  const Listener::Handler& handler_;
  std::optional<ArrivalLimit> arrivalLimit_;
  grpc::ByteBuffer request_;
  grpc::ByteBuffer reply_;
  std::stop_source stop_;
};

}  // namespace

class Listener::Service final : public grpc::CallbackGenericService {
 public:
  Service(Access access, Listener::Handler handler)
      : access_(std::move(access)), handler_(std::move(handler)) {}

  grpc::ServerGenericBidiReactor* CreateReactor(grpc::GenericCallbackServerContext* call) override {
    return new Exchange(*call, access_, handler_);
  }

  std::unique_ptr<grpc::Server> server;

 private:
  const Access access_;
  Listener::Handler handler_;
};

Result<std::unique_ptr<Listener>> Listener::start(Target target, const Access& access, Handler handler) {
  prepareGrpc();
  auto service = std::make_unique<Service>(access, std::move(handler));
  grpc::ServerBuilder builder;
  builder.AddListeningPort(target.listenUri(), serverCredentials(access.keys), &target.port);
  builder.RegisterCallbackGenericService(service.get());
  builder.SetMaxReceiveMessageSize(access.confined ? kMaxConfinedRequestSize : wire::kMaxMessageSize);
  builder.AddChannelArgument(GRPC_ARG_ALLOW_REUSEPORT, 0);
  builder.AddChannelArgument(GRPC_ARG_HTTP2_MAX_PING_STRIKES, 0);  // Clients ping while a long call runs.
  if (access.confined) {
    builder.AddChannelArgument(GRPC_ARG_SERVER_HANDSHAKE_TIMEOUT_MS, kHandshakeMs);
    builder.AddChannelArgument(GRPC_ARG_MAX_CONCURRENT_STREAMS, kMaxCallsPerConnection);
    builder.SetResourceQuota(grpc::ResourceQuota().Resize(kMaxBufferedBytes));
  }
  const std::string address = target.text();
  service->server = builder.BuildAndStart();
  if (!service->server) {
    return makeError(ErrorCode::Failed, "Cannot listen on {}: it is taken, missing or not allowed", address);
  }
  return std::unique_ptr<Listener>(new Listener(std::move(target), std::move(service)));
}

Listener::Listener(Target target, std::unique_ptr<Service> service)
    : target_(std::move(target)), service_(std::move(service)) {}

Listener::~Listener() {
  service_->server->Shutdown(std::chrono::system_clock::now() + kFarewellTime);
  service_->server.reset();
}

}  // namespace rowscope::remote
