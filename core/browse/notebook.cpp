#include "browse/notebook.h"

#include <SQLiteCpp/SQLiteCpp.h>

#include <array>

#include "files/database.h"

namespace rowscope::browse {

constexpr std::array kNotebookSchema = {
    "CREATE TABLE notes (cluster TEXT NOT NULL, table_name TEXT NOT NULL, topic TEXT NOT NULL, "
    "name TEXT NOT NULL, text TEXT NOT NULL, PRIMARY KEY (cluster, table_name, topic, name));"};

Result<Notes> Notebook::read() const {
  Notes notes;
  RS_TRY(files::transact(file_, kNotebookSchema, files::Access::Read, [&](SQLite::Database& database) {
    SQLite::Statement rows(database, "SELECT table_name, topic, name, text FROM notes WHERE cluster = ?");
    rows.bind(1, cluster_);
    while (rows.executeStep()) {
      const auto text = [&rows](int column) { return rows.getColumn(column).getString(); };
      notes[{text(0), text(1), unescapeBytes(text(2))}] = text(3);
    }
    return Result<void>();
  }));
  return notes;
}

Result<void> Notebook::write(const std::vector<NoteChange>& changes) const {
  return files::transact(file_, kNotebookSchema, files::Access::Write, [&](SQLite::Database& database) {
    for (const auto& [key, text] : changes) {
      SQLite::Statement change(
          database,
          text ? "INSERT OR REPLACE INTO notes VALUES (?, ?, ?, ?, ?)"
               : "DELETE FROM notes WHERE cluster = ? AND table_name = ? AND topic = ? AND name = ?");
      change.bind(1, cluster_);
      change.bind(2, key.table.text());
      change.bind(3, key.topic);
      change.bind(4, escapeBytes(key.name));
      if (text) change.bind(5, *text);
      change.exec();
    }
    return Result<void>();
  });
}

}  // namespace rowscope::browse
