#include <CLI/CLI.hpp>

#include "api/internals.h"
#include "cli/commands.h"

namespace rowscope::cli {
namespace {

struct ServerArguments {
  std::string name;
  bool master = false;
};

Result<Exit> addServer(const ServerArguments& arguments, const Invocation& invocation) {
  RS_LET(const auto connection, invocation.connect());
  const api::AddServer request{.role = arguments.master ? api::Role::Master : api::Role::RegionServer};
  RS_LET(const auto name, connection.client->call(request, invocation.context));
  fmt::print("{}\n", name.text());
  return Exit::Done;
}

/// Kills or restarts the named server, and prints its new name if it gets one.
template <class Request>
Result<Exit> actOnServer(const ServerArguments& arguments, const Invocation& invocation) {
  const auto name = ServerName::parse(arguments.name);
  if (!name)
    return misuse(
        fmt::format("'{}' is not HOST,PORT,STARTCODE. status --json gives the names", arguments.name));
  RS_LET(const auto connection, invocation.connect());
  const auto answer = connection.client->call(Request{.server = *name}, invocation.context);
  if (!answer) return answer.error();
  if constexpr (std::is_same_v<Request, api::RestartServer>) fmt::print("{}\n", answer->text());
  return Exit::Done;
}

}  // namespace

void addServerCommand(CLI::App& app) {
  auto arguments = std::make_shared<ServerArguments>();
  auto& group =
      *app.add_subcommand("server", "Add, kill or restart a region server or a master of the sandbox")
           ->require_subcommand(1);
  const auto add = [&](const char* name, const char* description, auto action) -> CLI::App& {
    return addCommand(group, name, description, arguments, action);
  };
  add("add", "Start another, and print its name", addServer)
      .add_flag("--master", arguments->master, "A backup master");
  add("kill", "Drop its memory, as a crash would", actOnServer<api::KillServer>)
      .add_option("NAME", arguments->name, "HOST,PORT,STARTCODE, as status --json gives it")
      ->required();
  add("restart", "Start a killed one again, and print its new name", actOnServer<api::RestartServer>)
      .add_option("NAME", arguments->name, "HOST,PORT,STARTCODE, as status --json gives it")
      ->required();
}

}  // namespace rowscope::cli
