#include <absl/strings/str_join.h>

#include "os/processes.h"
#include "shell/commands/columns.h"

namespace rowscope::shell {
namespace {

Result<Value> versionCommand(Call& call) {
  RS_LET(const auto status, call.ask(api::GetClusterStatus{}));
  call.out.line("{}, through Rowscope's shell", status.version);
  return Value();
}

Result<Value> whoamiCommand(Call& call) {
  auto identity = call.ask(api::WhoAmI{});
  if (!identity && identity.error().code == ErrorCode::Unsupported) {
    const auto own = os::userName();
    if (!own) return refusal("This system has no name for user {}", os::userId());
    identity = api::Identity{.user = *own};
  }
  RS_TRY(identity);
  call.out.line("{} (auth:{})", identity->user, identity->kerberos ? "KERBEROS" : "SIMPLE");
  // As in the stock shell, these are this machine's groups for the principal's short name.
  const auto names = os::groupsOf(identity->user.substr(0, identity->user.find_first_of("/@")));
  if (!names.empty()) call.out.line("    groups: {}", absl::StrJoin(names, ", "));
  return Value();
}

constexpr std::string_view kTableHelp =
    R"(A table object saves typing its name. create and get_table return one.
  t = get_table 't'
  t.put 'row', 'f:a', 'value'
  t.scan LIMIT => 10
Its methods: put, get, scan, count, delete, deleteall, incr, get_counter, append, get_splits, describe,
enable, disable, drop, flush, snapshot and name.)";

Result<Value> tableHelpCommand(Call& call) {
  call.out.line("{}", kTableHelp);
  return Value();
}

}  // namespace

std::vector<Command> generalCommands() {
  return {
      {"table_help", 0, 0, tableHelpCommand, kTableHelp},
      {"version", 0, 0, versionCommand, "Shows the cluster's version.\n  version"},
      {"whoami", 0, 0, whoamiCommand, "Shows the user that the cluster sees.\n  whoami"},
  };
}

}  // namespace rowscope::shell
