#include "storage/read/query_matcher.h"

#include <algorithm>
#include <utility>

namespace rowscope::storage {
namespace {

int versionsAskedBy(const ReadSpec& read, const FamilyOptions& options) {
  return read.raw ? read.query->maxVersions : std::min(read.query->maxVersions, options.maxVersions);
}

/// The same move, without the cell.
Verdict withoutTheCell(Verdict verdict) {
  if (verdict == Verdict::IncludeAndNextRow) return Verdict::NextRow;
  return verdict == Verdict::IncludeAndNextColumn ? Verdict::NextColumn : Verdict::Skip;
}

}  // namespace

VersionRules versionRulesFor(const ReadSpec& read, const FamilyOptions& options) {
  VersionRules rules = VersionRules::of(options, read.nowMs);
  if (read.raw) {
    rules.maxVersions = kAllVersions;
    rules.oldestUnexpired = kOldestTimestamp;
  }
  // A filter sees every version that the family keeps, so an old one can pass where the newest does not.
  if (!read.filter) rules.maxVersions = versionsAskedBy(read, options);
  return rules;
}

QueryMatcher::QueryMatcher(const ReadSpec& read, BytesView family, const FamilyOptions& options,
                           const Qualifiers* wanted)
    : columns_(wanted, versionRulesFor(read, options)),
      filter_(read.filter),
      timeRange_(read.timeRangeOf(family)),
      nowMs_(read.nowMs),
      raw_(read.raw),
      keepsDeletedCells_(options.keepDeletedCells != KeepDeletedCells::False),
      versionsAsked_(versionsAskedBy(read, options)) {}

Fate QueryMatcher::explain(const Cell& cell, Verdict verdict) {
  const std::optional<Fate> fromFilter = std::exchange(filterFate_, std::nullopt);
  if (includes(verdict)) return Fate::Taken;
  if (fromFilter) return *fromFilter;
  const bool coversFamily = cell.type == CellType::DeleteFamily || cell.type == CellType::DeleteFamilyVersion;
  if (!columns_.isWanted(cell) && !coversFamily) return Fate::OtherColumn;
  if (columns_.rules().isGone(cell.timestamp) || hasOutlivedItsTtl(cell, nowMs_)) return Fate::Expired;
  if (cell.isDelete()) return heeds(cell) ? Fate::Marker : Fate::OutsideTimeRange;
  if (deletes_.hides(cell) != DeleteTracker::Hidden::No) return Fate::Deleted;
  if (!timeRange_.contains(cell.timestamp)) return Fate::OutsideTimeRange;
  return columns_.refusal(cell, verdict);
}

/// Only a family that keeps deleted cells lets a read look at the time before a delete.
bool QueryMatcher::heeds(const Cell& marker) const {
  return keepsDeletedCells_ ? timeRange_.contains(marker.timestamp) : marker.timestamp >= timeRange_.min;
}

Verdict QueryMatcher::noteMarker(const Cell& marker) {
  if (heeds(marker)) deletes_.add(marker);
  return Verdict::Skip;
}

Verdict QueryMatcher::applyFilter(const Cell& cell, Verdict fromColumns) {
  const Verdict fromFilter = filter_->filterCell(cell);
  filterFate_ = includes(fromFilter) ? Fate::ExcessVersion : Fate::Filtered;
  switch (fromFilter) {
    case Verdict::Skip:
      return withoutTheCell(fromColumns);
    case Verdict::NextColumn:
      return columns_.leaveColumn(cell);
    case Verdict::NextRow:
    case Verdict::SeekToHint:
      return fromFilter;
    default:
      return countAfterFilter(cell, std::max(fromColumns, fromFilter));  // The longer of the two moves.
  }
}

Verdict QueryMatcher::countAfterFilter(const Cell& cell, Verdict verdict) {
  if (passedFilter_ == 0 || filteredColumn_ != cell.qualifier) {
    passedFilter_ = 0;
    filteredColumn_.set(cell.qualifier);
  }
  if (++passedFilter_ > versionsAsked_) {
    verdict = verdict == Verdict::IncludeAndNextRow ? Verdict::NextRow : Verdict::NextColumn;
  }
  if (verdict == Verdict::IncludeAndNextColumn || verdict == Verdict::NextColumn) columns_.leaveColumn(cell);
  return verdict;
}

}  // namespace rowscope::storage
