#include "transfer/csv_parser.h"

#include <csv.h>

#include <algorithm>

namespace rowscope::transfer {

CsvParser::CsvParser(CsvDialect dialect) : parser_(std::make_unique<csv_parser>()) {
  csv_init(parser_.get(), CSV_STRICT | CSV_STRICT_FINI | CSV_REPALL_NL);
  csv_set_delim(parser_.get(), dialect.separator);
  // libcsv grows its buffer by a fixed step, which by default would take quadratic time on a large field.
  csv_set_blk_size(parser_.get(), 1 << 20);
  if (!dialect.padded) csv_set_space_func(parser_.get(), [](unsigned char) { return 0; });
}

CsvParser::~CsvParser() { csv_free(parser_.get()); }

void CsvParser::onField(void* bytes, size_t size, void* self) {
  auto& parser = *static_cast<CsvParser*>(self);
  if (parser.ends_.size() > kMaxRecordFields) return;
  if (size > 0) parser.bytes_.append(static_cast<const char*>(bytes), size);
  parser.ends_.push_back(parser.bytes_.size());
}

void CsvParser::onRecordEnd(int /*terminator*/, void* self) {
  auto& parser = *static_cast<CsvParser*>(self);
  size_t start = 0;
  for (const size_t end : parser.ends_) {
    parser.fields_.emplace_back(parser.bytes_.data() + start, end - start);
    start = end;
  }
  parser.complete_ = true;
}

void CsvParser::startRecordIfDue() {
  if (!complete_) return;
  complete_ = false;
  bytes_.clear();
  ends_.clear();
  fields_.clear();
  recordBytes_ = 0;
  recordLine_ = line_;
}

Result<bool> CsvParser::parse(std::string_view& text) {
  startRecordIfDue();
  // A line at a time, since libcsv neither counts lines nor stops after a record.
  while (!text.empty() && !complete_) {
    const auto* end = std::ranges::find_if(text, [](char c) { return c == '\n' || c == '\r'; });
    const std::string_view piece(text.begin(), end == text.end() ? end : end + 1);
    recordBytes_ += piece.size();
    if (recordBytes_ > kMaxRecordBytes) {
      return makeError(ErrorCode::InvalidArgument,
                       "Line {}: the record is longer than {} MB. Is a quote left open?", recordLine_,
                       kMaxRecordBytes >> 20);
    }
    if (csv_parse(parser_.get(), piece.data(), piece.size(), onField, onRecordEnd, this) != piece.size()) {
      return makeError(ErrorCode::InvalidArgument,
                       "Line {}: a quote is out of place. Put a field that holds quotes inside quotes, and "
                       "double those in it",
                       recordLine_);
    }
    if (end != text.end() && !(afterCarriageReturn_ && piece == "\n")) ++line_;
    afterCarriageReturn_ = piece.back() == '\r';
    text.remove_prefix(piece.size());
  }
  return outcome();
}

Result<bool> CsvParser::finish() {
  startRecordIfDue();
  if (csv_fini(parser_.get(), onField, onRecordEnd, this) != 0) {
    return makeError(ErrorCode::InvalidArgument, "Line {}: a quote is never closed", recordLine_);
  }
  return outcome();
}

Result<bool> CsvParser::outcome() const {
  if (ends_.size() <= kMaxRecordFields) return complete_;
  return makeError(ErrorCode::InvalidArgument, "Line {}: the record has more than {} fields", recordLine_,
                   kMaxRecordFields);
}

}  // namespace rowscope::transfer
