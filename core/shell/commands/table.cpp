#include <absl/strings/str_join.h>
#include <absl/strings/str_split.h>

#include "shell/commands/describe.h"
#include "shell/commands/lookup.h"

namespace rowscope::shell {
namespace {

Result<Value> listCommand(Call& call) {
  call.out.row("TABLE");
  RS_LET(const auto names, tablesMatching(call, call[0]));
  for (const auto& name : names) call.out.row(name);
  call.out.footer(names.size());
  return Value::strings(names);
}

Result<Value> describeCommand(Call& call) {
  RS_LET(const auto state, requireTable(call));
  RS_LET(const auto table, call.ask(api::DescribeTable{.table = call.table()}));
  call.out.row(
      fmt::format("Table {} is {}", toS(call[0]), state == TableState::Enabled ? "ENABLED" : "DISABLED"));
  call.out.row(tableText(table));
  call.out.row("COLUMN FAMILIES DESCRIPTION");
  for (const auto& family : table.families) {
    call.out.row(familyText(family));
    call.out.line("");
  }
  call.out.footer(table.families.size());
  printQuotaLine(call);
  return Value();
}

Result<Value> existsCommand(Call& call) {
  const auto state = call.client.tableState(call.table(), call.context);
  if (!state && state.error().code != ErrorCode::TableNotFound) return state.error();
  call.out.row(fmt::format("Table {} {}", toS(call[0]), state ? "does exist" : "does not exist"));
  return Value::boolean(state.has_value());
}

template <TableState kState>
Result<Value> isInStateCommand(Call& call) {
  RS_LET(const auto state, call.client.tableState(call.table(), call.context));
  call.out.row(state == kState ? "true" : "false");
  return Value::boolean(state == kState);
}

template <class Request, TableState kGoal>
Result<Value> changeStateCommand(Call& call) {
  RS_LET(const auto state, requireTable(call));
  return state == kGoal ? Value() : nothingAfter(call.ask(Request{.table = call.table()}));
}

Result<Value> dropCommand(Call& call) {
  RS_LET(const auto state, requireTable(call));
  if (state != TableState::Enabled) return nothingAfter(call.ask(api::DeleteTable{.table = call.table()}));
  call.hints.push_back(fmt::format("Try: disable '{0}'; drop '{0}'", toS(call[0])));
  return refusal("Table {} is enabled. Disable it first.", toS(call[0]));
}

template <class Request>
Result<Value> onAllMatching(Call& call, std::string_view verb, std::string_view past) {
  RS_LET(const auto names, tablesMatching(call, Value::string(toS(call[0]))));
  if (names.empty()) {
    call.out.line("No tables matched the regex {}", toS(call[0]));
    return Value();
  }
  for (const auto& name : names) call.out.row(name);
  RS_LET(const bool confirmed, call.confirm(fmt::format("{} the above {} tables", verb, names.size())));
  if (!confirmed) return Value();
  std::vector<std::string> failed;
  for (const auto& name : names) {
    RS_TRY(call.context.check());
    if (const auto done = call.ask(Request{.table = name}); !done) {
      call.out.line("table:{}, error:{}: {}", name, done.error().javaClass(), done.error().message);
      failed.push_back(name);
    }
  }
  call.out.line("{} tables successfully {}", names.size() - failed.size(), past);
  if (!failed.empty())
    call.out.line("{} tables not {} due to an exception: {}", failed.size(), past,
                  absl::StrJoin(failed, ","));
  return Value();
}

Result<Value> getTableCommand(Call& call) {
  RS_TRY(validate(call.table()));
  return tableHandle(call.table());
}

Result<Value> showFiltersCommand(Call& call) {
  const std::vector<std::string> names = absl::StrSplit(
      "DependentColumnFilter KeyOnlyFilter ColumnCountGetFilter SingleColumnValueFilter PrefixFilter "
      "SingleColumnValueExcludeFilter FirstKeyOnlyFilter ColumnRangeFilter ColumnValueFilter "
      "TimestampsFilter FamilyFilter QualifierFilter ColumnPrefixFilter RowFilter "
      "MultipleColumnPrefixFilter InclusiveStopFilter PageFilter ValueFilter ColumnPaginationFilter",
      ' ');
  for (const auto& name : names) call.out.row(name);
  return Value();
}

}  // namespace

std::vector<Command> tableCommands() {
  return {
      {"list", 0, 1, listCommand,
       "Lists the tables, or those that a pattern matches whole.\n  list\n  list 'ns:.*'"},
      {"describe", 1, 1, describeCommand,
       "Shows a table's state, options and families. Also spelt desc.\n  describe 't'"},
      {"exists", 1, 1, existsCommand, "Tells whether there is such a table.\n  exists 't'"},
      {"is_enabled", 1, 1, isInStateCommand<TableState::Enabled>,
       "Tells whether a table is enabled.\n  is_enabled 't'"},
      {"is_disabled", 1, 1, isInStateCommand<TableState::Disabled>,
       "Tells whether a table is disabled.\n  is_disabled 't'"},
      {"enable", 1, 1, changeStateCommand<api::EnableTable, TableState::Enabled>,
       "Opens a disabled table's regions again.\n  enable 't'"},
      {"disable", 1, 1, changeStateCommand<api::DisableTable, TableState::Disabled>,
       "Closes a table's regions, so that it can be dropped or restored.\n  disable 't'"},
      {"drop", 1, 1, dropCommand, "Deletes a disabled table and its data.\n  disable 't'\n  drop 't'"},
      {"enable_all", 1, 1,
       [](Call& call) { return onAllMatching<api::EnableTable>(call, "Enable", "enabled"); },
       "Enables the tables that a pattern matches, after asking.\n  enable_all 'test_.*'"},
      {"disable_all", 1, 1,
       [](Call& call) { return onAllMatching<api::DisableTable>(call, "Disable", "disabled"); },
       "Disables the tables that a pattern matches, after asking.\n  disable_all 'test_.*'"},
      {"drop_all", 1, 1, [](Call& call) { return onAllMatching<api::DeleteTable>(call, "Drop", "dropped"); },
       "Drops the disabled tables that a pattern matches, after asking.\n  drop_all 'test_.*'"},
      {"get_table", 1, kAnyNumber, getTableCommand,
       "Gives an object whose methods are the commands on that table.\n  t = get_table 't'\n  t.scan LIMIT "
       "=> 1"},
      {"show_filters", 0, 0, showFiltersCommand,
       "Lists the filters that a FILTER string can name.\n  show_filters"},
  };
}

}  // namespace rowscope::shell
