#include "lessons/format/bound.h"

#include "model/numbers.h"

namespace rowscope::lessons {

std::optional<Bound> Bound::parse(std::string_view text) {
  const size_t dots = text.find("..");
  const std::string_view low = text.substr(0, dots);
  const std::string_view high = dots == std::string_view::npos ? text : text.substr(dots + 2);
  const auto least = low.empty() ? 0 : parseInteger<uint64_t>(low);
  const auto most = high.empty() ? kAny : parseInteger<uint64_t>(high);
  if (!least || !most || *least > *most || (low.empty() && high.empty())) return std::nullopt;
  return Bound{*least, *most};
}

Text Bound::words() const {
  if (least == most) return say("{}", " {}", least);
  if (most == kAny) return say("at least {}", "至少 {}", least);
  if (least == 0) return say("at most {}", "至多 {}", most);
  return say("{} to {}", " {} 到 {}", least, most);
}

}  // namespace rowscope::lessons
