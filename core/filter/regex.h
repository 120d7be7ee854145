#pragma once

#include <memory>
#include <string>

#include "model/filter.h"
#include "model/result.h"

namespace rowscope::filter {

constexpr size_t kMaxPatternBytes = 32000;  ///< PCRE2 compiles a letter to 2 bytes, and takes 64 KB.

/// A RegexStringComparator's pattern, compiled. For one thread at a time.
class Regex {
 public:
  static Result<std::unique_ptr<Regex>> compile(const Comparator& comparator);
  ~Regex();

  /// Whether the pattern occurs anywhere in the value. Fails if the search backtracks beyond our limit.
  Result<bool> find(BytesView value);

 private:
  struct Engine;
  explicit Regex(const Comparator& comparator);

  std::string pattern_;
  std::string charset_;
  std::string decoded_;
  std::unique_ptr<Engine> engine_;
};

}  // namespace rowscope::filter
