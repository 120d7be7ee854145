#include <grpcpp/create_channel.h>
#include <grpcpp/generic/generic_stub.h>

#include <QProcess>
#include <QTemporaryDir>

#include <fstream>

#include "api/internals.h"
#include "client/await.h"
#include "connect/connect.h"
#include "connect/doctor.h"
#include "remote/grpc_support.h"
#include "remote/remote.h"
#include "security/secured_cluster.h"
#include "support/cli.h"
#include "support/files.h"

namespace rowscope::security {
namespace {

constexpr auto kPassPatience = std::chrono::seconds(60);

/// One call as any gRPC client could make it, with none of our client's checks.
class BareCall {
 public:
  BareCall(const remote::Pass& pass, bool withToken) {
    grpc::ChannelArguments arguments;
    arguments.SetInt(GRPC_ARG_ENABLE_HTTP_PROXY, 0);
    arguments.SetSslTargetNameOverride(std::string(remote::kCertificateName));
    if (withToken) context_.AddMetadata(remote::kTokenHeader, remote::kTokenPrefix + pass.token);
    channel_ = grpc::CreateCustomChannel(
        "ipv4:" + pass.target, grpc::SslCredentials({.pem_root_certs = pass.certificate}), arguments);
    call_ = grpc::GenericStub(channel_).PrepareCall(&context_, "/rowscope.Cluster/ListTables", &queue_);
    call_->StartCall(this);
    awaitStep();
  }

  void send(Bytes request) {
    call_->WriteLast(remote::toBuffer(std::move(request)), {}, this);
    awaitStep();
  }

  /// Waits for the server to end the call.
  grpc::StatusCode ending() {
    grpc::Status status;
    call_->Finish(&status, this);
    awaitStep();
    return status.error_code();
  }

 private:
  void awaitStep() {
    void* tag = nullptr;
    bool ok = false;
    queue_.Next(&tag, &ok);
  }

  grpc::CompletionQueue queue_;
  std::shared_ptr<grpc::Channel> channel_;
  grpc::ClientContext context_;
  std::unique_ptr<grpc::GenericClientAsyncReaderWriter> call_;
};

}  // namespace

/// A sandbox that is served as it would be beyond loopback.
class PassTest : public QObject {
  Q_OBJECT

  std::filesystem::path path(const std::string& name) const {
    return std::filesystem::path(folder_.path().toStdString()) / name;
  }

  /// Without the client, which would refuse much by itself.
  std::shared_ptr<api::Cluster> enterWith(const std::filesystem::path& file) const {
    return must(remote::enter(server_->target(), must(remote::Pass::read(file)), kPassPatience)).cluster;
  }

  template <class Request, class Service>
  static void verifyRefusedIfItWrites(Service& service, int& refused) {
    if constexpr (Request::kWrites) {
      Request request;
      const Mutation put = Mutation::put("r").add("f", "q", "changed");
      if constexpr (std::same_as<Request, api::Multi>) request.regions = {{"region", {Get("r"), put}}};
      if constexpr (requires { request.mutations; }) request.mutations = {put};
      const auto answer = client::await(service, request, {});
      QVERIFY2(!answer && answer.error().code == ErrorCode::ReadOnly,
               fmt::format("{} {}", typeid(Request).name(), answer ? "" : describe(answer.error())).c_str());
      ++refused;
    }
  }

  QTemporaryDir folder_;
  std::shared_ptr<client::Client> owner_;
  remote::Keys keys_;
  std::unique_ptr<remote::Server> server_;
  remote::PassFiles passes_;

 private slots:
  void initTestCase() {
    qputenv("XDG_CONFIG_HOME", path("config").c_str());
    owner_ = must(connect::open("sandbox:" + path("sandbox").string())).client;
    must(owner_->call(api::CreateTable{.schema = {"t", {{.name = "f"}}}}));
    must(owner_->mutate("t", Mutation::put("r").add("f", "q", "v")));
    keys_ = must(remote::Keys::loadOrMake(path("keys")));
    server_ = must(remote::Server::start(owner_->cluster(), "127.0.0.1:0", {.keys = keys_}));
    passes_ = must(remote::writePasses(keys_, path("keys"), server_->target()));
  }

  void keysAreKeptAndPrivate() {
    using std::filesystem::perms;
    QCOMPARE(must(remote::Keys::loadOrMake(path("keys"))).readOnlyToken, keys_.readOnlyToken);
    QVERIFY(must(remote::Keys::loadOrMake(path("new/keys"))).readOnlyToken != keys_.readOnlyToken);
    QCOMPARE(keys_.readWriteToken.size(), 64U);
    QVERIFY(status(path("keys")).permissions() == perms::owner_all);
    int files = 0;
    for (const auto& file : std::filesystem::directory_iterator(path("keys"))) {
      QVERIFY(file.status().permissions() == (perms::owner_read | perms::owner_write));
      ++files;
    }
    QCOMPARE(files, 3);
    for (const std::string& secret : {keys_.readWriteToken, std::string("PRIVATE KEY")}) {
      QVERIFY(testing::fileContents(passes_.readOnly).find(secret) == std::string::npos);
    }
    permissions(path("new/keys"), perms::all);
    VERIFY_FAILS(remote::Keys::loadOrMake(path("new/keys")), ErrorCode::AccessDenied);
  }

  void aPassGivesEverything() {
    const auto connection = must(connect::open(passes_.readWrite.string()));
    QVERIFY(!connection.readOnly);
    QCOMPARE(connection.address, "grpc://" + server_->target());
    client::Client& client = *connection.client;
    const uint64_t seen = must(client.call(api::ReadEvents{})).back().sequence;
    VERIFY_OK(client.mutate("t", Mutation::put("s").add("f", "q", "v")));
    VERIFY_OK(client.flush("t"));
    QVERIFY(!must(client.call(api::ReadEvents{.after = seen, .waitMs = 30'000})).empty());
    VERIFY_OK(client.call(api::AddServer{}));
  }

  void aReadOnlyPassChangesNothing() {
    const auto connection = must(connect::open(passes_.readOnly.string()));
    QVERIFY(connection.readOnly);
    QVERIFY(!must(connection.client->scanAll("t", {})).empty());
    QVERIFY(connection.client->batch("t", {Get("r")}).front().has_value());
    VERIFY_OK(connection.client->call(api::ListZnodes{}));

    const auto cluster = enterWith(passes_.readOnly);
    const auto server = cluster->regionServer(must(owner_->regions("t")).front().server);
    int refused = 0;
#define ROWSCOPE_REFUSED_BY_MASTER(Request) verifyRefusedIfItWrites<api::Request>(cluster->master(), refused);
#define ROWSCOPE_REFUSED_BY_SERVER(Request) verifyRefusedIfItWrites<api::Request>(*server, refused);
#define ROWSCOPE_REFUSED_INSIDE(Request) \
  verifyRefusedIfItWrites<api::Request>(*cluster->internals(), refused);
    ROWSCOPE_MASTER_CALLS(ROWSCOPE_REFUSED_BY_MASTER)
    ROWSCOPE_REGION_SERVER_CALLS(ROWSCOPE_REFUSED_BY_SERVER)
    ROWSCOPE_INTERNALS_CALLS(ROWSCOPE_REFUSED_INSIDE)
    QVERIFY(refused > 30);
  }

  void nobodyReachesTheMachine() {
    const auto client = must(connect::open(passes_.readWrite.string())).client;
    must(client->call(api::TakeSnapshot{.name = "s", .table = "t"}));
    VERIFY_FAILS(client->call(api::ExportSnapshot{.name = "s", .folder = path("out")}),
                 ErrorCode::AccessDenied);
    QVERIFY(!exists(path("out")));
    must(owner_->call(api::ExportSnapshot{.name = "s", .folder = path("out")}));
    VERIFY_FAILS(client->call(api::ImportSnapshot{.folder = path("out")}), ErrorCode::AccessDenied);
    VERIFY_FAILS(client->bulkLoad("t", "r", {{"f", path("keys/keys.json")}}), ErrorCode::AccessDenied);
    VERIFY_FAILS(client->call(api::AddPeer{.peer = {"1", "sandbox:" + path("peer").string()}}),
                 ErrorCode::AccessDenied);
    QVERIFY(!exists(path("peer")));

    const auto cluster = enterWith(passes_.readWrite);
    for (const std::string& name : {std::string("../../escaped"), path("escaped").string()}) {
      api::Master& master = cluster->master();
      QVERIFY(!client::await(master, api::CreateTable{.schema = {name, {{.name = "f"}}}}, {}));
      QVERIFY(!client::await(master, api::CreateTable{.schema = {"u", {{.name = name}}}}, {}));
      QVERIFY(!client::await(master, api::CreateNamespace{.space = {name}}, {}));
      QVERIFY(!client::await(master, api::TakeSnapshot{.name = name, .table = "t"}, {}));
    }
  }

  void onlyTheSandboxsOwnFilesCanBeInspected() {
    must(owner_->flush("t"));
    const auto reader = must(connect::open(passes_.readOnly.string())).client;
    const std::filesystem::path real = std::filesystem::directory_iterator(path("sandbox/data"))->path();
    VERIFY_OK(reader->call(api::DescribeHFile{.file = real.filename()}));
    std::filesystem::copy_file(real, path("outside"));
    const ServerName server = must(owner_->regions("t")).front().server;
    for (const std::string& file : {std::string("../../outside"), path("outside").string()}) {
      QVERIFY(!reader->call(api::DescribeHFile{.file = file}));
      QVERIFY(!reader->call(api::ReadHFileBlock{.file = file}));
      QVERIFY(!reader->call(api::ProbeBloomFilter{.file = file, .row = "r"}));
      QVERIFY(!reader->call(api::ReadWal{.server = server, .file = file}));
    }
  }

  void aWrongPassIsRefused() {
    const remote::Pass right = must(remote::Pass::read(passes_.readWrite));
    const remote::Keys other = must(remote::Keys::loadOrMake(path("other")));
    for (const auto& [pass, reason] :
         {std::pair(remote::Pass{"", right.certificate, other.readWriteToken}, "token"),
          {{"", right.certificate, right.token.substr(1)}, "token"},
          {{"", other.certificate, right.token}, "certificate"}}) {
      const auto admission = remote::enter(server_->target(), pass, kPassPatience);
      VERIFY_FAILS(admission, ErrorCode::LoginFailed);
      VERIFY_CONTAINS(admission.error().message, reason);
    }
    VERIFY_FAILS(remote::connect(server_->target(), kPassPatience), ErrorCode::Unreachable);
    QCOMPARE(BareCall(right, false).ending(), grpc::StatusCode::UNAUTHENTICATED);

    const auto stale = must(remote::writePasses(other, path("other"), server_->target()));
    QVERIFY(must(connect::diagnose({.address = stale.readOnly})).failure()->finding ==
            connect::Finding::BadPass);
  }

  void aPassNeverGoesToAServerWithoutTls() {
    const auto plain = must(remote::Server::start(owner_->cluster(), "127.0.0.1:0"));
    QVERIFY(!remote::enter(plain->target(), must(remote::Pass::read(passes_.readWrite)), kPassPatience));
  }

  // Both are refused before any socket is opened.
  void beyondLoopbackNothingIsPlain() {
    VERIFY_FAILS(remote::Server::start(owner_->cluster(), "0.0.0.0:0"), ErrorCode::Unsupported);
    const auto opened = connect::open(fmt::format("grpc://{}:1", std::string(64, 'x')));
    VERIFY_FAILS(opened, ErrorCode::LoginFailed);
    VERIFY_CONTAINS(opened.error().message, ".pass");
  }

  void slowAndOversizedRequestsHarmNobody() {
    const auto server = must(remote::Server::start(
        owner_->cluster(), "127.0.0.1:0", {.keys = keys_, .requestTime = std::chrono::milliseconds(200)}));
    const remote::Pass pass{server->target(), keys_.certificate, keys_.readOnlyToken};
    QCOMPARE(BareCall(pass, true).ending(), grpc::StatusCode::CANCELLED);

    const auto reader = must(connect::open(passes_.readOnly.string())).client;
    BareCall oversized(must(remote::Pass::read(passes_.readOnly)), true);
    oversized.send(Bytes(remote::kMaxConfinedRequestSize + 1, '\0'));
    QCOMPARE(oversized.ending(), grpc::StatusCode::RESOURCE_EXHAUSTED);
    VERIFY_OK(reader->get("t", Get("r")));
  }

  void ourClientNamesTheLimit() {
    const auto client = must(connect::open(passes_.readWrite.string())).client;
    Mutation put = Mutation::put("big");
    for (const char qualifier : std::string("01234567")) put.add("f", {&qualifier, 1}, Bytes(9 << 20, 'x'));
    const auto sent = client->mutate("t", put);
    VERIFY_FAILS(sent, ErrorCode::RequestTooBig);
    QVERIFY(!sent.error().mayHaveApplied);
  }

  void noTokenReachesAProfileOrTheOutput() {
    const auto cli = [](const std::vector<std::string>& arguments) {
      const auto output = testing::runCli(arguments);
      return output.exitCode == 0 ? output.out + output.err : "failed: " + output.err;
    };
    const std::string address = "grpc://" + server_->target();
    std::string seen = cli({"profile", "add", "class", passes_.readOnly});
    seen += cli({"profile", "add", "other", address, "--pass", passes_.readOnly});
    seen +=
        cli({"--cluster", "class", "status"}) + cli({"doctor", "other"}) + cli({"profile", "list", "--json"});
    qputenv("ROWSCOPE_PASS", passes_.readOnly.c_str());
    seen += cli({"--cluster", address, "status"});
    qunsetenv("ROWSCOPE_PASS");
    QVERIFY2(seen.find("failed") == std::string::npos, seen.c_str());
    QVERIFY((seen + testing::fileContents(connect::ProfileStore::defaultFile())).find(keys_.readOnlyToken) ==
            std::string::npos);
  }

  void serveMakesPassesThatOutliveIt() {
    const std::filesystem::path passes = path("class/passes");
    std::string firstToken;
    for (int run = 0; run < 2; ++run) {
      QProcess serve;
      serve.setProcessChannelMode(QProcess::MergedChannels);
      serve.start(testing::builtProgram("rowscope-cli").c_str(),
                  {"--cluster", QString("sandbox:") + path("class").c_str(), "serve", "--bind", "0.0.0.0",
                   "--advertise", "127.0.0.1", "--grpc-port", "0"});
      std::string output;
      QVERIFY(eventually([&] {
        serve.waitForReadyRead(100);
        return (output += serve.readAll().toStdString()).find("ready grpc=") != std::string::npos;
      }));
      QVERIFY(output.find(passes / "read-only.pass") != std::string::npos);
      const remote::Pass pass = must(remote::Pass::read(passes / "read-only.pass"));
      if (run == 0) firstToken = pass.token;
      QVERIFY(pass.token == firstToken && output.find(pass.token) == std::string::npos);
      QVERIFY(must(connect::open((passes / "read-only.pass").string())).readOnly);
      VERIFY_OK(must(connect::open((passes / "read-write.pass").string())).client->call(api::AddServer{}));
      VERIFY_FAILS(connect::open("grpc://" + pass.target), ErrorCode::Unreachable);
      serve.terminate();
      QVERIFY(serve.waitForFinished(60'000) && serve.exitCode() == 0);
    }
  }

  void readsVersion1AndNothingNewer() {
    const std::string sample = R"({"format": "rowscope-pass", "version": 1, "address": "teacher.example:7070",
                                   "token": "00ff", "certificate": "-----BEGIN CERTIFICATE-----\n"})";
    const auto read = [&](const QString& from, const QString& to) {
      std::ofstream(path("sample.pass")) << QString::fromStdString(sample).replace(from, to).toStdString();
      return remote::Pass::read(path("sample.pass"));
    };
    QCOMPARE(must(read("00ff", "00ff")).target, "teacher.example:7070");
    VERIFY_FAILS(read("\"version\": 1", "\"version\": 2"), ErrorCode::NewerFormat);
    VERIFY_FAILS(read("}", ""), ErrorCode::InvalidArgument);
    VERIFY_FAILS(read("00ff", "00\\nff"), ErrorCode::InvalidArgument);
    VERIFY_FAILS(read("teacher.example:7070", "unix:/a"), ErrorCode::InvalidArgument);
    VERIFY_FAILS(read("\"00ff\"", QString(30'000, '[') + QString(30'000, ']')), ErrorCode::InvalidArgument);
  }

  void cleanupTestCase() {
    server_.reset();
    owner_.reset();
  }
};

ROWSCOPE_TEST(PassTest)

}  // namespace rowscope::security

#include "pass_test.moc"
