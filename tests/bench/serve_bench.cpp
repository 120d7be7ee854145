// `rowscope-cli serve` beside Apache HBase: how soon it answers, in how much memory, and YCSB on the same
// stock Java client. Each side is started afresh and runs alone.

#include <QTemporaryDir>

#include <fstream>
#include <map>
#include <sstream>

#include "api/internals.h"
#include "bench/bench.h"
#include "connect/connect.h"
#include "support/serve_process.h"

namespace rowscope::bench {
namespace {

constexpr std::string_view kApacheHBase = "Apache HBase";
constexpr std::string_view kYcsbTable = "usertable";
constexpr int kYcsbRegions = 8;

// The heaps that the caches are shares of: that of `./dev hbase start --bench`, and the sandbox's default.
constexpr double kPeerHeapMb = 4096;
constexpr double kSandboxHeapMb = 256;

int sizeFromEnvironment(const char* variable, int usual) {
  return qEnvironmentVariableIsSet(variable) ? qEnvironmentVariableIntValue(variable) : usual;
}

/// `field` is VmRSS for now, or VmHWM for the peak.
double residentMb(int process, const std::string& field) {
  std::ifstream status(fmt::format("/proc/{}/status", process));
  double kilobytes = 0;
  for (std::string word; status >> word && word != field + ":";) {
  }
  expect(static_cast<bool>(status >> kilobytes), "the server must be running");
  return kilobytes / 1024;
}

/// An Apache HBase of its own, with two region servers in one process.
struct FreshPeer {
  explicit FreshPeer(const std::vector<std::string>& settings = {}) {
    std::vector<std::string> arguments = {"start", "--name", "fresh", "--bench"};
    for (const std::string& setting : settings) arguments.insert(arguments.end(), {"--set", setting});
    const auto started = testing::devHBase(arguments);
    expect(started.exitCode == 0, started.err);
    std::istringstream(started.out) >> address;
    std::string role;
    std::istringstream(testing::devHBase({"roles", "--name", "fresh"}).out) >> role >> process;
  }
  ~FreshPeer() { testing::devHBase({"stop", "--name", "fresh"}); }

  std::string address;
  int process = 0;
};

/// The same for a new sandbox on disk, with every door open.
struct FreshServe {
  FreshServe() { expect(!address.empty(), "serve must get ready"); }

  QTemporaryDir folder;
  testing::ServeProcess serve{"sandbox:" + folder.path().toStdString(), {"--servers", "2"}};
  std::string address = serve.door("zookeeper");
  int process = serve.processId();
};

struct Launches {
  std::vector<double> readyMs;
  std::vector<double> firstPutMs;
  std::vector<double> idleMb;
};

template <class Server>
Launches timeLaunches(int count) {
  Launches launches;
  for (int i = 0; i < count; ++i) {
    std::optional<Server> server;
    launches.readyMs.push_back(measure([&] { server.emplace(); }).seconds * 1000);
    const Timing put = measure([&] {
      const auto client = must(connect::open(server->address)).client;
      must(client->call(api::CreateTable{.schema = {.name = "t", .families = {{.name = "f"}}}}));
      must(client->mutate("t", Mutation::put("r").add("f", "q", "v")));
    });
    launches.firstPutMs.push_back(launches.readyMs.back() + put.seconds * 1000);
    launches.idleMb.push_back(residentMb(server->process, "VmRSS"));
  }
  return launches;
}

struct YcsbSetting {
  int records = sizeFromEnvironment("ROWSCOPE_YCSB_RECORDS", 60'000);
  int threads = 16;
  int cacheMb = sizeFromEnvironment("ROWSCOPE_YCSB_CACHE_MB", 100);  ///< Of each region server.
  bool peerSyncs = false;
};

struct YcsbRounds {
  std::vector<double> rates;
  std::vector<double> p99s;
  std::vector<double> cpus;
};

struct YcsbRun {
  std::map<std::string, YcsbRounds> workloads;
  double peakMb = 0;
};

YcsbRun runYcsb(const std::string& address, int process, const YcsbSetting& setting) {
  // YCSB's keys are "user" and a positive 64-bit hash in decimal, so they start with 1 to 9 about evenly.
  api::CreateTable create{.schema = {.name = kYcsbTable, .families = {{.name = "f"}}}};
  for (int i = 1; i < kYcsbRegions; ++i)
    create.splits.push_back(fmt::format("user{}", 1000 + 8200 * i / kYcsbRegions));
  must(must(connect::open(address)).client->call(create));

  const auto output = testing::devHBase(
      {"java", "--version", "ycsb", "--bench", "--address", address, "--",
       testing::sourcePath("tests/bench/Ycsb.java"), std::string(kYcsbTable), std::to_string(process),
       std::to_string(setting.records), std::to_string(setting.threads),
       std::to_string(sizeFromEnvironment("ROWSCOPE_YCSB_ROUNDS", 3)),
       std::to_string(sizeFromEnvironment("ROWSCOPE_YCSB_ROUND_MS", 2000))});
  expect(output.exitCode == 0, output.err);
  YcsbRun run{.peakMb = residentMb(process, "VmHWM")};
  std::istringstream lines(output.out);
  for (std::string name; lines >> name;) {
    YcsbRounds& rounds = run.workloads[name];
    lines >> rounds.rates.emplace_back() >> rounds.p99s.emplace_back() >> rounds.cpus.emplace_back();
  }
  return run;
}

YcsbRun ycsbOnSandbox(const YcsbSetting& setting) {
  const FreshServe ours;
  constexpr double kLargestShare = 0.4;
  const double heapMb = std::max(kSandboxHeapMb, setting.cacheMb / kLargestShare);
  const Attributes settings = {
      {"rowscope.regionserver.heap.size", std::to_string(static_cast<int64_t>(heapMb) << 20)},
      {"hfile.block.cache.size", fmt::format("{:.6f}", setting.cacheMb / heapMb)}};
  must(must(connect::open(ours.serve.door("grpc"))).client->call(api::ChangeSettings{.values = settings}));
  return runYcsb(ours.address, ours.process, setting);
}

YcsbRun ycsbOnPeer(const YcsbSetting& setting) {
  const FreshPeer peer({fmt::format("hfile.block.cache.size={:.6f}", setting.cacheMb / kPeerHeapMb),
                        fmt::format("hbase.wal.hsync={}", setting.peerSyncs)});
  return runYcsb(peer.address, peer.process, setting);
}

void compareYcsb(const YcsbSetting& setting) {
  fmt::print(
      "  {} records of 1 KB in {} regions on 2 servers with {} MB of cache each, {} threads. HBase {} its "
      "WAL\n",
      setting.records, kYcsbRegions, setting.cacheMb, setting.threads,
      setting.peerSyncs ? "syncs" : "does not sync");
  const YcsbRun ours = ycsbOnSandbox(setting);
  const YcsbRun theirs = ycsbOnPeer(setting);
  for (const std::string name : {"load", "A", "B", "C", "D", "E", "F"}) {
    const YcsbRounds& own = ours.workloads.at(name);
    const YcsbRounds& other = theirs.workloads.at(name);
    reportRates(name + ": throughput", kApacheHBase, own.rates, other.rates, "a second");
    reportTimes(name + ": p99", kApacheHBase, own.p99s, other.p99s, "µs");
    reportTimes(name + ": the server's CPU an operation", kApacheHBase, own.cpus, other.cpus, "µs");
  }
  reportTimes("the server's peak memory", kApacheHBase, {ours.peakMb}, {theirs.peakMb}, "MB");
}

}  // namespace

ROWSCOPE_BENCHMARK(launch) {
  const int rounds = sizeFromEnvironment("ROWSCOPE_LAUNCHES", 3);
  const Launches ours = timeLaunches<FreshServe>(rounds);
  const Launches theirs = timeLaunches<FreshPeer>(rounds);
  reportTimes("launch to ready (goal: 100 ms)", kApacheHBase, ours.readyMs, theirs.readyMs, "ms");
  reportTimes("launch to a new table's first answered put", kApacheHBase, ours.firstPutMs, theirs.firstPutMs,
              "ms");
  reportTimes("resident memory then (goal: 32 MB)", kApacheHBase, ours.idleMb, theirs.idleMb, "MB");
}

ROWSCOPE_BENCHMARK(ycsb) { compareYcsb({}); }

ROWSCOPE_BENCHMARK(ycsbBeyondCache) { compareYcsb({.cacheMb = 8}); }

ROWSCOPE_BENCHMARK(ycsbOneThread) {
  YcsbSetting setting{.threads = 1};
  setting.records /= 3;
  compareYcsb(setting);
}

ROWSCOPE_BENCHMARK(ycsbEqualDurability) { compareYcsb({.peerSyncs = true}); }

}  // namespace rowscope::bench
