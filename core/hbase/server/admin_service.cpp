// AdminService: managing one region server.

#include "hbase/server/task_method.h"
#include "model/clock.h"
#include "wire/proto/served.pb.h"

namespace rowscope::hbase::serving {
namespace {

Task<pb::FlushRegionResponse> flushOneRegion(Seat& seat, const pb::FlushRegionRequest& message,
                                             const api::Context& context) {
  CO_LET(const auto request, wire::decodeAs<api::FlushRegion>(message));
  CO_TRY(co_await ask(seat.server(), request, context));
  pb::FlushRegionResponse reply;
  reply.set_flushed(true);
  reply.set_last_flush_time(wallClockMs());
  co_return reply;
}

Task<pb::GetRegionInfoResponse> getRegionInfo(Seat& seat, const pb::GetRegionInfoRequest& message,
                                              const api::Context& context) {
  CO_LET(auto reply, co_await relay<api::GetCompactionState>(seat, message, context));
  CO_LET(const RegionLocation location, co_await findRegion(seat.site, message.region().value(), context));
  wire::encode(location.region, *reply.mutable_region_info());
  co_return reply;
}

Task<pb::GetOnlineRegionResponse> getOnlineRegions(Seat& seat, const pb::Empty&,
                                                   const api::Context& context) {
  const api::GetRegionLoads request;
  CO_LET(const auto loads, co_await ask(seat.server(), request, context));
  pb::GetOnlineRegionResponse reply;
  for (const RegionLoad& load : loads) {
    // One that cannot be found has closed meanwhile.
    const auto location = co_await findRegion(seat.site, load.name, context);
    if (location) wire::encode(location->region, *reply.add_region_info());
  }
  co_return reply;
}

Task<pb::GetServerInfoResponse> getServerInfo(Seat& seat, const pb::Empty&, const api::Context&) {
  pb::GetServerInfoResponse reply;
  wire::encode(seat.site.publicName(seat.name(), seat.kind),
               *reply.mutable_server_info()->mutable_server_name());
  if (seat.infoPort != 0) reply.mutable_server_info()->set_webui_port(seat.infoPort);
  co_return reply;
}

}  // namespace

const Methods& adminService() {
  static const Methods kMethods = {relayed<api::CompactRegion>(),
                                   relayed<api::GetRegionLoads>(),
                                   relayed<api::ListSlowCalls>(),
                                   relayed<api::RollWal>(),
                                   {"FlushRegion", asMethod<flushOneRegion>},
                                   {"GetRegionInfo", asMethod<getRegionInfo>},
                                   {"GetOnlineRegion", asMethod<getOnlineRegions>},
                                   {"GetServerInfo", asMethod<getServerInfo>}};
  return kMethods;
}

}  // namespace rowscope::hbase::serving
