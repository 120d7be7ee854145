#include "sandbox/master/placement.h"

#include <algorithm>
#include <set>

namespace rowscope::sandbox {

size_t Placement::Load::count(const TableName& table) const {
  const auto found = regions.find(table);
  return found == regions.end() ? 0 : found->second.size();
}

Placement::Placement(const std::vector<ServerName>& servers) {
  for (const ServerName& server : servers) servers_[server];
}

void Placement::add(const RegionInfo& region, const ServerName& server) {
  const auto found = servers_.find(server);
  if (found == servers_.end() || region.table.isMeta()) return;
  found->second.regions[region.table].push_back(region);
  ++found->second.total;
}

ServerName Placement::leastLoaded(const TableName& table, const ServerName& except) const {
  ServerName best;
  std::pair<size_t, size_t> lightest;
  for (const auto& [server, load] : servers_) {
    const std::pair weight(load.count(table), load.total);
    if (server == except || (!best.empty() && weight >= lightest)) continue;
    best = server;
    lightest = weight;
  }
  return best;
}

void Placement::move(const TableName& table, const ServerName& from, const ServerName& to, Phrase reason) {
  Load& source = servers_.at(from);
  const RegionInfo region = source.regions[table].back();
  source.regions[table].pop_back();
  --source.total;
  add(region, to);
  // A region that is picked twice still moves only once.
  moves_.try_emplace(region, RegionMove{region, from, to, std::move(reason)}).first->second.to = to;
}

bool Placement::evenOut(const TableName& table) {
  const auto& [from, load] = *std::ranges::max_element(servers_, {}, [&](const auto& server) {
    return std::pair(server.second.count(table), server.second.total);
  });
  const ServerName to = leastLoaded(table);
  const size_t fewest = servers_.at(to).count(table);
  if (load.count(table) <= fewest + 1) return false;
  move(table, from, to,
       Phrase::tr("the balancer found {0} regions of {1} on {2} and {3} on {4}", load.count(table),
                  table.text(), from.address(), fewest, to.address()));
  return true;
}

bool Placement::evenOutTotals() {
  const auto [to, from] =
      std::ranges::minmax_element(servers_, {}, [](const auto& server) { return server.second.total; });
  if (from->second.total <= to->second.total + 1) return false;
  // Some table has more regions on the fuller server, and moving one of those keeps that table even.
  const auto surplus = std::ranges::find_if(from->second.regions, [&, to = to](const auto& table) {
    return table.second.size() > to->second.count(table.first);
  });
  move(surplus->first, from->first, to->first,
       Phrase::tr("the balancer found {0} regions on {1} and {2} on {3}", from->second.total,
                  from->first.address(), to->second.total, to->first.address()));
  return true;
}

std::vector<RegionMove> Placement::balance() {
  std::set<TableName> tables;
  for (const auto& [server, load] : servers_) {
    for (const auto& [table, regions] : load.regions) tables.insert(table);
  }
  for (const TableName& table : tables) {
    while (evenOut(table)) {
    }
  }
  while (!tables.empty() && evenOutTotals()) {
  }
  std::vector<RegionMove> moves;
  for (auto& [region, planned] : moves_) {
    if (planned.from != planned.to) moves.push_back(std::move(planned));
  }
  moves_.clear();
  return moves;
}

}  // namespace rowscope::sandbox
