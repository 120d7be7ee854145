#include "workload/traffic.h"

#include <array>
#include <atomic>
#include <cmath>
#include <future>

#include "client/attempts.h"
#include "model/filter.h"
#include "model/translate.h"
#include "workload/row_picker.h"
#include "workload/row_source.h"
#include "workload/traffic_table.h"

namespace rowscope::workload {
namespace {

constexpr auto kPatterns = std::to_array<PatternInfo>({
    {Pattern::Trips, "trips", translate("Traffic", "Sample trips"),
     translate("Traffic", "Reads favour some trips, and writes add new ones under salted keys."), 0.8},
    {Pattern::Uniform, "uniform", translate("Traffic", "Uniform"),
     translate("Traffic", "Every row is as likely as any other."), 0.8},
    {Pattern::Zipfian, "zipfian", translate("Traffic", "Zipfian"),
     translate("Traffic", "A few rows get most of the requests."), 0.8},
    {Pattern::Sequential, "sequential", translate("Traffic", "Sequential"),
     translate("Traffic", "Each key is greater than the last, as with a timestamp in front."), 0},
    {Pattern::MovingHotRange, "moving", translate("Traffic", "Moving hot range"),
     translate("Traffic", "Most requests go to a narrow range that crosses the table in five minutes."), 0.8},
    {Pattern::ScanHeavy, "scan-heavy", translate("Traffic", "Scan-heavy"),
     translate("Traffic", "Each read scans 50 rows, and a filter keeps one of them."), 0.95},
});

class TrafficRun {
 public:
  TrafficRun(client::Client& client, const Traffic& traffic, RowSource& rows, const api::Context& context)
      : client_(client),
        traffic_(traffic),
        table_(tableOf(traffic)),
        readShare_(traffic.readShare.value_or(infoOf(traffic.pattern).readShare)),
        rows_(rows),
        picker_(traffic.pattern, rows.size()),
        context_(context),
        started_(api::SteadyClock::now()),
        end_(traffic.duration ? started_ + *traffic.duration : api::Deadline::max()) {}

  Result<void> work(int worker) {
    std::mt19937_64 random(traffic_.seed * 1000 + worker);
    const std::chrono::duration<double> gap(traffic_.rate > 0 ? traffic_.threads / traffic_.rate : 0);
    auto due = started_;
    while (!failed_ && (!traffic_.operations || begun_++ < *traffic_.operations)) {
      const auto now = api::SteadyClock::now();
      if (now < due) client::sleepUntil(std::min(due, end_), context_);
      if (std::max(now, due) >= end_ || context_.stop.stop_requested()) break;
      // Time lost to a stall is not made up for, since that would show as a spike.
      due = std::max(due, now - std::chrono::milliseconds(100)) +
            std::chrono::duration_cast<api::SteadyClock::duration>(gap);
      auto done = operate(random, std::chrono::duration<double>(now - started_).count());
      operations_ += done.has_value();
      if (!done && done.error().code != ErrorCode::Cancelled) {
        failed_ = true;
        return done;
      }
    }
    return {};
  }

  TrafficCounts counts() const {
    return {reads_, writes_, std::chrono::duration<double>(api::SteadyClock::now() - started_).count(),
            operations_};
  }

 private:
  Result<void> operate(std::mt19937_64& random, double seconds) {
    const Pattern pattern = traffic_.pattern;
    if (!std::bernoulli_distribution(readShare_)(random)) {
      const bool appends = pattern == Pattern::Trips || pattern == Pattern::Sequential;
      return send(appends ? rows_.append(appended_++) : rows_.rewrite(picker_.pick(random, seconds)));
    }
    const uint64_t row = picker_.pick(random, seconds);
    if (pattern == Pattern::ScanHeavy) return scanFor(row);
    RS_TRY(client_.get(table_, Get(rows_.key(row)), context_));
    ++reads_;
    return {};
  }

  /// Looks for a row with a filter and not by its key, as a query does that the keys do not serve.
  Result<void> scanFor(uint64_t row) {
    constexpr uint64_t kRowsScanned = 50;
    Scan scan;
    scan.startRow = rows_.key(row - std::min(row, kRowsScanned - 1));
    scan.stopRow = rows_.key(row);
    scan.includeStop = true;
    scan.filter = makeFilter(RowFilter{{.comparator = {.value = scan.stopRow}}});
    RS_LET(const auto found, client_.scanAll(table_, std::move(scan), context_));
    reads_ += found.size();
    return {};
  }

  Result<void> send(RowSource::Write write) {
    const bool reads = write.condition.has_value();
    RS_LET(const auto mutated,
           client_.mutateRow(table_, {std::move(write.mutation)}, std::move(write.condition), context_));
    // As HBase counts: checking a condition is a read.
    reads_ += reads;
    writes_ += mutated.processed;
    return {};
  }

  client::Client& client_;
  const Traffic& traffic_;
  const TableName table_;
  const double readShare_;
  RowSource& rows_;
  RowPicker picker_;
  const api::Context& context_;
  const api::Deadline started_;
  const api::Deadline end_;
  std::atomic<uint64_t> begun_ = 0;
  std::atomic<uint64_t> operations_ = 0;
  std::atomic<uint64_t> appended_ = 0;
  std::atomic<uint64_t> reads_ = 0;
  std::atomic<uint64_t> writes_ = 0;
  std::atomic<bool> failed_ = false;
};

Result<void> ensureOwnTable(client::Client& client, const Traffic& traffic, const TrafficProgress& progress,
                            const api::Context& context) {
  const TableName table = tableOf(traffic);
  const bool trips = traffic.pattern == Pattern::Trips;
  const auto schema = client.call(api::DescribeTable{.table = table}, context);
  if (schema && (trips ? loadedTrips(*schema) : loadedTrafficRows(*schema)) > 0) return {};
  const auto report = [&](uint64_t done, uint64_t total) {
    if (progress) progress({.loadedShare = static_cast<double>(done) / static_cast<double>(total)});
  };
  return trips ? loadSampleTable(client, table, kSampleTrips, report, context)
               : loadTrafficTable(client, table, kTrafficRows, report, context);
}

}  // namespace

std::span<const PatternInfo> patterns() { return kPatterns; }

Result<void> validate(const Traffic& traffic) {
  if (const double share = traffic.readShare.value_or(0); std::isnan(share) || share < 0 || share > 1)
    return Error(ErrorCode::InvalidArgument, "The share of reads must be from 0 to 1");
  if (std::isnan(traffic.rate) || traffic.rate < 0 || (traffic.rate > 0 && traffic.rate < 0.001))
    return Error(ErrorCode::InvalidArgument, "The rate must be 0, or at least 0.001 a second");
  if (traffic.threads < 1) return Error(ErrorCode::InvalidArgument, "Traffic needs at least one thread");
  return {};
}

TableName tableOf(const Traffic& traffic) {
  return traffic.table.value_or(traffic.pattern == Pattern::Trips ? kSampleTable : kTrafficTable);
}

Result<TrafficCounts> runTraffic(client::Client& client, const Traffic& traffic,
                                 const TrafficProgress& progress, const api::Context& context) {
  RS_TRY(validate(traffic));
  if (!traffic.table) RS_TRY(ensureOwnTable(client, traffic, progress, context));
  RS_LET(const auto rows,
         RowSource::open(client, tableOf(traffic), traffic.pattern == Pattern::Trips, context));
  TrafficRun run(client, traffic, *rows, context);
  std::vector<std::future<Result<void>>> workers;
  workers.reserve(traffic.threads);
  for (int i = 0; i < traffic.threads; ++i)
    workers.push_back(std::async(std::launch::async, &TrafficRun::work, &run, i));
  for (auto& worker : workers) {
    while (worker.wait_for(std::chrono::milliseconds(250)) != std::future_status::ready) {
      if (progress) progress(run.counts());
    }
    RS_TRY(worker.get());
  }
  return run.counts();
}

}  // namespace rowscope::workload
