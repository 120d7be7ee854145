#include <set>

#include "fuzz/targets/targets.h"
#include "storage/cache/block_cache.h"
#include "storage/hfile/hfile_inspector.h"
#include "storage/hfile/hfile_reader.h"
#include "storage/hfile/hfile_writer.h"
#include "storage/io/memory_file_system.h"
#include "storage/wal/wal.h"
#include "storage/wal/wal_reader.h"

namespace rowscope::fuzz {
namespace {

using namespace storage;

constexpr uint64_t kFuzzDiskBytes = 64 << 20;
constexpr const char* kFuzzedFile = "/f/file";

std::shared_ptr<FileSystem> diskWith(BytesView contents) {
  auto disk = makeMemoryFileSystem(kFuzzDiskBytes);
  sure(disk->createFolders("/f"));
  sure(sure(disk->open(kFuzzedFile, OpenMode::Replace))->append(contents));
  return disk;
}

std::vector<Bytes> hfileSeeds() {
  std::vector<Bytes> seeds = samples("fuzz/samples", "hfile");
  for (const auto& [compression, encoding, bloom] :
       {std::tuple(Compression::None, BlockEncoding::None, BloomType::Row),
        {Compression::None, BlockEncoding::Prefix, BloomType::RowCol},
        {Compression::None, BlockEncoding::Diff, BloomType::None},
        {Compression::None, BlockEncoding::FastDiff, BloomType::Row},
        {Compression::None, BlockEncoding::RowIndexV1, BloomType::Row},
        {Compression::Gz, BlockEncoding::None, BloomType::Row},
        {Compression::Snappy, BlockEncoding::None, BloomType::None},
        {Compression::Lz4, BlockEncoding::None, BloomType::None},
        {Compression::Zstd, BlockEncoding::None, BloomType::None}}) {
    const auto disk = diskWith({});
    const auto writer = sure(HFileWriter::create(
        *disk, kFuzzedFile,
        {.family = {.compression = compression, .encoding = encoding, .bloom = bloom, .blockSize = 100},
         .indexBlockBytes = 64,
         .bloomBlockBytes = 64}));
    for (int index = 0; index < 60; ++index) {
      sure(writer->append({fmt::format("row{:02}", index / 2),
                           "f",
                           index % 2 == 0 ? "" : "q",
                           5,
                           index % 10 == 0 ? CellType::DeleteFamily : CellType::Put,
                           "value",
                           {},
                           3}));
    }
    sure(writer->finish({.maxSequence = 3}));
    seeds.push_back(sure(disk->readAll(kFuzzedFile)));
  }
  return seeds;
}

/// As the Inside page does. Each block opens the file anew, so only some are read.
void inspectHFile(FileSystem& disk) {
  const auto layout = describeHFile(disk, kFuzzedFile);
  if (!layout) return;
  std::set<HFilePart> seen;
  for (const HFileBlock& block : layout->blocks) {
    if (seen.insert(block.part).second) (void)readHFileBlock(disk, kFuzzedFile, block.offset);
  }
  (void)probeBloomFilter(disk, kFuzzedFile, "row07", "q");
}

bool readHFile(BytesView input) {
  const auto disk = diskWith(input);
  inspectHFile(*disk);
  const auto file = HFileReader::open(*disk, kFuzzedFile);
  if (!file) return false;
  const HFileReader& reader = **file;
  BlockCache cache(1 << 20);
  const HFileReadOptions options{.cache = &cache};
  for (const BytesView row : {"", "row07", "z"}) {
    (void)reader.mayContainColumn(row, "q", options);
    (void)reader.portion(row, {});
    const auto cursor = reader.cursor(options);
    cursor->seek(firstOn(row));
    if (cursor->valid()) cursor->reseek(firstOn("row11", "f", "q"));
    for (int step = 0; step < 100 && cursor->valid(); ++step, cursor->next()) describe(cursor->cell());
    cursor->seekToRowBefore(row);
  }
  (void)reader.midRow();
  return reader.verify().has_value();
}

std::vector<Bytes> walSeeds() {
  const auto disk = makeMemoryFileSystem(kFuzzDiskBytes);
  Wal wal(*disk, {.folder = "/f"});
  const std::vector<Bytes> clusters = {Bytes(16, 'c')};
  const std::vector<Cell> cells = {{"row", "f", "q", 5, CellType::Put, "value"},
                                   {"row", "g", "", 5, CellType::DeleteFamily}};
  for (uint64_t sequence = 1; sequence <= 4; ++sequence) {
    sure(wal.append({"t", "region", sequence, 9, {1, sequence}, clusters, cells}));
    if (sequence % 2 == 0) sure(wal.syncAll());
  }
  sure(wal.close());
  return {sure(disk->readAll(wal.files().front().path))};
}

bool readWal(BytesView input) {
  const auto disk = diskWith(input);
  const auto readToEnd = [&](bool salvage) -> Result<void> {
    RS_LET(auto reader, WalReader::open(*disk, kFuzzedFile, {.salvage = salvage}));
    while (true) {
      RS_LET(const WalEntry* entry, reader.next());
      if (!entry) return {};
      for (const Cell& cell : entry->cells) describe(cell);
    }
  };
  (void)readToEnd(true);
  return readToEnd(false).has_value();
}

/// Blocks are found by their offsets, so nothing may move.
Bytes damageInPlace(BytesView input, Damager& damager) {
  constexpr size_t kWindow = 16;
  Bytes file(input);
  // HBase pads the trailer to 4 kB with zeros.
  size_t at = damager.below(file.size() + 1);
  while (at < file.size() && file.find_first_not_of('\0', at) > at + 4 * kWindow && damager.below(64) > 0)
    at = damager.below(file.size());
  damager.bytes(input.substr(at, kWindow)).copy(file.data() + at, std::min(kWindow, file.size() - at));
  return file;
}

}  // namespace

std::vector<Target> fileTargets() {
  return {{"hfile", hfileSeeds, readHFile, damageInPlace}, {"wal", walSeeds, readWal}};
}

}  // namespace rowscope::fuzz
