// Changes to tables and recovery, through our client and HBase's protocol on both sides.

#include <map>

#include "api/internals.h"
#include "bench/sandbox_with_doors.h"

namespace rowscope::bench {
namespace {

using AdminTimes = std::map<std::string, std::vector<double>>;
constexpr int kAdminRounds = 3;
constexpr int kAdminRows = 10'000;

Bytes adminRow(int index) { return fmt::format("{:05}", index); }

void timeAdminRound(client::Client& client, const std::function<void(const TableName&)>& killLastServer,
                    AdminTimes& times) {
  const auto time = [&](const char* what, const std::function<void()>& work) {
    times[what].push_back(1000 * measure(work).seconds);
  };
  const TableName table = testing::uniqueName("admin");
  const auto readEveryRegion = [&] {
    for (int row = 0; row < kAdminRows; row += 500)
      expect(!must(client.get(table, Get(adminRow(row)))).empty(), "a row was lost");
  };
  const auto fill = [&] {
    writeAll(client, table, kAdminRows,
             [](int row) { return Mutation::put(adminRow(row)).add("f", "q", Bytes(100, 'v')); });
  };

  time("create, 4 regions", [&] {
    must(client.call(api::CreateTable{.schema = {.name = table, .families = {{"f"}}},
                                      .splits = {adminRow(2500), adminRow(5000), adminRow(7500)}}));
  });
  fill();
  time("alter",
       [&] { must(client.call(api::ModifyFamily{.table = table, .family = {"f", {{"VERSIONS", "3"}}}})); });
  time("snapshot", [&] { must(client.call(api::TakeSnapshot{.name = table.text(), .table = table})); });
  must(client.call(api::DeleteSnapshot{.name = table.text()}));
  const RegionLocation first = must(client.regions(table)).front();
  time("split", [&] {
    must(client.call(api::SplitRegion{.region = first.region, .key = adminRow(1000)}));
    readEveryRegion();
  });
  fill();
  killLastServer(table);
  time("recovery of a killed server", readEveryRegion);
  time("disable and truncate", [&] {
    must(client.call(api::DisableTable{.table = table}));
    must(client.call(api::TruncateTable{.table = table, .preserveSplits = true}));
  });
  time("disable and drop", [&] { dropTable(client, table); });
}

AdminTimes timeAdminOnHBase() {
  const auto control = [](std::vector<std::string> arguments) {
    arguments.insert(arguments.end(), {"--name", "admin"});
    const auto output = testing::devHBase(arguments);
    expect(output.exitCode == 0, output.err);
    return QString::fromStdString(output.out).trimmed();
  };
  const auto client = must(connect::open(control({"start", "--separate", "--bench"}).toStdString())).client;
  std::string role;
  const auto kill = [&](const TableName& table) {
    const ServerName server = must(client->regions(table)).back().server;
    for (const QString& line : control({"roles"}).split('\n')) {
      if (line.endsWith(QString::number(server.port)))
        role = line.simplified().section(' ', 0, 0).toStdString();
    }
    control({"kill", role});
  };
  AdminTimes times;
  for (int round = 0; round < kAdminRounds; ++round) {
    if (round > 0) control({"restart", role});
    timeAdminRound(*client, kill, times);
  }
  control({"stop"});
  return times;
}

}  // namespace

ROWSCOPE_BENCHMARK(admin) {
  AdminTimes ours;
  for (int round = 0; round < kAdminRounds; ++round) {
    SandboxWithDoors sandbox;
    const auto kill = [&](const TableName& table) {
      // Behind the doors, servers have other names than clients hear.
      const ServerName server = must(sandbox.inProcess().regions(table)).back().server;
      must(sandbox.inProcess().call(api::KillServer{.server = server}));
    };
    timeAdminRound(*must(connect::open(sandbox.hbaseAddress())).client, kill, ours);
  }
  for (const auto& [what, theirs] : timeAdminOnHBase())
    reportTimes(what, "Apache HBase", ours[what], theirs, "ms");
}

}  // namespace rowscope::bench
