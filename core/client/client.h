#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "api/cluster.h"
#include "client/scanner.h"

namespace rowscope::client {

using api::Context;

class Router;

struct Options {
  bool readOnly = false;  ///< Refuses every request that changes the cluster.
  /// For one operation with all its retries, or one step of a scan, unless its context has a deadline.
  std::chrono::milliseconds operationTimeout = std::chrono::minutes(2);
  std::chrono::milliseconds callTimeout = std::chrono::seconds(60);  ///< For one attempt at a data call.
  size_t maxCellSize = kDefaultMaxCellSize;
};

struct Aggregate {
  std::optional<int64_t> value;  ///< The sum, minimum or maximum.
  uint64_t rows = 0;             ///< The count, or an average's divisor.
};

/// The one client of every backend: it locates regions, routes, and retries. Its calls block, and any number
/// of threads may share it.
class Client {
 public:
  explicit Client(std::shared_ptr<api::Cluster> cluster, Options options = {});
  ~Client();

  bool readOnly() const;
  bool hasInternals() const;

  /// For serving the cluster to other programs. Calls made on it get past `Options::readOnly`.
  std::shared_ptr<api::Cluster> cluster() const;

  /// Where it believes regions to be, from earlier requests.
  std::vector<RegionLocation> knownLocations() const;

  /// The next request to the table looks its region up in hbase:meta again, as a new client's would.
  void forgetLocations(const TableName& table);

  Result<Row> get(const TableName& table, Get get, const Context& context = {});

  /// The row holds the new cells of an increment or an append.
  Result<Row> mutate(const TableName& table, Mutation mutation, const Context& context = {});

  /// Changes one row atomically, and only if the condition holds.
  Result<api::Mutated> mutateRow(const TableName& table, std::vector<Mutation> mutations,
                                 std::optional<Condition> condition = {}, const Context& context = {});

  /// A result per action, in order. Servers are called side by side.
  std::vector<Result<Row>> batch(const TableName& table, std::vector<Action> actions,
                                 const Context& context = {});

  /// Nothing is read until the scanner is.
  Scanner scan(const TableName& table, Scan scan, const Context& context = {});

  /// All that a scan returns, for results known to be small.
  Result<std::vector<Row>> scanAll(const TableName& table, Scan scan, const Context& context = {});

  /// Worked out by the servers. The table needs HBase's AggregateImplementation coprocessor.
  Result<Aggregate> aggregate(const TableName& table, api::Aggregation aggregation, const Scan& scan,
                              const Context& context = {});

  /// Loads HFiles that lie within one region atomically. False if they do not fit the region of `row`.
  Result<bool> bulkLoad(const TableName& table, BytesView row, std::vector<api::FamilyFile> files,
                        const Context& context = {});

  /// Fresh from the cluster, in key order, with no holes.
  Result<std::vector<RegionLocation>> regions(const TableName& table, const Context& context = {});
  Result<TableState> tableState(const TableName& table, const Context& context = {});

  /// Every region, or only the one that holds `row`. Returns once the files are written.
  Result<void> flush(const TableName& table, std::optional<Bytes> row = {}, const Context& context = {});
  Result<void> flushFamily(const TableName& table, std::optional<Bytes> family,
                           const std::optional<Bytes>& row, const Context& context = {});

  struct Compaction {
    bool major = false;
    std::optional<Bytes> family;
    std::optional<Bytes> row;  ///< Only the region that holds it.
  };

  /// Returns once the compactions are queued.
  Result<void> compact(const TableName& table, const Compaction& compaction, const Context& context = {});
  Result<api::CompactionState> compactionState(const TableName& table, const Context& context = {});

  /// Any request of api/master.h or security.h: client.call(api::DisableTable{.table = "t"}).
#define ROWSCOPE_CLIENT_CALL(Request) \
  Result<api::Request::Response> call(const api::Request& request, const Context& context = {});
  ROWSCOPE_MASTER_CALLS(ROWSCOPE_CLIENT_CALL)
  ROWSCOPE_SECURITY_CALLS(ROWSCOPE_CLIENT_CALL)
#undef ROWSCOPE_CLIENT_CALL

  /// Any request of api/internals.h.
  template <class Request>
  Result<typename Request::Response> call(const Request& request, const Context& context = {});

  /// Requests to one server. They are tried once, since no other server can answer them.
#define ROWSCOPE_CLIENT_CALL(Request)                                                        \
  Result<api::Request::Response> call(const ServerName& server, const api::Request& request, \
                                      const Context& context = {});
  ROWSCOPE_WHOLE_SERVER_CALLS(ROWSCOPE_CLIENT_CALL)
#undef ROWSCOPE_CLIENT_CALL

 private:
  std::shared_ptr<Router> router_;
};

/// From now on, a blocking call on this thread is a bug and aborts. The desktop calls it on its GUI thread.
void forbidBlockingOnThisThread();

}  // namespace rowscope::client
