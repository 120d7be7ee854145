// What a region server shows of its inside.

#include <map>

#include "sandbox/region/wording.h"
#include "sandbox/server/server_parts.h"
#include "storage/read/cell_explainer.h"
#include "storage/read/merge_cursor.h"

namespace rowscope::sandbox {
namespace {

api::RegionOutline outlineOfRegion(const Region& region, const RegionSnapshot& snapshot) {
  api::RegionOutline outline{
      region.info(),      region.name(),
      snapshot.readPoint, static_cast<uint64_t>(snapshot.view->table->settings.flushBytes),
      region.reads,       region.writes};
  if (region.info().table.isMeta())
    return outline;  // It is a view of the catalog, and its stores stay empty.
  for (const Store& store : snapshot.view->stores) {
    outline.stores.push_back({Bytes(store.family()), store.active->bytes(), store.flushingBytes()});
    for (const StoreFilePtr& file : store.files) outline.stores.back().files.push_back(file->outline());
  }
  return outline;
}

HFilePart partOfKind(storage::BlockKind kind) {
  if (kind == storage::BlockKind::Bloom) return HFilePart::BloomChunk;
  return kind == storage::BlockKind::Index ? HFilePart::Index : HFilePart::Data;
}

}  // namespace

api::ServerOutline RegionServer::outline(const api::OutlineCluster& request) const {
  ServerCore& core = parts_->core;
  api::ServerOutline outline{.name = name()};
  outline.alive = core.whileAlive([&] {
                        for (const RegionPtr& region : core.regions.all()) {
                          const TableName& table = region->info().table;
                          const auto snapshot = region->snapshot();
                          if (!snapshot || (request.table && *request.table != table && !table.isMeta()))
                            continue;
                          if (outline.regions.size() < request.mostRegions || table.isMeta()) {
                            outline.regions.push_back(outlineOfRegion(*region, *snapshot));
                          } else {
                            ++outline.regionsLeftOut;
                          }
                        }
                        for (const storage::WalFile& file : walFiles())
                          outline.wal.push_back({fileNameOf(file.path), file.syncedBytes});
                        const storage::BlockCacheStats cache = core.services.cache.stats();
                        outline.cacheBytes = cache.bytes;
                        outline.cacheCapacityBytes = cache.capacityBytes;
                        outline.cacheBlocks = cache.blocks;
                        outline.cacheHits = cache.hits;
                        outline.cacheMisses = cache.misses;
                        return Result<void>();
                      })
                      .has_value();
  return outline;
}

Result<api::MemStoreCells> RegionServer::memStoreCells(const api::ReadMemStore& request) const {
  return parts_->core.whileAlive([&]() -> Result<api::MemStoreCells> {
    RS_LET(const RegionPtr region, parts_->core.regions.find(request.region));
    RS_LET(const RegionSnapshot snapshot, region->snapshot());
    const Store* store = snapshot.view->store(request.family);
    if (!store) return region->noSuchFamily(request.family);
    std::vector<std::unique_ptr<storage::Cursor>> cursors;
    cursors.push_back(store->active->cursor(snapshot.readPoint));
    for (const auto& memStore : store->flushing) cursors.push_back(memStore->cursor(snapshot.readPoint));
    const auto cursor = storage::mergeCursors(std::move(cursors));

    api::MemStoreCells found;
    for (cursor->seek(firstOn(request.startRow));
         cursor->valid() && found.cells.size() < api::kMostCellsShown; cursor->next()) {
      found.cells.push_back(storage::copyOf(cursor->cell()));
    }
    found.more = cursor->valid();
    return found;
  });
}

Result<std::vector<api::CachedBlockOutline>> RegionServer::cachedBlocks() const {
  ServerCore& core = parts_->core;
  return core.whileAlive([&]() -> Result<std::vector<api::CachedBlockOutline>> {
    std::map<uint64_t, std::string> names;
    for (const RegionPtr& region : core.regions.all()) {
      const auto snapshot = region->snapshot();
      if (!snapshot) continue;
      for (const Store& store : snapshot->view->stores) {
        for (const StoreFilePtr& file : store.files) {
          if (const auto id = file->cacheId()) names[*id] = fileNameOf(file->entry().path);
        }
      }
    }
    std::vector<api::CachedBlockOutline> blocks;
    for (const storage::BlockInCache& block : core.services.cache.blocks()) {
      if (blocks.size() == api::kMostCellsShown) break;
      blocks.push_back({names[block.key.file], block.key.offset, partOfKind(block.key.kind), block.bytes,
                        static_cast<api::CachedBlockOutline::Priority>(block.priority)});
    }
    return blocks;
  });
}

}  // namespace rowscope::sandbox
