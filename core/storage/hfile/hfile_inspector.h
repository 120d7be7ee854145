#pragma once

#include "model/hfile_layout.h"
#include "storage/io/file_system.h"

// Takes an HFile apart, ours or HBase's. Each call opens the file anew, and uses no cache.

namespace rowscope::storage {

/// `fromOffset` is 0, or the `nextOffset` of an earlier answer.
Result<HFileLayout> describeHFile(FileSystem& files, const std::string& path, uint64_t fromOffset = 0);

/// `offset` is that of a block in the layout.
Result<BlockContents> readHFileBlock(FileSystem& files, const std::string& path, uint64_t offset);

/// Only a ROWCOL filter looks at the qualifier. Unsupported if the file has no filter that we can use.
Result<BloomProbe> probeBloomFilter(FileSystem& files, const std::string& path, BytesView row,
                                    BytesView qualifier);

}  // namespace rowscope::storage
