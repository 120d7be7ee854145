#pragma once

#include <optional>
#include <vector>

#include "browse/column.h"
#include "client/client.h"
#include "model/filter.h"

// Reads for people to look at: bounded however wide a row or big a cell is, and leaving the block cache
// alone.

namespace rowscope::browse {

constexpr size_t kPageRows = 100;
constexpr size_t kPreviewCells = 200;  ///< Per row.
constexpr size_t kPreviewBytes = 256;  ///< Per value.
constexpr size_t kDetailBytes = 32 << 10;
constexpr int kDetailVersions = 100;

struct CellPreview {
  static CellPreview of(const Cell& cell, size_t limit);
  bool isWhole() const { return start.size() == size; }

  Column column;
  int64_t timestamp = 0;
  Bytes start;  ///< The value's first bytes.
  size_t size = 0;
};

struct RowPreview {
  const CellPreview* find(const Column& column) const;

  Bytes key;
  std::vector<CellPreview> cells;  ///< The newest version of each column, in order.
  bool hasMoreCells = false;
};

/// The rows that the user is looking through.
struct Selection {
  TableName table;
  Bytes prefix;
  FilterPtr filter;
};

/// Where a page lies relative to a key.
enum class Side : uint8_t { From, After, Before };

struct RowPage {
  std::vector<RowPreview> rows;  ///< In key order, whichever way the scan went.
  bool more = false;             ///< There may be further rows on that side.
};

/// Up to kPageRows rows; fewer if they are big. Going back is refused for a filter that depends on the order
/// in which it sees rows.
Result<RowPage> readPage(client::Client& client, const Selection& selection, Side side, BytesView key,
                         const api::Context& context = {});

/// Nothing if the row is gone or no longer selected.
Result<std::optional<RowPreview>> readRow(client::Client& client, const Selection& selection, BytesView key,
                                          const api::Context& context = {});

/// Newest first: up to kDetailVersions, each of up to kDetailBytes.
Result<std::vector<CellPreview>> readVersions(client::Client& client, const TableName& table, BytesView row,
                                              const Column& column, const api::Context& context = {});

}  // namespace rowscope::browse
