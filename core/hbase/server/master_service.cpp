// The calls of MasterService that change something. HBase starts a procedure and lets the client poll it. The
// sandbox takes milliseconds, so it does the work first, and the first poll finds the procedure finished.

#include <algorithm>

#include "hbase/server/task_method.h"
#include "wire/proto/served.pb.h"

namespace rowscope::hbase::serving {
namespace {

/// How long a client may poll for what is already done.
constexpr int64_t kExpectedTimeoutMs = 300'000;

/// Like a procedure, a change outlives its client's patience, and a repeat is known by its nonce.
template <class Message>
api::Context procedureContext(const Message& message, const api::Context& call) {
  api::Context context{.stop = call.stop};
  if constexpr (requires { message.nonce(); }) context.nonce = {message.nonce_group(), message.nonce()};
  return context;
}

pb::ProcedureStarted finished(Site& site) {
  pb::ProcedureStarted reply;
  reply.set_proc_id(site.finishedProcedure());
  return reply;
}

template <class Request, class Message = typename wire::Rpc<Request>::Message>
Task<pb::ProcedureStarted> change(Seat& seat, const Message& message, const api::Context& call) {
  CO_LET(const Request request, wire::decodeAs<Request>(message));
  const api::Context context = procedureContext(message, call);
  CO_TRY(co_await ask(seat.site, request, context));
  co_return finished(seat.site);
}

template <class Request>
Methods::value_type procedure() {
  return {wire::Rpc<Request>::kMethod, asMethod<change<Request>>};
}

Task<pb::GetProcedureResultResponse> getProcedureResult(Seat& seat,
                                                        const pb::GetProcedureResultRequest& message,
                                                        const api::Context&) {
  pb::GetProcedureResultResponse reply;
  reply.set_state(seat.site.isFinishedProcedure(message.proc_id())
                      ? pb::GetProcedureResultResponse::FINISHED
                      : pb::GetProcedureResultResponse::NOT_FOUND);
  co_return reply;
}

Task<pb::ProcedureStarted> mergeNamedRegions(Seat& seat, const pb::MergeTableRegionsRequest& message,
                                             const api::Context& context) {
  pb::MergeTableRegionsRequest described = message;
  for (int i = message.region_info_size(); i < message.region_size(); ++i) {
    CO_LET(const RegionLocation location, co_await findRegion(seat.site, message.region(i).value(), context));
    wire::encode(location.region, *described.add_region_info());
  }
  co_return co_await change<api::MergeRegions>(seat, described, context);
}

Task<pb::Empty> moveNamedRegion(Seat& seat, const pb::MoveRegionRequest& message,
                                const api::Context& context) {
  pb::MoveRegionRequest described = message;
  if (!message.has_region_info()) {
    CO_LET(const RegionLocation location, co_await findRegion(seat.site, message.region().value(), context));
    wire::encode(location.region, *described.mutable_region_info());
  }
  if (message.has_dest_server_name()) {
    wire::encode(seat.site.ownName(wire::decode(message.dest_server_name())),
                 *described.mutable_dest_server_name());
  }
  co_return co_await relay<api::MoveRegion>(seat, described, context);
}

Task<pb::BalanceResponse> balanceRegions(Seat& seat, const pb::BalanceRequest& message,
                                         const api::Context& context) {
  if (message.dry_run()) co_return Error(ErrorCode::Unsupported, "The sandbox's balancer has no dry run");
  co_return co_await relay<api::Balance>(seat, message, context);
}

Task<pb::SnapshotResponse> takeSnapshotNow(Seat& seat, const pb::SnapshotRequest& message,
                                           const api::Context& context) {
  CO_LET(const auto started, co_await change<api::TakeSnapshot>(seat, message, context));
  pb::SnapshotResponse reply;
  reply.set_expected_timeout(kExpectedTimeoutMs);
  // Clients before 2.6 send no nonce, and poll IsSnapshotDone.
  if (message.has_nonce()) reply.set_proc_id(static_cast<int64_t>(started.proc_id()));
  co_return reply;
}

Task<api::Snapshot> findSnapshot(Site& site, const std::string& name, const api::Context& context) {
  const api::ListSnapshots request;
  CO_LET(const auto snapshots, co_await ask(site, request, context));
  const auto found = std::ranges::find(snapshots, name, &api::Snapshot::name);
  if (found == snapshots.end())
    co_return makeError(ErrorCode::SnapshotNotFound, "Snapshot '{}' doesn't exist", readableBytes(name));
  co_return *found;
}

Task<pb::IsSnapshotDoneResponse> isSnapshotDone(Seat& seat, const pb::NamedSnapshot& message,
                                                const api::Context& context) {
  CO_TRY(co_await findSnapshot(seat.site, message.snapshot().name(), context));
  pb::IsSnapshotDoneResponse reply;
  reply.set_done(true);
  co_return reply;
}

/// One call stands for both, and it is a restore if it names the snapshot's own table and that exists.
Task<pb::ProcedureStarted> restoreOrClone(Seat& seat, const pb::RestoreSnapshotRequest& message,
                                          const api::Context& context) {
  CO_LET(const api::Snapshot snapshot, co_await findSnapshot(seat.site, message.snapshot().name(), context));
  const api::GetTableState target{.table = message.snapshot().table()};
  const auto state = co_await ask(seat.site, target, context);
  if (state && snapshot.table == target.table)
    co_return co_await change<api::RestoreSnapshot>(seat, message, context);
  co_return co_await change<api::CloneSnapshot>(seat, message, context);
}

Task<void> flushWholeTable(Site& site, const TableName& table, const std::vector<Bytes>& families,
                           const api::Context& context) {
  const api::GetTableState asked{.table = table};
  CO_LET(const TableState state, co_await ask(site, asked, context));
  if (state != TableState::Enabled) co_return Error(ErrorCode::TableNotEnabled, table.text());
  CO_LET(const auto regions, co_await askRegions(site, table, context));
  for (const RegionLocation& location : regions) {
    for (size_t i = 0; i < std::max<size_t>(families.size(), 1); ++i) {
      api::FlushRegion request{.region = location.name};
      if (!families.empty()) request.family = families[i];
      const auto server = site.cluster().regionServer(location.server);
      CO_TRY(co_await ask(server, request, context));
    }
  }
  co_return {};
}

Task<pb::ProcedureStarted> flushTable(Seat& seat, const pb::FlushTableRequest& message,
                                      const api::Context& context) {
  const TableName table = wire::decode(message.table_name());
  const std::vector<Bytes> families(message.column_family().begin(), message.column_family().end());
  CO_TRY(co_await flushWholeTable(seat.site, table, families, context));
  co_return finished(seat.site);
}

Result<void> requireFlush(const pb::ProcedureDescription& procedure) {
  if (procedure.signature() == "flush-table-proc") return {};
  return makeError(ErrorCode::Unsupported, "The sandbox does not support the procedure {}",
                   readableBytes(procedure.signature()));
}

Task<pb::ExecProcedureResponse> execProcedure(Seat& seat, const pb::ExecProcedureRequest& message,
                                              const api::Context& context) {
  CO_TRY(requireFlush(message.procedure()));
  const TableName table = message.procedure().instance();
  std::vector<Bytes> families;
  for (const pb::NameStringPair& setting : message.procedure().configuration()) {
    if (setting.name() == "family") families.push_back(setting.value());
  }
  CO_TRY(co_await flushWholeTable(seat.site, table, families, context));
  pb::ExecProcedureResponse reply;
  reply.set_expected_timeout(kExpectedTimeoutMs);
  co_return reply;
}

Task<pb::IsProcedureDoneResponse> isProcedureDone(Seat&, const pb::ExecProcedureRequest& message,
                                                  const api::Context&) {
  CO_TRY(requireFlush(message.procedure()));
  pb::IsProcedureDoneResponse reply;
  reply.set_done(true);
  co_return reply;
}

Task<pb::ProcedureStarted> addPeer(Seat& seat, const pb::AddReplicationPeerRequest& message,
                                   const api::Context& context) {
  CO_TRY(requireLocalClients(seat.site, "Adding a peer"));
  co_return co_await change<api::AddPeer>(seat, message, context);
}

template <bool kEnabled>
Task<pb::ProcedureStarted> switchPeer(Seat& seat, const pb::PeerRequest& message,
                                      const api::Context& context) {
  pb::PeerRequest decided = message;
  decided.set_enabled(kEnabled);
  co_return co_await change<api::SetPeerEnabled>(seat, decided, context);
}

Methods masterChanges() {
  return {procedure<api::CreateNamespace>(),
          procedure<api::ModifyNamespace>(),
          procedure<api::DeleteNamespace>(),
          procedure<api::CreateTable>(),
          procedure<api::DeleteTable>(),
          procedure<api::EnableTable>(),
          procedure<api::DisableTable>(),
          procedure<api::TruncateTable>(),
          procedure<api::ModifyTable>(),
          procedure<api::AddFamily>(),
          procedure<api::ModifyFamily>(),
          procedure<api::DeleteFamily>(),
          procedure<api::SplitRegion>(),
          procedure<api::UpdatePeer>(),
          procedure<api::RemovePeer>(),
          relayed<api::SetBalancer>(),
          relayed<api::DeleteSnapshot>(),
          {"getProcedureResult", asMethod<getProcedureResult>},
          {"MergeTableRegions", asMethod<mergeNamedRegions>},
          {"MoveRegion", asMethod<moveNamedRegion>},
          {"Balance", asMethod<balanceRegions>},
          {"Snapshot", asMethod<takeSnapshotNow>},
          {"IsSnapshotDone", asMethod<isSnapshotDone>},
          {"RestoreSnapshot", asMethod<restoreOrClone>},
          {"FlushTable", asMethod<flushTable>},
          {"ExecProcedure", asMethod<execProcedure>},
          {"IsProcedureDone", asMethod<isProcedureDone>},
          {"AddReplicationPeer", asMethod<addPeer>},
          {"EnableReplicationPeer", asMethod<switchPeer<true>>},
          {"DisableReplicationPeer", asMethod<switchPeer<false>>}};
}

}  // namespace

const Methods& masterService() {
  static const Methods kMethods = [] {
    Methods methods = masterChanges();
    methods.merge(masterQueries());
    return methods;
  }();
  return kMethods;
}

}  // namespace rowscope::hbase::serving
