#pragma once

#include <optional>
#include <set>

#include "filter/evaluator.h"
#include "model/cell_copy.h"
#include "model/schema.h"
#include "storage/read/kept_bytes.h"

namespace rowscope::storage {

using filter::Verdict;
using Qualifiers = std::set<Bytes, std::less<>>;

/// How many versions of a column count, and for how long.
struct VersionRules {
  int maxVersions = 1;
  int minVersions = 0;
  int64_t oldestUnexpired = kOldestTimestamp;

  static VersionRules of(const FamilyOptions& family, int64_t nowMs) {
    return {family.maxVersions, family.minVersions,
            family.ttlSeconds == kForever ? kOldestTimestamp : nowMs - int64_t{family.ttlSeconds} * 1000};
  }

  bool isExpired(int64_t timestamp) const { return timestamp < oldestUnexpired; }

  /// Expired, with no MIN_VERSIONS that could save it.
  bool isGone(int64_t timestamp) const { return minVersions <= 0 && isExpired(timestamp); }
};

/// Picks the columns that a read names, and counts the versions of each, within one row of one family.
class ColumnTracker {
 public:
  /// Null means every column. The set must not be empty, and must outlive the tracker.
  ColumnTracker(const Qualifiers* wanted, VersionRules rules) : wanted_(wanted), rules_(rules) {}

  const VersionRules& rules() const { return rules_; }

  void startRow() {
    if (wanted_) next_ = wanted_->begin();
    inColumn_ = false;
    startColumn();
  }

  bool isRowDone() const { return wanted_ && next_ == wanted_->end(); }

  /// The next named column, if the read names any.
  std::optional<BytesView> nextWanted() const {
    return wanted_ && !isRowDone() ? std::optional<BytesView>(*next_) : std::nullopt;
  }

  /// Takes or refuses a cell that nothing hides.
  Verdict check(const Cell& cell) { return wanted_ ? checkNamed(cell) : checkAny(cell); }

  /// Why check() has just answered with a verdict that leaves the cell out.
  Fate refusal(const Cell& cell, Verdict verdict) const {
    if (!isWanted(cell)) return Fate::OtherColumn;
    if (verdict == Verdict::Skip) return Fate::Overwritten;
    return wanted_ || versions_ > rules_.maxVersions ? Fate::ExcessVersion : Fate::Expired;
  }

  bool isWanted(const Cell& cell) const { return !wanted_ || wanted_->contains(cell.qualifier); }

  /// Gives up on the rest of the cell's column.
  Verdict leaveColumn(const Cell& cell) {
    if (!wanted_) return Verdict::NextColumn;
    while (!isRowDone() && *next_ <= cell.qualifier) advance();
    return isRowDone() ? Verdict::NextRow : Verdict::NextColumn;
  }

 private:
  Verdict checkAny(const Cell& cell) {
    if (!inColumn_ || qualifier_ != cell.qualifier) {
      inColumn_ = true;
      qualifier_.set(cell.qualifier);
      startColumn();
    } else if (isOverwritten(cell)) {
      return Verdict::Skip;
    }
    if (!cell.isDelete()) ++versions_;
    if (versions_ > rules_.maxVersions) return Verdict::NextColumn;
    if (versions_ > rules_.minVersions && rules_.isExpired(cell.timestamp)) return Verdict::NextColumn;
    remember(cell);
    return Verdict::Include;
  }

  Verdict checkNamed(const Cell& cell) {
    while (!isRowDone() && *next_ < cell.qualifier) advance();
    if (isRowDone()) return Verdict::NextRow;
    if (*next_ != cell.qualifier) return Verdict::NextColumn;
    if (isOverwritten(cell)) return Verdict::Skip;
    ++versions_;
    // Unlike checkAny(), this takes the first expired version even past MIN_VERSIONS. HBase does the same.
    if (versions_ >= rules_.maxVersions ||
        (versions_ >= rules_.minVersions && rules_.isExpired(cell.timestamp))) {
      advance();
      return isRowDone() ? Verdict::IncludeAndNextRow : Verdict::IncludeAndNextColumn;
    }
    remember(cell);
    return Verdict::Include;
  }

  /// A later write of the same key came just before it.
  bool isOverwritten(const Cell& cell) const {
    return cell.timestamp == lastTimestamp_ && cell.type == lastType_;
  }
  void remember(const Cell& cell) {
    lastTimestamp_ = cell.timestamp;
    lastType_ = cell.type;
  }
  void advance() {
    ++next_;
    startColumn();
  }
  void startColumn() {
    versions_ = 0;
    lastType_ = CellType::Minimum;
  }

  const Qualifiers* wanted_;
  Qualifiers::const_iterator next_;
  VersionRules rules_;
  bool inColumn_ = false;
  KeptBytes qualifier_;
  int64_t versions_ = 0;
  int64_t lastTimestamp_ = 0;
  CellType lastType_ = CellType::Minimum;
};

}  // namespace rowscope::storage
