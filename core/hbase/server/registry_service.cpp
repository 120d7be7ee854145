// ClientMetaService, the RPC registry: it tells a client what ZooKeeper would.

#include "hbase/server/task_method.h"
#include "wire/proto/rpc.pb.h"

namespace rowscope::hbase::serving {
namespace {

/// With no master there is no status, and the registry then knows of no servers.
Task<ClusterStatus> statusIfAny(Site& site, const api::Context& context) {
  auto status = co_await askStatus(site, context);
  if (!status && status.error().code == ErrorCode::MasterNotRunning) co_return ClusterStatus();
  co_return status;
}

Task<pb::GetClusterIdResponse> getClusterId(Seat& seat, const pb::Empty&, const api::Context&) {
  pb::GetClusterIdResponse reply;
  reply.set_cluster_id(seat.site.clusterId());
  co_return reply;
}

Task<pb::GetActiveMasterResponse> getActiveMaster(Seat& seat, const pb::Empty&, const api::Context& context) {
  CO_LET(const ClusterStatus status, co_await statusIfAny(seat.site, context));
  pb::GetActiveMasterResponse reply;
  if (!status.master.empty()) wire::encode(status.master, *reply.mutable_server_name());
  co_return reply;
}

Task<pb::GetMastersResponse> getMasters(Seat& seat, const pb::Empty&, const api::Context& context) {
  CO_LET(const ClusterStatus status, co_await statusIfAny(seat.site, context));
  pb::GetMastersResponse reply;
  const auto add = [&](const ServerName& name) {
    pb::GetMastersResponseEntry& entry = *reply.add_master_servers();
    wire::encode(name, *entry.mutable_server_name());
    entry.set_is_active(name == status.master);
  };
  if (!status.master.empty()) add(status.master);
  for (const ServerName& backup : status.backupMasters) add(backup);
  co_return reply;
}

Task<pb::GetMetaRegionLocationsResponse> getMetaRegionLocations(Seat& seat, const pb::Empty&,
                                                                const api::Context& context) {
  const auto location = co_await askMetaLocation(seat.site, context);
  if (!location && location.error().code != ErrorCode::NoServerForRegion) co_return location.error();
  pb::GetMetaRegionLocationsResponse reply;
  if (location) wire::encode(*location, *reply.add_meta_locations());
  co_return reply;
}

/// The client drops the addresses that it was given for these, so the list is never empty.
Task<pb::GetBootstrapNodesResponse> getBootstrapNodes(Seat& seat, const pb::Empty&,
                                                      const api::Context& context) {
  CO_LET(const ClusterStatus status, co_await statusIfAny(seat.site, context));
  pb::GetBootstrapNodesResponse reply;
  for (const ServerLoad& server : status.servers) wire::encode(server.name, *reply.add_server_name());
  if (status.servers.empty())
    wire::encode(seat.site.publicName(seat.name(), seat.kind), *reply.add_server_name());
  co_return reply;
}

}  // namespace

const Methods& registryService() {
  static const Methods kMethods = {{"GetClusterId", asMethod<getClusterId>},
                                   {"GetActiveMaster", asMethod<getActiveMaster>},
                                   {"GetMasters", asMethod<getMasters>},
                                   {"GetMetaRegionLocations", asMethod<getMetaRegionLocations>},
                                   {"GetBootstrapNodes", asMethod<getBootstrapNodes>}};
  return kMethods;
}

}  // namespace rowscope::hbase::serving
