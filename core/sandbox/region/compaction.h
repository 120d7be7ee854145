#pragma once

#include <memory>
#include <optional>

#include "model/phrase.h"
#include "sandbox/region/store_rewrite.h"
#include "storage/compaction/compaction_policy.h"

namespace rowscope::sandbox {

/// What the store's settings say should be compacted now.
std::optional<storage::CompactionChoice> chooseCompaction(const Store& store, int64_t nowMs);

/// A compaction under way. A store must have only one at a time.
class Compaction {
 public:
  static Result<std::unique_ptr<Compaction>> start(RegionPtr region, const Store& store,
                                                   storage::CompactionChoice choice);

  /// Works for some milliseconds. True once it is committed, or given up because the region is closing.
  Result<bool> step();

 private:
  Compaction(RegionPtr region, std::vector<StoreFilePtr> inputs, StoreRewrite rewrite, Phrase reason);

  RegionPtr region_;
  std::vector<StoreFilePtr> inputs_;
  StoreRewrite rewrite_;
  Phrase reason_;
  TaskBoard::Entry task_;
};

}  // namespace rowscope::sandbox
