#include "sandbox/server/scanner_table.h"

#include <algorithm>
#include <vector>

#include "sandbox/region/region_trace.h"

namespace rowscope::sandbox {
namespace {

Error unknownScanner(uint64_t id) {
  return makeError(
      ErrorCode::UnknownScanner,
      "Unknown scanner '{}': it is closed, or its lease (hbase.client.scanner.timeout.period) ran out", id);
}

bool keepsScannerOpen(const Result<api::ScanSlice>& slice) {
  return slice && slice->moreInRegion && slice->moreResults;
}

/// The rows of one slice, which share one buffer.
struct SliceRows {
  struct Part {
    size_t firstByte;
    size_t bytes;
    size_t cells;
    bool partial;
  };

  /// After the first row, makes room for `count` like it. A scan that names no small count may end at once.
  void expectMore(size_t count, size_t maxBytes) {
    constexpr size_t kMostRowsExpected = 1000;
    constexpr size_t kMostBytesExpected = 2 << 20;
    if (count > kMostRowsExpected) return;
    parts.reserve(count);
    cells.reserve(std::min({cells.bytes().size() * (count + count / 8), maxBytes, kMostBytesExpected}));
  }

  std::vector<Row> finish() {
    std::vector<Row> rows;
    rows.reserve(parts.size());
    const auto block = std::make_shared<const CellBlock>(cells.finish());
    for (const Part& part : parts) {
      rows.push_back({{block, block->bytes().substr(part.firstByte, part.bytes), part.cells}, part.partial});
    }
    return rows;
  }

  CellBuffer cells;
  std::vector<Part> parts;
};

}  // namespace

/// Ids start from the start code, so that a scanner of the server's last life is not taken for a new one.
ScannerTable::ScannerTable(ServerCore& core)
    : core_(core),
      firstId_(((static_cast<uint64_t>(core.services.server.startCode) & 0x3FFFFFFF) << 32) + 1),
      nextId_(firstId_) {}

Result<api::ScanSlice> ScannerTable::open(const api::OpenScanner& request, const api::Context& context) {
  auto scanner = std::make_shared<Scanner>();
  RS_LET(scanner->region, core_.regions.find(request.region));
  RS_LET(scanner->scan, RegionScan::open(scanner->region, request.scan, context.trace));
  scanner->id = nextId_++;
  scanner->wholeRows = request.wholeRows;
  auto slice = request.openOnly ? emptySlice(*scanner)
                                : readSlice(*scanner, request.scan.caching, request.scan.limit, context);
  if (keepsScannerOpen(slice)) {
    const std::lock_guard lock(mutex_);
    scanners_.emplace(scanner->id, scanner);
  }
  return slice;
}

Result<api::ScanSlice> ScannerTable::read(const api::ContinueScanner& request, const api::Context& context) {
  std::shared_ptr<Scanner> scanner;
  {
    const std::lock_guard lock(mutex_);
    const auto found = scanners_.find(request.scannerId);
    if (found == scanners_.end() || isExpired(*found->second)) return unknownScanner(request.scannerId);
    scanner = found->second;
    scanner->lastCallMs = core_.services.clock.nowMs();
  }
  const std::lock_guard lock(scanner->mutex);
  if (!request.unnumbered && request.callSequence != scanner->nextCall) {
    return makeError(ErrorCode::ScannerOutOfOrder,
                     "Expected nextCallSeq: {} But the nextCallSeq got from client: {}", scanner->nextCall,
                     request.callSequence);
  }
  if (!request.unnumbered) ++scanner->nextCall;
  const bool serving = scanner->scan && scanner->region->snapshot();
  if (serving && request.renewOnly) return emptySlice(*scanner);
  auto slice =
      serving ? readSlice(*scanner, request.caching, request.limit, context) : scanner->region->notServing();
  if (!keepsScannerOpen(slice)) {
    take(request.scannerId);
    scanner->scan.reset();
  }
  return slice;
}

api::ScanSlice ScannerTable::emptySlice(Scanner& scanner) {
  scanner.scan->finishCall({});
  scanner.lastCallMs = core_.services.clock.nowMs();
  return {.scannerId = scanner.id,
          .moreInRegion = true,
          .readPoint = scanner.scan->readPoint(),
          .leaseMs = static_cast<uint32_t>(core_.scannerLeaseMs)};
}

Result<api::ScanSlice> ScannerTable::readSlice(Scanner& scanner, int caching, int64_t limit,
                                               const api::Context& context) {
  RegionScan& scan = *scanner.scan;
  const int64_t asked = scan.scan().maxResultSize;
  const size_t maxBytes = std::min<int64_t>(asked > 0 ? asked : kNoLimit, core_.maxResultBytes);
  const size_t maxParts = caching > 0 ? caching : SIZE_MAX;
  int64_t rowsLeft = limit > 0 ? limit : kNoLimit;
  storage::ReadProgress progress = RegionScan::sliceFor(context);
  if (scanner.wholeRows) {
    progress.maxSteps = storage::RowSink::kNever;
  } else {
    progress.partBytes = maxBytes;
  }

  api::ScanSlice slice{.scannerId = scanner.id, .moreInRegion = true};
  SliceRows rows;
  rows.cells.reserve(scanner.lastSliceBytes + scanner.lastSliceBytes / 16);
  while (slice.moreInRegion && !slice.heartbeat && rowsLeft > 0 && rows.parts.size() < maxParts &&
         rows.cells.bytes().size() < maxBytes) {
    const size_t firstByte = rows.cells.bytes().size();
    const size_t firstCell = rows.cells.size();
    RS_LET(const storage::RowStep step, scan.next(rows.cells, progress));
    slice.moreInRegion = step.more;
    slice.heartbeat = step.more && progress.isSpent();
    if (rows.cells.size() == firstCell) continue;

    // A row that seemed to have more cells turns out to be whole when another follows it.
    const BytesView row = (*CellIterator(rows.cells.bytes().data() + firstByte)).row;
    if (!scanner.unfinishedRow.empty() && scanner.unfinishedRow != row && --rowsLeft == 0) break;
    scanner.unfinishedRow = step.partial ? row : BytesView();
    rows.parts.push_back(
        {firstByte, rows.cells.bytes().size() - firstByte, rows.cells.size() - firstCell, step.partial});
    if (step.partial) continue;
    core_.services.keys.note(scanner.region->name(), row, false);
    --rowsLeft;
    if (rows.parts.size() == 1) rows.expectMore(std::min<size_t>(maxParts, rowsLeft + size_t{1}), maxBytes);
  }
  if (!slice.moreInRegion && !rows.parts.empty()) rows.parts.back().partial = false;

  scan.finishCall(progress);
  scanner.lastCallMs = core_.services.clock.nowMs();
  scanner.lastSliceBytes = rows.cells.bytes().size();
  slice.moreResults = rowsLeft > 0 && !(rows.parts.empty() && scan.isEndedByFilter());
  slice.rows = rows.finish();
  slice.readPoint = scan.readPoint();
  slice.leaseMs = core_.scannerLeaseMs;
  slice.rowsScanned = progress.rowsScanned;
  slice.rowsFiltered = progress.rowsFiltered;
  if (context.trace) {
    context.trace->step(stepIn(*scanner.region, TracePart::Region,
                               Phrase::tr("The region has scanned {0} row{0:s}, and returns {1}.",
                                          progress.rowsScanned, slice.rows.size())));
  }
  return slice;
}

Result<void> ScannerTable::close(uint64_t id) {
  take(id);
  if (id < firstId_ || id >= nextId_) return unknownScanner(id);
  return {};
}

std::shared_ptr<ScannerTable::Scanner> ScannerTable::take(uint64_t id) {
  const std::lock_guard lock(mutex_);
  auto node = scanners_.extract(id);
  return node ? std::move(node.mapped()) : nullptr;
}

bool ScannerTable::isExpired(const Scanner& scanner) const {
  return core_.services.clock.nowMs() - scanner.lastCallMs > core_.scannerLeaseMs;
}

void ScannerTable::release(const Region& region) {
  std::vector<std::shared_ptr<Scanner>> released;
  {
    const std::lock_guard lock(mutex_);
    for (const auto& [id, scanner] : scanners_) {
      if (scanner->region.get() == &region) released.push_back(scanner);
    }
  }
  for (const auto& scanner : released) {
    const std::lock_guard lock(scanner->mutex);
    scanner->scan.reset();
  }
}

void ScannerTable::expireLeases() {
  std::vector<std::shared_ptr<Scanner>> expired;  // They let go of their files after the lock.
  const std::lock_guard lock(mutex_);
  for (const auto& [id, scanner] : scanners_) {
    if (isExpired(*scanner)) expired.push_back(scanner);
  }
  for (const auto& scanner : expired) scanners_.erase(scanner->id);
}

size_t ScannerTable::size() {
  const std::lock_guard lock(mutex_);
  return scanners_.size();
}

void ScannerTable::clear() {
  decltype(scanners_) all;
  const std::lock_guard lock(mutex_);
  all.swap(scanners_);
}

}  // namespace rowscope::sandbox
