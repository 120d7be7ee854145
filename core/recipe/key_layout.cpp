#include "recipe/key_layout.h"

#include <algorithm>

#include "model/text.h"
#include "recipe/characters.h"

namespace rowscope::recipe {
namespace {

/// The bytes that an expression always gives, or 0.
size_t fixedWidthOf(const Expression& expression) {
  const auto amount = static_cast<size_t>(expression.amount);
  if (expression.function >= Function::Long) return expression.binaryWidth();
  if (expression.isBucketNumber()) return expression.paddedDigits(10);
  if (expression.isHash() && amount > 0) return amount;
  switch (expression.function) {
    case Function::Md5:
    case Function::Sha256:
      return infoOf(expression.function).maxAmount;
    case Function::Pad:
    case Function::PadRight:
    case Function::Left:
    case Function::Right:
      return amount;
    case Function::Date:
    case Function::Literal:
      return expression.text.size();
    case Function::ReverseTime:
      return 19;
    case Function::Reverse:
    case Function::Upper:
    case Function::Lower:
      return fixedWidthOf(expression.inputs.front());
    case Function::Unhex:
      return fixedWidthOf(expression.inputs.front()) / 2;
    case Function::Hex:
      return expression.inputs.front().paddedDigits(16);
    default:
      return 0;
  }
}

/// Hides what read() would take for syntax.
std::string asOnePart(std::string_view text) { return text == "*" ? "\\x2A" : escapeListEntry(text, "|"); }

}  // namespace

KeyLayout::Part KeyLayout::describe(const Expression& expression, size_t source) {
  Part part{
      .source = source, .width = fixedWidthOf(expression), .hex = expression.function == Function::Unhex};
  const Expression* inner = &expression;
  const auto enter = [&](bool wanted) {
    if (wanted) inner = &inner->inputs.front();
    return wanted;
  };
  IntegerForm form{.width = 0};
  if (enter(inner->function >= Function::Long)) form.width = expression.binaryWidth();
  form.reversed = enter(inner->function == Function::ReverseTime);
  if (inner->type == ValueType::Time) form.unitMs = 1;
  if (inner->function == Function::Seconds) form.unitMs = 1000;
  enter(inner->function == Function::Millis || inner->function == Function::Seconds);
  if (form.width > 0 || form.reversed || form.unitMs > 0) {
    part.integer = form;
  } else if (enter(inner->function == Function::Pad || inner->function == Function::PadRight)) {
    part.padding = expression;
  }
  if (inner->function == Function::Column) part.column = inner->column;
  return part;
}

Result<KeyLayout> KeyLayout::of(std::string_view recipe) {
  KeyLayout layout;
  RS_LET(const Recipe parsed, Recipe::parse(recipe));
  RS_LET(layout.builder_, KeyBuilder::bind(parsed, parsed.columns()));
  for (size_t source = 0; source < parsed.parts().size(); ++source) {
    const Expression& expression = parsed.parts()[source];
    if (expression.function == Function::Literal) {
      (layout.parts_.empty() ? layout.lead_ : layout.parts_.back().after) += expression.text;
    } else {
      layout.parts_.push_back(describe(expression, source));
    }
  }
  if (layout.parts_.empty()) return Error(ErrorCode::InvalidArgument, "the recipe has no part in braces");
  layout.mergeInseparableParts();
  return layout;
}

// Nothing in a key tells where one part of varying width ends if another follows with no literal between.
void KeyLayout::mergeInseparableParts() {
  for (size_t first = 0; first < parts_.size(); ++first) {
    if (parts_[first].width > 0) continue;
    size_t last = first;
    for (size_t next = first + 1; next < parts_.size() && parts_[next - 1].after.empty(); ++next) {
      if (parts_[next].width == 0) last = next;
    }
    if (last == first) continue;
    parts_[first] = {.source = parts_[first].source, .after = parts_[last].after};
    parts_.erase(parts_.begin() + static_cast<ptrdiff_t>(first) + 1,
                 parts_.begin() + static_cast<ptrdiff_t>(last) + 1);
  }
}

size_t KeyLayout::lengthOfPart(size_t index, BytesView rest) const {
  const Part& part = parts_[index];
  const bool isLast = index + 1 == parts_.size();
  const bool binary = part.hex || (part.integer && part.integer->width > 0);
  // Text can be longer or shorter than its recipe suggests, so a literal or the key's end is trusted first.
  if (part.width > 0 && (binary || (part.after.empty() && !isLast)))
    return binary ? std::min(part.width, rest.size()) : lengthOfCharacters(rest, part.width);
  size_t fixedTail = 0;
  while (parts_[index].after.empty() && index + 1 < parts_.size()) fixedTail += parts_[++index].width;
  const Bytes& literal = parts_[index].after;
  const size_t end = std::min(literal.empty() ? rest.size() : rest.find(literal, fixedTail), rest.size());
  return end >= fixedTail ? end - fixedTail : end;
}

std::string KeyLayout::Part::show(BytesView bytes) const {
  const auto text = integer ? integer->show(bytes) : asOnePart(hex ? toHex(bytes) : readableBytes(bytes));
  if (text && !text->empty()) {
    if (const auto back = read(*text); back && *back == bytes) return *text;
  }
  return asOnePart(showRaw(bytes));
}

Result<Bytes> KeyLayout::Part::read(std::string_view text) const {
  if (auto raw = readRaw(text)) return *std::move(raw);
  if (integer) return integer->read(text);
  if (hex) return readHex(text);
  Bytes bytes = unescapeBytes(text);
  if (const size_t length = countCharacters(bytes); padding && length < width)
    bytes.insert(padding->function == Function::Pad ? 0 : bytes.size(), width - length,
                 padding->text.front());
  return bytes;
}

std::optional<std::string> KeyLayout::show(BytesView key) const {
  if (!key.starts_with(lead_)) return std::nullopt;
  key.remove_prefix(lead_.size());
  std::string text;
  for (size_t index = 0; index < parts_.size() && !key.empty(); ++index) {
    const Part& part = parts_[index];
    const size_t length = lengthOfPart(index, key);
    text += (index > 0 ? " | " : "") + part.show(key.substr(0, length));
    key.remove_prefix(length);
    if (key.empty()) break;
    if (!key.starts_with(part.after)) return std::nullopt;
    key.remove_prefix(part.after.size());
    if (key.empty() && index + 1 < parts_.size()) text += " |";
  }
  return key.empty() && !text.empty() ? std::optional(text) : std::nullopt;
}

Result<Bytes> KeyLayout::derive(const Part& part, const std::vector<std::string_view>& typed) const {
  const Recipe& recipe = builder_.recipe();
  if (recipe.parts()[part.source].usesRecordNumber()) {
    return makeError(ErrorCode::InvalidArgument,
                     "{} does not follow from the other parts, so it must be typed",
                     recipe.textOf(recipe.parts()[part.source]));
  }
  std::vector<Bytes> values(recipe.columns().size());
  for (size_t index = 0; index < typed.size(); ++index) {
    if (parts_[index].column && typed[index] != "*")
      values[*parts_[index].column] = unescapeBytes(typed[index]);
  }
  const std::vector<std::string_view> fields(values.begin(), values.end());
  Bytes bytes;
  RS_TRY(builder_.appendPart(part.source, fields, 0, bytes));
  return bytes;
}

Result<Bytes> KeyLayout::read(std::string_view text) const {
  std::vector<std::string_view> typed;
  for (size_t begin = 0; begin <= text.size();) {
    const size_t end = std::min(text.find('|', begin), text.size());
    typed.push_back(trimmed(text.substr(begin, end - begin)));
    begin = end + 1;
  }
  if (typed.size() > parts_.size()) {
    return makeError(ErrorCode::InvalidArgument, "the key has {} part(s), not {}: {}", parts_.size(),
                     typed.size(), recipe());
  }
  Bytes key = lead_;
  for (size_t index = 0; index < typed.size(); ++index) {
    const Part& part = parts_[index];
    const bool isLastTyped = index + 1 == typed.size();
    if (isLastTyped && typed[index].empty()) break;
    RS_LET(const Bytes bytes, typed[index] == "*" ? derive(part, typed) : part.read(typed[index]));
    key += bytes;
    if (!isLastTyped || index + 1 == parts_.size()) key += part.after;
  }
  return key;
}

}  // namespace rowscope::recipe
