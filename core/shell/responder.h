#pragma once

#include <set>

#include "shell/commands/command.h"
#include "shell/java/names.h"

namespace rowscope::shell {

struct Raised {
  std::string className;
  std::string message;
};

/// What Ruby gets for a method or a constant that it asked about.
using Answer = std::variant<Value, Raised>;

/// Gives meaning to all that Ruby itself lacks, for the length of one statement.
class Responder {
 public:
  struct Scope {
    client::Client& client;
    Terminal& terminal;
    JavaImports& imports;
    WritePace& pace;
    const api::Context& context;
    std::string_view statement;
    bool raiseErrors = false;  ///< A failed command raises, instead of printing its error and giving nil.
    bool readsFiles = true;
  };

  explicit Responder(Scope scope) : scope_(scope) {}

  /// May change `receiver`.
  Answer call(Value& receiver, const std::string& method, const Value& arguments);
  Answer constant(const Value& owner, const std::string& name);

  /// Prints an exception that nothing rescued, with its hints.
  void report(const Raised& raised);

  bool commandFailed() const { return commandFailed_; }
  std::optional<int> exitCode() const { return exitCode_; }

 private:
  Answer runCommand(std::string_view name, Value arguments);
  Answer callOnTable(const Value& table, const std::string& method, const Value& arguments);
  std::optional<Answer> callKernel(const std::string& method, const Value& arguments);
  Answer unknownName(const std::string& name, const Value& arguments);
  void printHints();

  Scope scope_;
  std::vector<std::string> hints_;
  std::set<std::string> hintsGiven_;  ///< A loop repeats its slips, but once is enough to be told.
  std::optional<std::string> raisedByCommand_;
  bool commandFailed_ = false;
  std::optional<int> exitCode_;
};

}  // namespace rowscope::shell
