#include "storage/hfile/hfile_inspector.h"

#include <algorithm>

#include "storage/hfile/block_index.h"
#include "storage/hfile/block_source.h"
#include "storage/hfile/file_info.h"
#include "storage/hfile/hfile_cursor.h"
#include "storage/hfile/trailer.h"
#include "storage/read/cell_explainer.h"

namespace rowscope::storage {
namespace {

/// Finds blocks by their headers, one after the other, as no read does: it goes through the index.
class BlockWalk {
 public:
  struct Found {
    HFileBlock block;
    Bytes magic;
  };

  static Result<BlockWalk> open(FileSystem& files, const std::string& path) {
    RS_LET(BlockSource source, BlockSource::open(files, path));
    RS_LET(auto file, files.openForReading(path));
    Bytes bytes(kTrailerBytes, '\0');
    const uint64_t trailerOffset = source.info().fileBytes - kTrailerBytes;
    RS_TRY(file->readExactly(trailerOffset, bytes));
    RS_LET(const Trailer trailer, decodeTrailer(bytes));
    return BlockWalk{std::move(source), std::move(file), trailer, trailerOffset};
  }

  Result<Found> at(uint64_t offset) const {
    if (offset == trailerOffset) return Found{{HFilePart::Trailer, offset, kTrailerBytes, kTrailerBytes}};
    Bytes header(kBlockHeaderBytes, '\0');
    if (offset < trailerOffset) RS_TRY(file->readExactly(offset, header));
    const uint64_t size = claimedBlockSize(header);
    if (offset > trailerOffset || size > trailerOffset - offset || size == kBlockHeaderBytes) {
      return source.named({ErrorCode::Corrupt, "no block starts there"}, offset);
    }
    Bytes magic = header.substr(0, kDataMagic.size());
    const auto payloadBytes = loadBigEndian<uint32_t>(&header[magic.size() + sizeof(uint32_t)]);
    return Found{{partOf(magic, offset), offset, size, payloadBytes}, std::move(magic)};
  }

  /// Lists blocks up to `end`, and answers with where it stopped.
  Result<uint64_t> list(uint64_t offset, uint64_t end, std::vector<HFileBlock>& blocks) const {
    for (size_t count = 0; offset < end && count < HFileLayout::kMostBlocks; ++count) {
      RS_LET(const Found found, at(offset));
      blocks.push_back(found.block);
      offset += found.block.bytes;
    }
    return offset;
  }

  HFilePart partOf(BytesView magic, uint64_t offset) const {
    if (magic == kDataMagic || magic == kEncodedDataMagic) return HFilePart::Data;
    if (magic == kLeafIndexMagic || magic == kIntermediateIndexMagic) return HFilePart::Index;
    if (magic == kRootIndexMagic)
      return offset == trailer.rootIndexOffset ? HFilePart::RootIndex : HFilePart::MetaIndex;
    if (magic == kBloomChunkMagic) return HFilePart::BloomChunk;
    if (magic == kBloomMetaMagic) return HFilePart::BloomMeta;
    return magic == kFileInfoMagic ? HFilePart::FileInfo : HFilePart::Other;
  }

  BlockSource source;
  std::unique_ptr<ReadFile> file;
  Trailer trailer;
  uint64_t trailerOffset = 0;
};

BlockContents contentsOfData(const CellTable& cells) {
  BlockContents contents{.entries = cells.size()};
  Cell cell;
  for (size_t index = 0; index < std::min(cells.size(), BlockContents::kMostEntries); ++index) {
    cells.read(index, cell);
    contents.cells.push_back(copyOf(cell));
  }
  return contents;
}

BlockContents contentsOfIndex(const CellTable& entries) {
  BlockContents contents{.entries = entries.size()};
  for (size_t index = 0; index < std::min(entries.size(), BlockContents::kMostEntries); ++index) {
    Cell key = entries.at(index);
    const BlockRef block = blockOf(key);
    key.value = {};
    contents.pointers.push_back({copyOf(key), block.offset, block.size});
  }
  return contents;
}

/// The names are HBase's.
BlockContents contentsOfTrailer(const Trailer& trailer) {
  const auto number = [](uint64_t value) { return std::to_string(static_cast<int64_t>(value)); };
  return {.properties = {{"fileinfoOffset", number(trailer.fileInfoOffset)},
                         {"loadOnOpenDataOffset", number(trailer.rootIndexOffset)},
                         {"dataIndexCount", number(trailer.rootIndexEntries)},
                         {"metaIndexCount", number(trailer.metaIndexEntries)},
                         {"totalUncompressedBytes", number(trailer.uncompressedBytes)},
                         {"entryCount", number(trailer.cellCount)},
                         {"compressionCodec", std::string(nameOf(trailer.compression))},
                         {"uncompressedDataIndexSize", number(trailer.uncompressedIndexBytes)},
                         {"numDataIndexLevels", number(trailer.indexLevels)},
                         {"firstDataBlockOffset", number(trailer.firstDataBlockOffset)},
                         {"lastDataBlockOffset", number(trailer.lastDataBlockOffset)}}};
}

}  // namespace

Result<HFileLayout> describeHFile(FileSystem& files, const std::string& path, uint64_t fromOffset) {
  RS_LET(const BlockWalk walk, BlockWalk::open(files, path));
  const HFileInfo& info = walk.source.info();
  HFileLayout layout{
      .bytes = info.fileBytes,
      .cells = info.cellCount,
      .compression = std::string(nameOf(info.compression)),
      .encoding = std::string(nameOf(info.encoding)),
      .bloom = info.bloomName.empty() ? std::string(nameOf(BloomType::None)) : readableBytes(info.bloomName),
      .bloomKeys = info.bloomKeys,
      .indexLevels = info.indexLevels,
      .firstRow = Bytes(info.firstCell().row),
      .lastRow = Bytes(info.lastCell().row)};
  RS_LET(const uint64_t reached, walk.list(fromOffset, walk.trailer.rootIndexOffset, layout.blocks));
  if (reached < walk.trailer.rootIndexOffset) layout.nextOffset = reached;
  RS_TRY(walk.list(walk.trailer.rootIndexOffset, info.fileBytes, layout.blocks));
  return layout;
}

Result<BlockContents> readHFileBlock(FileSystem& files, const std::string& path, uint64_t offset) {
  RS_LET(const BlockWalk walk, BlockWalk::open(files, path));
  RS_LET(const BlockWalk::Found found, walk.at(offset));
  const BlockSource& source = walk.source;
  const BlockRef block{offset, static_cast<uint32_t>(found.block.bytes)};
  switch (found.block.part) {
    case HFilePart::Data: {
      RS_LET(const auto cells, source.dataBlock(block, {}));
      return contentsOfData(*cells);
    }
    case HFilePart::Index: {
      RS_LET(const auto entries, source.indexBlock(block, found.magic == kLeafIndexMagic, {}));
      return contentsOfIndex(*entries);
    }
    case HFilePart::BloomChunk: {
      RS_LET(const auto chunk, source.bloomChunk(block, {}));
      return BlockContents{.bits = Bytes(chunk->bits.bytes())};
    }
    case HFilePart::RootIndex:
      return contentsOfIndex(source.rootIndex());
    case HFilePart::BloomMeta:
      return source.bloom().chunks ? contentsOfIndex(*source.bloom().chunks) : BlockContents();
    case HFilePart::FileInfo:
      return BlockContents{.properties = describeFileInfo(source.info())};
    case HFilePart::Trailer:
      return contentsOfTrailer(walk.trailer);
    case HFilePart::MetaIndex:
    case HFilePart::Other:
      break;
  }
  return BlockContents{.properties = {{"magic", escapeBytes(found.magic)}}};
}

Result<BloomProbe> probeBloomFilter(FileSystem& files, const std::string& path, BytesView row,
                                    BytesView qualifier) {
  RS_LET(const BlockSource source, BlockSource::open(files, path));
  const HFileInfo& info = source.info();
  if (info.bloom == BloomType::None)
    return makeError(ErrorCode::Unsupported, "{} has no ROW or ROWCOL Bloom filter", path);
  BloomProbe probe;
  if (info.cellCount == 0 || row < info.firstCell().row || row > info.lastCell().row ||
      row.size() > kMaxRowLength)
    return probe;
  if (info.bloom == BloomType::Row) qualifier = {};

  const BloomMetadata& bloom = source.bloom();
  const size_t chunksUpTo = bloom.chunks->countUpTo(firstOn(row, {}, qualifier));
  if (chunksUpTo == 0) return probe;
  const BlockRef block = blockOf(bloom.chunks->at(chunksUpTo - 1));
  RS_LET(const auto chunk, source.bloomChunk(block, {}));
  Bytes key;
  assignBloomKey(key, info.bloom, row, qualifier);
  const BloomHash hash(key);
  probe.chunkOffset = block.offset;
  probe.perhaps = hash.isSetIn(chunk->bits.bytes(), bloom.hashCount);
  for (uint32_t index = 0; index < bloom.hashCount; ++index)
    probe.bits.push_back(hash.bitNumber(index, chunk->bits.bytes().size()));

  HFileCursor cursor(source, {});
  cursor.seek(firstOn(row, info.firstCell().family, qualifier));
  RS_TRY(cursor.status());
  probe.present = cursor.valid() && cursor.cell().row == row &&
                  (info.bloom == BloomType::Row || cursor.cell().qualifier == qualifier);
  return probe;
}

}  // namespace rowscope::storage
