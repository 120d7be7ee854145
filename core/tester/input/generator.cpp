#include "tester/input/generator.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "model/numbers.h"
#include "model/text.h"
#include "model/units.h"
#include "recipe/hashes.h"
#include "recipe/times.h"
#include "tester/words.h"

namespace rowscope::tester {
namespace {

using Words = std::vector<std::string_view>;

/// Makes the field of a record from its number and from 63 bits of chance.
using FieldMaker = std::function<std::string(int64_t record, int64_t chance)>;

constexpr int64_t kMaxEntities = 10'000'000;
constexpr int64_t kMaxGeneratedNumber = 1'000'000'000'000'000'000;

Result<int64_t> wholeArgument(std::string_view text, int64_t highest) {
  const auto value = parseInteger<int64_t>(text);
  if (value && *value >= 0 && *value <= highest) return *value;
  return makeError(ErrorCode::InvalidArgument, "'{}' is not a whole number from 0 to {}", text,
                   countText(highest));
}

Result<int64_t> entityCount(std::string_view text) {
  RS_LET(const int64_t count, wholeArgument(text, kMaxEntities));
  if (count == 0) return Error(ErrorCode::InvalidArgument, "there must be at least one entity");
  return count;
}

Result<FieldMaker> makeSequence(const Words& words) {
  RS_LET(const int64_t first, wholeArgument(words[0], kMaxGeneratedNumber));
  return [first](int64_t record, int64_t) { return std::to_string(first + record); };
}

Result<FieldMaker> makeClock(const Words& words) {
  const auto start = recipe::parseTime(words[0]);
  if (!start) return makeError(ErrorCode::InvalidArgument, "'{}' is not a time such as 2024-01-31", words[0]);
  RS_LET(const int64_t step, recipe::parseDuration(words[1]));
  if (step > 86'400'000) return Error(ErrorCode::InvalidArgument, "a clock steps by at most 1d");
  const std::string pattern(words.size() > 2 ? words[2] : "");
  if (!pattern.empty()) RS_TRY(recipe::checkDatePattern(pattern));
  return [start = *start, step, pattern](int64_t record, int64_t chance) {
    const int64_t time = start + record * step + chance % step;
    return pattern.empty() ? std::to_string(time) : recipe::formatDate(time, pattern);
  };
}

Result<FieldMaker> makeUniform(const Words& words) {
  RS_LET(const int64_t low, wholeArgument(words[0], kMaxGeneratedNumber));
  RS_LET(const int64_t high, wholeArgument(words[1], kMaxGeneratedNumber));
  if (high < low) return Error(ErrorCode::InvalidArgument, "the highest number is below the lowest");
  return [low, high](int64_t, int64_t chance) { return std::to_string(low + chance % (high - low + 1)); };
}

/// Entity k comes up in proportion to 1 / k^skew.
Result<FieldMaker> makeZipf(const Words& words) {
  RS_LET(const int64_t count, entityCount(words[0]));
  double skew = 1;
  if (words.size() > 1) {
    const char* end = words[1].data() + words[1].size();
    const auto [stop, failure] = std::from_chars(words[1].data(), end, skew);
    if (stop != end || failure != std::errc() || !std::isfinite(skew) || skew < 0) {
      return makeError(ErrorCode::InvalidArgument, "'{}' is not a skew such as 0.8", words[1]);
    }
  }
  std::vector<double> sums;
  for (int64_t k = 1; k <= count; ++k) sums.push_back((k == 1 ? 0 : sums.back()) + std::pow(k, -skew));
  return [sums = std::move(sums)](int64_t, int64_t chance) {
    const double point = std::ldexp(static_cast<double>(chance), -63) * sums.back();
    return std::to_string(std::ranges::lower_bound(sums, point) - sums.begin() + 1);
  };
}

Result<FieldMaker> makePhone(const Words& words) {
  RS_LET(const int64_t count, entityCount(words[0]));
  return [count](int64_t, int64_t chance) {
    static constexpr std::array kNetworks{138, 139, 135, 136, 137, 150, 158, 186, 188, 177};
    const int64_t bits = recipe::scramble(chance % count);
    return fmt::format("{}{:08}", kNetworks[bits % kNetworks.size()], bits / 10 % 100'000'000);
  };
}

Result<FieldMaker> makePlate(const Words& words) {
  RS_LET(const int64_t count, entityCount(words[0]));
  return [count](int64_t, int64_t chance) {
    static constexpr std::array kProvinces{"京", "京", "京", "京", "京", "冀", "津", "沪"};
    const int64_t bits = recipe::scramble(chance % count);
    return fmt::format("{}{:c}{:05}", kProvinces[bits % 8], static_cast<char>('A' + bits / 8 % 8),
                       bits / 64 % 100'000);
  };
}

Result<FieldMaker> makeUuid(const Words& /*words*/) {
  return [](int64_t, int64_t chance) {
    const int64_t more = recipe::scramble(chance);
    return fmt::format("{:08x}-{:04x}-4{:03x}-{:04x}-{:012x}", chance & 0xFFFFFFFF, chance >> 32 & 0xFFFF,
                       chance >> 48 & 0xFFF, 0x8000 | (more & 0x3FFF), more >> 15);
  };
}

Result<FieldMaker> makeChoice(const Words& words) {
  return [choices = std::vector<std::string>(words.begin(), words.end())](int64_t, int64_t chance) {
    return choices[chance % choices.size()];
  };
}

struct GeneratorKind {
  std::string_view usage;
  size_t fewestArguments;
  size_t mostArguments;
  Result<FieldMaker> (*make)(const Words&);
};

constexpr auto kGeneratorKinds = std::to_array<GeneratorKind>({
    {"sequence(first)", 1, 1, &makeSequence},
    {"clock(start, step[, pattern])", 2, 3, &makeClock},
    {"uniform(lowest, highest)", 2, 2, &makeUniform},
    {"zipf(entities[, skew])", 1, 2, &makeZipf},
    {"phone(entities)", 1, 1, &makePhone},
    {"plate(entities)", 1, 1, &makePlate},
    {"uuid()", 0, 0, &makeUuid},
    {"choice(a, b, ...)", 1, 1000, &makeChoice},
});

Result<FieldMaker> parseGenerator(std::string_view text) {
  const auto [name, rest] = splitOnce(text, '(');
  for (const GeneratorKind& kind : kGeneratorKinds) {
    if (splitOnce(kind.usage, '(').first != name) continue;
    const Words words = splitWords(rest.substr(0, rest.size() - 1), ',');
    if (!rest.ends_with(')') || words.size() < kind.fewestArguments || words.size() > kind.mostArguments) {
      return makeError(ErrorCode::InvalidArgument, "write {}", kind.usage);
    }
    return kind.make(words);
  }
  return makeError(ErrorCode::InvalidArgument, "write NAME = one of {}", generatorUsage());
}

}  // namespace

std::string generatorUsage() { return joinEach(kGeneratorKinds, ", ", &GeneratorKind::usage); }

Result<Records> generateRecords(std::string_view columns, uint64_t count, const Progress& progress,
                                const api::Context& context) {
  constexpr size_t kMaxColumns = 20;
  const Words definitions = splitWords(columns, ';');
  if (definitions.empty() || definitions.size() > kMaxColumns || count > kMaxRecords) {
    return makeError(ErrorCode::InvalidArgument, "a generator makes 1 to {} columns and at most {} records",
                     kMaxColumns, countText(kMaxRecords));
  }
  std::vector<std::string> names;
  std::vector<FieldMaker> makers;
  for (const std::string_view definition : definitions) {
    const auto [name, call] = splitOnce(definition, '=');
    auto maker = parseGenerator(call);
    if (!maker) return maker.error().during(fmt::format("in '{}'", definition));
    if (name.empty() || std::ranges::find(names, name) != names.end()) {
      return makeError(ErrorCode::InvalidArgument, "'{}' needs a name of its own", definition);
    }
    names.emplace_back(name);
    makers.push_back(*std::move(maker));
  }

  RecordsBuilder builder(names);
  std::vector<std::string> values(names.size());
  std::vector<std::string_view> fields(names.size());
  for (uint64_t record = 0; record < count; ++record) {
    RS_TRY(checkIn(record, count, progress, context));
    for (size_t i = 0; i < makers.size(); ++i) {
      // Each column draws from its own stretch of numbers, far from those of a random() salt.
      values[i] = makers[i](static_cast<int64_t>(record), recipe::scramble(((i + 1) << 40) + record));
      fields[i] = values[i];
    }
    RS_TRY(builder.add(fields));
  }
  return builder.finish();
}

}  // namespace rowscope::tester
