#include "sandbox/server/write_path.h"

#include <algorithm>

#include "api/waiting_caller.h"
#include "sandbox/region/region_trace.h"
#include "sandbox/region/region_writer.h"
#include "sandbox/region/wording.h"

namespace rowscope::sandbox {
namespace {

/// A region that a call wrote to.
struct Written {
  RegionPtr region;
  WriteMark mark;
  size_t index = 0;  ///< In a batch.
};

void traceVisible(api::TraceSink& trace, const Written& written) {
  const Region& region = *written.region;
  if (written.mark.ownTicket) {
    trace.step(stepIn(region, TracePart::Wal,
                      Phrase::tr("The WAL is synced to the disk. From now on the write survives a crash."),
                      TraceOutcome::Yes));
  }
  trace.step(stepIn(region, TracePart::Region,
                    Phrase::tr("The region moves its read point to {0}, so readers see the write.",
                               written.mark.sequence)));
  trace.step(
      stepIn(region, TracePart::Client, Phrase::tr("The server acknowledges the write."), TraceOutcome::Yes));
}

/// Calls `then` inline if there is nothing to wait for.
template <class Then>
void afterSync(storage::Wal& wal, storage::WalTicket ticket, Then then) {
  if (ticket == 0) return then(Result<void>());
  if (api::WaitingCaller::borrowThread()) return wal.syncHere(ticket, std::move(then));
  wal.sync(ticket, std::move(then));
}

bool hasMutation(const api::RegionActions& batch) {
  return std::ranges::any_of(batch.actions,
                             [](const Action& action) { return std::holds_alternative<Mutation>(action); });
}

}  // namespace

template <class Request>
void WritePath::submit(const Request& request, const api::Context& context,
                       api::Done<typename Request::Response> done, const std::weak_ptr<void>& owner) {
  std::optional<Error> blocked = obstacle(request);
  if (!blocked) return run(request, context.trace, std::move(done));
  ++core_.blockedCalls;
  if (context.trace) {
    context.trace->step({TracePart::Server, TraceOutcome::No,
                         Phrase::tr("The server holds the write back: {0}", blocked->message),
                         core_.services.server});
  }

  struct Parked {
    Request request;
    api::Done<typename Request::Response> done;
    Error reason;
  };
  const auto parked = std::make_shared<Parked>(Parked{request, std::move(done), *std::move(blocked)});
  const auto attempt = [this, parked, trace = context.trace, alive = owner.lock()] {
    std::optional<Error> still = obstacle(parked->request);
    if (still && still->code == ErrorCode::RegionTooBusy) {
      parked->reason = *std::move(still);
      return false;
    }
    // The chores have just tried to mend a failed WAL, so what is still broken is refused.
    if (still) {
      parked->done(*std::move(still));
    } else {
      run(parked->request, trace, std::move(parked->done));
    }
    return true;
  };
  const auto fail = [parked](Error error) {
    parked->done(error.code == ErrorCode::Timeout ? parked->reason : std::move(error));
  };
  core_.waiting->add({context, attempt, fail});
}

template void WritePath::submit(const api::MutateRow&, const api::Context&, api::Done<api::Mutated>,
                                const std::weak_ptr<void>&);
template void WritePath::submit(const api::Multi&, const api::Context&, api::Done<api::Multi::Response>,
                                const std::weak_ptr<void>&);

std::optional<Error> WritePath::obstacle(const api::MutateRow& request) { return obstacleIn(request.region); }

std::optional<Error> WritePath::obstacle(const api::Multi& request) {
  for (const api::RegionActions& batch : request.regions) {
    if (!hasMutation(batch)) continue;
    if (auto found = obstacleIn(batch.region)) return found;
  }
  return std::nullopt;
}

std::optional<Error> WritePath::obstacleIn(BytesView regionName) {
  RegionServices& services = core_.services;
  const auto region = core_.regions.find(regionName);
  if (!region || services.killed) return std::nullopt;  // Running it says why.
  if (auto health = services.wal.health(); !health) {
    health.error().mayHaveApplied = false;
    return health.error();
  }
  if (static_cast<int64_t>(services.wal.unsyncedBytes()) > core_.walBufferLimit) {
    services.wal.sync(services.wal.lastTicket(),
                      [room = core_.waiting](const Result<void>&) { room->wake(); });
    return Error(ErrorCode::RegionTooBusy, "The disk has not kept up with the WAL");
  }

  const bool serverFull = services.memStoreBytes >= core_.memStoreLimit;
  if (!serverFull && !(*region)->isOverMemoryLimit()) return std::nullopt;
  if (const auto failure = maintenance_.flushFailure()) return failure->during("Flushing to make room");
  (void)core_.whileAlive([&] {
    maintenance_.afterWrite(**region);
    return Result<void>();
  });
  if (serverFull) {
    return makeError(ErrorCode::RegionTooBusy,
                     "The server's MemStores fill hbase.regionserver.global.memstore.size ({})",
                     sizeText(core_.memStoreLimit));
  }
  return makeError(ErrorCode::RegionTooBusy,
                   "The MemStores of {} hold hbase.hregion.memstore.block.multiplier times the flush size",
                   escapeBytes((*region)->name()));
}

void WritePath::run(const api::MutateRow& request, api::TraceSink* trace, api::Done<api::Mutated> done) {
  Written written;
  Result<api::Mutated> answer = core_.whileAlive([&]() -> Result<api::Mutated> {
    RS_LET(written.region, core_.regions.find(request.region));
    auto mutated = mutateRow(*written.region, request, trace, written.mark);
    maintenance_.afterWrite(*written.region);
    return mutated;
  });
  if (!answer) return done(std::move(answer));

  const storage::WalTicket ticket = written.mark.ticket;
  afterSync(core_.services.wal, ticket,
            [written = std::move(written), answer = *std::move(answer), trace,
             done = std::move(done)](Result<void> synced) mutable {
              if (!synced) return done(answer.processed ? synced.error().perhapsApplied() : synced.error());
              written.region->advanceReadPoint(written.mark.sequence);
              if (trace && answer.processed) traceVisible(*trace, written);
              done(std::move(answer));
            });
}

void WritePath::run(const api::Multi& request, api::TraceSink* trace, api::Done<api::Multi::Response> done) {
  std::vector<Written> written;
  storage::WalTicket ticket = 0;
  Result<api::Multi::Response> answer = core_.whileAlive([&]() -> Result<api::Multi::Response> {
    api::Multi::Response results;
    int64_t bytesLeft = core_.maxResultBytes;
    for (const api::RegionActions& batch : request.regions) {
      auto region = core_.regions.find(batch.region);
      if (!region) {
        results.emplace_back(std::move(region).error());
        continue;
      }
      WriteMark mark;
      results.emplace_back(runActions(**region, batch.actions, trace, mark, bytesLeft));
      if (mark.sequence == 0) continue;
      maintenance_.afterWrite(**region);
      written.push_back({*std::move(region), mark, results.size() - 1});
      ticket = std::max(ticket, mark.ticket);
    }
    return results;
  });
  if (!answer) return done(std::move(answer));

  afterSync(core_.services.wal, ticket,
            [written = std::move(written), results = *std::move(answer), trace,
             done = std::move(done)](Result<void> synced) mutable {
              for (const Written& each : written) {
                if (synced) {
                  each.region->advanceReadPoint(each.mark.sequence);
                  if (trace) traceVisible(*trace, each);
                  continue;
                }
                for (Result<Row>& result : *results[each.index]) {
                  if (result) result = synced.error().perhapsApplied();
                }
              }

              done(std::move(results));
            });
}

}  // namespace rowscope::sandbox
