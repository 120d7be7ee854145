#pragma once

#include <functional>

#include "browse/row_query.h"
#include "client/client.h"

namespace rowscope::browse {

constexpr size_t kCountingThreads = 8;

struct RowCount {
  uint64_t rows = 0;
  size_t regionsDone = 0;
  size_t regions = 0;
};

/// Counts the selected rows, several regions at once, without fetching values. `progress` is called on the
/// calling thread, a few times a second.
Result<RowCount> countRows(client::Client& client, const Selection& selection,
                           const std::function<void(RowCount)>& progress = {},
                           const api::Context& context = {});

}  // namespace rowscope::browse
