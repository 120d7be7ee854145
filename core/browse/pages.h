#pragma once

#include "browse/preview.h"
#include "browse/row_query.h"
#include "client/client.h"

// Reading a table a page at a time, by key and never by offset. The scans leave the block cache alone.

namespace rowscope::browse {

constexpr size_t kPageRows = 100;
constexpr size_t kLargeValue = 256 << 10;

/// Where a page lies relative to a key. Last needs no key.
enum class Side : uint8_t { From, After, Before, Last };

struct RowPage {
  std::vector<RowPreview> rows;  ///< In key order, whichever way the scan went.
  bool more = false;             ///< There may be further rows on that side.
  uint64_t rowsRejected = 0;     ///< Read by the servers for this page, but not returned.
  bool metLargeValues = false;   ///< Set Selection::lengthsFirst, and later pages will fetch none.
};

/// Up to kPageRows rows; fewer if they are big or slow to find. Going back is refused as Unsupported for a
/// filter that depends on the order in which it sees rows.
Result<RowPage> readPage(client::Client& client, const Selection& selection, Side side, BytesView key,
                         const api::Context& context = {});

}  // namespace rowscope::browse
