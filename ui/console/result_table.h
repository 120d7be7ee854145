#pragma once

#include <set>
#include <vector>

#include "browse/preview.h"
#include "model/row.h"

namespace rowscope::ui {

/// The start of what a get or a scan found, laid out for a grid.
class ResultTable {
 public:
  static constexpr size_t kMaxLines = 1000;
  static constexpr size_t kMaxColumns = 100;
  static constexpr size_t kMaxBytes = 8 << 20;

  void add(const Row& row);

  /// A line per row, and further ones under it for older versions.
  const std::vector<browse::RowPreview>& lines() const { return lines_; }
  const std::set<browse::Column>& columns() const { return columns_; }
  uint64_t rowsFound() const { return rowsFound_; }

  /// Whether a limit left cells out.
  bool isCut() const { return cut_; }

 private:
  bool place(size_t line, Cell cell);

  std::vector<browse::RowPreview> lines_;
  std::set<browse::Column> columns_;
  Bytes lastKey_;
  uint64_t rowsFound_ = 0;
  size_t bytes_ = 0;
  bool cut_ = false;
};

}  // namespace rowscope::ui
