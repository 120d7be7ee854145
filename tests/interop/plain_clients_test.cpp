#include <nlohmann/json.hpp>

#include "api/internals.h"
#include "hbase/rpc/jute.h"
#include "hbase/rpc/zookeeper_records.h"
#include "model/filter.h"
#include "raw_client.h"
#include "served_sandbox.h"
#include "support/programs.h"
#include "wire/operations.h"
#include "wire/rpc.h"

namespace rowscope::testing {

/// What clients other than today's Java one ask for.
class PlainClientsTest : public QObject {
  Q_OBJECT

  /// It names no codec and no version.
  RawClient oldClient() const {
    RawClient client(port_);
    pb::ConnectionHeader header;
    header.set_service_name("ClientService");
    client.greet(header);
    return client;
  }

  pb::ScanRequest opening(const Scan& scan, int rows) const {
    pb::ScanRequest request;
    wire::encode(region_.name, *request.mutable_region());
    must(wire::encode(scan, *request.mutable_scan()));
    request.set_number_of_rows(rows);
    return request;
  }

  std::string httpGet(const std::string& target) {
    const RawClient client(sandbox_->server->ports().jmx.at(place_));
    client.socket->write("GET " + target + " HTTP/1.1\r\nHost: localhost\r\n\r\n");
    std::string response;
    for (Bytes part; !(part = client.socket->readSome()).empty();) response += part;
    return response;
  }

  nlohmann::json beans(const std::string& query) {
    const std::string response = httpGet("/jmx" + query);
    return nlohmann::json::parse(response.substr(response.find("\r\n\r\n")))["beans"];
  }

  std::optional<ServedSandbox> sandbox_;
  RegionLocation region_;
  size_t place_ = 0;
  int port_ = 0;

 private slots:
  void init() {
    sandbox_.emplace();
    sandbox_->createTable("t");
    for (const char* row : {"a", "b", "c"})
      must(sandbox_->client.mutate("t", Mutation::put(row).add("f", "1", row).add("f", "2", row)));
    region_ = must(sandbox_->client.regions("t")).front();
    place_ = sandbox_->placeOf("t");
    port_ = sandbox_->server->ports().regionServers.at(place_);
  }

  void cleanup() { sandbox_.reset(); }

  void aScannerOpensEmptyAndGivesWholeRowsToUnnumberedCalls() {
    const RawClient client = oldClient();
    Scan tiny;
    tiny.maxResultSize = 1;
    const auto opened = must(client.call<pb::ScanResponse>("Scan", opening(tiny, 0)));
    QCOMPARE(opened.results_size(), 0);
    QVERIFY(opened.more_results_in_region());
    pb::ScanRequest next;
    next.set_scanner_id(opened.scanner_id());
    for (const char* row : {"a", "b"}) {
      const auto slice = must(client.call<pb::ScanResponse>("Scan", next));
      QCOMPARE(slice.results_size(), 1);
      QCOMPARE(slice.results(0).cell_size(), 2);
      QCOMPARE(slice.results(0).cell(1).value(), row);
    }
  }

  void aScannerCanBeClosedByTheCallThatReadsIt() {
    const RawClient client = oldClient();
    pb::ScanRequest request = opening(Scan(), 1);
    request.set_close_scanner(true);
    const auto slice = must(client.call<pb::ScanResponse>("Scan", request));
    QCOMPARE(slice.results(0).cell(0).row(), "a");
    pb::ScanRequest next;
    next.set_scanner_id(slice.scanner_id());
    VERIFY_FAILS(client.call<pb::ScanResponse>("Scan", next), ErrorCode::UnknownScanner);
  }

  void aClientWithoutHeartbeatsGetsNoEmptySlice() {
    std::vector<Action> puts;
    for (int i = 0; i < 30'000; ++i)
      puts.emplace_back(Mutation::put(fmt::format("m{}", i)).add("f", "1", "no"));
    puts.emplace_back(Mutation::put("z").add("f", "1", "wanted"));
    QVERIFY(sandbox_->client.batch("t", std::move(puts)).back());
    Scan scan;
    // Each row takes long, so that the scan outlasts a slice.
    const FilterList wanted{
        FilterList::Operator::MustPassOne,
        std::vector(100, makeFilter(ValueFilter{
                             {.comparator = {.kind = Comparator::Kind::RegexString, .value = "^wan+ted"}}}))};
    scan.filter = makeFilter(wanted);
    const auto slice = must(oldClient().call<pb::ScanResponse>("Scan", opening(scan, 1)));
    QCOMPARE(slice.results_size(), 1);
    QCOMPARE(slice.results(0).cell(0).row(), "z");
  }

  void aBatchEchoesItsNumbersAndSkipsTheCellsOfAFaultyAction() {
    const api::Multi batch{
        .regions = {
            {region_.name, {Mutation::put("x").add("f", "q", "x"), Mutation::put("y").add("f", "q", "y")}}}};
    pb::MultiRequest request;
    wire::CellRuns cells;
    must(wire::encode(batch, request, cells));
    auto& actions = *request.mutable_region_action(0)->mutable_action();
    actions[0].set_index(40);
    actions[0].mutable_mutation()->clear_mutate_type();
    actions[1].set_index(41);
    const auto response =
        must(RawClient(port_, "ClientService").call<pb::MultiResponse>("Multi", request, cells));
    std::map<uint32_t, bool> succeeded;
    for (const auto& entry : response.region_action_result(0).result_or_exception())
      succeeded[entry.index()] = entry.has_result();
    QVERIFY((succeeded == std::map<uint32_t, bool>{{40, false}, {41, true}}));
    QVERIFY(!response.region_action_result(0).has_processed());
    QCOMPARE(must(sandbox_->client.get("t", Get("y"))).value("f", "q").value(), "y");
  }

  void aMovedRegionNamesThePortThatIsReallyOpen() {
    must(sandbox_->client.call(api::MoveRegion{.region = region_.region}));
    const auto moved = oldClient().call<pb::ScanResponse>("Scan", opening(Scan(), 1));
    VERIFY_FAILS(moved, ErrorCode::RegionMoved);
    QCOMPARE(moved.error().movedTo->server.port,
             sandbox_->server->ports().regionServers.at(sandbox_->placeOf("t")));
  }

  void aKilledServerSaysSoAndComesBackOnItsPort() {
    must(sandbox_->client.call(api::KillServer{.server = region_.server}));
    VERIFY_FAILS(oldClient().call<pb::ScanResponse>("Scan", opening(Scan(), 1)), ErrorCode::ServerStopped);
    VERIFY_CONTAINS(httpGet("/jmx"), "HTTP/1.1 503");
    const ServerName reborn = must(sandbox_->client.call(api::RestartServer{.server = region_.server}));
    QCOMPARE(beans("")[0]["tag.serverName"].get<std::string>(),
             (ServerName{"localhost", port_, reborn.startCode}.text()));
  }

  void aKerberosClientIsToldToLogInSimply() {
    const RawClient client(port_);
    client.socket->write("Securi");
    VERIFY_CONTAINS(client.receive().error().javaClass(), "SecurityNotEnabledException");
    client.socket->write(BytesView("HBas\0Q", 6));
    client.socket->writeFrame("a token");
    QCOMPARE(client.socket->read(8).value(), toBigEndian<int32_t>(0) + toBigEndian<int32_t>(-88));
    client.socket->write(hbase::encodeGreeting("ClientService").substr(6));
    VERIFY_OK(client.call<pb::ScanResponse>("Scan", opening(Scan(), 1)));
  }

  void zooKeeperAnswersInOrderAndRefusesWrites() {
    using Operation = hbase::ZnodeOperation;
    const RawClient client(sandbox_->server->ports().zooKeeper);
    const auto create = static_cast<Operation>(1);
    const std::vector<hbase::ZnodeRequest> requests = {{Operation::GetChildren, "/hbase/rs"},
                                                       {Operation::GetData, "/hbase/none"},
                                                       {create, "/mine"},
                                                       {Operation::GetData, "/hbase/hbaseid"},
                                                       {Operation::CloseSession}};
    Bytes packets = hbase::encodeSessionRequest(10'000);
    for (size_t id = 0; id < requests.size(); ++id) packets += hbase::encodeZnodeRequest(id, requests[id]);
    client.socket->write(packets);
    QVERIFY(hbase::isSessionGranted(client.socket->readFrame().value()));
    std::vector<hbase::ZnodeReply> replies;
    for (const auto& request : requests) {
      replies.push_back(
          hbase::decodeZnodeReply(request.operation, client.socket->readFrame().value()).value());
      QCOMPARE(replies.back().id, std::ssize(replies) - 1);
    }
    QCOMPARE(replies[0].children.size(), 3U);
    QCOMPARE(replies[1].status, hbase::kNoZnode);
    QCOMPARE(replies[2].status, -6);
    VERIFY_CONTAINS(replies[3].data, must(sandbox_->client.call(api::GetClusterStatus())).clusterId);
    QVERIFY(client.isHungUpOn());
  }

  void jmxCountsRequestsUnderHBasesNames() {
    const std::string query = "?qry=Hadoop%3Aservice=HBase,sub=Server,name=RegionServer";
    const nlohmann::json before = beans(query);
    QCOMPARE(before.size(), 1U);
    QCOMPARE(before[0]["writeRequestCount"].get<int>(), 3);
    must(sandbox_->client.flush("t"));
    for (int i = 0; i < 2; ++i) VERIFY_OK(oldClient().call<pb::ScanResponse>("Scan", opening(Scan(), 3)));
    const nlohmann::json after = beans(query)[0];
    const auto growth = [&](const char* name) { return after[name].get<int>() - before[0][name].get<int>(); };
    QCOMPARE(growth("readRequestCount"), 6);
    QCOMPARE(growth("totalRequestCount"), 3);
    QVERIFY(growth("blockCacheMissCount") > 0 && growth("blockCacheHitCount") > 0);

    const std::string ofRegion = fmt::format("Namespace_default_table_t_region_{}_metric_readRequestCount",
                                             region_.region.encodedName());
    QCOMPARE(beans("?qry=Hadoop:sub=Regions,*")[0][ofRegion].get<int>(), 6);
    QCOMPARE(beans("?qry=java.lang:*").size(), 0U);
    VERIFY_CONTAINS(httpGet("/rs-status"), "HTTP/1.1 404");
  }
};

ROWSCOPE_TEST(PlainClientsTest)

}  // namespace rowscope::testing

#include "plain_clients_test.moc"
