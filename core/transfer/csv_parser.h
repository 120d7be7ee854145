#pragma once

#include <memory>
#include <string>
#include <vector>

#include "model/result.h"

struct csv_parser;  // NOLINT(readability-identifier-naming): libcsv names it

namespace rowscope::transfer {

struct CsvDialect {
  char separator = ',';
  bool padded = false;  ///< Spaces around fields are layout, as in `a, b`, not part of the values.
};

/// Splits text into records with libcsv, and knows the line that each starts on.
class CsvParser {
 public:
  /// Room for a cell of HBase's largest size, even if every byte of it is escaped.
  static constexpr size_t kMaxRecordBytes = 64 << 20;
  /// Each field costs 24 bytes, however short it is.
  static constexpr size_t kMaxRecordFields = 1'000'000;

  explicit CsvParser(CsvDialect dialect);
  CsvParser(const CsvParser&) = delete;
  CsvParser& operator=(const CsvParser&) = delete;
  ~CsvParser();

  /// Consumes `text` up to the end of the next record. False if the text ran out first.
  Result<bool> parse(std::string_view& text);

  /// At the end of the input. True if a last record had no line end.
  Result<bool> finish();

  /// Of the record just parsed. The views live until the next call.
  const std::vector<std::string_view>& fields() const { return fields_; }
  uint64_t recordLine() const { return recordLine_; }

  /// The line that the next text is on, from 1.
  uint64_t line() const { return line_; }

 private:
  static void onField(void* bytes, size_t size, void* self);
  static void onRecordEnd(int terminator, void* self);
  void startRecordIfDue();
  Result<bool> outcome() const;

  std::unique_ptr<csv_parser> parser_;
  std::string bytes_;
  std::vector<size_t> ends_;
  std::vector<std::string_view> fields_;
  size_t recordBytes_ = 0;
  uint64_t line_ = 1;
  uint64_t recordLine_ = 1;
  bool complete_ = true;
  bool afterCarriageReturn_ = false;
};

}  // namespace rowscope::transfer
