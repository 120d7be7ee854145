#include "monitor/key_loads.h"

#include <algorithm>

namespace rowscope::monitor {

constexpr double kShareThatStandsAlone = 0.005;

double totalOf(std::span<const KeyLoad> loads) {
  double total = 0;
  for (const KeyLoad& load : loads) total += totalOf(load);
  return total;
}

std::vector<KeyLoad> gatherLoads(std::vector<KeyLoad> loads, size_t pieces,
                                 std::span<const BytesView> borders) {
  const double total = totalOf(loads);
  std::vector<KeyLoad> gathered;
  bool isOpen = false;
  for (KeyLoad& load : loads) {
    for (; !borders.empty() && borders.front() <= load.first; borders = borders.subspan(1)) isOpen = false;
    const bool standsAlone = load.isOneRow && totalOf(load) >= total * kShareThatStandsAlone;
    if (isOpen && !standsAlone &&
        totalOf(gathered.back()) + totalOf(load) <= total / static_cast<double>(pieces)) {
      KeyLoad& piece = gathered.back();
      if (load.last > piece.last) piece.last = std::move(load.last);
      piece.reads += load.reads;
      piece.writes += load.writes;
      piece.isOneRow = false;
    } else {
      gathered.push_back(std::move(load));
      isOpen = !standsAlone;
    }
  }
  return gathered;
}

void KeyLoadSum::add(const std::vector<TableKeys>& tables, double duration, bool withRanges) {
  duration_ += duration;
  for (const TableKeys& keys : tables) {
    Table& table = tables_[keys.table];
    table.distinctRows = std::max(table.distinctRows, keys.distinctRows);
    double writes = 0;
    for (const KeyLoad& load : keys.loads) {
      Sum& sum =
          withRanges || load.isOneRow ? table.loads[{load.first, load.last, load.isOneRow}] : table.loads[{}];
      sum.reads += load.reads * duration;
      sum.writes += load.writes * duration;
      writes += load.writes * duration;
    }
    if (!keys.risingShare) continue;
    table.rising += *keys.risingShare * writes;
    table.risingOutOf += writes;
  }
}

std::vector<TableKeys> KeyLoadSum::means() const {
  std::vector<TableKeys> tables;
  for (const auto& [name, table] : tables_) {
    TableKeys keys{.table = name, .distinctRows = table.distinctRows};
    if (table.risingOutOf > 0) keys.risingShare = table.rising / table.risingOutOf;
    for (const auto& [range, sum] : table.loads) {
      const auto& [first, last, isOneRow] = range;
      keys.loads.push_back({first, last, static_cast<float>(sum.reads / duration_),
                            static_cast<float>(sum.writes / duration_), isOneRow});
    }
    tables.push_back(std::move(keys));
  }
  return tables;
}

}  // namespace rowscope::monitor
