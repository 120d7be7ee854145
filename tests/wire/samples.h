#pragma once

#include "api/cluster.h"
#include "api/internals.h"
#include "model/filter.h"

// Values in which no field has its default, so that a lost field shows.

namespace rowscope::testing {

inline Bytes oddBytes() { return {"a,\0\xFF", 4}; }
inline ServerName sampleServer() { return {"host", 16020, 1700000000123}; }
inline RegionInfo sampleRegion() { return {"space:table", oddBytes(), "z", 1700000000456}; }

inline Row sampleRow() {
  CellBuffer cells;
  cells.append({oddBytes(), "f", "", 7, CellType::Put, oddBytes()});
  cells.append({oddBytes(), "g", "q", 6, CellType::DeleteColumn});
  return {cells.finish(), true};
}

inline Error sampleError() {
  Error error = Error(ErrorCode::Disk, "No space\n\tat all").perhapsApplied();
  error.foreignClass = "org.example.Odd";
  error.movedTo = std::make_shared<const MovedTo>(MovedTo{sampleServer(), 9});
  return error;
}

/// One of each filter, with one of each comparator.
inline std::vector<FilterPtr> sampleFilters() {
  using Kind = Comparator::Kind;
  const auto test = [](Kind kind) { return Comparison{CompareOp::Greater, {kind, oddBytes()}}; };
  const FilterPtr inner = makeFilter(PrefixFilter{oddBytes()});
  return {
      makeFilter(RowFilter{test(Kind::Binary)}),
      makeFilter(FamilyFilter{test(Kind::BinaryPrefix)}),
      makeFilter(
          QualifierFilter{{CompareOp::Less, {.kind = Kind::BinaryComponent, .value = "x", .offset = 3}}}),
      makeFilter(ValueFilter{
          {CompareOp::NotEqual, {.kind = Kind::Bit, .value = "x", .bitOp = Comparator::BitOp::Xor}}}),
      makeFilter(ValueFilter{
          {CompareOp::Equal,
           {.kind = Kind::RegexString, .value = "^京", .regexFlags = 2, .charset = "ISO-8859-1"}}}),
      makeFilter(ValueFilter{{CompareOp::Equal, {.kind = Kind::Null}}}),
      inner,
      makeFilter(InclusiveStopFilter{"stop"}),
      makeFilter(PageFilter{int64_t{1} << 40}),
      makeFilter(RandomRowFilter{0.25F}),
      makeFilter(MultiRowRangeFilter{{{"a", false, "b", true}, {"c", true, "", false}}}),
      makeFilter(FuzzyRowFilter{{{"abc", Bytes("\0\1\0", 3)}, {"ab", Bytes(2, '\0')}, {"a", "\1"}}}),
      makeFilter(ColumnPrefixFilter{"p"}),
      makeFilter(MultipleColumnPrefixFilter{{"p", "q"}}),
      makeFilter(ColumnRangeFilter{"", false, "max", true}),
      makeFilter(ColumnRangeFilter{}),
      makeFilter(ColumnCountGetFilter{3}),
      makeFilter(ColumnPaginationFilter{2, 5, "from"}),
      makeFilter(ColumnValueFilter{"f", "q", test(Kind::Long)}),
      makeFilter(SingleColumnValueFilter{"f", "q", test(Kind::BigDecimal), true, false, true}),
      makeFilter(SingleColumnValueFilter{"f", "q", test(Kind::Substring)}),
      makeFilter(DependentColumnFilter{"f", "q", true, test(Kind::Binary)}),
      makeFilter(DependentColumnFilter{"f", "q"}),
      makeFilter(TimestampsFilter{{3, 1}, true}),
      makeFilter(KeyOnlyFilter{true}),
      makeFilter(FirstKeyOnlyFilter{}),
      makeFilter(FirstKeyValueMatchingQualifiersFilter{{"a", "b"}}),
      makeFilter(SkipFilter{inner}),
      makeFilter(WhileMatchFilter{inner}),
      makeFilter(FilterList{FilterList::Operator::MustPassOne, {inner, makeFilter(FilterList{})}}),
  };
}

inline void fillQuery(Query& query) {
  query.addFamily("f");
  query.addColumn("g", "");
  query.addColumn("g", oddBytes());
  query.timeRange = {3, 9};
  query.familyTimeRanges["f"] = {4, kLatestTimestamp};
  query.maxVersions = kAllVersions;
  query.filter = makeFilter(FilterList{.filters = sampleFilters()});
  query.cellLimitPerFamily = 0;
  query.cellOffsetPerFamily = 2;
  query.cacheBlocks = false;
  query.attributes["who"] = oddBytes();
}

inline Get sampleGet() {
  Get get(oddBytes());
  fillQuery(get);
  get.existenceOnly = true;
  return get;
}

inline Scan sampleScan(int64_t limit) {
  Scan scan;
  fillQuery(scan);
  scan.startRow = "z";
  scan.stopRow = oddBytes();
  scan.includeStart = false;
  scan.includeStop = scan.reversed = scan.raw = scan.allowPartial = true;
  scan.limit = limit;
  scan.batch = 4;
  scan.caching = 5;
  scan.maxResultSize = 6;
  scan.readPoint = 0;
  return scan;
}

inline Mutation sampleMutation(uint64_t nonceGroup) {
  Mutation mutation = Mutation::increment(oddBytes());
  mutation.addAmount("g", "q", -1).addAmount("f", "", 2);
  mutation.timestamp = 77;
  mutation.durability = Durability::FsyncWal;
  mutation.ttlMs = 500;
  mutation.timeRange = {1, 2};
  mutation.returnResults = false;
  mutation.nonce = {nonceGroup, ~uint64_t{0}};
  mutation.clusterIds = {Bytes(16, 'a'), Bytes(16, '\0')};
  mutation.attributes["why"] = oddBytes();
  return mutation;
}

inline Condition sampleCondition() { return {"f", "q", CompareOp::Less, oddBytes(), nullptr, {5, 6}}; }

inline FamilySchema sampleFamily() {
  return {"f", {{"VERSIONS", "3"}, {"UNKNOWN", oddBytes()}}, {{"a.b", "c"}}};
}

inline TableSchema sampleSchema() {
  return {"space:table", {sampleFamily(), {"g"}}, {{"OWNER", "me"}}, {{"d.e", "f"}}};
}

inline RegionLoad sampleLoad() {
  return {sampleRegion().name(),
          1,
          2,
          3,
          4,
          5,
          (uint64_t{6} << 32) + 1,
          7,
          8,
          9,
          10,
          11,
          12,
          13,
          14,
          0.5F,
          0.25F,
          CompactionState::Major,
          15,
          16,
          17};
}

inline ClusterStatus sampleStatus() {
  const ServerLoad load{sampleServer(),
                        1,
                        2,
                        3,
                        4,
                        5,
                        {sampleLoad()},
                        {{"peer", 6, 7, "queue", true, false, true, 8, 9, 10, 11, 12}},
                        13,
                        {"Observer"},
                        ReplicationSink{14, 15, 16, 17},
                        {{"ann", "a", 1, 2, 3}, {"ann", "b", 4, 5, 6}, {"bo", "a", 7, 8, 9}}};
  return {"1.2",
          "id",
          sampleServer(),
          {{"backup", 1, 2}},
          {load, {.name = sampleServer(), .sink = ReplicationSink()}},
          {{"dead", 3, 4}},
          {{sampleRegion(), "OPENING", 5}, {sampleRegion(), "RECOVERING"}},
          false,
          false,
          16010,
          {"MasterObserver"},
          {{"space:table", 1, 2, 3, 4, 10}},
          {{"unknown", 5, 6}}};
}

inline ServerCounters sampleCounters() {
  return {1,
          2,
          3,
          4,
          5,
          6,
          7,
          8,
          9,
          10,
          11,
          12,
          13,
          14,
          15,
          16,
          17,
          18,
          19,
          20,
          21,
          22,
          23,
          24,
          25,
          26,
          27,
          28,
          29,
          Latency{30, 0.5, 31},
          Latency{32, 33, 34},
          Latency{35, 36, 37},
          Latency{38, 39, 40}};
}

inline JudgedCell sampleJudgedCell() {
  return {{oddBytes(), "f", "q", -1, CellType::DeleteColumn, oddBytes(), 2, 3, 4},
          "1.hfile",
          Fate::AlreadyFlushed,
          {"{0}", {"a"}}};
}

}  // namespace rowscope::testing
