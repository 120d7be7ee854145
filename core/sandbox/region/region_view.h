#pragma once

#include <algorithm>
#include <memory>
#include <vector>

#include "sandbox/region/store_file.h"
#include "sandbox/settings/table_options.h"
#include "storage/memstore/memstore.h"

namespace rowscope::sandbox {

/// One family of one region.
struct Store {
  uint64_t id = 0;  ///< Tells it from an earlier family of the same name.
  std::shared_ptr<const StoreOptions> options;
  std::shared_ptr<storage::MemStore> active;
  std::vector<std::shared_ptr<const storage::MemStore>> flushing;  ///< Several only after a failed flush.
  std::vector<StoreFilePtr> files;                                 ///< The oldest first.

  BytesView family() const { return options->family; }

  uint64_t fileBytes() const {
    uint64_t bytes = 0;
    for (const auto& file : files) bytes += file->entry().bytes;
    return bytes;
  }

  uint64_t flushingBytes() const {
    uint64_t bytes = 0;
    for (const auto& memStore : flushing) bytes += memStore->bytes();
    return bytes;
  }
};

/// A region's MemStores and files at one moment. A change makes a new view, so a reader that holds one needs
/// no lock and sees no flush or compaction.
struct RegionView {
  std::shared_ptr<const TableOptions> table;
  std::vector<Store> stores;  ///< Sorted by family.

  const Store* store(BytesView family) const {
    const auto found = std::ranges::find(stores, family, &Store::family);
    return found == stores.end() ? nullptr : &*found;
  }

  uint64_t fileBytes() const {
    uint64_t bytes = 0;
    for (const Store& store : stores) bytes += store.fileBytes();
    return bytes;
  }
};

using RegionViewPtr = std::shared_ptr<const RegionView>;

/// All that a read sees.
struct RegionSnapshot {
  RegionViewPtr view;
  uint64_t readPoint = 0;  ///< The MemStores' cells from later writes are passed over.
};

}  // namespace rowscope::sandbox
