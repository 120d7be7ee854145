#include "contract/backend.h"

#include <QTemporaryDir>

#include "connect/connect.h"
#include "hbase/server/server.h"
#include "hbase/stubs/cluster.h"
#include "remote/remote.h"
#include "replication/replication.h"
#include "sandbox/sandbox.h"
#include "support/programs.h"
#include "support/secured.h"
#include "support/test.h"

namespace rowscope::contract {
namespace {

using testing::must;

std::shared_ptr<api::Cluster> openSandbox(const std::string& folder) {
  // The contract covers the list of peers, not what is shipped to them, so no peer is ever reached.
  const replication::Connector nowhere{
      .check = [](const std::string&) { return Result<void>(); },
      .open = [](const std::string& address, const api::Context&) -> Result<std::shared_ptr<api::Cluster>> {
        return Error(ErrorCode::Unreachable, address);
      }};
  return must(sandbox::Sandbox::open({.folder = folder,
                                      .settings = {{"hbase.client.scanner.timeout.period", "2000"}},
                                      .replicator = replication::replicateThrough(nowhere)}));
}

/// As the site file of $ROWSCOPE_REFEREE says, but with the level of protection in $ROWSCOPE_PROTECTION.
connect::Connection openSecuredCluster() {
  const std::filesystem::path conf = testing::useSecuredCluster(testing::refereeName());
  connect::Profile profile = must(connect::readSiteFile(conf / "hbase-site.xml"));
  profile.security.protection = qEnvironmentVariable("ROWSCOPE_PROTECTION").toStdString();
  if (!profile.security.login.empty()) profile.security.keytab = conf / "admin.keytab";
  return must(connect::open(profile));
}

class BackendUnderTest {
 public:
  explicit BackendUnderTest(const std::string& kind) {
    if (kind == "hbase") {
      const std::string address = testing::refereeAddress();
      backend.cluster = must(hbase::open(must(hbase::ClusterAddress::parse(address))));
      backend.peerKey = address.substr(address.find("//") + 2) + ":/peer";
    } else if (kind == "secured") {
      const connect::Connection connection = openSecuredCluster();
      backend.cluster = connection.client->cluster();
      backend.peerKey = connection.address.substr(connection.address.find("//") + 2) + ":/peer";
    } else if (kind == "sandbox" || kind == "grpc" || kind == "served") {
      backend.cluster = openSandbox(folder_.filePath("sandbox").toStdString());
      backend.peerKey = "sandbox:" + folder_.filePath("peer").toStdString();
    } else {
      qFatal("ROWSCOPE_BACKEND must be sandbox, secured, grpc, served or hbase, not %s", kind.c_str());
    }
    if (kind == "grpc") {
      server_ = must(remote::Server::start(backend.cluster, "127.0.0.1:0"));
      backend.cluster = must(remote::connect(server_->target()));
    }
    if (kind == "served") {
      hbaseServer_ = must(hbase::serving::Server::start(backend.cluster, {.zooKeeperPort = 0}));
      backend.cluster = must(hbase::open({.seeds = {{"localhost", hbaseServer_->ports().zooKeeper}}}));
    }
    backend.overHBaseRpc = kind == "hbase" || kind == "secured" || kind == "served";
    backend.client = std::make_shared<client::Client>(backend.cluster);
    if (kind == "hbase" || kind == "secured")
      backend.version = must(backend.client->call(api::GetClusterStatus{})).version;
    must(backend.client->call(api::SetBalancer{.on = false}));
  }

 private:
  QTemporaryDir folder_;
  std::unique_ptr<remote::Server> server_;
  std::unique_ptr<hbase::serving::Server> hbaseServer_;

 public:
  Backend backend;  ///< Last, so that it closes first.
};

std::unique_ptr<BackendUnderTest> opened;

}  // namespace

Backend& backend() {
  if (!opened)
    opened =
        std::make_unique<BackendUnderTest>(qEnvironmentVariable("ROWSCOPE_BACKEND", "sandbox").toStdString());
  return opened->backend;
}

void closeBackend() { opened.reset(); }

}  // namespace rowscope::contract
