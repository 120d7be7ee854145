#include <unordered_map>

#include "api/internals.h"
#include "api/route_call.h"
#include "remote/envelope.h"
#include "remote/remote.h"
#include "remote/rights.h"
#include "remote/served_call.h"
#include "remote/transport.h"

namespace rowscope::remote {
namespace {

constexpr auto kClosingGrace = std::chrono::seconds(10);

/// An admitted call, before its body is read.
struct Arrival {
  api::Cluster& cluster;
  const pb::CallHeader& header;
  Rights rights;
  Packet body;
  std::shared_ptr<ServedCall> call;
};

template <class Request>
void answerWith(ServedCall& call, const Result<typename Request::Response>& response) {
  if (!response) return call.fail(response.error());
  Bytes packet = call.startReply();
  if constexpr (std::is_void_v<typename Request::Response>) {
    wire::appendDelimited(packet, pb::Empty());
  } else if (const auto encoded = appendBody<ReplyTo<Request>>(packet, *response); !encoded) {
    return call.fail(encoded.error());
  }
  call.answer(std::move(packet));
}

template <class Request>
void serve(Arrival& arrival) {
  constexpr bool kIsInternal =
      requires(api::Internals& internals, const Request& request) { internals.call(request, {}, {}); };
  if (kIsInternal && !arrival.cluster.internals())
    return arrival.call->fail(makeError(ErrorCode::Unsupported, "{} needs a sandbox", kNameOf<Request>));
  typename wire::Rpc<Request>::Message message;
  auto cells = parseBody(std::move(arrival.body), message);
  if (!cells) return arrival.call->fail(cells.error());
  const auto request = wire::decodeAs<Request>(message, *std::move(cells));
  if (!request) return arrival.call->fail(request.error());
  if (const auto allowed = checkRights(*request, arrival.rights); !allowed) {
    return arrival.call->fail(allowed.error());
  }
  api::routeCall(arrival.cluster, wire::decode(arrival.header.server()), *request, arrival.call->context(),
                 [call = arrival.call](Result<typename Request::Response> response) {
                   answerWith<Request>(*call, response);
                 });
}

void serveHello(Arrival& arrival) {
  pb::Welcome welcome;
  welcome.set_has_internals(arrival.cluster.internals() != nullptr);
  welcome.set_read_only(!arrival.rights.changes);
  Bytes packet = arrival.call->startReply();
  wire::appendDelimited(packet, welcome);
  arrival.call->answer(std::move(packet));
}

struct Method {
  void (*serve)(Arrival&);
  ServedCall::Traits traits;
};

const std::unordered_map<std::string_view, Method>& methodsByName() {
#define ROWSCOPE_METHOD(Request) \
  {#Request, {serve<api::Request>, {api::Request::kWrites, std::same_as<api::Request, api::ReadEvents>}}},
  // clang-format off
  static const std::unordered_map<std::string_view, Method> kMethods = {
      ROWSCOPE_LOCATOR_CALLS(ROWSCOPE_METHOD)
      ROWSCOPE_MASTER_CALLS(ROWSCOPE_METHOD)
      ROWSCOPE_REGION_SERVER_CALLS(ROWSCOPE_METHOD)
      ROWSCOPE_INTERNALS_CALLS(ROWSCOPE_METHOD)
      {kHelloMethod, {serveHello, {}}},
  };
  // clang-format on
  return kMethods;
}

Result<Method> findMethod(std::string_view name, const pb::CallHeader& header) {
  if (header.protocol_version() != kProtocolVersion) {
    return makeError(
        ErrorCode::Unsupported,
        "The Rowscope that serves this cluster speaks protocol version {}, and this one version {}. "
        "Use the same release for both",
        kProtocolVersion, header.protocol_version());
  }
  const auto found = methodsByName().find(name);
  if (found != methodsByName().end()) return found->second;
  return makeError(ErrorCode::Unsupported, "The Rowscope that serves this cluster has no call {}",
                   readableBytes(name));
}

}  // namespace

struct Server::Parts {
  void handle(std::string_view name, Packet request, const api::Context& context, bool mayWrite,
              std::function<void(Bytes)> reply) {
    pb::CallHeader header;
    if (const auto parsed = wire::takeDelimited(request.bytes, header); !parsed)
      return reply(errorReply(parsed.error()));
    const auto method = findMethod(name, header);
    if (!method) return reply(errorReply(method.error()));
    Arrival arrival{*cluster,
                    header,
                    {.changes = mayWrite, .reachesMachine = !confined},
                    std::move(request),
                    std::make_shared<ServedCall>(running, method->traits, header, context, std::move(reply))};
    if (!running.admit(*arrival.call)) return arrival.call->fail(serverIsClosing());
    method->serve(arrival);
  }

  std::shared_ptr<api::Cluster> cluster;
  bool confined = false;
  RunningCalls running;
  std::unique_ptr<Listener> listener;
};

Result<std::unique_ptr<Server>> Server::start(std::shared_ptr<api::Cluster> cluster, std::string_view target,
                                              Access access) {
  RS_LET(Target parsed, Target::parse(target));
  if (!parsed.isLocal() && !access.keys) {
    return makeError(ErrorCode::Unsupported, "{} is beyond loopback, where gRPC needs TLS and tokens",
                     target);
  }
  // A call names the server that it is for, and Apache HBase's stubs would dial whatever that is.
  if (access.keys && !cluster->internals()) {
    return Error(ErrorCode::Unsupported, "Only a sandbox can be served over gRPC beyond loopback");
  }
  access.confined |= access.keys.has_value();
  auto parts = std::make_unique<Parts>();
  parts->cluster = std::move(cluster);
  parts->confined = access.confined;
  RS_LET(parts->listener,
         Listener::start(std::move(parsed), access, std::bind_front(&Parts::handle, parts.get())));
  return std::unique_ptr<Server>(new Server(std::move(parts)));
}

Server::Server(std::unique_ptr<Parts> parts) : parts_(std::move(parts)) {}

Server::~Server() { parts_->running.close(kClosingGrace); }

std::string Server::target() const { return parts_->listener->target().text(); }

int Server::port() const { return parts_->listener->target().port; }

}  // namespace rowscope::remote
