#include "sandbox/region/store_file.h"

#include "sandbox/region/wording.h"
#include "storage/read/merge_cursor.h"

namespace rowscope::sandbox {

Result<const storage::HFileReader*> StoreFile::reader() const {
  if (const auto* opened = opened_.load(std::memory_order_acquire)) return opened;
  const std::lock_guard lock(openMutex_);
  if (!reader_) {
    RS_LET(reader_, storage::HFileReader::open(files_, entry_.path));
    opened_.store(reader_.get(), std::memory_order_release);
  }
  return reader_.get();
}

Result<std::unique_ptr<storage::Cursor>> StoreFile::cursor(storage::HFileReadOptions options) const {
  RS_LET(const auto* file, reader());
  if (entry_.bulkLoaded) options.sequence = entry_.maxSequence;
  return storage::clipCursor(file->cursor(options), entry_.startKey, entry_.endKey);
}

std::optional<StoreFile::Sizes> StoreFile::sizes() const {
  const std::lock_guard lock(openMutex_);
  if (sizes_) return sizes_;
  const auto file = reader_ ? reader_ : storage::HFileReader::open(files_, entry_.path).value_or(nullptr);
  if (!file) return std::nullopt;
  const storage::HFileInfo& info = file->info();
  const double part = static_cast<double>(entry_.bytes) / static_cast<double>(info.fileBytes);
  sizes_ = {info.cellCount, static_cast<uint64_t>(part * static_cast<double>(info.uncompressedBytes)),
            info.rootIndexBytes, info.indexBytes, info.bloomBytes};
  return sizes_;
}

void StoreFile::evictFrom(storage::BlockCache& cache) const {
  if (const auto id = cacheId()) cache.evictFile(*id);
}

std::optional<uint64_t> StoreFile::cacheId() const {
  const auto* opened = opened_.load(std::memory_order_acquire);
  return opened ? std::optional(opened->id()) : std::nullopt;
}

api::FileOutline StoreFile::outline() const {
  const auto opened = reader();
  return {fileNameOf(entry_.path), entry_.bytes,
          opened ? std::optional((*opened)->info().cellCount) : std::nullopt, entry_.major,
          entry_.isShared()};
}

}  // namespace rowscope::sandbox
