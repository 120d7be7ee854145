#pragma once

#include <filesystem>
#include <vector>

#include "model/bytes.h"
#include "model/result.h"

namespace rowscope::lessons {

/// A folder's entries with this extension, by name, without hidden ones. `depth` levels of folders are looked
/// into too, but no links. A file stands for itself.
Result<std::vector<std::filesystem::path>> filesIn(const std::filesystem::path& folder,
                                                   std::string_view extension, int depth = 0);

/// Refuses a link, which in someone else's folder could point at any file, and a pipe, which might never end.
Result<Bytes> readSmallFile(const std::filesystem::path& path, size_t mostBytes);

/// Makes its folder if need be. A crash leaves the old contents or the new.
Result<void> saveFile(const std::filesystem::path& path, BytesView contents);

}  // namespace rowscope::lessons
