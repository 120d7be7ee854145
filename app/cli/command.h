#pragma once

#include <functional>
#include <memory>
#include <string>

#include "connect/connect.h"

namespace CLI {
class App;
}

namespace rowscope::cli {

enum class Exit : uint8_t { Done = 0, Failed = 1, Misused = 2 };

/// What every command gets from the program's own options.
struct Invocation {
  std::string cluster;   ///< As typed after --cluster; empty for the user's own sandbox.
  api::Context context;  ///< Stopped by Ctrl-C or SIGTERM.

  Result<connect::Connection> connect() const { return connect::open(cluster, context); }
};

/// An error is printed by the caller, which then exits with Failed.
using Run = std::function<Result<Exit>(const Invocation&)>;

/// Adds a subcommand that calls `run` once all arguments are parsed. Returns it, for its options.
CLI::App& addCommand(CLI::App& parent, const std::string& name, const std::string& description, Run run);

/// The same, for a command whose options fill in `arguments`.
template <class Arguments, class Action>
CLI::App& addCommand(CLI::App& parent, const std::string& name, const std::string& description,
                     const std::shared_ptr<Arguments>& arguments, Action action) {
  return addCommand(parent, name, description, [arguments, action](const Invocation& invocation) {
    return action(*arguments, invocation);
  });
}

/// Prints what is wrong with the arguments.
Exit misuse(std::string_view message);

}  // namespace rowscope::cli
