#include "sandbox/server/maintenance.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "sandbox/region/split_policy.h"

namespace rowscope::sandbox {

std::optional<Maintenance::Due> Maintenance::nextFlush() {
  std::vector<RegionPtr> regions;
  std::vector<FlushCandidate> candidates;
  bool held = false;
  for (RegionPtr& region : core_.regions.all()) {
    const auto snapshot = region->snapshot();
    if (!snapshot || region->isClosing()) continue;
    const bool crowded = std::ranges::any_of(snapshot->view->stores, [](const Store& store) {
      return std::ssize(store.files) > store.options->settings.blockingFiles;
    });
    const bool waits = crowded && compactor_.stateOf(*region) != api::CompactionState::None;
    held |= waits;
    candidates.push_back({region->unflushed(), snapshot->view->table->settings.flushBytes, waits});
    regions.push_back(std::move(region));
  }

  ServerPressure pressure{.memStoreBytes = core_.services.memStoreBytes,
                          .nowMs = core_.services.clock.nowMs()};
  for (const storage::WalFile& file : wal_.files()) {
    if (file.closed && pressure.closedWals++ == 0) pressure.endOfOldestWal = file.lastTicket;
  }
  auto choice = chooseFlush(candidates, pressure, core_.settings());
  flushesHeld_ = held && !choice;
  if (!choice) return std::nullopt;
  return Due{regions[choice->candidate], std::move(choice->reason)};
}

void Maintenance::queueFlush() {
  if (!backingOff_ && !flushQueued_.exchange(true))
    core_.postChore(api::BackgroundTask::Kind::Flush, {}, [this] { flushNext(); });
}

void Maintenance::queueFlushIfDue() {
  if (!flushQueued_ && nextFlush()) queueFlush();
}

void Maintenance::flushNext() {
  if (const auto due = nextFlush())
    backingOff_ = !flush(due->region, due->reason) && !due->region->isClosing();
  flushQueued_ = false;
  queueFlushIfDue();
}

Result<void> Maintenance::flush(const RegionPtr& region, const Phrase& reason) {
  Result<void> flushed = region->flush(reason);
  if (!flushed && (region->isClosing() || core_.services.killed)) return flushed;

  const std::optional<Error> failure = flushed ? std::nullopt : std::optional(flushed.error());
  std::unique_lock lock(failureMutex_);
  const bool failedBefore = std::exchange(flushFailure_, failure).has_value();
  lock.unlock();
  if (failure && !failedBefore) {
    core_.services.record(Event::Kind::Fault, region->name(), Phrase::tr("a flush failed"),
                          Phrase::quoting(failure->message));
  }
  core_.waiting->wake();
  if (flushed) {
    wal_.retireFlushedFiles();
    afterNewFiles(region);
  }
  return flushed;
}

void Maintenance::afterNewFiles(const RegionPtr& region) {
  compactor_.consider(region);
  const auto snapshot = region->snapshot();
  if (!snapshot || region->isClosing()) return;
  const size_t siblings = core_.regions.all(region->info().table).size();
  auto reason = reasonToSplit(*snapshot->view->table, snapshot->view->fileBytes(), siblings);
  if (reason && findSplitPoint(region->info(), *snapshot->view).value_or(std::nullopt)) {
    core_.services.host.requestSplit(region->info(), *std::move(reason));
  }
}

void Maintenance::afterCompaction(const RegionPtr& region) {
  afterNewFiles(region);
  queueFlushIfDue();
}

void Maintenance::review() {
  for (const RegionPtr& region : core_.regions.all()) compactor_.consider(region);
  queueFlushIfDue();
}

void Maintenance::chores(bool periodic) {
  wal_.repair();
  if (periodic) backingOff_ = false;
  if (wal_.noticeRolls() || periodic) {
    wal_.retireFlushedFiles();
    queueFlushIfDue();
  }
  constexpr int64_t kReviewEveryMs = 10'000;
  if (const int64_t nowMs = core_.services.clock.nowMs();
      periodic && std::abs(nowMs - lastReviewMs_) >= kReviewEveryMs) {
    lastReviewMs_ = nowMs;
    review();
  }
}

std::optional<Error> Maintenance::flushFailure() const {
  const std::lock_guard lock(failureMutex_);
  return flushFailure_;
}

uint32_t Maintenance::flushQueueLength() const {
  const auto full = std::ranges::count_if(core_.regions.all(), &Region::needsFlush);
  return std::max<uint32_t>(full, flushQueued_ ? 1 : 0);
}

}  // namespace rowscope::sandbox
