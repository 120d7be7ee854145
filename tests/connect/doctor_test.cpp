#include "connect/doctor.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <future>

#include "connect/connect.h"
#include "loopback/fake_cluster.h"
#include "loopback/socks_proxy.h"
#include "support/cli.h"
#include "support/programs.h"
#include "support/test.h"

namespace rowscope::connect {
namespace {

using loopback::addressOf;

/// The first check that fails; Ok if none does.
Check verdictOn(const Profile& profile) {
  const Diagnosis diagnosis = testing::must(diagnose(profile));
  return diagnosis.failure() ? *diagnosis.failure() : Check{};
}

std::string codesOf(const Check& check) {
  if (check.finding == Finding::Ok) return "ok";
  return fmt::format("{} {} {}", nameOf(check.step), nameOf(check.finding), nameOf(check.origin));
}

/// The doctor's verdict, provided that open() also gives up and points to it. They run side by side, since
/// each may wait for seconds.
std::string refusal(const Profile& profile) {
  auto opening = std::async(std::launch::async, [&profile] { return open(profile); });
  const Check verdict = verdictOn(profile);
  const auto opened = opening.get();
  if (opened) return "it opened";
  const Error& error = opened.error();
  const ErrorCode expected = verdict.step == Step::Login ? ErrorCode::LoginFailed : ErrorCode::Unreachable;
  if (error.code != expected || error.message.find("doctor") == std::string::npos) return describe(error);
  return verdict.fix.empty() ? "no fix" : codesOf(verdict);
}

std::string stepsOf(const Diagnosis& diagnosis) {
  std::string steps;
  for (const Check& check : diagnosis.checks) {
    steps += fmt::format("{}{} ", nameOf(check.step), check.failed() ? "!" : check.tolerated ? "?" : "");
  }
  return steps;
}

}  // namespace

class DoctorTest : public QObject {
  Q_OBJECT

  static std::string refusalOf(loopback::Server::Handler handler) {
    const loopback::Server server(std::move(handler));
    return refusal({.address = addressOf(server.port())});
  }

  static loopback::Server::Handler replying(Bytes bytes) {
    return [bytes = std::move(bytes)](const loopback::Socket& socket) {
      socket.readSome();
      socket.write(bytes);
    };
  }

  static loopback::Server::Handler advertising(const ServerName& server) {
    return loopback::zooKeeper(loopback::clusterZnodes(server, server));
  }

  const std::unique_ptr<loopback::Socket> closed_ = loopback::Socket::bound();

 private slots:
  void aMalformedAddress() {
    QCOMPARE(codesOf(verdictOn({.address = "hbase://zk:port"})), "address bad_address typed");
  }

  void aNameThatDoesNotResolve() {
    QCOMPARE(refusal({.address = "hbase://" + loopback::kUnresolvableHost}), "name name_not_resolved typed");
  }

  void nothingListening() {
    QCOMPARE(refusal({.address = addressOf(closed_->port())}), "port nothing_listening typed");
  }

  void aPortThatNeverAnswers() {
    const auto silent = [](const loopback::Socket& socket) { socket.readToEnd(); };
    const loopback::Server stuck(silent);
    auto typed = std::async(std::launch::async, [&] { return refusalOf(silent); });
    QCOMPARE(refusalOf(advertising(loopback::nameOf(stuck))), "master no_answer zookeeper");
    QCOMPARE(typed.get(), "zookeeper no_answer typed");
  }

  void anotherServicesPort() {
    const Bytes thriftException("\x80\x01\x00\x03\0\0\0\0", 8);
    QCOMPARE(refusalOf(replying("HTTP/1.1 400 Illegal character\r\n\r\n")), "zookeeper web_port typed");
    QCOMPARE(refusalOf(replying(thriftException)), "zookeeper thrift_port typed");
    QCOMPARE(refusalOf(replying(toBigEndian<int32_t>(8) + thriftException)), "zookeeper thrift_port typed");
    QCOMPARE(refusalOf(replying("SSH-2.0-OpenSSH\r\n")), "zookeeper other_protocol typed");
    QCOMPARE(refusalOf(replying("")), "zookeeper other_protocol typed");
  }

  void aWrongZnode() {
    auto znodes = loopback::clusterZnodes({}, {}, "/hbase-unsecure");
    znodes.merge(loopback::clusterZnodes({}, {}, "/teams/blue"));
    znodes["/kafka/brokers"];
    const loopback::Server zooKeeper(loopback::zooKeeper(znodes));
    const std::string address = addressOf(zooKeeper.port());
    QCOMPARE(refusal({.address = address}), "znode wrong_znode typed");
    QCOMPARE(verdictOn({.address = address}).offers,
             (std::vector{address + "/hbase-unsecure", address + "/teams/blue"}));
  }

  void noMaster() { QCOMPARE(refusalOf(advertising({})), "master no_master zookeeper"); }

  void anAdvertisedAddressThatCannotBeReached() {
    QCOMPARE(refusalOf(advertising({"127.0.0.1", closed_->port(), 1})), "master nothing_listening zookeeper");
    const loopback::Server zooKeeper(advertising({loopback::kUnresolvableHost, closed_->port(), 1}));
    Profile profile{.address = addressOf(zooKeeper.port())};
    QCOMPARE(refusal(profile), "master name_not_resolved zookeeper");
    VERIFY_CONTAINS(verdictOn(profile).fix, "--map " + loopback::kUnresolvableHost + "=");

    profile.hostMap = {{loopback::kUnresolvableHost, "127.0.0.1"}};
    QCOMPARE(verdictOn(profile).mappedTo, fmt::format("127.0.0.1:{}", closed_->port()));
  }

  void kerberosRequired() {
    const auto secure = replying(
        loopback::response(UINT32_MAX, Error(ErrorCode::AccessDenied, "Authentication is required")));
    const loopback::Server master(secure);
    QCOMPARE(refusalOf(advertising(loopback::nameOf(master))), "login kerberos_required zookeeper");
  }

  void proxyFaults() {
    const std::string address = addressOf(closed_->port());
    QCOMPARE(refusal({.address = address, .proxy = fmt::format("127.0.0.1:{}", closed_->port())}),
             "proxy proxy_unreachable proxy");
    const loopback::Server wantsLogin(replying("\5\xFF"));
    VERIFY_CONTAINS(
        verdictOn({.address = address, .proxy = fmt::format("127.0.0.1:{}", wantsLogin.port())}).message,
        "wants a login");
    const loopback::SocksProxy proxy;
    QCOMPARE(refusal({.address = address, .proxy = proxy.address()}), "port no_route typed");
  }

  void canBeCancelled() {
    std::stop_source stop;
    const loopback::Server server([&stop](const loopback::Socket& socket) {
      stop.request_stop();
      socket.readToEnd();
    });
    const Profile profile{.address = addressOf(server.port())};
    VERIFY_FAILS(diagnose(profile, {}, {.stop = stop.get_token()}), ErrorCode::Cancelled);
    VERIFY_FAILS(open(profile, {.stop = stop.get_token()}), ErrorCode::Cancelled);
  }

  void theCommandLineExitsWithOne() {
    const auto cli = testing::builtProgram("rowscope-cli");
    const std::string address = addressOf(closed_->port());
    const auto doctor = testing::runProgram(cli, {"--cluster", address, "doctor", "--json"});
    QCOMPARE(doctor.exitCode, 1);
    const auto report = QJsonDocument::fromJson(doctor.out.c_str());
    QCOMPARE(report["failed_step"].toString(), "port");
    QCOMPARE(report["checks"][2]["finding"].toString(), "nothing_listening");
    VERIFY_CONTAINS(testing::runProgram(cli, {"doctor", address}).out, "Check that the cluster is running");

    const auto status = testing::runProgram(cli, {"--cluster", address, "status"});
    QCOMPARE(status.exitCode, 1);
    VERIFY_CONTAINS(status.err, "rowscope-cli doctor");
  }
};

ROWSCOPE_TEST(DoctorTest)

class RealClusterTest : public QObject {
  Q_OBJECT

  Profile referee_;
  ClusterStatus status_;

 private slots:
  void initTestCase() {
    referee_ = {.address = testing::refereeAddress()};
    status_ = testing::must(testing::must(open(referee_)).client->call(api::GetClusterStatus{}));
  }

  void aHealthyCluster() {
    Diagnosis reported;
    const auto diagnosis =
        diagnose(referee_, [&reported](const Check& check) { reported.checks.push_back(check); });
    VERIFY_OK(diagnosis);
    QCOMPARE(stepsOf(*diagnosis), "address name port zookeeper znode master meta server server ");
    QCOMPARE(stepsOf(reported), stepsOf(*diagnosis));
    QCOMPARE(testing::runCli({"doctor", referee_.address}).exitCode, 0);
  }

  void oneHostDownIsAWarning() {
    const auto closed = loopback::Socket::bound();
    const Profile profile{.address = addressOf(closed->port()) + "," +
                                     referee_.address.substr(std::strlen("hbase://"))};
    QCOMPARE(stepsOf(testing::must(diagnose(profile))),
             "address name port? name port zookeeper znode master meta server server ");
    VERIFY_OK(open(profile));
  }

  void anyRpcPortIsARegistry() {
    for (const ServerName& server : {status_.master, status_.servers.front().name}) {
      const Profile profile{.address = "hbase://" + server.address()};
      QCOMPARE(stepsOf(testing::must(diagnose(profile))),
               "address name port registry master meta server server ");
      const auto client = testing::must(open(profile)).client;
      QCOMPARE(testing::must(client->call(api::GetClusterStatus{})).clusterId, status_.clusterId);
      VERIFY_OK(client->regions("hbase:namespace"));
    }
  }

  void aWrongZnodeAndTheWebPort() {
    QCOMPARE(verdictOn({.address = referee_.address + "/hbase-secure"}).offers,
             std::vector{referee_.address + "/hbase"});
    QCOMPARE(refusal({.address = addressOf(*status_.servers.front().infoPort)}), "zookeeper web_port typed");
  }

  void oneServerOutOfReach() {
    const auto closed = loopback::Socket::bound();
    const ServerName meta =
        testing::must(testing::must(open(referee_)).client->regions(TableName::meta())).front().server;
    const ServerName other = status_.servers[status_.servers[0].name == meta ? 1 : 0].name;
    Profile profile = referee_;
    profile.hostMap = {{other.address(), fmt::format("127.0.0.1:{}", closed->port())}};
    const Check verdict = verdictOn(profile);
    QCOMPARE(codesOf(verdict), "server nothing_listening master");
    QCOMPARE(verdict.target, other.address());
  }

  void everythingGoesThroughTheHostMapAndTheProxy() {
    const loopback::SocksProxy proxy;
    const Profile profile{.address = referee_.address,
                          .hostMap = {{"localhost", loopback::kUnresolvableHost}},
                          .proxy = proxy.address()};
    QCOMPARE(codesOf(verdictOn(profile)), "ok");

    const auto client = testing::must(open(profile)).client;
    std::set<std::string> expected = {
        loopback::kUnresolvableHost + referee_.address.substr(referee_.address.rfind(':')),
        fmt::format("{}:{}", loopback::kUnresolvableHost, status_.master.port)};
    for (const ServerLoad& server : status_.servers) {
      // A new server's beans take some seconds to appear.
      QVERIFY(testing::eventually([&] {
        const auto counters = client->call(server.name, api::GetServerCounters{.infoPort = server.infoPort});
        return counters && counters->cacheCapacityBytes > 0;
      }));
      for (const int port : {server.name.port, *server.infoPort})
        expected.insert(fmt::format("{}:{}", loopback::kUnresolvableHost, port));
    }
    QVERIFY(proxy.targets() == expected);
  }

  void aNewProfileCannotWrite() {
    const auto connection = testing::must(open(newProfile("production", referee_.address)));
    QVERIFY(connection.readOnly);
    QCOMPARE(connection.name, "production");
    VERIFY_OK(connection.client->call(api::ListTables{}));
    VERIFY_FAILS(connection.client->call(api::DeleteTable{.table = "absent"}), ErrorCode::ReadOnly);
    VERIFY_FAILS(connection.client->mutate("absent", Mutation::remove("r")), ErrorCode::ReadOnly);
  }
};

ROWSCOPE_HBASE_TEST(RealClusterTest)

}  // namespace rowscope::connect

#include "doctor_test.moc"
