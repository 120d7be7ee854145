#include <CLI/CLI.hpp>

#include <fmt/format.h>

#include "cli/commands.h"
#include "cli/interrupt.h"
#include "cli/output.h"
#include "shell/hints.h"

namespace rowscope::cli {
namespace {

Run chosenCommand;

/// Says what is wrong, and which help to read: that of the last command that was understood.
Exit explainMisuse(const CLI::App& app, const CLI::ParseError& error) {
  const CLI::App* command = &app;
  std::string path = app.get_name();
  while (!command->get_subcommands().empty()) {
    command = command->get_subcommands().front();
    path += " " + command->get_name();
  }
  std::vector<std::string> choices;
  for (const CLI::App* choice : command->get_subcommands({})) choices.push_back(choice->get_name());
  const std::vector<std::string> unread = app.remaining(true);

  std::string message = error.what();
  if (!choices.empty() && !unread.empty() && !unread.front().starts_with('-')) {
    message = fmt::format("There is no command '{}'", unread.front());
    if (const auto meant = shell::nearestWord(unread.front(), choices))
      message += fmt::format(". Did you mean {}?", *meant);
  } else if (!choices.empty() && command != &app) {
    message = fmt::format("{} needs one of: {}", command->get_name(), fmt::join(choices, ", "));
  }
  return misuse(fmt::format("{}\nSee: {} --help", message, path));
}

/// A command may have flushed, and failed to, long before its end.
Exit checkOutput(Exit exit) {
  if (std::fflush(stdout) == 0 && std::ferror(stdout) == 0) return exit;
  printError(Error(ErrorCode::Disk, "Cannot write the output: the disk is full, or it was closed"));
  return Exit::Failed;
}

Exit runProgram(int argc, char** argv) {
  Invocation invocation;
  CLI::App app("Rowscope, a workbench for Apache HBase", "rowscope-cli");
  app.set_version_flag("--version", "rowscope-cli " ROWSCOPE_VERSION);
  app.add_option("--cluster", invocation.cluster,
                 "sandbox:DIR, temp:, hbase://HOST[:PORT], grpc://HOST:PORT, an hbase-site.xml,\n"
                 "a .pass file or a profile's name. Default: your own sandbox")
      ->type_name("ADDRESS");
  app.fallthrough();
  app.require_subcommand(0, 1);

  addShellCommand(app);
  addServeCommand(app);
  addStatusCommand(app);
  addTopCommand(app);
  addRecordCommand(app);
  addImportCommand(app);
  addExportCommand(app);
  addCopyCommand(app);
  addBulkLoadCommand(app);
  addLoadCommand(app);
  addHFileCommand(app);
  addSnapshotCommand(app);
  addSalvageCommand(app);
  addSettingsCommand(app);
  addEventsCommand(app);
  addServerCommand(app);
  addRowKeyCommand(app);
  addDoctorCommand(app);
  addProfileCommand(app);
  addCourseCommand(app);

  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    if (error.get_exit_code() != 0) return explainMisuse(app, error);
    app.exit(error);
    return checkOutput(Exit::Done);
  }
  if (!chosenCommand) {
    fmt::print(stderr, "{}", app.help());
    return Exit::Misused;
  }

  invocation.context.stop = watchForInterrupt();
  const Result<Exit> exit = chosenCommand(invocation);
  if (!exit) {
    printError(exit.error());
    return Exit::Failed;
  }
  return checkOutput(*exit);
}

}  // namespace

CLI::App& addCommand(CLI::App& parent, const std::string& name, const std::string& description, Run run) {
  return *parent.add_subcommand(name, description)->callback([run = std::move(run)] { chosenCommand = run; });
}

Exit misuse(std::string_view message) {
  fmt::print(stderr, "rowscope-cli: {}\n", message);
  return Exit::Misused;
}

}  // namespace rowscope::cli

int main(int argc, char** argv) {
  try {
    return static_cast<int>(rowscope::cli::runProgram(argc, argv));
  } catch (const std::exception& failure) {
    // Libraries throw when memory runs out or the output cannot be written.
    std::fprintf(stderr, "rowscope-cli: %s\n", failure.what());
    return static_cast<int>(rowscope::cli::Exit::Failed);
  }
}
