#pragma once

#include <optional>

#include "model/mutation.h"
#include "transfer/outcome.h"

namespace rowscope::transfer {

/// A file or a table, read as puts.
class RowSource {
 public:
  struct Item {
    uint64_t line = 0;
    Result<Mutation> put;  ///< An error is the reason to reject it.
  };

  virtual ~RowSource() = default;

  /// Comes before next(), with the table that the rows go to, or null if there is none yet. Gives the table
  /// that they need.
  virtual Result<Blueprint> aimAt(const TableSchema* table) = 0;

  /// Nothing at the end. After an error nothing more can be read.
  virtual Result<std::optional<Item>> next() = 0;

  /// Whether its keys are made by a recipe, so that two items with one key are a mistake.
  virtual bool makesKeys() const { return false; }

  /// What it calls an item in a message.
  virtual std::string_view noun() const { return "line"; }
  virtual uint64_t bytesRead() const = 0;
  virtual uint64_t headerLine() const { return 1; }
  const Notes& notes() const { return notes_; }

 protected:
  void note(const char* sentence) { notes_.emplace(sentence); }

 private:
  Notes notes_;
};

/// The error names the table's families.
Result<void> requireFamily(const TableSchema& table, BytesView family);

/// Adds it, with HBase's defaults, unless it is there.
void includeFamily(TableSchema& schema, BytesView family);

std::string familyNames(const TableSchema& schema);

}  // namespace rowscope::transfer
