#pragma once

#include <span>

#include "client/client.h"
#include "shell/arguments.h"
#include "shell/commands/write_pace.h"
#include "shell/printer.h"

namespace rowscope::shell {

/// One use of a command.
struct Call {
  client::Client& client;
  const api::Context& context;
  Terminal& terminal;
  WritePace& pace;
  Printer out;
  std::string_view statement;  ///< As it was typed, for hints that mend it.
  Value arguments;             ///< An array. Those left out are nil.
  std::vector<std::string> hints;
  bool readsFiles = true;

  const Value& operator[](size_t index) const { return arguments[index]; }
  TableName table() const { return toS(arguments[0]); }

  template <class Request>
  auto ask(const Request& request) {
    return client.call(request, context);
  }

  /// For what only a hint needs, which is not worth waiting for a master that is down.
  template <class Request>
  auto glance(const Request& request) {
    return client.call(request, context.within(std::chrono::seconds(1)));
  }

  /// Writes the question and reads y or n.
  Result<bool> confirm(std::string_view question);

  /// Adds a hint for each option that nobody took, which HBase passes over in silence.
  void hintAtIgnored(const Options& options);
};

constexpr int kAnyNumber = -1;

struct Command {
  std::string_view name;
  int leastArguments;
  int mostArguments;
  Result<Value> (*run)(Call& call);
  std::string_view help;
};

struct CommandGroup {
  std::string_view name;
  std::vector<Command> commands;
};

/// Each is defined in the file of its name.
std::vector<Command> generalCommands();
std::vector<Command> statusCommands();
std::vector<Command> schemaCommands();
std::vector<Command> tableCommands();
std::vector<Command> namespaceCommands();
std::vector<Command> readCommands();
std::vector<Command> writeCommands();
std::vector<Command> regionCommands();
std::vector<Command> toolCommands();
std::vector<Command> replicationCommands();
std::vector<Command> snapshotCommands();
std::vector<Command> labCommands();
std::vector<Command> securityCommands();

const std::vector<CommandGroup>& commandGroups();
const Command* findCommand(std::string_view name);
std::vector<std::string> commandNames();

/// Whether the stock shell has this command and we do not.
bool isMissingCommand(std::string_view name);

/// A command's outcome when it has no value.
inline Result<Value> nothingAfter(const Result<void>& result) {
  return result ? Result<Value>(Value()) : result.error();
}

/// The object that get_table returns.
inline Value tableHandle(const TableName& table) {
  return Value::handle(kTableClass, {Value::string(table.text())});
}

}  // namespace rowscope::shell
