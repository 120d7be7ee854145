#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "model/bytes.h"
#include "model/result.h"

namespace rowscope::recipe {

class KeyLayout;

/// Turns stored bytes into text that people can read and type, and back.
///
/// For any bytes at all, read(show(bytes)) gives those bytes. Bytes that do not fit the decoder, such as
/// three where a long needs eight, are shown raw as `b'\x00\x01a'`, and can be typed that way.
class Decoder {
 public:
  enum class Kind : uint8_t {
    Text,     ///< UTF-8, with \xNN for what is not visible.
    Escaped,  ///< As HBase's shell prints bytes.
    Hex,
    Long,  ///< These seven are laid out as by Java's Bytes.toBytes.
    Int,
    Short,
    Double,
    Float,
    BigDecimal,
    Boolean,
    Millis,  ///< Times since 1970, shown in UTC: in a long, in an int, or in decimal digits.
    Seconds,
    IntSeconds,
    TextMillis,
    TextSeconds,
    Json,
    Image,   ///< Its text is that of Escaped. See imageFormatOf().
    Recipe,  ///< The parts of a composite key, with ` | ` between them. Made by ofRecipe().
  };
  enum class Lines : uint8_t { One, Many };

  Decoder() = default;
  explicit Decoder(Kind kind) : kind_(kind) {}
  static Result<Decoder> ofRecipe(std::string_view recipe);

  /// Undoes name().
  static Result<Decoder> named(std::string_view name);

  /// Such as `long`, or `recipe:` and the recipe.
  std::string name() const;
  Kind kind() const { return kind_; }

  /// Empty unless the kind is Recipe.
  std::string_view recipe() const;

  /// With Lines::Many, the line feeds of a text or of JSON are not escaped.
  std::string show(BytesView bytes, Lines lines = Lines::One) const;

  /// Fewer parts than a recipe has give the start of a key.
  Result<Bytes> read(std::string_view text) const;

  bool fits(BytesView bytes) const { return decode(bytes, Lines::One).has_value(); }

  /// Whether a piece of a value can be shown and typed on its own.
  bool worksOnPieces() const { return kind_ <= Kind::Hex || kind_ == Kind::Image; }

  bool operator==(const Decoder& other) const { return kind_ == other.kind_ && recipe() == other.recipe(); }

 private:
  std::optional<std::string> decode(BytesView bytes, Lines lines) const;

  Kind kind_ = Kind::Text;
  std::shared_ptr<const KeyLayout> layout_;
};

/// A value, or only its first bytes.
struct ValueSample {
  BytesView bytes;
  bool whole = true;
};

/// The decoder that all the samples fit best. Text if in doubt.
Decoder suggestDecoder(std::span<const ValueSample> samples);

/// The same for row keys, which may also be a text followed by a long, or two longs.
Decoder suggestKeyDecoder(std::span<const ValueSample> keys);

/// "PNG", "JPEG", "GIF" or "BMP" by the first bytes, or empty.
std::string_view imageFormatOf(BytesView bytes);

/// Indents valid JSON by adding white space only, so that numbers and repeated names stay as they are stored.
std::optional<std::string> formatJson(BytesView bytes);

}  // namespace rowscope::recipe
