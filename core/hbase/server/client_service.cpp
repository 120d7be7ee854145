// Get, Mutate and Scan: the calls that speed depends on. They use plain callbacks, and run where they arrive.

#include "hbase/server/incoming.h"
#include "wire/data_calls.h"

namespace rowscope::hbase::serving {
namespace {

template <class Response>
void sendWithRow(const Responder& responder, Response& response, const Row& row) {
  wire::CellRuns cells;
  if (responder.form == CellForm::Blocks) {
    wire::encode(row, *response.mutable_result(), cells);
  } else {
    putCellsInside(row, *response.mutable_result());
  }
  responder.send(response, cells);
}

Result<void> serveGet(Incoming& call) {
  RS_LET(const auto* message, call.parameter<pb::GetRequest>());
  api::GetRow request;
  RS_TRY(wire::decode(*message, request));
  call.seat().server()->call(
      request, call.context,
      [responder = call.responder, meta = isMetaRegion(request.region)](Result<Row> row) {
        if (!row) return responder.fail(std::move(row).error());
        if (meta) row = responder.seat->site.publicMetaRow(*std::move(row));
        pb::GetResponse response;
        sendWithRow(responder, response, *row);
      });
  return {};
}

Result<void> serveMutate(Incoming& call) {
  RS_LET(const auto* message, call.parameter<pb::MutateRequest>());
  RS_LET(CellBlock cells, call.cells());
  api::MutateRow request;
  RS_TRY(wire::decode(*message, cells, request));
  const bool readsRow = request.mutations.front().readsRow();
  call.seat().server()->call(request, call.context,
                             [responder = call.responder, readsRow](Result<api::Mutated> mutated) {
                               if (!mutated) return responder.fail(std::move(mutated).error());
                               pb::MutateResponse response;
                               response.set_processed(mutated->processed);
                               if (!readsRow || !mutated->processed) return responder.send(response);
                               sendWithRow(responder, response, mutated->row);
                             });
  return {};
}

/// Answers a call that opened or continued a scanner.
struct SliceSender {
  void operator()(Result<api::ScanSlice> slice) const {
    if (!slice) return responder.fail(std::move(slice).error());
    const bool stillOpen = slice->moreInRegion && slice->moreResults;
    if (stillOpen && slice->heartbeat && slice->rows.empty() && !takesHeartbeats)
      return readOn(slice->scannerId);
    Seat& seat = *responder.seat;
    if (stillOpen && closes)
      seat.server()->call(api::CloseScanner{.scannerId = slice->scannerId}, {}, [](const Result<void>&) {});
    if (meta) {
      seat.noteMetaScanner(slice->scannerId, stillOpen && !closes);
      for (Row& row : slice->rows) row = seat.site.publicMetaRow(std::move(row));
    }
    send(*std::move(slice));
  }

  /// Such a client would take an empty slice for the region's end.
  void readOn(uint64_t scannerId) const {
    const api::ContinueScanner request{
        .scannerId = scannerId, .caching = caching, .limit = limit, .unnumbered = true};
    responder.link->later(
        [request, self = *this] { self.responder.seat->server()->call(request, self.context, self); });
  }

  void send(api::ScanSlice slice) const {
    pb::ScanResponse response;
    wire::CellRuns cells;
    if (responder.form == CellForm::Inside) {
      for (const Row& row : std::exchange(slice.rows, {})) putCellsInside(row, *response.add_results());
    }
    wire::encode(slice, response, cells);
    if (!takesHeartbeats) response.clear_heartbeat_message();
    if (!tracksMetrics) response.clear_scan_metrics();
    responder.send(response, cells);
  }

  Responder responder;
  api::Context context;
  bool closes = false;
  bool takesHeartbeats = false;
  bool tracksMetrics = false;
  bool meta = false;
  int caching = 0;
  int64_t limit = 0;
};

void closeScanner(Incoming& call, uint64_t id) {
  call.seat().noteMetaScanner(id, false);
  call.seat().server()->call(api::CloseScanner{.scannerId = id}, call.context,
                             [responder = call.responder, id](Result<void> closed) {
                               if (!closed) return responder.fail(std::move(closed).error());
                               pb::ScanResponse response;
                               response.set_scanner_id(id);
                               response.set_more_results(false);
                               responder.send(response);
                             });
}

Result<void> serveScan(Incoming& call) {
  RS_LET(const auto* message, call.parameter<pb::ScanRequest>());
  SliceSender sender{call.responder, call.context, message->close_scanner(),
                     message->client_handles_heartbeats(), message->track_scan_metrics()};
  sender.limit = message->limit_of_rows();
  if (!message->has_scanner_id()) {
    api::OpenScanner request;
    RS_TRY(wire::decode(*message, request));
    sender.meta = isMetaRegion(request.region);
    sender.caching = request.scan.caching;
    call.seat().server()->call(request, call.context, std::move(sender));
    return {};
  }
  api::ContinueScanner request;
  RS_TRY(wire::decode(*message, request));
  if (request.renewOnly && sender.closes) {
    closeScanner(call, request.scannerId);
    return {};
  }
  sender.meta = call.seat().isMetaScanner(request.scannerId);
  sender.caching = request.caching;
  call.seat().server()->call(request, call.context, std::move(sender));
  return {};
}

}  // namespace

const Methods& clientService() {
  static const Methods kMethods = [] {
    Methods methods = {
        {"Get", serveGet}, {"Mutate", serveMutate}, {"Multi", serveMulti}, {"Scan", serveScan}};
    methods.merge(bulkMethods());
    return methods;
  }();
  return kMethods;
}

}  // namespace rowscope::hbase::serving
