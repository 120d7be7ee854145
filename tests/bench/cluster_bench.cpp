#include <QTemporaryDir>

#include "api/internals.h"
#include "bench/bench.h"
#include "client/client.h"
#include "sandbox/sandbox.h"

namespace rowscope::bench {
namespace {

constexpr int kClusterRuns = 5;

Bytes clusterRow(int index) { return fmt::format("{:08}", index); }

void createEvenTable(client::Client& client, int regions, int rows) {
  api::CreateTable create{.schema = {.name = "t", .families = {{.name = "f"}}}};
  for (int region = 1; region < regions; ++region)
    create.splits.push_back(clusterRow(region * (rows / regions)));
  must(client.call(create));
}

void putEveryRow(client::Client& client, int rows, const Bytes& value) {
  constexpr int kBatch = 1000;
  for (int first = 0; first < rows; first += kBatch) {
    std::vector<Action> puts;
    for (int row = first; row < first + kBatch; ++row)
      puts.emplace_back(Mutation::put(clusterRow(row)).add("f", "q", value));
    for (auto& result : client.batch("t", std::move(puts))) must(std::move(result));
  }
}

void readEachRegion(client::Client& client, int regions, int rows, const Bytes& value) {
  for (int region = 0; region < regions; ++region) {
    const Row row = must(client.get("t", Get(clusterRow(region * (rows / regions)))));
    expect(row.value("f", "q") == value, "a row was lost");
  }
}

}  // namespace

ROWSCOPE_BENCHMARK(failover) {
  constexpr int kRegions = 30;
  const Bytes value(100, 'v');
  for (const int rows : {30000, 300000}) {
    std::vector<double> samples;
    for (int run = 0; run < kClusterRuns; ++run) {
      const QTemporaryDir folder;
      client::Client client(must(sandbox::Sandbox::open({.folder = folder.path().toStdString()})));
      createEvenTable(client, kRegions, rows);
      putEveryRow(client, rows, value);
      const ServerName victim = must(client.regions("t")).front().server;
      samples.push_back(1000 * measure([&] {
                                 must(client.call(api::KillServer{.server = victim}));
                                 readEachRegion(client, kRegions, rows, value);
                               }).seconds);
    }
    report(fmt::format("kill to reads of its 10 regions, {} rows to replay", rows / 3), samples, "ms");
  }
}

ROWSCOPE_BENCHMARK(regions) {
  constexpr int kRegions = 2000;
  const Bytes value(100, 'v');

  const QTemporaryDir folder;
  const auto open = [&] { return must(sandbox::Sandbox::open({.folder = folder.path().toStdString()})); };
  report("make and close an empty sandbox", {1000 * measure(open).seconds}, "ms");
  {
    client::Client client(open());
    createEvenTable(client, kRegions, kRegions);
    putEveryRow(client, kRegions, value);
  }
  std::vector<double> opens;
  std::vector<double> reads;
  for (int run = 0; run < kClusterRuns; ++run) {
    std::optional<client::Client> client;
    opens.push_back(1000 * measure([&] { client.emplace(open()); }).seconds);
    reads.push_back(1000 * measure([&] { readEachRegion(*client, kRegions, kRegions, value); }).seconds);
  }
  report("open 2,000 regions with a file each, under 1,024 open files", opens, "ms");
  report("then read a row of each", reads, "ms");
}

}  // namespace rowscope::bench
