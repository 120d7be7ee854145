#pragma once

#include <functional>
#include <string>
#include <vector>

#include "support/programs.h"
#include "support/test.h"

namespace rowscope::bench {

using testing::must;

bool registerBenchmark(const char* name, void (*run)());

struct Timing {
  double seconds = 0;
  double cpuSeconds = 0;  ///< Of this process, all threads.
};

Timing measure(const std::function<void()>& work);

/// Prints the median of the samples and their range, and returns the median.
double report(std::string_view what, std::vector<double> samples, std::string_view unit);

/// Prints both medians, and the ratio of ours to the peer's with its range over the rounds.
void reportRates(std::string_view what, std::string_view peer, const std::vector<double>& ours,
                 const std::vector<double>& theirs, std::string_view unit);

/// The same for times, where the ratio is the peer's to ours.
void reportTimes(std::string_view what, std::string_view peer, const std::vector<double>& ours,
                 const std::vector<double>& theirs, std::string_view unit);

/// A benchmark that gets a wrong answer has measured nothing, so this ends the program.
void expect(bool holds, std::string_view what);

/// The address of an Apache HBase tuned for benchmarks. The first call starts it; ./dev bench stops it.
std::string peerAddress();
constexpr std::string_view kPeerName = "peer";

/// The nycflights13 CSV, fetched on first use.
std::filesystem::path flightsFile();

}  // namespace rowscope::bench

/// Defines a benchmark that `./dev bench NAME` runs.
#define ROWSCOPE_BENCHMARK(name)                                         \
  static void name##Benchmark();                                         \
  [[maybe_unused]] static const bool RS_JOIN(kRegistered, __COUNTER__) = \
      ::rowscope::bench::registerBenchmark(#name, &name##Benchmark);     \
  static void name##Benchmark()
