#include "lessons/student/picture.h"

#include <algorithm>

#include "lessons/lab/calls.h"

namespace rowscope::lessons {
namespace {

Picture::Sample firstOf(std::vector<CellCopy> cells, bool more) {
  more |= cells.size() > Picture::kMostCells;
  cells.resize(std::min(cells.size(), Picture::kMostCells));
  return {std::move(cells), more};
}

Result<Picture::Sample> sampleOfFile(api::Cluster& sandbox, const RegionInfo& region,
                                     const std::string& file) {
  constexpr int kMostBlocks = 32;
  RS_LET(const HFileLayout layout, askOnce(sandbox, api::DescribeHFile{.file = file}));
  std::vector<CellCopy> cells;
  int blocks = 0;
  for (const HFileBlock& block : layout.blocks) {
    if (block.part != HFilePart::Data) continue;
    if (cells.size() > Picture::kMostCells || ++blocks > kMostBlocks) return firstOf(std::move(cells), true);
    RS_LET(auto contents, askOnce(sandbox, api::ReadHFileBlock{.file = file, .offset = block.offset}));
    // After a split, a region sees only its own part of its parent's files.
    std::ranges::copy_if(contents.cells, std::back_inserter(cells),
                         [&](const CellCopy& cell) { return region.contains(cell.row); });
  }
  return firstOf(std::move(cells), false);
}

Result<void> sampleStore(api::Cluster& sandbox, const api::RegionOutline& region,
                         const api::StoreOutline& store, Picture& picture) {
  constexpr size_t kMostSamples = 40;
  if (store.memStoreBytes > 0 && picture.samples.size() < kMostSamples) {
    RS_LET(auto held, askOnce(sandbox, api::ReadMemStore{.region = region.name, .family = store.family}));
    picture.samples[{region.name, store.family, {}}] = firstOf(std::move(held.cells), held.more);
  }
  // Of a store with many files, their number is the point.
  constexpr size_t kMostFilesOpened = 4;
  if (store.files.size() > kMostFilesOpened) return {};
  for (const api::FileOutline& file : store.files) {
    if (picture.samples.size() >= kMostSamples) break;
    RS_LET(auto sample, sampleOfFile(sandbox, region.info, file.name));
    picture.samples[{region.name, store.family, file.name}] = std::move(sample);
  }
  return {};
}

void noteExpiry(api::Cluster& sandbox, const TableName& table, Picture& picture) {
  const auto schema = askOnce(sandbox, api::DescribeTable{.table = table});
  if (!schema) return;
  for (const FamilySchema& family : schema->families) {
    // MIN_VERSIONS keeps some cells beyond the TTL.
    if (const auto options = family.options();
        options && options->ttlSeconds != kForever && options->minVersions == 0)
      picture.expiredBefore[{table, family.name}] =
          picture.outline.nowMs - (options->ttlSeconds * int64_t{1000});
  }
}

}  // namespace

Result<Picture> Picture::of(api::Cluster& sandbox) {
  Picture picture;
  RS_LET(picture.outline, askOnce(sandbox, api::OutlineCluster{.mostRegions = kMostRegions}));
  for (const api::ServerOutline& server : picture.outline.servers) {
    for (const api::RegionOutline& region : server.regions) {
      if (!server.alive || region.info.table.isMeta()) continue;
      noteExpiry(sandbox, region.info.table, picture);
      for (const api::StoreOutline& store : region.stores)
        RS_TRY(sampleStore(sandbox, region, store, picture));
    }
  }
  return picture;
}

}  // namespace rowscope::lessons
