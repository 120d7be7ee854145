#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "model/phrase.h"

namespace rowscope::storage {

struct CompactionCandidate {
  uint64_t bytes = 0;
  int64_t createdMs = 0;
  bool major = false;   ///< A major compaction wrote it.
  bool shared = false;  ///< The region sees only a part of it, since a split.
};

/// HBase's hbase.hstore.compaction.* settings, and the like.
struct CompactionRules {
  size_t minFiles = 3;
  size_t maxFiles = 10;
  size_t blockingFiles = 16;
  double ratio = 1.2;
  uint64_t minBytes = 0;
  uint64_t maxBytes = UINT64_MAX;
  int64_t majorEveryMs = 0;
  bool cellsExpire = false;  ///< The family has a TTL, so that even a lone file is worth rewriting.
};

/// A run of neighbouring files to merge.
struct CompactionChoice {
  size_t first = 0;
  size_t count = 0;
  bool major = false;
  Phrase reason;
};

/// HBase's exploring policy, over a store's files from the oldest to the newest: of the runs whose files are
/// of like size, the longest, and of those the smallest.
std::optional<CompactionChoice> chooseCompaction(std::span<const CompactionCandidate> files,
                                                 const CompactionRules& rules, int64_t nowMs);

}  // namespace rowscope::storage
