#include <sys/resource.h>
#include <QTemporaryDir>

#include <thread>

#include "api/internals.h"
#include "bench/bench.h"
#include "client/attempts.h"
#include "connect/connect.h"
#include "monitor/monitor.h"
#include "monitor/synthetic_cluster.h"
#include "workload/traffic.h"

namespace rowscope::bench {
namespace {

/// Samples once a second into a history on disk, as a window does, for as long as it lives.
std::jthread watchInBackground(monitor::Monitor& monitor) {
  return std::jthread([&monitor](const std::stop_token& stop) {
    for (client::sleepUntil(api::SteadyClock::now() + monitor.interval() / 2, {.stop = stop});
         !stop.stop_requested();
         client::sleepUntil(api::SteadyClock::now() + monitor.interval(), {.stop = stop})) {
      must(monitor.sample());
    }
  });
}

/// Gets that the cache answers are the cheapest calls, so the cost of watching shows most in them.
double cachedGetRate(client::Client& client) {
  const auto counts =
      must(workload::runTraffic(client, {.pattern = workload::Pattern::Uniform,
                                         .rate = 0,
                                         .readShare = 1,
                                         .threads = static_cast<int>(std::thread::hardware_concurrency()),
                                         .duration = std::chrono::seconds(1)}));
  return static_cast<double>(counts.reads) / counts.seconds;
}

}  // namespace

/// One sandbox in turns: first it notes and times nothing, and then it is watched.
ROWSCOPE_BENCHMARK(watching) {
  constexpr int kTurns = 20;
  const QTemporaryDir folder;
  const auto watched = must(connect::open("temp:")).client;
  const auto setSamplingLimit = [&](const char* limit) {
    must(watched->call(api::ChangeSettings{.values = {{"rowscope.regionserver.sampling.limit", limit}}}));
  };
  monitor::Monitor monitor(watched, must(monitor::History::create(folder.filePath("history").toStdString())));
  std::vector<double> unwatchedRates;
  std::vector<double> costs;
  for (int turn = 0; turn <= kTurns; ++turn) {
    setSamplingLimit("0");
    const double without = cachedGetRate(*watched);
    setSamplingLimit("");
    const std::jthread watcher = watchInBackground(monitor);
    const double with = cachedGetRate(*watched);
    if (turn == 0) continue;  // It fills the caches.
    unwatchedRates.push_back(without);
    costs.push_back(100 * (1 - with / without));
  }
  expect(must(monitor.history()->heat({.measure = monitor::HeatMeasure::Reads})).highestPeak > 0,
         "nothing was watched");
  report("cached gets, unwatched", unwatchedRates, "a second");
  report("throughput lost to watching", costs, "%");

  std::vector<double> idle;
  for (int sample = 0; sample < 100; ++sample)
    idle.push_back(measure([&] { must(monitor.sample()); }).cpuSeconds * 1000);
  report("one sample of an idle sandbox, recorded", idle, "ms of CPU");
}

ROWSCOPE_BENCHMARK(history) {
  constexpr size_t kRegions = 10'000;
  constexpr int64_t kEndMs = 1'700'002'800'000;
  constexpr int64_t kDayMs = testing::SyntheticCluster::kDayMs;
  const QTemporaryDir folder;
  const std::string file = folder.filePath("history").toStdString();
  must(testing::SyntheticCluster(kRegions).recordDay(*must(monitor::History::create(file)), kEndMs));
  const auto history = must(monitor::History::open(file));
  expect(must(history->span())->fromMs == kEndMs - kDayMs, "the day did not fit");

  std::vector<double> days;
  std::vector<double> hours;
  std::vector<double> scrubs;
  for (int run = 0; run < 10; ++run) {
    const int64_t fromMs = kEndMs - kDayMs * (run + 1) / 11;
    const monitor::HeatQuery hour{
        .time = {fromMs, fromMs + kDayMs / 24}, .top = run * 0.05, .bottom = run * 0.05 + 0.1};
    days.push_back(measure([&] {
                     expect(must(history->heat({})).highestPeak > 2000, "the hot range was lost");
                   }).seconds *
                   1000);
    hours.push_back(
        measure([&] { expect(!must(history->heat(hour)).cells.empty(), "an hour was empty"); }).seconds *
        1000);
    scrubs.push_back(measure([&] {
                       expect(must(history->snapshotAt(fromMs))->regions.size() == kRegions,
                              "regions were lost");
                     }).seconds *
                     1000);
  }
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  report("heat map of 10,000 regions over a day", days, "ms");
  report("heat map of 1,000 of them over an hour", hours, "ms");
  report("their state at a past time", scrubs, "ms");
  report("the day's file", {static_cast<double>(std::filesystem::file_size(file) >> 20)}, "MB");
  report("this process's peak memory", {static_cast<double>(usage.ru_maxrss >> 10)}, "MB");
}

}  // namespace rowscope::bench
