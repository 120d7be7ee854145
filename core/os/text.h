#pragma once

#include <ctime>
#include <string>
#include <string_view>

// What POSIX's C library has and C++20's lacks.

namespace rowscope::os {

/// Unlike string_view::find, it takes linear time on any input.
bool containsBytes(std::string_view text, std::string_view part);

/// With `*` for any characters and `?` for one.
bool fitsWildcards(const std::string& pattern, const std::string& text);

/// In UTC, or else in the machine's time zone.
std::tm calendarTime(std::time_t seconds, bool utc);

/// Sets the fields of `time` that a pattern of strftime names. Returns the rest of the text, or null.
const char* parseTime(const char* text, const std::string& pattern, std::tm& time);

}  // namespace rowscope::os
