#pragma once

#include "workload/sample_table.h"

namespace rowscope::workload {

/// A table that Rowscope makes and fills itself.
struct GeneratedTable {
  api::CreateTable creation;
  /// The table attribute that marks it as ours, and holds its number of rows once they are all written.
  std::string_view mark;
  uint64_t rows = 0;
  std::function<Mutation(uint64_t row)> row;
};

/// Flushes afterwards, so that reads go through the block cache.
Result<void> loadGeneratedTable(client::Client& client, GeneratedTable table, const LoadProgress& progress,
                                const api::Context& context);

uint64_t loadedRows(const TableSchema& schema, std::string_view mark);

}  // namespace rowscope::workload
