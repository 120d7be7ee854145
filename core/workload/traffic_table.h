#pragma once

#include "workload/sample_table.h"

// The table that the patterns of traffic play on. Its rows are numbered, `k00000000` and up, and its regions
// hold equal numbers of them.

namespace rowscope::workload {

constexpr std::string_view kTrafficTable = "rowscope_traffic";
constexpr uint64_t kTrafficRows = 100'000;

Bytes trafficKey(uint64_t row);
Mutation trafficRow(Bytes key, uint64_t number);

/// Creates it pre-split, fills it and flushes. Refuses to write into any other table of that name.
Result<void> loadTrafficTable(client::Client& client, const TableName& table = kTrafficTable,
                              uint64_t rows = kTrafficRows, const LoadProgress& progress = {},
                              const api::Context& context = {});

/// 0 unless it is a traffic table whose load ran to its end.
uint64_t loadedTrafficRows(const TableSchema& schema);

}  // namespace rowscope::workload
