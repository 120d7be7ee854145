#include "hbase/stubs/region_admin.h"

#include "hbase/security/credentials.h"
#include "hbase/stubs/calls.h"
#include "hbase/stubs/security_stub.h"

namespace rowscope::hbase {
namespace {

// Nothing for an encoded name.
std::optional<TableName> tableOfRegion(BytesView region) {
  const auto parts = parseRegionName(region);
  return parts ? std::optional(parts->table) : std::nullopt;
}

}  // namespace

// The server stages the files in a folder of its own, which the token names.
Task<bool> performInSteps(Session& session, const ServerName& server, const api::BulkLoad& request,
                          const api::Context& context) {
  constexpr std::string_view kService = serviceName(wire::Service::Client);
  const auto table = tableOfRegion(request.region);
  if (!table) co_return Error(ErrorCode::InvalidArgument, "A bulk load needs the region's full name");
  pb::PrepareBulkLoadRequest prepare;
  wire::encode(*table, *prepare.mutable_table_name());
  wire::encode(request.region, *prepare.mutable_region());
  Call call = encodeCall(kService, "PrepareBulkLoad", prepare);
  CO_LET(const Reply prepared, co_await session.callServer(server, std::move(call), context));
  CO_LET(const auto staging, parseReply<pb::PrepareBulkLoadResponse>(prepared));

  pb::BulkLoadHFileRequest load;
  wire::encode(request, load);
  load.set_bulk_token(staging.bulk_token());
  call = callOf<api::BulkLoad>(load);
  const auto loaded = co_await session.callServer(server, std::move(call), context);

  // A load that is unanswered may still be using its folder.
  if (wasAnswered(loaded)) {
    pb::CleanupBulkLoadRequest cleanUp;
    cleanUp.set_bulk_token(staging.bulk_token());
    wire::encode(request.region, *cleanUp.mutable_region());
    call = encodeCall(kService, "CleanupBulkLoad", cleanUp);
    (void)co_await session.callServer(server, std::move(call), context);
  }
  if (!loaded) co_return loaded.error();
  co_return decodeReply<api::BulkLoad>(*loaded);
}

Task<void> performInSteps(Session& session, const ServerName& server, const api::FlushRegion& request,
                          const api::Context& context) {
  CO_LET(Call call, encodeRequest(request));
  CO_LET(const Reply reply, co_await session.callServer(server, std::move(call), context));
  CO_LET(const auto response, parseReply<pb::FlushRegionResponse>(reply));
  if (response.flushed() || request.family) co_return {};

  // HBase gives the same answer when there was nothing to flush, and when a flush was already running.
  const api::GetRegionLoads sizes{.table = tableOfRegion(request.region)};
  CO_LET(const auto loads, co_await askServer(session, server, sizes, context));
  for (const RegionLoad& load : loads) {
    if (load.name == request.region && load.memStoreBytes > 0) {
      co_return makeError(ErrorCode::RegionTooBusy, "The region {} is already flushing",
                          escapeBytes(load.name));
    }
  }
  co_return {};
}

Task<void> performInSteps(Session& session, const ServerName& server, const api::CompactRegion& request,
                          const api::Context& context) {
  const Credentials* credentials = session.dialer().route().credentials.get();
  const api::PermissionScope scope{.table = tableOfRegion(request.region)};
  if (credentials && credentials->kerberos && scope.table) {
    const std::vector rights{api::Right::Create, api::Right::Admin};
    const auto allowed = co_await requireAnyRight(session, scope, rights, context);
    // A compaction needs no master, so one that is away does not hold it up.
    if (!allowed && allowed.error().code == ErrorCode::AccessDenied) co_return allowed;
  }
  co_return co_await askServer(session, server, request, context);
}

}  // namespace rowscope::hbase
