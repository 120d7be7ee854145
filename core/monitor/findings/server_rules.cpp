#include <algorithm>

#include "model/text.h"
#include "model/units.h"
#include "monitor/findings/rules.h"

namespace rowscope::monitor {
namespace {

/// A strain counts if it lasts for the last three samples, or for the only two.
constexpr size_t kLastingSamples = 3;
constexpr double kFullMemoryShare = 0.9;
constexpr uint64_t kLeastLookups = 1000;
constexpr double kHotRegionShare = 0.15;
constexpr size_t kLeastImbalance = 4;
/// Of what is fair for one server.
constexpr double kUnfairLead = 1.5;

constexpr const char* kHeapSetting = "rowscope.regionserver.heap.size";

Finding& addAbout(Cause cause, const ServerName& server, std::vector<Finding>& findings) {
  return findings.emplace_back(
      Finding{.cause = cause, .server = server, .blanks = {{"server", server.address()}}});
}

Step settingStep(std::string name, std::string value) {
  return {.action = Step::Action::ChangeSetting, .name = std::move(name), .value = std::move(value)};
}

/// For hbase-site.xml.
std::string propertyText(std::string_view name, std::string_view value) {
  return fmt::format("<property><name>{}</name><value>{}</value></property>\n", name, value);
}

void addBalancing(const Snapshot& snapshot, Finding& finding) {
  if (!snapshot.balancerOn) finding.steps.push_back({Step::Action::SwitchBalancerOn});
  finding.steps.push_back({Step::Action::Balance});
}

Step doubledHeap(const ServerSample& server) {
  return settingStep(kHeapSetting, std::to_string(2 * server.maxHeapBytes.value_or(0)));
}

template <class Measure>
double leastLately(const std::vector<ServerStrain>& strain, const Measure& measure) {
  if (strain.size() < 2) return 0;
  const auto last = std::span(strain).last(std::min(strain.size(), kLastingSamples));
  return measure(*std::ranges::min_element(last, {}, measure));
}

class ServerJudge {
 public:
  ServerJudge(const Recent& recent, const ServerSample& server, std::vector<Finding>& findings)
      : recent_(recent), server_(server), strain_(recent.strainOf(server.name)), findings_(findings) {}

  void judge() {
    findTooManyRegions();
    findFullMemory();
    findLowHitRatio();
    // Each of HBase's settings is given at twice its default.
    findQueue(
        Cause::LongCallQueue, [](const ServerCounters& counters) { return counters.callQueue.value_or(0); },
        propertyText("hbase.regionserver.handler.count", "60"));
    findQueue(Cause::LongFlushQueue, &ServerCounters::flushQueue,
              propertyText("hbase.hstore.flusher.count", "4"));
    findQueue(Cause::LongCompactionQueue, &ServerCounters::compactionQueue,
              propertyText("hbase.regionserver.thread.compaction.small", "2"));
  }

 private:
  bool isSandbox() const { return recent_.snapshot().isSandbox; }

  void findTooManyRegions() {
    const size_t limit = recent_.thresholds().regionsPerServer;
    if (server_.regions <= limit) return;
    Finding& finding = addAbout(Cause::TooManyRegions, server_.name, findings_);
    finding.blanks["count"] = countText(server_.regions);
    finding.blanks["limit"] = countText(limit);
    if (isSandbox()) finding.steps.push_back({Step::Action::AddServer});
    addBalancing(recent_.snapshot(), finding);
  }

  void findFullMemory() {
    const double share = leastLately(strain_, [](const ServerStrain& strain) { return strain.memoryShare; });
    if (share < kFullMemoryShare) return;
    Finding& finding = addAbout(Cause::MemoryFull, server_.name, findings_);
    finding.blanks["share"] = percentText(share);
    finding.blanks["size"] = sizeText(strain_.back().memoryBytes);
    if (isSandbox()) {
      finding.steps = {doubledHeap(server_)};
    } else {
      finding.commands = fmt::format("export HBASE_REGIONSERVER_OPTS=\"$HBASE_REGIONSERVER_OPTS -Xmx{}m\"\n",
                                     server_.maxHeapBytes.value_or(0) * 2 >> 20);
    }
  }

  template <class Length>
  void findQueue(Cause cause, const Length& length, std::string setting) {
    const auto lengthIn = [&](const ServerStrain& strain) {
      return strain.counters ? static_cast<double>(std::invoke(length, *strain.counters)) : 0;
    };
    const double least = leastLately(strain_, lengthIn);
    if (least < static_cast<double>(recent_.thresholds().queueLength)) return;
    Finding& finding = addAbout(cause, server_.name, findings_);
    finding.blanks["count"] = rateText(lengthIn(strain_.back()));
    finding.blanks["least"] = rateText(least);
    if (isSandbox()) {
      finding.steps = {doubledHeap(server_)};
    } else {
      finding.commands = std::move(setting);
    }
  }

  void findLowHitRatio() {
    const auto first =
        std::ranges::find_if(strain_, [](const ServerStrain& strain) { return strain.counters.has_value(); });
    if (first == strain_.end() || !server_.counters) return;
    const ServerCounters before = first->counters.value_or(ServerCounters());
    const ServerCounters& now = *server_.counters;
    if (now.cacheHits < before.cacheHits || now.cacheMisses < before.cacheMisses) return;
    const uint64_t hits = now.cacheHits - before.cacheHits;
    const uint64_t lookups = hits + now.cacheMisses - before.cacheMisses;
    if (lookups < kLeastLookups) return;
    const double ratio = static_cast<double>(hits) / static_cast<double>(lookups);
    if (ratio >= recent_.thresholds().hitRatio) return;

    Finding& finding = addAbout(Cause::LowHitRatio, server_.name, findings_);
    finding.blanks.insert({{"share", percentText(ratio)},
                           {"count", countText(lookups)},
                           {"limit", percentText(recent_.thresholds().hitRatio)},
                           {"used", sizeText(now.cacheBytes)},
                           {"size", sizeText(now.cacheCapacityBytes)}});
    // The two shares may add up to 0.8 at most, so the one that falls goes first.
    const std::vector trade = {settingStep("hbase.regionserver.global.memstore.size", "0.2"),
                               settingStep("hfile.block.cache.size", "0.6")};
    if (isSandbox()) {
      const bool isTraded = now.cacheCapacityBytes * 100 >= server_.maxHeapBytes.value_or(0) * 59;
      finding.steps = isTraded ? std::vector{doubledHeap(server_)} : trade;
    } else {
      for (const Step& step : trade) finding.commands += propertyText(step.name, step.value);
    }
  }

  const Recent& recent_;
  const ServerSample& server_;
  const std::vector<ServerStrain> strain_;
  std::vector<Finding>& findings_;
};

void findDeadServers(const Snapshot& snapshot, std::vector<Finding>& findings) {
  for (const ServerName& dead : snapshot.deadServers) {
    const auto isBack = [&](const ServerSample& server) { return server.name.address() == dead.address(); };
    if (std::ranges::any_of(snapshot.servers, isBack)) continue;
    Finding& finding = addAbout(Cause::DeadServer, dead, findings);
    finding.blanks["count"] = countText(snapshot.servers.size());
    if (snapshot.isSandbox) {
      finding.steps.push_back({.action = Step::Action::RestartServer, .server = dead});
      addBalancing(snapshot, finding);
    } else {
      finding.commands = "hbase-daemon.sh start regionserver\n";
    }
  }
}

void findImbalance(const Snapshot& snapshot, std::vector<Finding>& findings) {
  if (snapshot.servers.size() < 2 || !snapshot.inTransition.empty()) return;
  const auto [least, most] = std::ranges::minmax_element(snapshot.servers, {}, &ServerSample::regions);
  const double mean =
      static_cast<double>(snapshot.regions.size()) / static_cast<double>(snapshot.servers.size());
  if (most->regions - least->regions < kLeastImbalance ||
      static_cast<double>(most->regions) < mean * kUnfairLead)
    return;
  Finding& finding = addAbout(Cause::Unbalanced, most->name, findings);
  finding.blanks.insert({{"count", countText(most->regions)},
                         {"target", least->name.address()},
                         {"least", countText(least->regions)},
                         {"mean", rateText(mean)}});
  addBalancing(snapshot, finding);
}

/// The balancer counts regions and not their load, so it leaves this alone.
void findSharedServer(const Recent& recent, std::vector<Finding>& findings) {
  const Snapshot& snapshot = recent.snapshot();
  std::map<ServerName, double> loads;
  for (const ServerSample& server : snapshot.servers) loads[server.name] = 0;
  std::vector<RegionTraffic> regions;
  double all = 0;
  for (const RegionCounts& table : snapshot.tables) {
    const auto own = recent.trafficOf(table.table);
    if (!own && !regionsOf(snapshot, table.table).empty()) return;
    if (!own || table.table.isSystem()) continue;
    for (const RegionTraffic& traffic : *own) {
      loads[traffic.region->server] += traffic.requests();
      all += traffic.requests();
      regions.push_back(traffic);
    }
  }
  if (loads.size() < 2 || !recent.isBusy(all)) return;
  const auto [least, most] =
      std::ranges::minmax_element(loads, {}, [](const auto& entry) { return entry.second; });
  const auto [busiest, load] = *most;
  if (load < all * kUnfairLead / static_cast<double>(loads.size())) return;
  std::erase_if(regions, [&, &server = busiest](const RegionTraffic& traffic) {
    return traffic.region->server != server || traffic.requests() < all * kHotRegionShare;
  });
  if (regions.size() < 2) return;
  const RegionTraffic& moved = *std::ranges::min_element(regions, {}, &RegionTraffic::requests);
  if (least->second + moved.requests() > load * 0.8) return;

  Finding& finding = findings.emplace_back(findingAbout(Cause::SharedServer, *moved.region));
  finding.blanks.insert({{"count", countText(regions.size())},
                         {"share", percentText(load / all)},
                         {"target", least->first.address()},
                         {"least", percentText(least->second / all)}});
  finding.steps = {{.action = Step::Action::Move,
                    .region = moved.region->info.value_or(RegionInfo()),
                    .server = least->first}};
}

}  // namespace

void judgeServers(const Recent& recent, std::vector<Finding>& findings) {
  findDeadServers(recent.snapshot(), findings);
  findImbalance(recent.snapshot(), findings);
  findSharedServer(recent, findings);
  for (const ServerSample& server : recent.snapshot().servers) ServerJudge(recent, server, findings).judge();
}

}  // namespace rowscope::monitor
