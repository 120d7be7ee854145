#include "recipe/decoder.h"

#include <absl/strings/str_replace.h>

#include <algorithm>
#include <array>

#include "model/decimal.h"
#include "model/text.h"
#include "recipe/key_layout.h"
#include "recipe/value_forms.h"

namespace rowscope::recipe {
namespace {

/// In the order of Decoder::Kind. They are stored, so they do not change.
constexpr auto kDecoderNames = std::to_array<std::string_view>(
    {"text", "escaped", "hex", "long", "int", "short", "double", "float", "decimal", "boolean", "millis",
     "seconds", "int-seconds", "text-millis", "text-seconds", "json", "image"});
constexpr std::string_view kRecipeLead = "recipe:";

std::optional<IntegerForm> integerFormOf(Decoder::Kind kind) {
  using enum Decoder::Kind;
  switch (kind) {
    case Long:
      return IntegerForm{8};
    case Int:
      return IntegerForm{4};
    case Short:
      return IntegerForm{2};
    case Millis:
      return IntegerForm{8, 1};
    case Seconds:
      return IntegerForm{8, 1000};
    case IntSeconds:
      return IntegerForm{4, 1000};
    case TextMillis:
      return IntegerForm{0, 1};
    case TextSeconds:
      return IntegerForm{0, 1000};
    default:
      return std::nullopt;
  }
}

}  // namespace

Result<Decoder> Decoder::ofRecipe(std::string_view recipe) {
  RS_LET(auto layout, KeyLayout::of(recipe));
  Decoder decoder(Kind::Recipe);
  decoder.layout_ = std::make_shared<const KeyLayout>(std::move(layout));
  return decoder;
}

Result<Decoder> Decoder::named(std::string_view name) {
  if (name.starts_with(kRecipeLead)) return ofRecipe(name.substr(kRecipeLead.size()));
  const auto* found = std::ranges::find(kDecoderNames, name);
  if (found != kDecoderNames.end()) return Decoder(static_cast<Kind>(found - kDecoderNames.begin()));
  return makeError(ErrorCode::InvalidArgument, "there is no decoder '{}'", readableBytes(name));
}

std::string Decoder::name() const {
  if (layout_) return std::string(kRecipeLead) + layout_->recipe();
  return std::string(kDecoderNames.at(static_cast<size_t>(kind_)));
}

std::string_view Decoder::recipe() const { return layout_ ? layout_->recipe() : std::string_view(); }

std::optional<std::string> Decoder::decode(BytesView bytes, Lines lines) const {
  std::optional<std::string> text;
  switch (kind_) {
    case Kind::Text:
      if (lines == Lines::One) return readableBytes(bytes);
      return absl::StrReplaceAll(readableBytes(bytes), {{"\\x0A", "\n"}});
    case Kind::Escaped:
    case Kind::Image:
      return escapeBytes(bytes);
    case Kind::Hex:
      return showHex(bytes);
    case Kind::Double:
    case Kind::Float:
      text = showReal(bytes, kind_ == Kind::Double ? 8 : 4);
      break;
    case Kind::BigDecimal:
      text = decimalText(bytes);
      break;
    case Kind::Boolean:
      text = bytes == "\xFF" ? "true" : "false";
      break;
    case Kind::Json:
      text = showJson(bytes, lines == Lines::Many);
      break;
    case Kind::Recipe:
      text = layout_->show(bytes);
      break;
    default:
      text = integerFormOf(kind_)->show(bytes);
  }
  // Some bytes have a meaning but not its usual spelling, as a NaN with a payload has. Saving would alter
  // them.
  if (!text) return std::nullopt;
  const auto back = read(*text);
  return back && *back == bytes ? text : std::nullopt;
}

std::string Decoder::show(BytesView bytes, Lines lines) const {
  auto text = decode(bytes, lines);
  return text ? *std::move(text) : showRaw(bytes);
}

Result<Bytes> Decoder::read(std::string_view text) const {
  if (kind_ == Kind::Text || kind_ == Kind::Escaped || kind_ == Kind::Image) return unescapeBytes(text);
  if (auto raw = readRaw(text)) return *std::move(raw);
  switch (kind_) {
    case Kind::Hex:
      return readHex(text);
    case Kind::Double:
    case Kind::Float:
      return readReal(text, kind_ == Kind::Double ? 8 : 4);
    case Kind::BigDecimal:
      return readBigDecimal(text);
    case Kind::Boolean:
      if (trimmed(text) == "true") return Bytes("\xFF");
      if (trimmed(text) == "false") return Bytes(1, '\0');
      return Error(ErrorCode::InvalidArgument, "a boolean is true or false");
    case Kind::Json:
      return readJson(text);
    case Kind::Recipe:
      return layout_->read(text);
    default:
      return integerFormOf(kind_)->read(text);
  }
}

}  // namespace rowscope::recipe
