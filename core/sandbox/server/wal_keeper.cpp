#include "sandbox/server/wal_keeper.h"

#include <algorithm>

#include "sandbox/region/wording.h"

namespace rowscope::sandbox {

std::vector<storage::WalFile> WalKeeper::files() const {
  std::vector<storage::WalFile> files = core_.services.wal.files();
  const std::lock_guard lock(retiredMutex_);
  std::erase_if(files, [this](const storage::WalFile& file) { return file.path <= lastRetired_; });
  return files;
}

void WalKeeper::repair() {
  RegionServices& services = core_.services;
  const auto health = services.wal.health();
  if (health || services.killed) return;
  if (!failureRecorded_) {
    services.record(Event::Kind::Fault, {}, Phrase::tr("refuses writes, since its WAL failed"),
                    Phrase::quoting(health.error().message));
  }
  // Writes whose sync failed are durable once the roll has written them again, and only then may be seen.
  std::vector<std::pair<RegionPtr, uint64_t>> written;
  for (const RegionPtr& region : core_.regions.all()) {
    written.emplace_back(region, Region::Writer(*region).mark().sequence);
  }
  failureRecorded_ = !roll(Phrase::tr("the last file had failed"));
  if (failureRecorded_) return;
  for (const auto& [region, sequence] : written) region->advanceReadPoint(sequence);
}

Result<void> WalKeeper::roll(const Phrase& reason) {
  noticeRolls();
  const std::lock_guard lock(mutex_);
  RS_TRY(core_.services.wal.roll());
  recordClosedFiles(reason);
  return {};
}

bool WalKeeper::noticeRolls() {
  const std::lock_guard lock(mutex_);
  const std::string before = lastRecorded_;
  if (core_.services.wal.health()) {
    recordClosedFiles(
        Phrase::tr("it reached hbase.regionserver.hlog.blocksize times the roll multiplier ({0})",
                   sizeText(core_.settings().walRollBytes())));
  }
  return lastRecorded_ != before;
}

void WalKeeper::recordClosedFiles(const Phrase& reason) {
  for (const storage::WalFile& file : core_.services.wal.files()) {
    if (!file.closed || file.path <= lastRecorded_) continue;
    lastRecorded_ = file.path;
    core_.services.record(Event::Kind::WalRoll, {},
                          Phrase::tr("closed {0} at {1}", fileNameOf(file.path), sizeText(file.syncedBytes)),
                          reason);
  }
}

void WalKeeper::retireFlushedFiles() {
  RegionServices& services = core_.services;
  const std::lock_guard lock(mutex_);
  // The files come first: a region that is found clean afterwards has nothing left in them.
  const std::vector<storage::WalFile> live = files();
  storage::WalTicket oldestNeeded = UINT64_MAX;
  if (!live.empty() && live.front().closed) {
    for (const RegionPtr& region : core_.regions.all())
      oldestNeeded = std::min(oldestNeeded, region->unflushed().oldestTicket.value_or(UINT64_MAX));
  }
  for (const storage::WalFile& file : live) {
    if (!file.closed || file.lastTicket >= oldestNeeded) break;
    services.host.retireWal(services.server, file.path);
    const std::lock_guard retiring(retiredMutex_);
    lastRetired_ = file.path;
  }

  // The WAL lists a file until it is told to remove it, which must wait for the host to have done so.
  for (const storage::WalFile& file : services.wal.files()) {
    if (file.path > lastRetired_ || services.files.exists(file.path).value_or(true)) break;
    if (!services.wal.removeFilesThrough(file.lastTicket)) break;
  }
}

}  // namespace rowscope::sandbox
