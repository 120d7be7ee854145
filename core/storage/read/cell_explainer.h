#pragma once

#include <functional>
#include <vector>

#include "model/cell_copy.h"
#include "storage/cursor.h"
#include "storage/read/column_tracker.h"
#include "storage/read/read_spec.h"

namespace rowscope::storage {

CellCopy copyOf(const Cell& cell);

/// Says what became of each cell of one store in a Get, a flush or a compaction, and why.
///
/// That work seeks past cells without looking at them, and must do the same when it is watched. So the
/// explainer first lists the cells through cursors of its own. It is then told the fate of those that the
/// work does look at, and accounts for the ones between.
class CellExplainer {
 public:
  struct Work {
    FamilyOptions family;
    int64_t nowMs = 0;
    size_t mostCells = 0;
    const ReadSpec* get = nullptr;       ///< Null for a flush or a compaction.
    const Qualifiers* wanted = nullptr;  ///< As for ColumnTracker.
    bool wholeStore = false;             ///< A compaction of all the store's files.
  };

  CellExplainer(const Work& work, std::function<void(JudgedCell)> onCell)
      : work_(work), onCell_(std::move(onCell)) {}

  /// For each source of the merge, in its order, before the work starts. False if it has no cell for the
  /// work.
  bool list(const std::string& file, Cursor& cursor);

  void judged(const Cell& cell, Fate fate);

  /// The work looks at no more cells.
  void finish();

  bool isDone() const { return next_ == cells_.size(); }

  /// Whether there were more than `mostCells`.
  bool isCut() const { return cut_; }

 private:
  void settle(Fate fate);
  Fate fateOfUnseen(const CellCopy& cell) const;
  Phrase reasonFor(const CellCopy& cell, Fate fate) const;
  Phrase reasonToTake(const CellCopy& cell) const;
  Phrase reasonForMarker(const CellCopy& marker) const;
  Phrase reasonForDeleted(const CellCopy& cell) const;
  bool continuesColumn(const CellCopy& cell) const;
  VersionRules rules() const;

  Work work_;
  std::function<void(JudgedCell)> onCell_;
  std::vector<JudgedCell> cells_;  ///< In the order of the merge. Those before `next_` have their fate.
  size_t next_ = 0;
  bool cut_ = false;
  int64_t takenInRow_ = 0;
  int takenInColumn_ = 0;
  int versionsInColumn_ = 0;  ///< Also those that a filter refused.
};

}  // namespace rowscope::storage
