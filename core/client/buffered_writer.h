#pragma once

#include <future>

#include "client/client.h"

namespace rowscope::client {

/// Gathers mutations into batches, and fills one while the last is on its way. Those of one row apply in the
/// order added. For one thread. What was added after the last flush() is not sent when it is destroyed.
class BufferedWriter {
 public:
  /// HBase's default for `hbase.client.write.buffer`.
  static constexpr size_t kDefaultBytes = 2 << 20;

  enum class Sending : uint8_t {
    Whole,
    /// A batch's lower and upper keys go side by side. A sandbox in this process works on its caller's
    /// thread, so this gives it a second core, but the order of its requests then differs from run to run.
    InHalves,
  };

  BufferedWriter(Client& client, TableName table, Context context = {}, Sending sending = Sending::Whole,
                 size_t bufferBytes = kDefaultBytes);

  /// An error is that of a mutation that failed, perhaps an earlier one.
  Result<void> add(Mutation mutation);

  /// Returns once everything added is acknowledged.
  Result<void> flush();

  /// Drops what is not sent yet, and waits for what is, so that acknowledged() is final.
  void abandon();

  /// Mutations known to be applied.
  uint64_t acknowledged() const { return acknowledged_; }

 private:
  Result<void> send();
  Result<void> finishBatch();

  Client& client_;
  const TableName table_;
  const Context context_;
  const Sending sending_;
  const size_t bufferBytes_;
  std::vector<Action> buffer_;
  size_t bytes_ = 0;
  uint64_t acknowledged_ = 0;
  std::vector<std::future<std::vector<Result<Row>>>> inFlight_;
};

}  // namespace rowscope::client
