#include "recipe/evaluator.h"

#include <array>
#include <charconv>
#include <limits>

#include "model/cell.h"
#include "model/numbers.h"
#include "recipe/characters.h"
#include "recipe/hashes.h"
#include "recipe/times.h"

namespace rowscope::recipe {
namespace {

constexpr int64_t kLongMax = std::numeric_limits<int64_t>::max();

BytesView tailOf(const Bytes& key, size_t begin) { return BytesView(key).substr(begin); }

template <std::integral T>
void appendDigits(Bytes& key, T number, int base, int width) {
  std::array<char, 24> digits{};
  const auto length = std::to_chars(digits.begin(), digits.end(), number, base).ptr - digits.begin();
  if (length < width) key.append(width - length, '0');
  key.append(digits.data(), length);
}

Error wrongValue(const Expression& source, BytesView value, std::string_view wanted) {
  constexpr size_t kShown = 40;
  const std::string shown = readableBytes(value.substr(0, lengthOfCharacters(value, kShown)));
  if (source.function != Function::Column) {
    return makeError(ErrorCode::InvalidArgument, "'{}' is not {}", shown, wanted);
  }
  return makeError(ErrorCode::InvalidArgument, "column '{}' holds '{}', which is not {}", source.text, shown,
                   wanted);
}

Result<void> decodeHexTail(const Expression& source, Bytes& key, size_t begin) {
  const Bytes digits(tailOf(key, begin));
  key.resize(begin);
  for (size_t at = 0; at < digits.size(); at += 2) {
    const auto byte = leadingHexByte(BytesView(digits).substr(at));
    if (!byte) return wrongValue(source, digits, "pairs of hex digits");
    key += *byte;
  }
  return {};
}

void shiftLetters(Bytes& key, size_t begin, char from, char to) {
  for (char& letter : std::span(key).subspan(begin)) {
    if (letter >= from && letter < from + 26) letter = static_cast<char>(letter - from + to);
  }
}

/// The functions from text to text, on the input that stands in the key from `begin` on.
void rewriteTail(const Expression& call, Bytes& key, size_t begin) {
  const BytesView text = tailOf(key, begin);
  const auto width = static_cast<size_t>(call.amount);
  switch (call.function) {
    case Function::Reverse:
      return reverseCharacters(key, begin);
    case Function::Upper:
      return shiftLetters(key, begin, 'a', 'A');
    case Function::Lower:
      return shiftLetters(key, begin, 'A', 'a');
    case Function::Left:
      return key.resize(begin + lengthOfCharacters(text, width));
    default:
      break;
  }
  const size_t length = countCharacters(text);
  if (call.function == Function::Right) {
    if (length > width) key.erase(begin, lengthOfCharacters(text, length - width));
  } else if (length < width) {
    key.insert(call.function == Function::Pad ? begin : key.size(), width - length, call.text.front());
  }
}

}  // namespace

Result<void> Evaluator::append(const Expression& expression, Bytes& key) const {
  if (expression.function == Function::Literal) {
    key += expression.text;
    return {};
  }
  if (expression.function == Function::Column) {
    const size_t index = fieldIndexes[expression.column];
    if (index >= fields.size() || fields[index].empty()) {
      return makeError(ErrorCode::InvalidArgument, "the key needs column '{}', which is empty",
                       expression.text);
    }
    key += fields[index];
    return {};
  }
  if (expression.isNumeric()) {
    RS_LET(const int64_t value, calculate(expression, key));
    appendDigits(key, value, 10, expression.paddedDigits(10));
    return {};
  }
  if (expression.isHash()) return appendHash(expression, key);
  if (expression.function >= Function::Long) return appendBinaryNumber(expression, key);
  if (expression.function == Function::Hex) return appendHex(expression.inputs.front(), key);
  if (expression.function == Function::Date) {
    RS_LET(const int64_t when, time(expression.inputs.front(), key));
    appendDate(key, when, expression.text);
    return {};
  }
  const size_t begin = key.size();
  for (const Expression& input : expression.inputs) RS_TRY(append(input, key));
  if (expression.function == Function::Unhex) return decodeHexTail(expression.inputs.front(), key, begin);
  if (expression.function != Function::Concat) rewriteTail(expression, key, begin);
  return {};
}

Result<int64_t> Evaluator::number(const Expression& expression, Bytes& key) const {
  if (expression.isNumeric()) return calculate(expression, key);
  const size_t begin = key.size();
  RS_TRY(append(expression, key));
  const BytesView text = tailOf(key, begin);
  std::optional<int64_t> value;
  if (expression.isHash()) {
    std::from_chars(text.data(), text.data() + std::min<size_t>(text.size(), 8), value.emplace(), 16);
  } else {
    value = parseInteger<int64_t>(text);
    if (!value) value = parseDateTime(text);
    if (!value) return wrongValue(expression, text, "a whole number or a date");
  }
  key.resize(begin);
  return *value;
}

Result<int64_t> Evaluator::time(const Expression& expression, Bytes& key) const {
  if (expression.type == ValueType::Time) return calculate(expression, key);
  const size_t begin = key.size();
  RS_TRY(append(expression, key));
  const auto value = parseTime(tailOf(key, begin));
  if (!value) return wrongValue(expression, tailOf(key, begin), "a time such as 2024-01-31 10:30:00");
  key.resize(begin);
  return *value;
}

Result<int64_t> Evaluator::calculate(const Expression& call, Bytes& key) const {
  if (&call == pinned) return pinnedValue;
  if (call.isHash()) return hash32(call, key);
  const auto position = static_cast<int64_t>(recordNumber);
  if (call.function == Function::Sequence) return position + 1;
  if (call.function == Function::RoundRobin) return position % call.amount;
  if (call.function == Function::Random) return scramble(recordNumber) % call.amount;

  const Expression& input = call.inputs.front();
  const bool takesTime = call.type == ValueType::Time || call.function == Function::Seconds;
  RS_LET(const int64_t value, takesTime ? time(input, key) : number(input, key));
  switch (call.function) {
    case Function::Mod:
      return floorMod(value, call.amount);
    case Function::Div:
      return floorDiv(value, call.amount);
    case Function::Seconds:
      return floorDiv(value, 1000);
    case Function::Bucket:
      return value - floorMod(value, call.amount);
    case Function::Abs:
      if (value < -kLongMax)
        return wrongValue(input, std::to_string(value), "a number whose size fits a long");
      return value < 0 ? -value : value;
    case Function::ReverseTime:
      if (value < 0) return wrongValue(input, std::to_string(value), "zero or more, as reverseTime needs");
      return kLongMax - value;
    default:
      return value;
  }
}

Result<int64_t> Evaluator::hash32(const Expression& call, Bytes& key) const {
  const size_t begin = key.size();
  RS_TRY(append(call.inputs.front(), key));
  const BytesView input = tailOf(key, begin);
  int64_t hash = 0;
  if (call.function == Function::Crc32) {
    hash = crc32Of(input);
  } else {
    hash = call.function == Function::Murmur3 ? murmur3(input) : javaHashCode(input);
  }
  key.resize(begin);
  return hash;
}

Result<void> Evaluator::appendHash(const Expression& call, Bytes& key) const {
  const size_t begin = key.size();
  if (&call == pinned) {
    appendDigits(key, pinnedValue, 16, static_cast<int>(call.amount));
  } else if (call.function == Function::Md5 || call.function == Function::Sha256) {
    RS_TRY(append(call.inputs.front(), key));
    const Bytes digest =
        call.function == Function::Md5 ? md5(tailOf(key, begin)) : sha256(tailOf(key, begin));
    key.resize(begin);
    key += toHex(BytesView(digest).substr(0, call.amount > 0 ? (call.amount + 1) / 2 : digest.size()));
  } else {
    RS_LET(const int64_t hash, hash32(call, key));
    appendDigits(key, static_cast<uint32_t>(hash), 16, 8);
  }
  if (call.amount > 0) key.resize(begin + call.amount);
  return {};
}

Result<void> Evaluator::appendHex(const Expression& input, Bytes& key) const {
  if (input.isNumeric()) {
    RS_LET(const int64_t value, calculate(input, key));
    if (input.isHash()) {
      appendDigits(key, static_cast<uint32_t>(value), 16, 8);
    } else {
      appendDigits(key, static_cast<uint64_t>(value), 16,
                   input.isBucketNumber() ? input.paddedDigits(16) : 16);
    }
    return {};
  }
  const size_t begin = key.size();
  RS_TRY(append(input, key));
  if (key.size() - begin > kMaxRowLength)
    return wrongValue(input, tailOf(key, begin), "short enough for a key");
  key.replace(begin, Bytes::npos, toHex(tailOf(key, begin)));
  return {};
}

Result<void> Evaluator::appendBinaryNumber(const Expression& call, Bytes& key) const {
  RS_LET(const int64_t value, number(call.inputs.front(), key));
  const int size = call.binaryWidth();
  // Signed and unsigned numbers both fit, as they do in a cast in Java.
  if (size < 8 && (value >= int64_t{1} << (8 * size) || value < -(int64_t{1} << (8 * size - 1)))) {
    return wrongValue(call.inputs.front(), std::to_string(value),
                      fmt::format("small enough for {}()", infoOf(call.function).name));
  }
  key += BytesView(toBigEndian(value)).substr(8 - size);
  return {};
}

}  // namespace rowscope::recipe
