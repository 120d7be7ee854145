#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/cell_copy.h"

// An HFile taken apart, to be looked at.

namespace rowscope {

enum class HFilePart : uint8_t {
  Data,
  Index,  ///< Below the root.
  BloomChunk,
  RootIndex,
  MetaIndex,
  FileInfo,
  BloomMeta,
  Other,  ///< Such as HBase's Bloom filter of family deletes, which we do not use.
  Trailer,
};

struct HFileBlock {
  HFilePart part = HFilePart::Data;
  uint64_t offset = 0;
  uint64_t bytes = 0;         ///< In the file, with its header and checksums.
  uint64_t payloadBytes = 0;  ///< Uncompressed.
};

struct HFileLayout {
  static constexpr size_t kMostBlocks = 2000;

  uint64_t bytes = 0;
  uint64_t cells = 0;
  std::string compression;
  std::string encoding;
  std::string bloom;  ///< ROW, ROWCOL or NONE, or a kind that only HBase uses.
  uint64_t bloomKeys = 0;
  uint32_t indexLevels = 0;
  Bytes firstRow;
  Bytes lastRow;

  /// Up to kMostBlocks from where the listing was asked to start, and then always the root index and all
  /// that follows it.
  std::vector<HFileBlock> blocks;
  std::optional<uint64_t> nextOffset;  ///< Where to list on, if some were left out.
};

/// An entry of an index, or of a Bloom filter's list of chunks.
struct HFilePointer {
  CellCopy key;
  uint64_t offset = 0;
  uint64_t bytes = 0;
};

struct HFileProperty {
  std::string name;
  std::string value;
};

/// Each part of a file fills the fields that suit it.
struct BlockContents {
  static constexpr size_t kMostEntries = 5000;

  std::vector<CellCopy> cells;
  std::vector<HFilePointer> pointers;
  std::vector<HFileProperty> properties;
  Bytes bits;
  uint64_t entries = 0;  ///< How many cells or pointers the block has, of which kMostEntries are given.
};

/// What a file's Bloom filter says of a key, and whether it is right.
struct BloomProbe {
  std::optional<uint64_t> chunkOffset;  ///< None if the key is outside the file's range.
  std::vector<uint32_t> bits;           ///< The places in that chunk that the key hashes to.
  bool perhaps = false;                 ///< All of them are set.
  bool present = false;                 ///< The file has the key.
};

}  // namespace rowscope
