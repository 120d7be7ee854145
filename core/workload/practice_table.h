#pragma once

#include "client/client.h"

namespace rowscope::workload {

constexpr std::string_view kPracticeTable = "practice";

/// A get of this row, for three versions, skips one file by its range and one by its Bloom filter, and meets
/// a delete marker.
constexpr BytesView kPracticeRow = "carol";

/// Makes a table of a few cells in four files and a MemStore. It compacts only when asked, and its cells
/// expire after 30 days.
Result<void> createPracticeTable(client::Client& client, const api::Context& context = {});

}  // namespace rowscope::workload
