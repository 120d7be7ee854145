// Commands that maintain regions and servers.

#include <algorithm>

#include "shell/commands/lookup.h"

namespace rowscope::shell {
namespace {

/// A whole table, or one of its regions.
struct Target {
  TableName table;
  std::optional<Bytes> row;
};

Result<std::vector<Target>> targetsOnServer(Call& call) {
  RS_LET(const auto server, findServer(call, toS(call[0])));
  RS_LET(const auto loads, call.client.call(server.name, api::GetRegionLoads{}, call.context));
  std::vector<Target> targets;
  for (const auto& load : loads) {
    if (const auto parts = parseRegionName(load.name)) targets.push_back({parts->table, parts->startKey});
  }
  return targets;
}

/// What the first argument names: a region, a server's regions, or a table.
Result<std::vector<Target>> targetsOf(Call& call) {
  const std::string name = toS(call[0]);
  if (looksLikeRegion(name)) {
    const auto found = findRegion(call, name);
    if (found) return std::vector<Target>{{found->region.table, found->region.startKey}};
    if (found.error().code != ErrorCode::UnknownRegion || !validate(call.table())) return found.error();
  }
  if (name.find(',') != std::string::npos) return targetsOnServer(call);
  return std::vector<Target>{{call.table()}};
}

Result<Value> flushCommand(Call& call) {
  const auto family = call[1].isNil() ? std::nullopt : std::optional(toS(call[1]));
  RS_LET(const auto targets, targetsOf(call));
  for (const auto& target : targets)
    RS_TRY(call.client.flushFamily(target.table, family, target.row, call.context));
  return Value();
}

Result<Value> compactTargets(Call& call, const Result<std::vector<Target>>& targets,
                             client::Client::Compaction compaction) {
  if (!targets) return targets.error();
  for (const auto& target : *targets) {
    compaction.row = target.row;
    RS_TRY(call.client.compact(target.table, compaction, call.context));
  }
  return Value();
}

template <bool kMajor>
Result<Value> compactCommand(Call& call) {
  if (call[2].text == "MOB") return notSupported("A MOB compaction");
  if (!call[2].isNil() && call[2].text != "NORMAL") return refusal("only NORMAL or MOB accepted for type!");
  return compactTargets(
      call, targetsOf(call),
      {.major = kMajor, .family = call[1].isNil() ? std::nullopt : std::optional(toS(call[1]))});
}

Result<Value> compactServerCommand(Call& call) {
  return compactTargets(call, targetsOnServer(call), {.major = call[1].truthy()});
}

Result<Value> compactionStateCommand(Call& call) {
  constexpr std::array<std::string_view, 4> kStates = {"NONE", "MINOR", "MAJOR", "MAJOR_AND_MINOR"};
  RS_LET(const auto state, call.client.compactionState(call.table(), call.context));
  call.out.row(kStates.at(static_cast<size_t>(state)));
  return Value::string(kStates.at(static_cast<size_t>(state)));
}

Result<Value> splitCommand(Call& call) {
  std::optional<Bytes> key;
  if (!call[1].isNil()) {
    RS_LET(key, stringOf(call[1]));
  }
  RS_LET(const auto targets, targetsOf(call));
  for (const auto& target : targets) {
    RS_LET(const auto regions, call.client.regions(target.table, call.context));
    for (const auto& location : regions) {
      const RegionInfo& region = location.region;
      if (target.row ? region.startKey != *target.row : key && !region.contains(*key)) continue;
      const auto split = call.ask(api::SplitRegion{.region = region, .key = key});
      if (split) continue;
      if (!key)
        call.hints.push_back(fmt::format(
            "A small region has no middle to split at. Give a key: split '{}', 'KEY'", toS(call[0])));
      return split.error();
    }
  }
  return Value();
}

Result<Value> mergeCommand(Call& call) {
  std::vector<Value> names = flattened(call.arguments);
  api::MergeRegions request;
  if (names.size() > 2 && names.back().is(Value::Kind::Boolean)) {
    request.force = names.back().truthy();
    names.pop_back();
  }
  if (names.size() < 2) return refusal("Must pass at least 2 regions to merge");
  for (const Value& name : names) {
    RS_LET(const auto location, findRegion(call, toS(name)));
    request.regions.push_back(location.region);
  }
  return nothingAfter(call.ask(request));
}

Result<Value> moveCommand(Call& call) {
  RS_LET(const auto location, findRegion(call, toS(call[0])));
  api::MoveRegion request{.region = location.region};
  if (!call[1].isNil()) {
    RS_LET(const auto server, findServer(call, toS(call[1])));
    request.target = server.name;
  }
  return nothingAfter(call.ask(request));
}

Result<Value> shownBoolean(Call& call, const Result<bool>& answer, std::string_view label = {}) {
  if (!answer) return answer.error();
  call.out.row(fmt::format("{}{}", label, *answer));
  return Value::boolean(*answer);
}

Result<Value> balancerCommand(Call& call) {
  const bool force = call[0].text == "force";
  if (!force && !call[0].isNil()) return refusal("Invalid argument {}.", toS(call[0]));
  return shownBoolean(call, call.ask(api::Balance{.force = force}));
}

Result<Value> balanceSwitchCommand(Call& call) {
  return shownBoolean(call, call.ask(api::SetBalancer{.on = booleanOf(call[0])}),
                      "Previous balancer state : ");
}

Result<Value> balancerEnabledCommand(Call& call) {
  RS_LET(const auto status, call.ask(api::GetClusterStatus{}));
  return shownBoolean(call, status.balancerOn);
}

template <bool kLive>
Result<Value> listServersCommand(Call& call) {
  call.out.row("SERVERNAME");
  RS_LET(const auto status, call.ask(api::GetClusterStatus{}));
  std::vector<ServerName> names = status.deadServers;
  if (kLive) {
    names.clear();
    for (const auto& server : status.servers) names.push_back(server.name);
  }
  for (const auto& name : names) call.out.row(name.text());
  call.out.footer(names.size());
  return Value();
}

Result<Value> walRollCommand(Call& call) {
  RS_LET(const auto server, findServer(call, toS(call[0])));
  return nothingAfter(call.client.call(server.name, api::RollWal{}, call.context));
}

}  // namespace

std::vector<Command> toolCommands() {
  return {
      {"flush", 1, 2, flushCommand,
       "Writes the MemStores of a table, a region or a server to HFiles.\n  flush 't'\n  flush "
       "'ENCODED_NAME'"},
      {"compact", 1, 3, compactCommand<false>,
       "Asks for some HFiles of a table, a region or one family to be merged.\n  compact 't'\n  compact 't', "
       "'f'"},
      {"major_compact", 1, 3, compactCommand<true>,
       "Asks for each store to be rewritten as one HFile, without deleted, expired or excess versions.\n  "
       "major_compact 't'\n  major_compact 't', 'f'"},
      {"compact_rs", 1, 2, compactServerCommand,
       "Compacts every region of a server. With true, the compactions are major.\n  compact_rs 'host,16020', "
       "true"},
      {"compaction_state", 1, 1, compactionStateCommand,
       "Tells whether a table is being compacted.\n  compaction_state 't'"},
      {"split", 1, 2, splitCommand,
       "Splits a region, or each of a table's, at its middle or at a key.\n  split 't', 'key'\n  split "
       "'ENCODED_NAME'"},
      {"merge_region", 0, kAnyNumber, mergeCommand,
       "Joins neighbouring regions.\n  merge_region 'ENCODED_NAME', 'ENCODED_NAME'"},
      {"move", 1, 2, moveCommand,
       "Moves a region to the given server, or to any other.\n  move 'ENCODED_NAME', "
       "'host,16020,1700000000000'"},
      {"balancer", 0, 1, balancerCommand, "Evens out the regions over the servers now.\n  balancer"},
      {"balance_switch", 1, 1, balanceSwitchCommand,
       "Switches the balancer on or off, and tells how it was.\n  balance_switch false"},
      {"balancer_enabled", 0, 0, balancerEnabledCommand,
       "Tells whether the balancer is on.\n  balancer_enabled"},
      {"list_liveservers", 0, 0, listServersCommand<true>,
       "Lists the live region servers.\n  list_liveservers"},
      {"list_deadservers", 0, 0, listServersCommand<false>,
       "Lists the dead region servers.\n  list_deadservers"},
      {"wal_roll", 1, 1, walRollCommand,
       "Makes a server start a new WAL file.\n  wal_roll 'host,16020,1700000000000'"},
  };
}

}  // namespace rowscope::shell
