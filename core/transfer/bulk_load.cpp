#include "transfer/bulk_load.h"

#include <algorithm>
#include <map>
#include <span>
#include <utility>

#include "model/units.h"
#include "os/files.h"
#include "storage/hfile/hfile_reader.h"
#include "storage/hfile/hfile_writer.h"
#include "transfer/scratch_file.h"

namespace rowscope::transfer {
namespace {

/// A user's HFile, or a piece that was cut from one.
struct BulkFile {
  std::string path;
  Bytes family;
  Bytes firstRow;
  Bytes lastRow;
  uint64_t cells = 0;
  uint64_t sequence = 0;
};

/// Hadoop's jobs leave _SUCCESS and .crc files beside their output, and our snapshots a manifest.
bool isBesideHFiles(const std::string& name) {
  return name.starts_with('_') || name.starts_with('.') || name == "manifest.json";
}

Result<void> findHFiles(const std::filesystem::path& path, std::vector<std::string>& found) {
  std::error_code failure;
  if (!std::filesystem::is_directory(path, failure)) {
    found.push_back(std::filesystem::absolute(path, failure));
    return {};
  }
  for (std::filesystem::recursive_directory_iterator entry(path, failure), end; !failure && entry != end;
       entry.increment(failure)) {
    if (isBesideHFiles(entry->path().filename())) {
      entry.disable_recursion_pending();
    } else if (std::error_code ignored; !entry->is_directory(ignored)) {
      found.push_back(std::filesystem::absolute(entry->path(), ignored));
    }
  }
  if (failure) return makeError(ErrorCode::Disk, "Cannot list {}: {}", path.string(), failure.message());
  return {};
}

Result<BulkFile> checkHFile(const std::string& path, const TableSchema& table, const api::Context& context) {
  RS_LET(const auto reader, storage::HFileReader::open(storage::localFileSystem(), path));
  RS_TRY(reader->verify([&](uint64_t /*cells*/) { return context.check(); }));
  const storage::HFileInfo& info = reader->info();
  const Cell first = info.firstCell();
  // A user who may not describe the table is shown no families.
  if (info.cellCount > 0 && !table.families.empty() && !table.family(first.family)) {
    return makeError(ErrorCode::NoSuchFamily, "{} holds the family {}, which {} lacks", path,
                     readableBytes(first.family), table.name.text());
  }
  return BulkFile{.path = path,
                  .family = Bytes(first.family),
                  .firstRow = Bytes(first.row),
                  .lastRow = Bytes(info.lastCell().row),
                  .cells = info.cellCount,
                  .sequence = info.maxSequence.value_or(0)};
}

const RegionInfo& regionOfRow(const std::vector<RegionLocation>& regions, BytesView row) {
  const auto start = [](const RegionLocation& location) { return BytesView(location.region.startKey); };
  return std::prev(std::ranges::upper_bound(regions, row, {}, start))->region;
}

/// Cuts files at the regions' boundaries. The pieces go with it.
class HFileCutter {
 public:
  HFileCutter() = default;
  HFileCutter(const HFileCutter&) = delete;
  HFileCutter& operator=(const HFileCutter&) = delete;
  ~HFileCutter() {
    std::error_code ignored;
    if (!folder_.empty()) std::filesystem::remove_all(folder_, ignored);
  }

  Result<std::vector<BulkFile>> cut(const BulkFile& file, const std::vector<RegionLocation>& regions,
                                    const api::Context& context) {
    if (regionOfRow(regions, file.firstRow).contains(file.lastRow)) return std::vector{file};
    RS_LET(const auto reader, storage::HFileReader::open(storage::localFileSystem(), file.path));
    std::vector<BulkFile> pieces;
    const auto cursor = reader->cursor();
    for (cursor->seek(firstOn({})); cursor->valid();) {
      const RegionInfo& region = regionOfRow(regions, cursor->cell().row);
      RS_LET(pieces.emplace_back(), writePiece(reader->info(), *cursor, region, context));
    }
    RS_TRY(cursor->status());
    return pieces;
  }

 private:
  Result<std::string> newPath() {
    if (folder_.empty()) {
      std::string folder = os::temporaryFolder() / "rowscope-bulk-";
      if (const std::error_code failure = os::makeUniqueFolder(folder)) return scratchFileError(failure);
      folder_ = std::move(folder);
    }
    return fmt::format("{}/{}", folder_, ++pieces_);
  }

  /// Takes the cursor's cells up to the region's end.
  Result<BulkFile> writePiece(const storage::HFileInfo& whole, storage::Cursor& cursor,
                              const RegionInfo& region, const api::Context& context) {
    BulkFile piece{.family = Bytes(cursor.cell().family), .firstRow = Bytes(cursor.cell().row)};
    RS_LET(piece.path, newPath());
    // HBase has two ZSTD codecs that cannot read each other's files, and we do not know the cluster's.
    const Compression compression =
        whole.compression == Compression::Zstd ? Compression::Gz : whole.compression;
    const storage::HFileWriteOptions options{
        .family = {.compression = compression, .encoding = whole.encoding, .bloom = whole.bloom},
        .tags = whole.hasTags};
    RS_LET(const auto writer, storage::HFileWriter::create(storage::localFileSystem(), piece.path, options));
    for (; cursor.valid() && region.contains(cursor.cell().row); cursor.next()) {
      if (context.stop.stop_requested()) return context.check().error();
      piece.lastRow = cursor.cell().row;
      RS_TRY(writer->append(cursor.cell()));
    }
    piece.cells = writer->cellCount();
    RS_TRY(writer->finish({}));
    return piece;
  }

  std::string folder_;
  size_t pieces_ = 0;
};

class BulkLoader {
 public:
  BulkLoader(client::Client& client, const TableName& table,
             const std::function<void(const BulkCounts&)>& progress, const api::Context& context)
      : client_(client), table_(table), progress_(progress), context_(context) {}

  Result<void> check(const std::vector<std::string>& paths) {
    RS_LET(const auto schema, client_.call(api::DescribeTable{.table = table_}, context_));
    for (const std::string& path : paths) {
      RS_LET(BulkFile file, checkHFile(path, schema, context_));
      ++counts_.files;
      counts_.cells += file.cells;
      if (file.cells > 0) waiting_.push_back(std::move(file));
      if (progress_) progress_(counts_);
    }
    // Of two cells with one key and timestamp, the sandbox keeps that of the file named later.
    std::ranges::stable_sort(waiting_, {}, &BulkFile::sequence);
    return {};
  }

  /// A region that has split since its files were cut turns them away, and they are cut again.
  Result<void> load() {
    constexpr int kMostRounds = 10;
    for (int round = 0; !waiting_.empty(); ++round) {
      if (round == kMostRounds) return Error(ErrorCode::Failed, "The table's regions keep splitting");
      RS_LET(const auto regions, client_.regions(table_, context_));
      std::map<BytesView, std::vector<BulkFile>> byRegion;
      for (const BulkFile& file : std::exchange(waiting_, {})) {
        RS_LET(auto pieces, cutter_.cut(file, regions, context_));
        counts_.filesCut += round == 0 && pieces.size() > 1 ? 1 : 0;
        for (BulkFile& piece : pieces)
          byRegion[regionOfRow(regions, piece.firstRow).startKey].push_back(std::move(piece));
      }
      for (const auto& [start, files] : byRegion) RS_TRY(loadRegion(files));
    }
    return {};
  }

  const BulkCounts& counts() const { return counts_; }

 private:
  Result<void> loadRegion(const std::vector<BulkFile>& files) {
    // To Apache HBase, a bare path is one in its own file system.
    const std::string scheme = client_.hasInternals() ? "" : "file://";
    std::vector<api::FamilyFile> named;
    uint64_t cells = 0;
    for (const BulkFile& file : files) {
      named.push_back({file.family, scheme + file.path});
      cells += file.cells;
    }
    RS_LET(const bool loaded, client_.bulkLoad(table_, files.front().firstRow, std::move(named), context_));
    if (loaded) {
      counts_.cellsLoaded += cells;
      if (progress_) progress_(counts_);
    } else {
      waiting_.insert(waiting_.end(), files.begin(), files.end());
    }
    return {};
  }

  client::Client& client_;
  const TableName& table_;
  const std::function<void(const BulkCounts&)>& progress_;
  const api::Context& context_;
  HFileCutter cutter_;
  std::vector<BulkFile> waiting_;
  BulkCounts counts_;
};

}  // namespace

Result<BulkCounts> loadHFiles(client::Client& client, const TableName& table,
                              const std::vector<std::filesystem::path>& paths,
                              const std::function<void(const BulkCounts&)>& progress,
                              const api::Context& context) {
  std::vector<std::string> found;
  for (const std::filesystem::path& path : paths) {
    const size_t before = found.size();
    RS_TRY(findHFiles(path, found));
    if (found.size() == before)
      return makeError(ErrorCode::InvalidArgument, "{} holds no files", path.string());
    std::ranges::sort(std::span(found).subspan(before));
  }

  BulkLoader loader(client, table, progress, context);
  RS_TRY(loader.check(found));
  const Result<void> loaded = loader.load();
  const BulkCounts& counts = loader.counts();
  if (loaded) return counts;
  if (counts.cellsLoaded == 0) return loaded.error();
  return loaded.error().during(
      fmt::format("After loading {} of {} cells", countText(counts.cellsLoaded), countText(counts.cells)));
}

}  // namespace rowscope::transfer
