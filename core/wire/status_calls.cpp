#include "wire/status_calls.h"

#include <algorithm>

#include "wire/names.h"

namespace rowscope::wire {
namespace {

constexpr uint32_t kNoInfoPort = 0xFFFFFFFF;

/// As HBase rounds: down, but anything is at least 1.
uint32_t wholeMegabytes(uint64_t bytes) { return bytes == 0 ? 0 : std::max<uint64_t>(1, bytes >> 20); }

uint64_t bytesOfMegabytes(uint64_t megabytes) { return megabytes << 20; }

void encodeRegionLoad(const RegionLoad& load, pb::RegionLoad& message) {
  encode(load.name, *message.mutable_region_specifier());
  message.set_read_requests_count(load.reads);
  message.set_filtered_read_requests_count(load.filteredReads);
  message.set_write_requests_count(load.writes);
  message.set_stores(load.stores);
  message.set_storefiles(load.storeFiles);
  message.set_storefile_size_mb(wholeMegabytes(load.storeFileBytes));
  message.set_storefile_bytes(load.storeFileBytes);
  message.set_mem_store_size_mb(wholeMegabytes(load.memStoreBytes));
  message.set_mem_store_bytes(load.memStoreBytes);
  message.set_last_major_compaction_ts(load.lastMajorCompactionMs);
}

RegionLoad decodeRegionLoad(const pb::RegionLoad& message) {
  return {
      .name = message.region_specifier().value(),
      .reads = message.read_requests_count(),
      .filteredReads = message.filtered_read_requests_count(),
      .writes = message.write_requests_count(),
      .stores = message.stores(),
      .storeFiles = message.storefiles(),
      .storeFileBytes = message.has_storefile_bytes() ? message.storefile_bytes()
                                                      : bytesOfMegabytes(message.storefile_size_mb()),
      .memStoreBytes = message.has_mem_store_bytes() ? message.mem_store_bytes()
                                                     : bytesOfMegabytes(message.mem_store_size_mb()),
      .lastMajorCompactionMs = static_cast<int64_t>(message.last_major_compaction_ts()),
  };
}

void encodeServerLoad(const ServerLoad& load, pb::LiveServerInfo& server) {
  encode(load.name, *server.mutable_server());
  pb::ServerLoad& message = *server.mutable_server_load();
  message.set_report_end_time(load.reportTimeMs);
  message.set_total_number_of_requests(load.calls);
  message.set_info_server_port(load.infoPort ? *load.infoPort : kNoInfoPort);
  if (load.usedHeapBytes) {
    message.set_used_heap_mb(wholeMegabytes(*load.usedHeapBytes));
    message.set_used_heap_bytes(*load.usedHeapBytes);
  }
  if (load.maxHeapBytes) {
    message.set_max_heap_mb(wholeMegabytes(*load.maxHeapBytes));
    message.set_max_heap_bytes(*load.maxHeapBytes);
  }
  for (const RegionLoad& region : load.regions) encodeRegionLoad(region, *message.add_region_loads());
  for (const ReplicationLoad& peer : load.replication) {
    pb::ReplicationLoadSource& source = *message.add_repl_load_source();
    source.set_peer_id(peer.peerId);
    source.set_replication_lag(peer.lagMs);
    source.set_size_of_log_queue(peer.queuedLogs);
    source.set_age_of_last_shipped_op(peer.lagMs);
    source.set_time_stamp_of_last_shipped_op(0);
  }
}

ServerLoad decodeServerLoad(const pb::LiveServerInfo& server) {
  const pb::ServerLoad& message = server.server_load();
  ServerLoad load{.name = decode(server.server()),
                  .reportTimeMs = static_cast<int64_t>(message.report_end_time()),
                  .calls = message.total_number_of_requests()};
  if (message.info_server_port() != 0 && message.info_server_port() != kNoInfoPort) {
    load.infoPort = static_cast<int>(message.info_server_port());
  }
  if (message.has_used_heap_mb()) {
    load.usedHeapBytes =
        message.has_used_heap_bytes() ? message.used_heap_bytes() : bytesOfMegabytes(message.used_heap_mb());
  }
  if (message.has_max_heap_mb()) {
    load.maxHeapBytes =
        message.has_max_heap_bytes() ? message.max_heap_bytes() : bytesOfMegabytes(message.max_heap_mb());
  }
  for (const auto& region : message.region_loads()) load.regions.push_back(decodeRegionLoad(region));
  for (const auto& source : message.repl_load_source()) {
    load.replication.push_back(
        {source.peer_id(), static_cast<int64_t>(source.replication_lag()), source.size_of_log_queue()});
  }
  return load;
}

void encodeTransition(const RegionInTransition& transition, pb::RegionInTransition& message) {
  encode(transition.region.name(), *message.mutable_spec());
  encode(transition.region, *message.mutable_region_state()->mutable_region_info());
  pb::RegionState::State state = pb::RegionState::OFFLINE;
  if (!pb::RegionState::State_Parse(transition.state, &state)) message.set_state_name(transition.state);
  message.mutable_region_state()->set_state(state);
}

RegionInTransition decodeTransition(const pb::RegionInTransition& message) {
  const pb::RegionState& state = message.region_state();
  return {decode(state.region_info()),
          message.has_state_name() ? message.state_name() : pb::RegionState::State_Name(state.state())};
}

}  // namespace

void encode(const api::GetClusterStatus&, pb::GetClusterStatusRequest& message) {
  using Request = pb::GetClusterStatusRequest;
  for (const auto option :
       {Request::HBASE_VERSION, Request::CLUSTER_ID, Request::LIVE_SERVERS, Request::DEAD_SERVERS,
        Request::MASTER, Request::BACKUP_MASTERS, Request::REGIONS_IN_TRANSITION, Request::BALANCER_ON}) {
    message.add_options(option);
  }
}

void encode(const ClusterStatus& status, pb::GetClusterStatusResponse& message) {
  pb::ClusterStatus& body = *message.mutable_cluster_status();
  body.mutable_hbase_version()->set_version(status.version);
  body.mutable_cluster_id()->set_cluster_id(status.clusterId);
  encode(status.master, *body.mutable_master());
  for (const auto& master : status.backupMasters) encode(master, *body.add_backup_masters());
  for (const auto& server : status.servers) encodeServerLoad(server, *body.add_live_servers());
  for (const auto& server : status.deadServers) encode(server, *body.add_dead_servers());
  for (const auto& region : status.inTransition) encodeTransition(region, *body.add_regions_in_transition());
  body.set_balancer_on(status.balancerOn);
  body.set_exact_sizes(!status.sizesInWholeMegabytes);
}

void decode(const pb::GetClusterStatusResponse& message, ClusterStatus& status) {
  const pb::ClusterStatus& body = message.cluster_status();
  status.version = body.hbase_version().version();
  status.clusterId = body.cluster_id().cluster_id();
  status.master = decode(body.master());
  for (const auto& master : body.backup_masters()) status.backupMasters.push_back(decode(master));
  for (const auto& server : body.live_servers()) status.servers.push_back(decodeServerLoad(server));
  for (const auto& server : body.dead_servers()) status.deadServers.push_back(decode(server));
  for (const auto& region : body.regions_in_transition())
    status.inTransition.push_back(decodeTransition(region));
  status.balancerOn = body.balancer_on();
  status.sizesInWholeMegabytes = !body.exact_sizes();
}

void encode(const api::GetRegionLoads& request, pb::GetRegionLoadRequest& message) {
  if (request.table) encode(*request.table, *message.mutable_table_name());
}

void decode(const pb::GetRegionLoadRequest& message, api::GetRegionLoads& request) {
  if (message.has_table_name()) request.table = decode(message.table_name());
}

void encode(const std::vector<RegionLoad>& loads, pb::GetRegionLoadResponse& message) {
  for (const RegionLoad& load : loads) encodeRegionLoad(load, *message.add_region_loads());
}

void decode(const pb::GetRegionLoadResponse& message, std::vector<RegionLoad>& loads) {
  for (const auto& load : message.region_loads()) loads.push_back(decodeRegionLoad(load));
}

void encode(const api::FlushRegion& request, pb::FlushRegionRequest& message) {
  encode(request.region, *message.mutable_region());
  if (request.family) message.set_family(*request.family);
}

void decode(const pb::FlushRegionRequest& message, api::FlushRegion& request) {
  request.region = message.region().value();
  if (message.has_family()) request.family = message.family();
}

void encode(const api::CompactRegion& request, pb::CompactRegionRequest& message) {
  encode(request.region, *message.mutable_region());
  message.set_major(request.major);
  if (request.family) message.set_family(*request.family);
}

void decode(const pb::CompactRegionRequest& message, api::CompactRegion& request) {
  request.region = message.region().value();
  request.major = message.major();
  if (message.has_family()) request.family = message.family();
}

void encode(const api::GetCompactionState& request, pb::GetRegionInfoRequest& message) {
  encode(request.region, *message.mutable_region());
  message.set_compaction_state(true);
}

void decode(const pb::GetRegionInfoRequest& message, api::GetCompactionState& request) {
  request.region = message.region().value();
}

void encode(api::CompactionState state, pb::GetRegionInfoResponse& message) {
  message.set_compaction_state(static_cast<pb::GetRegionInfoResponse::CompactionState>(state));
}

void decode(const pb::GetRegionInfoResponse& message, api::CompactionState& state) {
  state = static_cast<api::CompactionState>(message.compaction_state());
}

}  // namespace rowscope::wire
