#pragma once

#include <filesystem>

#include "model/bytes.h"
#include "model/result.h"

// A cell's value as a file of exactly its bytes.

namespace rowscope::browse {

/// Refuses, unread, a file that is too big for a cell.
Result<Bytes> readValueFile(const std::filesystem::path& file);
Result<void> writeValueFile(const std::filesystem::path& file, BytesView value);

}  // namespace rowscope::browse
