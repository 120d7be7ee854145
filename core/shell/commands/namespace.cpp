#include <set>

#include "shell/commands/lookup.h"

namespace rowscope::shell {
namespace {

Result<Value> createNamespaceCommand(Call& call) {
  if (!call[0].is(Value::Kind::String)) return refusal("Namespace name must be of type String");
  RS_TRY(validateNamespaceName(call[0].text));
  Namespace space{.name = call[0].text};
  for (const Value& argument : flattened(call.arguments, 1)) {
    RS_LET(auto properties, textsOf(argument, "A namespace's properties"));
    space.configuration.merge(properties);
  }
  return nothingAfter(call.ask(api::CreateNamespace{.space = std::move(space)}));
}

Result<Value> alterNamespaceCommand(Call& call) {
  RS_LET(auto space, findNamespace(call, toS(call[0])));
  for (const Value& argument : flattened(call.arguments, 1)) {
    Options options(argument);
    const std::string method = toS(options.take("METHOD"));
    if (method == "unset") {
      space.configuration.erase(toS(options.take("NAME")));
    } else if (method == "set") {
      for (const auto& [key, value] : options.left()) space.configuration[toS(key)] = toS(value);
    } else {
      return refusal("Unknown method {}", method);
    }
  }
  return nothingAfter(call.ask(api::ModifyNamespace{.space = std::move(space)}));
}

Result<Value> describeNamespaceCommand(Call& call) {
  RS_LET(const auto space, findNamespace(call, toS(call[0])));
  std::string text = fmt::format("{{NAME => '{}'", space.name);
  for (const auto& [key, value] : space.configuration) text += fmt::format(", {} => '{}'", key, value);
  call.out.row("DESCRIPTION");
  call.out.row(text + "}");
  printQuotaLine(call);
  return Value();
}

Result<Value> listNamespaceCommand(Call& call) {
  call.out.row("NAMESPACE");
  RS_LET(const auto spaces, call.ask(api::ListNamespaces{}));
  std::set<std::string> known;
  for (const Namespace& space : spaces) known.insert(space.name);
  // A user who is not shown them all still knows those of the tables that they may use.
  if (!known.contains(std::string(kSystemNamespace))) {
    RS_LET(const auto tables, call.ask(api::ListTables{}));
    for (const auto& table : tables) known.emplace(table.name.space());
  }
  RS_LET(const auto names, matching({known.begin(), known.end()}, call[0]));
  for (const auto& name : names) call.out.row(name);
  call.out.footer(names.size());
  return Value();
}

Result<Value> listNamespaceTablesCommand(Call& call) {
  call.out.row("TABLE");
  const std::string space = toS(call[0]);
  RS_LET(const auto tables, call.ask(api::ListTables{.includeSystem = true}));
  std::vector<std::string> names;
  for (const auto& table : tables) {
    if (table.name.space() == space) call.out.row(names.emplace_back(table.name.qualifier()));
  }
  if (names.empty()) RS_TRY(findNamespace(call, space));
  call.out.footer(names.size());
  return Value::strings(names);
}

Result<Value> dropNamespaceCommand(Call& call) {
  return nothingAfter(call.ask(api::DeleteNamespace{.name = toS(call[0])}));
}

}  // namespace

std::vector<Command> namespaceCommands() {
  return {
      {"alter_namespace", 1, kAnyNumber, alterNamespaceCommand,
       "Sets or removes a namespace's properties.\n  alter_namespace 'ns', {METHOD => 'set', 'owner' => "
       "'sales'}\n  alter_namespace 'ns', {METHOD => 'unset', NAME => 'owner'}"},
      {"create_namespace", 1, kAnyNumber, createNamespaceCommand,
       "Makes a namespace, whose tables are named 'ns:table'.\n  create_namespace 'ns'\n  create_namespace "
       "'ns', {'owner' => 'sales'}"},
      {"describe_namespace", 1, 1, describeNamespaceCommand,
       "Shows a namespace's properties.\n  describe_namespace 'ns'"},
      {"drop_namespace", 1, 1, dropNamespaceCommand,
       "Deletes a namespace that has no tables.\n  drop_namespace 'ns'"},
      {"list_namespace", 0, 1, listNamespaceCommand,
       "Lists the namespaces, or those that a pattern matches whole.\n  list_namespace"},
      {"list_namespace_tables", 1, 1, listNamespaceTablesCommand,
       "Lists a namespace's tables.\n  list_namespace_tables 'ns'"},
  };
}

}  // namespace rowscope::shell
