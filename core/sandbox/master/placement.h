#pragma once

#include <map>
#include <string>
#include <vector>

#include "model/phrase.h"
#include "model/region.h"

// Where regions should be. These policies only decide, and say why; the master carries it out.

namespace rowscope::sandbox {

struct RegionMove {
  RegionInfo region;
  ServerName from;
  ServerName to;
  Phrase reason;
};

/// The live servers and their regions. hbase:meta does not count.
class Placement {
 public:
  explicit Placement(const std::vector<ServerName>& servers);

  /// Does nothing for a server that is not among them.
  void add(const RegionInfo& region, const ServerName& server);

  /// Counts the regions that were not added too. That is enough for leastLoaded(), but not for balance().
  void setTotal(const ServerName& server, size_t regions) { servers_.at(server).total = regions; }

  /// The server with the fewest of the table's regions, and then the fewest of all. Asked for one new region
  /// after another, that goes round the servers. Empty if there is none besides `except`.
  ServerName leastLoaded(const TableName& table, const ServerName& except = {}) const;

  /// Moves regions until no server has two more than another, of any one table or in all.
  std::vector<RegionMove> balance();

 private:
  struct Load {
    std::map<TableName, std::vector<RegionInfo>> regions;
    size_t total = 0;

    size_t count(const TableName& table) const;
  };

  void move(const TableName& table, const ServerName& from, const ServerName& to, Phrase reason);
  bool evenOut(const TableName& table);
  bool evenOutTotals();

  std::map<ServerName, Load> servers_;
  std::map<RegionInfo, RegionMove> moves_;
};

}  // namespace rowscope::sandbox
