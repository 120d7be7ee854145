#include <algorithm>
#include <limits>
#include <map>

#include "monitor/figure_rules.h"

namespace rowscope::monitor {
namespace {

/// Gathers the readings of one row.
class Tally {
 public:
  void add(const RegionSample& region) {
    ++regions_;
    for (size_t figure = 0; figure < kFigureCount; ++figure) {
      if (const auto read = figureRules()[figure].ofRegion) take(figure, read(region));
    }
  }

  void add(const ServerSample& server) {
    isReporting_ |= server.callRate.has_value();
    for (size_t figure = 0; figure < kFigureCount; ++figure) {
      if (const auto read = figureRules()[figure].ofServer) take(figure, read(server));
    }
  }

  std::array<double, kFigureCount> values() const {
    std::array<double, kFigureCount> values{};
    for (size_t figure = 0; figure < kFigureCount; ++figure)
      values[figure] = valueOf(figure).value_or(std::numeric_limits<double>::quiet_NaN());
    return values;
  }

 private:
  struct Part {
    double value = 0;
    double weight = 0;
    size_t readings = 0;
  };

  void take(size_t figure, const Reading& reading) {
    if (!reading.value) return;
    Part& part = parts_[figure];
    const Combine combine = figureRules()[figure].combine;
    if (combine == Combine::Sum || combine == Combine::Mean) {
      part.value += *reading.value * reading.weight;
    } else if (part.readings == 0 || (combine == Combine::Most) == (*reading.value > part.value)) {
      part.value = *reading.value;
    }
    part.weight += reading.weight;
    ++part.readings;
  }

  std::optional<double> valueOf(size_t figure) const {
    const FigureRule& rule = figureRules()[figure];
    const Part& part = parts_[figure];
    if (rule.ofRegion && rule.combine == Combine::Sum) {
      const bool isRate = infoOf(static_cast<Figure>(figure)).unit == Unit::Rate;
      if (isRate && regions_ == 0 && !isReporting_) return std::nullopt;
      if (regions_ - part.readings > (isRate ? regions_ / 20 : 0)) return std::nullopt;
      return part.value;
    }
    if (part.weight == 0) return std::nullopt;
    return rule.combine == Combine::Mean ? part.value / part.weight : part.value;
  }

  std::array<Part, kFigureCount> parts_{};
  size_t regions_ = 0;
  bool isReporting_ = false;
};

bool isInScope(const ServerName& server, const Scope& scope) {
  return !scope.server || server.address() == *scope.server;
}

bool isInScope(const RegionSample& region, const Scope& scope) {
  return (!scope.table || region.table == *scope.table) &&
         (!scope.space || region.table.space() == *scope.space) && isInScope(region.server, scope);
}

Bytes rollUpKeyOf(const RegionSample& region, Level level) {
  if (level == Level::Server) return region.server.address();
  if (level == Level::Namespace) return Bytes(region.table.space());
  return level == Level::Table ? region.table.text() : "";
}

std::vector<RollUp> rollUpRegions(const Snapshot& snapshot, const Scope& scope) {
  std::vector<RollUp> rows;
  for (const RegionSample& region : snapshot.regions) {
    if (!isInScope(region, scope)) continue;
    Tally tally;
    tally.add(region);
    rows.push_back({{Level::Region, region.load.name},
                    region.table.text() + "," + readableBytes(region.startKey),
                    &region,
                    tally.values()});
  }
  return rows;
}

/// A client's rows add up as a region's do.
void tallyClients(const ServerSample& server, Level level, std::map<Bytes, Tally>& tallies) {
  for (const auto& [load, rates] : server.clients) {
    tallies[level == Level::User ? load.user : load.host].add(RegionSample{
        .load = {.reads = load.reads, .filteredReads = load.filteredReads, .writes = load.writes},
        .rates = rates});
  }
}

}  // namespace

std::optional<double> figureOf(const RegionSample& region, Figure figure) {
  const auto read = figureRules()[static_cast<size_t>(figure)].ofRegion;
  return read ? read(region).value : std::nullopt;
}

std::vector<RollUp> rollUp(const Snapshot& snapshot, Level level, const Scope& scope) {
  if (level == Level::Region) return rollUpRegions(snapshot, scope);
  const bool ofClients = level == Level::User || level == Level::Client;
  std::map<Bytes, Tally> tallies;
  if (level == Level::Cluster) tallies.try_emplace("");
  for (const RegionSample& region : snapshot.regions) {
    if (!ofClients && isInScope(region, scope)) tallies[rollUpKeyOf(region, level)].add(region);
  }
  for (const ServerSample& server : snapshot.servers) {
    if (!isInScope(server.name, scope)) continue;
    if (ofClients) tallyClients(server, level, tallies);
    if (level == Level::Cluster) tallies[""].add(server);
    const bool listed = (!scope.table && !scope.space) || tallies.contains(server.name.address());
    if (level == Level::Server && listed) tallies[server.name.address()].add(server);
  }

  const std::vector<Figure> figures = figuresOf(level);
  std::vector<RollUp> rows;
  for (const auto& [key, tally] : tallies) {
    RollUp row{{level, key}, readableBytes(key)};
    row.values.fill(std::numeric_limits<double>::quiet_NaN());
    const auto values = tally.values();
    for (const Figure figure : figures)
      row.values[static_cast<size_t>(figure)] = values[static_cast<size_t>(figure)];
    rows.push_back(std::move(row));
  }
  return rows;
}

}  // namespace rowscope::monitor
