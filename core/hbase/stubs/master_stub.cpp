#include "hbase/stubs/master_stub.h"

#include <algorithm>
#include <set>

#include "hbase/stubs/calls.h"
#include "hbase/stubs/meta_table.h"
#include "hbase/stubs/procedures.h"
#include "hbase/stubs/security_stub.h"
#include "wire/names.h"
#include "wire/proto/served.pb.h"

namespace rowscope::hbase {
namespace {

template <class Request>
Task<typename Request::Response> perform(Session& session, const Request& request,
                                         const api::Context& context) {
  if constexpr (std::same_as<typename wire::Rpc<Request>::Reply, pb::ProcedureStarted>) {
    return runProcedure(session, encodeRequest(request, context.nonce), context);
  } else {
    return askMaster(session, request, context);
  }
}

Task<TableSchema> perform(Session& session, const api::DescribeTable& request, const api::Context& context) {
  auto schema = co_await askMaster(session, request, context);
  if (!schema && schema.error().code == ErrorCode::TableNotFound) co_return unknownTable(request.table);
  co_return schema;
}

Task<std::set<TableName>> listTableNames(Session& session, bool includeSystem, const api::Context& context) {
  pb::GetTableNamesRequest request;
  request.set_include_sys_tables(includeSystem);
  Call call = encodeCall(kMasterService, "GetTableNames", request);
  CO_LET(const Reply reply, co_await session.callMaster(std::move(call), context));
  CO_LET(const auto response, parseReply<pb::TableNames>(reply));
  std::set<TableName> names;
  for (const auto& name : response.table_names()) names.insert(wire::decode(name));
  co_return names;
}

// HBase gives a table's schema only to those who may change it, and its name to all who may use it.
Task<std::vector<TableSchema>> perform(Session& session, const api::ListTables& request,
                                       const api::Context& context) {
  CO_LET(auto withheld, co_await listTableNames(session, request.includeSystem, context));
  CO_LET(auto schemas, co_await askMaster(session, request, context));
  for (const TableSchema& schema : schemas) withheld.erase(schema.name);
  if (withheld.empty()) co_return schemas;

  // A table that was dropped in between has no schema either.
  CO_LET(const auto remaining, co_await listTableNames(session, request.includeSystem, context));
  for (const TableName& name : withheld) {
    if (remaining.contains(name)) schemas.emplace_back().name = name;
  }
  std::ranges::sort(schemas, {}, &TableSchema::name);
  co_return schemas;
}

template <class Request>
Task<bool> askAsClusterAdmin(Session& session, const Request& request, const api::Context& context) {
  const api::PermissionScope cluster;
  const std::vector rights{api::Right::Admin};
  CO_TRY(co_await requireAnyRight(session, cluster, rights, context));
  co_return co_await askMaster(session, request, context);
}

Task<bool> perform(Session& session, const api::Balance& request, const api::Context& context) {
  return askAsClusterAdmin(session, request, context);
}

Task<bool> perform(Session& session, const api::SetBalancer& request, const api::Context& context) {
  return askAsClusterAdmin(session, request, context);
}

// HBase 2.4 has no exception class of its own for a missing peer.
Task<void> changePeer(Session& session, Result<Call> call, const api::Context& context) {
  auto changed = co_await runProcedure(session, std::move(call), context);
  if (!changed && changed.error().code == ErrorCode::Failed &&
      changed.error().message.ends_with(" does not exist")) {
    changed.error().code = ErrorCode::PeerNotFound;
  }
  co_return changed;
}

Task<void> perform(Session& session, const api::RemovePeer& request, const api::Context& context) {
  return changePeer(session, encodeRequest(request), context);
}

Task<void> perform(Session& session, const api::UpdatePeer& request, const api::Context& context) {
  return changePeer(session, encodeRequest(request), context);
}

Task<void> perform(Session& session, const api::SetPeerEnabled& request, const api::Context& context) {
  auto call = encodeRequest(request);
  if (call && !request.enabled) call->method = "DisableReplicationPeer";
  return changePeer(session, std::move(call), context);
}

Task<void> perform(Session& session, const api::TakeSnapshot& request, const api::Context& context) {
  return takeSnapshot(session, request, context);
}

Task<void> perform(Session& session, const api::CloneSnapshot& request, const api::Context& context) {
  return cloneSnapshot(session, request, context);
}

Task<void> perform(Session& session, const api::RestoreSnapshot& request, const api::Context& context) {
  return restoreSnapshot(session, request, context);
}

class MasterStub final : public api::Master {
 public:
  explicit MasterStub(Session& session) : session_(session) {}

  ROWSCOPE_MASTER_CALLS(ROWSCOPE_DISPATCH_CALL)

 private:
  template <class Request, class Response = typename Request::Response>
  void dispatch(const Request& request, const api::Context& context, api::Done<Response> done) {
    runCall<Response>(
        session_, [&session = session_, request, context] { return perform(session, request, context); },
        std::move(done));
  }

  Session& session_;
};

}  // namespace

std::unique_ptr<api::Master> makeMasterStub(Session& session) {
  return std::make_unique<MasterStub>(session);
}

}  // namespace rowscope::hbase
