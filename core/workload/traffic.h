#pragma once

#include <functional>
#include <span>

#include "client/client.h"
#include "workload/sample_table.h"

namespace rowscope::workload {

/// Which rows the traffic goes to.
enum class Pattern : uint8_t { Trips, Uniform, Zipfian, Sequential, MovingHotRange, ScanHeavy };

struct PatternInfo {
  Pattern pattern;
  const char* id;     ///< For the command line.
  const char* title;  ///< This and the help are translated in the context "Traffic".
  const char* help;
  double readShare;  ///< One that shows the pattern well.
};

/// In the order of Pattern.
std::span<const PatternInfo> patterns();
inline const PatternInfo& infoOf(Pattern pattern) { return patterns()[static_cast<size_t>(pattern)]; }

/// On a table that Rowscope did not make, the traffic draws on a sample of its keys, and a write puts a cell
/// back exactly as it was read.
struct Traffic {
  Pattern pattern = Pattern::Trips;
  std::optional<TableName> table;   ///< Nothing: the pattern's own, which is made and filled if need be.
  double rate = 2000;               ///< Operations a second; 0 is as fast as possible.
  std::optional<double> readShare;  ///< 0 to 1. Nothing: the pattern's.
  int threads = 2;
  std::optional<std::chrono::milliseconds> duration;
  std::optional<uint64_t> operations;
  uint64_t seed = 1;
};

Result<void> validate(const Traffic& traffic);

/// The table that it goes to.
TableName tableOf(const Traffic& traffic);

/// Rows are counted as the servers count them, but they add a read for each region in which a scan finds
/// nothing.
struct TrafficCounts {
  uint64_t reads = 0;
  uint64_t writes = 0;
  double seconds = 0;
  uint64_t operations = 0;
  std::optional<double>
      loadedShare;  ///< Only while its own table is being filled, before the traffic starts.
};

/// Called on the calling thread a few times a second.
using TrafficProgress = std::function<void(const TrafficCounts&)>;

/// Blocks until the duration or the operations are used up, an operation fails for good, or a stop is
/// requested. A stop is a normal end.
Result<TrafficCounts> runTraffic(client::Client& client, const Traffic& traffic,
                                 const TrafficProgress& progress = {}, const api::Context& context = {});

}  // namespace rowscope::workload
