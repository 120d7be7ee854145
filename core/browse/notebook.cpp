#include "browse/notebook.h"

#include <SQLiteCpp/SQLiteCpp.h>

namespace rowscope::browse {
namespace {

constexpr int kNotebookVersion = 1;
constexpr int kNotebookPatienceMs = 10'000;

/// The version is 0 in a file that holds nothing yet.
Result<int> versionOf(SQLite::Database& database) {
  const int version = database.execAndGet("PRAGMA user_version").getInt();
  if (version <= kNotebookVersion) return version;
  return makeError(ErrorCode::NewerFormat,
                   "{} was written by a newer Rowscope: its format is {}, and this one reads {}",
                   database.getFilename(), version, kNotebookVersion);
}

}  // namespace

Result<Notes> Notebook::read() const try {
  Notes notes;
  if (!std::filesystem::exists(file_)) return notes;
  SQLite::Database database(file_.string(), SQLite::OPEN_READWRITE, kNotebookPatienceMs);
  RS_LET(const int version, versionOf(database));
  if (version == 0) return notes;
  SQLite::Statement rows(database, "SELECT table_name, topic, name, text FROM notes WHERE cluster = ?");
  rows.bind(1, cluster_);
  while (rows.executeStep()) {
    const auto text = [&rows](int column) { return rows.getColumn(column).getString(); };
    notes[{text(0), text(1), unescapeBytes(text(2))}] = text(3);
  }
  return notes;
} catch (const std::exception& failure) {
  return makeError(ErrorCode::Disk, "Cannot read {}: {}", file_.string(), failure.what());
}

Result<void> Notebook::write(const std::vector<NoteChange>& changes) const try {
  std::filesystem::create_directories(file_.parent_path());
  SQLite::Database database(file_.string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE,
                            kNotebookPatienceMs);
  database.exec("BEGIN IMMEDIATE");
  RS_LET(const int version, versionOf(database));
  if (version == 0) {
    database.exec(fmt::format(
        "CREATE TABLE notes (cluster TEXT NOT NULL, table_name TEXT NOT NULL, topic TEXT NOT NULL, "
        "name TEXT NOT NULL, text TEXT NOT NULL, PRIMARY KEY (cluster, table_name, topic, name)); "
        "PRAGMA user_version = {}",
        kNotebookVersion));
  }
  for (const auto& [key, text] : changes) {
    SQLite::Statement change(
        database, text ? "INSERT OR REPLACE INTO notes VALUES (?, ?, ?, ?, ?)"
                       : "DELETE FROM notes WHERE cluster = ? AND table_name = ? AND topic = ? AND name = ?");
    change.bind(1, cluster_);
    change.bind(2, key.table.text());
    change.bind(3, key.topic);
    change.bind(4, escapeBytes(key.name));
    if (text) change.bind(5, *text);
    change.exec();
  }
  database.exec("COMMIT");
  return {};
} catch (const std::exception& failure) {
  return makeError(ErrorCode::Disk, "Cannot write {}: {}", file_.string(), failure.what());
}

}  // namespace rowscope::browse
