#pragma once

#include <optional>
#include <vector>

#include "browse/column.h"
#include "model/cell.h"

// What is kept of rows for people to look at: bounded, however wide a row or big a cell is.

namespace rowscope::browse {

constexpr size_t kPreviewCells = 200;  ///< Per row.
constexpr size_t kPreviewBytes = 256;  ///< Per value.

struct CellPreview {
  static CellPreview of(const Cell& cell, size_t limit = kPreviewBytes);

  /// For a cell that came through KeyOnlyFilter(true), which puts the value's length in its place.
  static CellPreview ofLength(const Cell& cell);

  bool isWhole() const { return start.size() == size; }

  /// Whether both show the same version with the same value, as far as both have read it.
  bool matches(const CellPreview& other) const;

  Column column;
  int64_t timestamp = 0;
  Bytes start;  ///< The value's first bytes. None if it was left on the server.
  size_t size = 0;
  CellType type = CellType::Put;
  std::optional<size_t> digest;  ///< Of the whole value, if that was read.
};

struct RowPreview {
  /// The column's first cell, which is its newest.
  const CellPreview* find(const Column& column) const;

  Bytes key;
  std::vector<CellPreview> cells;  ///< In the order in which they are stored.
  std::optional<Column> next;      ///< Where the cells that were not read begin.
};

}  // namespace rowscope::browse
