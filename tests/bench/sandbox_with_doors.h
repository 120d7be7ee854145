#pragma once

#include <QTemporaryDir>

#include "bench/bench.h"
#include "client/buffered_writer.h"
#include "connect/connect.h"
#include "host/doors.h"

namespace rowscope::bench {

/// A sandbox on disk with its doors open, so that a client crosses a socket to it as it does to the peer.
class SandboxWithDoors {
 public:
  SandboxWithDoors()
      : owner_(must(connect::open(folderAddress())).client),
        doors_(must(
            host::Doors::open(owner_->cluster(), {.zooKeeperPort = 0, .thriftPort = 0, .grpcPort = 0}))) {}

  client::Client& inProcess() { return *owner_; }
  std::string folderAddress() const { return "sandbox:" + folder_.path().toStdString(); }
  std::string hbaseAddress() const {
    return fmt::format("hbase://localhost:{}", doors_->addresses().zooKeeperPort.value());
  }
  std::string grpcAddress() const {
    return fmt::format("grpc://localhost:{}", doors_->addresses().grpcPort.value());
  }
  int thriftPort() const { return doors_->addresses().thriftPort.value(); }

 private:
  QTemporaryDir folder_;
  std::shared_ptr<client::Client> owner_;
  std::unique_ptr<host::Doors> doors_;
};

inline void dropTable(client::Client& client, const TableName& table) {
  must(client.call(api::DisableTable{.table = table}));
  must(client.call(api::DeleteTable{.table = table}));
}

/// Writes mutationOf(0), mutationOf(1) and so on, in batches.
inline void writeAll(client::Client& client, const TableName& table, int count,
                     const std::function<Mutation(int)>& mutationOf) {
  client::BufferedWriter writer(client, table);
  for (int index = 0; index < count; ++index) must(writer.add(mutationOf(index)));
  must(writer.flush());
}

/// Stands for the keys, columns and values that a scan returns.
inline uint64_t digestOfScan(client::Client& client, const TableName& table, const Scan& scan) {
  uint64_t digest = 0;
  for (auto scanner = client.scan(table, scan); const auto row = must(scanner.next());) {
    for (const Cell cell : row->cells) {
      for (const BytesView part : {cell.row, cell.qualifier, cell.value})
        digest = digest * 31 + part.size() + (part.empty() ? 0 : static_cast<uint8_t>(part.back()));
    }
  }
  return digest;
}

}  // namespace rowscope::bench
