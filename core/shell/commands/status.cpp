// Commands that report on the servers.

#include <absl/strings/ascii.h>
#include <absl/strings/str_join.h>

#include <algorithm>
#include <chrono>

#include "model/clock.h"
#include "shell/commands/columns.h"
#include "shell/java/dates.h"

namespace rowscope::shell {
namespace {

using OptionalSize = std::optional<uint64_t> RegionLoad::*;

std::string serverText(const ServerName& name) {
  return fmt::format("{} {}", name.address(), name.startCode);
}

std::string transitionText(const RegionInTransition& entry, bool descriptive) {
  // The master does not send the server, so the stock shell always prints null.
  const int64_t since = entry.sinceMs.value_or(0);
  if (!descriptive)
    return fmt::format("{{{} state={}, ts={}, server=null}}", entry.region.encodedName(), entry.state, since);
  return fmt::format("{} state={}, ts={} ({}s ago), server=null", escapeBytes(entry.region.name()),
                     entry.state, javaDateText(since), (wallClockMs() - since) / 1000);
}

/// The figures of one region or of a server's, which HBase rounds region by region before it adds them up.
class LoadFigures {
 public:
  explicit LoadFigures(std::span<const RegionLoad> regions) : regions_(regions) {}

  uint64_t sum(auto field) const {
    uint64_t total = 0;
    for (const RegionLoad& load : regions_) total += std::invoke(field, load);
    return total;
  }

  uint64_t kilobytes(OptionalSize field) const {
    return sum([&](const RegionLoad& load) { return (load.*field).value_or(0) >> 10; });
  }

  uint64_t uncompressedMegabytes() const {
    return sum([](const RegionLoad& load) { return wholeMegabytes(load.uncompressedBytes.value_or(0)); });
  }

  std::string stores() const {
    return fmt::format("numberOfStores={}, numberOfStorefiles={}", sum(&RegionLoad::stores),
                       sum(&RegionLoad::storeFiles));
  }

  std::string sizes() const {
    const uint64_t files = sum([](const RegionLoad& load) { return wholeMegabytes(load.storeFileBytes); });
    std::string text = fmt::format("storefileSizeMB={}, ", files);
    if (const uint64_t plain = uncompressedMegabytes(); plain > 0)
      text +=
          fmt::format("compressionRatio={:.4f}, ", static_cast<double>(files) / static_cast<double>(plain));
    return text + fmt::format("memstoreSizeMB={}",
                              sum([](const RegionLoad& load) { return wholeMegabytes(load.memStoreBytes); }));
  }

  std::string writesAndUpkeep() const {
    const uint64_t toCompact = sum(&RegionLoad::compactingCells);
    const uint64_t compacted = sum(&RegionLoad::compactedCells);
    return fmt::format(
        "writeRequestsCount={}, rootIndexSizeKB={}, totalStaticIndexSizeKB={}, totalStaticBloomSizeKB={}, "
        "totalCompactingKVs={}, currentCompactedKVs={}, compactionProgressPct={}",
        sum(&RegionLoad::writes), kilobytes(&RegionLoad::rootIndexBytes), kilobytes(&RegionLoad::indexBytes),
        kilobytes(&RegionLoad::bloomBytes), toCompact, compacted,
        toCompact == 0 ? "NaN" : shareText(static_cast<float>(compacted) / static_cast<float>(toCompact)));
  }

 private:
  std::span<const RegionLoad> regions_;
};

void printRegionLoad(Call& call, const RegionLoad& load) {
  const LoadFigures figures({&load, 1});
  call.out.line("        {}", inspect(Value::string(escapeBytes(load.name))));
  call.out.line(
      "            {}, storeRefCount={}, storefileUncompressedSizeMB={}, lastMajorCompactionTimestamp={}, "
      "{}, "
      "readRequestsCount={}, {}, completeSequenceId={}, dataLocality={}",
      figures.stores(), load.storeReferences ? std::to_string(*load.storeReferences) : "unavailable",
      figures.uncompressedMegabytes(), load.lastMajorCompactionMs, figures.sizes(), load.reads,
      figures.writesAndUpkeep(), load.flushedSequence, shareText(load.locality));
}

void printServerLoad(Call& call, const ServerLoad& server) {
  const LoadFigures figures(server.regions);
  const auto heap = [](std::optional<uint64_t> bytes) {
    return bytes ? std::to_string(*bytes >> 20) : "unavailable";
  };
  call.out.line("    {}", serverText(server.name));
  call.out.line(
      "        requestsPerSecond={}.0, numberOfOnlineRegions={}, usedHeapMB={}, maxHeapMB={}, {}, "
      "storefileUncompressedSizeMB={}, {}, storefileIndexSizeKB={}, readRequestsCount={}, "
      "filteredReadRequestsCount={}, {}, coprocessors=[{}]",
      server.requestsPerSecond, server.regions.size(), heap(server.usedHeapBytes), heap(server.maxHeapBytes),
      figures.stores(), figures.uncompressedMegabytes(), figures.sizes(),
      figures.kilobytes(&RegionLoad::rootIndexBytes), figures.sum(&RegionLoad::reads),
      figures.sum(&RegionLoad::filteredReads), figures.writesAndUpkeep(),
      absl::StrJoin(server.coprocessors, ", "));
}

void printServers(Call& call, const ClusterStatus& status, bool detailed) {
  if (detailed) {
    call.out.line("version {}\n{} regionsInTransition", status.version, status.inTransition.size());
    for (const auto& entry : status.inTransition) call.out.line("    {}", transitionText(entry, false));
  }
  call.out.line("active master:  {}\n{} backup masters", serverText(status.master),
                status.backupMasters.size());
  for (const auto& master : status.backupMasters) call.out.line("    {}", serverText(master));
  if (detailed) call.out.line("master coprocessors: [{}]", absl::StrJoin(status.masterCoprocessors, ", "));
  call.out.line("{} live servers", status.servers.size());
  for (const auto& server : status.servers) {
    printServerLoad(call, server);
    for (size_t i = 0; detailed && i < server.regions.size(); ++i) printRegionLoad(call, server.regions[i]);
  }
  call.out.line("{} dead servers", status.deadServers.size());
  for (const auto& server : status.deadServers) call.out.line("    {}", server.text());
}

std::string queueText(const ReplicationLoad& queue) {
  const std::string title = fmt::format("\n         {} Queue: {}\n           ",
                                        queue.recovered ? "Recovered" : "Normal", queue.queueId);
  if (!queue.running) return title + "No Reader/Shipper threads runnning yet.";
  return fmt::format(
      "{}{}, SizeOfLogQueue={}, EditsReadFromLogQueue={}, OpsShippedToTarget={}, {}, Replication Lag={}",
      title,
      queue.lastShippedMs == 0 ? "No Ops shipped since last restart"
                               : fmt::format("AgeOfLastShippedOp={}, TimeStampOfLastShippedOp={}",
                                             queue.lastShippedAgeMs, javaDateText(queue.lastShippedMs)),
      queue.queuedLogs, queue.editsRead, queue.operationsShipped,
      queue.hasEdits ? "TimeStampOfNextToReplicate=" + javaDateText(queue.nextEditMs)
                     : "No edits for this source since it started",
      queue.lagMs);
}

std::string sinkText(const ReplicationSink& sink) {
  if (sink.lastAppliedMs == sink.startedMs)
    return fmt::format("TimeStampStarted={}, Waiting for OPs... ", sink.startedMs);
  return fmt::format("TimeStampStarted={}, AgeOfLastAppliedOp={}, TimeStampsOfLastAppliedOp={}",
                     sink.startedMs,
                     sink.lastAppliedAgeMs ? std::to_string(*sink.lastAppliedAgeMs) : "unavailable",
                     javaDateText(sink.lastAppliedMs));
}

void printReplication(Call& call, const ClusterStatus& status, const std::string& side) {
  call.out.line("version {}\n{} live servers", status.version, status.servers.size());
  for (const auto& server : status.servers) {
    if (!server.sink) continue;
    std::map<std::string, std::string> queuesByPeer;
    for (const auto& queue : server.replication) queuesByPeer[queue.peerId] += queueText(queue);
    std::string source = "       SOURCE:";
    for (const auto& [peer, queues] : queuesByPeer) source += fmt::format(" PeerID={}{}", peer, queues);
    call.out.line("    {}:", server.name.host);
    if (side != "sink") call.out.line("{}", source);
    if (side != "source") call.out.line("      SINK: {}", sinkText(*server.sink));
  }
}

Result<Value> statusCommand(Call& call) {
  RS_LET(const auto status, call.ask(api::GetClusterStatus{}));
  size_t regions = 0;
  uint64_t requests = 0;
  for (const auto& server : status.servers) {
    regions += server.regions.size();
    requests += server.requestsPerSecond;
  }
  const std::string form = toS(call[0]);
  if (form == "replication") {
    printReplication(call, status, absl::AsciiStrToLower(toS(call[1])));
  } else if (form == "simple" || form == "detailed") {
    printServers(call, status, form == "detailed");
    if (form == "simple") call.out.line("Aggregate load: {}, regions: {}", requests, regions);
  } else {
    call.out.line(
        "1 active master, {} backup masters, {} servers, {} dead, {:.4f} average load",
        status.backupMasters.size(), status.servers.size(), status.deadServers.size(),
        static_cast<double>(regions) / static_cast<double>(std::max<size_t>(status.servers.size(), 1)));
  }
  return Value();
}

Result<Value> ritCommand(Call& call) {
  RS_LET(const auto status, call.ask(api::GetClusterStatus{}));
  for (const auto& entry : status.inTransition) call.out.row(transitionText(entry, true));
  call.out.footer(status.inTransition.size());
  return Value();
}

using TaskLine = std::array<std::string, 5>;

void printTaskTable(Call& call, const std::vector<TaskLine>& lines, const std::array<size_t, 5>& widths) {
  std::string rule = "+";
  for (const size_t width : widths) rule += std::string(width + 2, '-') + '+';
  for (const TaskLine& cells : lines) {
    std::string line = "|";
    for (size_t i = 0; i < cells.size(); ++i) {
      const size_t dots = cells.at(i).size() > widths.at(i) ? std::min<size_t>(widths.at(i), 3) : 0;
      line += fmt::format(" {:<{}} |", cells.at(i).substr(0, widths.at(i) - dots) + std::string(dots, '.'),
                          widths.at(i));
    }
    call.out.line("{}\n{}", rule, line);
  }
  call.out.line("{}", rule);
}

/// `host`, `host,port` or a whole name.
bool namesServer(const Value& name, const ServerName& server) {
  return (server.text() + ',').starts_with(toS(name) + ',');
}

Result<Value> processListCommand(Call& call) {
  const bool filtered = checkTaskFilter(toS(call[0])).has_value();
  const std::string filter = filtered ? toS(call[0]) : "general";
  const std::vector<Value> names = flattened(call.arguments, filtered ? 1 : 0);
  RS_LET(const auto status, call.ask(api::GetClusterStatus{}));

  const int64_t now = wallClockMs();
  std::vector<TaskLine> lines = {{"Host", "Start Time", "State", "Description", "Status"}};
  std::array<size_t, 5> widths = {15, 19, 8, 0, 0};
  for (const ServerLoad& server : status.servers) {
    if (!names.empty() &&
        std::ranges::none_of(names, [&](const Value& name) { return namesServer(name, server.name); }))
      continue;
    RS_LET(auto tasks,
           call.client.call(server.name, api::ListTasks{.infoPort = server.infoPort, .filter = filter},
                            call.context));
    std::ranges::reverse(tasks);
    for (const ServerTask& task : tasks) {
      lines.push_back({server.name.host, localTimeText(task.startedMs), task.state, task.description,
                       fmt::format("{} (since {} seconds ago)", task.status,
                                   (now - task.endedMs.value_or(task.startedMs)) / 1000)});
      widths[3] = std::max(widths[3], std::min<size_t>(task.description.size(), 32));
      widths[4] = std::max(widths[4], std::min<size_t>(task.status.size() + 27, 36));
    }
  }
  call.out.line("{} tasks as of: {}", lines.size() - 1, localTimeText(now));
  if (lines.size() == 1) {
    call.out.line("No {} tasks currently running.", filter);
  } else {
    printTaskTable(call, lines, widths);
  }
  return Value();
}

}  // namespace

std::vector<Command> statusCommands() {
  return {
      {"processlist", 0, kAnyNumber, processListCommand,
       "Lists the servers' flushes, compactions and other tasks. The filter is general, all, handler, rpc or "
       "operation.\n  processlist\n  processlist 'all', 'host,16020'"},
      {"rit", 0, 0, ritCommand, "Lists the regions in transition.\n  rit"},
      {"status", 0, 2, statusCommand,
       "Shows the cluster's servers and their load.\n  status\n  status 'simple'\n  status 'detailed'\n  "
       "status 'replication', 'source'"},
  };
}

}  // namespace rowscope::shell
