// The calls of ClientService that leave the work to the server: aggregates, and loading HFiles.

#include "hbase/server/task_method.h"

namespace rowscope::hbase::serving {
namespace {

/// With two columns, a median's second is its weight. LongColumnInterpreter does not tell them apart.
int64_t weightOfMedian(const Scan& scan, int64_t sum) {
  const bool weighted = !scan.columns.empty() && scan.columns.begin()->second.size() > 1;
  return weighted ? sum : std::numeric_limits<int64_t>::min();
}

Task<pb::CoprocessorServiceResponse> execService(Seat& seat, const pb::CoprocessorServiceRequest& message,
                                                 const api::Context& context) {
  // A region's part of a deviation is its average with the squares, and of a median its sum with a weight.
  const std::string& method = message.call().method_name();
  pb::CoprocessorServiceRequest known = message;
  if (method == "GetStd") known.mutable_call()->set_method_name("GetAvg");
  if (method == "GetMedian") known.mutable_call()->set_method_name("GetSum");
  CO_LET(const auto request, wire::decodeAs<api::AggregateRegion>(known));
  CO_LET(auto part, co_await ask(seat.server(), request, context));
  if (method != "GetStd") part.squares.reset();
  if (method == "GetMedian" && part.value) part.squares = weightOfMedian(request.scan, *part.value);

  pb::CoprocessorServiceResponse reply;
  wire::encode(part, reply, request.aggregation);
  *reply.mutable_region() = message.region();
  co_return reply;
}

/// The sandbox copies the files, so it has no staging folder for a token to name, and none to clean up.
Task<pb::PrepareBulkLoadResponse> prepareBulkLoad(Seat& seat, const pb::PrepareBulkLoadRequest&,
                                                  const api::Context&) {
  CO_TRY(requireLocalClients(seat.site, "A bulk load"));
  pb::PrepareBulkLoadResponse reply;
  reply.set_bulk_token("none");
  co_return reply;
}

Task<pb::Empty> cleanupBulkLoad(Seat&, const pb::CleanupBulkLoadRequest&, const api::Context&) {
  co_return pb::Empty();
}

/// Hadoop writes a local path as file:/PATH or file:///PATH.
Result<std::string> localPathOf(std::string_view path) {
  if (path.starts_with("file:///")) path.remove_prefix(std::string_view("file://").size());
  if (path.starts_with("file:/")) path.remove_prefix(std::string_view("file:").size());
  if (path.starts_with('/')) return std::string(path);
  return makeError(ErrorCode::Unsupported, "The sandbox loads only local files, not {}", readableBytes(path));
}

Task<pb::BulkLoadHFileResponse> bulkLoadFiles(Seat& seat, const pb::BulkLoadHFileRequest& message,
                                              const api::Context& context) {
  CO_TRY(requireLocalClients(seat.site, "A bulk load"));
  CO_LET(auto request, wire::decodeAs<api::BulkLoad>(message));
  for (api::FamilyFile& file : request.files) {
    CO_LET(file.path, localPathOf(file.path));
  }
  CO_LET(const bool loaded, co_await ask(seat.server(), request, context));
  pb::BulkLoadHFileResponse reply;
  wire::encode(loaded, reply);
  co_return reply;
}

}  // namespace

Methods bulkMethods() {
  return {{"ExecService", asMethod<execService>},
          {"PrepareBulkLoad", asMethod<prepareBulkLoad>},
          {"BulkLoadHFile", asMethod<bulkLoadFiles>},
          {"CleanupBulkLoad", asMethod<cleanupBulkLoad>}};
}

}  // namespace rowscope::hbase::serving
