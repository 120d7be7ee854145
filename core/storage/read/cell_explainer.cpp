#include "storage/read/cell_explainer.h"

#include <algorithm>
#include <span>

#include "storage/read/cell_tags.h"
#include "storage/read/query_matcher.h"

namespace rowscope::storage {
namespace {

Cell keyOfCopy(const CellCopy& copy) {
  return {.row = copy.row,
          .family = copy.family,
          .qualifier = copy.qualifier,
          .timestamp = copy.timestamp,
          .type = copy.type,
          .sequence = copy.sequence};
}

bool markerHides(const CellCopy& marker, const CellCopy& put) {
  if (marker.row != put.row) return false;
  const bool sameColumn = marker.qualifier == put.qualifier;
  switch (marker.type) {
    case CellType::DeleteFamily:
      return put.timestamp <= marker.timestamp;
    case CellType::DeleteFamilyVersion:
      return put.timestamp == marker.timestamp;
    case CellType::DeleteColumn:
      return sameColumn && put.timestamp <= marker.timestamp;
    case CellType::Delete:
      return sameColumn && put.timestamp == marker.timestamp;
    default:
      return false;
  }
}

}  // namespace

CellCopy copyOf(const Cell& cell) {
  return {Bytes(cell.row),   Bytes(cell.family), Bytes(cell.qualifier),
          cell.timestamp,    cell.type,          Bytes(cell.value.substr(0, CellCopy::kMostValueBytes)),
          cell.value.size(), cell.sequence,      ttlOf(cell.tags)};
}

bool CellExplainer::list(const std::string& file, Cursor& cursor) {
  const BytesView row = work_.get ? work_.get->rows.start : BytesView();
  size_t count = 0;
  // If the cursor fails, so does the work's own, and that reports it.
  for (cursor.seek(firstOn(row)); cursor.valid() && count <= work_.mostCells; cursor.next(), ++count) {
    if (work_.get && cursor.cell().row != row) break;
    cells_.push_back({.cell = copyOf(cursor.cell()), .file = file});
  }
  std::inplace_merge(cells_.begin(), cells_.end() - static_cast<ptrdiff_t>(count), cells_.end(),
                     [](const JudgedCell& a, const JudgedCell& b) {
                       return compareCells(keyOfCopy(a.cell), keyOfCopy(b.cell)) < 0;
                     });
  if (cells_.size() > work_.mostCells) {
    cut_ = true;
    cells_.resize(work_.mostCells);
  }
  return count > 0;
}

void CellExplainer::judged(const Cell& cell, Fate fate) {
  while (next_ < cells_.size()) {
    const int order = compareCells(keyOfCopy(cells_[next_].cell), cell);
    if (order > 0) return;
    if (order == 0) return settle(fate);
    settle(fateOfUnseen(cells_[next_].cell));
  }
}

void CellExplainer::finish() {
  while (next_ < cells_.size()) settle(fateOfUnseen(cells_[next_].cell));
}

bool CellExplainer::continuesColumn(const CellCopy& cell) const {
  return next_ > 0 && cells_[next_ - 1].cell.row == cell.row &&
         cells_[next_ - 1].cell.qualifier == cell.qualifier;
}

VersionRules CellExplainer::rules() const {
  return work_.get ? versionRulesFor(*work_.get, work_.family) : VersionRules::of(work_.family, work_.nowMs);
}

void CellExplainer::settle(Fate fate) {
  JudgedCell& current = cells_[next_];
  if (!continuesColumn(current.cell)) takenInColumn_ = versionsInColumn_ = 0;
  if (current.cell.type == CellType::Put) {
    if (fate == Fate::Taken) ++takenInColumn_;
    if (fate == Fate::Taken) ++takenInRow_;
    if (fate == Fate::Taken || fate == Fate::Filtered || fate == Fate::BeyondLimit) ++versionsInColumn_;
  }
  current.fate = fate;
  current.why = reasonFor(current.cell, fate);
  ++next_;
  onCell_(current);
}

/// A seek goes to the next column or the next row, so the cause lies in what came just before.
Fate CellExplainer::fateOfUnseen(const CellCopy& cell) const {
  if (work_.wanted && !work_.wanted->contains(cell.qualifier)) return Fate::OtherColumn;
  if (cell.type != CellType::Put) return Fate::Marker;
  const int limit = work_.get ? work_.get->query->cellLimitPerFamily : -1;
  if (limit >= 0 && takenInRow_ >= limit) return Fate::BeyondLimit;
  if (continuesColumn(cell)) {
    // Older markers that were passed over too say nothing of why.
    size_t index = next_ - 1;
    while (index > 0 && cells_[index].fate == Fate::Marker && cells_[index - 1].cell.row == cell.row &&
           cells_[index - 1].cell.qualifier == cell.qualifier)
      --index;
    const JudgedCell& last = cells_[index];
    if (last.fate == Fate::Deleted || last.fate == Fate::OutsideTimeRange) return last.fate;
    if (last.cell.timestamp == cell.timestamp && last.cell.type == cell.type) return Fate::Overwritten;
    const bool hasEnough = work_.get && takenInColumn_ >= work_.get->query->maxVersions;
    if (last.fate == Fate::Expired || rules().isExpired(cell.timestamp)) return Fate::Expired;
    if (hasEnough || versionsInColumn_ >= rules().maxVersions) return Fate::ExcessVersion;
  }
  // Only a filter moves a get on for no cause of the above, and only an expired marker a rewrite.
  return work_.get ? Fate::Filtered : Fate::Expired;
}

Phrase CellExplainer::reasonFor(const CellCopy& cell, Fate fate) const {
  switch (fate) {
    case Fate::Taken:
      return reasonToTake(cell);
    case Fate::Marker:
      return reasonForMarker(cell);
    case Fate::Deleted:
      return reasonForDeleted(cell);
    case Fate::Expired:
      if (cell.ttlMs && !rules().isExpired(cell.timestamp))
        return Phrase::tr("It has outlived its own TTL of {0:span}.", *cell.ttlMs);
      return Phrase::tr("It is older than the family's TTL of {0:span}.", work_.family.ttlSeconds * 1000LL);
    case Fate::Overwritten:
      return Phrase::tr("A later write has the same timestamp.");
    case Fate::ExcessVersion:
      if (work_.get && takenInColumn_ >= work_.get->query->maxVersions &&
          takenInColumn_ < work_.family.maxVersions) {
        return Phrase::tr("The get asks for {0} version{0:s}, and newer ones came first.", takenInColumn_);
      }
      return Phrase::tr("The family keeps {0} version{0:s}, and newer ones came first.",
                        work_.family.maxVersions);
    case Fate::OutsideTimeRange:
      return Phrase::tr("Its timestamp is outside the get's time range.");
    case Fate::OtherColumn:
      return Phrase::tr("The get does not ask for this column.");
    case Fate::Filtered:
      return Phrase::tr("The filter refuses it.");
    case Fate::BeyondLimit:
    case Fate::AlreadyFlushed:
      break;
  }
  return Phrase::tr("It is outside the get's offset and limit for a family.");
}

Phrase CellExplainer::reasonToTake(const CellCopy& cell) const {
  if (cell.type != CellType::Put) {
    return work_.wholeStore ? Phrase::tr("KEEP_DELETED_CELLS keeps the marker with the cells that it hides.")
                            : Phrase::tr("The marker stays, since other files may hold cells that it hides.");
  }
  if (rules().isExpired(cell.timestamp))
    return Phrase::tr("It is older than the TTL, but MIN_VERSIONS keeps it.");
  if (versionsInColumn_ == 1) return Phrase::tr("It is the newest version of its column that counts.");
  return Phrase::tr("It is version {0} of its column, and the family keeps {1}.", versionsInColumn_,
                    work_.family.maxVersions);
}

Phrase CellExplainer::reasonForMarker(const CellCopy& marker) const {
  if (!work_.get) {
    return work_.wholeStore
               ? Phrase::tr("All the store's files are merged, so nothing is left for the marker to hide.")
               : Phrase::tr("The marker goes with the rest of its column, which newer cells hide.");
  }
  switch (marker.type) {
    case CellType::DeleteFamily:
      return Phrase::tr("The marker hides the whole family up to its timestamp.");
    case CellType::DeleteFamilyVersion:
      return Phrase::tr("The marker hides the family's cells with just its timestamp.");
    case CellType::DeleteColumn:
      return Phrase::tr("The marker hides its column up to its timestamp.");
    default:
      return Phrase::tr("The marker hides the one version with its timestamp.");
  }
}

Phrase CellExplainer::reasonForDeleted(const CellCopy& cell) const {
  for (const JudgedCell& earlier : std::span(cells_).first(next_)) {
    const bool heeded = earlier.fate == Fate::Marker || earlier.fate == Fate::Taken;
    if (heeded && markerHides(earlier.cell, cell)) {
      return Phrase::tr("The {0} marker at timestamp {1} hides it.", nameOf(earlier.cell.type),
                        earlier.cell.timestamp);
    }
  }
  return Phrase::tr("A delete marker hides it.");
}

}  // namespace rowscope::storage
