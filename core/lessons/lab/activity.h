#pragma once

#include <deque>
#include <map>

#include "api/region_server.h"
#include "lessons/format/check.h"

namespace rowscope::lessons {

/// A get, a batch of gets, a scan across all its regions, or one region's part of an aggregation.
struct SeenRead {
  TableName table;
  size_t eventsBefore = 0;
  CellBuffer cells;
  bool tooLarge = false;  ///< Its cells were not kept.
  std::optional<int64_t> aggregate;
  uint64_t returned = 0;
  uint64_t scanned = 0;
  uint64_t bytes = 0;
  uint64_t cacheHits = 0;
  uint64_t cacheMisses = 0;
  Bytes lastRow;
};

/// One row's change.
struct SeenWrite {
  WriteKind kind = WriteKind::Put;
  bool applied = true;  ///< False if its condition failed.
  int serverPort = 0;
  uint64_t call = 0;
  uint64_t lookupsBefore = 0;
};

/// A line of the lab report.
struct SeenStep {
  int64_t timeMs = 0;
  std::string command;
  std::string error;
  const SeenRead* read = nullptr;
  uint64_t repeats = 0;  ///< Further steps like it, as from a loop.
};

/// What came of a student's requests. Only playing them makes it, so a hand-in cannot claim a result.
class Activity {
 public:
  static constexpr size_t kMostCellsOfRead = 5000;

  Activity() = default;
  Activity(Activity&&) noexcept = default;
  Activity& operator=(Activity&&) noexcept = default;

  SeenRead& beginRead(BytesView region);
  void addRow(SeenRead& read, const Row& row);
  void addWrite(BytesView region, const ServerName& server, WriteKind kind, bool applied);
  void addStep(SeenStep step);
  void addEvent(Event event) { events_.push_back(std::move(event)); }
  void countCall() { ++calls_; }
  void forgetWritesTo(const TableName& table) { writes_.erase(table); }

  const std::deque<SeenRead>& reads() const { return reads_; }
  const std::map<TableName, std::vector<SeenWrite>>& writes() const { return writes_; }
  const std::vector<Event>& events() const { return events_; }
  const std::vector<SeenStep>& steps() const { return steps_; }
  uint64_t stepsLeftOut() const { return stepsLeftOut_; }

 private:
  std::deque<SeenRead> reads_;
  std::map<TableName, std::vector<SeenWrite>> writes_;
  std::vector<Event> events_;
  std::vector<SeenStep> steps_;
  uint64_t stepsLeftOut_ = 0;
  uint64_t calls_ = 0;
  uint64_t lookups_ = 0;
  size_t keptBytes_ = 0;
};

/// Empty if it is no region's name.
TableName tableOfRegion(BytesView region);

}  // namespace rowscope::lessons
