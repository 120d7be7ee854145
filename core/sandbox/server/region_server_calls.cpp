#include <atomic>

#include "sandbox/region/aggregator.h"
#include "sandbox/region/bulk_load.h"
#include "sandbox/region/region_trace.h"
#include "sandbox/server/server_parts.h"

namespace rowscope::sandbox {
namespace {

/// Counts a call, and refuses one that is too late.
Result<void> admitCall(ServerCore& core, const api::Context& context) {
  core.calls.fetch_add(1, std::memory_order_relaxed);
  if (context.trace) {
    const ServerName& server = core.services.server;
    context.trace->step({TracePart::Server, TraceOutcome::Plain,
                         Phrase::tr("The region server {0} takes the call.", server.address()), server});
  }
  return context.check();
}

SlowCall describeCall(BytesView region, std::string details) {
  return {.timeMs = storage::systemClock().nowMs(), .region = Bytes(region), .details = std::move(details)};
}

std::string rowInWords(BytesView row) { return "row " + escapeBytes(row.substr(0, kMaxSampledKeyBytes)); }

/// For a call that is answered on the calling thread.
template <class Work>
auto serveNow(ServerCore& core, const api::Context& context, const Work& work) -> decltype(work()) {
  RS_TRY(admitCall(core, context));
  return core.whileAlive(work);
}

/// For a call that writes files. The waiting room answers for it if the executor is too late.
template <class T, class Work>
void serveInBackground(ServerCore& core, const char* name, const api::Context& context, api::Done<T> done,
                       Work work) {
  struct Call {
    api::Done<T> done;
    std::optional<Result<T>> result;
    std::atomic<bool> started = false;
    std::atomic<bool> answered = false;

    void answer(Result<T> outcome) {
      if (!answered.exchange(true)) done(std::move(outcome));
    }
  };
  const auto call = std::make_shared<Call>();
  call->done = std::move(done);
  const auto run = [call, work = std::move(work)] {
    if (!call->started.exchange(true)) call->result.emplace(work());
  };
  const auto finish = [call] {
    if (call->result) call->answer(*std::move(call->result));
  };
  const auto queued = serveNow(core, context, [&] {
    core.post(name, run, finish);
    return Result<void>();
  });
  if (!queued) return call->answer(queued.error());
  core.waiting->add({context, [call] { return call->answered.load(); },
                     [call](Error error) {
                       call->answer(call->started.exchange(true) ? error.perhapsApplied() : std::move(error));
                     }});
}

/// A region has one flushed sequence number, so its families are flushed together.
Result<void> checkFlushOfOneFamily(const RegionView& view, const Bytes& family) {
  if (!view.store(family))
    return makeError(ErrorCode::NoSuchFamily, "Column family {} does not exist", escapeBytes(family));
  for (const Store& store : view.stores) {
    if (store.family() == family || store.active->empty()) continue;
    return makeError(ErrorCode::Unsupported,
                     "The sandbox cannot flush one family alone while {} has unflushed cells too",
                     escapeBytes(store.family()));
  }
  return {};
}

}  // namespace

void RegionServer::call(const api::GetRow& request, const api::Context& context, api::Done<Row> done) {
  parts_->callWatch->time(CallWatch::Kind::Get, done,
                          [&] { return describeCall(request.region, rowInWords(request.get.row)); });
  done(serveNow(parts_->core, context, [&]() -> Result<Row> {
    RS_LET(const RegionPtr region, parts_->core.regions.find(request.region));
    auto row = getRow(*region, request.get, context.trace);
    if (context.trace && row) {
      context.trace->step(stepIn(*region, TracePart::Client,
                                 Phrase::tr("The server answers with {0} cell{0:s}.", row->cells.size()),
                                 TraceOutcome::Yes));
    }
    return row;
  }));
}

void RegionServer::call(const api::MutateRow& request, const api::Context& context,
                        api::Done<api::Mutated> done) {
  parts_->callWatch->time(CallWatch::Kind::Mutate, done, [&] {
    return describeCall(request.region,
                        request.mutations.empty() ? "" : rowInWords(request.mutations[0].row));
  });
  if (auto admitted = admitCall(parts_->core, context); !admitted) return done(admitted.error());
  parts_->writes.submit(request, context, std::move(done), parts_->self);
}

void RegionServer::call(const api::Multi& request, const api::Context& context,
                        api::Done<api::Multi::Response> done) {
  parts_->callWatch->time(CallWatch::Kind::Multi, done, [&] {
    size_t actions = 0;
    for (const api::RegionActions& batch : request.regions) actions += batch.actions.size();
    return describeCall(request.regions.size() == 1 ? BytesView(request.regions[0].region) : "",
                        fmt::format("actions: {}, regions: {}", actions, request.regions.size()));
  });
  if (auto admitted = admitCall(parts_->core, context); !admitted) return done(admitted.error());
  parts_->writes.submit(request, context, std::move(done), parts_->self);
}

void RegionServer::call(const api::OpenScanner& request, const api::Context& context,
                        api::Done<api::ScanSlice> done) {
  parts_->callWatch->time(CallWatch::Kind::Scan, done, [&] {
    return describeCall(request.region,
                        request.scan.startRow.empty() ? "" : "from " + rowInWords(request.scan.startRow));
  });
  done(serveNow(parts_->core, context, [&] { return parts_->scanners.open(request, context); }));
}

void RegionServer::call(const api::ContinueScanner& request, const api::Context& context,
                        api::Done<api::ScanSlice> done) {
  parts_->callWatch->time(CallWatch::Kind::Scan, done, [&] {
    return describeCall({}, fmt::format("more of scanner {}", request.scannerId));
  });
  done(serveNow(parts_->core, context, [&] { return parts_->scanners.read(request, context); }));
}

void RegionServer::call(const api::CloseScanner& request, const api::Context& context, api::Done<void> done) {
  done(serveNow(parts_->core, context, [&] { return parts_->scanners.close(request.scannerId); }));
}

/// The first slice is read at once, and any others on the waiting room's thread.
void RegionServer::call(const api::AggregateRegion& request, const api::Context& context,
                        api::Done<api::PartialAggregate> done) {
  const auto aggregator = std::make_shared<std::optional<Aggregator>>();
  const auto started = serveNow(parts_->core, context, [&]() -> Result<void> {
    RS_LET(const RegionPtr region, parts_->core.regions.find(request.region));
    RS_LET(*aggregator, Aggregator::start(region, request));
    return {};
  });
  if (!started) return done(started.error());

  const auto attempt = [parts = parts_, aggregator, context, done] {
    const auto finished = parts->core.whileAlive([&] { return (*aggregator)->step(context); });
    if (finished && !*finished) return false;
    const api::PartialAggregate result = (*aggregator)->result();
    aggregator->reset();
    done(finished ? Result<api::PartialAggregate>(result) : finished.error());
    return true;
  };
  if (!attempt()) parts_->core.waiting->add({context, attempt, done, true});
}

void RegionServer::call(const api::BulkLoad& request, const api::Context& context, api::Done<bool> done) {
  serveInBackground(parts_->core, "bulk load", context, std::move(done),
                    [parts = parts_.get(), request]() -> Result<bool> {
                      RS_LET(const RegionPtr region, parts->core.regions.find(request.region));
                      RS_LET(const bool loaded, bulkLoad(*region, request.files));
                      if (loaded) parts->maintenance.afterNewFiles(region);
                      return loaded;
                    });
}

void RegionServer::call(const api::FlushRegion& request, const api::Context& context, api::Done<void> done) {
  serveInBackground(parts_->core, "flush", context, std::move(done),
                    [parts = parts_.get(), request]() -> Result<void> {
                      RS_LET(const RegionPtr region, parts->core.regions.find(request.region));
                      if (request.family) {
                        RS_LET(const auto snapshot, region->snapshot());
                        RS_TRY(checkFlushOfOneFamily(*snapshot.view, *request.family));
                      }

                      return parts->maintenance.flush(region, Phrase::tr("it was asked for"));
                    });
}

void RegionServer::call(const api::RollWal& /*request*/, const api::Context& context, api::Done<void> done) {
  serveInBackground(parts_->core, "WAL roll", context, std::move(done),
                    [parts = parts_.get()]() -> Result<void> {
                      RS_TRY(parts->maintenance.wal().roll(Phrase::tr("it was asked for")));
                      parts->maintenance.wal().retireFlushedFiles();
                      return {};
                    });
}

void RegionServer::call(const api::CompactRegion& request, const api::Context& context,
                        api::Done<void> done) {
  done(serveNow(parts_->core, context, [&]() -> Result<void> {
    RS_LET(const RegionPtr region, parts_->core.regions.find(request.region));
    return parts_->maintenance.compactor().request(region, request);
  }));
}

}  // namespace rowscope::sandbox
