#include <CLI/CLI.hpp>
#include <nlohmann/json.hpp>

#include "api/internals.h"
#include "cli/commands.h"
#include "cli/options.h"
#include "cli/output.h"
#include "model/clock.h"

namespace rowscope::cli {
namespace {

struct SnapshotArguments {
  std::string name;
  std::string table;
  std::string folder;
  bool json = false;
};

using SnapshotAction = Result<void> (*)(client::Client&, const SnapshotArguments&, const api::Context&);

Result<void> listSnapshots(client::Client& client, const SnapshotArguments& arguments,
                           const api::Context& context) {
  RS_LET(const auto snapshots, client.call(api::ListSnapshots(), context));
  Json list = Json::array();
  std::vector<std::vector<std::string>> rows = {{"SNAPSHOT", "TABLE", "TAKEN"}};
  for (const api::Snapshot& snapshot : snapshots) {
    list.push_back(
        {{"name", snapshot.name}, {"table", snapshot.table.text()}, {"created_ms", snapshot.createdMs}});
    rows.push_back({snapshot.name, snapshot.table.text(), localTimeText(snapshot.createdMs)});
  }
  arguments.json ? printJson(list) : printTable(rows);
  return {};
}

Result<void> takeSnapshot(client::Client& client, const SnapshotArguments& arguments,
                          const api::Context& context) {
  RS_TRY(client.call(api::TakeSnapshot{.name = arguments.name, .table = arguments.table}, context));
  fmt::print("Took snapshot {} of {}.\n", arguments.name, arguments.table);
  return {};
}

Result<void> cloneSnapshot(client::Client& client, const SnapshotArguments& arguments,
                           const api::Context& context) {
  RS_TRY(client.call(api::CloneSnapshot{.name = arguments.name, .table = arguments.table}, context));
  fmt::print("Made table {} from snapshot {}.\n", arguments.table, arguments.name);
  return {};
}

Result<void> restoreSnapshot(client::Client& client, const SnapshotArguments& arguments,
                             const api::Context& context) {
  auto restored = client.call(api::RestoreSnapshot{.name = arguments.name}, context);
  if (!restored && restored.error().code == ErrorCode::TableNotDisabled) {
    return restored.error().during("A restore discards all later writes, so first disable the table");
  }
  RS_TRY(restored);
  fmt::print("Restored snapshot {}.\n", arguments.name);
  return {};
}

Result<void> deleteSnapshot(client::Client& client, const SnapshotArguments& arguments,
                            const api::Context& context) {
  RS_TRY(client.call(api::DeleteSnapshot{.name = arguments.name}, context));
  fmt::print("Deleted snapshot {}.\n", arguments.name);
  return {};
}

/// Copying takes as long as the table is large. Ctrl-C still stops it.
api::Context forSnapshotCopy(const api::Context& context) { return context.within(std::chrono::hours(24)); }

Result<void> exportSnapshot(client::Client& client, const SnapshotArguments& arguments,
                            const api::Context& context) {
  const std::string folder = std::filesystem::absolute(arguments.folder);
  RS_TRY(
      client.call(api::ExportSnapshot{.name = arguments.name, .folder = folder}, forSnapshotCopy(context)));
  fmt::print("Exported snapshot {} to {}.\n", arguments.name, folder);
  return {};
}

Result<void> importSnapshot(client::Client& client, const SnapshotArguments& arguments,
                            const api::Context& context) {
  const std::string folder = std::filesystem::absolute(arguments.folder);
  RS_LET(const auto name, client.call(api::ImportSnapshot{.folder = folder}, forSnapshotCopy(context)));
  fmt::print("Imported snapshot {}. Clone it to make a table.\n", name);
  return {};
}

}  // namespace

void addSnapshotCommand(CLI::App& app) {
  auto& snapshot = *app.add_subcommand("snapshot", "Back tables up, and bring them back");
  snapshot.require_subcommand(1);
  const auto arguments = std::make_shared<SnapshotArguments>();
  const auto addOperand = [&](CLI::App& command, const std::string& name) {
    if (name == "NAME") return command.add_option(name, arguments->name, "The snapshot's name");
    if (name == "DIR") return command.add_option(name, arguments->folder, "The export's folder");
    return command.add_option(name, arguments->table, "NAME or NAMESPACE:NAME")->check(isTableName());
  };
  const auto add = [&](const char* name, const std::vector<std::string>& wanted, const char* description,
                       SnapshotAction action) -> CLI::App& {
    auto& command =
        addCommand(snapshot, name, description, [=](const Invocation& invocation) -> Result<Exit> {
          RS_LET(const auto connection, invocation.connect());
          RS_TRY(action(*connection.client, *arguments, invocation.context));
          return Exit::Done;
        });
    for (const std::string& operand : wanted) addOperand(command, operand)->required();
    return command;
  };
  addJsonFlag(add("list", {}, "Show the snapshots", listSnapshots), arguments->json);
  add("take", {"TABLE", "NAME"}, "Flush a table and keep its files as they are now", takeSnapshot);
  add("clone", {"NAME", "TABLE"}, "Make a new table from a snapshot", cloneSnapshot);
  add("restore", {"NAME"}, "Put a snapshot's own table, which must be disabled, back as it was",
      restoreSnapshot);
  add("delete", {"NAME"}, "Delete a snapshot", deleteSnapshot);
  add("export", {"NAME", "DIR"}, "Copy a sandbox's snapshot to a new or empty folder", exportSnapshot);
  add("import", {"DIR"}, "Copy an exported snapshot into a sandbox", importSnapshot);
}

}  // namespace rowscope::cli
