#pragma once

#include <filesystem>
#include <memory>

#include "api/call.h"
#include "model/diagnostics.h"
#include "monitor/figures.h"
#include "monitor/heat_map.h"

namespace rowscope::monitor {

class HistoryStore;

/// All that one round of watching found.
struct Observation {
  std::shared_ptr<const Snapshot> snapshot;
  std::vector<Event> events;
  std::vector<SlowCall> slowCalls;
  std::map<Bytes, std::vector<Bytes>> cuts;  ///< By region name, for those that were cut anew.
};

struct Point {
  TimeSpan time;
  double mean = 0;
  double peak = 0;  ///< The highest single sample.
};

/// Oldest first. Where a point does not start at the end of the one before, there is a gap.
struct Series {
  Subject subject;
  Figure figure = Figure::Regions;
  std::vector<Point> points;
};

struct SeriesQuery {
  std::vector<Subject> subjects;
  std::vector<Figure> figures;
  TimeSpan time;
  size_t maxPoints = 600;
};

struct EventQuery {
  TimeSpan time;
  std::string text;                ///< Words that must all occur, in any case.
  std::vector<Event::Kind> kinds;  ///< Empty: all.
  size_t limit = 1000;
};

/// What was seen of one cluster, in one SQLite file. Samples are merged as they age, keeping their peaks, and
/// dropped after five weeks or when the file outgrows its limit. Thread-safe; every call may wait on the
/// disk.
class History {
 public:
  static constexpr uint64_t kMaxBytes = uint64_t{512} << 20;

  /// The figures that a single region has a series of. The others can be had from snapshotAt().
  static constexpr std::array kRegionFigures = {Figure::ReadRate,      Figure::WriteRate,
                                                Figure::FilteredRate,  Figure::DataBytes,
                                                Figure::MemStoreBytes, Figure::StoreFiles};

  /// Makes the file or goes on with it, as its only writer. An empty path is a history that goes with this.
  static Result<std::shared_ptr<History>> create(const std::filesystem::path& file = {},
                                                 uint64_t maxBytes = kMaxBytes);

  /// Opens a recording for reading. It may still be growing.
  static Result<std::shared_ptr<History>> open(const std::filesystem::path& file);

  explicit History(std::unique_ptr<HistoryStore> store);
  ~History();

  Result<void> append(const Observation& observation);

  /// Writes a recording of it. A file that is there is replaced only once the copy is whole.
  Result<void> saveAs(const std::filesystem::path& file) const;

  /// Nothing while it is empty.
  Result<std::optional<TimeSpan>> span() const;

  /// The state at that time, with its findings: the sample that covers it, else the last before it, else the
  /// first. Of merged samples it is the busiest. Null while the history is empty.
  Result<std::shared_ptr<const Snapshot>> snapshotAt(int64_t timeMs) const;

  /// One for each subject and figure, subject by subject.
  Result<std::vector<Series>> series(const SeriesQuery& query, const api::Context& context = {}) const;

  Result<HeatMap> heat(const HeatQuery& query, const api::Context& context = {}) const;

  /// Hottest first. Always none for Apache HBase, which counts by region.
  Result<std::vector<HotRow>> hottestRows(const HotRowQuery& query, const api::Context& context = {}) const;

  /// Newest first.
  Result<std::vector<Event>> events(const EventQuery& query) const;

  /// Slowest first.
  Result<std::vector<SlowCall>> slowCalls(TimeSpan time, size_t limit = 200) const;

 private:
  std::unique_ptr<HistoryStore> store_;
};

}  // namespace rowscope::monitor
