#pragma once

#include <map>

#include "monitor/snapshot.h"

namespace rowscope::monitor {

inline double totalOf(const KeyLoad& load) { return static_cast<double>(load.reads) + load.writes; }
double totalOf(std::span<const KeyLoad> loads);

/// Joins neighbours, which must be in order, until about `pieces` of equal load are left. A hot row stays
/// alone, and nothing is joined across one of the `borders`, which are in order too.
std::vector<KeyLoad> gatherLoads(std::vector<KeyLoad> loads, size_t pieces,
                                 std::span<const BytesView> borders = {});

/// Adds up the keys of several samples.
class KeyLoadSum {
 public:
  void add(const std::vector<TableKeys>& tables, double duration) { add(tables, duration, true); }

  /// All that is not a single row becomes one load without keys.
  void addRowsOnly(const std::vector<TableKeys>& tables, double duration) { add(tables, duration, false); }

  /// Over all the time that was added. The rows are the most of any sample.
  std::vector<TableKeys> means() const;

 private:
  struct Sum {
    double reads = 0;
    double writes = 0;
  };

  struct Table {
    std::map<std::tuple<Bytes, Bytes, bool>, Sum> loads;
    uint32_t distinctRows = 0;
    double rising = 0;
    double risingOutOf = 0;
  };

  void add(const std::vector<TableKeys>& tables, double duration, bool withRanges);

  std::map<TableName, Table> tables_;
  double duration_ = 0;
};

}  // namespace rowscope::monitor
