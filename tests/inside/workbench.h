#pragma once

#include <QTemporaryDir>

#include "api/internals.h"
#include "api/trace.h"
#include "client/client.h"
#include "faults/fault_file_system.h"
#include "remote/remote.h"
#include "sandbox/sandbox.h"
#include "storage/io/clock.h"
#include "support/test.h"

namespace rowscope::testing {

/// In a class's initTestCase_data(), makes each of its tests run in process and over gRPC.
void addBothWays();

/// A sandbox in memory on a clock that stands still, reached in the way that the current row says. Its
/// helpers work on table `t` and family `f`, and end the program if they fail.
class Workbench {
 public:
  static constexpr int64_t kNowMs = 1'000'000;

  Workbench() { open(); }
  void reopen();

  template <class Request>
  auto call(const Request& request) {
    return must(client->call(request));
  }

  void createTable(Attributes family = {},
                   Attributes configuration = {{"hbase.regionserver.compaction.enabled", "false"}});
  void apply(Mutation mutation) const { must(client->mutate("t", std::move(mutation))); }
  void put(const Bytes& row, BytesView qualifier, int64_t at, BytesView value = "v") const {
    apply(Mutation::put(row).add("f", qualifier, value, at));
  }
  void flush() const { must(client->flush("t")); }
  void compact(bool major);

  struct Followed {
    Row answer;
    std::vector<api::TraceStep> steps;
  };
  Followed follow(const Get& get, const TableName& table = "t") const;

  /// The server of the table's first region, with that region alone.
  api::ServerOutline server(const TableName& table = "t");
  api::StoreOutline store() { return server().regions.at(0).stores.at(0); }
  std::vector<CellCopy> cellsOfFile(const std::string& file);
  std::vector<CellCopy> cellsOfMemStore();
  Event lastEvent(Event::Kind kind);

  const std::shared_ptr<FaultFileSystem> disk = std::make_shared<FaultFileSystem>();

 private:
  void open();

  QTemporaryDir sockets_;
  std::shared_ptr<sandbox::Sandbox> sandbox_;
  std::unique_ptr<remote::Server> served_;

 public:
  std::shared_ptr<client::Client> client;
};

/// Such as "r/q@5=v", with a marker's type in place of its value.
std::string shortText(const CellCopy& cell);
std::string shortText(const std::vector<CellCopy>& cells);
std::string shortText(const Row& row);

}  // namespace rowscope::testing
