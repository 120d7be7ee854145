#include <QTemporaryDir>

#include <future>

#include "api/internals.h"
#include "connect/connect.h"
#include "raw_client.h"
#include "served_sandbox.h"
#include "support/serve_process.h"

namespace rowscope::testing {

class ServeCommandTest : public QObject {
  Q_OBJECT

  static std::shared_ptr<client::Client> clientOf(const std::string& address) {
    return must(connect::open(address)).client;
  }
  static int portOf(const std::string& address) { return std::stoi(address.substr(address.rfind(':') + 1)); }
  static api::CreateTable tableNamed(const TableName& name) {
    return {.schema = {.name = name, .families = {{.name = "f"}}}};
  }

  std::string folder(const char* name) const { return "sandbox:" + home_.filePath(name).toStdString(); }

  QTemporaryDir home_;

 private slots:
  void initTestCase() {
    for (const char* variable : {"XDG_DATA_HOME", "XDG_CONFIG_HOME"})
      qputenv(variable, home_.path().toUtf8());
  }

  void theReadyLineLeadsToEveryDoor() {
    ServeProcess serve("temp:", {"--servers", "2"});
    QCOMPARE(serve.readyLine().substr(0, 6), "ready ");
    QCOMPARE(std::ranges::count(serve.door("servers"), ':'), 2);
    VERIFY_OK(clientOf(serve.door("zookeeper"))->call(tableNamed("t")));
    VERIFY_OK(
        clientOf("hbase://" + serve.door("master"))->mutate("t", Mutation::put("r").add("f", "q", "v")));
    const auto overGrpc = clientOf(serve.door("grpc"));
    QCOMPARE(must(overGrpc->get("t", Get("r"))).value("f", "q").value(), "v");
    QVERIFY(!must(overGrpc->call(api::ReadEvents{})).empty());
    QVERIFY(loopback::Socket::connected(portOf(serve.door("thrift"))));
    const ProgramOutput end = serve.stop();
    QCOMPARE(end.exitCode, 0);
    QCOMPARE(end.out + end.err, "");
  }

  void sigtermUnderLoadKeepsEveryAnsweredWrite() {
    ServeProcess serve(folder("kept"));
    const auto writer = clientOf(serve.door("zookeeper"));
    VERIFY_OK(writer->call(tableNamed("t")));
    std::atomic<size_t> answered = 0;
    std::jthread writing([&](const std::stop_token& stop) {
      while (writer->mutate("t", Mutation::put(std::to_string(answered)).add("f", "q", "v"), {.stop = stop}))
        ++answered;
    });
    QVERIFY(eventually([&] { return answered > 50; }));
    QCOMPARE(serve.stop().exitCode, 0);
    writing = {};
    QVERIFY(must(clientOf(folder("kept"))->scanAll("t", Scan())).size() >= answered);
  }

  void aSandboxThatIsAlreadyOpenIsServedToo() {
    const auto owner = clientOf(folder("shared"));
    ServeProcess serve(folder("shared"), {"--servers", "5"});
    const auto visitor = clientOf(serve.door("zookeeper"));
    VERIFY_OK(visitor->call(tableNamed("t")));
    VERIFY_OK(visitor->mutate("t", Mutation::put("r").add("f", "q", "v")));
    QCOMPARE(must(owner->get("t", Get("r"))).value("f", "q").value(), "v");
    VERIFY_CONTAINS(serve.stop().err, "--servers has no effect");
  }

  void aPortThatWasAskedForMustBeFree() {
    const loopback::Server squatter([](const loopback::Socket&) {});
    for (const char* flag : {"--zk-port", "--thrift-port", "--grpc-port"}) {
      ServeProcess serve("temp:", {flag, QString::number(squatter.port())});
      QCOMPARE(serve.readyLine(), "");
      const ProgramOutput end = serve.stop();
      QCOMPARE(end.exitCode, 1);
      VERIFY_CONTAINS(end.err, std::to_string(squatter.port()));
    }
  }

  void badArgumentsAreNamed() {
    QCOMPARE(ServeProcess("temp:", {"--zk-port", "70000"}).stop().exitCode, 2);
    QCOMPARE(ServeProcess("temp:", {"--servers", "0"}).stop().exitCode, 2);
    QCOMPARE(ServeProcess("temp:", {"--without-login", "grpc"}).stop().exitCode, 2);
    VERIFY_CONTAINS(ServeProcess("temp:", {"--advertise", "host:1"}).stop().err, "Cannot advertise 'host:1'");
    VERIFY_CONTAINS(ServeProcess("temp:", {"--bind", loopback::kUnresolvableHost.c_str()}).stop().err,
                    "neither an address nor a name");
  }

  void clientsAreToldTheAdvertisedName() {
    const ServeProcess serve("temp:", {"--advertise", "127.0.0.1"});
    const auto client = clientOf(serve.door("zookeeper"));
    VERIFY_OK(client->call(tableNamed("t")));
    QCOMPARE(must(client->regions("t")).front().server.host, "127.0.0.1");
    QCOMPARE(must(client->call(api::GetClusterStatus())).master.address(), serve.door("master"));
  }

  void beyondLoopbackOnlyGrpcOpensAndItNeedsAPass() {
    ServeProcess serve(folder("class"), {"--bind", "0.0.0.0", "--advertise", "localhost"});
    QCOMPARE(serve.door("zookeeper") + serve.door("master") + serve.door("jmx") + serve.door("thrift"), "");
    QVERIFY(!connect::open(serve.door("grpc")));
    const std::string passes = home_.filePath("class/passes/").toStdString();
    VERIFY_OK(clientOf(passes + "read-write.pass")->call(tableNamed("t")));
    const auto pupil = clientOf(passes + "read-only.pass");
    QCOMPARE(must(pupil->call(api::ListTables())).size(), 1U);
    QVERIFY(!pupil->call(tableNamed("u")));
    const ProgramOutput end = serve.stop();
    VERIFY_CONTAINS(end.err, "--without-login");
    VERIFY_CONTAINS(end.err, passes + "read-only.pass");
  }

  void aProtocolWithoutLoginOpensByNameAndNamesNoFiles() {
    const ServeProcess serve("temp:",
                             {"--bind", "0.0.0.0", "--advertise", "localhost", "--without-login", "hbase"});
    QCOMPARE(serve.door("thrift"), "");
    const auto client = clientOf(serve.door("zookeeper"));
    VERIFY_OK(client->call(tableNamed("t")));
    VERIFY_FAILS(client->bulkLoad("t", "r", {{"f", home_.filePath("file").toStdString()}}),
                 ErrorCode::AccessDenied);
    VERIFY_FAILS(client->call(api::AddPeer{.peer = {.id = "1", .clusterKey = folder("peer")}}),
                 ErrorCode::AccessDenied);
  }

  void forAnotherClusterItIsOnlyAGateway() {
    ServedSandbox other;
    other.createTable("t");
    const ServeProcess serve(other.address());
    QCOMPARE(serve.door("zookeeper") + serve.door("servers"), "");
    QVERIFY(!serve.door("thrift").empty());
    QCOMPARE(must(clientOf(serve.door("grpc"))->call(api::ListTables())).at(0).name.text(), "t");
    QCOMPARE(ServeProcess(other.address(), {"--servers", "2"}).stop().exitCode, 2);
  }
};

ROWSCOPE_TEST(ServeCommandTest)

}  // namespace rowscope::testing

#include "serve_command_test.moc"
