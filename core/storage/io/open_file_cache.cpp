#include "storage/io/open_file_cache.h"

#include "storage/io/disk_error.h"

namespace rowscope::storage {

Result<std::shared_ptr<const os::File>> OpenFileCache::borrow(const ReadFile& file) {
  {
    const std::lock_guard lock(mutex_);
    if (const auto found = positions_.find(&file); found != positions_.end()) {
      newestFirst_.splice(newestFirst_.begin(), newestFirst_, found->second);
      return found->second->second;
    }
  }
  RS_LET(auto opened, onDisk("open", file.path(), os::File::open(file.path(), os::Opening::Read)));
  auto shared = std::make_shared<const os::File>(std::move(opened));

  const std::lock_guard lock(mutex_);
  if (positions_.contains(&file)) return shared;
  newestFirst_.emplace_front(&file, shared);
  positions_[&file] = newestFirst_.begin();
  if (newestFirst_.size() > capacity_) {
    positions_.erase(newestFirst_.back().first);
    newestFirst_.pop_back();
  }
  return shared;
}

void OpenFileCache::forget(const ReadFile& file) {
  std::shared_ptr<const os::File> closedAfterUnlocking;  // Closing a removed file frees it, which is slow.
  const std::lock_guard lock(mutex_);
  if (const auto position = positions_.extract(&file)) {
    closedAfterUnlocking = std::move(position.mapped()->second);
    newestFirst_.erase(position.mapped());
  }
}

}  // namespace rowscope::storage
