#include <algorithm>
#include <cmath>

#include "model/text.h"
#include "recipe/characters.h"
#include "recipe/decoder.h"
#include "recipe/value_forms.h"

// HBase stores no types, so these are guesses. Text wins whenever the bytes could be text.

namespace rowscope::recipe {
namespace {

using Samples = std::span<const ValueSample>;

bool isControl(char byte) { return static_cast<uint8_t>(byte) < ' ' && !trimmed({&byte, 1}).empty(); }

bool looksLikeText(const ValueSample& sample) {
  if (std::ranges::any_of(sample.bytes, isControl)) return false;
  // A cut may fall inside a character.
  for (size_t cut = 0; cut <= (sample.whole ? 0 : 3) && cut <= sample.bytes.size(); ++cut) {
    if (isUtf8(sample.bytes.substr(0, sample.bytes.size() - cut))) return true;
  }
  return false;
}

bool looksLikeJson(const ValueSample& sample) {
  const BytesView text = trimmed(sample.bytes);
  return (text.starts_with('{') || text.starts_with('[')) && (!sample.whole || isJson(text));
}

/// From the year 2000 to 2100.
bool looksLikeMillis(int64_t number) { return number >= 946'684'800'000 && number < 4'102'444'800'000; }
bool looksLikeLong(int64_t number) { return number > -(int64_t{1} << 56) && number < int64_t{1} << 56; }
bool looksLikeReal(double number) {
  return number == 0 || (std::abs(number) > 1e-12 && std::abs(number) < 1e15);
}

template <class Integer, class Test>
bool allNumbers(Samples samples, Test test) {
  return std::ranges::all_of(samples, [&](const ValueSample& sample) {
    return sample.whole && sample.bytes.size() == sizeof(Integer) &&
           test(loadBigEndian<Integer>(sample.bytes.data()));
  });
}

Decoder::Kind binaryKindOf(Samples samples) {
  using enum Decoder::Kind;
  if (allNumbers<int8_t>(samples, [](int8_t n) { return n == 0 || n == -1; })) return Boolean;
  if (allNumbers<int64_t>(samples, looksLikeMillis)) return Millis;
  if (allNumbers<int64_t>(samples, looksLikeLong)) return Long;
  if (allNumbers<int64_t>(samples, [](int64_t n) { return looksLikeReal(std::bit_cast<double>(n)); }))
    return Double;
  if (allNumbers<int32_t>(samples, [](int32_t n) { return n > -(1 << 28) && n < 1 << 28; })) return Int;
  if (allNumbers<int32_t>(samples, [](int32_t n) { return looksLikeReal(std::bit_cast<float>(n)); }))
    return Float;
  if (allNumbers<int16_t>(samples, [](int16_t n) { return n > -(1 << 13) && n < 1 << 13; })) return Short;
  // One odd value is too little to go by.
  if (samples.size() < 3) return Text;
  size_t bytes = 0;
  size_t printable = 0;
  for (const ValueSample& sample : samples) {
    bytes += sample.bytes.size();
    printable += std::ranges::count_if(sample.bytes, [](char byte) { return byte >= ' ' && byte <= '~'; });
  }
  const bool mostlyText = 2 * std::ranges::count_if(samples, looksLikeText) > std::ssize(samples);
  return mostlyText || 2 * printable > bytes ? Text : Hex;
}

}  // namespace

std::string_view imageFormatOf(BytesView bytes) {
  if (bytes.starts_with("\x89PNG\r\n\x1A\n")) return "PNG";
  if (bytes.starts_with("\xFF\xD8\xFF")) return "JPEG";
  if (bytes.starts_with("GIF87a") || bytes.starts_with("GIF89a")) return "GIF";
  if (bytes.size() > 14 && bytes.starts_with("BM") && loadBigEndian<uint32_t>(bytes.data() + 6) == 0)
    return "BMP";
  return {};
}

Decoder suggestDecoder(Samples given) {
  std::vector<ValueSample> samples;
  std::ranges::copy_if(given, std::back_inserter(samples),
                       [](const ValueSample& sample) { return !sample.bytes.empty(); });
  if (samples.empty()) return {};
  if (std::ranges::none_of(samples, [](const ValueSample& one) { return imageFormatOf(one.bytes).empty(); }))
    return Decoder(Decoder::Kind::Image);
  if (!std::ranges::all_of(samples, looksLikeText)) return Decoder(binaryKindOf(samples));
  return Decoder(std::ranges::all_of(samples, looksLikeJson) ? Decoder::Kind::Json : Decoder::Kind::Text);
}

Decoder suggestKeyDecoder(Samples keys) {
  using enum Decoder::Kind;
  if (std::ranges::all_of(keys, looksLikeText)) return {};
  std::vector<ValueSample> heads;
  std::vector<ValueSample> tails;
  for (const ValueSample& key : keys) {
    const size_t cut = key.bytes.size() > 8 ? key.bytes.size() - 8 : key.bytes.size();
    heads.push_back({key.bytes.substr(0, cut)});
    tails.push_back({key.bytes.substr(cut)});
  }
  std::string_view tail;
  if (allNumbers<int64_t>(tails, looksLikeLong)) tail = "{long(number)}";
  if (allNumbers<int64_t>(tails, looksLikeMillis)) tail = "{long(millis(time))}";
  if (allNumbers<int64_t>(tails, [](int64_t n) { return n > 0 && looksLikeMillis(INT64_MAX - n); }))
    tail = "{long(reverseTime(time))}";
  const Decoder::Kind headKind = binaryKindOf(heads);
  std::string_view head;
  if (headKind == Long || headKind == Int) head = headKind == Long ? "{long(id)}" : "{int(id)}";
  if (std::ranges::all_of(heads, looksLikeText)) head = "{name}";
  if (!head.empty() && !tail.empty()) return *Decoder::ofRecipe(std::string(head).append(tail));
  const Decoder::Kind kind = binaryKindOf(keys);
  return Decoder(kind == Millis || kind == Long || kind == Int || kind == Hex ? kind : Text);
}

}  // namespace rowscope::recipe
