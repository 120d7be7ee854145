#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

#include <QScopeGuard>

#include <atomic>
#include <optional>
#include <thread>

#include "api/internals.h"
#include "api/trace.h"
#include "client/await.h"
#include "remote/proto/envelope.pb.h"
#include "remote/scripted_cluster.h"
#include "remote/transport.h"
#include "wire/errors.h"
#include "wire/message.h"
#include "wire/samples.h"
#include "wire/show.h"

namespace rowscope::testing {

/// Keeps one call of a kind unanswered on the server, until it is stopped or released.
template <class Request>
class HeldCall {
 public:
  explicit HeldCall(ScriptedCluster& script) {
    script.expect<Request>([this](const Request&, const api::Context& context, auto done) {
      done_ = std::move(done);
      onStop_.emplace(context.stop, [this] {
        release(Error(ErrorCode::Cancelled, "Cancelled"));
        stopped = true;
      });
      arrived = true;
    });
  }

  void release(Result<typename Request::Response> response) {
    if (!released_.exchange(true)) done_(std::move(response));
  }

  std::atomic<bool> arrived = false;
  std::atomic<bool> stopped = false;

 private:
  std::atomic<bool> released_ = false;
  api::Done<typename Request::Response> done_;
  std::optional<std::stop_callback<std::function<void()>>> onStop_;
};

namespace {

constexpr auto kLongWait = std::chrono::seconds(60);

Error rawCallError(const std::string& target, std::string_view method, uint32_t version, BytesView body) {
  remote::Channel channel(must(remote::Target::parse(target)), kLongWait);
  pb::CallHeader header;
  header.set_protocol_version(version);
  Bytes request;
  wire::appendDelimited(request, header);
  client::Pending<remote::Packet> pending;
  channel.call(method, request.append(body), {}, pending.completion());
  remote::Packet packet = must(pending.wait());
  pb::ReplyHeader reply;
  must(wire::takeDelimited(packet.bytes, reply));
  return wire::decodeError(reply.error());
}

}  // namespace

class RemoteConnection : public QObject {
  Q_OBJECT

 private slots:
  void theContextCrosses() {
    const ServedScript served;
    api::Context seen;
    const api::TraceStep step{api::TraceStep::Part::Merge,
                              api::TraceStep::Outcome::No,
                              {"weighed {0}", {oddBytes()}},
                              sampleServer(),
                              oddBytes(),
                              "f",
                              "1.hfile",
                              sampleJudgedCell()};
    served.script->expect<api::Balance>([&](const auto&, const api::Context& context, auto done) {
      seen = context;
      if (context.trace != nullptr) context.trace->step(step);
      done(true);
    });
    api::TraceLog steps;
    const api::Context context{api::SteadyClock::now() + std::chrono::hours(1), {}, &steps, {1, 2}};
    VERIFY_OK(client::await(served.cluster->master(), api::Balance{}, context));
    QVERIFY(seen.nonce == context.nonce);
    QVERIFY(std::chrono::abs(seen.deadline - context.deadline) < std::chrono::minutes(5));
    QCOMPARE(show(steps.steps()), show(std::vector{step}));
    VERIFY_OK(client::await(served.cluster->master(), api::Balance{}, {}));
    QVERIFY(seen.deadline == api::Deadline::max() && seen.trace == nullptr);
  }

  void aCancelledWriteMayHaveApplied() {
    const ServedScript served;
    HeldCall<api::Balance> held(*served.script);
    std::stop_source stop;
    client::Pending<bool> pending;
    served.cluster->master().call(api::Balance{}, {.stop = stop.get_token()}, pending.completion());
    const bool arrived = eventually([&] { return held.arrived.load(); });
    stop.request_stop();
    const auto result = pending.wait();
    QVERIFY(arrived && eventually([&] { return held.stopped.load(); }));
    VERIFY_FAILS(result, ErrorCode::Cancelled);
    QVERIFY(result.error().mayHaveApplied);

    const auto unsent = client::await(served.cluster->master(), api::Balance{}, {.stop = stop.get_token()});
    VERIFY_FAILS(unsent, ErrorCode::Cancelled);
    QVERIFY(!unsent.error().mayHaveApplied);
  }

  void onlyAWriteIsInDoubtAfterATimeout() {
    std::optional<HeldCall<api::Balance>> write;
    std::optional<HeldCall<api::ListTables>> read;
    const ServedScript served;
    const auto soon = [] { return api::Context().within(std::chrono::milliseconds(500)); };
    write.emplace(*served.script);
    const auto written = client::await(served.cluster->master(), api::Balance{}, soon());
    VERIFY_FAILS(written, ErrorCode::Timeout);
    QVERIFY(written.error().mayHaveApplied);
    read.emplace(*served.script);
    const auto listed = client::await(served.cluster->master(), api::ListTables{}, soon());
    VERIFY_FAILS(listed, ErrorCode::Timeout);
    QVERIFY(!listed.error().mayHaveApplied);
  }

  void destroyingTheClusterEndsItsCalls() {
    ServedScript served;
    HeldCall<api::RollWal> held(*served.script);
    const auto server = served.cluster->regionServer({});
    client::Pending<void> pending;
    server->call(api::RollWal{}, {}, pending.completion());
    const bool arrived = eventually([&] { return held.arrived.load(); });
    served.cluster.reset();
    const auto result = pending.wait();
    QVERIFY(arrived && eventually([&] { return held.stopped.load(); }));
    VERIFY_FAILS(result, ErrorCode::ConnectionLost);
    QVERIFY(result.error().mayHaveApplied);
    VERIFY_FAILS(client::await(*server, api::RollWal{}, {}), ErrorCode::ConnectionLost);
  }

  void aCompletionMayDestroyTheCluster() {
    ServedScript served;
    HeldCall<api::Balance> held(*served.script);
    std::atomic<bool> destroyed = false;
    served.cluster->master().call(api::Balance{}, {}, [&](const Result<bool>&) {
      served.cluster.reset();
      destroyed = true;
    });
    QVERIFY(eventually([&] { return held.arrived.load(); }));
    held.release(true);
    QVERIFY(eventually([&] { return destroyed.load(); }));
  }

  void aClosingServerFinishesItsCalls() {
    ServedScript served;
    HeldCall<api::ReadEvents> poll(*served.script);
    client::Pending<std::vector<Event>> events;
    served.cluster->internals()->call(api::ReadEvents{}, {}, events.completion());
    QVERIFY(eventually([&] { return poll.arrived.load(); }));
    HeldCall<api::Balance> write(*served.script);
    client::Pending<bool> balanced;
    served.cluster->master().call(api::Balance{}, {}, balanced.completion());
    QVERIFY(eventually([&] { return write.arrived.load(); }));

    const std::jthread closer([&] { served.server.reset(); });
    const auto polled = events.wait();
    const auto late = client::await(served.cluster->master(), api::Balance{}, {});
    write.release(true);
    VERIFY_OK(balanced.wait());
    VERIFY_FAILS(polled, ErrorCode::ServerStopped);
    VERIFY_FAILS(late, ErrorCode::ServerStopped);
    QVERIFY(!late.error().mayHaveApplied);
  }

  void aLostServerIsFoundAgain() {
    ServedScript served;
    served.script->expect<api::Balance>([](const auto&, const auto&, auto done) { done(true); });
    const auto balance = [&] { return client::await(served.cluster->master(), api::Balance{}, {}); };
    served.server.reset();
    QVERIFY(eventually([&] { return !balance().error().mayHaveApplied; }));
    VERIFY_FAILS(balance(), ErrorCode::ConnectionLost);
    served.server = must(remote::Server::start(served.script, served.target));
    QVERIFY(eventually([&] { return balance().has_value(); }));
  }

  void bigMessagesPassUpToTheLimit() {
    const ServedScript served;
    served.script->expect<api::MutateRow>([](api::MutateRow request, const auto&, auto done) {
      done(api::Mutated{.row = {request.mutations.at(0).cells.finish()}});
    });
    const auto echo = [&](const Bytes& value) {
      api::MutateRow request{.mutations = {Mutation::put("r")}};
      request.mutations[0].add("f", "q", value);
      return client::await(*served.cluster->regionServer({}), request, {});
    };
    const Bytes value(20 << 20, 'v');
    QVERIFY(must(echo(value)).row.value("f", "q") == value);
    if (longRun()) VERIFY_FAILS(echo(Bytes(wire::kMaxMessageSize, 'v')), ErrorCode::RequestTooBig);
  }

  void badRequestsAreRefusedByName() {
    const ServedScript served;
    VERIFY_CONTAINS(rawCallError(served.target, remote::kHelloMethod, 99, {}).message, "version 99");
    VERIFY_CONTAINS(rawCallError(served.target, "Dance", remote::kProtocolVersion, {}).message,
                    "no call Dance");
    VERIFY_CONTAINS(rawCallError(served.target, "GetRow", remote::kProtocolVersion, "\2\xFF\xFF").message,
                    "GetRequest message is malformed");
  }

  void loopbackWorksDespiteAProxySetting() {
    const auto script = std::make_shared<ScriptedCluster>();
    script->hasInternals = false;
    const auto server = must(remote::Server::start(script, "localhost:0"));
    // A Rowscope server is no HTTP proxy, so the connection would fail if this were heeded.
    qputenv("grpc_proxy", QByteArray::fromStdString("http://" + server->target()));
    const auto restore = qScopeGuard([] { qunsetenv("grpc_proxy"); });
    QVERIFY(must(remote::connect(server->target(), kLongWait))->internals() == nullptr);
    VERIFY_FAILS(remote::Server::start(script, server->target()), ErrorCode::Failed);
  }

  void onlyLoopbackAndSocketsAreLocal() {
    for (const char* target : {"0.0.0.0:1", "192.0.2.1:1", "[::]:1", "127.0.0.1.example:1"}) {
      QVERIFY(!must(remote::Target::parse(target)).isLocal());
    }
    for (const char* target : {"localhost:1", "127.0.0.2:1", "[::1]:1", "unix:/a"}) {
      QVERIFY(must(remote::Target::parse(target)).isLocal());
    }
    for (const std::string& target :
         std::vector<std::string>{"", ":1", "a/b:1", "localhost", "localhost:65536", "unix:relative",
                                  "unix:/" + std::string(107, 'a')}) {
      VERIFY_FAILS(remote::Target::parse(target), ErrorCode::InvalidArgument);
    }
    QCOMPARE(must(remote::Target::parse("[::1]:7")).dialUri(), "ipv6:[::1]:7");
  }

  void nothingListeningIsUnreachable() {
    const QTemporaryDir folder;
    const auto cluster = remote::connect("unix:" + folder.filePath("missing").toStdString(), kLongWait);
    VERIFY_FAILS(cluster, ErrorCode::Unreachable);
    VERIFY_CONTAINS(cluster.error().message, "missing (No such file or directory)");
  }

  void aSilentPortIsUnreachable() {
    const int listener = socket(AF_INET, SOCK_STREAM, 0);
    const auto closeIt = qScopeGuard([&] { close(listener); });
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    auto* generic = reinterpret_cast<sockaddr*>(&address);
    QVERIFY(bind(listener, generic, size) == 0 && listen(listener, 1) == 0 &&
            getsockname(listener, generic, &size) == 0);
    VERIFY_FAILS(
        remote::connect(fmt::format("127.0.0.1:{}", ntohs(address.sin_port)), std::chrono::milliseconds(200)),
        ErrorCode::Unreachable);
  }
};

ROWSCOPE_TEST(RemoteConnection)

}  // namespace rowscope::testing

#include "connection_test.moc"
