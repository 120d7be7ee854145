#include "client/buffered_writer.h"
#include "model/filter.h"
#include "shell/commands/columns.h"
#include "shell/commands/labels.h"
#include "shell/commands/lookup.h"

namespace rowscope::shell {
namespace {

/// Reads the optional number and the optional hash that end a write's arguments, in either's absence.
Result<std::optional<int64_t>> takeTrailing(Call& call, size_t first, Mutation& mutation) {
  std::optional<int64_t> number;
  for (size_t i = call.arguments.items.size(); i-- > first;) {
    if (call[i].isNil()) continue;
    if (i == first && call[i].is(Value::Kind::Integer)) {
      number = call[i].integer;
      continue;
    }
    if (!call[i].is(Value::Kind::Hash)) {
      if (mutation.kind == Mutation::Kind::Put)
        call.hints.emplace_back(
            "A put writes one cell: use one put for each column. Only a timestamp may follow the value.");
      return i == first ? refusal("{} is not a whole number", inspect(call[i]))
                        : refusal("{}", undefinedMethod("any?", call[i]));
    }
    Options options(call[i]);
    takeVisibility(call, options, mutation);
    RS_LET(const auto attributes, textsOf(options.take("ATTRIBUTES"), "Attributes"));
    mutation.attributes.insert(attributes.begin(), attributes.end());
    if (const Value ttl = options.take("TTL"); ttl.truthy()) {
      RS_LET(mutation.ttlMs, integerOf(ttl));
    }
    call.hintAtIgnored(options);
  }
  return number;
}

/// The column of a write, where a second colon is the usual slip.
Result<ColumnName> writtenColumn(Call& call) {
  RS_LET(const Bytes text, stringOf(call[2]));
  ColumnName column = parseColumn(text);
  if (column.formatter) {
    call.hints.push_back(
        fmt::format("This went to {}:{}, since the shell takes what follows a second colon for a formatter.",
                    column.family, *column.qualifier));
  }
  return column;
}

Result<Row> sendPaced(Call& call, Mutation mutation) {
  Bytes mark = WritePace::markOf(mutation);
  call.pace.beforeWriting(mutation);
  auto result = call.client.mutate(call.table(), std::move(mutation), call.context);
  call.pace.afterWriting(std::move(mark));
  return result;
}

Result<Value> putCommand(Call& call) {
  Mutation put = Mutation::put(toS(call[1]));
  RS_LET(const auto timestamp, takeTrailing(call, 4, put));
  RS_LET(const auto column, writtenColumn(call));
  put.add(column.family, column.qualifier.value_or(""), toS(call[3]), timestamp.value_or(kLatestTimestamp));
  RS_TRY(sendPaced(call, std::move(put)));
  return Value();
}

Result<Value> incrCommand(Call& call) {
  Mutation increment = Mutation::increment(toS(call[1]));
  RS_LET(const auto amount, takeTrailing(call, 3, increment));
  RS_LET(const auto column, writtenColumn(call));
  increment.addAmount(column.family, column.qualifier.value_or(""), amount.value_or(1));
  RS_LET(const Row row, sendPaced(call, std::move(increment)));
  return nothingAfter(printCounter(call, row));
}

Result<Value> appendCommand(Call& call) {
  Mutation append = Mutation::append(toS(call[1]));
  RS_TRY(takeTrailing(call, 4, append));
  RS_LET(const auto column, writtenColumn(call));
  append.add(column.family, column.qualifier.value_or(""), toS(call[3]));
  RS_LET(const Row row, sendPaced(call, std::move(append)));
  if (!row.empty()) call.out.line("CURRENT VALUE = {}", escapeBytes(row.cells.front().value));
  return Value();
}

Result<Mutation> deleteOf(Call& call, Bytes row, bool allVersions) {
  Mutation removal = Mutation::remove(std::move(row));
  RS_LET(const auto timestamp, takeTrailing(call, 3, removal));
  const int64_t at = removal.timestamp = timestamp.value_or(kLatestTimestamp);
  if (toS(call[2]).empty()) return removal;
  RS_LET(const auto column, writtenColumn(call));
  if (column.qualifier) {
    return allVersions ? removal.removeColumn(column.family, *column.qualifier, at)
                       : removal.removeVersion(column.family, *column.qualifier, at);
  }
  if (allVersions) return removal.removeFamily(column.family, at);
  if (!timestamp)
    call.hints.emplace_back(
        "delete on a family hides only cells of this very millisecond. To empty a family, use deleteall.");
  return removal.removeFamilyVersion(column.family, at);
}

Result<void> deleteByPrefix(Call& call, bool allVersions) {
  if (call.table().isMeta()) return refusal("deleteall with ROWPREFIXFILTER in hbase:meta is not allowed.");
  Options options(call[1]);
  RS_LET(const Bytes prefix, stringOf(options.take("ROWPREFIXFILTER")));
  Scan scan;
  scan.setPrefix(prefix);
  scan.cacheBlocks = false;
  scan.filter = makeFilter(FirstKeyOnlyFilter{});
  if (const Value cache = options.take("CACHE"); cache.truthy()) {
    RS_LET(scan.caching, smallIntegerOf(cache));
  }
  call.hintAtIgnored(options);
  auto scanner = call.client.scan(call.table(), std::move(scan), call.context);
  client::BufferedWriter writer(call.client, call.table(), call.context);
  while (true) {
    RS_LET(const auto row, scanner.next());
    if (!row) break;
    RS_LET(auto removal, deleteOf(call, Bytes(row->key()), allVersions));
    RS_TRY(writer.add(std::move(removal)));
  }
  RS_TRY(writer.flush());
  std::this_thread::sleep_for(WritePace::kTick);
  return {};
}

template <bool kAllVersions>
Result<Value> deleteCommand(Call& call) {
  if (call[1].is(Value::Kind::Hash)) return nothingAfter(deleteByPrefix(call, kAllVersions));
  RS_LET(auto removal, deleteOf(call, toS(call[1]), kAllVersions));
  RS_TRY(sendPaced(call, std::move(removal)));
  return Value();
}

template <bool kPreserveSplits>
Result<Value> truncateCommand(Call& call) {
  call.out.line("Truncating '{}' table (it may take a while):", toS(call[0]));
  RS_LET(const auto state, call.client.tableState(call.table(), call.context));
  if (state == TableState::Enabled) {
    call.out.line("Disabling table...");
    RS_TRY(call.ask(api::DisableTable{.table = call.table()}));
  }
  call.out.line("Truncating table...");
  return nothingAfter(call.ask(api::TruncateTable{.table = call.table(), .preserveSplits = kPreserveSplits}));
}

}  // namespace

std::vector<Command> writeCommands() {
  return {
      {"put", 4, 6, putCommand,
       R"(Writes one cell. A number is stored as its text, and "\x00" in double quotes is one byte.
  put 't', 'row', 'f:a', 'value'
  put 't', 'row', 'f:a', 'value', 1700000000000     # with a timestamp
  put 't', 'row', 'f:a', 'value', {TTL => 60000}    # gone after a minute)"},
      {"incr", 3, 5, incrCommand,
       "Adds to a counter, a cell of eight bytes, in one atomic step.\n  incr 't', 'row', 'f:visits'\n  incr "
       "'t', 'row', 'f:visits', -5"},
      {"append", 4, 5, appendCommand,
       "Adds bytes to the end of a cell, in one atomic step.\n  append 't', 'row', 'f:log', 'more'"},
      {"delete", 3, 5, deleteCommand<false>,
       R"(Hides one version of a cell: the newest, or that of the timestamp. An older version may then show.
  delete 't', 'row', 'f:a'
  delete 't', 'row', 'f:a', 1700000000000)"},
      {"deleteall", 2, 5, deleteCommand<true>,
       R"(Hides every version of a row, a family or a column, up to the timestamp if one is given.
  deleteall 't', 'row'
  deleteall 't', 'row', 'f:a'
  deleteall 't', {ROWPREFIXFILTER => '2023'})"},
      {"truncate", 1, 1, truncateCommand<false>,
       "Empties a table, and leaves it with one region.\n  truncate 't'"},
      {"truncate_preserve", 1, 1, truncateCommand<true>,
       "Empties a table, and keeps its split points.\n  truncate_preserve 't'"},
  };
}

}  // namespace rowscope::shell
