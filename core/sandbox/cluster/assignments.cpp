#include "sandbox/cluster/assignments.h"

#include <algorithm>
#include <array>

namespace rowscope::sandbox {

std::string_view Assignment::stateName() const {
  constexpr std::array<std::string_view, 7> kNames = {
      "CLOSED", "OPENING", "OPEN", "CLOSING", "SPLITTING", "MERGING", "ABNORMALLY_CLOSED"};
  return failure ? "FAILED_OPEN" : kNames.at(static_cast<size_t>(state));
}

Assignment Assignments::of(const RegionInfo& region) const {
  const std::lock_guard lock(mutex_);
  const auto found = regions_.find(region);
  return found == regions_.end() ? Assignment() : found->second;
}

std::map<RegionInfo, Assignment> Assignments::all() const {
  const std::lock_guard lock(mutex_);
  return regions_;
}

std::map<RegionInfo, Assignment> Assignments::ofTable(const TableName& table) const {
  const std::lock_guard lock(mutex_);
  const auto first = regions_.lower_bound({.table = table});
  return {first,
          std::find_if(first, regions_.end(), [&](const auto& entry) { return entry.first.table != table; })};
}

size_t Assignments::countOn(const ServerName& server) const {
  const std::lock_guard lock(mutex_);
  const auto found = counts_.find(server);
  return found == counts_.end() ? 0 : found->second;
}

bool Assignments::anyFailed() const {
  const std::lock_guard lock(mutex_);
  return std::ranges::any_of(regions_, [](const auto& entry) { return entry.second.failure.has_value(); });
}

void Assignments::set(const RegionInfo& region, Assignment assignment) {
  const std::lock_guard lock(mutex_);
  erase(region);
  if (!region.table.isMeta()) ++counts_[assignment.server];
  regions_.emplace(region, std::move(assignment));
}

void Assignments::setState(const RegionInfo& region, RegionState state) {
  const std::lock_guard lock(mutex_);
  regions_.at(region).state = state;
}

void Assignments::forget(const RegionInfo& region) {
  const std::lock_guard lock(mutex_);
  erase(region);
}

void Assignments::erase(const RegionInfo& region) {
  const auto old = regions_.extract(region);
  if (old && !region.table.isMeta() && --counts_[old.mapped().server] == 0)
    counts_.erase(old.mapped().server);
}

int64_t Assignments::nextOpenSequence() {
  const std::lock_guard lock(mutex_);
  return ++lastOpenSequence_;
}

}  // namespace rowscope::sandbox
