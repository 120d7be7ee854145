#pragma once

#include "model/hfile_layout.h"
#include "storage/hfile/hfile_format.h"
#include "storage/hfile/hfile_info.h"
#include "storage/hfile/hfile_writer.h"

// The file info block: `PBUF`, and then a protobuf list of named values.

namespace rowscope::storage {

/// What the file info says about the cells, gathered as they are written.
struct CellTotals {
  uint64_t count = 0;
  uint64_t keyBytes = 0;
  uint64_t valueBytes = 0;
  uint64_t familyDeletes = 0;
  uint64_t maxSequence = 0;
  size_t maxTagsLength = 0;
  int64_t minTimestamp = kLatestTimestamp;
  int64_t maxTimestamp = -1;
  int64_t earliestPut = kLatestTimestamp;

  void add(const Cell& cell);
};

/// `lastKey` is empty in a file with no cells, and `lastBloomKey` is absent in one with no Bloom filter.
Bytes encodeFileInfo(const HFileWriteOptions& options, const StoreFileMarks& marks, const CellTotals& totals,
                     BytesView lastKey, std::optional<BytesView> lastBloomKey);

/// Fills in the parts of `info` that this block holds.
Result<CellLayout> decodeFileInfo(BytesView payload, HFileInfo& info);

/// The entries of the file info, with the values that we know in words.
std::vector<HFileProperty> describeFileInfo(const HFileInfo& info);

}  // namespace rowscope::storage
