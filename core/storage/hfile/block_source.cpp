#include "storage/hfile/block_source.h"

#include <algorithm>
#include <atomic>

#include "storage/hfile/block_encoding.h"
#include "storage/hfile/file_info.h"
#include "storage/io/stored_cell.h"

namespace rowscope::storage {
namespace {

constexpr size_t kMiddleKeyLocatorBytes = 16;

uint64_t newFileId() {
  static std::atomic<uint64_t> last = 0;
  return ++last;
}

Result<std::shared_ptr<const CellTable>> requireCells(Result<std::shared_ptr<const CellTable>> table) {
  if (table && (*table)->size() == 0) return Error(ErrorCode::Corrupt, "a block is empty");
  return table;
}

}  // namespace

BlockSource::BlockSource(std::unique_ptr<ReadFile> file) : file_(std::move(file)), id_(newFileId()) {}

Result<BlockSource> BlockSource::open(FileSystem& files, const std::string& path) {
  RS_LET(auto file, files.openForReading(path));
  BlockSource source(std::move(file));
  if (const auto loaded = source.load(); !loaded) return source.named(loaded.error());
  return source;
}

Error BlockSource::named(const Error& error, std::optional<uint64_t> offset) const {
  if (error.code == ErrorCode::Disk) return error;
  return makeError(error.code, "cannot read the HFile {}{}: {}", path(),
                   offset ? fmt::format(" at offset {}", *offset) : "", error.message);
}

Result<void> BlockSource::load() {
  RS_LET(info_.fileBytes, file_->size());
  Bytes bytes(std::min<uint64_t>(info_.fileBytes, kTrailerBytes), '\0');
  const uint64_t trailerOffset = info_.fileBytes - bytes.size();
  RS_TRY(file_->readExactly(trailerOffset, bytes));
  RS_LET(const Trailer trailer, decodeTrailer(bytes));
  if (trailer.rootIndexOffset > trailerOffset || trailerOffset - trailer.rootIndexOffset > kMaxBlockBytes) {
    return malformed("its trailer");
  }
  info_.uncompressedBytes = trailer.uncompressedBytes;
  info_.cellCount = trailer.cellCount;
  info_.compression = trailer.compression;
  info_.indexLevels = static_cast<uint32_t>(trailer.indexLevels);
  info_.rootIndexEntries = static_cast<uint32_t>(trailer.rootIndexEntries);

  bytes.resize(trailerOffset - trailer.rootIndexOffset);
  RS_TRY(file_->readExactly(trailer.rootIndexOffset, bytes));
  return loadOpeningSection(trailer, bytes);
}

Result<void> BlockSource::loadOpeningSection(const Trailer& trailer, BytesView section) {
  ByteReader blocks(section);
  const auto takeBlock = [&](BytesView magic) {
    return unpackBlock(Bytes(blocks.bytes(claimedBlockSize(blocks.rest()))), magic, info_.compression);
  };
  RS_LET(const BlockPayload root, takeBlock(kRootIndexMagic));
  RS_TRY(takeBlock(kRootIndexMagic));
  const uint64_t fileInfoOffset = trailer.rootIndexOffset + section.size() - blocks.rest().size();
  RS_LET(const BlockPayload fileInfo, takeBlock(kFileInfoMagic));
  RS_LET(layout_, decodeFileInfo(fileInfo.bytes(), info_));
  info_.rootIndexBytes = root.bytes().size();
  info_.indexBytes = trailer.uncompressedIndexBytes;
  ByteReader entries(root.bytes());
  RS_LET(rootIndex_, takeRootIndex(entries, trailer.rootIndexEntries, IndexKeys::Whole));

  // HBase's trailer has no checksum, so what we rely on in it is held against blocks that have one.
  const bool empty = info_.lastKey.empty();
  if (fileInfoOffset != trailer.fileInfoOffset || (trailer.cellCount == 0) != empty ||
      (rootIndex_->size() == 0) != empty ||
      entries.rest().size() != (trailer.indexLevels > 1 ? kMiddleKeyLocatorBytes : 0)) {
    return Error(ErrorCode::Corrupt, "its trailer disagrees with its index");
  }
  if (!empty) assignKey(info_.firstKey, rootIndex_->at(0));

  while (!blocks.atEnd()) {
    const Bytes magic(blocks.rest().substr(0, kBloomMetaMagic.size()));
    RS_LET(const BlockPayload block, takeBlock(magic));
    if (magic == kBloomMetaMagic && info_.bloom != BloomType::None) {
      RS_LET(bloom_, parseBloomMetadata(block.bytes(), info_.bloom));
    }
  }
  if (!bloom_.chunks) info_.bloom = BloomType::None;
  info_.bloomBytes = bloom_.bytes;
  info_.bloomKeys = bloom_.keys;
  return {};
}

Result<BlockPayload> BlockSource::readBlock(BlockRef block, BytesView magic) const {
  if (block.offset > info_.fileBytes ||
      block.size > std::min<uint64_t>(info_.fileBytes - block.offset, kMaxBlockBytes)) {
    return malformed("an index entry");
  }
  Bytes stored(block.size, '\0');
  RS_TRY(file_->readExactly(block.offset, stored));
  return unpackBlock(std::move(stored), magic, info_.compression);
}

template <class Block, class Parse>
Result<std::shared_ptr<const Block>> BlockSource::fetch(BlockRef block, BlockKind kind, BytesView magic,
                                                        const HFileReadOptions& options,
                                                        const Parse& parse) const {
  const BlockKey key{id_, block.offset, kind};
  auto cached = options.cache != nullptr ? options.cache->find(key) : nullptr;
  if (options.observer != nullptr) (*options.observer)({path(), kind, block.offset, cached != nullptr});
  if (cached) return std::static_pointer_cast<const Block>(std::move(cached));

  auto payload = readBlock(block, magic);
  Result<std::shared_ptr<const Block>> parsed = payload ? parse(*std::move(payload)) : payload.error();
  if (!parsed) return named(parsed.error(), block.offset);
  if (options.cache != nullptr && (options.cacheData || kind != BlockKind::Data)) {
    options.cache->insert(key, *parsed, options.inMemory);
  }
  return parsed;
}

Result<std::shared_ptr<const CellTable>> BlockSource::dataBlock(BlockRef block,
                                                                const HFileReadOptions& options) const {
  const auto parse = [this](BlockPayload payload) -> Result<std::shared_ptr<const CellTable>> {
    RS_LET(BlockPayload cells, decodeDataBlock(std::move(payload), info_.encoding, layout_));
    return requireCells(CellTable::parse(std::move(cells), layout_));
  };
  const BytesView magic = info_.encoding == BlockEncoding::None ? kDataMagic : kEncodedDataMagic;
  return fetch<CellTable>(block, BlockKind::Data, magic, options, parse);
}

Result<std::shared_ptr<const CellTable>> BlockSource::indexBlock(BlockRef block, bool leaf,
                                                                 const HFileReadOptions& options) const {
  const auto parse = [](const BlockPayload& payload) {
    return requireCells(parseNonRootIndex(payload.bytes()));
  };
  return fetch<CellTable>(block, BlockKind::Index, leaf ? kLeafIndexMagic : kIntermediateIndexMagic, options,
                          parse);
}

Result<std::shared_ptr<const BloomChunk>> BlockSource::bloomChunk(BlockRef block,
                                                                  const HFileReadOptions& options) const {
  const auto parse = [](BlockPayload payload) -> Result<std::shared_ptr<const BloomChunk>> {
    const size_t bits = payload.bytes().size() * 8;
    if (bits == 0 || bits > INT32_MAX) return malformed("a Bloom chunk");
    return std::make_shared<const BloomChunk>(std::move(payload));
  };
  return fetch<BloomChunk>(block, BlockKind::Bloom, kBloomChunkMagic, options, parse);
}

}  // namespace rowscope::storage
