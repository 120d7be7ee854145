#include <algorithm>
#include <array>
#include <limits>

#include "wire/data_calls.h"
#include "wire/message.h"
#include "wire/names.h"
#include "wire/operations.h"

namespace rowscope::wire {
namespace {

constexpr int64_t kAnyNumberOfRows = std::numeric_limits<int32_t>::max();
constexpr std::string_view kRowsScanned = "ROWS_SCANNED";
constexpr std::string_view kRowsFiltered = "ROWS_FILTERED";

constexpr std::string_view kAggregateService = "AggregateService";
constexpr std::string_view kLongInterpreter =
    "org.apache.hadoop.hbase.client.coprocessor.LongColumnInterpreter";

/// In the order of api::Aggregation.
constexpr std::array<std::string_view, 5> kAggregateMethods = {"GetRowNum", "GetSum", "GetMin", "GetMax",
                                                               "GetAvg"};

void encodeSliceBounds(int caching, int64_t limit, pb::ScanRequest& message) {
  message.set_number_of_rows(caching > 0 ? caching : kAnyNumberOfRows);
  // A limit that does not fit is left to the client, which counts the rows as well.
  if (limit > 0 && limit <= kAnyNumberOfRows) message.set_limit_of_rows(limit);
  message.set_client_handles_partials(true);
  message.set_client_handles_heartbeats(true);
  message.set_track_scan_metrics(true);
}

bool asksForNoRows(const pb::ScanRequest& message) {
  return message.renew() ||
         (message.has_number_of_rows() ? message.number_of_rows() == 0 : message.close_scanner());
}

int decodeCaching(const pb::ScanRequest& message) {
  if (!message.has_number_of_rows()) return 1;
  return message.number_of_rows() >= kAnyNumberOfRows ? 0 : static_cast<int>(message.number_of_rows());
}

void addScanMetric(pb::ScanResponse& message, std::string_view name, uint64_t value) {
  pb::NameInt64Pair& pair = *message.mutable_scan_metrics()->add_metrics();
  pair.set_name(std::string(name));
  pair.set_value(static_cast<int64_t>(value));
}

}  // namespace

Result<void> encode(const api::GetRow& request, pb::GetRequest& message) {
  encode(request.region, *message.mutable_region());
  return encode(request.get, *message.mutable_get());
}

Result<void> decode(const pb::GetRequest& message, api::GetRow& request) {
  request.region = message.region().value();
  RS_LET(request.get, decode(message.get()));
  return {};
}

void encode(const Row& row, pb::GetResponse& message, CellRuns& cells) {
  encode(row, *message.mutable_result(), cells);
}

Result<void> decode(const pb::GetResponse& message, CellBlock& cells, Row& row) {
  RS_LET(row, decode(message.result(), cells));
  return {};
}

Result<void> encode(const api::OpenScanner& request, pb::ScanRequest& message) {
  encode(request.region, *message.mutable_region());
  encodeSliceBounds(request.scan.caching, request.scan.limit, message);
  if (request.openOnly) message.set_number_of_rows(0);
  if (request.wholeRows) message.set_client_handles_partials(false);
  return encode(request.scan, *message.mutable_scan());
}

Result<void> decode(const pb::ScanRequest& message, api::OpenScanner& request) {
  if (!message.has_region() || !message.has_scan()) {
    return Error(ErrorCode::InvalidArgument, "Opening a scanner needs a region and a scan");
  }
  request.region = message.region().value();
  RS_LET(request.scan, decode(message.scan()));
  request.scan.caching = decodeCaching(message);
  request.openOnly = asksForNoRows(message);
  request.wholeRows = !message.client_handles_partials();
  request.scan.limit = message.limit_of_rows();
  return {};
}

void encode(const api::ContinueScanner& request, pb::ScanRequest& message) {
  message.set_scanner_id(request.scannerId);
  if (!request.unnumbered) message.set_next_call_seq(request.callSequence);
  encodeSliceBounds(request.caching, request.limit, message);
  if (!request.renewOnly) return;
  message.set_renew(true);
  message.set_number_of_rows(0);
}

Result<void> decode(const pb::ScanRequest& message, api::ContinueScanner& request) {
  request.scannerId = message.scanner_id();
  request.callSequence = message.next_call_seq();
  request.limit = message.limit_of_rows();
  request.caching = decodeCaching(message);
  request.renewOnly = asksForNoRows(message);
  request.unnumbered = !message.has_next_call_seq();
  return {};
}

void encode(const api::CloseScanner& request, pb::ScanRequest& message) {
  message.set_scanner_id(request.scannerId);
  message.set_number_of_rows(0);
  message.set_close_scanner(true);
}

void decode(const pb::ScanRequest& message, api::CloseScanner& request) {
  request.scannerId = message.scanner_id();
}

void encode(const api::ScanSlice& slice, pb::ScanResponse& message, CellRuns& cells) {
  for (const Row& row : slice.rows) {
    message.add_cells_per_result(row.cells.size());
    message.add_partial_flag_per_result(row.partial);
    cells.add(row.cells.bytes());
  }
  message.set_scanner_id(slice.scannerId);
  message.set_more_results_in_region(slice.moreInRegion);
  message.set_more_results(slice.moreResults);
  message.set_heartbeat_message(slice.heartbeat);
  message.set_ttl(slice.leaseMs);
  if (slice.readPoint) message.set_mvcc_read_point(*slice.readPoint);
  addScanMetric(message, kRowsScanned, slice.rowsScanned);
  addScanMetric(message, kRowsFiltered, slice.rowsFiltered);
}

Result<void> decode(const pb::ScanResponse& message, CellBlock& cells, api::ScanSlice& slice) {
  slice.rows.reserve(message.cells_per_result_size() + message.results_size());
  for (int i = 0; i < message.cells_per_result_size(); ++i) {
    Row& row = slice.rows.emplace_back();
    RS_LET(row.cells, takeCells(cells, message.cells_per_result(i)));
    row.partial = i < message.partial_flag_per_result_size() && message.partial_flag_per_result(i);
  }
  for (const pb::Result& result : message.results()) {
    RS_LET(slice.rows.emplace_back(), decode(result, cells));
  }
  slice.scannerId = message.scanner_id();
  slice.moreInRegion = message.more_results_in_region();
  slice.moreResults = !message.has_more_results() || message.more_results();
  slice.heartbeat = message.heartbeat_message();
  slice.leaseMs = message.ttl();
  if (message.has_mvcc_read_point()) slice.readPoint = static_cast<int64_t>(message.mvcc_read_point());
  for (const pb::NameInt64Pair& metric : message.scan_metrics().metrics()) {
    if (metric.name() == kRowsScanned) slice.rowsScanned = metric.value();
    if (metric.name() == kRowsFiltered) slice.rowsFiltered = metric.value();
  }
  return {};
}

Result<void> encode(const api::AggregateRegion& request, pb::CoprocessorServiceRequest& message) {
  pb::AggregateRequest body;
  body.set_interpreter_class_name(std::string(kLongInterpreter));
  RS_TRY(encode(request.scan, *body.mutable_scan()));
  encode(request.region, *message.mutable_region());
  pb::CoprocessorServiceCall& call = *message.mutable_call();
  call.set_row(request.scan.startRow);
  call.set_service_name(std::string(kAggregateService));
  call.set_method_name(std::string(kAggregateMethods[static_cast<size_t>(request.aggregation)]));
  call.set_request(body.SerializeAsString());
  return {};
}

Result<void> decode(const pb::CoprocessorServiceRequest& message, api::AggregateRegion& request) {
  const pb::CoprocessorServiceCall& call = message.call();
  const auto* const method = std::ranges::find(kAggregateMethods, call.method_name());
  if (call.service_name() != kAggregateService || method == kAggregateMethods.end()) {
    return makeError(ErrorCode::UnknownProtocol, "The coprocessor method {}.{} is not supported",
                     readableBytes(call.service_name()), readableBytes(call.method_name()));
  }
  RS_LET(const auto body, parse<pb::AggregateRequest>(call.request()));
  if (body.interpreter_class_name() != kLongInterpreter) {
    return makeError(ErrorCode::Unsupported, "The column interpreter {} is not supported",
                     readableBytes(body.interpreter_class_name()));
  }
  request.region = message.region().value();
  request.aggregation = static_cast<api::Aggregation>(method - kAggregateMethods.begin());
  RS_LET(request.scan, decode(body.scan()));
  return {};
}

void encode(const api::PartialAggregate& part, pb::CoprocessorServiceResponse& message,
            api::Aggregation aggregation) {
  pb::AggregateResponse body;
  if (aggregation == api::Aggregation::Count) {
    body.add_first_part(toBigEndian(part.rows));
  } else {
    for (const std::optional<int64_t>& number : {part.value, part.squares}) {
      if (!number) break;
      pb::LongMsg value;
      value.set_long_msg(*number);
      body.add_first_part(value.SerializeAsString());
    }
  }
  if (aggregation == api::Aggregation::Average) body.set_second_part(toBigEndian(part.rows));
  encode(BytesView(), *message.mutable_region());
  message.mutable_value()->set_name(
      "org.apache.hadoop.hbase.protobuf.generated.AggregateProtos$AggregateResponse");
  message.mutable_value()->set_value(body.SerializeAsString());
}

Result<void> decode(const pb::CoprocessorServiceResponse& message, api::PartialAggregate& part) {
  RS_LET(const auto body, parse<pb::AggregateResponse>(message.value().value()));
  // A count is eight bare bytes that start with 0, which no protobuf message does.
  const auto isCount = [](BytesView bytes) { return bytes.size() == sizeof(uint64_t) && bytes.front() == 0; };
  if (isCount(body.second_part())) part.rows = loadBigEndian<uint64_t>(body.second_part().data());
  if (body.first_part().empty()) return {};
  if (isCount(body.first_part(0))) {
    part.rows = loadBigEndian<uint64_t>(body.first_part(0).data());
    return {};
  }
  RS_LET(const auto value, parse<pb::LongMsg>(body.first_part(0)));
  part.value = value.long_msg();
  if (body.first_part_size() == 1) return {};
  RS_LET(const auto squares, parse<pb::LongMsg>(body.first_part(1)));
  part.squares = squares.long_msg();
  return {};
}

}  // namespace rowscope::wire
