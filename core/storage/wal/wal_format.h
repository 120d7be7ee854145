#pragma once

#include <optional>
#include <vector>

#include "storage/io/byte_reader.h"
#include "storage/wal/wal_entry.h"

// A log file, with big-endian numbers:
//
//   file  = "ROWSCWAL", u32 version, u64 salt, u32 CRC of those; groups; zeros
//   group = u64 salt, u64 its own offset, u64 length of its entries, u32 CRC of them,
//           u32 CRC of those; entries
//   entry = table, region, u64 sequence, i64 write time, u64 nonce group, u64 nonce,
//           u32 count, cluster ids, u32 count, cells
//   cell  = KeyValue, u16 length, tags
//
// Names and cluster ids follow a u32 length. A group is written only once all before it is synced, so any
// sound group header proves that damage before it is not the work of a crash. The salt is random, so no value
// that a user stores can pass for a header. A file that was closed ends with an empty group.

namespace rowscope::storage {

constexpr BytesView kWalMagic = "ROWSCWAL";
constexpr uint32_t kWalVersion = 1;
constexpr size_t kWalHeaderBytes = 24;
constexpr size_t kWalGroupHeaderBytes = 32;
constexpr std::string_view kWalSuffix = ".wal";

struct WalHeader {
  uint32_t version = kWalVersion;
  uint64_t salt = 0;
};

struct WalGroupHeader {
  uint64_t salt = 0;
  uint64_t offset = 0;
  uint64_t length = 0;
  uint32_t checksum = 0;
};

Bytes encodeWalHeader(const WalHeader& header);
Bytes encodeWalGroupHeader(const WalGroupHeader& header);
void appendWalEntry(Bytes& target, const WalEntry& entry);

/// Both give nothing if the bytes are too few or fail their checksum.
std::optional<WalHeader> decodeWalHeader(BytesView bytes);
std::optional<WalGroupHeader> decodeWalGroupHeader(BytesView bytes);

/// The entry views the reader's bytes and the two vectors. Check the reader afterwards.
WalEntry takeWalEntry(ByteReader& reader, std::vector<Bytes>& clusterIds, std::vector<Cell>& cells);

}  // namespace rowscope::storage
