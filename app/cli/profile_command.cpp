#include <CLI/CLI.hpp>
#include <nlohmann/json.hpp>

#include "cli/commands.h"
#include "cli/options.h"
#include "cli/output.h"
#include "model/text.h"

namespace rowscope::cli {
namespace {

/// What `add` and `set` were told to change.
struct ProfileEdit {
  std::string name;
  std::optional<std::string> newName;
  std::optional<std::string> address;
  std::optional<std::string> colour;
  std::optional<std::string> proxy;
  std::optional<bool> readOnly;
  std::vector<std::string> map;
  std::vector<std::string> unmap;
  std::map<std::string, std::optional<std::string>> security;  ///< By the name of the field.
};

// A saved address must mean the same from any folder, and after the site file has gone.
Result<connect::Profile> lastingProfile(const std::string& name, std::string address) {
  constexpr std::string_view kSandbox = "sandbox:";
  if (address.starts_with(kSandbox) && address != kSandbox) {
    address = std::string(kSandbox) + std::filesystem::absolute(address.substr(kSandbox.size())).string();
  }
  const connect::Profile profile = connect::newProfile(name, address);
  return connect::kindOf(address) == connect::AddressKind::Grpc ? profile : connect::withFileRead(profile);
}

Result<void> applyEdit(const ProfileEdit& edit, connect::Profile& profile) {
  profile.name = edit.newName.value_or(profile.name);
  profile.colour = edit.colour.value_or(profile.colour);
  profile.proxy = edit.proxy.value_or(profile.proxy);
  profile.readOnly = edit.readOnly.value_or(profile.readOnly);
  for (const connect::SecurityField& field : connect::securityFields()) {
    if (const auto& value = edit.security.at(field.name)) profile.security.*field.value = *value;
  }
  for (const std::string& advertised : edit.unmap) {
    if (profile.hostMap.erase(advertised) == 0) {
      return makeError(ErrorCode::InvalidArgument, "The host map has no entry for {}", advertised);
    }
  }
  for (const std::string& entry : edit.map) {
    const size_t equals = entry.find('=');
    if (equals == std::string::npos) {
      return makeError(ErrorCode::InvalidArgument, "--map takes ADVERTISED=REACHABLE, not '{}'", entry);
    }
    profile.hostMap[entry.substr(0, equals)] = entry.substr(equals + 1);
  }
  return connect::validate(profile);
}

void noteSaved(const connect::Profile& profile) {
  printNote(profile.readOnly
                ? fmt::format("Saved {}, read-only. To allow changes, run `profile set` with --writable.",
                              profile.name)
                : fmt::format("Saved {}.", profile.name));
}

Result<Exit> addProfile(const ProfileEdit& edit) {
  RS_LET(connect::Profile profile, lastingProfile(edit.name, *edit.address));
  if (const auto valid = applyEdit(edit, profile); !valid) return misuse(valid.error().message);
  RS_TRY(connect::ProfileStore().add(profile));
  noteSaved(profile);
  return Exit::Done;
}

Result<Exit> setProfile(const ProfileEdit& edit) {
  const connect::ProfileStore store;
  RS_LET(auto profile, store.find(edit.name));
  if (edit.address) {
    RS_LET(const auto other, lastingProfile(profile.name, *edit.address));
    // Leave to write to one cluster is not leave to write to another.
    if (other.address != profile.address) profile.readOnly |= other.readOnly;
    profile.address = other.address;
    profile.security.overlay(other.security);
  }
  if (const auto valid = applyEdit(edit, profile); !valid) return misuse(valid.error().message);
  RS_TRY(store.update(edit.name, profile));
  noteSaved(profile);
  return Exit::Done;
}

std::string pairsText(const auto& pairs) {
  return joinEach(pairs, " ", [](const auto& pair) { return pair.first + '=' + pair.second; });
}

Result<Exit> listProfiles(bool asJson) {
  RS_LET(const auto profiles, connect::ProfileStore().list());
  Json json = Json::array();
  std::vector<std::vector<std::string>> rows = {
      {"NAME", "ADDRESS", "ACCESS", "COLOUR", "PROXY", "HOST MAP", "SECURITY"}};
  for (const connect::Profile& profile : profiles) {
    Json security = Json::object();
    std::map<std::string, std::string> secured;
    for (const connect::SecurityField& field : connect::securityFields()) {
      const std::string& value = profile.security.*field.value;
      if (value.empty()) continue;
      security[field.name] = value;
      secured[field.name] = value;
    }
    json.push_back({{"name", profile.name},
                    {"address", profile.address},
                    {"read_only", profile.readOnly},
                    {"colour", profile.colour},
                    {"proxy", profile.proxy},
                    {"host_map", profile.hostMap},
                    {"security", security}});

    rows.push_back({profile.name, profile.address, profile.readOnly ? "read-only" : "writable",
                    profile.colour, profile.proxy, pairsText(profile.hostMap), pairsText(secured)});
  }
  asJson ? printJson(json) : printTable(rows);
  return Exit::Done;
}

// CLI11 would take an empty value for an absent one.
CLI::Option* addText(CLI::App& command, const std::string& name, std::optional<std::string>& target,
                     const std::string& description) {
  return command.add_option_function<std::string>(
      name, [&target](const std::string& text) { target = text; }, description);
}

void addEditOptions(CLI::App& command, ProfileEdit& edit) {
  addText(command, "--colour,--color", edit.colour, "The window's colour for this cluster")
      ->type_name("#RRGGBB");
  addText(command, "--proxy", edit.proxy, "A SOCKS5 proxy, as from ssh -D; '' for none")
      ->type_name("HOST:PORT");
  command
      .add_option("--map", edit.map,
                  "Dial another address for one that the cluster advertises; may be repeated")
      ->type_name("HOST[:PORT]=HOST[:PORT]")
      ->allow_extra_args(false);
  auto* readOnly = command.add_flag_callback(
      "--read-only", [&edit] { edit.readOnly = true; },
      "Refuse every change. A new profile for Apache HBase does");
  command.add_flag_callback(
             "--writable", [&edit] { edit.readOnly = false; }, "Allow changes")
      ->excludes(readOnly);
  for (const connect::SecurityField& field : connect::securityFields()) {
    addText(command, fmt::format("--{}", field.name), edit.security[field.name], field.help)
        ->type_name(field.form)
        ->group("Security ('' restores a default)");
  }
}

}  // namespace

void addProfileCommand(CLI::App& app) {
  auto& profile = *app.add_subcommand("profile", "Save clusters under names, for --cluster NAME");
  profile.require_subcommand(1);
  const auto edit = std::make_shared<ProfileEdit>();

  auto& add = addCommand(profile, "add", "Save a new profile",
                         [edit](const Invocation&) { return addProfile(*edit); });
  add.add_option("NAME", edit->name, "The profile's name")->required();
  addText(add, "ADDRESS", edit->address, "Any address, or an hbase-site.xml or .pass file to take it from")
      ->required();
  addEditOptions(add, *edit);

  const auto json = std::make_shared<bool>(false);
  auto& list = addCommand(profile, "list", "Show the saved profiles",
                          [json](const Invocation&) { return listProfiles(*json); });
  addJsonFlag(list, *json);

  auto& set =
      addCommand(profile, "set", "Change a profile", [edit](const Invocation&) { return setProfile(*edit); });
  set.add_option("NAME", edit->name, "The profile's name")->required();
  addText(set, "--name", edit->newName, "Rename it");
  addText(set, "--address", edit->address, "Point it at another cluster");
  set.add_option("--unmap", edit->unmap, "Remove an entry from the host map")
      ->type_name("HOST[:PORT]")
      ->allow_extra_args(false);
  addEditOptions(set, *edit);

  const auto remove = [edit](const Invocation&) -> Result<Exit> {
    RS_TRY(connect::ProfileStore().remove(edit->name));
    return Exit::Done;
  };
  addCommand(profile, "remove", "Forget a profile. Its cluster is not touched", remove)
      .add_option("NAME", edit->name, "The profile's name")
      ->required();
}

}  // namespace rowscope::cli
