#include "shell/commands/command.h"

#include <absl/strings/str_split.h>

#include <algorithm>
#include <set>

#include "shell/hints.h"

namespace rowscope::shell {
namespace {

std::vector<Command> joined(std::vector<Command> first, const std::vector<Command>& second) {
  first.insert(first.end(), second.begin(), second.end());
  std::ranges::sort(first, {}, &Command::name);
  return first;
}

}  // namespace

Result<bool> Call::confirm(std::string_view question) {
  out.line("\n{} (y/n)?", question);
  const auto answer = terminal.readAnswer();
  RS_TRY(context.check());
  if (!answer) return refusal("The question got no answer, so nothing was done");
  return answer->starts_with('y') || answer->starts_with('Y');
}

void Call::hintAtIgnored(const Options& options) {
  for (const auto& [key, value] : options.left()) {
    const std::string name = toS(key);
    const std::string advice = fmt::format("The option {} was ignored.", inspect(key));
    if (key.is(Value::Kind::Symbol)) {
      hints.push_back(typingHint(statement).value_or(advice + " An option is written NAME => value."));
    } else if (const auto meant = nearestWord(name, options.known())) {
      hints.push_back(
          hintWithFix(fmt::format("{} Did you mean {}?", advice, *meant), statement, name, *meant));
    } else {
      hints.push_back(advice);
    }
  }
}

const std::vector<CommandGroup>& commandGroups() {
  static const std::vector<CommandGroup> kGroups = {{"general", joined(generalCommands(), statusCommands())},
                                                    {"ddl", joined(schemaCommands(), tableCommands())},
                                                    {"namespace", namespaceCommands()},
                                                    {"dml", joined(readCommands(), writeCommands())},
                                                    {"tools", joined(regionCommands(), toolCommands())},
                                                    {"replication", joined(replicationCommands(), {})},
                                                    {"snapshots", snapshotCommands()},
                                                    {"security", securityCommands()},
                                                    {"lab", labCommands()}};
  return kGroups;
}

const Command* findCommand(std::string_view name) {
  if (name == "desc") name = "describe";
  if (name == "hlog_roll") name = "wal_roll";
  for (const auto& group : commandGroups()) {
    const auto found = std::ranges::find(group.commands, name, &Command::name);
    if (found != group.commands.end()) return &*found;
  }
  return nullptr;
}

std::vector<std::string> commandNames() {
  std::vector<std::string> names = {"exit", "help", "import", "quit"};
  for (const auto& group : commandGroups()) {
    for (const auto& command : group.commands) names.emplace_back(command.name);
  }
  return names;
}

bool isMissingCommand(std::string_view name) {
  static const std::set<std::string, std::less<>> kMissing = absl::StrSplit(
      "assign unassign normalize normalizer_switch normalizer_enabled is_in_maintenance_mode "
      "clear_slowlog_responses close_region compaction_switch get_balancer_decisions "
      "get_balancer_rejections get_slowlog_responses get_largelog_responses zk_dump hbck_chore_run "
      "catalogjanitor_run catalogjanitor_switch catalogjanitor_enabled cleaner_chore_run "
      "cleaner_chore_switch cleaner_chore_enabled trace snapshot_cleanup_switch snapshot_cleanup_enabled "
      "splitormerge_switch splitormerge_enabled clear_compaction_queues clear_deadservers clear_block_cache "
      "stop_master stop_regionserver list_decommissioned_regionservers decommission_regionservers "
      "recommission_regionserver enable_table_replication disable_table_replication update_config "
      "update_all_config set_quota list_quotas list_quota_table_sizes list_quota_snapshots "
      "list_snapshot_sizes enable_rpc_throttle disable_rpc_throttle enable_exceed_throttle_quota "
      "disable_exceed_throttle_quota list_security_capabilities list_procedures list_locks add_labels "
      "list_labels set_auths get_auths clear_auths set_visibility debug",
      ' ');
  return kMissing.contains(name) || name.find("rsgroup") != std::string_view::npos;
}

}  // namespace rowscope::shell
