#pragma once

#include <functional>
#include <set>
#include <string>
#include <vector>

#include "model/cell_block.h"
#include "model/schema.h"

// What imports and copies report.

namespace rowscope::transfer {

/// Things that the user may not expect. They are fixed sentences, which the desktop translates in the context
/// "Transfer".
using Notes = std::set<std::string>;

struct Counts {
  bool createdTable = false;
  uint64_t headerLine = 1;
  uint64_t written = 0;     ///< Rows that the cluster has acknowledged.
  uint64_t rejected = 0;    ///< Lines or rows that were reported and not written.
  uint64_t superseded = 0;  ///< Lines that gave way to a later one, as asked.
  uint64_t bytesRead = 0;
  Notes notes;
};

struct Observer {
  /// A line of a file, or the number of a table's row, from 1.
  std::function<void(uint64_t line, std::string_view reason)> rejected;
  std::function<void(const Counts&)> progress;
};

/// A table to be created.
struct Blueprint {
  TableSchema schema;
  std::vector<Bytes> splits;
};

/// What the first rows would become. Making one changes nothing.
struct Preview {
  static constexpr size_t kRows = 50;

  struct Entry {
    uint64_t line = 0;
    Bytes key;
    CellBlock cells;
    std::string problem;  ///< Why it would not be written, or empty.
  };

  std::vector<Entry> entries;
  std::optional<Blueprint> newTable;
  std::string key;  ///< The recipe that was chosen, if a CSV came with none.
  Notes notes;
};

}  // namespace rowscope::transfer
