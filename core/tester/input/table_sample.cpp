#include "tester/input/table_sample.h"

#include <algorithm>
#include <map>

#include "recipe/hashes.h"
#include "tester/input/sources.h"

namespace rowscope::tester {
namespace {

constexpr size_t kMaxSampledColumns = 64;

/// A longer value is no material for a key, and is left out.
constexpr size_t kMaxSampledValue = 256;

struct SampledRow {
  Bytes key;
  int64_t timestamp = 0;
  int64_t tieBreak = 0;  ///< Rows of one millisecond would otherwise seem to arrive in key order.
  CellBuffer cells;      ///< A copy, since a scanned row keeps its whole batch alive.
};

SampledRow copyForSample(const Row& row, uint64_t number) {
  SampledRow copy{.key = Bytes(row.key()), .tieBreak = recipe::scramble(~number)};
  for (const Cell cell : row.cells) {
    copy.timestamp = std::max(copy.timestamp, cell.timestamp);
    if (cell.value.size() <= kMaxSampledValue && copy.cells.size() < kMaxSampledColumns)
      copy.cells.append(cell);
  }
  return copy;
}

std::string columnNameOf(const Cell& cell) {
  return readableBytes(cell.family) + ':' + readableBytes(cell.qualifier);
}

std::vector<std::string> commonestColumns(const std::vector<SampledRow>& rows) {
  std::map<std::string, uint64_t> uses;
  for (const SampledRow& row : rows) {
    for (const Cell cell : row.cells) ++uses[columnNameOf(cell)];
  }
  std::vector<std::string> names;
  for (const auto& entry : uses) names.push_back(entry.first);
  std::ranges::stable_sort(names, std::greater(), [&](const std::string& name) { return uses[name]; });
  names.resize(std::min(names.size(), kMaxSampledColumns));
  std::ranges::sort(names);
  return names;
}

Result<Records> recordsOfSample(std::vector<SampledRow> rows) {
  std::ranges::sort(rows, {}, [](const SampledRow& row) { return std::pair(row.timestamp, row.tieBreak); });
  const std::vector<std::string> columns = commonestColumns(rows);
  std::vector<std::string> names{std::string(kKeyColumn), "timestamp"};
  const size_t firstColumn = names.size();
  names.insert(names.end(), columns.begin(), columns.end());
  RecordsBuilder builder(names);
  for (const SampledRow& row : rows) {
    const std::string timestamp = std::to_string(row.timestamp);
    std::vector<std::string_view> fields{row.key, timestamp};
    fields.resize(names.size());
    for (const Cell cell : row.cells) {
      const auto found = std::ranges::equal_range(columns, columnNameOf(cell));
      if (!found.empty()) fields[firstColumn + (found.begin() - columns.begin())] = cell.value;
    }
    RS_TRY(builder.add(fields));
  }
  return builder.finish();
}

}  // namespace

Result<Records> sampleTable(client::Client& client, const Source& source, uint64_t count,
                            const Progress& progress, const api::Context& context) {
  const TableName table = source.location;
  RS_LET(auto regions, client.regions(table, context));
  for (RegionLocation& location : regions) {
    RegionInfo& part = location.region;
    part.startKey = std::max(part.startKey, source.startRow);
    if (!source.stopRow.empty() && (part.endKey.empty() || source.stopRow < part.endKey))
      part.endKey = source.stopRow;
  }
  std::erase_if(regions, [](const RegionLocation& at) { return !at.region.contains(at.region.startKey); });
  std::vector<SampledRow> sample;
  uint64_t seen = 0;
  bool partial = false;
  for (size_t i = 0; i < regions.size(); ++i) {
    Scan scan;
    scan.startRow = regions[i].region.startKey;
    scan.stopRow = regions[i].region.endKey;
    scan.cacheBlocks = false;
    scan.cellLimitPerFamily = kMaxSampledColumns;
    scan.limit = static_cast<int64_t>(
        std::max<uint64_t>((kMaxSampledRows - std::min(seen, kMaxSampledRows)) / (regions.size() - i), 1));
    const uint64_t seenAtLimit = seen + scan.limit;
    for (auto scanner = client.scan(table, scan, context);; ++seen) {
      RS_TRY(checkIn(seen, 0, progress, context));
      RS_LET(const auto row, scanner.next());
      if (!row) break;
      // Reservoir sampling: every row seen so far has the same chance to be in the sample.
      const uint64_t slot = seen < count ? seen : recipe::scramble(seen) % (seen + 1);
      if (seen < count) sample.emplace_back();
      if (slot < count) sample[slot] = copyForSample(*row, seen);
    }
    partial |= seen == seenAtLimit;
  }
  RS_LET(Records records, recordsOfSample(std::move(sample)));
  records.partial = partial;
  return records;
}

}  // namespace rowscope::tester
