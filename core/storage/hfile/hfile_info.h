#pragma once

#include <map>
#include <optional>

#include "model/cell.h"
#include "model/schema.h"

namespace rowscope::storage {

/// What an HFile says about itself, in its trailer and its file info block.
struct HFileInfo {
  uint64_t fileBytes = 0;
  uint64_t uncompressedBytes = 0;
  uint64_t cellCount = 0;
  Compression compression = Compression::None;
  BlockEncoding encoding = BlockEncoding::None;
  BloomType bloom = BloomType::None;  ///< None also for a kind that we cannot use.
  std::string bloomName;              ///< As the file has it, such as ROWPREFIX_FIXED_LENGTH.
  uint64_t bloomBytes = 0;
  uint64_t bloomKeys = 0;
  uint32_t indexLevels = 0;
  uint32_t rootIndexEntries = 0;
  uint64_t rootIndexBytes = 0;
  uint64_t indexBytes = 0;  ///< Of all levels.
  bool hasTags = false;
  bool hasSequences = false;  ///< Whether each cell stores one.

  Bytes firstKey;  ///< Whole keys, for readKey(). Empty in a file with no cells.
  Bytes lastKey;
  /// The times that its cells and delete markers cover, both inclusive. All of time if the file does not say.
  int64_t minTimestamp = kOldestTimestamp;
  int64_t maxTimestamp = kLatestTimestamp;
  int64_t earliestPutTimestamp = kOldestTimestamp;
  std::optional<uint64_t> deleteFamilyCount;
  std::optional<uint64_t> maxSequence;  ///< MAX_SEQ_ID_KEY: the log up to here is in this file or older ones.
  bool majorCompaction = false;
  int64_t createTimeMs = 0;
  std::map<Bytes, Bytes, std::less<>> entries;  ///< The file info block as it is stored.

  Cell firstCell() const { return cellOf(firstKey); }
  Cell lastCell() const { return cellOf(lastKey); }

 private:
  static Cell cellOf(BytesView key) {
    Cell cell;
    if (!key.empty()) readKey(key, cell);
    return cell;
  }
};

}  // namespace rowscope::storage
