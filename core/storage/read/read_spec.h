#pragma once

#include "filter/evaluator.h"
#include "model/query.h"

namespace rowscope::storage {

/// The rows that a read covers. An empty key is the table's edge; a reversed read starts at the higher key.
struct RowRange {
  BytesView start;
  BytesView stop;
  bool includeStart = true;
  bool includeStop = false;
  bool reversed = false;

  static RowRange only(BytesView row) { return {row, row, true, true}; }

  bool isOneRow() const { return includeStart && includeStop && !start.empty() && start == stop; }

  bool endsBefore(BytesView row) const {
    if (stop.empty()) return false;
    const int order = reversed ? stop.compare(row) : row.compare(stop);
    return order > 0 || (order == 0 && !includeStop);
  }

  /// Whether it may hold a row from `first` to `last`.
  bool overlaps(BytesView first, BytesView last) const {
    const BytesView low = reversed ? stop : start;
    const BytesView high = reversed ? start : stop;
    return last >= low && (high.empty() || first <= high);
  }
};

/// A Get or a Scan, as the stores see it. It only views its parts, which must outlive the read.
struct ReadSpec {
  static ReadSpec of(const Get& get) { return {&get, RowRange::only(get.row)}; }
  static ReadSpec of(const Scan& scan) {
    const RowRange rows{scan.startRow, scan.stopRow, scan.includeStart, scan.includeStop, scan.reversed};
    return {&scan, rows, scan.raw, scan.batch, true};
  }

  TimeRange timeRangeOf(BytesView family) const {
    const auto found = query->familyTimeRanges.find(family);
    return found == query->familyTimeRanges.end() ? query->timeRange : found->second;
  }

  const Query* query = nullptr;
  RowRange rows;
  bool raw = false;
  int batch = 0;
  bool isScan = false;
  filter::Evaluator* filter = nullptr;  ///< The query's filter at work. All stores share it.
  int64_t nowMs = 0;
};

}  // namespace rowscope::storage
