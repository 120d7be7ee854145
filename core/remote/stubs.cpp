#include <future>

#include "api/internals.h"
#include "remote/envelope.h"
#include "remote/proto/envelope.pb.h"
#include "remote/remote.h"
#include "remote/transport.h"
#include "wire/errors.h"

namespace rowscope::remote {
namespace {

Bytes startRequest(const api::Context& context, const std::optional<ServerName>& server) {
  pb::CallHeader header;
  header.set_protocol_version(kProtocolVersion);
  if (server) wire::encode(*server, *header.mutable_server());
  if (context.nonce != Nonce{}) {
    header.set_nonce_group(context.nonce.group);
    header.set_nonce(context.nonce.value);
  }
  if (context.trace != nullptr) header.set_trace(true);
  Bytes packet;
  wire::appendDelimited(packet, header);
  return packet;
}

/// Parses the reply's message and returns its cells, unless the call failed.
Result<CellBlock> openReply(Result<Packet> packet, bool writes, api::TraceSink* trace,
                            google::protobuf::MessageLite& reply) {
  const auto unanswered = [&](Error error, bool wasSent) {
    error.mayHaveApplied = writes && wasSent;
    return error;
  };
  if (!packet) return unanswered(packet.error(), packet.error().mayHaveApplied);
  pb::ReplyHeader header;
  if (const auto parsed = wire::takeDelimited(packet->bytes, header); !parsed)
    return unanswered(parsed.error(), true);
  if (trace != nullptr) {
    std::vector<api::TraceStep> steps;
    wire::decodeEach(header.steps(), steps);
    for (api::TraceStep& step : steps) trace->step(std::move(step));
  }
  if (header.has_error()) return wire::decodeError(header.error());
  auto cells = parseBody(*std::move(packet), reply);
  if (!cells) return unanswered(cells.error(), true);
  return cells;
}

/// The stub of every service: the method's name tells them apart.
class Stub final : public api::Locator, public api::Master, public api::RegionServer, public api::Internals {
 public:
  Stub(std::shared_ptr<Channel> channel, std::optional<ServerName> server)
      : channel_(std::move(channel)), server_(std::move(server)) {}

  ROWSCOPE_LOCATOR_CALLS(ROWSCOPE_DISPATCH_CALL)
  ROWSCOPE_MASTER_CALLS(ROWSCOPE_DISPATCH_CALL)
  ROWSCOPE_REGION_SERVER_CALLS(ROWSCOPE_DISPATCH_CALL)
  ROWSCOPE_INTERNALS_CALLS(ROWSCOPE_DISPATCH_CALL)

 private:
  template <class Request>
  void dispatch(const Request& request, const api::Context& context,
                api::Done<typename Request::Response> done) {
    Bytes packet = startRequest(context, server_);
    if (const auto encoded = appendBody<typename wire::Rpc<Request>::Message>(packet, request); !encoded)
      return done(encoded.error());
    channel_->call(kNameOf<Request>, std::move(packet), context,
                   [trace = context.trace, done = std::move(done)](Result<Packet> answer) {
                     ReplyTo<Request> reply;
                     auto cells = openReply(std::move(answer), Request::kWrites, trace, reply);
                     if (!cells) return done(std::move(cells).error());
                     done(wire::decodeAs<typename Request::Response>(reply, *std::move(cells)));
                   });
  }

  std::shared_ptr<Channel> channel_;
  std::optional<ServerName> server_;
};

class RemoteCluster final : public api::Cluster {
 public:
  RemoteCluster(std::shared_ptr<Channel> channel, bool hasInternals)
      : channel_(std::move(channel)), stub_(channel_, std::nullopt), hasInternals_(hasInternals) {}
  ~RemoteCluster() override { channel_->close(); }

  api::Locator& locator() override { return stub_; }
  api::Master& master() override { return stub_; }
  std::shared_ptr<api::RegionServer> regionServer(const ServerName& name) override {
    return std::make_shared<Stub>(channel_, name);
  }
  api::Internals* internals() override { return hasInternals_ ? &stub_ : nullptr; }

 private:
  std::shared_ptr<Channel> channel_;
  Stub stub_;
  bool hasInternals_;
};

Result<pb::Welcome> sayHello(Channel& channel, std::chrono::milliseconds patience) {
  const api::Context context = api::Context().within(patience);
  auto answer = std::make_shared<std::promise<Result<Packet>>>();
  channel.call(kHelloMethod, startRequest(context, std::nullopt), context,
               [answer](Result<Packet> packet) { answer->set_value(std::move(packet)); });
  pb::Welcome welcome;
  const auto opened = openReply(answer->get_future().get(), false, nullptr, welcome);
  if (opened) return welcome;
  const Error& error = opened.error();
  return retryFor(error.code) == Retry::Never ? error : Error(ErrorCode::Unreachable, error.message);
}

}  // namespace

Result<std::shared_ptr<api::Cluster>> connect(std::string_view target, std::chrono::milliseconds patience) {
  RS_LET(Admission admission, enter(target, std::nullopt, patience));
  return std::move(admission.cluster);
}

Result<Admission> enter(std::string_view target, const std::optional<Pass>& pass,
                        std::chrono::milliseconds patience) {
  RS_LET(const Target parsed, Target::parse(target));
  if (!parsed.isLocal() && !pass) {
    return makeError(ErrorCode::LoginFailed,
                     "{} is beyond loopback, so it needs the .pass file that `rowscope-cli serve` made there",
                     target);
  }
  auto channel = std::make_shared<Channel>(parsed, patience, pass);
  RS_LET(const pb::Welcome welcome, sayHello(*channel, patience));
  return Admission{std::make_shared<RemoteCluster>(std::move(channel), welcome.has_internals()),
                   welcome.read_only()};
}

}  // namespace rowscope::remote
