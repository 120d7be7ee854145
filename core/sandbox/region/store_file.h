#pragma once

#include <atomic>
#include <memory>
#include <mutex>

#include "api/outline.h"
#include "sandbox/server/server_host.h"
#include "storage/hfile/hfile_reader.h"

namespace rowscope::sandbox {

/// A file of a store. It cannot be deleted while this lives, and is opened when it is first read.
class StoreFile {
 public:
  StoreFile(StoreFileEntry entry, storage::FileSystem& files, ServerHost& host)
      : entry_(std::move(entry)), files_(files), pin_(host.pinFile(entry_.path)) {}

  const StoreFileEntry& entry() const { return entry_; }

  Result<const storage::HFileReader*> reader() const;

  /// Over the rows that the region may see. This must outlive the cursor.
  Result<std::unique_ptr<storage::Cursor>> cursor(storage::HFileReadOptions options) const;

  struct Sizes {
    uint64_t cells = 0;
    uint64_t uncompressedBytes = 0;  ///< Of the region's part of the file. The others are of all of it.
    uint64_t rootIndexBytes = 0;
    uint64_t indexBytes = 0;
    uint64_t bloomBytes = 0;
  };

  /// Read once, without keeping the file open for it. Nothing while it cannot be read.
  std::optional<Sizes> sizes() const;

  void evictFrom(storage::BlockCache& cache) const;

  /// Its key in block caches, once it has been opened.
  std::optional<uint64_t> cacheId() const;

  api::FileOutline outline() const;

 private:
  const StoreFileEntry entry_;
  storage::FileSystem& files_;
  const std::shared_ptr<const void> pin_;
  mutable std::mutex openMutex_;
  mutable std::shared_ptr<const storage::HFileReader> reader_;
  mutable std::atomic<const storage::HFileReader*> opened_ = nullptr;
  mutable std::optional<Sizes> sizes_;
};

using StoreFilePtr = std::shared_ptr<const StoreFile>;

}  // namespace rowscope::sandbox
