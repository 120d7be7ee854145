// A [[check]] of a lesson file.

#include "lessons/format/fields.h"

namespace rowscope::lessons {
namespace {

using Rule = decltype(Check::rule);

std::optional<TableName> tableIfNamed(Fields& fields) {
  if (!fields.has("table")) return std::nullopt;
  TableName table = fields.string("table");
  if (const auto valid = validate(table); !valid)
    fields.refuse("table", "is no name: " + valid.error().message);
  return table;
}

TableName namedTable(Fields& fields) {
  fields.require({"table"});
  return tableIfNamed(fields).value_or(TableName());
}

std::optional<Event::Kind> eventKindIn(Fields& fields, std::string_view key) {
  using enum Event::Kind;
  return fields.oneOf<Event::Kind>(key, {{"flush", Flush},
                                         {"compaction", Compaction},
                                         {"split", Split},
                                         {"merge", Merge},
                                         {"move", Move},
                                         {"election", Election},
                                         {"death", ServerDied},
                                         {"recovery", Recovery},
                                         {"snapshot", Snapshot}});
}

/// A check that names nothing to look at could never fail.
void requireOneOf(Fields& fields, std::initializer_list<std::string_view> keys) {
  if (std::ranges::none_of(keys, [&](std::string_view key) { return fields.has(key); }))
    fields.refuse("check", fmt::format("needs one of {}", fmt::join(keys, ", ")));
}

Expected readExpected(Fields& fields) {
  using enum Expected::Part;
  Expected expected{
      .part = fields.oneOf<Expected::Part>("of", {{"rows", Rows}, {"values", Values}, {"cells", Cells}})
                  .value_or(Cells),
      .anyOrder = fields.flag("any_order"),
      .has = fields.patterns("has"),
      .lacks = fields.patterns("lacks")};
  if (fields.has("exactly")) expected.exactly = fields.patterns("exactly");
  return expected;
}

Rule readTableRule(Fields& fields) {
  TableCheck check{.table = namedTable(fields),
                   .exists = fields.flag("exists", true),
                   .families = fields.strings("families"),
                   .attributes = fields.attributes("attributes"),
                   .regions = fields.bound("regions"),
                   .servers = fields.bound("servers"),
                   .files = fields.bound("files"),
                   .memStoreBytes = fields.bound("memstore_bytes"),
                   .rows = fields.bound("rows"),
                   .fullestPercent = fields.bound("fullest_percent")};
  std::ranges::sort(check.families);
  if (std::ranges::any_of(check.families, [](BytesView name) { return name.find(',') != BytesView::npos; }))
    fields.refuse("families", R"(must be a list, such as ["a", "b"])");
  if (fields.has("family")) check.family = fields.string("family");
  if (fields.has("splits")) {
    check.splits = fields.strings("splits");
    for (Bytes& key : *check.splits) key = unescapeBytes(key);
  }
  return check;
}

Rule readDataRule(Fields& fields) {
  requireOneOf(fields, {"exactly", "has", "lacks"});
  DataCheck check{
      .table = namedTable(fields), .onPeer = fields.flag("peer"), .expected = readExpected(fields)};
  check.scan.setPrefix(unescapeBytes(fields.string("prefix")));
  check.scan.raw = fields.flag("raw");
  check.scan.maxVersions =
      static_cast<int>(fields.integer("versions", check.scan.raw ? kAllVersions : 1, 1, kAllVersions));
  return check;
}

Rule readReadRule(Fields& fields) {
  constexpr int64_t kMostRequests = 64;
  requireOneOf(fields, {"exactly", "has", "total", "returned"});
  ReadCheck check{.table = tableIfNamed(fields),
                  .expected = readExpected(fields),
                  .after = eventKindIn(fields, "after"),
                  .requests = static_cast<uint64_t>(fields.integer("requests", 1, 1, kMostRequests)),
                  .returned = fields.bound("returned"),
                  .scanned = fields.bound("scanned"),
                  .bytes = fields.bound("bytes"),
                  .cacheHits = fields.bound("cache_hits"),
                  .cacheMisses = fields.bound("cache_misses")};
  if (fields.has("total")) check.total = fields.integer("total", 0, INT64_MIN, INT64_MAX);
  return check;
}

Rule readWritesRule(Fields& fields) {
  using enum WriteKind;
  requireOneOf(fields, {"rows", "refused", "calls", "lookups", "busiest_percent"});
  return WritesCheck{.table = tableIfNamed(fields),
                     .kind = fields.oneOf<WriteKind>("only", {{"put", Put},
                                                              {"delete", Delete},
                                                              {"increment", Increment},
                                                              {"append", Append},
                                                              {"conditional", Conditional}}),
                     .rows = fields.bound("rows"),
                     .refused = fields.bound("refused"),
                     .calls = fields.bound("calls"),
                     .lookups = fields.bound("lookups"),
                     .busiestPercent = fields.bound("busiest_percent"),
                     .window = static_cast<uint64_t>(fields.integer("window", 100, 2, 1'000'000))};
}

Rule readClusterRule(Fields& fields) {
  requireOneOf(fields, {"servers", "masters", "settings"});
  ClusterCheck check{.servers = fields.bound("servers"), .masters = fields.bound("masters")};
  for (const auto& [name, range] : fields.attributes("settings")) {
    const auto bound = Bound::parse(range);
    if (!bound) fields.refuse("settings", "must give each setting a whole number or a range");
    check.settings[name] = bound.value_or(Bound());
  }
  return check;
}

Rule readEventRule(Fields& fields) {
  fields.require({"event"});
  return EventCheck{eventKindIn(fields, "event").value_or(Event::Kind::Flush), tableIfNamed(fields),
                    fields.bound("count", {.least = 1})};
}

Rule readQuestion(Fields& fields) {
  Question question{fields.texts("choices")};
  if (question.choices.size() < 2) fields.refuse("choices", "must list two or more");
  if (fields.has("answer")) question.answer = fields.integer("answer", 1, 1, std::ssize(question.choices));
  return question;
}

}  // namespace

Check readCheck(Fields& fields) {
  fields.require({"kind", "goal"});
  Check check{fields.text("goal"), fields.text("advice")};
  const auto readRule = fields.oneOf<Rule (*)(Fields&)>("kind", {{"table", readTableRule},
                                                                 {"data", readDataRule},
                                                                 {"read", readReadRule},
                                                                 {"writes", readWritesRule},
                                                                 {"cluster", readClusterRule},
                                                                 {"event", readEventRule},
                                                                 {"question", readQuestion}});
  if (readRule) check.rule = (*readRule)(fields);
  fields.finish();
  return check;
}

}  // namespace rowscope::lessons
