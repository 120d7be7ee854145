#pragma once

#include <map>

#include "shell/commands/command.h"

// Columns as they are typed, and cells as they are printed.

namespace rowscope::shell {

/// `family`, `family:qualifier` or `family:qualifier:formatter`.
struct ColumnName {
  Bytes family;
  std::optional<Bytes> qualifier;
  std::optional<std::string> formatter;
};

ColumnName parseColumn(std::string_view text);

class CellFormat {
 public:
  /// Takes MAXLENGTH, FORMATTER and FORMATTER_CLASS.
  static Result<CellFormat> take(Options& options, const TableName& table);

  /// Adds a column, or an array of them, to the query, and notes their formatters.
  void select(const Value& columns, Query& query);

  Result<std::string> key(BytesView row) const;
  Result<std::string> column(const Cell& cell) const;

  /// `timestamp=..., value=...`
  Result<std::string> content(const Cell& cell) const;

 private:
  Result<std::string> value(const Cell& cell) const;

  std::string formatter_ = "toStringBinary";
  std::map<std::pair<Bytes, Bytes>, std::string> columnFormatters_;
  size_t maxLength_ = SIZE_MAX;
  bool meta_ = false;
};

/// The answer of incr and get_counter.
Result<void> printCounter(Call& call, const Row& row);

/// As Java prints a float from 0 to 1.
inline std::string shareText(std::optional<float> share) {
  if (!share) return "unavailable";
  return *share == 0 || *share == 1 ? fmt::format("{:.1f}", *share) : fmt::format("{}", *share);
}

/// As HBase rounds: down, but 1 for anything smaller.
inline uint64_t wholeMegabytes(uint64_t bytes) { return bytes == 0 ? 0 : std::max<uint64_t>(bytes >> 20, 1); }

/// `{ENCODED => ..., NAME => '...', STARTKEY => '...', ENDKEY => '...'}`
std::string regionText(const RegionInfo& region);

}  // namespace rowscope::shell
