#include "recipe/splits.h"

#include <openssl/bn.h>

#include <algorithm>
#include <memory>

#include "model/numbers.h"
#include "model/query.h"
#include "model/schema.h"
#include "model/text.h"

namespace rowscope::recipe {
namespace {

using BigNumber = std::unique_ptr<BIGNUM, decltype(&BN_free)>;

BigNumber toBigNumber(BytesView bytes) {
  return {BN_bin2bn(reinterpret_cast<const unsigned char*>(bytes.data()), static_cast<int>(bytes.size()),
                    nullptr),
          &BN_free};
}

Result<void> checkRegionCount(int regions) {
  if (regions >= 1 && regions <= kMaxRegions) return {};
  return makeError(ErrorCode::InvalidArgument, "the number of regions must be from 1 to {}", kMaxRegions);
}

template <class Format>
Result<std::vector<Bytes>> evenSteps(int regions, unsigned __int128 range, const Format& format) {
  RS_TRY(checkRegionCount(regions));
  std::vector<Bytes> points;
  for (int i = 1; i < regions; ++i) points.push_back(format(static_cast<uint64_t>(range / regions * i)));
  return points;
}

/// Spaces around a key are dropped; one that belongs to it is written \x20.
std::vector<Bytes> readKeyList(std::string_view text) {
  std::vector<Bytes> keys;
  for (size_t begin = 0; begin <= text.size();) {
    const std::string_view key = text.substr(begin, text.find(',', begin) - begin);
    begin += key.size() + 1;
    keys.push_back(unescapeBytes(trimmed(key, " ")));
  }
  return keys;
}

Result<std::vector<Bytes>> typedSplits(std::string_view text) {
  std::vector<Bytes> keys = readKeyList(text);
  RS_TRY(checkRegionCount(static_cast<int>(std::min<size_t>(keys.size(), kMaxRegions) + 1)));
  return normalizeSplits(std::move(keys));
}

}  // namespace

Result<std::vector<Bytes>> hexStringSplit(int regions) {
  return evenSteps(regions, uint64_t{1} << 32, [](uint64_t point) { return fmt::format("{:08x}", point); });
}

Result<std::vector<Bytes>> decimalStringSplit(int regions) {
  return evenSteps(regions, 100'000'000, [](uint64_t point) { return fmt::format("{:08}", point); });
}

Result<std::vector<Bytes>> uniformSplit(int regions) {
  return evenSteps(regions, static_cast<unsigned __int128>(1) << 64, &toBigEndian<uint64_t>);
}

Result<std::vector<Bytes>> rangeSplit(BytesView start, BytesView end, int regions) {
  RS_TRY(checkRegionCount(regions));
  if (regions < 3) return Error(ErrorCode::InvalidArgument, "Must create at least three regions");
  if (start >= end) return Error(ErrorCode::InvalidArgument, "Start key must be smaller than end key");
  std::vector<Bytes> points{Bytes(start), Bytes(end)};
  RS_TRY(normalizeSplits(points));
  if (regions == 3) return points;

  // Both keys are read as numbers of one length, which grows until the steps between them are whole.
  const auto padded = [](BytesView key, size_t length) {
    return Bytes(key).append(length - key.size(), '\0');
  };
  size_t length = std::max(start.size(), end.size());
  if (padded(start, length) == padded(end, length)) {
    return Error(ErrorCode::InvalidArgument, "the start and end keys differ only in trailing zero bytes");
  }
  const int steps = regions - 2;
  for (;; ++length) {
    const BigNumber point = toBigNumber(padded(start, length));
    const BigNumber step = toBigNumber(padded(end, length));
    BN_sub(step.get(), step.get(), point.get());
    BN_div_word(step.get(), steps);
    if (BN_is_zero(step.get())) {
      // HBase then lengthens the two ends as well.
      points = {padded(start, length + 1), padded(end, length + 1)};
      continue;
    }
    for (int i = 1; i < steps; ++i) {
      BN_add(point.get(), point.get(), step.get());
      Bytes& key = points.emplace_back(length, '\0');
      BN_bn2binpad(point.get(), reinterpret_cast<unsigned char*>(key.data()), static_cast<int>(length));
    }
    return normalizeSplits(std::move(points));
  }
}

Result<int> parseRegionCount(std::string_view text) {
  const int regions = parseInteger<int>(text).value_or(0);
  if (const auto checked = checkRegionCount(regions); !checked) {
    return makeError(ErrorCode::InvalidArgument, "{}, not '{}'", checked.error().message,
                     readableBytes(text));
  }
  return regions;
}

Result<std::vector<Bytes>> parseSplits(std::string_view text) {
  if (text.empty() || text == "none") return std::vector<Bytes>();
  const size_t colon = text.find(':');
  const std::string_view kind = text.substr(0, colon);
  const std::string_view rest = colon == std::string_view::npos ? "" : text.substr(colon + 1);
  if (kind == "hex" || kind == "decimal" || kind == "uniform") {
    RS_LET(const int regions, parseRegionCount(rest));
    if (kind == "hex") return hexStringSplit(regions);
    return kind == "decimal" ? decimalStringSplit(regions) : uniformSplit(regions);
  }
  if (kind == "range") {
    const std::vector<Bytes> words = readKeyList(rest);
    if (words.size() != 3) return Error(ErrorCode::InvalidArgument, "write range:START,END,REGIONS");
    RS_LET(const int regions, parseRegionCount(words[2]));
    return rangeSplit(words[0], words[1], regions);
  }
  if (kind == "keys") return typedSplits(rest);
  // A misspelt algorithm must not quietly become a split point.
  if (colon != std::string_view::npos) {
    return makeError(
        ErrorCode::InvalidArgument,
        "'{}' is no way to split; use hex:N, decimal:N, uniform:N, range:START,END,N or keys:A,B,C",
        readableBytes(kind));
  }
  return typedSplits(text);
}

std::string formatSplits(const std::vector<Bytes>& points) {
  if (points.empty()) return "none";
  std::string text = "keys:";
  for (const Bytes& point : points) text += escapeCharacters(readableBytes(point), ", ") + ',';
  text.pop_back();
  return text;
}

Result<std::vector<Bytes>> parseKeyLines(std::string_view text) {
  if (text.find('\0') != std::string_view::npos)
    return Error(ErrorCode::InvalidArgument,
                 R"(The keys hold a zero byte. Save them as UTF-8, and write such a byte as \x00)");
  std::vector<Bytes> keys;
  for (text = withoutByteOrderMark(text); !text.empty();) {
    const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    if (!line.empty()) keys.push_back(unescapeBytes(line));
  }
  return keys;
}

}  // namespace rowscope::recipe
