#pragma once

#include <fstream>
#include <map>
#include <vector>

#include "api/call.h"
#include "model/row.h"

namespace rowscope::transfer {

/// A spreadsheet's limit, less the key.
constexpr size_t kMaxExportColumns = 16383;

/// Rows on their way into a CSV (see export_form.h). Its header must name every column, so they wait in a
/// temporary file until the scan has met them all.
class CsvSpool {
 public:
  static Result<CsvSpool> open();

  /// A row, or the next part of one. Only the newest version of a cell is kept.
  Result<void> add(const Row& row);

  Result<void> write(std::ostream& output, char separator, const api::Context& context);
  size_t columns() const { return columnIds_.size(); }

 private:
  explicit CsvSpool(std::fstream file) : file_(std::move(file)) {}

  Result<uint32_t> idOf(const Cell& cell);
  Result<void> finishRow();

  std::fstream file_;
  std::map<std::pair<Bytes, Bytes>, uint32_t> columnIds_;
  std::vector<const std::pair<Bytes, Bytes>*> columnsById_;
  std::vector<uint32_t> rowIds_;  ///< Most rows have the columns of the row before, whose ids are still here.
  size_t rowCells_ = 0;
  Bytes key_;
  std::string record_;
  uint64_t rows_ = 0;
};

}  // namespace rowscope::transfer
