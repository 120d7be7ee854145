#include "browse/changes.h"

namespace rowscope::browse {
namespace {

bool changesNothing(const Change& change) {
  if (!change.target.column) return false;
  if (!change.value || change.seen.empty()) return !change.value && change.seen.empty();
  const CellPreview& seen = change.seen.front();
  return seen.size == change.value->size() && change.value->starts_with(seen.start) &&
         (seen.isWhole() || seen.digest == std::hash<BytesView>{}(*change.value));
}

}  // namespace

Change Change::put(ChangeTarget target, Bytes value, const CellPreview* seen) {
  Change change = remove(std::move(target), seen);
  change.value = std::make_shared<const Bytes>(std::move(value));
  return change;
}

Change Change::remove(ChangeTarget target, const CellPreview* seen) {
  Change change{std::move(target)};
  if (seen) change.seen.push_back(*seen);
  return change;
}

Change Change::removeRow(const RowPreview& seen, bool seenWhole, int64_t seenAtMs) {
  Change change{.target = {seen.key}, .seenAtMs = seenWhole && !seen.next ? kOldestTimestamp : seenAtMs};
  for (const CellPreview& cell : seen.cells) {
    if (change.seen.empty() || change.seen.back().column != cell.column) change.seen.push_back(cell);
  }
  return change;
}

Mutation mutationFor(const Change& change) {
  const auto& [row, column, version] = change.target;
  const int64_t timestamp = change.agreedTimestamp.value_or(version.value_or(kLatestTimestamp));
  if (!column) return Mutation::remove(row, timestamp);
  if (change.value)
    return Mutation::put(row).add(column->family, column->qualifier, *change.value, timestamp);
  if (version) return Mutation::remove(row).removeVersion(column->family, column->qualifier, *version);
  return Mutation::remove(row).removeColumn(column->family, column->qualifier, timestamp);
}

script::WriteRow guardedWrite(const TableName& table, const Change& change, std::optional<BytesView> stored) {
  const auto& [family, qualifier] = *change.target.column;
  auto unchanged = Condition::compare(family, qualifier, CompareOp::Equal, Bytes(stored.value_or("")));
  if (change.target.version) unchanged.timeRange = TimeRange::at(*change.target.version);
  return {table, {mutationFor(change)}, std::move(unchanged)};
}

const Change* ChangeSet::find(const ChangeTarget& target) const {
  const auto found = changes_.find(target);
  return found == changes_.end() ? nullptr : &found->second;
}

// Writing either would alter what the other was seen to be.
bool ChangeSet::upsets(const ChangeTarget& target) const {
  const ChangeTarget cell{target.row, target.column};
  if (target.version) return find(cell) != nullptr;
  const auto next = changes_.upper_bound(cell);
  return next != changes_.end() && next->first.row == cell.row && next->first.column == cell.column;
}

Result<void> ChangeSet::stage(std::vector<Change> changes) {
  Step step;
  size_t added = 0;
  for (Change& change : changes) {
    const ChangeTarget target = change.target;
    if (target.version && (*target.version < 0 || *target.version == kLatestTimestamp))
      return makeError(ErrorCode::InvalidArgument, "A timestamp is from 0 to {}", kLatestTimestamp - 1);
    RS_TRY(validate(mutationFor(change)));
    if (target.column && deletesRow(target.row)) {
      return makeError(ErrorCode::InvalidArgument, "Row {} is staged to be deleted; take that back first",
                       readableBytes(target.row));
    }
    if (target.column && upsets(target)) {
      return Error(ErrorCode::InvalidArgument,
                   "A cell and its single versions cannot be changed at once; apply the staged change first");
    }
    if (!target.column) {
      for (auto within = changes_.upper_bound(target);
           within != changes_.end() && within->first.row == target.row; ++within)
        step[within->first].reset();
      // A row that exists only among the staged changes needs no delete.
      if (change.seen.empty() && change.seenAtMs == kOldestTimestamp) continue;
    }
    const Change* earlier = find(target);
    if (earlier && target.column) change.seen = earlier->seen;
    if (!changesNothing(change)) {
      added += earlier ? 0 : 1;
      step[target] = std::move(change);
    } else if (earlier) {
      step[target].reset();
    }
  }
  if (changes_.size() + added > kMaxStagedChanges) {
    return makeError(ErrorCode::InvalidArgument, "At most {} changes can be staged; apply some first",
                     kMaxStagedChanges);
  }
  take(std::move(step));
  return {};
}

void ChangeSet::replace(const std::vector<Change>& changes) {
  Step step;
  for (const Change& change : changes) step[change.target] = change;
  take(std::move(step));
}

void ChangeSet::unstage(const std::vector<ChangeTarget>& targets) {
  Step step;
  for (const ChangeTarget& target : targets) {
    if (find(target)) step[target].reset();
  }
  take(std::move(step));
}

void ChangeSet::forget(const std::vector<ChangeTarget>& targets) {
  if (targets.empty()) return;
  for (const ChangeTarget& target : targets) changes_.erase(target);
  undo_.clear();
  redo_.clear();
}

void ChangeSet::undo() {
  if (!canUndo()) return;
  redo_.push_back(carryOut(std::move(undo_.back())));
  undo_.pop_back();
}

void ChangeSet::redo() {
  if (!canRedo()) return;
  undo_.push_back(carryOut(std::move(redo_.back())));
  redo_.pop_back();
}

ChangeSet::Step ChangeSet::carryOut(Step step) {
  for (auto& [target, change] : step) {
    auto before = changes_.extract(target);
    if (change) changes_.emplace(target, *std::move(change));
    change = before ? std::optional(std::move(before.mapped())) : std::nullopt;
  }
  return step;
}

void ChangeSet::take(Step step) {
  if (step.empty()) return;
  if (undo_.size() == kMaxUndoSteps) undo_.erase(undo_.begin());
  undo_.push_back(carryOut(std::move(step)));
  redo_.clear();
}

}  // namespace rowscope::browse
