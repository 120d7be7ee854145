#pragma once

#include <filesystem>
#include <fstream>
#include <optional>

#include "transfer/csv_parser.h"
#include "transfer/utf8_source.h"

namespace rowscope::transfer {

struct CsvOptions {
  std::string encoding = "UTF-8";
  std::optional<char> separator;  ///< Nothing: a comma, semicolon, tab or bar, whichever the header uses.
  std::vector<std::string> expectedColumns;  ///< They help to tell the header from a title above it.
};

/// Streams a CSV with a header, as people and spreadsheets save it. Empty rows are passed over.
class CsvReader {
 public:
  struct Record {
    uint64_t line = 0;
    std::vector<std::string_view> fields;  ///< One per column, unless there is a problem.
    std::string problem;                   ///< Why the line cannot be used, or empty.
  };

  /// `input` must outlive the reader.
  static Result<CsvReader> open(std::istream& input, const CsvOptions& options = {});

  /// Distinct and not empty: a column with no name is called `column_N`.
  const std::vector<std::string>& columns() const { return columns_; }
  uint64_t headerLine() const { return headerLine_; }

  /// Null at the end. The record lives until the next call. After an error nothing more can be read.
  Result<const Record*> next();

  uint64_t bytesRead() const { return source_.bytesRead(); }

 private:
  explicit CsvReader(Utf8Source source) : source_(std::move(source)) {}

  bool readMore();
  Result<bool> nextFilledRecord();
  Result<void> readHeader();

  Utf8Source source_;
  std::string text_;
  size_t parsed_ = 0;
  std::optional<Error> sourceError_;  ///< Held back until the text before it is parsed, to give its line.
  std::unique_ptr<CsvParser> parser_;
  std::vector<std::string> columns_;
  uint64_t headerLine_ = 0;
  Record record_;
};

}  // namespace rowscope::transfer
