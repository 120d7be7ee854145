#include "sandbox/region/aggregator.h"

#include <algorithm>

#include "model/filter.h"

namespace rowscope::sandbox {
namespace {

/// HBase takes the first qualifier out of the scan before it counts, so naming one column counts the rows of
/// its whole family.
Scan scanForCount(Scan scan) {
  auto* qualifiers = scan.columns.empty() ? nullptr : &scan.columns.begin()->second;
  if (qualifiers && !qualifiers->empty()) {
    qualifiers->erase(qualifiers->begin());
  } else if (!scan.filter) {
    scan.filter = makeFilter(FirstKeyOnlyFilter{});
  }
  return scan;
}

int64_t fold(api::Aggregation aggregation, int64_t total, int64_t value) {
  if (aggregation == api::Aggregation::Min) return std::min(total, value);
  if (aggregation == api::Aggregation::Max) return std::max(total, value);
  return static_cast<int64_t>(static_cast<uint64_t>(total) + value);  // It wraps, as Java's does.
}

}  // namespace

Result<Aggregator> Aggregator::start(const RegionPtr& region, const api::AggregateRegion& request) {
  RS_LET(const RegionSnapshot snapshot, region->snapshot());
  if (!snapshot.view->table->aggregates) {
    return makeError(ErrorCode::UnknownProtocol,
                     "No registered coprocessor service found for AggregateService in table {}: add {} to it",
                     region->info().table.text(), kAggregateCoprocessor);
  }
  Aggregator aggregator;
  aggregator.aggregation_ = request.aggregation;
  const bool counts = request.aggregation == api::Aggregation::Count;
  RS_LET(aggregator.scan_,
         RegionScan::open(region, counts ? scanForCount(request.scan) : request.scan, nullptr));
  return aggregator;
}

Result<bool> Aggregator::step(const api::Context& context) {
  storage::ReadProgress progress = RegionScan::sliceFor(context);
  progress.partBytes = 1 << 20;
  CellBuffer cells;
  storage::RowStep step{.more = true};
  while (step.more && !progress.isSpent()) {
    cells.clear();
    RS_LET(step, scan_->next(cells, progress));
    addRow(cells);
    rowHasCells_ |= !cells.empty();
    if (step.partial && scan_->scan().batch <= 0) continue;
    // HBase's average also counts the read that finds only the region's end.
    if (rowHasCells_ || (aggregation_ == api::Aggregation::Average && !step.more)) ++result_.rows;
    if (aggregation_ == api::Aggregation::Average && result_.value) {
      result_.squares = static_cast<int64_t>(result_.squares.value_or(0) + rowSum_ * rowSum_);
    }
    rowSum_ = 0;
    rowHasCells_ = false;
  }
  scan_->finishCall(progress);
  const bool reportsRows =
      aggregation_ == api::Aggregation::Count || (aggregation_ == api::Aggregation::Average && result_.value);
  if (!step.more && !reportsRows) result_.rows = 0;
  return !step.more;
}

void Aggregator::addRow(const CellBuffer& cells) {
  if (aggregation_ == api::Aggregation::Count) return;
  for (const Cell cell : cells) {
    if (cell.value.size() != sizeof(int64_t)) continue;
    const auto value = loadBigEndian<int64_t>(cell.value.data());
    rowSum_ += value;
    result_.value = result_.value ? fold(aggregation_, *result_.value, value) : value;
  }
}

}  // namespace rowscope::sandbox
