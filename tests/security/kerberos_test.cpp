#include "hbase/stubs/web_port.h"
#include "loopback/socks_proxy.h"
#include "security/secured_cluster.h"
#include "support/files.h"

namespace rowscope::security {
namespace {

using std::chrono::seconds;

/// As the KDC's script sets it.
constexpr seconds kBriefTicketLife(6);

Result<ServerCounters> firstServersCounters(client::Client& client) {
  RS_LET(const auto status, client.call(api::GetClusterStatus{}));
  const ServerLoad& server = status.servers.front();
  return client.call(server.name, api::GetServerCounters{.infoPort = server.infoPort});
}

/// A scan of ten rows, one to a call, through a proxy that can cut its connections. It has read the first
/// five.
class HalfDoneScan {
 public:
  HalfDoneScan(connect::Profile profile, const TableName& table) {
    profile.proxy = proxy_.address();
    client = must(connect::open(profile)).client;
    Scan scan;
    scan.caching = 1;
    scanner_.emplace(client->scan(table, scan));
    for (int i = 0; i < 5; ++i) keys_ += must(scanner_->next())->key();
  }

  /// All the keys, or the error.
  std::string finishOnNewConnections() {
    proxy_.dropConnections();
    while (true) {
      const auto row = scanner_->next();
      if (!row) return describe(row.error());
      if (!*row) return keys_;
      keys_ += (*row)->key();
    }
  }

 private:
  loopback::SocksProxy proxy_;

 public:
  std::shared_ptr<client::Client> client;

 private:
  std::optional<client::Scanner> scanner_;
  std::string keys_;
};

}  // namespace

class KerberosTest : public QObject {
  Q_OBJECT

 private slots:
  void aSiteFileIsEnoughAfterKinit() {
    const SecuredCluster cluster;
    const auto before = cluster.cli({"status"});
    QCOMPARE(before.exitCode, 1);
    VERIFY_CONTAINS(before.err, "no Kerberos ticket");

    cluster.kinit("alice");
    const std::string tickets = testing::fileContents(cluster.scratch("tickets"));
    const auto after = cluster.cli({"status"});
    QVERIFY2(after.exitCode == 0, after.err.c_str());
    VERIFY_CONTAINS(after.out, "2 live");
    VERIFY_CONTAINS(cluster.cli({"shell", "-n"}, "whoami\n").out, "alice@ROWSCOPE.TEST (auth:KERBEROS)\n");
    QVERIFY(testing::fileContents(cluster.scratch("tickets")) == tickets);
  }

  void defaultsAndTheRpcRegistryWork() {
    const SecuredCluster cluster;
    cluster.kinit("bob");
    const auto status = must(cluster.clientOf("alice")->call(api::GetClusterStatus{}));
    const auto client = must(connect::open({.address = "hbase://" + status.servers.front().name.address(),
                                            .security = {.login = "kerberos",
                                                         .tls = "on",
                                                         .web = "https",
                                                         .authorities = cluster.conf("ca.crt"),
                                                         .certificate = cluster.conf("client.crt"),
                                                         .key = cluster.conf("client.key")}}))
                            .client;
    QCOMPARE(must(client->call(api::WhoAmI{})).user, "bob@ROWSCOPE.TEST");
    QVERIFY(eventually([&] { return firstServersCounters(*client).has_value(); }));
  }

  void aRegistryMayHaveTheRegionServersPrincipal() {
    const SecuredCluster cluster;
    const auto status = must(cluster.clientOf("alice")->call(api::GetClusterStatus{}));
    connect::Profile profile = cluster.profileOf("alice");
    profile.address = "hbase://" + status.servers.front().name.address();
    profile.security.masterPrincipal = "HTTP/_HOST";
    const auto client = must(connect::open(profile)).client;
    VERIFY_OK(client->regions("hbase:acl"));
    VERIFY_FAILS(client->call(api::GetClusterStatus{}), ErrorCode::LoginFailed);
  }

  void advertisedNamesHoldThroughTheHostMapAndTheProxy() {
    const SecuredCluster cluster;
    const loopback::SocksProxy proxy;
    connect::Profile profile = cluster.profileOf("alice");
    profile.hostMap = {{"localhost", "in-no-certificate.invalid"}};
    profile.proxy = proxy.address();
    profile.security.webPrincipal = "HTTP/_HOST";
    const auto client = must(connect::open(profile)).client;
    QVERIFY(eventually([&] { return firstServersCounters(*client).has_value(); }));

    const ServerLoad server = must(client->call(api::GetClusterStatus{})).servers.front();
    QVERIFY(proxy.targets().contains(fmt::format("in-no-certificate.invalid:{}", *server.infoPort)));
    for (const std::string& target : proxy.targets())
      QVERIFY(target.starts_with("in-no-certificate.invalid:"));
  }

  void theOtherPagesOfTheWebPortLogInToo() {
    const SecuredCluster cluster;
    const auto client = cluster.clientOf("admin");
    const ServerLoad server = must(client->call(api::GetClusterStatus{})).servers.front();
    VERIFY_OK(client->call(server.name, api::ListTasks{.infoPort = server.infoPort}));
    const auto settings = client->call(server.name, api::ReadConfiguration{.infoPort = server.infoPort});
    VERIFY_OK(settings);
    const auto password =
        std::ranges::find(*settings, "ssl.server.keystore.password", &ConfigurationEntry::name);
    QVERIFY(password != settings->end() && password->value != "referee");
  }

  void aWebPortThatRefusesCostsOnlyItsFigures() {
    const SecuredCluster cluster;
    connect::Profile profile = cluster.profileOf("alice");
    profile.security.webPrincipal = "absent/_HOST";
    const auto counters = firstServersCounters(*must(connect::open(profile)).client);
    VERIFY_FAILS(counters, ErrorCode::Unreachable);
    VERIFY_CONTAINS(counters.error().message, "absent/localhost@ROWSCOPE.TEST");
  }

  void valuesLargerThanATokenSurvive() {
    const SecuredCluster cluster;
    const ScratchTable table(cluster.clientOf("admin"));
    for (const size_t size : {size_t{0}, size_t{65'400}, size_t{65'536}, size_t{3'000'001}}) {
      Bytes value(size, '\0');
      for (size_t i = 0; i < size; ++i) value[i] = static_cast<char>(i % 251);
      VERIFY_OK(table.admin->mutate(table.name, Mutation::put("r").add("f", "q", value, size + 1)));
      const Row row = must(table.admin->get(table.name, Get("r")));
      QVERIFY((*row.cells.begin()).value == value);
    }
  }

  // The three ways wait side by side.
  void ticketsExpireInMidScan() {
    const SecuredCluster cluster;
    const ScratchTable table(cluster.clientOf("admin"));
    for (const char digit : std::string("0123456789")) {
      must(table.admin->mutate(table.name, Mutation::put({digit}).add("f", "q", "v")));
    }
    table.grant("brief", *cluster.clientOf("brief"), api::Right::Read);

    HalfDoneScan fromKeytab(cluster.profileOf("brief"), table.name);
    connect::Profile renewing = cluster.profile();
    renewing.security.ticketCache = "FILE:" + cluster.scratch("renewable");
    cluster.kinit("brief", {"-r", "1h", "-c", renewing.security.ticketCache});
    HalfDoneScan renewable(renewing, table.name);
    // Asked for more than it gives, the KDC would make the ticket renewable.
    cluster.kinit("brief", {"-l", std::to_string(kBriefTicketLife.count())});
    HalfDoneScan neither(cluster.profile(), table.name);

    SecuredCluster::outlive(kBriefTicketLife);
    QCOMPARE(verdictOn(renewing), "login ticket_expired");
    QCOMPARE(fromKeytab.finishOnNewConnections(), "0123456789");
    QCOMPARE(renewable.finishOnNewConnections(), "0123456789");
    VERIFY_CONTAINS(neither.finishOnNewConnections(),
                    "LoginFailed: The Kerberos ticket of brief@ROWSCOPE.TEST has expired");

    cluster.kinit("admin");
    const auto asAnother = neither.client->get(table.name, Get("0"));
    VERIFY_FAILS(asAnother, ErrorCode::LoginFailed);
    VERIFY_CONTAINS(asAnother.error().message, "is for admin@ROWSCOPE.TEST, not for brief@ROWSCOPE.TEST");
    cluster.kinit("brief");
    QCOMPARE(must(neither.client->scanAll(table.name, {})).size(), 10U);
  }
};

ROWSCOPE_TEST(KerberosTest)

/// On a cluster with no TLS, which offers authentication and integrity.
class KerberosAloneTest : public QObject {
  Q_OBJECT

  /// Passes bytes to and from a port of this machine, and shows those that come back to `inspect`.
  static loopback::Server::Handler relayTo(int port, std::function<void(Bytes&)> inspect) {
    return [port, inspect = std::move(inspect)](const loopback::Socket& client) {
      const auto server = loopback::Socket::connected(port);
      const std::jthread answers([&] {
        for (Bytes bytes; !(bytes = server->readSome()).empty(); client.write(bytes)) inspect(bytes);
        client.shutDown();
      });
      for (Bytes bytes; !(bytes = client.readSome()).empty();) server->write(bytes);
      server->shutDown();
    };
  }

 private slots:
  void neverSettlesForLessThanWasAsked() {
    const SecuredCluster cluster("kerberos");
    connect::Profile profile = cluster.profileOf("alice");
    profile.security.protection = "privacy";
    QCOMPARE(verdictOn(profile), "login protection_mismatch");
    profile.security.protection.clear();
    const auto checks = must(connect::diagnose(profile)).checks;
    VERIFY_CONTAINS(std::ranges::find(checks, connect::Step::Login, &connect::Check::step)->message,
                    "with integrity, no TLS");
    QCOMPARE(verdictOn({.address = profile.address}), "login kerberos_required");
  }

  void theWebPortWantsSpnego() {
    const SecuredCluster cluster("kerberos");
    const auto client = cluster.clientOf("alice");
    const ServerLoad server = must(client->call(api::GetClusterStatus{})).servers.front();
    QCOMPARE(hbase::fetchWebPage({}, {"localhost", *server.infoPort}, "/jmx").error().message,
             "it needs a login");
    QVERIFY(eventually([&] { return firstServersCounters(*client).has_value(); }));
  }

  void integrityCatchesAChangedAnswer() {
    const SecuredCluster cluster("kerberos");
    const ScratchTable table(cluster.clientOf("admin"));
    must(table.admin->mutate(table.name, Mutation::put("r").add("f", "q", "pay 100")));
    const ServerName server = must(table.admin->regions(table.name)).front().server;

    for (const auto& [protection, expected] :
         {std::pair("authentication", "pay 900"), {"integrity", "pay 100"}}) {
      std::atomic<bool> changed = false;
      const loopback::Server relay(relayTo(server.port, [&changed](Bytes& bytes) {
        const size_t at = bytes.find("pay 100");
        if (at != Bytes::npos && !changed.exchange(true)) bytes[at + 4] = '9';
      }));
      connect::Profile profile = cluster.profileOf("admin");
      profile.security.protection = protection;
      profile.hostMap[server.address()] = fmt::format("127.0.0.1:{}", relay.port());
      const Row row = must(must(connect::open(profile)).client->get(table.name, Get("r")));
      QVERIFY(changed);
      QCOMPARE((*row.cells.begin()).value, expected);
    }
  }

  /// Kerberos makes no token that large, so it comes as the class name of a refusal, which is read alike.
  void aLoginTokenHasALimit() {
    constexpr uint32_t kLimit = 1 << 20;
    const SecuredCluster cluster("kerberos");
    const ScratchTable table(cluster.clientOf("admin"));
    const ServerName server = must(table.admin->regions(table.name)).front().server;

    for (const auto& [size, expected] :
         {std::pair(kLimit, "(read to its end)"), {kLimit + 1, "the limit is 1048576"}}) {
      const loopback::Server refuser([size = size](const loopback::Socket& socket) {
        socket.readSome();
        socket.write(toBigEndian(uint32_t{1}));
        socket.writeFrame(Bytes(size, 't'));
        socket.writeFrame("read to its end");
        socket.readToEnd();
      });
      connect::Profile profile = cluster.profileOf("admin");
      profile.hostMap[server.address()] = fmt::format("127.0.0.1:{}", refuser.port());
      const auto connection = connect::open(profile);
      const auto row = connection ? connection->client->get(table.name, Get("r")) : connection.error();
      VERIFY_FAILS(row, ErrorCode::LoginFailed);
      VERIFY_CONTAINS(row.error().message, expected);
    }
  }
};

ROWSCOPE_LONG_TEST(KerberosAloneTest)

}  // namespace rowscope::security

#include "kerberos_test.moc"
