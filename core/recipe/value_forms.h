#pragma once

#include <optional>

#include "model/bytes.h"
#include "model/result.h"

// Inside the library: the forms that decoders are made of. A show function gives nothing for bytes that do
// not fit, and its read function undoes it.

namespace rowscope::recipe {

/// `b'...'`, which stands for the bytes themselves under any decoder.
std::string showRaw(BytesView bytes);
std::optional<Bytes> readRaw(std::string_view text);

std::string showHex(BytesView bytes);
Result<Bytes> readHex(std::string_view text);

/// A whole number, which may stand for a time.
struct IntegerForm {
  std::optional<std::string> show(BytesView bytes) const;
  Result<Bytes> read(std::string_view text) const;

  int width = 8;          ///< In bytes, big-endian. 0 is decimal digits.
  int64_t unitMs = 0;     ///< What one counts, if it is a time.
  bool reversed = false;  ///< Stored as Long.MAX_VALUE less the number.
};

/// A double if `width` is 8, a float if it is 4.
std::optional<std::string> showReal(BytesView bytes, size_t width);
Result<Bytes> readReal(std::string_view text, size_t width);

Result<Bytes> readBigDecimal(std::string_view text);

bool isJson(BytesView bytes);
std::optional<std::string> showJson(BytesView bytes, bool keepLineFeeds);
Result<Bytes> readJson(std::string_view text);

}  // namespace rowscope::recipe
