#include "sandbox/region/region.h"

#include <algorithm>
#include <utility>

namespace rowscope::sandbox {
namespace {

void sortOldestFirst(std::vector<StoreFilePtr>& files) {
  std::ranges::stable_sort(files, {}, [](const StoreFilePtr& file) { return file->entry().maxSequence; });
}

}  // namespace

Region::Region(RegionServices& services, RegionInfo info, TableSchema schema, TableOptions options,
               const std::vector<StoreFileEntry>& files, uint64_t lastSequence)
    : services_(services),
      info_(std::move(info)),
      name_(info_.name()),
      encodedName_(info_.encodedName()),
      schema_(std::move(schema)),
      lastSequence_(lastSequence) {
  RegionView view = viewFor(std::move(options));
  for (Store& store : view.stores) {
    for (const StoreFileEntry& entry : files) {
      if (entry.family != store.family()) continue;
      store.files.push_back(std::make_shared<StoreFile>(entry, services_.files, services_.host));
      lastSequence_ = std::max(lastSequence_, entry.maxSequence);
    }
    sortOldestFirst(store.files);
  }
  readPoint_ = lastSequence_;
  publish(std::move(view));
}

TableSchema Region::schema() const {
  const std::lock_guard lock(writeMutex_);
  return schema_;
}

Result<RegionSnapshot> Region::snapshot() const {
  // The read point comes second, so that it covers every cell in the view's files.
  const std::lock_guard lock(viewMutex_);
  if (!view_) return notServing();
  return RegionSnapshot{view_, readPoint_.load()};
}

Error Region::notServing() const {
  if (services_.killed) return services_.stopped();
  return makeError(ErrorCode::NotServingRegion, "{} is closing", escapeBytes(name_));
}

Result<void> Region::checkRow(BytesView row) const {
  if (info_.contains(row)) return {};
  return makeError(ErrorCode::WrongRegion,
                   "Row {} is outside region {}, which holds the rows from '{}' to '{}'", escapeBytes(row),
                   escapeBytes(name_), escapeBytes(info_.startKey), escapeBytes(info_.endKey));
}

Error Region::noSuchFamily(BytesView family) const {
  return makeError(ErrorCode::NoSuchFamily, "Column family {} does not exist in region {} in table '{}'",
                   escapeBytes(family), escapeBytes(name_), info_.table.text());
}

Result<void> Region::Writer::checkOpen() const {
  if (region_.closing_) return region_.notServing();
  return {};
}

Result<void> Region::Writer::apply(const Edit& edit) {
  if (edit.cells.empty()) return {};
  RegionServices& services = region_.services_;
  const uint64_t sequence = region_.lastSequence_ + 1;
  for (Cell& cell : edit.cells) cell.sequence = sequence;

  if (edit.durability != Durability::SkipWal) {
    RS_LET(const storage::WalTicket ticket,
           services.wal.append({region_.info_.table.text(), region_.encodedName_, sequence, edit.timeMs,
                                edit.nonce, edit.clusterIds, edit.cells}));
    if (!region_.active_.oldestTicket) region_.active_.oldestTicket = ticket;
    if (edit.durability == Durability::AsyncWal) {
      services.wal.syncSoon();
    } else {
      region_.awaitedTicket_ = ticket;
      ownTicket_ = true;
    }
  }
  region_.lastSequence_ = sequence;
  region_.addToMemStores(edit.cells, edit.timeMs);
  services.nonces.add(edit.nonce, sequence, edit.timeMs);
  return {};
}

void Region::addToMemStores(std::span<const Cell> cells, int64_t nowMs) {
  int64_t bytes = 0;
  // A replayed edit can name a family that has been dropped since, which no store takes.
  for (const Store& store : view_->stores) bytes += static_cast<int64_t>(store.active->addOwn(cells));
  if (!active_.sinceMs) active_.sinceMs = nowMs;
  activeBytes_ += bytes;
  memStoreBytes_ += bytes;
  services_.memStoreBytes += bytes;
}

void Region::advanceReadPoint(uint64_t sequence) {
  uint64_t current = readPoint_.load();
  while (current < sequence && !readPoint_.compare_exchange_weak(current, sequence)) {
  }
}

void Region::replay(const storage::WalEntry& entry) {
  std::vector<Cell> cells(entry.cells.begin(), entry.cells.end());
  for (Cell& cell : cells) cell.sequence = entry.sequence;
  const std::lock_guard lock(writeMutex_);
  addToMemStores(cells, services_.clock.nowMs());
  services_.nonces.add(entry.nonce, entry.sequence, entry.writeTimeMs);
  lastSequence_ = std::max(lastSequence_, entry.sequence);
  readPoint_ = lastSequence_;
}

Result<std::optional<RegionSnapshot>> Region::freezeMemStores() {
  const std::lock_guard lock(writeMutex_);
  if (!view_) return notServing();
  if (!active_.sinceMs && !frozen_.sinceMs) return std::nullopt;
  RegionView view = *view_;
  for (Store& store : view.stores) {
    if (store.active->empty()) continue;
    store.flushing.push_back(
        std::exchange(store.active, std::make_shared<storage::MemStore>(Bytes(store.family()))));
  }
  if (!frozen_.oldestTicket) frozen_.oldestTicket = active_.oldestTicket;
  if (!frozen_.sinceMs) frozen_.sinceMs = active_.sinceMs;
  active_ = {};
  publish(std::move(view));
  return RegionSnapshot{view_, lastSequence_};
}

Result<void> Region::commit(std::vector<NewFile> added, const std::vector<StoreFilePtr>& removed,
                            std::optional<uint64_t> flushedSequence) {
  // Holding this keeps the stores and their files as they are, but lets writes go on.
  const std::lock_guard committing(commitMutex_);
  const auto before = snapshot();
  const auto isOrphan = [&](const NewFile& file) {
    const Store* store = before && !services_.killed ? before->view->store(file.entry.family) : nullptr;
    return !store || store->id != file.storeId;
  };
  FileChange change{.region = info_, .flushedSequence = flushedSequence};
  for (const NewFile& file : added) {
    if (isOrphan(file)) {
      (void)services_.files.remove(file.entry.path);  // If it stays, the next start sweeps it up.
    } else {
      change.added.push_back(file.entry);
    }
  }
  if (!before || services_.killed) return notServing();
  if (change.added.empty() && !flushedSequence) return {};
  for (const StoreFilePtr& file : removed) change.removed.push_back(file->entry());
  RS_TRY(services_.host.commit(services_.server, change));

  std::vector<StoreFilePtr> files;
  for (const StoreFileEntry& entry : change.added) {
    files.push_back(std::make_shared<StoreFile>(entry, services_.files, services_.host));
  }
  for (const StoreFilePtr& file : removed) file->evictFrom(services_.cache);
  if (flushedSequence) advanceReadPoint(*flushedSequence);

  const std::lock_guard lock(writeMutex_);
  RegionView view = *view_;
  for (Store& store : view.stores) {
    std::erase_if(store.files,
                  [&](const StoreFilePtr& file) { return std::ranges::count(removed, file) > 0; });
    for (const StoreFilePtr& file : files) {
      if (file->entry().family == store.family()) store.files.push_back(file);
    }
    sortOldestFirst(store.files);
    if (flushedSequence) store.flushing.clear();
  }
  if (flushedSequence) frozen_ = {};
  publish(std::move(view));
  return {};
}

RegionView Region::viewFor(TableOptions options) {
  RegionView view{.table = std::make_shared<const TableOptions>(std::move(options))};
  for (const StoreOptions& family : view.table->stores) {
    const Store* existing = view_ ? view_->store(family.family) : nullptr;
    view.stores.push_back(
        existing ? *existing
                 : Store{.id = ++lastStoreId_, .active = std::make_shared<storage::MemStore>(family.family)});
    view.stores.back().options = {view.table, &family};
  }
  return view;
}

void Region::setOptions(TableSchema schema, TableOptions options) {
  const std::lock_guard committing(commitMutex_);
  const auto before = snapshot();  // Its files are let go after the write lock.
  if (!before) return;
  const std::lock_guard lock(writeMutex_);
  schema_ = std::move(schema);
  publish(viewFor(std::move(options)));
}

void Region::publish(RegionView view) {
  int64_t active = 0;
  int64_t total = 0;
  for (const Store& store : view.stores) {
    active += static_cast<int64_t>(store.active->bytes());
    total += static_cast<int64_t>(store.active->bytes() + store.flushingBytes());
  }
  activeBytes_ = active;
  services_.memStoreBytes += total - memStoreBytes_.exchange(total);
  const Settings& settings = view.table->settings;
  flushBytes_ = settings.flushBytes;
  blockingBytes_ =
      std::min(settings.flushBytes, kNoLimit / settings.blockMultiplier) * settings.blockMultiplier;

  auto next = std::make_shared<const RegionView>(std::move(view));
  const std::lock_guard lock(viewMutex_);
  view_.swap(next);
}

void Region::setClosing(bool closing) {
  const std::lock_guard lock(writeMutex_);
  closing_ = closing || !view_;
}

void Region::drop() {
  RegionViewPtr last;
  const std::lock_guard committing(commitMutex_);
  const std::scoped_lock locks(writeMutex_, viewMutex_);
  closing_ = true;
  last.swap(view_);
  active_ = frozen_ = {};
  activeBytes_ = 0;
  services_.memStoreBytes -= memStoreBytes_.exchange(0);
}

Unflushed Region::unflushed() const {
  const std::lock_guard lock(writeMutex_);
  return {static_cast<uint64_t>(memStoreBytes_),
          frozen_.oldestTicket ? frozen_.oldestTicket : active_.oldestTicket,
          frozen_.sinceMs ? frozen_.sinceMs : active_.sinceMs};
}

RegionLoad Region::load() const {
  RegionLoad load{.name = name_, .reads = reads, .filteredReads = filteredReads, .writes = writes};
  const auto now = snapshot();
  if (!now) return load;
  load.stores = now->view->stores.size();
  load.storeFileBytes = now->view->fileBytes();
  load.memStoreBytes = memStoreBytes_;
  load.compactingCells = compactingCells;
  load.compactedCells = compactedCells;
  // Its files are on this machine. As in HBase, a region without any has no locality.
  load.locality = load.storeFileBytes > 0 ? 1 : 0;
  StoreFile::Sizes sum;
  bool allRead = true;
  for (const Store& store : now->view->stores) {
    load.storeFiles += store.files.size();
    load.mostStoreFiles = std::max<uint32_t>(load.mostStoreFiles.value_or(0), store.files.size());
    for (const StoreFilePtr& file : store.files) {
      const StoreFileEntry& entry = file->entry();
      load.flushedSequence = std::max(load.flushedSequence, static_cast<int64_t>(entry.maxSequence));
      if (const auto sizes = file->sizes()) {
        sum.uncompressedBytes += sizes->uncompressedBytes;
        sum.rootIndexBytes += sizes->rootIndexBytes;
        sum.indexBytes += sizes->indexBytes;
        sum.bloomBytes += sizes->bloomBytes;
      } else {
        allRead = false;
      }
      // As in HBase, the store that has gone longest without one speaks for the region.
      if (entry.major && (load.lastMajorCompactionMs == 0 || entry.createdMs < load.lastMajorCompactionMs)) {
        load.lastMajorCompactionMs = entry.createdMs;
      }
    }
  }
  if (!allRead) return load;
  load.uncompressedBytes = sum.uncompressedBytes;
  load.rootIndexBytes = sum.rootIndexBytes;
  load.indexBytes = sum.indexBytes;
  load.bloomBytes = sum.bloomBytes;
  return load;
}

}  // namespace rowscope::sandbox
