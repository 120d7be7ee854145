#include "transfer/line_reader.h"

#include <algorithm>

#include "model/text.h"
#include "transfer/csv_parser.h"

namespace rowscope::transfer {

Result<std::optional<std::string_view>> LineReader::next() {
  while (true) {
    RS_LET(auto text, nextAny());
    if (!text) return text;
    // Files that were joined have one at the start of each.
    text = withoutByteOrderMark(*text);
    if (text->find_first_not_of(" \t") != std::string_view::npos) return text;
  }
}

Result<std::optional<std::string_view>> LineReader::nextAny() {
  for (size_t searched = 0;;) {
    if (start_ < text_.size() && std::exchange(afterCarriageReturn_, false) && text_[start_] == '\n')
      ++start_;
    const std::string_view rest = std::string_view(text_).substr(start_);
    const auto* end =
        std::find_if(rest.begin() + searched, rest.end(), [](char c) { return c == '\n' || c == '\r'; });
    searched = end - rest.begin();
    if (searched > CsvParser::kMaxRecordBytes) {
      return makeError(ErrorCode::InvalidArgument, "Line {} is longer than {} MB", line_ + 1,
                       CsvParser::kMaxRecordBytes >> 20);
    }
    if (end != rest.end()) {
      afterCarriageReturn_ = *end == '\r';
      start_ += searched + 1;
      ++line_;
      return std::string_view(rest.begin(), end);
    }
    if (sourceError_) return sourceError_->during(fmt::format("Line {}", line_ + 1));
    text_.erase(0, std::exchange(start_, 0));
    const auto more = source_.readInto(text_);
    if (!more) sourceError_ = more.error();
    if (!more || *more) continue;
    if (text_.empty()) return std::nullopt;
    text_ += '\n';
  }
}

}  // namespace rowscope::transfer
