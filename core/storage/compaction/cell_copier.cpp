#include "storage/compaction/cell_copier.h"

#include "storage/read/cell_explainer.h"
#include "storage/read/cell_tags.h"
#include "storage/read/store_scanner.h"

namespace rowscope::storage {

CellCopier::CellCopier(std::unique_ptr<Cursor> source, const Retention& retention, CellExplainer* explainer)
    : source_(std::move(source)),
      retention_(retention),
      columns_(nullptr, VersionRules::of(retention.family, retention.nowMs)),
      explainer_(explainer) {
  source_->seek(firstOn({}));
}

Result<bool> CellCopier::copySome(HFileWriter& file, size_t bytes) {
  for (size_t read = 0; source_->valid();) {
    if (read >= bytes) return false;
    const Cell& cell = source_->cell();
    read += keyValueSize(cell);
    ++cellsRead_;
    if (row_ != cell.row) {
      row_.set(cell.row);
      columns_.startRow();
      deletes_.startRow();
    }
    const Verdict verdict = judge(cell);
    if (explainer_ && !explainer_->isDone()) explainer_->judged(cell, explain(cell, verdict));
    if (verdict == Verdict::Include) {
      RS_TRY(file.append(cell));
      ++copiedCells_;
    }
    if (verdict == Verdict::NextColumn) {
      skipColumn(*source_);
    } else {
      source_->next();
    }
  }
  RS_TRY(source_->status());
  if (explainer_) explainer_->finish();
  return true;
}

Verdict CellCopier::judge(const Cell& cell) {
  if (columns_.rules().isGone(cell.timestamp)) return Verdict::NextColumn;
  if (hasOutlivedItsTtl(cell, retention_.nowMs)) return Verdict::Skip;
  if (cell.isDelete()) return judgeMarker(cell);
  const auto hidden = deletes_.hides(cell);
  if (hidden == DeleteTracker::Hidden::No) return columns_.check(cell);
  return hidden == DeleteTracker::Hidden::ThisVersion ? Verdict::Skip : Verdict::NextColumn;
}

/// Which test of judge() gave the verdict.
Fate CellCopier::explain(const Cell& cell, Verdict verdict) const {
  if (verdict == Verdict::Include) return Fate::Taken;
  if (columns_.rules().isGone(cell.timestamp) || hasOutlivedItsTtl(cell, retention_.nowMs))
    return Fate::Expired;
  if (cell.isDelete()) return Fate::Marker;
  return deletes_.hides(cell) == DeleteTracker::Hidden::No ? columns_.refusal(cell, verdict) : Fate::Deleted;
}

Verdict CellCopier::judgeMarker(const Cell& marker) {
  const KeepDeletedCells keep = retention_.family.keepDeletedCells;
  const bool keepsWhatItHides =
      keep == KeepDeletedCells::True ||
      (keep == KeepDeletedCells::Ttl && !columns_.rules().isExpired(marker.timestamp));
  if (!keepsWhatItHides) deletes_.add(marker);
  if (!retention_.earliestPut) return Verdict::Include;
  if (!keepsWhatItHides) return Verdict::Skip;
  return marker.timestamp < *retention_.earliestPut ? Verdict::NextColumn : columns_.check(marker);
}

}  // namespace rowscope::storage
