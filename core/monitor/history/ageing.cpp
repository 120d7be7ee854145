#include "monitor/history/ageing.h"

#include <algorithm>

#include "monitor/key_loads.h"

namespace rowscope::monitor {
namespace {

constexpr int64_t kMinuteMs = 60'000;
constexpr int64_t kHourMs = 60 * kMinuteMs;
constexpr int64_t kLongestLifeMs = kHourMs * 24 * 35;
constexpr int kEventsKept = 20'000;
constexpr int kSlowCallsKept = 5'000;
constexpr size_t kKeyLoadsPerAgedTable = 256;

struct Tier {
  int number;
  int64_t olderThanMs;
  int64_t frameMs;
};

/// The coarsest first, so that a history that lay idle is merged once.
constexpr auto kTiers = std::to_array<Tier>({{4, 24 * kHourMs, kHourMs},
                                             {3, 2 * kHourMs, 5 * kMinuteMs},
                                             {2, 30 * kMinuteMs, kMinuteMs},
                                             {1, 5 * kMinuteMs, kAgeingPeriodMs}});

template <class Number>
Result<void> mergeReadings(HistoryStore& store, std::span<const Frame> frames, size_t part, size_t width) {
  ReadingsMerger<Number> merger(width);
  for (const Frame& frame : frames) {
    RS_LET(const auto readings, store.read<Readings<Number>>(frame, part));
    merger.add(readings, frame.weight());
  }
  store.write(frames.back(), part, merger.merged());
  return {};
}

Result<void> mergeKeys(HistoryStore& store, std::span<const Frame> frames) {
  KeyLoadSum sum;
  for (const Frame& frame : frames) {
    RS_LET(const auto keys, store.read<std::vector<TableKeys>>(frame, part::kKeys));
    sum.add(keys, frame.weight());
  }
  std::vector<TableKeys> merged = sum.means();
  for (TableKeys& keys : merged) keys.loads = gatherLoads(std::move(keys.loads), kKeyLoadsPerAgedTable);
  store.write(frames.back(), part::kKeys, merged);
  return {};
}

/// The last takes in the others. It keeps the snapshot of the busiest, so that scrubbing to a spike shows it.
Result<void> mergeFrames(HistoryStore& store, std::span<const Frame> frames, int tier) {
  const Frame& last = frames.back();
  const Frame* busiest = &last;
  for (const Frame& frame : frames) busiest = frame.load > busiest->load ? &frame : busiest;
  store.putFrame({{frames.front().time.fromMs, last.time.toMs}, tier, busiest->load});
  if (frames.size() == 1) return {};

  RS_LET(const Bytes snapshot, store.readPart(*busiest, part::kSnapshot));
  store.writePart(last, part::kSnapshot, snapshot);
  RS_TRY(mergeKeys(store, frames));
  RS_TRY(mergeReadings<double>(store, frames, part::kTotals, kFigureCount));
  for (size_t figure = 0; figure < History::kRegionFigures.size(); ++figure)
    RS_TRY(mergeReadings<float>(store, frames, part::kFirstOfRegions + figure, 1));
  store.dropFrames({frames.front().time.toMs, last.time.toMs - 1});
  return {};
}

Result<void> fillTier(HistoryStore& store, const Tier& tier, int64_t nowMs) {
  const int64_t cutoffMs = (nowMs - tier.olderThanMs) / tier.frameMs * tier.frameMs;
  std::vector<Frame> frames = store.frames({0, cutoffMs});
  std::erase_if(frames, [&](const Frame& frame) { return frame.time.toMs >= cutoffMs; });
  for (auto first = frames.begin(); first != frames.end();) {
    const auto end = std::find_if(first, frames.end(), [&](const Frame& frame) {
      return frame.time.toMs / tier.frameMs != first->time.toMs / tier.frameMs;
    });
    if (first->tier < tier.number) RS_TRY(mergeFrames(store, {first, end}, tier.number));
    first = end;
  }
  return {};
}

void trimLog(HistoryStore& store, std::string_view table, int rows, int64_t oldestMs) {
  store.database().exec(
      fmt::format("DELETE FROM {0} WHERE time_ms < {1}; DELETE FROM {0} WHERE rowid <= (SELECT max(rowid) "
                  "FROM {0}) - {2}",
                  table, oldestMs, rows));
}

}  // namespace

Result<void> age(HistoryStore& store, int64_t nowMs) {
  store.dropFrames({0, nowMs - kLongestLifeMs});
  trimLog(store, "events", kEventsKept, nowMs - kLongestLifeMs);
  trimLog(store, "slow_calls", kSlowCallsKept, nowMs - kLongestLifeMs);
  for (const Tier& tier : kTiers) RS_TRY(fillTier(store, tier, nowMs));

  for (auto oldest = store.frameAt(0); oldest; oldest = store.frameAt(0)) {
    if (oldest->time.toMs == nowMs || store.usedBytes() <= store.maxBytes()) {
      store.subjects().forgetGoneBefore(oldest->time.fromMs);
      break;
    }
    store.dropFrames({0, oldest->time.toMs});
  }
  return {};
}

}  // namespace rowscope::monitor
