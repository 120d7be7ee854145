#pragma once

#include <span>

namespace rowscope::ui {

/// The messages that users commonly meet, as core/ and Apache HBase word them. `{0}` stands for any text, and
/// `{0:cause}` for one that may itself be in this list. The first that fits is taken.
std::span<const char* const> errorPatterns();

}  // namespace rowscope::ui
