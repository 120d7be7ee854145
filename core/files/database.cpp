#include "files/database.h"

#include <SQLiteCpp/Database.h>

namespace rowscope::files {

Result<void> transact(const std::filesystem::path& file, std::span<const char* const> schema, Access access,
                      const std::function<Result<void>(SQLite::Database&)>& work) {
  constexpr int kBusyPatienceMs = 10'000;
  const bool writes = access == Access::Write;
  try {
    if (!writes && !std::filesystem::exists(file)) return {};
    if (writes) std::filesystem::create_directories(std::filesystem::absolute(file).parent_path());
    SQLite::Database database(file.string(), SQLite::OPEN_READWRITE | (writes ? SQLite::OPEN_CREATE : 0),
                              kBusyPatienceMs);
    database.exec(writes ? "BEGIN IMMEDIATE" : "BEGIN");
    const size_t version = database.execAndGet("PRAGMA user_version").getUInt();
    if (version > schema.size()) {
      return makeError(ErrorCode::NewerFormat,
                       "{} was written by a newer Rowscope: its format is {}, and this one reads {}",
                       file.string(), version, schema.size());
    }
    if (version == 0 && !writes) return {};
    for (size_t from = version; writes && from < schema.size(); ++from)
      database.exec(fmt::format("{} PRAGMA user_version = {}", schema[from], from + 1));
    RS_TRY(work(database));
    database.exec("COMMIT");
    return {};
  } catch (const std::exception& failure) {
    return makeError(ErrorCode::Disk, "Cannot {} {}: {}", writes ? "write" : "read", file.string(),
                     failure.what());
  }
}

}  // namespace rowscope::files
