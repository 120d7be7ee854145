#include "monitor/watched.h"

#include <algorithm>

#include "connect/connect.h"
#include "support/programs.h"
#include "support/test.h"
#include "workload/traffic_table.h"

namespace rowscope::testing {

Watched::Watched(const std::string& address) : client(must(connect::open(address)).client) {}

Watched::~Watched() {
  if (client->hasInternals()) return;
  for (const TableName& table : tables_) {
    must(client->call(api::DisableTable{.table = table}));
    must(client->call(api::DeleteTable{.table = table}));
  }
}

TableName Watched::trafficTable(uint64_t rows) {
  must(workload::loadTrafficTable(*client, tables_.emplace_back(uniqueName("watched")), rows));
  return tables_.back();
}

TableName Watched::emptyTable(std::vector<Bytes> splits, FamilySchema family) {
  const TableName name = tables_.emplace_back(uniqueName("watched"));
  must(client->call(api::CreateTable{.schema = {.name = name, .families = {std::move(family)}},
                                     .splits = std::move(splits)}));
  return name;
}

void Watched::start(const monitor::Thresholds& thresholds) {
  // Once to wait for the servers' reports, and again so that nothing from before is counted.
  for (int round = 0; round < 2; ++round) {
    monitor = std::make_unique<monitor::Monitor>(client, must(monitor::History::create()), thresholds);
    sample();
  }
}

bool Watched::isCurrent(const TableName& table) const {
  const auto seen = regionsOf(*last, table);
  size_t regions = 0;
  for (const monitor::ServerSample& server : last->servers) {
    const auto loads = client->call(server.name, api::GetRegionLoads{.table = table});
    for (const RegionLoad& load : loads.value_or(std::vector<RegionLoad>())) {
      const auto isSame = [&](const monitor::RegionSample& region) {
        const auto figures = [](const RegionLoad& own) {
          return std::tie(own.name, own.reads, own.writes, own.filteredReads, own.storeFiles);
        };
        return region.server == server.name && figures(region.load) == figures(load);
      };
      if (std::ranges::none_of(seen, isSame)) return false;
      ++regions;
    }
  }
  return regions == seen.size() && regions == must(client->regions(table)).size();
}

std::shared_ptr<const monitor::Snapshot> Watched::sample() {
  const auto before = std::exchange(last, nullptr);
  const auto hasReported = [&](const monitor::ServerSample& server) {
    const auto earlier = std::ranges::find(before->servers, server.name, &monitor::ServerSample::name);
    return earlier == before->servers.end() || server.reportTimeMs > earlier->reportTimeMs;
  };
  const auto isFresh = [&] {
    // Reports are timed to the millisecond, and HBase's come twice a second.
    QTest::qSleep(client->hasInternals() ? 2 : 200);
    last = must(monitor->sample());
    return (!before || std::ranges::all_of(last->servers, hasReported)) &&
           std::ranges::all_of(tables_, [&](const TableName& table) { return isCurrent(table); });
  };
  if (!eventually(isFresh, std::chrono::seconds(120)))
    failSetUp(Error(ErrorCode::Timeout, "The master's figures never caught up"));
  if (const auto failure = monitor->historyFailure()) failSetUp(*failure);
  return last;
}

workload::TrafficCounts Watched::run(workload::Traffic traffic) {
  traffic.rate = 0;
  const auto counts = must(workload::runTraffic(*client, traffic));
  sample();
  return counts;
}

void Watched::put(const TableName& table, uint64_t count, const std::function<uint64_t(uint64_t)>& row) {
  std::vector<Action> puts;
  for (uint64_t index = 0; index < count; ++index)
    puts.emplace_back(workload::trafficRow(workload::trafficKey(row(index)), index));
  for (auto& result : client->batch(table, std::move(puts))) must(std::move(result));
  sample();
}

void Watched::get(const TableName& table, uint64_t count, const std::function<uint64_t(uint64_t)>& row,
                  bool cacheBlocks) {
  std::vector<Action> gets;
  for (uint64_t index = 0; index < count; ++index) {
    Get one(workload::trafficKey(row(index)));
    one.cacheBlocks = cacheBlocks;
    gets.emplace_back(std::move(one));
  }
  for (auto& result : client->batch(table, std::move(gets))) must(std::move(result));
  sample();
}

void Watched::move(const RegionInfo& region, const ServerName& server) {
  const auto isThere = [&] {
    const auto regions = must(client->regions(region.table));
    return std::ranges::find(regions, region, &RegionLocation::region)->server == server;
  };
  if (!isThere()) must(client->call(api::MoveRegion{.region = region, .target = server}));
  if (!eventually(isThere)) failSetUp(Error(ErrorCode::Timeout, "The region did not move"));
}

std::string Watched::kindsAbout(const TableName& table) const {
  std::string kinds;
  for (const monitor::Finding& finding : last->findings) {
    // Where the regions lie is up to the cluster.
    if (finding.table != table || finding.cause == monitor::Cause::SharedServer) continue;
    kinds += (kinds.empty() ? "" : " ") + std::string(wordingOf(finding.cause).kind);
  }
  return kinds;
}

const monitor::Finding* Watched::find(monitor::Cause cause) const {
  const auto found = std::ranges::find_if(last->findings, [&](const monitor::Finding& finding) {
    return finding.cause == cause &&
           (finding.table.text().empty() || std::ranges::count(tables_, finding.table) > 0);
  });
  return found == last->findings.end() ? nullptr : &*found;
}

std::string Watched::wordsOf(const monitor::Finding* finding) {
  if (!finding) return "";
  const monitor::Wording& wording = wordingOf(finding->cause);
  const std::string words =
      fillBlanks(fmt::format("{}. {} {}", wording.title, wording.evidence, wording.remedy), *finding);
  if (words.find('{') != std::string::npos)
    failSetUp(Error(ErrorCode::Failed, "A blank is not filled: " + words));
  return words + "\n" + finding->commands;
}

}  // namespace rowscope::testing
