#pragma once

#include "client/client.h"
#include "recipe/recipe.h"
#include "transfer/outcome.h"

namespace rowscope::transfer {

struct Copy {
  TableName from;
  TableName to;

  /// Gives each row a new key. Its columns are `key`, `timestamp` (the row's newest), `family:qualifier`,
  /// and a qualifier alone.
  std::optional<recipe::Recipe> key;

  /// Nothing: the source's own, or under a recipe even steps over the salt or hash that it starts with.
  std::optional<std::vector<Bytes>> splits;
  bool append = false;  ///< Allows a table that exists. It keeps its schema and regions.
};

/// Creates the table like the source, and writes every version of every cell with its timestamp. The clients
/// may be one. A row that gets no key, or one that is taken, is reported and the copy goes on.
Result<Counts> copyTable(client::Client& source, client::Client& target, const Copy& copy,
                         const Observer& observer = {}, const api::Context& context = {});

Result<Preview> previewCopy(client::Client& source, client::Client& target, const Copy& copy,
                            const api::Context& context = {});

}  // namespace rowscope::transfer
