#include "client/scanner.h"

#include <array>
#include <utility>

#include "client/router.h"
#include "client/row_assembler.h"
#include "filter/evaluator.h"
#include "os/sockets.h"

namespace rowscope::client {
namespace {

/// Java's client makes this check. HBase's servers report it as an error that looks worth retrying.
Result<void> checkBatching(const Scan& scan) {
  if (scan.batch <= 0 || !scan.filter) return {};
  const auto evaluator = filter::makeEvaluator(*scan.filter, scan.reversed);
  if (!evaluator || !(*evaluator)->hasFilterRow()) return {};
  return Error(ErrorCode::IncompatibleFilter,
               "Cannot set batch on a scan using a filter that returns true for filter.hasFilterRow");
}

bool isOtherMachine(const std::string& host) {
  static const std::string kOwnName = os::machineName();
  return host != "localhost" && host != kOwnName;
}

}  // namespace

class Scanner::Progress {
 public:
  Progress(std::shared_ptr<Router> router, TableName table, Scan scan, Context context)
      : router_(std::move(router)),
        table_(std::move(table)),
        context_(std::move(context)),
        rows_(scan),
        open_{.scan = std::move(scan)} {}
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress() { closeScanner(); }

  Result<std::optional<Row>> next() {
    while (true) {
      if (auto row = rows_.take()) return row;
      if (finished_) return std::optional<Row>();
      RS_TRY(readSlice());
    }
  }

  const ScanMetrics& metrics() const { return metrics_; }

 private:
  /// Any failure drops the scanner. Repeating a call on it could lose the rows of an answer that went astray.
  Result<void> readSlice() {
    RS_TRY(context_.check());
    Attempts attempts(context_, router_->options());
    while (true) {
      auto slice = scannerId_ ? continueScanner(attempts.next()) : openScanner(attempts.next());
      if (slice) {
        accept(*std::move(slice));
        return {};
      }
      closeScanner();
      ++metrics_.retries;
      if (remote_) ++metrics_.remoteRetries;
      if (const ErrorCode code = slice.error().code;
          code == ErrorCode::NotServingRegion || code == ErrorCode::RegionMoved) {
        ++metrics_.regionsNotServing;
      }
      if (!rows_.resume(open_.scan)) open_.scan.readPoint.reset();
      RS_TRY(router_->recover(table_, route_, slice.error(), attempts));
    }
  }

  Result<api::ScanSlice> openScanner(const Context& context) {
    Scan& scan = open_.scan;
    route_ = nullptr;
    RS_TRY(validate(scan));
    RS_TRY(checkBatching(scan));
    const bool before = scan.reversed && (scan.startRow.empty() || !scan.includeStart);
    RS_LET(route_, router_->locate(table_, {scan.startRow, before}, context));
    if (open_.region != route_->location.name) {
      open_.region = route_->location.name;
      scan.readPoint.reset();
    }
    scan.limit = rows_.rowsLeft();
    callSequence_ = 0;
    remote_ = isOtherMachine(route_->location.server.host);
    countCall();
    RS_LET(auto slice, await(*route_->server, open_, context));
    scannerId_ = slice.scannerId;
    if (std::exchange(lastRegionRead_, open_.region) != open_.region) ++metrics_.regions;
    if (!scan.readPoint) scan.readPoint = slice.readPoint;
    return slice;
  }

  Result<api::ScanSlice> continueScanner(const Context& context) {
    countCall();
    const api::ContinueScanner request{.scannerId = *scannerId_,
                                       .callSequence = callSequence_++,
                                       .caching = open_.scan.caching,
                                       .limit = rows_.rowsLeft()};
    return await(*route_->server, request, context);
  }

  void countCall() {
    ++metrics_.calls;
    if (remote_) ++metrics_.remoteCalls;
  }

  /// Nobody waits for the answer: if the call is lost, the lease runs out.
  void closeScanner() {
    if (!scannerId_) return;
    route_->server->call(api::CloseScanner{.scannerId = *scannerId_},
                         Context().within(router_->options().callTimeout), [](const Result<void>&) {});
    scannerId_.reset();
  }

  void accept(api::ScanSlice slice) {
    const auto now = api::SteadyClock::now();
    if (!firstAnswer_) firstAnswer_ = now;
    metrics_.betweenCalls = now - *firstAnswer_;
    metrics_.rowsScanned += slice.rowsScanned;
    metrics_.rowsFiltered += slice.rowsFiltered;
    for (Row& piece : slice.rows) {
      metrics_.bytes += piece.cells.bytes().size();
      if (remote_) metrics_.remoteBytes += piece.cells.bytes().size();
      rows_.add(std::move(piece));
    }
    if (!slice.moreInRegion || !slice.moreResults) {
      scannerId_.reset();
      rows_.endRegion();
      finished_ = !slice.moreResults || !stepToNextRegion();
    }
    if (rows_.limitReached()) {
      closeScanner();
      finished_ = true;
    }
  }

  /// False if the scan ends in this region.
  bool stepToNextRegion() {
    Scan& scan = open_.scan;
    const RegionInfo& region = route_->location.region;
    const Bytes& edge = scan.reversed ? region.startKey : region.endKey;
    if (edge.empty()) return false;
    if (!scan.stopRow.empty()) {
      const int order = edge.compare(scan.stopRow);
      if (scan.reversed ? order <= 0 : order > 0 || (order == 0 && !scan.includeStop)) return false;
    }
    scan.startRow = edge;
    scan.includeStart = !scan.reversed;
    return true;
  }

  const std::shared_ptr<Router> router_;
  const TableName table_;
  const Context context_;
  RowAssembler rows_;
  api::OpenScanner open_;  ///< What the next scanner will be opened with.
  RoutePtr route_;
  Bytes lastRegionRead_;
  std::optional<uint64_t> scannerId_;
  uint64_t callSequence_ = 0;
  bool finished_ = false;
  bool remote_ = false;
  std::optional<api::Deadline> firstAnswer_;
  ScanMetrics metrics_;
};

Scanner::Scanner(std::shared_ptr<Router> router, TableName table, Scan scan, api::Context context)
    : progress_(std::make_unique<Progress>(std::move(router), std::move(table), std::move(scan),
                                           std::move(context))) {}

Scanner::Scanner(Scanner&& other) noexcept = default;
Scanner& Scanner::operator=(Scanner&& other) noexcept = default;
Scanner::~Scanner() = default;

Result<std::optional<Row>> Scanner::next() { return progress_->next(); }

const ScanMetrics& Scanner::metrics() const { return progress_->metrics(); }

}  // namespace rowscope::client
