#include "model/phrase.h"

#include <utility>

#include "model/numbers.h"

namespace rowscope {
namespace {

std::string spanText(int64_t ms, const Phrase::Translate& translate) {
  std::string text;
  for (auto [unit, length] : {std::pair{Phrase::tr("{0} d"), 86'400'000},
                              {Phrase::tr("{0} h"), 3'600'000},
                              {Phrase::tr("{0} min"), 60'000},
                              {Phrase::tr("{0} s"), 1000},
                              {Phrase::tr("{0} ms"), 1}}) {
    unit.arguments = {std::to_string(ms / length)};
    if (ms >= length || (length == 1 && text.empty()))
      text += (text.empty() ? "" : " ") + unit.text(translate);
    ms %= length;
  }
  return text;
}

}  // namespace

std::string Phrase::text(const Translate& translate) const {
  const std::string translation = translate(pattern);
  std::string_view left = translation;
  std::string text;
  while (!left.empty()) {
    const bool opensBlank = left.size() >= 3 && left[0] == '{' && left[1] >= '0' &&
                            static_cast<size_t>(left[1] - '0') < arguments.size();
    const std::string_view rest = opensBlank ? left.substr(2) : "";
    if (rest.starts_with('}')) {
      text += arguments[left[1] - '0'];
    } else if (rest.starts_with(":s}")) {
      if (arguments[left[1] - '0'] != "1") text += 's';
    } else if (rest.starts_with(":span}")) {
      text += spanText(parseInteger<int64_t>(arguments[left[1] - '0']).value_or(0), translate);
    } else {
      text += left.front();
      left.remove_prefix(1);
      continue;
    }
    left = rest.substr(rest.find('}') + 1);
  }
  return text;
}

}  // namespace rowscope
