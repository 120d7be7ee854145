#include "sandbox/region/region_scan.h"

#include <algorithm>

#include "sandbox/region/meta_reader.h"

namespace rowscope::sandbox {
namespace {

/// A flush drops overwritten versions, so a read point from before one would find rows missing.
bool canStillShow(const RegionSnapshot& snapshot, int64_t readPoint) {
  if (readPoint <= 0 || static_cast<uint64_t>(readPoint) > snapshot.readPoint) return false;
  return std::ranges::all_of(snapshot.view->stores, [&](const Store& store) {
    return store.files.empty() || store.files.back()->entry().maxSequence <= static_cast<uint64_t>(readPoint);
  });
}

Result<Row> getMetaRow(Region& region, const RegionSnapshot& snapshot, const Get& get) {
  Scan scan;
  static_cast<Query&>(scan) = get;
  scan.startRow = scan.stopRow = get.row;
  scan.includeStop = true;
  RS_LET(const auto filter, evaluatorFor(scan, false));
  RS_LET(const auto reader, openMetaReader(region, snapshot.view, scan, filter.get()));
  CellBuffer cells;
  storage::ReadProgress progress;
  RS_TRY(reader->next(cells, progress));
  ++region.reads;
  if (get.existenceOnly) return Row{.exists = !cells.empty()};
  return Row{.cells = cells.finish()};
}

}  // namespace

Result<std::unique_ptr<RegionScan>> RegionScan::open(RegionPtr region, Scan scan, api::TraceSink* trace) {
  RS_TRY(validate(scan));
  RS_LET(RegionSnapshot snapshot, region->snapshot());
  if (scan.readPoint && canStillShow(snapshot, *scan.readPoint)) snapshot.readPoint = *scan.readPoint;

  auto opened = std::make_unique<RegionScan>();
  opened->region_ = std::move(region);
  opened->scan_ = std::move(scan);
  opened->readPoint_ = snapshot.readPoint;
  RS_LET(opened->filter_, evaluatorFor(opened->scan_, opened->scan_.reversed));
  if (opened->scan_.batch > 0 && opened->filter_ && opened->filter_->hasFilterRow()) {
    return Error(ErrorCode::IncompatibleFilter,
                 "Cannot set batch on a scan using a filter that must see each row whole");
  }
  if (opened->region_->info().table.isMeta()) {
    RS_LET(opened->meta_,
           openMetaReader(*opened->region_, snapshot.view, opened->scan_, opened->filter_.get()));
    return opened;
  }
  storage::ReadSpec read = storage::ReadSpec::of(opened->scan_);
  read.filter = opened->filter_.get();
  read.nowMs = opened->region_->services().clock.nowMs();
  opened->reader_ = std::make_unique<RegionReader>(std::move(snapshot), read, trace);
  RS_TRY(opened->reader_->open(*opened->region_));
  return opened;
}

storage::ReadProgress RegionScan::sliceFor(const api::Context& context) {
  // Time ends a slice only between rows, so where a row is cut does not depend on the machine's load.
  constexpr size_t kStepsPerSlice = 1 << 20;
  constexpr std::chrono::milliseconds kTimePerSlice(100);
  const auto now = api::SteadyClock::now();
  const auto halfOfWhatIsLeft = (context.deadline - now) / 2;
  return {.maxSteps = kStepsPerSlice,
          .until = now + std::min<api::SteadyClock::duration>(kTimePerSlice, halfOfWhatIsLeft)};
}

void RegionScan::finishCall(const storage::ReadProgress& progress) {
  region_->reads += progress.reads;
  region_->filteredReads += progress.rowsFiltered;
  if (reader_ && reader_->trace()) reader_->trace()->stop();
}

Result<Row> getRow(Region& region, const Get& get, api::TraceSink* trace, uint64_t readPoint) {
  RS_TRY(validate(get));
  RS_LET(RegionSnapshot snapshot, region.snapshot());
  if (region.info().table.isMeta()) return getMetaRow(region, snapshot, get);
  snapshot.readPoint = std::max(snapshot.readPoint, readPoint);
  return readRow(region, std::move(snapshot), get, trace);
}

}  // namespace rowscope::sandbox
