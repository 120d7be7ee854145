#include "transfer/csv_reader.h"

#include <algorithm>
#include <cstring>
#include <set>

#include "model/bytes.h"
#include "model/text.h"
#include "transfer/csv_layout.h"

namespace rowscope::transfer {
namespace {

std::string_view unpadded(std::string_view field) { return trimmed(field, " \t"); }

bool isBlank(std::string_view field) { return unpadded(field).empty(); }

}  // namespace

Result<CsvReader> CsvReader::open(std::istream& input, const CsvOptions& options) {
  RS_LET(auto source, Utf8Source::open(input, options.encoding));
  CsvReader reader(std::move(source));
  reader.readMore();
  if (reader.text_.starts_with(kByteOrderMark)) {
    reader.parsed_ = kByteOrderMark.size();
  }
  const CsvLayout layout = findLayout(std::string_view(reader.text_).substr(reader.parsed_), options);
  reader.parser_ = std::make_unique<CsvParser>(layout.dialect);
  reader.headerLine_ = layout.headerLine;
  RS_TRY(reader.readHeader());
  return reader;
}

bool CsvReader::readMore() {
  if (sourceError_) return false;
  text_.clear();
  parsed_ = 0;
  const auto more = source_.readInto(text_);
  if (!more) sourceError_ = more.error();
  return !more || *more;
}

Result<bool> CsvReader::nextFilledRecord() {
  while (true) {
    std::string_view rest = std::string_view(text_).substr(parsed_);
    RS_LET(bool complete, parser_->parse(rest));
    parsed_ = text_.size() - rest.size();
    if (!complete) {
      if (readMore()) continue;
      if (sourceError_) return sourceError_->during(fmt::format("Line {}", parser_->line()));
      RS_LET(complete, parser_->finish());
      if (!complete) return false;
    }
    if (!std::ranges::all_of(parser_->fields(), isBlank)) return true;
  }
}

Result<void> CsvReader::readHeader() {
  do {
    RS_LET(const bool found, nextFilledRecord());
    if (!found)
      return Error(ErrorCode::InvalidArgument, "The file is empty. It needs a header line with column names");
  } while (parser_->recordLine() < headerLine_);

  std::vector<std::string_view> names = parser_->fields();
  while (isBlank(names.back())) names.pop_back();
  std::set<std::string> seen;
  for (const std::string_view name : names) {
    columns_.push_back(isBlank(name) ? fmt::format("column_{}", columns_.size() + 1)
                                     : std::string(unpadded(name)));
    if (name.find('\0') != std::string_view::npos) {
      return makeError(
          ErrorCode::InvalidArgument,
          "Line {}: the header holds a zero byte. Save a workbook as CSV, and name UTF-16 as the "
          "encoding (--encoding)",
          headerLine_);
    }
    if (!seen.insert(columns_.back()).second) {
      return makeError(ErrorCode::InvalidArgument, "Line {}: the header names two columns '{}'", headerLine_,
                       readableBytes(columns_.back()));
    }
  }
  return {};
}

Result<const CsvReader::Record*> CsvReader::next() {
  RS_LET(const bool found, nextFilledRecord());
  if (!found) return nullptr;
  record_.line = parser_->recordLine();
  record_.fields = parser_->fields();
  record_.problem.clear();
  while (record_.fields.size() > columns_.size() && isBlank(record_.fields.back())) record_.fields.pop_back();
  if (record_.fields.size() != columns_.size()) {
    record_.problem = fmt::format("it has {} field{}, but the header has {}", record_.fields.size(),
                                  record_.fields.size() == 1 ? "" : "s", columns_.size());
  } else if (std::ranges::equal(record_.fields, columns_)) {
    record_.problem = "it repeats the header";
  }
  return &record_;
}

}  // namespace rowscope::transfer
