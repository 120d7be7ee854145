#include <CLI/CLI.hpp>
#include <nlohmann/json.hpp>

#include "api/internals.h"
#include "cli/commands.h"
#include "cli/options.h"
#include "cli/output.h"

namespace rowscope::cli {
namespace {

struct SettingsArguments {
  std::vector<std::string> changes;
  bool json = false;
};

Result<Exit> runSettings(const SettingsArguments& arguments, const Invocation& invocation) {
  api::ChangeSettings request;
  for (const std::string& change : arguments.changes) {
    const size_t equals = change.find('=');
    if (equals == std::string::npos) return misuse(fmt::format("'{}' is not NAME=VALUE", change));
    request.values[change.substr(0, equals)] = change.substr(equals + 1);
  }
  RS_LET(const auto connection, invocation.connect());
  if (!request.values.empty()) RS_TRY(connection.client->call(request, invocation.context));
  RS_LET(const auto settings, connection.client->call(api::ListSettings{}, invocation.context));

  Json list = Json::array();
  std::vector<std::vector<std::string>> rows = {{"NAME", "VALUE", "DEFAULT", "MEANING"}};
  for (const auto& setting : settings) {
    if (!request.values.empty() && !request.values.contains(setting.name)) continue;
    list.push_back({{"name", setting.name},
                    {"value", setting.value},
                    {"default", setting.defaultValue},
                    {"meaning", setting.meaning}});
    rows.push_back({setting.name, setting.value, setting.defaultValue, setting.meaning});
  }
  arguments.json ? printJson({{"settings", list}}) : printTable(rows);
  return Exit::Done;
}

}  // namespace

void addSettingsCommand(CLI::App& app) {
  auto arguments = std::make_shared<SettingsArguments>();
  auto& command =
      addCommand(app, "settings", "List or change the sandbox's settings", arguments, runSettings);
  command.add_option("CHANGES", arguments->changes,
                     "NAME=VALUE takes effect at once and is kept; NAME= restores the default");
  addJsonFlag(command, arguments->json);
}

}  // namespace rowscope::cli
