#pragma once

#include <limits>
#include <vector>

#include "model/event.h"

namespace rowscope::monitor {

struct TimeSpan {
  int64_t fromMs = 0;
  int64_t toMs = std::numeric_limits<int64_t>::max();
};

enum class HeatMeasure : uint8_t { Reads, Writes, FilteredReads, Size };

/// The key axis is a list of ranges of equal height: regions, and on the sandbox pieces of them that hold
/// about equal data. It does not depend on the load, so rows keep still while the map is live.
struct HeatQuery {
  std::optional<TableName> table;  ///< Nothing: every table but HBase's own.
  HeatMeasure measure = HeatMeasure::Writes;
  TimeSpan time;
  double top = 0;  ///< The part of the axis to show, from 0 to 1.
  double bottom = 1;
  size_t maxRows = 512;  ///< Both are held within 1 to 4,096.
  size_t maxColumns = 1024;
};

/// One range of the axis, or several neighbours where there are more ranges than rows.
struct HeatRow {
  double top = 0;  ///< On the whole axis.
  double bottom = 0;
  size_t ranges = 1;
  TableName table;
  Bytes startKey;
  TableName lastTable;  ///< The table of `endKey`. It differs only in a row of several ranges.
  Bytes endKey;

  /// Of its hottest range, at the end of the time shown. Both are empty if that was open nowhere.
  Bytes region;
  ServerName server;
  Bytes hottestKey;  ///< Where that range starts, in the table of `region`.
};

/// Rows a second, or bytes. NaN is a gap.
struct HeatCell {
  float mean = 0;  ///< Of all the row's ranges together, over the column's time.
  float peak = 0;  ///< Of its hottest range in its hottest sample. Paint this, so that no spike is lost.
};

/// Columns differ in length, and there is none for a time when nothing was sampled.
struct HeatColumn {
  TimeSpan time;
  float fairShare = 0;  ///< What each range would have if all were equal, or a floor if that is little.
};

/// A split, merge, move, compaction or failure.
struct HeatMark {
  Event event;
  std::optional<size_t> row;  ///< Nothing if it concerns a whole server.
};

struct HeatMap {
  bool insideRegions = false;  ///< False: no row is finer than a region.
  size_t ranges = 0;           ///< On the whole axis.
  std::vector<HeatRow> rows;
  std::vector<HeatColumn> columns;
  std::vector<HeatCell> cells;  ///< Column by column.
  float highestPeak = 0;
  std::vector<HeatMark> marks;

  const HeatCell& at(size_t row, size_t column) const { return cells[column * rows.size() + row]; }
  float timesFairShare(size_t row, size_t column) const {
    return at(row, column).peak / columns[column].fairShare;
  }
};

struct HotRowQuery {
  std::optional<TableName> table;  ///< Nothing: every table but HBase's own.
  Bytes startKey;
  Bytes endKey;
  TimeSpan time;
  size_t limit = 10;
};

struct HotRow {
  TableName table;
  Bytes key;
  double reads = 0;  ///< A second, over the time asked for.
  double writes = 0;
  double share = 0;  ///< Of its table's reads and writes.
};

}  // namespace rowscope::monitor
