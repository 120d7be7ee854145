#include "workload/traffic_table.h"

#include "workload/generated_table.h"

namespace rowscope::workload {

constexpr std::string_view kTrafficAttribute = "ROWSCOPE_TRAFFIC_ROWS";

/// Two, three, four or six servers get equal parts of it.
constexpr uint64_t kTrafficRegions = 12;

Bytes trafficKey(uint64_t row) { return fmt::format("k{:08}", row); }

Mutation trafficRow(Bytes key, uint64_t number) {
  Mutation put = Mutation::put(std::move(key));
  put.add("f", "v", fmt::format("{:.<100}", number));
  return put;
}

Result<void> loadTrafficTable(client::Client& client, const TableName& table, uint64_t rows,
                              const LoadProgress& progress, const api::Context& context) {
  if (rows < kTrafficRegions)
    return makeError(ErrorCode::InvalidArgument, "A traffic table needs at least {} rows", kTrafficRegions);
  GeneratedTable generated{.creation = {.schema = {.name = table, .families = {{.name = "f"}}}},
                           .mark = kTrafficAttribute,
                           .rows = rows,
                           .row = [](uint64_t row) { return trafficRow(trafficKey(row), row); }};
  for (uint64_t region = 1; region < kTrafficRegions; ++region)
    generated.creation.splits.push_back(trafficKey(rows * region / kTrafficRegions));
  return loadGeneratedTable(client, std::move(generated), progress, context);
}

uint64_t loadedTrafficRows(const TableSchema& schema) { return loadedRows(schema, kTrafficAttribute); }

}  // namespace rowscope::workload
