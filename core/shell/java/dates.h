#pragma once

#include "model/result.h"

// Times in this machine's zone, as Java and Ruby write them.

namespace rowscope::shell {

/// As Java's LocalDateTime, which drops trailing parts that are zero: `2100-01-01T00:00`.
std::string localDateTime(int64_t milliseconds);

/// As Ruby's Time#strftime, which adds %L for milliseconds to C's.
std::string strftimeText(std::string_view pattern, int64_t milliseconds, bool utc);

/// As java.util.Date prints itself.
std::string javaDateText(int64_t milliseconds);

/// With a SimpleDateFormat pattern of yyyy, yy, MM, dd, HH, mm, ss, SSS and punctuation.
Result<std::string> formatJavaDate(std::string_view pattern, int64_t milliseconds);
Result<int64_t> parseJavaDate(std::string_view pattern, const std::string& text);

}  // namespace rowscope::shell
