#pragma once

#include <future>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "faults/fault_file_system.h"
#include "sandbox/server/region_server.h"
#include "storage/io/clock.h"
#include "storage/io/executor.h"
#include "support/test.h"

namespace rowscope::testing {

/// Stands in for the cluster: it keeps what a catalog would, and notes what it is asked.
class NotingHost final : public sandbox::ServerHost {
 public:
  struct Notes {
    std::vector<std::pair<RegionInfo, sandbox::StoreFileEntry>> files;
    std::map<RegionInfo, uint64_t> flushedSequences;
    std::vector<Event> events;
    std::vector<std::string> splitReasons;
    std::vector<std::string> retiredWals;
    std::map<std::string, std::weak_ptr<const void>> pins;
  };

  NotingHost(storage::FileSystem& files, std::string folder) : files_(files), folder_(std::move(folder)) {}

  Notes notes() const;
  std::vector<Event> events(Event::Kind kind) const;

  Result<void> commit(const ServerName& server, const sandbox::FileChange& change) override;
  std::string newFilePath() override;
  std::shared_ptr<const void> pinFile(const std::string& path) override;
  void requestSplit(const RegionInfo& region, Phrase reason) override;
  void record(Event event, std::vector<api::Rewrite> rewrites) override;
  void retireWal(const ServerName& server, const std::string& path) override;
  Result<std::vector<CellBlock>> metaRows(const Scan& scan) override;

  std::vector<CellBlock> meta;

 private:
  storage::FileSystem& files_;
  const std::string folder_;
  mutable std::mutex mutex_;
  Notes notes_;
  int lastFile_ = 0;
};

/// One region server with one region of table `t`, on a clock that stands still and a disk in memory.
class LoneServer {
 public:
  static constexpr int64_t kStartMs = 1'700'000'000'000;

  struct Options {
    Attributes family;  ///< For both families, `f` and `g`.
    Attributes table;
    Attributes settings;
    std::string realFolder;  ///< If set, the files are the machine's own, and go there.
  };

  explicit LoneServer(const Options& options);
  LoneServer() : LoneServer(Options()) {}
  ~LoneServer();

  /// Opens a region from what the host has committed for it.
  Bytes open(const RegionInfo& info, const TableSchema& table);

  /// Kills the server, and starts another that reopens the region from the files and the WAL.
  void crashAndRecover();

  template <class Request>
  std::future<Result<typename Request::Response>> start(const Request& request,
                                                        const api::Context& context = {}) {
    using Answer = Result<typename Request::Response>;
    const auto promise = std::make_shared<std::promise<Answer>>();
    auto future = promise->get_future();
    server->call(request, context, [promise](Answer answer) { promise->set_value(std::move(answer)); });
    return future;
  }

  template <class Request>
  Result<typename Request::Response> call(const Request& request, const api::Context& context = {}) {
    return start(request, context).get();
  }

  Result<api::Mutated> write(Mutation mutation) {
    return call(api::MutateRow{.region = region, .mutations = {std::move(mutation)}});
  }

  /// The rest end the program if they fail. Without more words, the cell is `f:q` of row `r`.
  void apply(Mutation mutation) { must(write(std::move(mutation))); }
  void put(BytesView value, int64_t at) { apply(Mutation::put("r").add("f", "q", value, at)); }
  void putRow(const Bytes& row, BytesView value = "v") { apply(Mutation::put(row).add("f", "q", value, 1)); }
  void flush() { must(server->flushRegion(region, {"the test asked"})); }
  void compact(bool major);
  void alter(const std::string& attribute, const std::string& value);
  RegionLoad load() const;

  /// Such as "b@2 a@1", with a marker's type in place of its value.
  std::string versions(const Query& query = allVersions());
  std::string rawVersions();
  static Query allVersions();

  std::vector<Row> scan(const Scan& scan);

  /// Such as "a b c".
  std::string keys(const Scan& scan = {});

  FaultFileSystem disk;
  storage::FileSystem& files;
  const std::string folder;
  storage::ManualClock clock{kStartMs};
  storage::Executor executor;
  NotingHost host;
  TableSchema schema;
  const RegionInfo info{.table = "t", .id = 1};
  const Bytes region = info.name();
  std::shared_ptr<sandbox::RegionServer> server;

 private:
  void startServer();
  sandbox::RegionSpec specOf(const RegionInfo& of, const TableSchema& table) const;

  sandbox::Settings settings_;
  int lives_ = 0;
};

std::string versionsIn(const Row& row);

/// Such as "row-00042", which sort as their numbers do.
Bytes numberedRow(int number);

template <class T>
bool isAnswered(const std::future<T>& call) {
  return call.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

}  // namespace rowscope::testing
