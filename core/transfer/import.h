#pragma once

#include "client/client.h"
#include "recipe/recipe.h"
#include "transfer/csv_reader.h"
#include "transfer/format.h"
#include "transfer/outcome.h"

namespace rowscope::transfer {

struct Import {
  TableName table;
  recipe::Recipe key;  ///< For CSV and TSV with a header.
  /// For columns that name no family. Nothing: the table's only family, or `cf` in a new table.
  std::optional<Bytes> family;
  std::optional<std::vector<Bytes>> splits;  ///< Used if the table must be created.
  bool lastWins = false;  ///< Of lines with one key, write the last instead of reporting all but the first.
  CsvOptions csv;
  Format format = Format::Csv;

  /// ImportTsv's mapping, such as `HBASE_ROW_KEY,info:name`. With one, the file is read as ImportTsv does.
  std::string columns;
  bool skipEmpty = false;  ///< With `columns`: an empty field stores no cell, instead of an empty one.
};

/// Refuses options that do not go together, naming their flags.
Result<void> validate(const Import& import);

/// Writes a row per line, creating the table if need be. A bad line is reported and the import goes on. An
/// error says how many rows were written before it.
Result<Counts> importFile(client::Client& client, std::istream& input, const Import& import,
                          const Observer& observer = {}, const api::Context& context = {});

/// A file with a header may come with no recipe: the preview then chooses one.
Result<Preview> previewImport(client::Client& client, std::istream& input, const Import& import,
                              const api::Context& context = {});

}  // namespace rowscope::transfer
