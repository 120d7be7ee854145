#include "lessons/lab/witness.h"

#include <algorithm>
#include <iterator>

namespace rowscope::lessons {
namespace {

/// Charges a read with the lookups that its server's cache has had since this was made.
class CacheMeter {
 public:
  explicit CacheMeter(const Witness::Call& call) : call_(call), before_(counters()) {}

  void charge(SeenRead& read) const {
    const ServerCounters after = counters();
    read.cacheHits += after.cacheHits - before_.cacheHits;
    read.cacheMisses += after.cacheMisses - before_.cacheMisses;
  }

 private:
  ServerCounters counters() const {
    return askOnce(call_.sandbox, api::GetServerCounters{}, call_.server).value_or(ServerCounters());
  }

  const Witness::Call& call_;
  const ServerCounters before_;
};

WriteKind writeKindOf(const Mutation& mutation) {
  switch (mutation.kind) {
    case Mutation::Kind::Append:
      return WriteKind::Append;
    case Mutation::Kind::Increment:
      return WriteKind::Increment;
    case Mutation::Kind::Delete:
      return WriteKind::Delete;
    default:
      return WriteKind::Put;
  }
}

Error unknownScan(uint64_t id) {
  return makeError(ErrorCode::UnknownScanner, "Unknown scanner '{}': it is closed, or the lesson was reset",
                   id);
}

}  // namespace

Result<Row> Witness::make(Call& call, const api::GetRow& request) {
  const CacheMeter meter(call);
  RS_LET(Row row, askOnce(call.sandbox, request, call.server, call.context));
  SeenRead& read = activity_.beginRead(request.region);
  call.began = &read;
  read.scanned = 1;
  activity_.addRow(read, row);
  meter.charge(read);
  return row;
}

Result<api::Mutated> Witness::make(Call& call, const api::MutateRow& request) {
  RS_LET(api::Mutated mutated, askOnce(call.sandbox, request, call.server, call.context));
  activity_.countCall();
  if (!request.mutations.empty()) {
    activity_.addWrite(request.region, call.server,
                       request.condition ? WriteKind::Conditional : writeKindOf(request.mutations.front()),
                       mutated.processed);
  }
  return mutated;
}

Result<api::Multi::Response> Witness::make(Call& call, const api::Multi& request) {
  const CacheMeter meter(call);
  RS_LET(auto answers, askOnce(call.sandbox, request, call.server, call.context));
  activity_.countCall();
  SeenRead* read = nullptr;
  for (size_t i = 0; i < answers.size(); ++i) {
    const auto& [region, actions] = request.regions[i];
    for (size_t j = 0; answers[i] && j < actions.size(); ++j) {
      const Result<Row>& answer = (*answers[i])[j];
      if (!answer) continue;
      if (const auto* mutation = std::get_if<Mutation>(&actions[j])) {
        activity_.addWrite(region, call.server, writeKindOf(*mutation), true);
        continue;
      }
      if (!read) call.began = read = &activity_.beginRead(region);
      ++read->scanned;
      activity_.addRow(*read, *answer);
    }
  }
  if (read) meter.charge(*read);
  return answers;
}

/// A client scans a table region by region, and opens each next scanner at the edge of the last.
SeenRead& Witness::readFor(Call& call, const api::OpenScanner& request, BytesView regionStart) {
  const Scan& scan = request.scan;
  if (const auto node = atRegionEnd_.extract(tableOfRegion(request.region))) {
    const OpenScan& last = node.mapped();
    const bool atEdge = scan.reversed ? !last.regionStart.empty() && scan.startRow == last.regionStart
                                      : scan.startRow == regionStart && regionStart > last.regionStart;
    call.continues = atEdge && scan.reversed == last.reversed && scan.stopRow == last.stopRow;
    if (call.continues) return *last.read;
  }
  SeenRead& read = activity_.beginRead(request.region);
  call.began = &read;
  return read;
}

Result<api::ScanSlice> Witness::make(Call& call, const api::OpenScanner& request) {
  const CacheMeter meter(call);
  RS_LET(api::ScanSlice slice, askOnce(call.sandbox, request, call.server, call.context));
  const Scan& scan = request.scan;
  const Bytes regionStart = parseRegionName(request.region).value_or(RegionNameParts()).startKey;
  SeenRead& read = readFor(call, request, regionStart);
  scans_[++lastScanId_] = {slice.scannerId,   0, &read, regionStart, scan.stopRow, scan.reversed,
                           scan.maxResultSize};
  auto finished = finishSlice(call, lastScanId_, std::move(slice), scan.caching, scan.limit);
  meter.charge(read);
  return finished;
}

Result<api::ScanSlice> Witness::make(Call& call, const api::ContinueScanner& request) {
  call.continues = true;
  const auto found = scans_.find(request.scannerId);
  if (found == scans_.end()) return unknownScan(request.scannerId);
  OpenScan& scan = found->second;
  if (!request.unnumbered && request.callSequence != scan.nextCall) {
    return makeError(ErrorCode::ScannerOutOfOrder,
                     "Expected nextCallSeq: {} But the nextCallSeq got from client: {}", scan.nextCall,
                     request.callSequence);
  }
  if (!request.unnumbered) ++scan.nextCall;
  api::ContinueScanner passed = request;
  passed.scannerId = scan.serversId;
  passed.unnumbered = true;
  SeenRead& read = *scan.read;
  const CacheMeter meter(call);
  RS_LET(api::ScanSlice slice, askOnce(call.sandbox, passed, call.server, call.context));
  auto finished = finishSlice(call, request.scannerId, std::move(slice), request.caching, request.limit);
  meter.charge(read);
  return finished;
}

Result<api::ScanSlice> Witness::finishSlice(Call& call, uint64_t id, api::ScanSlice slice, int caching,
                                            int64_t limit) {
  const OpenScan scan = scans_.at(id);
  // Where a server cuts a slice short depends on the machine's speed, and a replay must not.
  for (int64_t bytes = 0, whole = 0, counted = 0;
       slice.heartbeat && slice.moreInRegion && slice.moreResults;) {
    for (; counted < std::ssize(slice.rows); ++counted) {
      bytes += std::ssize(slice.rows[counted].cells.bytes());
      whole += slice.rows[counted].partial ? 0 : 1;
    }
    if ((caching > 0 && counted >= caching) || (scan.maxBytes > 0 && bytes >= scan.maxBytes)) break;
    const api::ContinueScanner rest{.scannerId = scan.serversId,
                                    .caching = caching > 0 ? caching - static_cast<int>(counted) : 0,
                                    .limit = limit > 0 ? limit - whole : 0,
                                    .unnumbered = true};
    RS_LET(api::ScanSlice more, askOnce(call.sandbox, rest, call.server, call.context));
    std::ranges::move(more.rows, std::back_inserter(slice.rows));
    more.rows = std::move(slice.rows);
    more.rowsScanned += slice.rowsScanned;
    more.rowsFiltered += slice.rowsFiltered;
    slice = std::move(more);
  }

  scan.read->scanned += slice.rowsScanned;
  for (const Row& row : slice.rows) activity_.addRow(*scan.read, row);
  if (!slice.moreInRegion && slice.moreResults) atRegionEnd_[scan.read->table] = scan;
  if (!slice.moreInRegion || !slice.moreResults) scans_.erase(id);
  slice.scannerId = id;
  return slice;
}

Result<void> Witness::make(Call& call, const api::CloseScanner& request) {
  call.continues = true;
  if (request.scannerId > lastScanId_) return unknownScan(request.scannerId);
  const auto node = scans_.extract(request.scannerId);
  if (!node) return {};
  return askOnce(call.sandbox, api::CloseScanner{.scannerId = node.mapped().serversId}, call.server);
}

Result<api::PartialAggregate> Witness::make(Call& call, const api::AggregateRegion& request) {
  RS_LET(const api::PartialAggregate part, askOnce(call.sandbox, request, call.server, call.context));
  SeenRead& read = activity_.beginRead(request.region);
  call.began = &read;
  read.aggregate = request.aggregation == api::Aggregation::Count ? static_cast<int64_t>(part.rows)
                                                                  : part.value.value_or(0);
  return part;
}

}  // namespace rowscope::lessons
