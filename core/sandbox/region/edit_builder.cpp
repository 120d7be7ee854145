#include "sandbox/region/edit_builder.h"

#include <algorithm>
#include <map>

#include "sandbox/region/region_reader.h"
#include "sandbox/region/region_trace.h"
#include "storage/read/cell_tags.h"

namespace rowscope::sandbox {
namespace {

/// A batch is logged in edits of about this many cells.
constexpr size_t kCellsPerEdit = 1 << 16;

bool fitsMutationKind(CellType type, Mutation::Kind kind) {
  if (kind != Mutation::Kind::Delete) return type == CellType::Put;
  return type == CellType::Delete || type == CellType::DeleteFamilyVersion ||
         type == CellType::DeleteColumn || type == CellType::DeleteFamily;
}

Result<uint64_t> counterIn(BytesView value) {
  if (value.size() == sizeof(uint64_t)) return loadBigEndian<uint64_t>(value.data());
  return makeError(ErrorCode::Failed, "Field is not a long, it's {} bytes wide", value.size());
}

bool hasOwnTtl(const Mutation& mutation) { return mutation.ttlMs && *mutation.ttlMs != kNoLimit; }

}  // namespace

Result<bool> EditBuilder::check(BytesView row, const Condition& condition) {
  Get get{Bytes(row)};
  get.timeRange = condition.timeRange;
  get.filter = condition.filter;
  if (!condition.filter) get.addColumn(condition.family, condition.qualifier);
  RS_TRY(validate(get));
  RS_LET(const Row found, readRow(region_, writer_.newest(), get, trace_));
  if (!found.empty()) putTimestamp_ = std::max(nowMs_, found.cells.front().timestamp);

  if (condition.filter) return !found.empty();
  if (condition.value.empty()) {
    const bool absent = found.empty() || found.cells.front().value.empty();
    return absent == (condition.op != CompareOp::NotEqual);
  }
  if (found.empty()) return false;
  if (condition.op == CompareOp::NoOp) return Error(ErrorCode::Failed, "Unknown Compare op NO_OP");
  return holds(condition.op, BytesView(condition.value).compare(found.cells.front().value));
}

Durability EditBuilder::durabilityOf(const Mutation& mutation) const {
  return mutation.durability == Durability::UseDefault ? writer_.view().table->durability
                                                       : mutation.durability;
}

bool EditBuilder::fits(const Mutation& mutation) const {
  return cells_.empty() || (cells_.size() < kCellsPerEdit && durabilityOf(mutation) == durability_ &&
                            std::ranges::equal(mutation.clusterIds, clusterIds_));
}

Result<void> EditBuilder::add(const Mutation& mutation, CellBuffer& results) {
  RS_TRY(validateHere(mutation));
  return addValid(mutation, results);
}

Result<void> EditBuilder::addAll(std::span<const Mutation> mutations, CellBuffer& results) {
  for (const Mutation& mutation : mutations) RS_TRY(validateHere(mutation));
  for (const Mutation& mutation : mutations) RS_TRY(addValid(mutation, results));
  return {};
}

Result<void> EditBuilder::addValid(const Mutation& mutation, CellBuffer& results) {
  const size_t first = cells_.size();
  if (auto added = addCells(mutation, results); !added) {
    cells_.resize(first);
    return added;
  }
  durability_ = std::max(durability_, durabilityOf(mutation));
  if (!mutation.clusterIds.empty()) clusterIds_ = mutation.clusterIds;
  return {};
}

Result<void> EditBuilder::validateHere(const Mutation& mutation) const {
  RS_TRY(validate(mutation, SIZE_MAX));
  RS_TRY(region_.checkRow(mutation.row));
  for (const Cell cell : mutation.cells) {
    if (cell.row != mutation.row) {
      return makeError(ErrorCode::Failed, "A change to row {} has a cell of row {}",
                       escapeBytes(mutation.row), escapeBytes(cell.row));
    }
    if (!fitsMutationKind(cell.type, mutation.kind)) {
      return makeError(ErrorCode::Failed, "A change to row {} cannot have a cell of type {}",
                       escapeBytes(mutation.row), static_cast<int>(cell.type));
    }
    if (!writer_.view().store(cell.family)) return region_.noSuchFamily(cell.family);
    RS_TRY(checkSize(cell));
  }
  return {};
}

Result<void> EditBuilder::checkSize(const Cell& cell) const {
  const auto limit = static_cast<size_t>(writer_.view().table->settings.maxCellBytes);
  const size_t size = sizeof(int32_t) + keyValueSize(cell);
  if (limit == 0 || size <= limit) return {};
  return makeError(ErrorCode::Failed, "Cell with size {} exceeds limit of {} bytes", size, limit);
}

Result<void> EditBuilder::addCells(const Mutation& mutation, CellBuffer& results) {
  if (mutation.readsRow()) return addDeltas(mutation, results);
  const size_t first = cells_.size();
  if (mutation.kind == Mutation::Kind::Put) {
    addPut(mutation);
  } else {
    RS_TRY(addDelete(mutation));
  }
  if (hasOwnTtl(mutation)) {
    const BytesView tags = keep(storage::withTtl({}, *mutation.ttlMs));
    for (Cell& cell : std::span(cells_).subspan(first)) cell.tags = tags;
  }
  return {};
}

void EditBuilder::addPut(const Mutation& mutation) {
  if (cells_.empty()) cells_.reserve(mutation.cells.size());
  for (Cell cell : mutation.cells) {
    if (cell.timestamp == kLatestTimestamp) cell.timestamp = mutation.timestamp;
    if (cell.timestamp == kLatestTimestamp) cell.timestamp = putTimestamp_;
    cells_.push_back(cell);
  }
}

Result<void> EditBuilder::addDelete(const Mutation& mutation) {
  if (mutation.cells.empty()) {
    const int64_t upTo = mutation.timestamp == kLatestTimestamp ? nowMs_ : mutation.timestamp;
    for (const Store& store : writer_.view().stores) {
      cells_.push_back({mutation.row, store.family(), {}, upTo, CellType::DeleteFamily});
    }
  }
  // Naming a column twice deletes its two newest versions.
  std::map<std::pair<BytesView, BytesView>, int> versionsDeleted;
  for (Cell marker : mutation.cells) {
    if (marker.timestamp == kLatestTimestamp && marker.type == CellType::Delete) {
      RS_LET(marker.timestamp,
             timestampOfVersion(marker, ++versionsDeleted[{marker.family, marker.qualifier}]));
    } else if (marker.timestamp == kLatestTimestamp) {
      marker.timestamp = nowMs_;
    }
    cells_.push_back(marker);
  }
  return {};
}

Result<int64_t> EditBuilder::timestampOfVersion(const Cell& marker, int version) {
  Get get{Bytes(marker.row)};
  get.addColumn(marker.family, marker.qualifier);
  get.maxVersions = version;
  RS_LET(const Row found, readRow(region_, writer_.newest(), get, trace_));
  if (found.cells.size() < static_cast<size_t>(version)) return nowMs_;
  return (*std::next(found.cells.begin(), version - 1)).timestamp;
}

Result<void> EditBuilder::addDeltas(const Mutation& mutation, CellBuffer& results) {
  if (const auto applied = region_.services().nonces.find(mutation.nonce)) {
    return readBack(mutation, *applied, results);
  }
  std::vector<Cell> deltas(mutation.cells.begin(), mutation.cells.end());
  std::ranges::stable_sort(deltas, [](const Cell& a, const Cell& b) { return compareKeys(a, b) < 0; });
  const size_t first = cells_.size();
  for (auto begin = deltas.begin(); begin != deltas.end();) {
    const auto end =
        std::find_if(begin, deltas.end(), [&](const Cell& cell) { return cell.family != begin->family; });
    RS_TRY(addDeltasOfFamily(mutation, {begin, end}));
    begin = end;
  }
  if (mutation.nonce.value != 0) nonce_ = mutation.nonce;
  if (mutation.returnResults) {
    for (const Cell& cell : std::span(cells_).subspan(first)) results.append(cell);
  }
  return {};
}

Result<void> EditBuilder::addDeltasOfFamily(const Mutation& mutation, std::span<const Cell> deltas) {
  Get get(mutation.row);
  get.timeRange = mutation.timeRange;
  for (const Cell& delta : deltas) get.addColumn(delta.family, delta.qualifier);
  RS_TRY(validate(get));
  std::vector<Bytes> tags;
  RS_LET(const Row found, readRow(region_, writer_.newest(), get, trace_, &tags));

  std::vector<Cell> stored(found.cells.begin(), found.cells.end());
  for (size_t index = 0; index < stored.size(); ++index) stored[index].tags = tags[index];
  for (const Cell& delta : deltas) {
    const auto current = std::ranges::lower_bound(stored, delta.qualifier, {}, &Cell::qualifier);
    const bool exists = current != stored.end() && current->qualifier == delta.qualifier;
    RS_LET(const Cell combined, combine(mutation, delta, exists ? &*current : nullptr));
    RS_TRY(checkSize(combined));
    cells_.push_back(combined);
  }
  return {};
}

Result<Cell> EditBuilder::combine(const Mutation& mutation, Cell delta, const Cell* current) {
  if (mutation.kind == Mutation::Kind::Increment) {
    RS_LET(const uint64_t amount, counterIn(delta.value));
    RS_LET(const uint64_t count, current ? counterIn(current->value) : Result<uint64_t>(0));
    delta.value = keep(toBigEndian(count + amount));
  } else if (current) {
    delta.value = keep(Bytes(current->value).append(delta.value));
  }
  if (current) {
    delta.timestamp = std::max(nowMs_, std::min(current->timestamp, kLatestTimestamp - 1) + 1);
  } else if (delta.timestamp == kLatestTimestamp) {
    delta.timestamp = nowMs_;
  }
  const BytesView oldTags = current ? current->tags : BytesView();
  if (hasOwnTtl(mutation)) {
    delta.tags = keep(storage::withTtl(oldTags, *mutation.ttlMs));
  } else if (!oldTags.empty()) {
    delta.tags = keep(Bytes(oldTags));
  }
  return delta;
}

/// Answers a repeated call with what its first attempt wrote.
Result<void> EditBuilder::readBack(const Mutation& mutation, uint64_t sequence, CellBuffer& results) {
  if (trace_)
    trace_->step(stepIn(region_, TracePart::Region,
                        Phrase::tr("The region knows the nonce, and does not apply the change again.")));
  if (!mutation.returnResults) return {};
  Get get(mutation.row);
  for (const Cell delta : mutation.cells) get.addColumn(delta.family, delta.qualifier);
  RS_LET(const Row found, readRow(region_, {writer_.newest().view, sequence}, get, trace_));
  results.append(found.cells);
  return {};
}

Result<void> EditBuilder::apply() {
  const Edit edit{cells_, durability_, nonce_, clusterIds_, nowMs_};
  auto applied = writer_.apply(edit);
  if (trace_ && applied && !cells_.empty()) traceEdit(*trace_, region_, edit);
  cells_.clear();
  kept_.clear();
  durability_ = Durability::UseDefault;
  nonce_ = {};
  clusterIds_ = {};
  return applied;
}

}  // namespace rowscope::sandbox
