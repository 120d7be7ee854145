#include "lessons/format/patterns.h"

#include <absl/strings/str_split.h>

#include <algorithm>

#include "model/numbers.h"

namespace rowscope::lessons {
namespace {

constexpr size_t kLongestPattern = 500;

Error tooManyPatterns() {
  return makeError(ErrorCode::InvalidArgument, "a list may stand for at most {} patterns", Patterns::kMost);
}

Result<std::vector<std::string>> alternativesIn(const std::string& braced) {
  const size_t dots = braced.find("..");
  if (dots == std::string::npos) return std::vector<std::string>(absl::StrSplit(braced, ','));
  const std::string from = braced.substr(0, dots);
  const std::string to = braced.substr(dots + 2);
  const auto first = parseInteger<int32_t>(from);
  const auto last = parseInteger<int32_t>(to);
  if (!first || !last)
    return makeError(ErrorCode::InvalidArgument, "{{{}}} is not a run of whole numbers", braced);
  const int64_t span = std::abs(int64_t{*last} - *first);
  if (span >= int64_t{Patterns::kMost}) return tooManyPatterns();
  const size_t width = from.size() == to.size() ? from.size() : 0;
  std::vector<std::string> numbers;
  for (int64_t i = 0; i <= span; ++i)
    numbers.push_back(fmt::format("{:0{}}", *first + (*first < *last ? i : -i), width));
  return numbers;
}

Result<std::vector<std::string>> openBraces(std::string_view text) {
  if (text.size() > kLongestPattern)
    return makeError(ErrorCode::InvalidArgument, "a pattern has at most {} bytes", kLongestPattern);
  std::vector<std::string> opened = {""};
  for (size_t open = text.find('{'); open != std::string_view::npos; open = text.find('{')) {
    const size_t close = text.find('}', open);
    if (close == std::string_view::npos)
      return Error(ErrorCode::InvalidArgument, "a brace is not closed. To match one, write \\x7B");
    RS_LET(const auto alternatives, alternativesIn(std::string(text.substr(open + 1, close - open - 1))));
    if (opened.size() * alternatives.size() > Patterns::kMost) return tooManyPatterns();
    std::vector<std::string> longer;
    for (const std::string& start : opened) {
      for (const std::string& next : alternatives)
        longer.push_back(fmt::format("{}{}{}", start, text.substr(0, open), next));
    }
    opened = std::move(longer);
    text.remove_prefix(close + 1);
  }
  for (std::string& each : opened) each += text;
  return opened;
}

bool matchesPieces(const std::vector<Bytes>& pieces, BytesView bytes) {
  if (!bytes.starts_with(pieces.front())) return false;
  bytes.remove_prefix(pieces.front().size());
  for (size_t i = 1; i + 1 < pieces.size(); ++i) {
    const size_t at = bytes.find(pieces[i]);
    if (at == BytesView::npos) return false;
    bytes.remove_prefix(at + pieces[i].size());
  }
  return bytes.ends_with(pieces.back());
}

}  // namespace

Result<Patterns> Patterns::parse(std::span<const std::string> texts) {
  Patterns patterns;
  for (const std::string& text : texts) {
    RS_LET(auto opened, openBraces(text));
    if (patterns.size() + opened.size() > kMost) return tooManyPatterns();
    for (std::string& each : opened) {
      std::vector<Bytes> pieces = absl::StrSplit(each, '*');
      for (Bytes& piece : pieces) piece = unescapeBytes(piece);
      if (pieces.size() > 1) {
        patterns.starred_.push_back({patterns.size(), std::move(pieces)});
      } else {
        patterns.plain_[pieces.front()].push_back(patterns.size());
      }
      patterns.texts_.push_back(std::move(each));
    }
  }
  return patterns;
}

std::optional<size_t> Patterns::find(BytesView bytes, const std::vector<bool>& taken) const {
  const auto isFree = [&](size_t index) { return taken.empty() || !taken[index]; };
  if (const auto same = plain_.find(Bytes(bytes)); same != plain_.end()) {
    if (const auto index = std::ranges::find_if(same->second, isFree); index != same->second.end())
      return *index;
  }
  const auto found = std::ranges::find_if(
      starred_, [&](const Starred& each) { return isFree(each.index) && matchesPieces(each.pieces, bytes); });
  return found == starred_.end() ? std::nullopt : std::optional(found->index);
}

}  // namespace rowscope::lessons
