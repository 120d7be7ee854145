#pragma once

#include <memory>
#include <optional>

#include "storage/cursor.h"
#include "storage/hfile/hfile_writer.h"
#include "storage/read/column_tracker.h"
#include "storage/read/delete_tracker.h"

namespace rowscope::storage {

class CellExplainer;

/// What a flush or a compaction knows about the cells that it rewrites.
struct Retention {
  FamilyOptions family;
  int64_t nowMs = 0;

  /// Set when they are all of the store's files, to the timestamp of their oldest put. Only then can a delete
  /// marker go, since only then is there nothing older for it to hide.
  std::optional<int64_t> earliestPut;
};

/// Copies cells into a new file, leaving out those that are deleted, expired or beyond the family's versions.
/// It drops exactly what HBase drops, because later deletes and schema changes can uncover what is left.
class CellCopier {
 public:
  CellCopier(std::unique_ptr<Cursor> source, const Retention& retention, CellExplainer* explainer = nullptr);

  /// Reads about `bytes` more. True once it has reached the end.
  Result<bool> copySome(HFileWriter& file, size_t bytes);

  uint64_t copiedCells() const { return copiedCells_; }
  uint64_t cellsRead() const { return cellsRead_; }

 private:
  Verdict judge(const Cell& cell);
  Verdict judgeMarker(const Cell& marker);
  Fate explain(const Cell& cell, Verdict verdict) const;

  std::unique_ptr<Cursor> source_;
  Retention retention_;
  ColumnTracker columns_;
  DeleteTracker deletes_;
  KeptBytes row_;
  CellExplainer* explainer_;
  uint64_t copiedCells_ = 0;
  uint64_t cellsRead_ = 0;
};

}  // namespace rowscope::storage
