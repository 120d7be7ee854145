#include <CLI/CLI.hpp>
#include <nlohmann/json.hpp>

#include "cli/commands.h"
#include "cli/options.h"
#include "cli/output.h"
#include "model/units.h"
#include "transfer/bulk_load.h"

namespace rowscope::cli {
namespace {

struct BulkLoadArguments {
  std::string table;
  std::vector<std::string> paths;
  bool json = false;
};

Result<transfer::BulkCounts> loadWithProgress(const BulkLoadArguments& arguments,
                                              const Invocation& invocation) {
  RS_LET(const auto connection, invocation.connect());
  ProgressLine line;
  const auto progress = [&](const transfer::BulkCounts& soFar) {
    line.show(soFar.cellsLoaded == 0 ? "Checked " + counted(soFar.files, "file")
                                     : fmt::format("Loaded {} of {} cells", countText(soFar.cellsLoaded),
                                                   countText(soFar.cells)));
  };
  return transfer::loadHFiles(*connection.client, arguments.table,
                              {arguments.paths.begin(), arguments.paths.end()}, progress, invocation.context);
}

Result<Exit> runBulkLoad(const BulkLoadArguments& arguments, const Invocation& invocation) {
  RS_LET(const auto counts, loadWithProgress(arguments, invocation));
  if (arguments.json) {
    printJson({{"table", arguments.table},
               {"files", counts.files},
               {"files_cut", counts.filesCut},
               {"cells", counts.cells}});
  } else {
    fmt::print("Loaded {} from {} into {}.\n", counted(counts.cells, "cell"), counted(counts.files, "file"),
               arguments.table);
  }
  return Exit::Done;
}

}  // namespace

void addBulkLoadCommand(CLI::App& app) {
  auto arguments = std::make_shared<BulkLoadArguments>();
  auto& command = addCommand(app, "bulkload", "Add HFiles to a table, past its WAL and MemStores", arguments,
                             runBulkLoad);
  command.add_option("TABLE", arguments->table, "NAME or NAMESPACE:NAME")->required()->check(isTableName());
  command
      .add_option("PATH", arguments->paths, "HFiles, or folders of them. The servers must be on this machine")
      ->required();
  addJsonFlag(command, arguments->json, "Print the counts as JSON");
}

}  // namespace rowscope::cli
