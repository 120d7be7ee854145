#pragma once

#include <optional>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "model/bytes.h"
#include "model/result.h"

namespace rowscope::lessons {

/// The keys, values or cells that a check expects. `*` stands for any bytes and `\xNN` for one. Braces make
/// several patterns of one: `{a,b}`, or a run of numbers such as `{08..12}` or `{3..1}`.
class Patterns {
 public:
  static constexpr size_t kMost = 10'000;

  static Result<Patterns> parse(std::span<const std::string> texts);

  size_t size() const { return texts_.size(); }

  /// As written, with its braces opened.
  const std::string& text(size_t index) const { return texts_[index]; }

  /// The first pattern that the bytes match, preferring one without a star. Those that are `taken` are passed
  /// over.
  std::optional<size_t> find(BytesView bytes, const std::vector<bool>& taken = {}) const;

 private:
  struct Starred {
    size_t index;
    std::vector<Bytes> pieces;  ///< What stands between the stars.
  };

  std::vector<std::string> texts_;
  std::unordered_map<Bytes, std::vector<size_t>> plain_;
  std::vector<Starred> starred_;
};

}  // namespace rowscope::lessons
