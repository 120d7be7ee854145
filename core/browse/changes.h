#pragma once

#include <map>
#include <memory>

#include "browse/preview.h"
#include "script/request.h"

namespace rowscope::browse {

constexpr size_t kMaxStagedChanges = 10'000;
constexpr size_t kMaxUndoSteps = 200;

/// What a change is to. A table has one staged change for each at most.
struct ChangeTarget {
  Bytes row;
  std::optional<Column> column;    ///< Nothing: the whole row.
  std::optional<int64_t> version;  ///< Nothing: the cell as reads show it, whatever its timestamp.

  auto operator<=>(const ChangeTarget&) const = default;
};

/// A change that is not yet written, with what the user saw when making it.
struct Change {
  static Change put(ChangeTarget target, Bytes value, const CellPreview* seen);
  static Change remove(ChangeTarget target, const CellPreview* seen);
  static Change removeRow(const RowPreview& seen, bool seenWhole, int64_t seenAtMs);

  ChangeTarget target;
  std::shared_ptr<const Bytes> value;  ///< Null deletes the target.
  std::vector<CellPreview> seen;       ///< The cell, if there was one; for a row, the cells that were shown.
  /// For a row: a cell that was not shown counts as someone else's change if it is newer than this.
  int64_t seenAtMs = kOldestTimestamp;
  /// Set once the user has agreed to write with this timestamp, though it is not the present.
  std::optional<int64_t> agreedTimestamp;
};

/// The request that makes the change, with no check that the target is still as it was seen.
Mutation mutationFor(const Change& change);

/// The request that makes a cell's change only if it still holds `stored`, or is still missing.
script::WriteRow guardedWrite(const TableName& table, const Change& change, std::optional<BytesView> stored);

/// The staged changes of one table, in key order, and the steps that led to them.
class ChangeSet {
 public:
  using Changes = std::map<ChangeTarget, Change>;

  const Changes& all() const { return changes_; }
  const Change* find(const ChangeTarget& target) const;
  bool deletesRow(const Bytes& row) const { return find({row}) != nullptr; }

  /// One step. A change replaces an earlier one to its target, and keeps what was seen then. One that leaves
  /// a cell as it was seen only takes the earlier one back. Nothing is staged if any is refused.
  Result<void> stage(std::vector<Change> changes);

  /// One step each. replace() takes the changes as they are.
  void replace(const std::vector<Change>& changes);
  void unstage(const std::vector<ChangeTarget>& targets);

  /// After they are written. That cannot be undone, so the steps go too.
  void forget(const std::vector<ChangeTarget>& targets);

  bool canUndo() const { return !undo_.empty(); }
  bool canRedo() const { return !redo_.empty(); }
  void undo();
  void redo();

 private:
  /// What each target shall hold. Carrying a step out gives the step that reverses it.
  using Step = std::map<ChangeTarget, std::optional<Change>>;

  bool upsets(const ChangeTarget& target) const;
  Step carryOut(Step step);
  void take(Step step);

  Changes changes_;
  std::vector<Step> undo_;
  std::vector<Step> redo_;
};

}  // namespace rowscope::browse
