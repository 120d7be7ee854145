#include "browse/versions.h"

#include <algorithm>

#include "browse/filter_traits.h"
#include "browse/pages.h"
#include "model/clock.h"
#include "model/numbers.h"

namespace rowscope::browse {
namespace {

constexpr size_t kHistoryBytes = 4 * kLargeValue;

/// A raw scan cannot name a column, so a filter picks it.
Scan scanOfColumn(const CellAddress& address, const Bytes& qualifier, bool raw) {
  Scan scan;
  KeyRange::only(address.row).bound(scan);
  scan.addFamily(address.column.family);
  scan.filter = makeFilter(ColumnRangeFilter{qualifier, true, qualifier, true});
  scan.maxVersions = kAllVersions;
  scan.raw = raw;
  scan.cacheBlocks = false;
  scan.allowPartial = true;
  return scan;
}

/// One more than kMaxHistory at most.
Result<std::vector<CellPreview>> previewsOf(client::Client& client, const TableName& table, Scan scan,
                                            bool lengthsOnly, const api::Context& context) {
  if (lengthsOnly) scan.filter = allOf({scan.filter, makeFilter(KeyOnlyFilter{true})});
  scan.cellLimitPerFamily = kMaxHistory + 1;
  RS_LET(const auto parts, client.scanAll(table, std::move(scan), context));
  std::vector<CellPreview> cells;
  for (const Row& part : parts) {
    for (const Cell cell : part.cells)
      cells.push_back(lengthsOnly ? CellPreview::ofLength(cell) : CellPreview::of(cell));
  }
  return cells;
}

bool isFamilyMarker(const CellPreview& cell) {
  return cell.type == CellType::DeleteFamily || cell.type == CellType::DeleteFamilyVersion;
}

Result<std::vector<CellPreview>> storedCellsOf(client::Client& client, const CellAddress& address,
                                               const api::Context& context) {
  const Scan stored = scanOfStoredVersions(address);
  RS_LET(auto cells, previewsOf(client, address.table, stored, true, context));
  size_t bytes = 0;
  for (const CellPreview& cell : cells) bytes += cell.size;
  if (bytes > 0 && bytes <= kHistoryBytes) {
    RS_LET(cells, previewsOf(client, address.table, stored, false, context));
  }
  if (address.column.qualifier.empty()) return cells;

  // A family's markers are stored on its empty qualifier.
  RS_LET(const auto onFamily,
         previewsOf(client, address.table, scanOfColumn(address, {}, true), true, context));
  std::ranges::copy_if(onFamily, std::back_inserter(cells), isFamilyMarker);
  std::ranges::stable_sort(cells, std::greater{},
                           [](const CellPreview& cell) { return std::pair(cell.timestamp, cell.type); });
  return cells;
}

}  // namespace

Scan scanOfStoredVersions(const CellAddress& address) {
  return scanOfColumn(address, address.column.qualifier, true);
}

FamilyOptions optionsOf(const TableSchema& schema, BytesView family) {
  FamilyOptions options{.maxVersions = kAllVersions};
  // Not FamilySchema::options(), which fails on a codec that only Apache HBase has.
  if (const FamilySchema* known = schema.family(family)) {
    options.maxVersions = parseInteger<int>(known->attribute("VERSIONS")).value_or(kAllVersions);
    options.minVersions = parseInteger<int>(known->attribute("MIN_VERSIONS")).value_or(0);
    options.ttlSeconds = parseInteger<int>(known->attribute("TTL")).value_or(kForever);
  }
  return options;
}

const CellPreview* CellHistory::current() const {
  const auto found = std::ranges::find(versions, Version::State::Current, &Version::state);
  return found == versions.end() ? nullptr : &found->cell;
}

bool hides(const CellPreview& marker, int64_t timestamp) {
  if (marker.type == CellType::Put) return false;
  const bool oneVersion = marker.type == CellType::Delete || marker.type == CellType::DeleteFamilyVersion;
  return oneVersion ? timestamp == marker.timestamp : timestamp <= marker.timestamp;
}

Result<CellHistory> readHistory(client::Client& client, const CellAddress& address,
                                const FamilyOptions& family, const api::Context& context) {
  RS_LET(auto cells, storedCellsOf(client, address, context));
  // Which versions are shown is the server's word. Only the reasons are worked out here.
  RS_LET(const auto shown, previewsOf(client, address.table,
                                      scanOfColumn(address, address.column.qualifier, false), true, context));
  CellHistory history{.cut = cells.size() > kMaxHistory};
  cells.resize(std::min(cells.size(), kMaxHistory));
  const auto stateOf = [&](const CellPreview& cell) {
    if (cell.type != CellType::Put) return Version::State::Marker;
    const auto place = std::ranges::find(shown, cell.timestamp, &CellPreview::timestamp);
    if (place != shown.end()) return place == shown.begin() ? Version::State::Current : Version::State::Older;
    if (std::ranges::any_of(cells, [&](const CellPreview& marker) { return hides(marker, cell.timestamp); }))
      return Version::State::Deleted;
    const auto newer =
        std::ranges::count_if(shown, [&](const auto& one) { return one.timestamp > cell.timestamp; });
    const bool old =
        family.ttlSeconds != kForever && cell.timestamp < wallClockMs() - family.ttlSeconds * int64_t{1000};
    return old && newer < family.maxVersions ? Version::State::Expired : Version::State::Excess;
  };
  for (const CellPreview& cell : cells) history.versions.push_back({cell, stateOf(cell)});
  return history;
}

Result<std::optional<Bytes>> readValue(client::Client& client, const CellAddress& address, int64_t timestamp,
                                       const api::Context& context) {
  Scan scan = scanOfStoredVersions(address);
  scan.timeRange = TimeRange::at(timestamp);
  RS_LET(const auto parts, client.scanAll(address.table, std::move(scan), context));
  for (const Row& part : parts) {
    for (const Cell cell : part.cells) {
      if (cell.type == CellType::Put) return std::optional(Bytes(cell.value));
    }
  }
  return std::optional<Bytes>();
}

}  // namespace rowscope::browse
