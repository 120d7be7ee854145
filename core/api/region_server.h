#pragma once

#include <optional>
#include <vector>

#include "api/call.h"
#include "model/diagnostics.h"
#include "model/metrics.h"
#include "model/row.h"

// `region` is always a full region name.

namespace rowscope::api {

struct GetRow : Reads {
  using Response = Row;
  Bytes region;
  Get get;
};

struct Mutated {
  bool processed = true;  ///< False if the condition failed.
  Row row;                ///< The new cells of increments and appends.
};

/// Changes to one row, applied together or not at all.
struct MutateRow : Writes {
  using Response = Mutated;
  Bytes region;
  std::vector<Mutation> mutations;
  std::optional<Condition> condition;
};

struct RegionActions {
  Bytes region;
  std::vector<Action> actions;
};

/// Independent actions for several regions of one server. The response mirrors the request: per region,
/// either one error for all its actions or a result for each, in order.
struct Multi : Writes {
  using Response = std::vector<Result<std::vector<Result<Row>>>>;
  std::vector<RegionActions> regions;
};

struct ScanSlice {
  uint64_t scannerId = 0;
  std::vector<Row> rows;
  bool moreInRegion = false;  ///< False: this region is done, and the scanner is closed.
  bool moreResults = true;    ///< False: a limit or a filter ended the whole scan, and the scanner is closed.
  bool heartbeat = false;     ///< Cut short by time or size, so `rows` may be empty though more follow.
  std::optional<int64_t> readPoint;
  uint32_t leaseMs = 0;
  uint64_t rowsScanned = 0;  ///< In this slice, including those that a filter rejected.
  uint64_t rowsFiltered = 0;
};

/// Opens a scanner and reads its first slice. A server may cut any row into partial ones.
struct OpenScanner : Reads {
  using Response = ScanSlice;
  Bytes region;
  Scan scan;               ///< `limit` is what is left of it, and `caching` bounds the slice.
  bool openOnly = false;   ///< The first slice is empty.
  bool wholeRows = false;  ///< Only the scan's `batch` cuts a row, for a client that cannot join parts.
};

struct ContinueScanner : Reads {
  using Response = ScanSlice;
  uint64_t scannerId = 0;
  uint64_t callSequence = 0;  ///< 0 on the first call after the open.
  int caching = 0;            ///< Rows in this slice; 0 leaves it to the scan's size limit.
  int64_t limit = 0;          ///< The whole rows that are left of the scan's limit; 0 is no limit.
  bool renewOnly = false;     ///< Renews the lease, and reads nothing.
  bool unnumbered = false;    ///< `callSequence` is neither checked nor advanced.
};

struct CloseScanner : Reads {
  using Response = void;
  uint64_t scannerId = 0;
};

enum class Aggregation : uint8_t { Count, Sum, Min, Max, Average };

struct PartialAggregate {
  std::optional<int64_t> value;    ///< The sum, minimum or maximum; nothing if no cell held 8 bytes.
  uint64_t rows = 0;               ///< For Count and Average.
  std::optional<int64_t> squares;  ///< With the sandbox's Average: the sum of each row's sum squared.
};

/// One region's part, as HBase's AggregateImplementation works it out with LongColumnInterpreter.
struct AggregateRegion : Reads {
  using Response = PartialAggregate;
  Bytes region;
  Aggregation aggregation = Aggregation::Count;
  Scan scan;
};

struct FamilyFile {
  Bytes family;
  std::string path;  ///< As the server sees it.
};

/// Adopts copies of HFiles atomically. False, with nothing loaded, if one does not lie within the region.
struct BulkLoad : Writes {
  using Response = bool;
  Bytes region;
  std::vector<FamilyFile> files;
};

/// Answers once the files are written.
struct FlushRegion : Command {
  Bytes region;
  std::optional<Bytes> family;
};

/// Answers once the compaction is queued; GetCompactionState tells when it is over.
struct CompactRegion : Command {
  Bytes region;
  std::optional<Bytes> family;
  bool major = false;
};

using CompactionState = rowscope::CompactionState;

struct GetCompactionState : Reads {
  using Response = CompactionState;
  Bytes region;
};

/// Measured at the time of the call, unlike the master's cluster status.
struct GetRegionLoads : Reads {
  using Response = std::vector<RegionLoad>;
  std::optional<TableName> table;
};

struct GetServerCounters : Reads {
  using Response = ServerCounters;
  std::optional<int> infoPort;  ///< From the server's load.
};

// Apache HBase serves the next three on its web port, so there a master answers them too.

/// Sorted by name, with secrets masked.
struct ReadConfiguration : Reads {
  using Response = std::vector<ConfigurationEntry>;
  std::optional<int> infoPort;
};

/// Whole lines, with secrets masked. Unsupported if the server has no log file.
struct ReadLogTail : Reads {
  using Response = std::string;
  std::optional<int> infoPort;
  uint32_t kilobytes = 64;
};

/// In the server's order.
struct ListTasks : Reads {
  using Response = std::vector<ServerTask>;
  std::optional<int> infoPort;
  std::string filter = "general";  ///< HBase's word: all, general, handler, rpc or operation.
};

/// Apache HBase keeps calls that took over hbase.ipc.warn.response.time, and only if
/// hbase.regionserver.slowlog.buffer.enabled is set. The sandbox keeps its slowest of the last two minutes.
struct ListSlowCalls : Reads {
  using Response = std::vector<SlowCall>;
};

struct RollWal : Command {};

// clang-format off
/// Those that concern a server as a whole.
#define ROWSCOPE_WHOLE_SERVER_CALLS(X) \
  X(GetRegionLoads) X(GetServerCounters) X(ReadConfiguration) X(ReadLogTail) X(ListTasks) X(ListSlowCalls) \
  X(RollWal)
#define ROWSCOPE_REGION_SERVER_CALLS(X) \
  X(GetRow) X(MutateRow) X(Multi) X(OpenScanner) X(ContinueScanner) X(CloseScanner) \
  X(AggregateRegion) X(BulkLoad) X(FlushRegion) X(CompactRegion) X(GetCompactionState) \
  ROWSCOPE_WHOLE_SERVER_CALLS(X)
// clang-format on

class RegionServer {
 public:
  virtual ~RegionServer() = default;
  ROWSCOPE_REGION_SERVER_CALLS(ROWSCOPE_PURE_CALL)
};

}  // namespace rowscope::api
