#include "monitor/history.h"

#include <algorithm>

#include "monitor/history/ageing.h"
#include "monitor/history/logs.h"
#include "monitor/key_loads.h"

namespace rowscope::monitor {
namespace {

/// Returns the cluster's rows a second.
double writeTotals(HistoryStore& store, const Frame& frame, const Snapshot& snapshot) {
  std::map<SubjectId, std::array<double, kFigureCount>> rows;
  double load = 0;
  for (const Level level :
       {Level::Cluster, Level::Server, Level::Namespace, Level::Table, Level::User, Level::Client}) {
    for (const RollUp& row : rollUp(snapshot, level)) {
      rows[store.subjects().see(level, row.subject.key, snapshot.timeMs)] = row.values;
      if (level == Level::Cluster)
        load = row[Figure::RequestRate].value_or(0) + row[Figure::FilteredRate].value_or(0);
    }
  }
  Readings<double> readings{kFigureCount};
  for (const auto& [id, values] : rows) {
    readings.ids.push_back(id);
    readings.means.insert(readings.means.end(), values.begin(), values.end());
  }
  store.write(frame, part::kTotals, readings);
  return load;
}

void writeRegions(HistoryStore& store, const Frame& frame, const Snapshot& snapshot) {
  std::vector<std::pair<SubjectId, const RegionSample*>> regions;
  regions.reserve(snapshot.regions.size());
  for (const RegionSample& region : snapshot.regions)
    regions.emplace_back(store.subjects().see(Level::Region, region.load.name, snapshot.timeMs, &region),
                         &region);
  std::ranges::sort(regions);
  size_t part = part::kFirstOfRegions;
  for (const Figure figure : History::kRegionFigures) {
    Readings<float> readings;
    for (const auto& [id, region] : regions) {
      readings.ids.push_back(id);
      readings.means.push_back(static_cast<float>(figureOf(*region, figure).value_or(NAN)));
    }
    store.write(frame, part++, readings);
  }
}

/// Adds a frame's values to those of the series that lie in one part.
template <class Number>
Result<void> readSeriesPart(HistoryStore& store, const Frame& frame, size_t part,
                            const std::vector<size_t>& members, const std::vector<Series>& series,
                            std::vector<MeanAndPeak>& values) {
  RS_LET(const auto readings, store.read<Readings<Number>>(frame, part));
  for (const size_t member : members) {
    const SubjectId id =
        store.subjects().find(series[member].subject.level, series[member].subject.key).value_or(0);
    const auto found = std::ranges::lower_bound(readings.ids, id);
    const size_t figure = part == part::kTotals ? static_cast<size_t>(series[member].figure) : 0;
    if (found == readings.ids.end() || *found != id || figure >= readings.width) continue;
    const size_t index = (found - readings.ids.begin()) * readings.width + figure;
    values[member].add(readings.means[index], readings.peakAt(index), frame.weight());
  }
  return {};
}

Result<void> fillSeries(HistoryStore& store, const SeriesQuery& query, std::vector<Series>& series,
                        const api::Context& context) {
  std::map<size_t, std::vector<size_t>> membersByPart;
  for (size_t index = 0; index < series.size(); ++index) {
    const auto part =
        series[index].subject.level == Level::Region ? part::ofRegions(series[index].figure) : part::kTotals;
    if (part) membersByPart[*part].push_back(index);
  }
  const std::vector<Frame> frames = store.frames(query.time);
  for (const auto group : groupFrames(frames, query.maxPoints)) {
    std::vector<MeanAndPeak> values(series.size());
    for (const Frame& frame : group) {
      RS_TRY(context.check());
      for (const auto& [part, members] : membersByPart) {
        RS_TRY(part == part::kTotals ? readSeriesPart<double>(store, frame, part, members, series, values)
                                     : readSeriesPart<float>(store, frame, part, members, series, values));
      }
    }
    const TimeSpan time{group.front().time.fromMs, group.back().time.toMs};
    for (size_t index = 0; index < series.size(); ++index) {
      if (values[index].time > 0)
        series[index].points.push_back({time, values[index].mean(), values[index].peak});
    }
  }
  return {};
}

std::vector<HotRow> hotRowsOf(const std::vector<TableKeys>& tables, const HotRowQuery& query) {
  std::vector<HotRow> rows;
  const RegionInfo range{.startKey = query.startKey, .endKey = query.endKey};
  for (const TableKeys& keys : tables) {
    if (query.table ? keys.table != *query.table : keys.table.isSystem()) continue;
    const double total = totalOf(keys.loads);
    for (const KeyLoad& load : keys.loads) {
      if (load.isOneRow && range.contains(load.first) && total > 0)
        rows.push_back({keys.table, load.first, load.reads, load.writes, totalOf(load) / total});
    }
  }
  std::ranges::stable_sort(rows, std::greater(), [](const HotRow& row) { return row.reads + row.writes; });
  rows.resize(std::min(rows.size(), query.limit));
  return rows;
}

}  // namespace

History::History(std::unique_ptr<HistoryStore> store) : store_(std::move(store)) {}

History::~History() = default;

Result<std::shared_ptr<History>> History::create(const std::filesystem::path& file, uint64_t maxBytes) {
  RS_LET(auto store, HistoryStore::open(file, maxBytes));
  return std::make_shared<History>(std::move(store));
}

Result<std::shared_ptr<History>> History::open(const std::filesystem::path& file) {
  RS_LET(auto store, HistoryStore::open(file, std::nullopt));
  return std::make_shared<History>(std::move(store));
}

Result<void> History::append(const Observation& observation) {
  HistoryStore& store = *store_;
  if (!store.maxBytes()) return Error(ErrorCode::ReadOnly, "This recording was opened for reading");
  const Snapshot& snapshot = *observation.snapshot;
  return store.transact([&]() -> Result<void> {
    // If the clock was set back, what lies in its future gives way.
    store.dropFrames({snapshot.timeMs, INT64_MAX});
    const int64_t lastMs = store.frameAt(INT64_MAX).value_or(Frame{.time = {0, 0}}).time.toMs;
    Frame frame{{std::max(snapshot.sinceMs, lastMs), snapshot.timeMs}};
    frame.load = writeTotals(store, frame, snapshot);
    writeRegions(store, frame, snapshot);
    store.write(frame, part::kKeys, snapshot.keys);
    Archive archive;
    carrySnapshot(archive, Archive::forWriting(snapshot), store.subjects());
    store.writePart(frame, part::kSnapshot, archive.written());
    store.putFrame(frame);

    store.subjects().noteAbsences(snapshot.timeMs, lastMs);
    for (const auto& [region, cuts] : observation.cuts) store.subjects().setCuts(region, cuts);
    appendEvents(store, observation.events);
    appendSlowCalls(store, observation.slowCalls);
    if (lastMs / kAgeingPeriodMs == snapshot.timeMs / kAgeingPeriodMs) return {};
    return age(store, snapshot.timeMs);
  });
}

Result<void> History::saveAs(const std::filesystem::path& file) const {
  RS_LET(const auto lock, WriterLock::take(file));
  const std::filesystem::path partial = file.string() + "-partial";
  std::error_code problem;
  std::filesystem::remove(partial, problem);
  RS_TRY(makePrivateFile(partial));
  Result<void> saved = store_->copyTo(partial);
  if (saved) {
    // What a killed writer of the old file left behind must not be replayed into the new one.
    std::filesystem::remove(file.string() + "-wal", problem);
    std::filesystem::rename(partial, file, problem);
    if (problem) saved = makeError(ErrorCode::Disk, "Cannot write {}: {}", file.string(), problem.message());
  }
  std::filesystem::remove(partial, problem);
  return saved;
}

Result<std::optional<TimeSpan>> History::span() const {
  return store_->transact([&]() -> Result<std::optional<TimeSpan>> {
    const auto first = store_->frameAt(0);
    const auto last = store_->frameAt(INT64_MAX);
    return first && last ? std::optional(TimeSpan{first->time.fromMs, last->time.toMs}) : std::nullopt;
  });
}

Result<std::shared_ptr<const Snapshot>> History::snapshotAt(int64_t timeMs) const {
  return store_->transact([&]() -> Result<std::shared_ptr<const Snapshot>> {
    const auto frame = store_->frameAt(timeMs);
    return frame ? store_->snapshotOf(*frame) : std::shared_ptr<const Snapshot>();
  });
}

Result<std::vector<Series>> History::series(const SeriesQuery& query, const api::Context& context) const {
  std::vector<Series> series;
  for (const Subject& subject : query.subjects) {
    for (const Figure figure : query.figures) series.push_back({subject, figure});
  }
  RS_TRY(store_->transact([&] { return fillSeries(*store_, query, series, context); }));
  return series;
}

Result<std::vector<HotRow>> History::hottestRows(const HotRowQuery& query,
                                                 const api::Context& context) const {
  return store_->transact([&]() -> Result<std::vector<HotRow>> {
    KeyLoadSum sum;
    for (const Frame& frame : store_->frames(query.time)) {
      RS_TRY(context.check());
      RS_LET(const auto keys, store_->read<std::vector<TableKeys>>(frame, part::kKeys));
      sum.addRowsOnly(keys, frame.weight());
    }
    return hotRowsOf(sum.means(), query);
  });
}

Result<std::vector<Event>> History::events(const EventQuery& query) const {
  return store_->transact([&] { return findEvents(*store_, query); });
}

Result<std::vector<SlowCall>> History::slowCalls(TimeSpan time, size_t limit) const {
  return store_->transact([&] { return Result<std::vector<SlowCall>>(findSlowCalls(*store_, time, limit)); });
}

}  // namespace rowscope::monitor
