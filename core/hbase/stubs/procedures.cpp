#include "hbase/stubs/procedures.h"

#include <algorithm>

#include "hbase/stubs/calls.h"
#include "hbase/stubs/meta_table.h"
#include "wire/errors.h"

namespace rowscope::hbase {
namespace {

constexpr Duration kShortestPollPause = std::chrono::milliseconds(5);
constexpr Duration kLongestPollPause = std::chrono::seconds(1);
constexpr Duration kPollLimit = std::chrono::seconds(15);

// Long enough for ZooKeeper to notice a dead master, which takes 90 s by default, and for a backup to take
// over.
constexpr Duration kFailoverPatience = std::chrono::minutes(3);

// Given a poll's reply: true once finished, or the error that it finished with.
using Verdict = std::function<Result<bool>(const Reply&)>;

// Asking again would only fetch the same failure, whatever its class suggests.
Error asFinal(Error error) {
  if (retryFor(error.code) == Retry::Never) return error;
  error.foreignClass = error.javaClass();
  error.code = ErrorCode::Failed;
  return error;
}

Task<void> pollMaster(Session& session, const Call& poll, const Verdict& verdict,
                      const api::Context& context) {
  const auto started = api::SteadyClock::now();
  auto lastAnswer = started;
  while (true) {
    const api::Context attempt = context.within(kPollLimit);
    Call call = poll;
    const auto reply = co_await session.callMaster(std::move(call), attempt);
    const auto now = api::SteadyClock::now();
    if (reply) {
      CO_LET(const bool finished, verdict(*reply));
      if (finished) co_return {};
      lastAnswer = now;
    } else if (retryFor(reply.error().code) == Retry::Never && wasAnswered(reply)) {
      co_return reply.error();
    } else if (now - lastAnswer > kFailoverPatience) {
      co_return reply.error().perhapsApplied();
    }
    // So the caller waits at most a tenth longer than the procedure took.
    const Duration pause = std::clamp((now - started) / 10, kShortestPollPause, kLongestPollPause);
    const auto slept = co_await session.network().sleep(pause, context);
    if (!slept) co_return slept.error().during("The master may still finish the change").perhapsApplied();
  }
}

Result<bool> procedureVerdict(const Reply& reply) {
  RS_LET(const auto result, parseReply<pb::GetProcedureResultResponse>(reply));
  if (result.has_exception()) return asFinal(wire::decodeError(result.exception()));
  if (result.state() == pb::GetProcedureResultResponse::NOT_FOUND) {
    return Error(ErrorCode::Failed, "The master no longer knows how the change ended").perhapsApplied();
  }
  return result.state() == pb::GetProcedureResultResponse::FINISHED;
}

Result<bool> snapshotVerdict(const Reply& reply) {
  RS_LET(const auto result, parseReply<pb::IsSnapshotDoneResponse>(reply));
  return result.done();
}

Task<void> awaitProcedure(Session& session, uint64_t id, const api::Context& context) {
  pb::GetProcedureResultRequest request;
  request.set_proc_id(id);
  const Call poll = encodeCall(serviceName(wire::Service::Master), "getProcedureResult", request);
  const Verdict verdict = procedureVerdict;
  co_return co_await pollMaster(session, poll, verdict, context);
}

// The master clones or restores by whether the table exists, so both come to this.
Task<void> applySnapshot(Session& session, const api::CloneSnapshot& request, const api::Context& context) {
  return runProcedure(session, encodeRequest(request, context.nonce), context);
}

}  // namespace

Task<void> runProcedure(Session& session, Result<Call> call, const api::Context& context) {
  if (!call) co_return call.error();
  CO_LET(const Reply reply, co_await session.callMaster(*std::move(call), context));
  CO_LET(const auto started, parseReply<pb::ProcedureStarted>(reply));
  if (!started.has_proc_id()) co_return {};
  co_return co_await awaitProcedure(session, started.proc_id(), context);
}

Task<void> takeSnapshot(Session& session, const api::TakeSnapshot& request, const api::Context& context) {
  // A master of HBase 2.6.4 that checks permissions aborts when asked for a snapshot of a missing table.
  const api::GetTableState source{.table = request.table};
  const auto state = co_await lookUp(session, source, context);
  if (!state && state.error().code == ErrorCode::TableNotFound) {
    co_return makeError(ErrorCode::SnapshotFailed, "Table '{}' doesn't exist, can't take snapshot.",
                        request.table.text());
  }
  if (!state) co_return state.error();

  CO_LET(Call call, encodeRequest(request, context.nonce));
  CO_LET(const Reply reply, co_await session.callMaster(std::move(call), context));
  CO_LET(const auto started, parseReply<pb::SnapshotResponse>(reply));
  if (started.has_proc_id()) co_return co_await awaitProcedure(session, started.proc_id(), context);

  // Before 2.6, a snapshot is not a procedure.
  pb::NamedSnapshot named;
  named.mutable_snapshot()->set_name(request.name);
  named.mutable_snapshot()->set_table(request.table.text());
  const Call poll = encodeCall(serviceName(wire::Service::Master), "IsSnapshotDone", named);
  const Verdict verdict = snapshotVerdict;
  co_return co_await pollMaster(session, poll, verdict, context);
}

Task<void> cloneSnapshot(Session& session, const api::CloneSnapshot& request, const api::Context& context) {
  const api::GetTableState target{.table = request.table};
  const auto state = co_await lookUp(session, target, context);
  if (state) co_return makeError(ErrorCode::TableExists, "Table already exists: {}", request.table.text());
  if (state.error().code != ErrorCode::TableNotFound) co_return state.error();
  co_return co_await applySnapshot(session, request, context);
}

Task<void> restoreSnapshot(Session& session, const api::RestoreSnapshot& request,
                           const api::Context& context) {
  const api::ListSnapshots list;
  CO_LET(const auto snapshots, co_await askMaster(session, list, context));
  const auto snapshot = std::ranges::find(snapshots, request.name, &api::Snapshot::name);
  if (snapshot == snapshots.end()) {
    co_return makeError(ErrorCode::SnapshotNotFound, "Snapshot '{}' doesn't exist", request.name);
  }
  const api::GetTableState target{.table = snapshot->table};
  const auto state = co_await lookUp(session, target, context);
  if (!state && state.error().code != ErrorCode::TableNotFound) co_return state.error();
  if (state && *state != TableState::Disabled) {
    co_return makeError(ErrorCode::TableNotDisabled, "Table {} is enabled. Disable it first",
                        target.table.text());
  }
  const api::CloneSnapshot inPlace{
      .name = request.name, .table = target.table, .restoreAcl = request.restoreAcl};
  co_return co_await applySnapshot(session, inPlace, context);
}

}  // namespace rowscope::hbase
