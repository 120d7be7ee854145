#include <absl/strings/ascii.h>
#include <absl/strings/str_join.h>
#include <grp.h>
#include <pwd.h>
#include <unistd.h>

#include "shell/commands/columns.h"

namespace rowscope::shell {
namespace {

std::string serverText(const ServerName& name) {
  return fmt::format("{} {}", name.address(), name.startCode);
}

std::string loadText(const RegionLoad& load) {
  return fmt::format(
      "numberOfStores={}, numberOfStorefiles={}, storefileSizeMB={}, memstoreSizeMB={}, "
      "readRequestsCount={}, "
      "filteredReadRequestsCount={}, writeRequestsCount={}",
      load.stores, load.storeFiles, wholeMegabytes(load.storeFileBytes), wholeMegabytes(load.memStoreBytes),
      load.reads, load.filteredReads, load.writes);
}

void printServerLoad(Call& call, const ServerLoad& server, bool detailed) {
  RegionLoad total;
  for (const RegionLoad& load : server.regions) {
    total.stores += load.stores;
    total.storeFiles += load.storeFiles;
    total.storeFileBytes += load.storeFileBytes;
    total.memStoreBytes += load.memStoreBytes;
    total.reads += load.reads;
    total.filteredReads += load.filteredReads;
    total.writes += load.writes;
  }
  const std::string heap = server.usedHeapBytes && server.maxHeapBytes
                               ? fmt::format("usedHeapMB={}, maxHeapMB={}, ", *server.usedHeapBytes >> 20,
                                             *server.maxHeapBytes >> 20)
                               : "";
  call.out.line("    {}\n        numberOfOnlineRegions={}, {}{}", serverText(server.name),
                server.regions.size(), heap, loadText(total));
  if (!detailed) return;
  for (const RegionLoad& load : server.regions)
    call.out.line("        \"{}\"\n            {}", escapeBytes(load.name), loadText(load));
}

void printServers(Call& call, const ClusterStatus& status, bool detailed) {
  if (detailed) {
    call.out.line("version {}\n{} regionsInTransition", status.version, status.inTransition.size());
    for (const auto& entry : status.inTransition)
      call.out.line("    {} state={}", escapeBytes(entry.region.name()), entry.state);
  }
  call.out.line("active master:  {}\n{} backup masters", serverText(status.master),
                status.backupMasters.size());
  for (const auto& master : status.backupMasters) call.out.line("    {}", serverText(master));
  call.out.line("{} live servers", status.servers.size());
  for (const auto& server : status.servers) printServerLoad(call, server, detailed);
  call.out.line("{} dead servers", status.deadServers.size());
  for (const auto& server : status.deadServers) call.out.line("    {}", server.text());
}

void printReplication(Call& call, const ClusterStatus& status, const std::string& side) {
  call.out.line("version {}\n{} live servers", status.version, status.servers.size());
  for (const auto& server : status.servers) {
    call.out.line("    {}:", server.name.host);
    std::string source = "       SOURCE:";
    for (const auto& peer : server.replication) {
      source += fmt::format(
          " PeerID={0}\n         Normal Queue: {0}\n           SizeOfLogQueue={1}, Replication Lag={2}",
          peer.peerId, peer.queuedLogs, peer.lagMs);
    }
    if (side != "sink") call.out.line("{}", source);
    if (side != "source") call.out.line("      SINK: unavailable");
  }
}

Result<Value> statusCommand(Call& call) {
  RS_LET(const auto status, call.ask(api::GetClusterStatus{}));
  size_t regions = 0;
  for (const auto& server : status.servers) regions += server.regions.size();
  const std::string form = toS(call[0]);
  if (form == "replication") {
    printReplication(call, status, absl::AsciiStrToLower(toS(call[1])));
  } else if (form == "simple" || form == "detailed") {
    printServers(call, status, form == "detailed");
    if (form == "simple") call.out.line("Aggregate load: unavailable, regions: {}", regions);
  } else {
    call.out.line(
        "1 active master, {} backup masters, {} servers, {} dead, {:.4f} average load",
        status.backupMasters.size(), status.servers.size(), status.deadServers.size(),
        static_cast<double>(regions) / static_cast<double>(std::max<size_t>(status.servers.size(), 1)));
  }
  return Value();
}

Result<Value> versionCommand(Call& call) {
  RS_LET(const auto status, call.ask(api::GetClusterStatus{}));
  call.out.line("{}, through Rowscope's shell", status.version);
  return Value();
}

Result<Value> whoamiCommand(Call& call) {
  auto identity = call.ask(api::WhoAmI{});
  if (!identity && identity.error().code == ErrorCode::Unsupported) {
    const passwd* own = getpwuid(geteuid());
    if (!own) return refusal("This system has no name for user {}", geteuid());
    identity = api::Identity{.user = own->pw_name};
  }
  RS_TRY(identity);
  call.out.line("{} (auth:{})", identity->user, identity->kerberos ? "KERBEROS" : "SIMPLE");
  // As in the stock shell, these are this machine's groups for the principal's short name.
  const passwd* user = getpwnam(identity->user.substr(0, identity->user.find_first_of("/@")).c_str());
  if (!user) return Value();
  std::array<gid_t, 1024> ids{};
  int count = ids.size();
  getgrouplist(user->pw_name, user->pw_gid, ids.data(), &count);
  std::vector<std::string> names;
  for (const gid_t id : std::span(ids).first(std::min<size_t>(count, ids.size()))) {
    if (const group* entry = getgrgid(id)) names.emplace_back(entry->gr_name);
  }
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
      {"status", 0, 2, statusCommand,
       "Shows the cluster's servers and their load.\n  status\n  status 'simple'\n  status 'detailed'\n  "
       "status 'replication'"},
      {"table_help", 0, 0, tableHelpCommand, kTableHelp},
      {"version", 0, 0, versionCommand, "Shows the cluster's version.\n  version"},
      {"whoami", 0, 0, whoamiCommand, "Shows the user that the cluster sees.\n  whoami"},
  };
}

}  // namespace rowscope::shell
