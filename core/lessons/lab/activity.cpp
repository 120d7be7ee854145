#include "lessons/lab/activity.h"

#include <algorithm>

#include "model/region.h"

namespace rowscope::lessons {

TableName tableOfRegion(BytesView region) {
  return region.starts_with("hbase:meta,") ? TableName::meta()
                                           : parseRegionName(region).value_or(RegionNameParts()).table;
}

SeenRead& Activity::beginRead(BytesView region) {
  TableName table = tableOfRegion(region);
  if (table.isMeta()) ++lookups_;
  return reads_.emplace_back(SeenRead{.table = std::move(table), .eventsBefore = events_.size()});
}

void Activity::addRow(SeenRead& read, const Row& row) {
  constexpr size_t kMostBytesKept = 64 << 20;
  if (row.empty()) return;
  if (read.lastRow != row.key()) ++read.returned;
  read.lastRow = row.key();
  read.bytes += row.cells.bytes().size();
  if (read.tooLarge) return;
  read.cells.append(row.cells);
  keptBytes_ += row.cells.bytes().size();
  read.tooLarge = read.cells.size() > kMostCellsOfRead || keptBytes_ > kMostBytesKept;
  if (read.tooLarge) keptBytes_ -= read.cells.finish().bytes().size();
}

void Activity::addWrite(BytesView region, const ServerName& server, WriteKind kind, bool applied) {
  writes_[tableOfRegion(region)].push_back({kind, applied, server.port, calls_, lookups_});
}

void Activity::addStep(SeenStep step) {
  constexpr size_t kMostSteps = 300;
  constexpr ptrdiff_t kShownOfLoop = 6;
  const auto verbAndTable = [](std::string_view command) { return command.substr(0, command.find(',')); };
  const auto alike = [&](const SeenStep& earlier) {
    return !step.read && earlier.error == step.error &&
           verbAndTable(earlier.command) == verbAndTable(step.command);
  };
  if (std::ssize(steps_) >= kShownOfLoop && std::all_of(steps_.end() - kShownOfLoop, steps_.end(), alike)) {
    ++steps_.back().repeats;
  } else if (steps_.size() < kMostSteps) {
    steps_.push_back(std::move(step));
  } else {
    ++stepsLeftOut_;
  }
}

}  // namespace rowscope::lessons
