#pragma once

#include <memory>

#include "storage/io/file_system.h"

namespace rowscope::storage {

/// Files that live as long as it does, and through which none of the machine's can be reached. Once they hold
/// `capacity` bytes, writes fail as on a full disk.
std::shared_ptr<FileSystem> makeMemoryFileSystem(uint64_t capacity);

}  // namespace rowscope::storage
