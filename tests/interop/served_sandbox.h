#pragma once

#include "client/client.h"
#include "hbase/server/server.h"
#include "host/host.h"
#include "support/test.h"

namespace rowscope::testing {

/// A temporary sandbox that HBase's clients can reach on free ports.
struct ServedSandbox {
  explicit ServedSandbox(const hbase::serving::Limits& limits = {})
      : server(must(hbase::serving::Server::start(cluster, {.zooKeeperPort = 0, .limits = limits}))) {}

  std::string address() const { return fmt::format("hbase://localhost:{}", server->ports().zooKeeper); }

  /// With the family `f`.
  void createTable(const TableName& name, std::vector<Bytes> splits = {}) {
    must(client.call(api::CreateTable{.schema = {.name = name, .families = {{.name = "f"}}},
                                      .splits = std::move(splits)}));
  }

  /// The place in ports() of the server that has the table's first region.
  size_t placeOf(const TableName& table) {
    const auto servers = must(client.call(api::GetClusterStatus())).servers;
    return std::ranges::find(servers, must(client.regions(table)).front().server, &ServerLoad::name) -
           servers.begin();
  }

  std::shared_ptr<api::Cluster> cluster = must(host::openTemporary());
  client::Client client{cluster};
  std::unique_ptr<hbase::serving::Server> server;
};

}  // namespace rowscope::testing
