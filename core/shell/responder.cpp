#include "shell/responder.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "client/attempts.h"
#include "model/text.h"
#include "shell/commands/failure.h"
#include "shell/constants.h"
#include "shell/help.h"
#include "shell/hints.h"
#include "shell/java/dates.h"

namespace rowscope::shell {
namespace {

Answer answerOf(Result<Value> result) {
  if (result) return *std::move(result);
  return Raised{result.error().code == ErrorCode::Unsupported ? "NameError" : "ArgumentError",
                result.error().message};
}

Result<Value> runChecked(const Command& command, Call& call) {
  const auto given = std::ssize(call.arguments.items);
  const bool unlimited = command.mostArguments == kAnyNumber;
  if (given >= command.leastArguments && (unlimited || given <= command.mostArguments))
    return command.run(call);
  std::string expected = std::to_string(command.leastArguments);
  if (command.mostArguments != command.leastArguments)
    expected += unlimited ? "+" : fmt::format("..{}", command.mostArguments);
  if (command.name == "delete" && given == 2)
    call.hints.push_back(hintWithFix("delete needs a column.", call.statement, "delete", "deleteall"));
  if (command.name == "put" && given > command.mostArguments)
    call.hints.emplace_back("A put writes one cell: use one put for each column.");
  return refusal("wrong number of arguments (given {}, expected {})", given, expected);
}

std::string putsText(const Value& value) {
  if (!value.is(Value::Kind::Array) || value.items.empty()) {
    const std::string text = value.is(Value::Kind::Array) ? "" : toS(value);
    return text.ends_with('\n') ? text : text + '\n';
  }
  std::string text;
  for (const Value& item : value.items) text += putsText(item);
  return text;
}

/// What JRuby adds to Ruby's own classes, and Time#strftime, which mruby lacks.
std::optional<Answer> callOnRubyObject(const Value& receiver, const std::string& method,
                                       const Value& arguments) {
  if (method == "to_java_bytes" && receiver.is(Value::Kind::String)) return receiver;
  if (method == "from_java_bytes" && toS(receiver) == "String") return arguments[0];
  if (method == "to_java" && receiver.is(Value::Kind::Integer) &&
      (arguments[0].text == "int" || arguments[0].text == "short")) {
    Value box = Value::javaClass(arguments[0].text == "int" ? "java.lang.Integer" : "java.lang.Short");
    return answerOf(callJava(box, "new", Value::array({receiver})));
  }
  if (method == "to_java") return receiver;
  if (method == "strftime" && receiver.is(Value::Kind::Native) && receiver.text == "Time") {
    return Value::string(strftimeText(toS(arguments[0]),
                                      receiver[2].integer * 1000 + receiver[3].integer / 1000,
                                      receiver[4].integer != 0));
  }
  return std::nullopt;
}

}  // namespace

Answer Responder::call(Value& receiver, const std::string& method, const Value& arguments) {
  if (receiver.isHandle(kTableClass)) return callOnTable(receiver, method, arguments);
  if (receiver.is(Value::Kind::Handle) || receiver.is(Value::Kind::JavaClass))
    return answerOf(callJava(receiver, method, arguments));
  // A script's own classes can print too.
  const bool topLevel = receiver.is(Value::Kind::Main);
  if (topLevel || receiver.is(Value::Kind::Native)) {
    if (auto answer = callKernel(method, arguments)) return *std::move(answer);
  }
  if (topLevel)
    return findCommand(method) || isMissingCommand(method) ? runCommand(method, arguments)
                                                           : unknownName(method, arguments);
  if (auto answer = callOnRubyObject(receiver, method, arguments)) return *std::move(answer);
  return Raised{"NoMethodError", undefinedMethod(method, receiver)};
}

Answer Responder::runCommand(std::string_view name, Value arguments) {
  const Command* command = findCommand(name);
  Call call{scope_.client,    scope_.context,      scope_.terminal, scope_.pace, Printer(scope_.terminal),
            scope_.statement, std::move(arguments)};
  call.readsFiles = scope_.readsFiles;
  const auto started = api::SteadyClock::now();
  Result<Value> result =
      command ? runChecked(*command, call) : notSupported(fmt::format("The command {}", name));
  const std::chrono::duration<double> took = api::SteadyClock::now() - started;
  if (!result && scope_.context.stop.stop_requested())
    return Raised{"Interrupt", explainFailure(call, result.error())};

  const std::string failure = result ? "" : explainFailure(call, result.error());
  if (const auto typing = result ? std::nullopt : typingHint(scope_.statement)) call.hints = {*typing};
  hints_ = std::move(call.hints);
  if (!result && scope_.raiseErrors) return Raised{"RuntimeError", *(raisedByCommand_ = failure)};
  if (!result) call.out.line("\nERROR: {}", failure);
  printHints();
  if (!result) call.out.line("\nFor usage try 'help \"{}\"'\n", command ? command->name : name);
  call.out.row(fmt::format("Took {:.4f} seconds", took.count()));
  commandFailed_ |= !result;
  return std::move(result).value_or(Value());
}

Answer Responder::callOnTable(const Value& table, const std::string& method, const Value& arguments) {
  static const std::set<std::string> kMethods = {
      "append", "count", "delete",      "deleteall",  "describe", "disable", "drop", "enable",
      "flush",  "get",   "get_counter", "get_splits", "incr",     "put",     "scan", "snapshot"};
  if (method == "name") return table[0];
  if (method == "to_s" || method == "inspect") return Value::string(inspect(table));
  if (method == "close") return Value();
  if (method == "help")
    return *callKernel(method, arguments.items.empty() ? Value::strings({"table_help"}) : arguments);
  if (!kMethods.contains(method)) return Raised{"NoMethodError", undefinedMethod(method, table)};
  Value withName = arguments;
  withName.items.insert(withName.items.begin(), table[0]);
  return runCommand(method, std::move(withName));
}

std::optional<Answer> Responder::callKernel(const std::string& method, const Value& arguments) {
  Terminal& terminal = scope_.terminal;
  if (method == "puts") {
    terminal.write(putsText(arguments));
  } else if (method == "print") {
    for (const Value& item : arguments.items) terminal.write(toS(item));
  } else if (method == "p" || method == "pp") {
    for (const Value& item : arguments.items) terminal.write(inspect(item) + '\n');
    return arguments.items.size() > 1 ? arguments : arguments[0];
  } else if (method == "help" || method == "tools") {
    terminal.write(helpText(method == "tools" ? method : toS(arguments[0])));
  } else if (method == "exit" || method == "quit") {
    exitCode_ = arguments[0].is(Value::Kind::Boolean) ? !arguments[0].truthy()
                                                      : static_cast<int>(arguments[0].integer);
    return Raised{"SystemExit", "exit"};
  } else if (method == "sleep") {
    const double seconds = std::clamp(std::strtod(toS(arguments[0]).c_str(), nullptr), 0.0, 1e9);
    client::sleepUntil(api::SteadyClock::now() + std::chrono::microseconds(std::llround(seconds * 1e6)),
                       scope_.context);
    if (scope_.context.stop.stop_requested()) return Raised{"Interrupt", "Cancelled"};
    return Value::number(std::llround(seconds));
  } else if (method == "import" || method == "java_import") {
    return answerOf(scope_.imports.add(arguments[0]));
  } else if (method == "org" || method == "java") {
    return Value::handle(kJavaPackage, {Value::string(method)});
  } else if (method == "require" || method == "load") {
    if (arguments[0].text == "java" || arguments[0].text == "time") return Value::boolean(false);
    return Raised{"LoadError", fmt::format("no such file to load -- {}: this shell cannot reach files",
                                           toS(arguments[0]))};
  } else {
    return std::nullopt;
  }
  return Value();
}

Answer Responder::unknownName(const std::string& name, const Value& arguments) {
  const auto meant = nearestWord(name, commandNames());
  const std::string_view statement = trimmed(scope_.statement);
  const bool startsStatement = statement.substr(0, statement.find_first_of(" \t\n('\".,;")) == name;
  if (meant && startsStatement) {
    hints_ = {hintWithFix(fmt::format("There is no command {}.", name), scope_.statement, name, *meant)};
  } else if (!startsStatement && arguments.items.empty()) {
    hints_ = {quotingHint(scope_.statement, name)};
  }
  if (arguments.items.empty())
    return Raised{"NameError",
                  fmt::format("undefined local variable or method `{}' for #<HBaseReceiver>", name)};
  return Raised{"NoMethodError", undefinedMethod(name, {.kind = Value::Kind::Main}) +
                                     (meant ? "\nDid you mean?  " + *meant : "")};
}

Answer Responder::constant(const Value& owner, const std::string& name) {
  if (owner.is(Value::Kind::JavaClass)) return answerOf(javaConstant(owner, name));
  if (const auto option = constantValue(name)) return Value::string(*option);
  if (name == "TRUE" || name == "FALSE") return Value::boolean(name == "TRUE");
  if (name == "NIL") return Value();
  if (auto imported = scope_.imports.find(name)) return *std::move(imported);
  if (name == "Java" || name == "HBaseConstants") return Value::javaClass(name);

  static const std::set<std::string> kWithheld = {
      "Dir", "ENV", "File", "IO", "Process", "Regexp", "Socket", "STDIN", "STDOUT", "TCPSocket", "Thread"};
  std::string message = "uninitialized constant HBaseReceiver::" + name;
  if (kWithheld.contains(name)) {
    hints_ = {"This shell's Ruby has no files, sockets, programs, threads or regular expressions."};
  } else if (const auto javaClass = JavaImports::importFor(name)) {
    hints_ = {"First: import " + *javaClass};
  } else if (const auto meant = nearestWord(name, constantNames())) {
    message += "\nDid you mean?  HBaseReceiver::" + *meant;
    hints_ = {hintWithFix(fmt::format("The option is spelt {}.", *meant), scope_.statement, name, *meant)};
  } else {
    hints_ = {quotingHint(scope_.statement, name)};
  }
  return Raised{"NameError", message};
}

void Responder::report(const Raised& raised) {
  Printer out(scope_.terminal);
  if (raised.className == "Interrupt") {
    out.line("Interrupted{}", raised.message.find("may have been applied") == std::string::npos
                                  ? ""
                                  : ": the last write may have been applied");
    return;
  }
  if (raised.message == raisedByCommand_) {
    out.line("\nERROR: {}", raised.message);
  } else {
    const size_t firstLine = std::min(raised.message.find('\n'), raised.message.size());
    out.line("Traceback (most recent call last):\n{} ({}){}", raised.className,
             raised.message.substr(0, firstLine), raised.message.substr(firstLine));
    if (const auto typing = typingHint(scope_.statement)) hints_ = {*typing};
  }
  printHints();
}

void Responder::printHints() {
  for (const std::string& hint : std::exchange(hints_, {})) {
    if (hintsGiven_.insert(hint).second) scope_.terminal.write(fmt::format("Hint: {}\n", hint));
  }
}

}  // namespace rowscope::shell
