#include <algorithm>

#include "filter/language.h"
#include "shell/commands/columns.h"
#include "shell/commands/labels.h"
#include "shell/hints.h"
#include "shell/java/filter_classes.h"

namespace rowscope::shell {
namespace {

/// The parser's message has HBase's words first, and perhaps ": " and our explanation, which becomes the
/// hint.
size_t endOfStockWords(std::string_view message) {
  constexpr std::string_view kUnknown = " not supported";
  const bool isIncorrect = message.starts_with("Incorrect filter string");
  const size_t at = isIncorrect ? message.rfind("): ") : message.find(kUnknown);
  if (at == std::string_view::npos) return message.size();
  return at + (isIncorrect ? 1 : kUnknown.size());
}

Result<FilterPtr> filterOption(Call& call, const Value& filter) {
  if (filter.isNil()) return FilterPtr();
  if (!filter.is(Value::Kind::String)) return filterOf(filter);
  auto parsed = filter::parseFilter(filter.text);
  if (parsed) return parsed;
  for (const auto& [lower, upper] : {std::pair(" and ", " AND "), std::pair(" or ", " OR ")}) {
    if (filter.text.find(lower) == std::string::npos) continue;
    call.hints.push_back(hintWithFix("AND and OR are written in capitals.", call.statement, lower, upper));
  }
  const std::string& message = parsed.error().message;
  const size_t stockEnd = endOfStockWords(message);
  if (stockEnd + 2 >= message.size()) return parsed;
  if (call.hints.empty()) call.hints.push_back(message.substr(stockEnd + 2));
  return refusal("{}", message.substr(0, stockEnd));
}

/// An option that we can honour only at one of these values.
Result<void> takeChoice(Options& options, std::string_view name,
                        std::initializer_list<std::string_view> honoured) {
  const Value value = options.take(name);
  if (value.isNil() || std::ranges::count(honoured, toS(value)) > 0) return {};
  return notSupported(fmt::format("{} => {}", name, inspect(value)));
}

/// The options that a get and a scan share.
Result<void> takeQuery(Call& call, Options& options, CellFormat& format, Query& query) {
  RS_TRY(takeAuthorizations(call, options, query));
  // TIMELINE allows a stale answer, and the primary's is never stale.
  RS_TRY(takeChoice(options, "CONSISTENCY", {"STRONG", "TIMELINE"}));
  RS_TRY(takeChoice(options, "REGION_REPLICA_ID", {"0"}));
  for (const char* name : {"COLUMNS", "COLUMN"}) {
    const Value columns = options.take(name);
    if (!columns.isNil() && !columns.is(Value::Kind::String) && !columns.is(Value::Kind::Array)) {
      return refusal("COLUMNS must be specified as a String or an Array");
    }
    format.select(columns, query);
  }
  RS_LET(query.filter, filterOption(call, options.take("FILTER")));
  if (const Value versions = options.take("VERSIONS"); versions.truthy()) {
    RS_LET(query.maxVersions, smallIntegerOf(versions));
  }
  if (const Value timestamp = options.take("TIMESTAMP"); timestamp.truthy()) {
    RS_LET(const int64_t at, integerOf(timestamp));
    query.timeRange = TimeRange::at(std::min(at, kLatestTimestamp - 1));
  }
  if (const Value range = options.take("TIMERANGE"); range.truthy()) {
    if (range.items.size() < 2) return refusal("TIMERANGE takes [from, before], not {}", inspect(range));
    RS_LET(query.timeRange.min, integerOf(range[0]));
    RS_LET(query.timeRange.max, integerOf(range[1]));
  }
  RS_LET(const auto attributes, textsOf(options.take("ATTRIBUTES"), "Attributes"));
  query.attributes.insert(attributes.begin(), attributes.end());
  return {};
}

Result<void> takeBounds(Call& call, Options& options, Scan& scan) {
  for (const auto& [name, bound] :
       {std::pair("STARTROW", &scan.startRow), std::pair("STOPROW", &scan.stopRow)}) {
    const Value key = options.take(name);
    if (key.is(Value::Kind::Integer)) call.hints.emplace_back("A row key is text.");
    if (key.truthy()) {
      RS_LET(*bound, stringOf(key));
    }
  }
  scan.includeStop = !scan.startRow.empty() && scan.startRow == scan.stopRow;
  scan.reversed = options.take("REVERSED").truthy();
  if (const Value prefix = options.take("ROWPREFIXFILTER"); prefix.truthy()) {
    if (!scan.startRow.empty() || !scan.stopRow.empty())
      call.hints.emplace_back("ROWPREFIXFILTER replaces STARTROW and STOPROW.");
    RS_LET(const Bytes bytes, stringOf(prefix));
    scan.setPrefix(bytes);
  }
  if (!scan.startRow.empty() && !scan.stopRow.empty() &&
      (scan.reversed ? scan.startRow < scan.stopRow : scan.startRow > scan.stopRow)) {
    call.hints.emplace_back(scan.reversed
                                ? "A reversed scan runs from a higher STARTROW down to a lower STOPROW, and "
                                  "cannot use ROWPREFIXFILTER."
                                : "STARTROW sorts after STOPROW, byte by byte, so no row lies between them.");
  }
  return {};
}

Result<Scan> takeScan(Call& call, Options& options, CellFormat& format) {
  Scan scan;
  RS_TRY(takeQuery(call, options, format, scan));
  RS_TRY(takeBounds(call, options, scan));
  if (Options(options).take("ISOLATION_LEVEL").text == "READ_UNCOMMITTED")
    scan.attributes["_isolationlevel_"] = "\x01";
  RS_TRY(takeChoice(options, "ISOLATION_LEVEL", {"READ_COMMITTED", "READ_UNCOMMITTED"}));
  // How a server reads its files does not change the answer.
  RS_TRY(takeChoice(options, "READ_TYPE", {"DEFAULT", "PREAD", "STREAM"}));
  const auto takePositive = [&](std::string_view name, auto& field) -> Result<void> {
    const Value value = options.take(name);
    RS_LET(const int32_t number, value.truthy() ? smallIntegerOf(value) : 0);
    if (number > 0) field = number;
    return {};
  };
  RS_TRY(takePositive("LIMIT", scan.limit));
  RS_TRY(takePositive("CACHE", scan.caching));
  RS_TRY(takePositive("BATCH", scan.batch));
  RS_TRY(takePositive("MAX_RESULT_SIZE", scan.maxResultSize));
  scan.maxVersions = std::max(scan.maxVersions, 1);
  scan.raw = options.take("RAW").truthy();
  scan.allowPartial = options.take("ALLOW_PARTIAL_RESULTS").truthy();
  if (const Value cache = options.take("CACHE_BLOCKS"); !cache.isNil()) scan.cacheBlocks = booleanOf(cache);
  return scan;
}

Result<void> requireHash(Call& call, const Value& options) {
  if (options.isNil() || options.is(Value::Kind::Hash)) return {};
  call.hints.push_back(fmt::format("Options go in a hash, as in {{COLUMNS => {}}}.", inspect(options)));
  return refusal("{}", undefinedMethod("any?", options));
}

Result<Value> getCommand(Call& call) {
  call.out.header("COLUMN", "CELL");
  Get get(toS(call[1]));
  Options options(call[2]);
  RS_LET(auto format, CellFormat::take(options, call.table()));
  if (options.has("VERSIONS") &&
      std::ranges::none_of(std::array{"COLUMN", "COLUMNS", "TIMESTAMP", "TIMERANGE", "ATTRIBUTES"},
                           [&](const char* name) { return options.has(name); })) {
    call.hints.push_back(hintWithFix("A get takes VERSIONS only with COLUMN.", call.statement, "VERSIONS",
                                     "COLUMN => 'family', VERSIONS"));
    return refusal("Failed parse of {{\"VERSIONS\"=>{}}}, Hash", inspect(options.take("VERSIONS")));
  }
  RS_TRY(takeQuery(call, options, format, get));
  if (!call[2].is(Value::Kind::Hash)) format.select(Value::array(flattened(call.arguments, 2)), get);
  call.hintAtIgnored(options);

  RS_LET(const Row row, call.client.get(call.table(), std::move(get), call.context));
  call.terminal.resultStarted();
  call.terminal.rowFound(row);
  for (const Cell cell : row.cells) {
    RS_LET(const auto column, format.column(cell));
    RS_LET(const auto content, format.content(cell));
    call.out.row(column, content);
  }
  call.out.footer(row.empty() ? 0 : 1);
  return Value();
}

void printScanMetrics(Call& call, const client::ScanMetrics& metrics, const Value& chosen) {
  call.out.line("");
  call.out.header("METRIC", "VALUE");
  const auto elapsed = std::chrono::duration_cast<std::chrono::milliseconds>(metrics.betweenCalls);
  const std::map<std::string, uint64_t> counted = {
      {"BYTES_IN_REMOTE_RESULTS", metrics.remoteBytes},
      {"BYTES_IN_RESULTS", metrics.bytes},
      {"MILLIS_BETWEEN_NEXTS", elapsed.count()},
      {"NOT_SERVING_REGION_EXCEPTION", metrics.regionsNotServing},
      {"REGIONS_SCANNED", metrics.regions},
      {"REMOTE_RPC_CALLS", metrics.remoteCalls},
      {"REMOTE_RPC_RETRIES", metrics.remoteRetries},
      {"ROWS_FILTERED", metrics.rowsFiltered},
      {"ROWS_SCANNED", metrics.rowsScanned},
      {"RPC_CALLS", metrics.calls},
      {"RPC_RETRIES", metrics.retries}};
  for (const auto& [name, count] : counted) {
    if (chosen.items.empty() || std::ranges::count(chosen.items, name, &Value::text) > 0)
      call.out.row(name, std::to_string(count));
  }
}

Result<Value> scanCommand(Call& call) {
  call.out.header("ROW", "COLUMN+CELL");
  RS_TRY(requireHash(call, call[1]));
  Options options(call[1]);
  RS_LET(auto format, CellFormat::take(options, call.table()));
  RS_LET(auto scan, takeScan(call, options, format));
  const Value chosenMetrics = options.take("METRICS");
  const bool withMetrics = options.take("ALL_METRICS").truthy() || chosenMetrics.truthy();
  call.hintAtIgnored(options);

  call.terminal.resultStarted();
  auto scanner = call.client.scan(call.table(), std::move(scan), call.context);
  uint64_t rows = 0;
  for (;; ++rows) {
    RS_TRY(call.context.check());
    RS_LET(const auto row, scanner.next());
    if (!row) break;
    call.terminal.rowFound(*row);
    RS_LET(const auto key, format.key(row->key()));
    for (const Cell cell : row->cells) {
      RS_LET(const auto column, format.column(cell));
      RS_LET(const auto content, format.content(cell));
      call.out.row(key, fmt::format("column={}, {}", column, content));
    }
  }
  call.out.footer(rows);
  if (withMetrics) printScanMetrics(call, scanner.metrics(), chosenMetrics);
  return Value();
}

Result<Value> countCommand(Call& call) {
  const bool intervalAlone = call[1].is(Value::Kind::Integer);
  if (!intervalAlone) RS_TRY(requireHash(call, call[1]));
  Options options(call[1]);
  const Value every = intervalAlone ? call[1] : options.take("INTERVAL");
  RS_LET(const int64_t interval, every.isNil() ? 1000 : integerOf(every));
  if (interval <= 0) return refusal("INTERVAL must be above 0");
  const bool cacheBlocks = booleanOf(options.take("CACHE_BLOCKS"));
  CellFormat format;
  RS_LET(auto scan, takeScan(call, options, format));
  call.hintAtIgnored(options);
  scan.cacheBlocks = cacheBlocks;
  const FilterPtr firstKey = makeFilter(FirstKeyOnlyFilter{});
  scan.filter = scan.filter ? makeFilter(FilterList{.filters = {scan.filter, firstKey}}) : firstKey;

  auto scanner = call.client.scan(call.table(), std::move(scan), call.context);
  int64_t rows = 0;
  while (true) {
    RS_LET(const auto row, scanner.next());
    if (!row) break;
    if (++rows % interval == 0)
      call.out.row(fmt::format("Current count: {}, row: {}", rows, escapeBytes(row->key())));
  }
  call.out.footer(rows);
  return Value::number(rows);
}

Result<Value> getCounterCommand(Call& call) {
  const ColumnName column = parseColumn(toS(call[2]));
  Get get(toS(call[1]));
  get.addColumn(column.family, column.qualifier.value_or(""));
  RS_LET(const Row row, call.client.get(call.table(), std::move(get), call.context));
  return nothingAfter(printCounter(call, row));
}

}  // namespace

std::vector<Command> readCommands() {
  return {
      {"get", 2, kAnyNumber, getCommand, R"(Reads one row.
  get 't', 'row'
  get 't', 'row', 'f:a', 'g'
  get 't', 'row', {COLUMN => 'f:a', VERSIONS => 3}
  get 't', 'row', 'f:name:toString', 'f:visits:toLong'
Options: COLUMN, VERSIONS, TIMESTAMP, TIMERANGE => [from, before], FILTER, MAXLENGTH, FORMATTER, ATTRIBUTES.
FORMATTER => 'toString' shows UTF-8 text, such as Chinese, as it is.)"},
      {"scan", 1, 2, scanCommand,
       R"help(Reads rows in key order, from STARTROW up to but not including STOPROW.
  scan 't', {STARTROW => 'a', STOPROW => 'm', LIMIT => 10}
  scan 't', {ROWPREFIXFILTER => '2024', COLUMNS => ['f:a', 'g']}
  scan 't', {FILTER => "ValueFilter(=, 'substring:x') AND KeyOnlyFilter()"}
  scan 't', {RAW => true, VERSIONS => 10}      # with delete markers and what they hide
It takes the options of get, and REVERSED, CACHE, CACHE_BLOCKS, BATCH, MAX_RESULT_SIZE,
ALLOW_PARTIAL_RESULTS, ALL_METRICS and METRICS.)help"},
      {"count", 1, 2, countCommand,
       R"help(Counts rows by scanning them, and reports every INTERVAL rows. It takes the options of scan.
  count 't'
  count 't', INTERVAL => 100000, FILTER => "PrefixFilter('a')")help"},
      {"get_counter", 3, 3, getCounterCommand,
       "Reads a counter that incr wrote.\n  get_counter 't', 'row', 'f:visits'"},
  };
}

}  // namespace rowscope::shell
