// The sandbox in process, through the client, beside a release build of RocksDB.

#include <QTemporaryDir>

#include <sstream>

#include "api/internals.h"
#include "bench/bench.h"
#include "bench/store_loop.h"
#include "connect/connect.h"

namespace rowscope::bench {
namespace {

class SandboxStore {
 public:
  explicit SandboxStore(const std::string& folder)
      : client_(must(connect::open("sandbox:" + folder)).client) {
    // The cache is 0.4 of the heap, and the table's one region lives on one server.
    must(client_->call(api::ChangeSettings{
        .values = {{"rowscope.regionserver.heap.size", std::to_string(kStoreCacheBytes * 10 / 4)}}}));
    must(client_->call(api::CreateTable{
        .schema = {.name = table_, .families = {{"f"}}, .attributes = {{"SPLIT_ENABLED", "false"}}}}));
  }

  void put(const Bytes& key, BytesView value, bool synced) {
    Mutation put = Mutation::put(key);
    put.add("f", "", value);
    put.durability = synced ? Durability::SyncWal : Durability::AsyncWal;
    must(client_->mutate(table_, std::move(put)));
  }

  void get(const Bytes& key, const auto& use) {
    use(must(client_->get(table_, Get(key))).cells.front().value);
  }

  void scan(const auto& use) {
    auto scanner = client_->scan(table_, {});
    while (const auto row = must(scanner.next())) use(row->cells.front().value);
  }

  void compact() {
    must(client_->flush(table_));
    must(client_->compact(table_, {.major = true}));
    expect(testing::eventually(
               [&] { return must(client_->compactionState(table_)) == api::CompactionState::None; }),
           "the compaction did not end");
  }

 private:
  const TableName table_ = "store";
  std::shared_ptr<client::Client> client_;
};

StoreRun runRocksDb(uint64_t rows) {
  const QTemporaryDir folder;
  const auto output = testing::runProgram(
      "/bin/bash", {testing::sourcePath("scripts/rocksdb.sh"), testing::builtProgram("rocksdb_peer"),
                    folder.path().toStdString(), std::to_string(rows)});
  expect(output.exitCode == 0, output.err);
  StoreRun run;
  std::istringstream figures(output.out);
  figures >> run.digest;
  for (double& rate : run.perSecond) figures >> rate;
  return run;
}

}  // namespace

ROWSCOPE_BENCHMARK(rocksdb) {
  constexpr uint64_t kRows = 1'500'000;
  std::array<std::vector<double>, kStorePhases.size()> ours;
  std::array<std::vector<double>, kStorePhases.size()> theirs;
  for (int round = 0; round < 3; ++round) {
    const StoreRun peer = runRocksDb(kRows);
    const QTemporaryDir folder;
    SandboxStore store(folder.path().toStdString());
    const StoreRun sandbox = driveStore(store, kRows);
    expect(sandbox.digest == peer.digest, "the sandbox and RocksDB gave different answers");
    for (size_t phase = 0; phase < kStorePhases.size(); ++phase) {
      ours.at(phase).push_back(sandbox.perSecond.at(phase));
      theirs.at(phase).push_back(peer.perSecond.at(phase));
    }
  }
  for (size_t phase = 0; phase < kStorePhases.size(); ++phase)
    reportRates(kStorePhases.at(phase), "RocksDB", ours.at(phase), theirs.at(phase), "a second");
}

}  // namespace rowscope::bench
