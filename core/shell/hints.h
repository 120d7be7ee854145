#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

// What to say after a slip, beyond HBase's own words.

namespace rowscope::shell {

/// The candidate that `word` is most likely a misspelling of, if any is close.
std::optional<std::string> nearestWord(std::string_view word, std::span<const std::string> candidates);

/// `advice`, then the statement with the first whole `wrong` replaced, if it holds that and is one line.
std::string hintWithFix(std::string_view advice, std::string_view statement, std::string_view wrong,
                        std::string_view right);

/// For a `name` that Ruby does not know: the statement with it, and the bare words after it, in quotes.
std::string quotingHint(std::string_view statement, std::string_view name);

/// For a statement that failed: a terminal's command, damage from pasting, or a lost quote, comma or `=>`.
std::optional<std::string> typingHint(std::string_view statement);

}  // namespace rowscope::shell
