#include "sandbox/cluster/cluster_host.h"

#include <algorithm>

#include "sandbox/cluster/cluster_state.h"
#include "sandbox/cluster/meta_table.h"
#include "sandbox/master/procedures.h"

namespace rowscope::sandbox {

Result<void> ClusterHost::commit(const ServerName& server, const FileChange& change) {
  // If the catalog refuses the new files, they are deleted with these pins.
  std::vector<StoreFiles::Pin> pins;
  for (const StoreFileEntry& file : change.added) pins.push_back(pinFile(file.path));

  return state_.catalog.update([&](const CatalogContents& contents, CatalogChange& edit) -> Result<void> {
    const RegionRecord* current = contents.region(change.region);
    if (current == nullptr || state_.assignments.of(change.region).server != server) {
      return makeError(ErrorCode::NotServingRegion, "{} is not assigned to {}",
                       escapeBytes(change.region.name()), server.text());
    }
    RegionRecord region = *current;
    for (const StoreFileEntry& file : change.removed) {
      const auto found = std::ranges::find(region.files, file);
      if (found == region.files.end()) {
        return makeError(ErrorCode::Failed, "{} is no longer a file of {}", file.path,
                         escapeBytes(region.info.name()));
      }
      region.files.erase(found);
    }
    region.files.insert(region.files.end(), change.added.begin(), change.added.end());
    region.flushedSequence = std::max(region.flushedSequence, change.flushedSequence.value_or(0));
    edit.put.emplace_back(std::move(region));
    return {};
  });
}

std::string ClusterHost::newFilePath() { return state_.catalog.storeFiles().newPath(); }

std::shared_ptr<const void> ClusterHost::pinFile(const std::string& path) {
  return state_.catalog.storeFiles().pin(path);
}

void ClusterHost::requestSplit(const RegionInfo& region, Phrase reason) {
  // A region that is gone, or that has one row only, cannot split. If it can later, its server asks again.
  state_.choreOnMaster(
      {.kind = api::BackgroundTask::Kind::Split, .region = region.name()},
      [this, region, reason = std::move(reason)] { (void)splitRegion(state_, {.region = region}, reason); });
}

void ClusterHost::record(Event event, std::vector<api::Rewrite> rewrites) {
  state_.events.record(std::move(event), std::move(rewrites));
}

void ClusterHost::retireWal(const ServerName& /*server*/, const std::string& path) {
  state_.wals.retire(path);
  state_.onMaster("delete old WALs", [this] { state_.wals.clean(); });
}

Result<std::vector<CellBlock>> ClusterHost::metaRows(const Scan& scan) { return scanMeta(state_, scan); }

}  // namespace rowscope::sandbox
