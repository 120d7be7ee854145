#pragma once

#include "storage/read/cell_tags.h"
#include "storage/read/column_tracker.h"
#include "storage/read/delete_tracker.h"
#include "storage/read/read_spec.h"

namespace rowscope::storage {

/// Decides, cell by cell, what a read returns from one family. The tests come in HBase's order, on which the
/// answers depend: expiry, delete markers, time range, columns, the family's versions, the filter, and then
/// the versions that the read asked for.
class QueryMatcher {
 public:
  /// `wanted` is as for ColumnTracker.
  QueryMatcher(const ReadSpec& read, BytesView family, const FamilyOptions& options,
               const Qualifiers* wanted);

  const ColumnTracker& columns() const { return columns_; }

  void startRow() {
    columns_.startRow();
    deletes_.startRow();
    passedFilter_ = 0;
  }

  Verdict match(const Cell& cell) {
    if (columns_.isRowDone()) return Verdict::NextRow;
    if (columns_.rules().isGone(cell.timestamp)) return columns_.leaveColumn(cell);
    if (hasOutlivedItsTtl(cell, nowMs_)) return Verdict::Skip;
    if (!raw_) {
      if (cell.isDelete()) return noteMarker(cell);
      if (const auto hidden = deletes_.hides(cell); hidden != DeleteTracker::Hidden::No) {
        return hidden == DeleteTracker::Hidden::ThisVersion ? Verdict::Skip : columns_.leaveColumn(cell);
      }
    }
    if (!timeRange_.contains(cell.timestamp)) {
      return cell.timestamp < timeRange_.min ? columns_.leaveColumn(cell) : Verdict::Skip;
    }
    const Verdict verdict = columns_.check(cell);
    return filter_ && includes(verdict) ? applyFilter(cell, verdict) : verdict;
  }

  /// For a trace: which test gave the verdict. To be asked after every match() or after none.
  Fate explain(const Cell& cell, Verdict verdict);

  static bool includes(Verdict verdict) { return verdict <= Verdict::IncludeAndNextRow; }

 private:
  bool heeds(const Cell& marker) const;
  Verdict noteMarker(const Cell& marker);
  Verdict applyFilter(const Cell& cell, Verdict fromColumns);
  Verdict countAfterFilter(const Cell& cell, Verdict verdict);

  ColumnTracker columns_;
  DeleteTracker deletes_;
  filter::Evaluator* filter_;
  TimeRange timeRange_;
  int64_t nowMs_;
  bool raw_;
  bool keepsDeletedCells_;
  int versionsAsked_;
  int64_t passedFilter_ = 0;  ///< Versions of `filteredColumn_`.
  KeptBytes filteredColumn_;
  std::optional<Fate> filterFate_;  ///< If the last cell got as far as the filter, why it might be left out.
};

/// The versions that count before any filter sees them.
VersionRules versionRulesFor(const ReadSpec& read, const FamilyOptions& options);

}  // namespace rowscope::storage
