#include "browse/row_query.h"

#include <algorithm>

#include "browse/filter_traits.h"
#include "filter/language.h"

namespace rowscope::browse {
namespace {

Result<std::vector<KeyRange>> rangesOf(const RowQuery& query) {
  if (query.keys.empty()) return std::vector<KeyRange>(1);
  for (const Bytes& key : query.keys) {
    if (!key.empty() || query.by >= RowQuery::By::Key) RS_TRY(validateRowKey(key));
  }
  if (query.by == RowQuery::By::Prefix) return std::vector{KeyRange::ofPrefix(query.keys.front())};
  if (query.by == RowQuery::By::Range) {
    const KeyRange range{query.keys.front(), query.keys.size() > 1 ? query.keys[1] : Bytes()};
    if (!range.empty()) return std::vector{range};
    return makeError(ErrorCode::InvalidArgument,
                     "The range is empty: its stop, {}, is not after its start, {}",
                     readableBytes(range.stop), readableBytes(range.start));
  }
  if (query.keys.size() > kMaxListedKeys)
    return makeError(ErrorCode::InvalidArgument, "A list holds {} keys at most", kMaxListedKeys);
  std::vector<KeyRange> ranges;
  for (const Bytes& key : std::set(query.keys.begin(), query.keys.end()))
    ranges.push_back(KeyRange::only(key));
  return ranges;
}

/// A raw scan cannot name columns, so a filter picks them. A family's markers are on its empty qualifier.
void pickColumnsByFilter(Scan& scan) {
  if (std::ranges::all_of(scan.columns, [](const auto& family) { return family.second.empty(); })) return;
  const auto is = [](const Bytes& name) { return Comparison{CompareOp::Equal, {.value = name}}; };
  FilterList families{FilterList::Operator::MustPassOne};
  for (auto& [family, qualifiers] : scan.columns) {
    FilterList named{FilterList::Operator::MustPassOne, {makeFilter(QualifierFilter{is({})})}};
    for (const Bytes& qualifier : qualifiers)
      named.filters.push_back(makeFilter(QualifierFilter{is(qualifier)}));
    families.filters.push_back(
        allOf({makeFilter(FamilyFilter{is(family)}), qualifiers.empty() ? nullptr : makeFilter(named)}));
    qualifiers.clear();
  }
  scan.filter = allOf({makeFilter(families), scan.filter});
}

}  // namespace

KeyRange KeyRange::intersect(const KeyRange& other) const {
  const bool otherEndsFirst = stop.empty() || other.endsBefore(stop);
  KeyRange both = otherEndsFirst ? other : *this;
  both.start = std::max(start, other.start);
  return both;
}

void KeyRange::bound(Scan& scan) const {
  scan.startRow = scan.reversed ? stop : start;
  scan.stopRow = scan.reversed ? start : stop;
  scan.includeStart = !scan.reversed || includeStop || stop.empty();
  scan.includeStop = scan.reversed || includeStop;
}

bool RowQuery::isEverything() const { return *this == RowQuery{.by = by}; }

bool Selection::contains(BytesView key) const {
  return std::ranges::any_of(ranges, [key](const KeyRange& range) { return range.contains(key); });
}

bool Selection::showsWholeRows() const {
  return !cells.filter && cells.columns.empty() && cells.timeRange.isAllTime() && fromColumn == Column{};
}

Result<Selection> select(const TableName& table, const RowQuery& query) {
  Selection selection{.table = table};
  RS_LET(selection.ranges, rangesOf(query));
  for (const Bytes& name : query.columns) {
    const Column column = Column::named(name);
    if (name == column.family || query.columns.contains(column.family)) {
      selection.cells.addFamily(column.family);
    } else {
      selection.cells.addColumn(column.family, column.qualifier);
    }
  }
  if (query.versions > kMaxQueryVersions)
    return makeError(ErrorCode::InvalidArgument, "A query shows {} versions at most", kMaxQueryVersions);
  selection.cells.maxVersions = query.versions;
  selection.cells.timeRange = query.timeRange;
  if (!query.filter.empty()) {
    RS_LET(selection.cells.filter, filter::parseFilter(query.filter));
  }
  RS_TRY(validate(scanOf(selection)));
  return selection;
}

Scan scanOf(const Selection& selection) {
  Scan scan;
  static_cast<Query&>(scan) = selection.cells;
  scan.raw = selection.raw;
  if (scan.raw) {
    scan.maxVersions = kMaxQueryVersions;
    pickColumnsByFilter(scan);
  }
  return scan;
}

Scan wholeScanOf(const Selection& selection) {
  Scan scan = scanOf(selection);
  KeyRange span = selection.ranges.back();
  span.start = selection.ranges.front().start;
  span.bound(scan);
  if (selection.ranges.size() == 1) return scan;
  MultiRowRangeFilter listed;
  for (const KeyRange& range : selection.ranges)
    listed.ranges.push_back({range.start, true, range.stop, range.includeStop});
  scan.filter = allOf({makeFilter(std::move(listed)), scan.filter});
  return scan;
}

script::Request requestFor(const Selection& selection) {
  const KeyRange& first = selection.ranges.front();
  if (selection.raw || first != KeyRange::only(first.start))
    return script::ScanRows{selection.table, wholeScanOf(selection)};
  script::GetRows request{selection.table};
  for (const KeyRange& range : selection.ranges)
    static_cast<Query&>(request.gets.emplace_back(range.start)) = selection.cells;
  return request;
}

}  // namespace rowscope::browse
