#pragma once

#include <optional>

#include "transfer/utf8_source.h"

namespace rowscope::transfer {

/// Streams the lines of a text, whatever ends them. A byte-order mark and blank lines are passed over.
class LineReader {
 public:
  explicit LineReader(Utf8Source source) : source_(std::move(source)) {}

  /// Nothing at the end. The text lives until the next call.
  Result<std::optional<std::string_view>> next();

  /// Of the line just read, from 1.
  uint64_t line() const { return line_; }
  uint64_t bytesRead() const { return source_.bytesRead(); }

 private:
  Result<std::optional<std::string_view>> nextAny();

  Utf8Source source_;
  std::string text_;
  size_t start_ = 0;
  uint64_t line_ = 0;
  bool afterCarriageReturn_ = false;
  std::optional<Error> sourceError_;  ///< Held back until the lines before it are read.
};

}  // namespace rowscope::transfer
