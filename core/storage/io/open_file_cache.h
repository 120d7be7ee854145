#pragma once

#include <list>
#include <mutex>
#include <unordered_map>
#include <utility>

#include "os/files.h"
#include "storage/io/file_system.h"

namespace rowscope::storage {

/// Keeps open the files that were read last, so that a sandbox can have more store files than the process may
/// have descriptors. One that is pushed out closes when its borrowers are done. Thread-safe.
class OpenFileCache {
 public:
  explicit OpenFileCache(size_t capacity) : capacity_(capacity) {}

  Result<std::shared_ptr<const os::File>> borrow(const ReadFile& file);
  void forget(const ReadFile& file);

 private:
  using Entry = std::pair<const ReadFile*, std::shared_ptr<const os::File>>;

  const size_t capacity_;
  std::mutex mutex_;
  std::list<Entry> newestFirst_;
  std::unordered_map<const ReadFile*, std::list<Entry>::iterator> positions_;
};

}  // namespace rowscope::storage
