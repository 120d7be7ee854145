#include <poll.h>
#include <sys/socket.h>

#include <random>

#include "raw_client.h"
#include "served_sandbox.h"
#include "wire/rpc.h"

namespace rowscope::testing {

/// Faulty requests are refused, and after each test a well-made client is still served.
class GuardsTest : public QObject {
  Q_OBJECT

  static constexpr hbase::serving::Limits kImpatient{.patience = std::chrono::milliseconds(200)};

  void serve(const hbase::serving::Limits& limits) {
    sandbox_.emplace(limits);
    sandbox_->createTable("t");
    must(sandbox_->client.mutate("t", Mutation::put("r").add("f", "q", "v")));
    port_ = sandbox_->server->ports().regionServers.at(sandbox_->placeOf("t"));
    get_.Clear();
    must(wire::encode(
        api::GetRow{.region = must(sandbox_->client.regions("t")).front().name, .get = Get("r")}, get_));
  }

  RawClient connected() const { return {port_, "ClientService"}; }
  Bytes getFrame() const { return RawClient::frameOf(hbase::encodeCall({}, "Get", get_)); }
  bool answers(const RawClient& client) const {
    const auto reply = client.call<pb::GetResponse>("Get", get_);
    return reply && reply->result().associated_cell_count() == 1;
  }

  /// Seen without reading, which would count as progress.
  static bool wasDropped(const RawClient& client) {
    ::send(client.socket->descriptor(), "", 1, MSG_NOSIGNAL | MSG_DONTWAIT);
    pollfd watched{.fd = client.socket->descriptor(), .events = POLLRDHUP};
    return ::poll(&watched, 1, 0) > 0;
  }

  std::optional<ServedSandbox> sandbox_;
  int port_ = 0;
  pb::GetRequest get_;

 private slots:
  void init() { serve({}); }

  void cleanup() {
    QVERIFY(eventually([this] { return answers(connected()); }));
    sandbox_.reset();
  }

  void aWrongGreetingIsNamed() {
    const std::vector<std::pair<Bytes, std::string>> greetings = {
        {"GET / HTTP/1.1\r\n\r\n", "Expected HEADER=HBas"},
        {"HBas\1P", "version"},
        {Bytes("HBas\0Z", 6), "no kind of login"},
        {Bytes("HBas\0P\x7F\xFF\xFF\xFF", 10), "exceeds the limit"},
        {Bytes("HBas\0P\0\0\0\2\xFF\xFF", 12), "malformed"},
        {hbase::encodeGreeting("HbckService"), "service HbckService"}};
    for (const auto& [greeting, reason] : greetings) {
      const RawClient client(port_);
      client.socket->write(greeting);
      VERIFY_CONTAINS(client.receive().error().message, reason);
      QVERIFY(client.isHungUpOn());
    }
  }

  void anUnsupportedCodecOrCompressorIsNamed() {
    pb::ConnectionHeader header;
    header.set_service_name("ClientService");
    header.set_cell_block_compressor_class("a.SnappyCodec");
    for (const char* name : {"a.SnappyCodec", "a.CellCodec"}) {
      const RawClient client(port_);
      client.greet(header);
      VERIFY_CONTAINS(client.receive().error().message, name);
      header.set_cell_block_codec_class("a.CellCodec");
    }
  }

  void aFaultyCallFailsAndItsConnectionGoesOn() {
    const RawClient client = connected();
    VERIFY_FAILS(client.call<pb::Empty>("Teleport", pb::Empty()), ErrorCode::Unsupported);
    VERIFY_CONTAINS(client.call<pb::Empty>("Get", pb::Empty()).error().message, "lacks a required field");
    VERIFY_CONTAINS(client.call({.method = "Get", .body = "\x09short"}).error().message, "cut short");
    VERIFY_CONTAINS(
        client.call({.method = "Multi", .body = Bytes(1, '\0'), .cellBlockLength = 9}).error().message,
        "cut short");
    QVERIFY(!client.call({.method = "Multi", .body = Bytes("\0\0\0\0\x09x", 6), .cellBlockLength = 5}));
    QVERIFY(answers(client));
  }

  void anOversizedRequestIsRefusedBeforeItArrives() {
    const RawClient client = connected();
    client.socket->write(toBigEndian<uint32_t>((256 << 20) + 1) + getFrame().substr(4));
    VERIFY_FAILS(client.receive(), ErrorCode::RequestTooBig);
    QVERIFY(client.isHungUpOn());
  }

  void aRequestOfMillionsOfPartsIsRefused() {
    pb::RegionAction region;
    *region.mutable_region() = get_.region();
    Bytes actions = region.SerializeAsString();
    for (int i = 0; i < 2'000'000; ++i) actions.append("\x1A\0", 2);
    pb::NameStringPair wrapper;  // Its first field is laid out as a MultiRequest's is.
    wrapper.set_name(actions);
    wrapper.set_value({});
    VERIFY_FAILS(connected().call<pb::MultiResponse>("Multi", wrapper), ErrorCode::RequestTooBig);
  }

  void deeplyNestedFiltersAreRefused() {
    pb::GetRequest request = get_;
    pb::Filter& filter = *request.mutable_get()->mutable_filter();
    filter.set_name("org.apache.hadoop.hbase.filter.KeyOnlyFilter");
    for (int depth = 0; depth < 2000; ++depth) {
      pb::WrappingFilter wrapping;
      *wrapping.mutable_filter() = filter;
      filter.set_name("org.apache.hadoop.hbase.filter.SkipFilter");
      filter.set_serialized_filter(wrapping.SerializeAsString());
    }
    VERIFY_CONTAINS(connected().call<pb::GetResponse>("Get", request).error().message,
                    "nested more than 100 deep");
  }

  void damagedRequestsHarmNobody() {
    std::mt19937 random(1);
    pb::MultiRequest multi;
    wire::CellRuns cells;
    const api::Multi batch{
        .regions = {{get_.region().value(), {Mutation::increment("x").addAmount("f", "n", 1), Get("r")}}}};
    must(wire::encode(batch, multi, cells));
    pb::ScanRequest scan;
    must(wire::encode(api::OpenScanner{.region = get_.region().value()}, scan));
    const RawClient client = connected();
    int refused = 0;
    for (int round = 0; round < (longRun() ? 30'000 : 1000); ++round) {
      for (hbase::Call call : {hbase::encodeCall({}, "Multi", multi, cells),
                               hbase::encodeCall({}, "Scan", scan), hbase::encodeCall({}, "Get", get_)}) {
        call.body[random() % call.body.size()] = static_cast<char>(random());
        const auto reply = client.call(call);
        QVERIFY(reply || reply.error().code != ErrorCode::ConnectionLost);
        refused += reply ? 0 : 1;
      }
    }
    QVERIFY(refused > 100);
  }

  void silentAndTruncatedRequestsAreDroppedButAnIdleClientIsNot() {
    serve(kImpatient);
    std::optional<RawClient> idle;
    QVERIFY(eventually([&] { return answers(idle.emplace(connected())); }));
    const hbase::serving::Ports& ports = sandbox_->server->ports();
    const RawClient silent(port_);
    const RawClient truncated = connected();
    truncated.socket->write(getFrame().substr(0, 20));
    const RawClient zooKeeper(ports.zooKeeper);
    zooKeeper.socket->write(toBigEndian<uint32_t>(44));
    const RawClient web(ports.jmx.front());
    web.socket->write("GET /jmx HTTP/1.1\r\n");
    for (const RawClient* client : {&silent, &truncated, &zooKeeper, &web}) QVERIFY(client->isHungUpOn());
    QVERIFY(answers(*idle));
  }

  void tricklingBuysNoTime() {
    serve(kImpatient);
    const RawClient client = connected();
    client.socket->write(toBigEndian<uint32_t>(1 << 20));
    QVERIFY(eventually([&] { return wasDropped(client); }));
  }

  void aClientThatReadsNoAnswersIsPausedAndThenDropped() {
    serve(kImpatient);
    must(sandbox_->client.mutate("t", Mutation::put("r").add("f", "q", Bytes(1 << 20, 'v'))));
    const RawClient client = connected();
    Bytes requests;
    for (int i = 0; i < 300; ++i) requests += getFrame();
    client.socket->write(requests);
    QVERIFY(eventually([&] { return wasDropped(client); }));
    const auto loads = must(sandbox_->client.call(must(sandbox_->client.regions("t")).front().server,
                                                  api::GetRegionLoads{.table = "t"}));
    QVERIFY2(loads.front().reads < 100, qPrintable(QString::number(loads.front().reads)));
  }

  void aPausedClientGetsEveryAnswerOnceItReads() {
    must(sandbox_->client.mutate("t", Mutation::put("r").add("f", "q", Bytes(1 << 20, 'v'))));
    const RawClient client = connected();
    Bytes requests;
    for (int i = 0; i < 80; ++i) requests += getFrame();
    client.socket->write(requests);
    for (int i = 0; i < 80; ++i) QVERIFY(must(client.receive()).cells.ends_with(Bytes(1 << 20, 'v')));
  }

  void largeRequestsShareOneBudget() {
    serve({.largeRequestsBytes = 8 << 20});
    const auto putOf = [this](size_t bytes) {
      const api::MutateRow put{.region = get_.region().value(),
                               .mutations = {Mutation::put("big").add("f", "q", Bytes(bytes, 'v'))}};
      pb::MutateRequest request;
      wire::CellRuns cells;
      must(wire::encode(put, request, cells));
      return connected().call<pb::MutateResponse>("Mutate", request, cells);
    };
    VERIFY_FAILS(putOf(9 << 20), ErrorCode::ConnectionLost);
    VERIFY_OK(putOf(7 << 20));
  }

  void theIdlestConnectionMakesRoomForANewOne() {
    serve({.connections = 2});
    const RawClient oldest = connected();
    QVERIFY(answers(oldest));
    const RawClient busy = connected();
    QVERIFY(answers(busy));
    QVERIFY(answers(connected()));
    QVERIFY(oldest.isHungUpOn());
    QVERIFY(answers(busy));
  }

  void oversizedRequestsToTheOtherPortsAreRefused() {
    const RawClient zooKeeper(sandbox_->server->ports().zooKeeper);
    zooKeeper.socket->write(toBigEndian<uint32_t>(2 << 20));
    QVERIFY(zooKeeper.isHungUpOn());
    const RawClient web(sandbox_->server->ports().jmx.front());
    web.socket->write("GET /jmx?qry=" + Bytes(20'000, '*'));
    VERIFY_CONTAINS(web.socket->readSome(), "HTTP/1.1 431");
  }
};

ROWSCOPE_TEST(GuardsTest)

}  // namespace rowscope::testing

#include "guards_test.moc"
