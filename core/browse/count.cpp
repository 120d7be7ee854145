#include "browse/count.h"

#include <atomic>
#include <future>

#include "browse/filter_traits.h"
#include "browse/plan.h"

namespace rowscope::browse {
namespace {

Result<void> countRange(client::Client& client, const Selection& selection, const KeyRange& range,
                        std::atomic<uint64_t>& rows, const api::Context& context) {
  Scan scan = scanOf(selection);
  range.bound(scan);
  scan.cacheBlocks = false;
  scan.allowPartial = true;
  // A filter that looks at a later column must be let past the first.
  scan.filter =
      allOf({scan.filter ? scan.filter : makeFilter(FirstKeyOnlyFilter{}), makeFilter(KeyOnlyFilter{})});
  auto scanner = client.scan(selection.table, std::move(scan), context);
  Bytes last;
  while (true) {
    RS_LET(const auto part, scanner.next());
    if (!part) return {};
    if (part->key() == last) continue;
    last = part->key();
    rows.fetch_add(1, std::memory_order_relaxed);
  }
}

}  // namespace

Result<RowCount> countRows(client::Client& client, const Selection& selection,
                           const std::function<void(RowCount)>& progress, const api::Context& context) {
  RS_LET(const auto regions, client.regions(selection.table, context));
  // A filter that remembers earlier rows is counted in one piece, as a program would scan under it.
  const auto shares = dependsOnOrder(selection.cells.filter)
                          ? std::vector<std::vector<KeyRange>>{selection.ranges}
                          : rangesByRegion(selection, regions);
  std::atomic<uint64_t> rows = 0;
  std::atomic<size_t> taken = 0;
  std::atomic<size_t> done = 0;

  // One failure stops the other threads, as the caller can.
  std::stop_source stop;
  const std::stop_callback forward(context.stop, [&stop] { stop.request_stop(); });
  api::Context shared = context;
  shared.stop = stop.get_token();
  std::optional<Error> failure;
  const auto work = [&] {
    for (size_t share = 0; (share = taken++) < shares.size(); ++done) {
      for (const KeyRange& range : shares[share]) {
        const auto counted = countRange(client, selection, range, rows, shared);
        if (counted) continue;
        if (stop.request_stop()) failure = counted.error();
        return;
      }
    }
  };
  std::vector<std::future<void>> workers;
  while (workers.size() < std::min(kCountingThreads, shares.size()))
    workers.push_back(std::async(std::launch::async, work));
  for (const auto& worker : workers) {
    while (worker.wait_for(std::chrono::milliseconds(200)) != std::future_status::ready) {
      if (progress) progress({rows, done, shares.size()});
    }
  }
  if (failure) return *failure;
  if (done < shares.size()) return Error(ErrorCode::Cancelled, "The count was cancelled");
  return RowCount{rows, done, shares.size()};
}

}  // namespace rowscope::browse
