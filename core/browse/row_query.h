#pragma once

#include <chrono>
#include <set>
#include <vector>

#include "browse/column.h"
#include "model/query.h"
#include "model/table_name.h"
#include "script/request.h"

namespace rowscope::browse {

constexpr size_t kMaxListedKeys = 10'000;
constexpr int kMaxQueryVersions = 100;

/// An empty bound is the table's edge.
struct KeyRange {
  static KeyRange only(BytesView key) { return {Bytes(key), Bytes(key), true}; }
  static KeyRange ofPrefix(BytesView prefix) { return {Bytes(prefix), endOfPrefix(prefix)}; }

  bool endsBefore(BytesView key) const { return !stop.empty() && (includeStop ? stop < key : stop <= key); }
  bool contains(BytesView key) const { return key >= start && !endsBefore(key); }
  bool empty() const { return endsBefore(start); }
  KeyRange intersect(const KeyRange& other) const;
  void bound(Scan& scan) const;
  bool operator==(const KeyRange&) const = default;

  Bytes start;
  Bytes stop;
  bool includeStop = false;
};

/// A query as the user put it. It can be saved, and shown again.
struct RowQuery {
  enum class By : uint8_t { Prefix, Range, Key, Keys };

  /// Whether it asks for the newest cells of every row.
  bool isEverything() const;
  bool operator==(const RowQuery&) const = default;

  By by = By::Prefix;
  /// The prefix, the start and the stop, the key, or the keys. With none, every row is wanted.
  std::vector<Bytes> keys;
  std::set<Bytes> columns;  ///< Each a `family` or a `family:qualifier`.
  TimeRange timeRange;
  int versions = 1;
  Bytes filter;  ///< In HBase's filter language.
};

/// JSON, for the notebook.
std::string saveQuery(const RowQuery& query);
Result<RowQuery> loadQuery(std::string_view saved);

/// A query that is ready to be read from, and how much of each row to read.
struct Selection {
  bool contains(BytesView key) const;

  /// Whether a row that is read shows all of its columns, as they are now.
  bool showsWholeRows() const;

  TableName table;
  std::vector<KeyRange> ranges = {{}};  ///< In order, and apart.
  Query cells;
  bool raw = false;           ///< Also delete markers, and the versions that reads no longer show.
  Column fromColumn;          ///< Earlier columns are left out, to reach further into wide rows.
  bool lengthsFirst = false;  ///< Leaves large values on the server. See RowPage::metLargeValues.
  /// A page of a selective query ends with the rows found in this time, if there are any. Zero is no limit.
  std::chrono::milliseconds patience{0};
};

/// Fails on a filter that does not parse, and on bounds that no row could satisfy.
Result<Selection> select(const TableName& table, const RowQuery& query);

/// What the selection asks for, less its key ranges.
Scan scanOf(const Selection& selection);

/// One scan of just the selected rows.
Scan wholeScanOf(const Selection& selection);

/// The gets or the scan that a program would make for the same rows.
script::Request requestFor(const Selection& selection);

}  // namespace rowscope::browse
