#include "sandbox/server/region_server.h"

#include <algorithm>

#include "model/units.h"
#include "sandbox/region/split_policy.h"
#include "sandbox/server/server_parts.h"

namespace rowscope::sandbox {
namespace {

/// A failed WAL file and the one that replaced it can both hold an edit.
bool replayEdits(Region& region, const std::vector<storage::WalEntry>& recovered, uint64_t flushedSequence) {
  std::vector<const storage::WalEntry*> edits;
  for (const storage::WalEntry& entry : recovered) {
    if (entry.sequence > flushedSequence) edits.push_back(&entry);
  }
  std::ranges::stable_sort(edits, {}, &storage::WalEntry::sequence);
  const auto repeats = std::ranges::unique(edits, {}, &storage::WalEntry::sequence);
  edits.erase(repeats.begin(), repeats.end());
  for (const storage::WalEntry* edit : edits) region.replay(*edit);
  return !edits.empty();
}

}  // namespace

RegionServer::RegionServer(std::shared_ptr<Parts> parts) : parts_(std::move(parts)) {}

RegionServer::~RegionServer() { kill(); }

Result<std::shared_ptr<RegionServer>> RegionServer::start(Options options) {
  auto parts = std::make_shared<Parts>(options);
  parts->self = parts;
  parts->core.waiting->start([parts](bool periodic) {
    ServerCore& core = parts->core;
    (void)core.whileAlive([&] {
      parts->maintenance.chores(periodic);
      if (periodic) {
        parts->startPeriod();
        parts->scanners.expireLeases();
        core.regions.forgetOldMoves(core.services.clock.nowMs());
        core.services.nonces.forgetOlderThan(core.settings().nonceLifetimeMs, core.services.clock.nowMs());
      }
      return Result<void>();
    });
  });
  return std::shared_ptr<RegionServer>(new RegionServer(std::move(parts)));
}

const ServerName& RegionServer::name() const { return parts_->core.services.server; }

Result<void> RegionServer::openRegion(const RegionSpec& spec,
                                      const std::vector<storage::WalEntry>& recovered) {
  ServerCore& core = parts_->core;
  return core.whileAlive([&]() -> Result<void> {
    const std::lock_guard lock(parts_->optionsMutex);
    RS_LET(TableOptions options, TableOptions::resolve(spec.schema, core.settings()));
    const auto region =
        std::make_shared<Region>(core.services, spec.info, spec.schema, std::move(options), spec.files,
                                 std::max(spec.flushedSequence, spec.openSequence));
    const bool replayed = replayEdits(*region, recovered, spec.flushedSequence);
    if (!core.regions.add(region)) {
      region->drop();
      return makeError(ErrorCode::Failed, "{} is already open on {}", escapeBytes(region->name()),
                       name().text());
    }
    Maintenance& maintenance = parts_->maintenance;
    if (replayed) {
      core.postChore(api::BackgroundTask::Kind::Flush, region->name(), [&maintenance, region] {
        (void)maintenance.flush(region,
                                Phrase::tr("it held edits recovered from a WAL"));  // A failure is an event.
      });
    }
    maintenance.compactor().consider(region);
    return {};
  });
}

Result<void> RegionServer::closeRegion(BytesView region, std::optional<MovedTo> movedTo) {
  ServerCore& core = parts_->core;
  return core.whileAlive([&]() -> Result<void> {
    RS_LET(const RegionPtr open, core.regions.find(region));
    open->setClosing(true);
    if (auto flushed = open->flush(Phrase::tr("the region was closing")); !flushed) {
      open->setClosing(false);
      return flushed;
    }
    open->drop();
    core.regions.remove(*open, std::move(movedTo), core.services.clock.nowMs());
    parts_->scanners.release(*open);
    core.waiting->wake();
    return {};
  });
}

Result<void> RegionServer::alterRegion(BytesView region, const TableSchema& schema) {
  ServerCore& core = parts_->core;
  return core.whileAlive([&]() -> Result<void> {
    const std::lock_guard lock(parts_->optionsMutex);
    RS_LET(const RegionPtr open, core.regions.find(region));
    RS_LET(TableOptions options, TableOptions::resolve(schema, core.settings()));
    RS_LET(const RegionSnapshot before, open->snapshot());

    // HBase reopens the region, and so flushes it under the old schema. What that drops stays dropped.
    TableOptions kept = *before.view->table;
    std::erase_if(kept.stores, [&](const StoreOptions& store) { return !schema.family(store.family); });
    open->setOptions(schema, std::move(kept));
    (void)parts_->maintenance.flush(open,
                                    Phrase::tr("the table's schema was changing"));  // A failure is an event.
    open->setOptions(schema, std::move(options));
    open->filteredReads = 0;
    parts_->maintenance.afterNewFiles(open);
    return {};
  });
}

Result<void> RegionServer::flushRegion(BytesView region, const Phrase& reason) {
  return parts_->core.whileAlive([&]() -> Result<void> {
    RS_LET(const RegionPtr open, parts_->core.regions.find(region));
    return parts_->maintenance.flush(open, reason);
  });
}

Result<std::optional<Bytes>> RegionServer::splitPoint(BytesView region) {
  return parts_->core.whileAlive([&]() -> Result<std::optional<Bytes>> {
    RS_LET(const RegionPtr open, parts_->core.regions.find(region));
    RS_LET(const RegionSnapshot snapshot, open->snapshot());
    return findSplitPoint(open->info(), *snapshot.view);
  });
}

std::vector<storage::WalFile> RegionServer::walFiles() const {
  if (parts_->core.services.killed) return {};
  return parts_->maintenance.wal().files();
}

void RegionServer::applySettings(const Settings& settings) {
  ServerCore& core = parts_->core;
  (void)core.whileAlive([&] {
    const std::lock_guard lock(parts_->optionsMutex);
    const storage::BlockCacheStats before = core.services.cache.stats();
    if (settings.samplingLimit != core.settings().samplingLimit) {
      core.services.keys.startPeriod(static_cast<uint32_t>(settings.samplingLimit));
      parts_->callWatch->startPeriod(static_cast<uint32_t>(settings.samplingLimit));
    }
    core.setSettings(settings);
    if (const auto after = core.services.cache.stats();
        after.evictions > before.evictions && after.capacityBytes < before.capacityBytes) {
      core.services.record(
          Event::Kind::Setting, {},
          Phrase::tr("evicted {0} block{0:s} from the block cache", after.evictions - before.evictions),
          Phrase::tr("the cache shrank from {0} to {1}", sizeText(before.capacityBytes),
                     sizeText(after.capacityBytes)));
    }
    for (const RegionPtr& region : core.regions.all()) {
      TableSchema schema = region->schema();
      // It resolved when the region opened, and no setting of the cluster can change that.
      if (auto options = TableOptions::resolve(schema, settings)) {
        region->setOptions(std::move(schema), *std::move(options));
      }
    }
    parts_->maintenance.review();
    core.waiting->wake();
    return Result<void>();
  });
}

void RegionServer::noticeTime() {
  (void)parts_->core.whileAlive([&] {
    parts_->maintenance.review();
    return Result<void>();
  });
}

void RegionServer::kill() {
  ServerCore& core = parts_->core;
  std::call_once(parts_->killed, [&] {
    core.stop();
    parts_->maintenance.compactor().clear();
    parts_->scanners.clear();
    for (const RegionPtr& region : core.regions.all()) region->drop();
    core.regions.clear();
    core.services.cache.clear();
  });
}

}  // namespace rowscope::sandbox
