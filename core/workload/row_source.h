#pragma once

#include <memory>

#include "client/client.h"

namespace rowscope::workload {

/// The rows that traffic reads and writes, by number. Several threads use it at once.
class RowSource {
 public:
  struct Write {
    Mutation mutation;
    std::optional<Condition> condition;
  };

  /// For the traffic table its rows, and for any other a sample of its rows, both in key order. With `trips`,
  /// the sample table gives its trips in the order of time.
  static Result<std::unique_ptr<RowSource>> open(client::Client& client, const TableName& table, bool trips,
                                                 const api::Context& context);

  virtual ~RowSource() = default;
  virtual uint64_t size() const = 0;
  virtual Bytes key(uint64_t row) const = 0;
  virtual Write rewrite(uint64_t row) const = 0;

  /// The next of the rows that come after all others, where the table is ours to add to. Elsewhere it goes
  /// through the rows that are there.
  virtual Write append(uint64_t number) const { return rewrite(number % size()); }
};

}  // namespace rowscope::workload
