#include "bench/bench.h"

#include <sys/resource.h>

#include <QCoreApplication>

#include <algorithm>
#include <ctime>
#include <map>

namespace rowscope::bench {
namespace {

std::map<std::string, void (*)()>& benchmarks() {
  static std::map<std::string, void (*)()> all;
  return all;
}

std::string firstLineOf(const testing::ProgramOutput& output) {
  expect(output.exitCode == 0, output.err);
  return output.out.substr(0, output.out.find('\n'));
}

/// The usual limit on a desktop. It must be set first, because the file system reads it once.
void limitOpenFiles() {
  rlimit limit{};
  getrlimit(RLIMIT_NOFILE, &limit);
  limit.rlim_cur = 1024;
  expect(setrlimit(RLIMIT_NOFILE, &limit) == 0, "the limit on open files cannot be set");
}

void reportPair(std::string_view what, std::string_view peer, const std::vector<double>& ours,
                const std::vector<double>& theirs, std::string_view unit, bool moreIsBetter) {
  std::vector<double> ratios(ours.size());
  for (size_t i = 0; i < ours.size(); ++i)
    ratios[i] = moreIsBetter ? ours[i] / theirs.at(i) : theirs.at(i) / ours[i];
  fmt::print("  {}\n", what);
  report("  Rowscope", ours, unit);
  report(fmt::format("  {}", peer), theirs, unit);
  report("  ratio", ratios, moreIsBetter ? "times as many" : "times less");
}

int runBenchmarks(std::vector<std::string> names) {
  std::vector<std::string> known;
  for (const auto& [name, run] : benchmarks()) known.push_back(name);
  if (names.empty()) names = known;
  if (!std::ranges::all_of(names, [](const auto& name) { return benchmarks().contains(name); })) {
    fmt::print(stderr, "Usage: ./dev bench [NAME...]\n");
    for (const auto& name : known) fmt::print(stderr, "  {}\n", name);
    return 2;
  }
  limitOpenFiles();
  for (const auto& name : names) {
    fmt::print("\n{}\n", name);
    benchmarks().at(name)();
  }
  return 0;
}

}  // namespace

bool registerBenchmark(const char* name, void (*run)()) { return benchmarks().emplace(name, run).second; }

Timing measure(const std::function<void()>& work) {
  const auto started = std::chrono::steady_clock::now();
  const std::clock_t cpuBefore = std::clock();
  work();
  return {std::chrono::duration<double>(std::chrono::steady_clock::now() - started).count(),
          static_cast<double>(std::clock() - cpuBefore) / CLOCKS_PER_SEC};
}

double report(std::string_view what, std::vector<double> samples, std::string_view unit) {
  std::ranges::sort(samples);
  const double median = samples[samples.size() / 2];
  const int decimals = median < 100 ? 2 : 0;
  fmt::print("  {:<58}{:>12.{}f} {}", what, median, decimals, unit);
  if (samples.size() > 1) {
    fmt::print("  ({:.{}f} to {:.{}f}, {} runs)", samples.front(), decimals, samples.back(), decimals,
               samples.size());
  }
  fmt::print("\n");
  std::fflush(stdout);
  return median;
}

void reportRates(std::string_view what, std::string_view peer, const std::vector<double>& ours,
                 const std::vector<double>& theirs, std::string_view unit) {
  reportPair(what, peer, ours, theirs, unit, true);
}

void reportTimes(std::string_view what, std::string_view peer, const std::vector<double>& ours,
                 const std::vector<double>& theirs, std::string_view unit) {
  reportPair(what, peer, ours, theirs, unit, false);
}

void expect(bool holds, std::string_view what) {
  if (!holds) testing::failSetUp(makeError(ErrorCode::Failed, "The benchmark went wrong: {}", what));
}

std::string peerAddress() {
  return firstLineOf(testing::devHBase({"start", "--name", std::string(kPeerName), "--bench"}));
}

std::filesystem::path flightsFile() {
  return firstLineOf(testing::runProgram(testing::sourcePath("scripts/flights.sh"), {}));
}

}  // namespace rowscope::bench

int main(int argc, char** argv) {
  const QCoreApplication application(argc, argv);
  return rowscope::bench::runBenchmarks({argv + 1, argv + argc});
}
