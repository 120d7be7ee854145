#include <algorithm>
#include <numeric>

#include "model/text.h"
#include "model/units.h"
#include "monitor/findings/rules.h"
#include "monitor/key_loads.h"
#include "monitor/remedy.h"

namespace rowscope::monitor {
namespace {

/// A hot row has this many times the load of the table's other rows. Five rows that share it evenly are not
/// hot.
constexpr double kHotRowLead = 4;
/// Rows with this share are left out when ranges are compared, since no split would spread them.
constexpr double kNotableRowShare = 0.02;
constexpr double kRisingShare = 0.8;
constexpr double kShareAtTheEnd = 0.9;
constexpr size_t kLeastPreSplits = 4;
/// A table of one region is worth a word only at this many times the least rate.
constexpr double kLoneRegionLead = 50;
constexpr size_t kMostRemedySteps = 8;

bool holdsNothing(const RegionTraffic& traffic) {
  const RegionLoad& load = traffic.region->load;
  return load.storeFiles == 0 && load.memStoreBytes == 0 && load.writes == 0;
}

/// A table to write into under keys that start with a hex digit of a hash.
std::string saltedTableText(const TableName& table) {
  api::CreateTable request{.schema = {.name = table.text() + "_salted", .families = {{.name = "f"}}}};
  for (int digit = 1; digit < 16; ++digit) request.splits.push_back(fmt::format("{:x}", digit));
  // A sample holds no schema.
  return fmt::format("# In place of 'f', name the families of {}.\n{}", table.text(), shellTextOf(request));
}

class TableJudge {
 public:
  TableJudge(const Recent& recent, std::vector<RegionTraffic> regions, const TableKeys* keys,
             std::vector<Finding>& findings)
      : recent_(recent), regions_(std::move(regions)), keys_(keys), findings_(findings) {}

  void judge() {
    findWastefulScans();
    const bool hasHotRow = findHotRow();
    const bool hasUnusedSplits = !hasHotRow && findUnusedSplits();
    const bool rises = findRisingKeys(hasHotRow);
    if (!hasUnusedSplits && !rises) findHotRange();
  }

 private:
  template <class Rate>
  double total(Rate rate) const {
    double sum = 0;
    for (const RegionTraffic& traffic : regions_) sum += std::invoke(rate, traffic);
    return sum;
  }

  template <class Rate>
  const RegionTraffic& busiest(Rate rate) const {
    return *std::ranges::max_element(regions_, {}, rate);
  }

  Finding& add(Cause cause, const RegionSample& region) {
    Finding& finding = findings_.emplace_back(findingAbout(cause, region));
    finding.blanks["count"] = countText(regions_.size());
    finding.blanks["writes"] = rateText(total(&RegionTraffic::writes));
    return finding;
  }

  RegionTraffic& trafficAt(BytesView key) {
    const auto start = [](const RegionTraffic& traffic) { return BytesView(traffic.region->startKey); };
    return *std::prev(std::ranges::upper_bound(regions_, key, {}, start));
  }

  bool findHotRow() {
    const double all = total(&RegionTraffic::requests);
    if (!keys_ || !recent_.isBusy(all)) return false;
    const auto loadOfRow = [](const KeyLoad& load) { return load.isOneRow ? totalOf(load) : 0; };
    const KeyLoad& row = *std::ranges::max_element(keys_->loads, {}, loadOfRow);
    const double load = loadOfRow(row);
    const double others = (all - load) / std::max(1.0, keys_->distinctRows - 1.0);
    if (load < all * recent_.thresholds().hotRowShare || load < others * kHotRowLead) return false;

    Finding& finding = add(Cause::HotRow, *trafficAt(row.first).region);
    finding.startKey = row.first;
    finding.endKey = keyAfter(row.first);
    finding.blanks["key"] = readableBytes(row.first);
    finding.blanks["share"] = percentText(std::min(1.0, load / all));
    finding.blanks["reads"] = rateText(row.reads);
    finding.blanks["writes"] = rateText(row.writes);
    finding.commands = shellTextOf(script::GetRows{finding.table, {Get(row.first)}});
    for (const KeyLoad& notable : keys_->loads) {
      if (loadOfRow(notable) >= all * kNotableRowShare)
        ofNotableRows_[trafficAt(notable.first).region] += totalOf(notable);
    }
    return true;
  }

  bool findUnusedSplits() {
    const auto empty = static_cast<size_t>(std::ranges::count_if(regions_, holdsNothing));
    if (regions_.size() < kLeastPreSplits || empty * 2 < regions_.size() ||
        !recent_.isBusy(total(&RegionTraffic::writes)))
      return false;
    const RegionSample& fullest = *busiest(&RegionTraffic::writes).region;
    Finding& finding = add(Cause::UnusedSplits, fullest);
    finding.blanks["empty"] = countText(empty);
    for (size_t index = 1; index < regions_.size() && finding.steps.size() < kMostRemedySteps; ++index) {
      if (!holdsNothing(regions_[index - 1]) || !holdsNothing(regions_[index])) continue;
      finding.steps.push_back({Step::Action::Merge, infoOf(regions_[index - 1]), infoOf(regions_[index])});
      ++index;
    }
    addSplit(finding, busiest(&RegionTraffic::writes));
    return true;
  }

  bool findRisingKeys(bool hasHotRow) {
    const double writes = total(&RegionTraffic::writes);
    if (!recent_.isBusy(writes)) return false;
    const auto fronts = recent_.writeFrontsOf(regions_[0].region->table);
    const auto rising = [&](Cause cause, double share) -> Finding& {
      const bool hasFront = !fronts.empty() && fronts.back();
      Finding& finding =
          add(cause, *(hasFront ? trafficAt(*fronts.back()) : busiest(&RegionTraffic::writes)).region);
      finding.blanks["share"] = percentText(share);
      finding.commands = saltedTableText(finding.table);
      return finding;
    };
    if (keys_ && keys_->risingShare) {
      if (*keys_->risingShare < kRisingShare) return false;
      rising(Cause::RisingKeys, *keys_->risingShare);
      return true;
    }
    if (hasHotRow || regions_.size() < 2) return false;
    if (regions_.back().writes >= writes * kShareAtTheEnd) {
      rising(Cause::WritesAtTheEnd, regions_.back().writes / writes);
      return true;
    }
    auto visited = fronts;
    visited.erase(std::unique(visited.begin(), visited.end()), visited.end());
    if (visited.size() < 3 || !visited.front() || !std::ranges::is_sorted(visited)) return false;
    rising(Cause::WritesMoveUp, 1).blanks["count"] = countText(visited.size());
    return true;
  }

  /// A region is hot at three times its fair share, held within a tenth and four fifths of the table's load.
  void findHotRange() {
    const auto spreadable = [&](const RegionTraffic& traffic) {
      const auto rows = ofNotableRows_.find(traffic.region);
      return std::max(0.0, traffic.requests() - (rows == ofNotableRows_.end() ? 0 : rows->second));
    };
    const double all = total(&RegionTraffic::requests);
    const RegionTraffic& hottest = busiest(spreadable);
    const double load = spreadable(hottest);
    if (!recent_.isBusy(total(spreadable))) return;
    const size_t servers = recent_.snapshot().servers.size();
    const bool alone = regions_.size() == 1;
    if (alone && (servers < 2 || load < recent_.thresholds().leastRate * kLoneRegionLead)) return;
    if (load < all * std::clamp(3.0 / static_cast<double>(regions_.size()), 0.1, 0.8)) return;

    const std::vector<KeyLoad> loads = recent_.loadsIn(infoOf(hottest));
    const Cause ofRange = loads.empty() ? Cause::HotRegion : Cause::HotRange;
    Finding& finding = add(alone ? Cause::OnlyRegion : ofRange, *hottest.region);
    finding.blanks["share"] = percentText(hottest.requests() / all);
    finding.blanks["rate"] = rateText(hottest.requests());
    if (alone) finding.blanks["count"] = countText(servers);
    if (!alone && !loads.empty()) {
      finding.startKey = loadAt(loads, 0.05).first;
      finding.endKey = keyAfter(loadAt(loads, 0.95).last);
      finding.blanks["first"] = readableBytes(finding.startKey);
      finding.blanks["last"] = readableBytes(loadAt(loads, 0.95).last);
    }
    addSplit(finding, hottest);
  }

  void findWastefulScans() {
    const double filtered = total(&RegionTraffic::filteredReads);
    const double reads = total(&RegionTraffic::reads);
    if (!recent_.isBusy(filtered) || filtered < (filtered + reads) * recent_.thresholds().discardedShare)
      return;
    Finding& finding = add(Cause::WastefulScans, *busiest(&RegionTraffic::filteredReads).region);
    finding.blanks["share"] = percentText(filtered / (filtered + reads));
    finding.blanks["rate"] = rateText(filtered);
    finding.blanks["reads"] = rateText(reads);
    Scan bounded;
    bounded.startRow = "FIRST_KEY";
    bounded.stopRow = "KEY_AFTER_THE_LAST";
    finding.commands = shellTextOf(script::ScanRows{finding.table, bounded});
  }

  /// In the middle of the load where that is known, and else of the data, which must be in files for that.
  void addSplit(Finding& finding, const RegionTraffic& traffic) const {
    const RegionInfo region = infoOf(traffic);
    const std::vector<KeyLoad> loads = recent_.loadsIn(region);
    Step split{.action = Step::Action::Split, .region = region};
    if (!loads.empty() && loadAt(loads, 0.5).first > region.startKey) split.value = loadAt(loads, 0.5).first;
    if (split.value.empty()) finding.steps.push_back({Step::Action::Flush, region});
    finding.steps.push_back(std::move(split));
    finding.steps.push_back({Step::Action::Balance});
  }

  /// The one at which a share of all their load is reached.
  static const KeyLoad& loadAt(const std::vector<KeyLoad>& loads, double share) {
    double left = totalOf(loads) * share;
    return *std::find_if(loads.begin(), std::prev(loads.end()),
                         [&](const KeyLoad& load) { return (left -= totalOf(load)) < 0; });
  }

  static RegionInfo infoOf(const RegionTraffic& traffic) {
    return traffic.region->info.value_or(RegionInfo());
  }

  const Recent& recent_;
  std::vector<RegionTraffic> regions_;
  const TableKeys* keys_;
  std::vector<Finding>& findings_;
  std::map<const RegionSample*, double> ofNotableRows_;
};

/// Apache HBase gives only a region's total, so there its fullest store has at least the mean.
uint32_t filesInFullestStore(const RegionSample& region) {
  const RegionLoad& load = region.load;
  return load.mostStoreFiles.value_or(load.stores == 0 ? 0
                                                       : (load.storeFiles + load.stores - 1) / load.stores);
}

void findTooManyStoreFiles(std::span<const RegionSample> regions, uint32_t limit,
                           std::vector<Finding>& findings) {
  std::vector<const RegionSample*> full;
  for (const RegionSample& region : regions) {
    if (region.info && filesInFullestStore(region) >= limit) full.push_back(&region);
  }
  if (full.empty()) return;
  std::ranges::stable_sort(full, std::greater(),
                           [](const RegionSample* region) { return filesInFullestStore(*region); });
  Finding& finding = findings.emplace_back(findingAbout(Cause::TooManyStoreFiles, *full.front()));
  finding.blanks["count"] = countText(filesInFullestStore(*full.front()));
  finding.blanks["limit"] = countText(limit);
  finding.blanks["regions"] = countText(full.size());
  full.resize(std::min(full.size(), kMostRemedySteps));
  for (const RegionSample* region : full)
    finding.steps.push_back({Step::Action::MajorCompact, region->info.value_or(RegionInfo())});
}

}  // namespace

void judgeTables(const Recent& recent, std::vector<Finding>& findings) {
  const std::vector<TableKeys> keys = recent.hotRows();
  for (const RegionCounts& counts : recent.snapshot().tables) {
    const TableName& table = counts.table;
    findTooManyStoreFiles(regionsOf(recent.snapshot(), table), recent.thresholds().storeFiles, findings);
    auto traffic = table.isSystem() ? std::nullopt : recent.trafficOf(table);
    if (!traffic) continue;
    const auto own = std::ranges::find(keys, table, &TableKeys::table);
    TableJudge(recent, *std::move(traffic), own == keys.end() ? nullptr : &*own, findings).judge();
  }
}

}  // namespace rowscope::monitor
