#include "monitor/key_follower.h"

#include <algorithm>

#include "api/internals.h"
#include "monitor/key_loads.h"

namespace rowscope::monitor {
namespace {

constexpr size_t kRangesPerTable = 192;
constexpr size_t kMostPartsPerRegion = 64;
constexpr size_t kKeyLoadsPerTable = 64;

/// A busy server notes one key for many. Unless it noted this one again and again, it stands for its
/// neighbours.
constexpr size_t kLeastSightings = 3;

/// Cutting reads the region, and moves the heat map's rows, so it is done seldom and a little at a time.
constexpr auto kCuttingTime = std::chrono::milliseconds(50);
constexpr int64_t kLeastCutAgeMs = 10'000;

bool hasOutgrown(uint64_t before, uint64_t now) { return now > before + before / 4 || now < before / 2; }

/// Nothing in a MemStore says whether it adds rows or overwrites them, and it is larger than its file will
/// be.
uint64_t sizeForCutting(const RegionLoad& load) { return std::max(load.storeFileBytes, load.memStoreBytes); }

}  // namespace

KeyFollower::Cuts KeyFollower::follow(client::Client& client, Snapshot& snapshot,
                                      const api::Context& context) {
  auto samples = readSamples(client, snapshot, context);
  Cuts cuts = recut(client, snapshot, context);
  std::erase_if(highWater_, [&](const auto& entry) { return regionsOf(snapshot, entry.first).empty(); });
  for (const RegionCounts& table : snapshot.tables) {
    TableKeys keys{.table = table.table};
    std::vector<BytesView> borders;
    for (const RegionSample& region : regionsOf(snapshot, table.table)) {
      if (auto own = samples.extract(region.load.name))
        addRegion(region, std::move(own.mapped()), keys, borders);
    }
    if (keys.loads.empty()) continue;
    keys.distinctRows = static_cast<uint32_t>(keys.loads.size());
    judgeRise(keys);
    keys.loads = gatherLoads(std::move(keys.loads), kKeyLoadsPerTable, borders);
    snapshot.keys.push_back(std::move(keys));
  }
  return cuts;
}

std::map<Bytes, std::vector<KeySample>> KeyFollower::readSamples(client::Client& client,
                                                                 const Snapshot& snapshot,
                                                                 const api::Context& context) {
  std::map<Bytes, std::vector<KeySample>> byRegion;
  decltype(positions_) positions;
  for (const ServerSample& server : snapshot.servers) {
    api::ReadKeySamples request{.server = server.name};
    if (const auto known = positions_.find(server.name); known != positions_.end())
      request.from = known->second;
    auto answer = client.call(request, context);
    if (!answer) continue;
    positions[server.name] = answer->next;
    for (KeySample& sample : answer->samples) byRegion[sample.region].push_back(std::move(sample));
  }
  positions_ = std::move(positions);
  return byRegion;
}

/// Adds a load for each row. They are scaled to add up to the region's rates, which are exact.
void KeyFollower::addRegion(const RegionSample& region, std::vector<KeySample> samples, TableKeys& keys,
                            std::vector<BytesView>& borders) const {
  if (!region.rates.reads || !region.rates.writes) return;
  double reads = 0;
  double writes = 0;
  for (const KeySample& sample : samples) (sample.write ? writes : reads) += sample.weight;
  std::ranges::sort(samples, {}, &KeySample::row);
  for (auto sample = samples.begin(); sample != samples.end();) {
    KeyLoad load{.first = sample->row, .last = sample->row};
    size_t sightings = 0;
    size_t weight = 0;
    for (; sample != samples.end() && sample->row == load.first; ++sample) {
      const double rate = sample->write ? *region.rates.writes / writes : *region.rates.reads / reads;
      (sample->write ? load.writes : load.reads) += static_cast<float>(rate * sample->weight);
      ++sightings;
      weight += sample->weight;
    }
    load.isOneRow =
        load.first.size() < kMaxSampledKeyBytes && (weight == sightings || sightings >= kLeastSightings);
    if (totalOf(load) > 0) keys.loads.push_back(std::move(load));
  }
  borders.emplace_back(region.startKey);
  if (const auto cut = regions_.find(region.load.name); cut != regions_.end())
    borders.insert(borders.end(), cut->second.cuts.begin(), cut->second.cuts.end());
}

void KeyFollower::judgeRise(TableKeys& keys) {
  double writes = 0;
  for (const KeyLoad& load : keys.loads) writes += load.writes;
  if (writes == 0) return;
  const auto before = highWater_.find(keys.table);
  const Bytes* highWater = nullptr;
  double below = 0;
  double beyond = 0;
  for (const KeyLoad& load : keys.loads) {
    if (load.writes > 0 && below < 0.9 * writes) highWater = &load.first;
    below += load.writes;
    if (before != highWater_.end() && load.first > before->second) beyond += load.writes;
  }
  if (before != highWater_.end()) keys.risingShare = beyond / writes;
  if (highWater) highWater_[keys.table] = *highWater;
}

KeyFollower::Cuts KeyFollower::recut(client::Client& client, const Snapshot& snapshot,
                                     const api::Context& context) {
  const auto until = api::SteadyClock::now() + kCuttingTime;
  Cuts fresh;
  decltype(regions_) current;
  for (const RegionSample& region : snapshot.regions) {
    const size_t parts =
        std::min(kRangesPerTable / regionsOf(snapshot, region.table).size(), kMostPartsPerRegion);
    if (parts < 2 || region.table.isSystem()) continue;
    CutRegion& cut = current[region.load.name] = std::move(regions_[region.load.name]);
    const uint64_t bytes = sizeForCutting(region.load);
    const bool due = hasOutgrown(cut.bytes, bytes) && snapshot.timeMs - cut.timeMs >= kLeastCutAgeMs;
    if (!due || api::SteadyClock::now() > until) continue;
    auto keys = client.call(
        api::GetRegionCuts{
            .server = region.server, .region = region.load.name, .parts = static_cast<uint32_t>(parts)},
        context);
    cut.timeMs = snapshot.timeMs;
    if (!keys) continue;
    cut.bytes = bytes;
    if (*keys != cut.cuts) fresh[region.load.name] = cut.cuts = *std::move(keys);
  }
  regions_ = std::move(current);
  return fresh;
}

}  // namespace rowscope::monitor
