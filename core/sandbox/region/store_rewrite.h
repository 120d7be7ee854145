#pragma once

#include <memory>
#include <span>

#include "api/outline.h"
#include "sandbox/region/region.h"
#include "storage/compaction/cell_copier.h"
#include "storage/read/cell_explainer.h"

namespace rowscope::sandbox {

/// Writes one new file for a store, in steps, from MemStores (a flush) or from files (a compaction).
/// Destroying it before it has finished removes the file.
class StoreRewrite {
 public:
  /// Takes the store's `flushing` MemStores, which must outlive the rewrite.
  static Result<StoreRewrite> ofMemStores(RegionServices& services, const Store& store, uint64_t sequence);

  /// The files must outlive the rewrite. If they are all that the store has, delete markers are dropped.
  static Result<StoreRewrite> ofFiles(RegionServices& services, const Store& store,
                                      std::span<const StoreFilePtr> files, bool major);

  /// Works for some milliseconds. True once the file is complete and synced.
  Result<bool> step();

  const NewFile& file() const { return file_; }
  uint64_t cellsRead() const { return copier_->cellsRead(); }

  /// Its before and after, once it has finished.
  const api::Rewrite& account() const { return *account_; }

 private:
  struct Sources {
    std::vector<std::unique_ptr<storage::Cursor>> cursors;  ///< The newest first.
    uint64_t maxSequence = 0;
    bool hasTags = false;
    bool major = false;
    std::optional<int64_t> earliestPut;
    std::vector<std::pair<std::string, std::unique_ptr<storage::Cursor>>> named;  ///< Again, to explain.
    api::Rewrite account;
  };

  static Result<StoreRewrite> start(RegionServices& services, const Store& store, Sources sources);

  NewFile file_;
  std::unique_ptr<api::Rewrite> account_;
  std::unique_ptr<storage::CellExplainer> explainer_;
  std::unique_ptr<storage::CellCopier> copier_;
  std::unique_ptr<storage::HFileWriter> writer_;
};

}  // namespace rowscope::sandbox
