#include <CLI/CLI.hpp>

#include <cstring>

#include "cli/commands.h"
#include "cli/interrupt.h"
#include "cli/output.h"

namespace rowscope::cli {
namespace {

Run chosenCommand;

Exit runProgram(int argc, char** argv) {
  Invocation invocation;
  CLI::App app("Rowscope, a workbench for Apache HBase", "rowscope-cli");
  app.set_version_flag("--version", "rowscope-cli " ROWSCOPE_VERSION);
  app.add_option("--cluster", invocation.cluster,
                 "sandbox:DIR, temp:, hbase://HOST[:PORT], grpc://HOST:PORT, an hbase-site.xml, a .pass file "
                 "or a profile's "
                 "name. Default: your own sandbox")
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
    return app.exit(error) == 0 ? Exit::Done : Exit::Misused;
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
  if (std::fflush(stdout) != 0) {
    printError(makeError(ErrorCode::Disk, "Cannot write the output: {}", std::strerror(errno)));
    return Exit::Failed;
  }
  return *exit;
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
