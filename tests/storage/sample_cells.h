#pragma once

#include <array>
#include <deque>
#include <random>

#include "storage/hfile/hfile_reader.h"
#include "storage/hfile/hfile_writer.h"

namespace rowscope::storage {

inline constexpr std::array kEveryEncoding = {BlockEncoding::None, BlockEncoding::Prefix, BlockEncoding::Diff,
                                              BlockEncoding::FastDiff, BlockEncoding::RowIndexV1};
inline constexpr std::array kEveryCodec = {Compression::None, Compression::Gz, Compression::Snappy,
                                           Compression::Lz4, Compression::Zstd};
inline constexpr std::array kEveryBloomType = {BloomType::None, BloomType::Row, BloomType::RowCol};

/// Sorted cells of one family, with binary keys that collide, every type, repeated keys and values, and tags.
class SampleCells {
 public:
  SampleCells(uint64_t seed, size_t count, bool tags = true);
  SampleCells(const SampleCells&) = delete;

  /// Keeps the bytes for as long as the cells live.
  BytesView keep(Bytes bytes) { return bytes_.emplace_back(std::move(bytes)); }

  /// A key of the same kind, which the cells may or may not have.
  Cell randomKey();

  std::vector<Cell> cells;
  std::mt19937_64 random;

 private:
  BytesView randomName(size_t shortest, size_t longest);

  std::deque<Bytes> bytes_;
};

/// Blocks so small that a thousand cells need an index of three levels and several Bloom chunks.
HFileWriteOptions smallBlocks(BlockEncoding encoding, Compression codec, BloomType bloom);

Result<void> writeHFile(FileSystem& files, const std::string& path, std::span<const Cell> cells,
                        const HFileWriteOptions& options);

/// Takes the file apart, and fails unless its blocks tile it, its index leads to each data block, those hold
/// the sample, and the bits that the Bloom filter shows for a key are the ones that decide.
Result<void> inspectAgainstSample(FileSystem& files, const std::string& path, SampleCells& sample);

bool sameCell(const Cell& a, const Cell& b);

/// Scans the file, tries `moves` random cursor moves, and asks the Bloom filter for every cell. Fails with
/// the reader's own error, or with Failed if an answer is wrong.
Result<void> compareWithSample(const HFileReader& reader, SampleCells& sample, size_t moves,
                               const HFileReadOptions& options = {});

}  // namespace rowscope::storage
