#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <vector>

#include "model/bytes.h"
#include "model/result.h"
#include "model/table_name.h"

namespace rowscope::browse {

/// Names one thing that is remembered about a table. docs/formats.md lists the topics.
struct NoteKey {
  TableName table;
  std::string topic;
  Bytes name;

  auto operator<=>(const NoteKey&) const = default;
};

using Notes = std::map<NoteKey, std::string>;

/// A new text for a note, or nothing to forget it.
using NoteChange = std::pair<NoteKey, std::optional<std::string>>;

/// The file that keeps one cluster's notes, among those of others. Each call is one transaction on single
/// notes, so several windows can share it. A file from a newer Rowscope is refused, and left as it is.
class Notebook {
 public:
  Notebook(std::filesystem::path file, std::string cluster)
      : file_(std::move(file)), cluster_(std::move(cluster)) {}

  Result<Notes> read() const;
  Result<void> write(const std::vector<NoteChange>& changes) const;

 private:
  std::filesystem::path file_;
  std::string cluster_;
};

}  // namespace rowscope::browse
