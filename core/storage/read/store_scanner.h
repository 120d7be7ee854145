#pragma once

#include <limits>
#include <memory>
#include <vector>

#include "model/cell_block.h"
#include "storage/cursor.h"
#include "storage/read/query_matcher.h"

namespace rowscope::storage {

class CellExplainer;

/// Where a row's cells go, and when to stop before the row's end.
struct RowSink {
  static constexpr size_t kNever = std::numeric_limits<size_t>::max();

  CellBuffer* cells = nullptr;         ///< Null drops them.
  std::vector<Bytes>* tags = nullptr;  ///< If set, gets each cell's tags, which a CellBuffer leaves out.
  size_t stopAtCount = kNever;
  size_t stopAtBytes = kNever;
  size_t stopAtSteps = kNever;
  size_t steps = 0;  ///< Cells looked at.

  bool isFull() const {
    return steps >= stopAtSteps ||
           (cells && (cells->size() >= stopAtCount || cells->bytes().size() >= stopAtBytes));
  }
};

/// Reads one family, a row at a time: it asks the matcher about each cell and moves the cursor as told.
/// A reversed scan also reads each row forwards, and then seeks to the row before.
class StoreScanner {
 public:
  /// Goes to the read's first row. `wanted` is as for ColumnTracker.
  StoreScanner(std::unique_ptr<Cursor> cursor, const ReadSpec& read, BytesView family,
               const FamilyOptions& options, const Qualifiers* wanted, CellExplainer* explainer = nullptr);

  /// False at the end, and after an error: status() tells which.
  bool valid() const { return !ended_ && cursor_->valid(); }
  Result<void> status() const { return cursor_->status(); }

  /// Needs valid(). The bytes live until the scanner moves.
  BytesView row() const { return cursor_->cell().row; }

  /// Reads on until it has left the row or the sink is full. Needs valid().
  void readRow(RowSink& sink);

  /// Leaves the row without showing its cells to the filter. Needs valid().
  void skipRow();

 private:
  void enterRow();
  void readCells(RowSink& sink);
  void explain(Verdict verdict, const RowSink& sink);
  void include(const Cell& cell, RowSink& sink);
  void toNextRow();
  void toHint();
  void seekAtOrBefore(const Cell& key);

  std::unique_ptr<Cursor> cursor_;
  QueryMatcher matcher_;
  filter::Evaluator* filter_;
  CellExplainer* explainer_;  ///< Only in a traced Get.
  RowRange rows_;
  int64_t offset_;
  int64_t lastCell_;  ///< The count at which the row has given all that it may.
  int64_t included_ = 0;
  KeptBytes row_;
  bool inRow_ = false;
  bool ended_ = false;
};

/// Moves past the cursor's column, or to `next` if that names a later one. Needs valid().
void skipColumn(Cursor& cursor, std::optional<BytesView> next = {});

}  // namespace rowscope::storage
