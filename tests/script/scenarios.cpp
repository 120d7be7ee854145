#include "scenarios.h"

#include "filter/comparators.h"
#include "filter/language.h"
#include "support/test.h"

namespace rowscope::script {
namespace {

using namespace std::string_literals;
using testing::must;

/// What each language would run, end a literal with, or undo, if it were not quoted.
const std::vector<Bytes> kHostile = {"it's",        "\"q\"",       "#{exit}", "a\\x41\\",     "\\u0022",
                                     "\0\xFF\x80"s, "line\r\nend", "汉字😀",  "{0} %s */ $x", "a), b"};

FilterPtr parsed(BytesView text) { return must(filter::parseFilter(text)); }

void addWrites(const TableName& table, Requests& steps) {
  const auto write = [&](Mutation mutation) { steps.emplace_back(WriteRow{table, {std::move(mutation)}}); };
  for (const Bytes& text : kHostile) write(Mutation::put("h" + text).add("f", text, "v" + text, 5));
  for (const char* row : {"a", "b", "b\x01", "c", "d", "e"}) {
    Mutation put = Mutation::put(row);
    for (const int at : {1, 2, 3}) put.add("f", "q", fmt::format("{}{}", row, at), at);
    write(put.add("g", "n", toBigEndian<int64_t>(row[0]), 4).add("g", "", fmt::format("{}-", row), 4));
  }
  write(Mutation::put("colon").add("f", "a:b", "colon", 7));
  write(Mutation::put("long").add("f", "q", Bytes(17'000, '\xEE'), 7).add("f", "empty", "", 7));
  write(Mutation::put("now").add("f", "q", "now"));
  Mutation mortal = Mutation::put("mortal").add("f", "q", "expired", 9);
  mortal.ttlMs = 1;
  write(mortal);
  write(Mutation::increment("a").addAmount("g", "n", -5'000'000'000));
  write(Mutation::append("a").add("g", "", "'\xFF"));
  write(Mutation::remove("c").removeVersion("f", "q"));
  write(Mutation::remove("c").removeVersion("f", "q", 1));
  write(Mutation::remove("d").removeColumn("f", "q", 2).removeFamily("g"));
  write(Mutation::remove("b\x01").removeFamilyVersion("f", 2));
  write(Mutation::remove("e", 3));
  write(Mutation::remove("gone"));
  steps.emplace_back(WriteRow{
      table,
      {Mutation::put("b").add("f", "p", "checked", 8), Mutation::remove("b").removeColumn("f", "q", 1)},
      Condition::compare("f", "q", CompareOp::Equal, "b3")});
  steps.emplace_back(
      WriteRow{table, {Mutation::put("b").add("f", "r", "absent", 8)}, Condition::absent("f", "r")});
  steps.emplace_back(
      WriteRow{table,
               {Mutation::put("b").add("f", "s", "filtered", 8)},
               Condition{.filter = parsed("ValueFilter(=, 'binary:absent')"), .timeRange = {8, 9}}});
  steps.emplace_back(Flush{table});
}

void addGets(const TableName& table, Requests& steps) {
  const auto get = [&](Bytes row, const auto& shape) {
    Get request(std::move(row));
    shape(request);
    steps.emplace_back(GetRows{table, {request}});
  };
  for (const Bytes& text : kHostile) get("h" + text, [&](Get& g) { g.addColumn("f", text); });
  steps.emplace_back(GetRows{table, {Get("a"), Get("missing"), Get("long")}});
  get("colon", [](Get& g) { g.addColumn("f", "a:b"); });
  get("a", [](Get& g) { g.addColumn("g", ""); });
  get("b", [](Get& g) { g.maxVersions = 3; });
  get("a", [](Get& g) { g.addColumn("f", "q"), g.maxVersions = 2, g.timeRange = {0, 3}; });
  get("a", [](Get& g) { g.addFamily("f"), g.timeRange = {0, 3}; });
  get("a", [](Get& g) { g.timeRange = {2, 3}; });
  get("b", [](Get& g) { g.filter = parsed("QualifierFilter(=, 'binary:q')"); });
  get("b", [](Get& g) { g.cellLimitPerFamily = 1, g.cellOffsetPerFamily = 1; });
}

std::vector<FilterPtr> scenarioFilters() {
  const Comparison largeNumber{CompareOp::Greater, filter::longComparator('a')};
  const FilterPtr inG = parsed("ColumnPrefixFilter('n')");
  std::vector<FilterPtr> filters{
      parsed("SingleColumnValueFilter('f', 'q', >, 'binary:b', true, false) AND (PrefixFilter('b') OR "
             "PrefixFilter('d'))"),
      parsed("ValueFilter(=, 'substring:IT''S') OR ValueFilter(=, 'regexstring:^v\\{\\d') OR RowFilter(=, "
             "'binaryprefix:d')"),
      parsed("SKIP ValueFilter(!=, 'binary:a3') AND KeyOnlyFilter(true) AND InclusiveStopFilter('c')"),
      parsed(
          "WHILE RowFilter(<, 'binary:c') AND ColumnPaginationFilter(1, 1) AND FamilyFilter(=, 'binary:g')"),
      parsed("ColumnRangeFilter('p', true, '', false) AND TimestampsFilter(3, 8) AND PageFilter(100)"),
      parsed("ColumnValueFilter('f', 'q', =, 'binary:b3') OR DependentColumnFilter('f', 'p')"),
      makeFilter(SingleColumnValueFilter{"g", "n", largeNumber, true, true, true}),
      makeFilter(FilterList{.filters = {makeFilter(FuzzyRowFilter{{{"?\x01", "\x01\0"s}}}),
                                        makeFilter(MultipleColumnPrefixFilter{{"n", "q"}})}}),
      makeFilter(FilterList{
          .filters = {makeFilter(MultiRowRangeFilter{{{"a", false, "b", true}, {"d", true, "e", false}}}),
                      makeFilter(TimestampsFilter{{3, 4}}), makeFilter(FirstKeyOnlyFilter{})}}),
      makeFilter(RowFilter{{CompareOp::Equal, filter::bitComparator("\x04", Comparator::BitOp::And)}}),
      makeFilter(FilterList{.filters = {inG, makeFilter(RandomRowFilter{2})}})};
  for (const Bytes& text : kHostile)
    filters.push_back(makeFilter(ValueFilter{{CompareOp::Equal, filter::binaryComparator("v" + text)}}));
  return filters;
}

void addScans(const TableName& table, Requests& steps) {
  const auto scan = [&](const auto& shape) {
    Scan request;
    shape(request);
    steps.emplace_back(ScanRows{table, request});
  };
  for (const bool reversed : {false, true}) {
    for (const int bounds : {0, 1, 2, 3}) {
      for (const char* far : {"b", "d"}) {
        scan([&](Scan& s) {
          s.startRow = reversed ? far : "b", s.stopRow = reversed ? "b" : far;
          s.reversed = reversed, s.includeStart = bounds % 2 == 0, s.includeStop = bounds >= 2;
        });
      }
    }
  }
  scan([](Scan& s) { s.setPrefix("h\0"s), s.cacheBlocks = false; });
  scan([](Scan& s) { s.limit = 2, s.addFamily("g"), s.addColumn("f", "q"); });
  scan([](Scan& s) { s.stopRow = "h", s.maxVersions = kAllVersions, s.raw = true, s.addFamily("f"); });
  scan([](Scan& s) { s.stopRow = "h", s.timeRange = {0, 3}; });
  scan([](Scan& s) { s.stopRow = "h", s.familyTimeRanges["f"] = {1, 2}; });
  // HBase fails on this one as it stands.
  scan([](Scan& s) { s.addColumn("f", "q"), s.filter = parsed("PrefixFilter('b')"); });
  for (const FilterPtr& each : scenarioFilters()) scan([&](Scan& s) { s.stopRow = "i", s.filter = each; });

  Scan some;
  some.startRow = "b";
  steps.emplace_back(CountRows{table, some});
  some.filter = parsed("SingleColumnValueFilter('g', '', =, 'binary:c-', true, true)");
  steps.emplace_back(CountRows{table, some});
}

}  // namespace

Requests dataScenario(const TableName& table) {
  Requests steps{api::CreateTable{
      .schema = {.name = table,
                 .families = {{.name = "f", .attributes = {{"VERSIONS", "3"}}}, {.name = "g"}}}}};
  addWrites(table, steps);
  addGets(table, steps);
  addScans(table, steps);
  return steps;
}

Requests adminScenario(client::Client& client, const std::string& stem, const std::string& peerKey) {
  const auto regions = must(client.regions(stem));
  const TableName table(stem, "t");
  const TableName clone(stem, "clone");
  const TableName doomed(stem, "doomed");
  const FamilySchema tuned{.name = "族#{'",
                           .attributes = {{"VERSIONS", "5"},
                                          {"TTL", "3600"},
                                          {"COMPRESSION", "GZ"},
                                          {"IN_MEMORY", "true"},
                                          {"NOTE", "\"#{x}\" 汉"},
                                          {"OLD", "1"}}};
  const api::Peer peer{.id = stem,
                       .clusterKey = peerKey,
                       .enabled = false,
                       .replicateAll = false,
                       .included = {{stem}, {{TableName(stem), {}}}}};
  return {
      api::CreateNamespace{.space = {stem, {{"team", "it's"}, {"old", "1"}}}},
      AlterNamespace{stem, {{"old", ""}, {"new", "#{2}"}}},
      api::CreateNamespace{.space = {stem + "_gone"}},
      api::DeleteNamespace{.name = stem + "_gone"},
      api::CreateTable{
          .schema = {.name = table,
                     .families = {{.name = "f"}, {.name = "old"}, tuned},
                     .attributes = {{"MAX_FILESIZE", "1073741824"}, {"READONLY", "false"}, {"OLD", "1"}}},
          .splits = {"\0\xFF"s, "a\\x41", "it's #{x}"}},
      AlterTable{
          table,
          {{tuned.name,
            {{"VERSIONS", "2"},
             {"TTL", "2147483647"},
             {"OLD", ""},
             {"KEEP_DELETED_CELLS", "TTL"},
             {"BLOCKCACHE", "false"}}}},
          {{"DURABILITY", "ASYNC_WAL"}, {"SPLIT_ENABLED", "false"}, {"OLD", ""}, {"MAX_FILESIZE", ""}}},
      api::AddFamily{.table = table, .family = {.name = "new", .attributes = {{"BLOOMFILTER", "ROWCOL"}}}},
      api::DeleteFamily{.table = table, .family = "old"},
      WriteRow{table, {Mutation::put("kept").add("f", "q", "v", 1)}},
      api::TakeSnapshot{.name = stem + "_kept", .table = table},
      WriteRow{table, {Mutation::put("undone").add("f", "q", "v", 1)}},
      api::TakeSnapshot{.name = stem + "_gone", .table = table, .skipFlush = true},
      api::DeleteSnapshot{.name = stem + "_gone"},
      api::DisableTable{.table = table},
      api::RestoreSnapshot{.name = stem + "_kept"},
      api::EnableTable{.table = table},
      api::CloneSnapshot{.name = stem + "_kept", .table = clone},
      api::DisableTable{.table = clone},
      api::TruncateTable{.table = clone, .preserveSplits = true},
      api::CreateTable{.schema = {.name = doomed, .families = {{.name = "f"}}}},
      Compact{doomed, true},
      api::DisableTable{.table = doomed},
      api::DeleteTable{.table = doomed},
      Flush{stem, regions[0].region},
      Compact{stem, false, regions[0].region},
      api::MoveRegion{.region = regions[0].region},
      api::MergeRegions{.regions = {regions[1].region, regions[2].region}},
      api::SplitRegion{.region = regions[3].region, .key = "x\xFF'"},
      api::SetBalancer{.on = true},
      api::AddPeer{.peer = peer},
      api::AddPeer{
          .peer = {.id = stem + "_gone", .clusterKey = peerKey, .replicateAll = false, .included = {{stem}}}},
      api::SetPeerEnabled{.id = stem + "_gone", .enabled = false},
      api::RemovePeer{.id = stem + "_gone"}};
}

}  // namespace rowscope::script
