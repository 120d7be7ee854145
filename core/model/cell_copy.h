#pragma once

#include <optional>
#include <string>

#include "model/cell.h"
#include "model/phrase.h"

namespace rowscope {

/// A cell as a server holds it, copied to be looked at.
struct CellCopy {
  static constexpr size_t kMostValueBytes = 256;

  Bytes row;
  Bytes family;
  Bytes qualifier;
  int64_t timestamp = 0;
  CellType type = CellType::Put;
  Bytes value;  ///< Its first kMostValueBytes.
  uint64_t valueBytes = 0;
  uint64_t sequence = 0;         ///< The write that made it.
  std::optional<int64_t> ttlMs;  ///< Its own lifetime, apart from the family's.
};

/// What a read, a flush, a compaction or a recovery did with a cell.
enum class Fate : uint8_t {
  Taken,   ///< Returned, kept or replayed.
  Marker,  ///< A delete marker that a read heeded, or that a compaction dropped.
  Deleted,
  Expired,
  Overwritten,  ///< By a later write with the same timestamp.
  ExcessVersion,
  OutsideTimeRange,
  OtherColumn,
  Filtered,
  BeyondLimit,  ///< The read limits the cells of a family.
  AlreadyFlushed,
};

struct JudgedCell {
  CellCopy cell;
  std::string file;  ///< Where it came from. Empty for a MemStore.
  Fate fate = Fate::Taken;
  Phrase why;
};

}  // namespace rowscope
