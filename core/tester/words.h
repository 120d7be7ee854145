#pragma once

#include <string_view>
#include <utility>
#include <vector>

// For the small notations of generators and queries.

namespace rowscope::tester {

/// The pieces between separators, trimmed, without the empty ones.
std::vector<std::string_view> splitWords(std::string_view text, char separator);

/// What stands before and after the first separator, trimmed. The second is empty if there is none.
std::pair<std::string_view, std::string_view> splitOnce(std::string_view text, char separator);

}  // namespace rowscope::tester
