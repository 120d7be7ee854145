#pragma once

#include <filesystem>
#include <fstream>

#include "model/bytes.h"
#include "model/result.h"

// Files that a user names. Each may be a link, a pipe or a folder, and each error says which file it was.

namespace rowscope::files {

Result<std::ifstream> openInput(const std::filesystem::path& path);

/// Refuses more than `mostBytes`, without reading further.
Result<Bytes> readWhole(const std::filesystem::path& path, size_t mostBytes);

/// Replaces a file whole or not at all, and keeps its permissions. A pipe or a device is written to.
Result<void> save(const std::filesystem::path& path, BytesView contents);

}  // namespace rowscope::files
