#pragma once

#include <vector>

#include "model/bytes.h"
#include "model/result.h"

// Split points, byte for byte as HBase makes them. N regions have N - 1 points, in key order.

namespace rowscope::recipe {

constexpr int kMaxRegions = 10'000;

/// RegionSplitter's algorithms: even steps from 00000000 to ffffffff, to 99999999, and over eight raw bytes.
Result<std::vector<Bytes>> hexStringSplit(int regions);
Result<std::vector<Bytes>> decimalStringSplit(int regions);
Result<std::vector<Bytes>> uniformSplit(int regions);

/// As Admin.createTable(table, start, end, regions): `start` ends the first region, and `end` starts the
/// last.
Result<std::vector<Bytes>> rangeSplit(BytesView start, BytesView end, int regions);

/// Reads `none`, `hex:N`, `decimal:N`, `uniform:N`, `range:START,END,N`, or keys with commas between them,
/// perhaps after `keys:`. Keys take \xNN escapes; a comma in one is \x2C.
Result<std::vector<Bytes>> parseSplits(std::string_view text);

/// The text that parseSplits reads as these points.
std::string formatSplits(const std::vector<Bytes>& points);

/// A key a line with \xNN escapes, as in the shell's SPLITS_FILE. Empty lines are passed over.
Result<std::vector<Bytes>> parseKeyLines(std::string_view text);

/// The N of a text such as `hex:N`, from 1 to kMaxRegions.
Result<int> parseRegionCount(std::string_view text);

}  // namespace rowscope::recipe
