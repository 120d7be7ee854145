#pragma once

#include "recipe/recipe.h"
#include "recipe/value_forms.h"

namespace rowscope::recipe {

/// Inside the library: a recipe read backwards, to cut a key into the parts that made it.
class KeyLayout {
 public:
  static Result<KeyLayout> of(std::string_view recipe);

  const std::string& recipe() const { return builder_.recipe().text(); }

  /// As many parts as the key has, since a region's boundary is often only the start of a key.
  std::optional<std::string> show(BytesView key) const;

  /// A `*` stands for a hash or a salt that follows from the other parts.
  Result<Bytes> read(std::string_view text) const;

 private:
  struct Part {
    std::string show(BytesView bytes) const;
    Result<Bytes> read(std::string_view text) const;

    size_t source = 0;  ///< Its place in Recipe::parts().
    size_t width = 0;   ///< 0 if it varies.
    std::optional<IntegerForm> integer;
    bool hex = false;
    std::optional<Expression> padding;  ///< The pad() or padRight() that typed text goes through.
    std::optional<size_t> column;       ///< The column whose value it shows.
    Bytes after;                        ///< The literal that follows it.
  };

  static Part describe(const Expression& expression, size_t source);
  void mergeInseparableParts();
  size_t lengthOfPart(size_t index, BytesView rest) const;
  Result<Bytes> derive(const Part& part, const std::vector<std::string_view>& typed) const;

  KeyBuilder builder_;
  Bytes lead_;  ///< The literal before the first part.
  std::vector<Part> parts_;
};

}  // namespace rowscope::recipe
