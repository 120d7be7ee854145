#pragma once

#include <filesystem>
#include <fstream>
#include <functional>

#include "model/bytes.h"
#include "model/result.h"

// Files that a user names. Each may be a link, a pipe or a folder, and each error says which file it was.

namespace rowscope::files {

Result<std::ifstream> openInput(const std::filesystem::path& path);

/// Refuses more than `mostBytes`, without reading further.
Result<Bytes> readWhole(const std::filesystem::path& path, size_t mostBytes);

/// Replaces a file whole or not at all, and keeps its permissions. A pipe or a device is written to.
Result<void> save(const std::filesystem::path& path, BytesView contents);

/// The same, for contents that are made bit by bit. If `write` fails, its error is the result.
using WriteContents = std::function<Result<void>(std::ostream&)>;
Result<void> saveStream(const std::filesystem::path& path, const WriteContents& write);

}  // namespace rowscope::files
