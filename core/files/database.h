#pragma once

#include <filesystem>
#include <functional>
#include <span>

#include "model/result.h"

namespace SQLite {  // NOLINT(readability-identifier-naming): the library's name.
class Database;
}

namespace rowscope::files {

enum class Access : uint8_t { Read, Write };

/// One transaction on a small SQLite file that several programs share. If `work` fails or throws, nothing is
/// changed, and it is not called to read a file that holds nothing yet.
///
/// Entry N of `schema` makes version N + 1 of version N. Writing upgrades an older file. A newer one is
/// refused with NewerFormat, and left as it is.
Result<void> transact(const std::filesystem::path& file, std::span<const char* const> schema, Access access,
                      const std::function<Result<void>(SQLite::Database&)>& work);

}  // namespace rowscope::files
