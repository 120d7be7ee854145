#include <CLI/CLI.hpp>
#include <nlohmann/json.hpp>

#include <algorithm>

#include "cli/commands.h"
#include "cli/options.h"
#include "cli/watching.h"
#include "model/text.h"
#include "model/units.h"
#include "monitor/sampler.h"

namespace rowscope::cli {
namespace {

struct StatusArguments {
  std::optional<double> watch;
  std::string recording;
  bool json = false;
};

Json serverNamesJson(const std::vector<ServerName>& names) {
  Json list = Json::array();
  for (const auto& name : names) list.push_back(name.text());
  return list;
}

Json serverJson(const monitor::ServerSample& server) {
  const auto& counters = server.counters;
  Json json = {{"name", server.name.text()},
               {"regions", server.regions},
               {"reads", server.reads},
               {"writes", server.writes},
               {"calls", server.calls},
               {"cache_hits", counters ? Json(counters->cacheHits) : Json()},
               {"cache_misses", counters ? Json(counters->cacheMisses) : Json()},
               {"store_file_bytes", server.storeFileBytes},
               {"memstore_bytes", server.memStoreBytes}};
  if (!counters) json["cache_unavailable"] = counters.error().message;
  return json;
}

Json regionJson(const monitor::RegionSample& region) {
  return {{"table", region.table.text()},
          {"start", escapeBytes(region.startKey)},
          {"end", region.info ? Json(escapeBytes(region.info->endKey)) : Json()},
          {"server", region.server.text()},
          {"reads", region.load.reads},
          {"writes", region.load.writes},
          {"filtered_reads", region.load.filteredReads},
          {"store_files", region.load.storeFiles},
          {"store_file_bytes", region.load.storeFileBytes},
          {"memstore_bytes", region.load.memStoreBytes},
          {"name", escapeBytes(region.load.name)}};
}

Json statusJson(const monitor::Snapshot& snapshot) {
  Json json = {{"version", snapshot.version},
               {"cluster_id", snapshot.clusterId},
               {"master", snapshot.master.text()},
               {"backup_masters", serverNamesJson(snapshot.backupMasters)},
               {"dead_servers", serverNamesJson(snapshot.deadServers)},
               {"regions_in_transition", snapshot.inTransition.size()},
               {"servers", Json::array()},
               {"regions", Json::array()}};
  for (const auto& row : rollUp(snapshot, monitor::Level::Server)) {
    const auto address = [](const monitor::ServerSample& server) { return server.name.address(); };
    json["servers"].push_back(serverJson(*std::ranges::find(snapshot.servers, row.subject.key, address)));
    addFigures(json["servers"].back(), row, figuresOf(monitor::Level::Server));
  }
  const auto figures = figuresOf(monitor::Level::Region);
  for (const auto& row : rollUp(snapshot, monitor::Level::Region)) {
    json["regions"].push_back(regionJson(*row.region));
    addFigures(json["regions"].back(), row, figures);
  }
  return json;
}

std::string hitRatioText(const monitor::ServerSample& server) {
  if (!server.counters) return "unavailable";
  return server.lifetimeHitRatio ? percentText(*server.lifetimeHitRatio) : "-";
}

void printStatus(const monitor::Snapshot& snapshot) {
  fmt::print("Version {}, master {}\n{}\n\n", snapshot.version, snapshot.master.address(),
             censusText(snapshot));
  std::vector<std::vector<std::string>> rows = {
      {"SERVER", "REGIONS", "READS", "WRITES", "CACHE HITS", "FILES", "MEMSTORE"}};
  for (const auto& server : snapshot.servers) {
    rows.push_back({server.name.address(), countText(server.regions), countText(server.reads),
                    countText(server.writes), hitRatioText(server), sizeText(server.storeFileBytes),
                    sizeText(server.memStoreBytes)});
    if (!server.counters) printNote(server.counters.error().message);
  }
  printTable(rows, 1);

  rows = {{"TABLE", "START", "END", "SERVER", "READS", "WRITES", "FILES", "MEMSTORE"}};
  for (const auto& region : snapshot.regions) {
    rows.push_back({region.table.text(), readableBytes(region.startKey),
                    region.info ? readableBytes(region.info->endKey) : "unavailable", region.server.address(),
                    countText(region.load.reads), countText(region.load.writes),
                    sizeText(region.load.storeFileBytes), sizeText(region.load.memStoreBytes)});
  }
  fmt::print("\n");
  printTable(rows, 4);
}

Result<std::shared_ptr<const monitor::Snapshot>> watchCluster(const std::shared_ptr<client::Client>& client,
                                                              Seconds time, const api::Context& context) {
  constexpr std::chrono::seconds kLongestWindow(300);
  constexpr int kLeastIntervals = 3;
  monitor::Monitor monitor(
      client, nullptr,
      {.window = std::min(std::chrono::ceil<std::chrono::seconds>(time) + std::chrono::seconds(1),
                          kLongestWindow)});
  Result<std::shared_ptr<const monitor::Snapshot>> last = Error(ErrorCode::Cancelled, "Cancelled");
  ProgressLine line;
  const auto started = api::SteadyClock::now();
  RS_TRY(sampleFor(monitor, time, std::min<Seconds>(monitor.interval(), time / kLeastIntervals), context,
                   [&](auto snapshot) {
                     last = std::move(snapshot);
                     line.show(fmt::format("Watching: {:.0f} of {} s",
                                           Seconds(api::SteadyClock::now() - started).count(), time.count()));
                     return Result<void>();
                   }));
  return last;
}

Result<std::shared_ptr<const monitor::Snapshot>> readStatus(const StatusArguments& arguments,
                                                            const Invocation& invocation) {
  if (!arguments.recording.empty()) {
    RS_LET(const auto history, monitor::History::open(arguments.recording));
    RS_LET(auto last, history->snapshotAt(INT64_MAX));
    if (!last) return makeError(ErrorCode::InvalidArgument, "{} holds no sample", arguments.recording);
    return last;
  }
  RS_LET(const auto connection, invocation.connect());
  if (arguments.watch) return watchCluster(connection.client, Seconds(*arguments.watch), invocation.context);
  return monitor::Sampler(connection.client).sample(invocation.context);
}

Result<Exit> runStatus(const StatusArguments& arguments, const Invocation& invocation) {
  RS_LET(const auto snapshot, readStatus(arguments, invocation));
  const bool isJudged = arguments.watch || !arguments.recording.empty();
  if (arguments.json) {
    Json json = statusJson(*snapshot);
    if (isJudged) json["findings"] = findingsJson(*snapshot);
    printJson(json);
  } else {
    printStatus(*snapshot);
    if (isJudged) printFindings(*snapshot);
  }
  return Exit::Done;
}

}  // namespace

void addStatusCommand(CLI::App& app) {
  auto arguments = std::make_shared<StatusArguments>();
  auto& command = addCommand(app, "status", "Show the servers and regions, with their request counts",
                             arguments, runStatus);
  auto* watch =
      command.add_option("--watch", arguments->watch, "Sample for this long, and add rates and findings")
          ->type_name("SECONDS")
          ->check(between(0.1, 1e9));
  command
      .add_option("--recording", arguments->recording,
                  "Show the last sample of a recording, and connect to nothing")
      ->type_name("FILE")
      ->excludes(watch);
  addJsonFlag(command, arguments->json);
}

}  // namespace rowscope::cli
