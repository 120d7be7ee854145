#pragma once

#include "model/cell.h"
#include "storage/hfile/stored_block.h"

// The payload of a data block. A plain cell is a KeyValue, u16 length and tags, and a vlong sequence.
//
//   NONE          plain cells
//   ROW_INDEX_V1  u16 id, plain cells, u32 row count, u32 offset of each row, u32 size of the cells
//   the others    u16 id, u32 size of the cells when plain, then each cell as it differs from the one before:
//     PREFIX      key length less shared, value length, shared, rest of key, value
//     DIFF        flags, key length?, value length?, shared, rest of row and qualifier, timestamp, type?,
//                 value
//     FAST_DIFF   as DIFF, but the value too may be left out
//
// and after each of those three a varint length and tags, and a vlong sequence. `shared` counts the bytes
// that the key starts with in common with the previous key. The flags say which parts are left out as
// unchanged. DIFF and FAST_DIFF store the family once a block.

namespace rowscope::storage {

namespace diff_flag {
constexpr uint8_t kSameKeyLength = 1 << 0;
constexpr uint8_t kSameValueLength = 1 << 1;
constexpr uint8_t kSameType = 1 << 2;
constexpr uint8_t kTimestampIsDifference = 1 << 3;
constexpr int kTimestampLengthShift = 4;  ///< Three bits: how many bytes, less one. The lowest comes first.
constexpr uint8_t kTimestampIsNegative = 1 << 7;
}  // namespace diff_flag

namespace fast_diff_flag {
constexpr uint8_t kSharedTimestampBytes = 7;
constexpr uint8_t kSameKeyLength = 1 << 3;
constexpr uint8_t kSameValueLength = 1 << 4;
constexpr uint8_t kSameType = 1 << 5;
constexpr uint8_t kSameValue = 1 << 6;
}  // namespace fast_diff_flag

constexpr size_t kTimestampAndTypeBytes = 9;

/// Builds data blocks from cells of one family, in order.
class DataBlockEncoder {
 public:
  DataBlockEncoder(BlockEncoding encoding, bool tags);

  /// Both keys are whole, as writeKey() makes them. The previous one is ignored at the start of a block.
  void append(const Cell& cell, BytesView key, BytesView previousKey);

  /// As HBase does, we close a block by its plain size, so an encoding makes blocks smaller and not fewer.
  size_t plainBytes() const { return plainBytes_; }

  /// The payload, which lives until reset().
  BytesView finish();
  void reset();

 private:
  void appendPlain(const Cell& cell, BytesView key, BytesView previousKey);
  void appendPrefix(const Cell& cell, BytesView key, BytesView previousKey);
  void appendDiff(const Cell& cell, BytesView key, BytesView previousKey);
  void appendFastDiff(const Cell& cell, BytesView key, BytesView previousKey);
  void appendRowAndQualifier(const Cell& cell, BytesView key, BytesView previousKey);
  void appendValue(BytesView value);

  BlockEncoding encoding_;
  bool tags_;
  Bytes block_;
  Bytes rowOffsets_;
  size_t plainBytes_ = 0;
  size_t previousValueStart_ = 0;
  size_t previousValueLength_ = 0;
};

/// Turns a data block's payload into plain cells. CellTable checks those.
Result<BlockPayload> decodeDataBlock(BlockPayload payload, BlockEncoding encoding, CellLayout layout);

}  // namespace rowscope::storage
