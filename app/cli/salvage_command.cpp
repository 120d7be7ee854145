#include <CLI/CLI.hpp>
#include <nlohmann/json.hpp>

#include "cli/commands.h"
#include "cli/options.h"
#include "cli/output.h"
#include "host/salvage.h"

namespace rowscope::cli {
namespace {

struct SalvageArguments {
  std::string folder;
  bool json = false;
};

Result<Exit> runSalvage(const SalvageArguments& arguments, const Invocation& invocation) {
  RS_LET(const auto losses, host::salvage(arguments.folder, invocation.context));
  if (arguments.json) {
    printJson({{"losses", losses}});
  } else if (losses.empty()) {
    fmt::print("No WAL is damaged. Nothing was lost.\n");
  } else {
    for (const std::string& loss : losses) fmt::print("The sandbox {}.\n", loss);
    fmt::print("The other writes were kept, and the damaged files are now in its folder named corrupt.\n");
  }
  return Exit::Done;
}

}  // namespace

void addSalvageCommand(CLI::App& app) {
  auto arguments = std::make_shared<SalvageArguments>();
  auto& command =
      addCommand(app, "salvage", "Keep what can be read of a sandbox's damaged WAL, so that it opens again",
                 arguments, runSalvage);
  command.add_option("DIR", arguments->folder, "The sandbox's folder")->required();
  addJsonFlag(command, arguments->json, "Print what was lost as JSON");
}

}  // namespace rowscope::cli
