#include "sandbox/server/compactor.h"

#include <algorithm>

namespace rowscope::sandbox {

void Compactor::consider(const RegionPtr& region) {
  const auto snapshot = region->snapshot();
  if (!snapshot || !snapshot->view->table->compactionEnabled || region->isClosing()) return;
  for (const Store& store : snapshot->view->stores) {
    if (!store.options->settings.compactionEnabled) continue;
    if (const auto choice = chooseCompaction(store, core_.services.clock.nowMs())) {
      enqueue({.region = region, .family = Bytes(store.family()), .major = choice->major});
    }
  }
}

Result<void> Compactor::request(const RegionPtr& region, const api::CompactRegion& request) {
  RS_LET(const RegionSnapshot snapshot, region->snapshot());
  if (request.family && !snapshot.view->store(*request.family)) {
    return makeError(ErrorCode::Failed, "column family {} does not exist in region {}",
                     escapeBytes(*request.family), escapeBytes(region->name()));
  }
  if (!snapshot.view->table->compactionEnabled) return {};
  for (const Store& store : snapshot.view->stores) {
    if (request.family && *request.family != store.family()) continue;
    const bool major = takeOwedMajor(region, store.family()) || request.major;
    if (!store.files.empty()) {
      enqueue({.region = region, .family = Bytes(store.family()), .major = major, .asked = true});
    } else if (major) {
      const std::lock_guard lock(mutex_);
      owedMajors_.emplace_back(region, store.family());
    }
  }
  return {};
}

bool Compactor::takeOwedMajor(const RegionPtr& region, BytesView family) {
  const std::lock_guard lock(mutex_);
  std::erase_if(owedMajors_, [](const auto& owed) { return owed.first.expired(); });
  return std::erase_if(owedMajors_, [&](const auto& owed) {
           return owed.second == family && owed.first.lock() == region;
         }) > 0;
}

void Compactor::enqueue(Job job) {
  const std::lock_guard lock(mutex_);
  for (size_t index = 1; index < jobs_.size(); ++index) {
    Job& queued = jobs_[index];
    if (queued.region != job.region || queued.family != job.family) continue;
    queued.major |= job.major;
    queued.asked |= job.asked;
    return;
  }
  jobs_.push_back(std::move(job));
  if (jobs_.size() == 1) postWork(jobs_.front());
}

void Compactor::postWork(const Job& job) {
  core_.postChore(api::BackgroundTask::Kind::Compaction, job.region->name(), [this] { work(); });
}

void Compactor::work() {
  std::unique_lock lock(mutex_);
  const Job job = jobs_.front();
  lock.unlock();

  const Result<bool> finished = advance(job);
  if (finished && !*finished) return postWork(job);

  const bool compacted = finished && running_;
  running_.reset();
  if (compacted) afterCompaction_(job.region);
  if (!finished && finished.error().message != lastFailure_) {
    lastFailure_ = finished.error().message;
    core_.services.record(Event::Kind::Fault, job.region->name(), Phrase::tr("a compaction failed"),
                          Phrase::quoting(lastFailure_));
  }
  lock.lock();
  jobs_.pop_front();
  if (!jobs_.empty()) postWork(jobs_.front());
}

Result<bool> Compactor::advance(const Job& job) {
  if (!running_) {
    const auto snapshot = job.region->snapshot();
    const Store* store = snapshot ? snapshot->view->store(job.family) : nullptr;
    if (!store || store->files.empty()) return true;
    auto choice = job.asked && job.major ? storage::CompactionChoice{0, store->files.size(), true,
                                                                     Phrase::tr("it was asked for")}
                                         : chooseCompaction(*store, core_.services.clock.nowMs());
    if (!choice) return true;
    RS_LET(running_, Compaction::start(job.region, *store, *std::move(choice)));
  }
  return running_->step();
}

api::CompactionState Compactor::stateOf(const Region& region) const {
  const std::lock_guard lock(mutex_);
  const auto has = [&](bool major) {
    return std::ranges::any_of(
        jobs_, [&](const Job& job) { return job.region.get() == &region && job.major == major; });
  };
  if (has(true)) return has(false) ? api::CompactionState::MajorAndMinor : api::CompactionState::Major;
  return has(false) ? api::CompactionState::Minor : api::CompactionState::None;
}

size_t Compactor::queueLength() const {
  const std::lock_guard lock(mutex_);
  return jobs_.size();
}

void Compactor::clear() {
  running_.reset();
  const std::lock_guard lock(mutex_);
  jobs_.clear();
}

}  // namespace rowscope::sandbox
