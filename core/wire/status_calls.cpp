#include "wire/status_calls.h"

#include <algorithm>

#include "wire/names.h"

namespace rowscope::wire {
namespace {

constexpr uint32_t kNoInfoPort = 0xFFFFFFFF;

/// As HBase rounds: down, but anything is at least 1.
uint32_t wholeMegabytes(uint64_t bytes) { return bytes == 0 ? 0 : std::max<uint64_t>(1, bytes >> 20); }

uint32_t wholeKilobytes(uint64_t bytes) { return bytes == 0 ? 0 : std::max<uint64_t>(1, bytes >> 10); }

/// Our own field if it is there, or else HBase's rounded one.
std::optional<uint64_t> eitherSize(bool hasExact, uint64_t exact, bool hasRounded, uint64_t roundedBytes) {
  if (hasExact) return exact;
  return hasRounded ? std::optional(roundedBytes) : std::nullopt;
}

uint64_t bytesOfKilobytes(uint64_t kilobytes) { return kilobytes << 10; }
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
  if (load.mostStoreFiles) message.set_most_storefiles(*load.mostStoreFiles);
  if (load.storeReferences) message.set_store_ref_count(static_cast<int32_t>(*load.storeReferences));
  if (load.uncompressedBytes) {
    message.set_store_uncompressed_size_mb(wholeMegabytes(*load.uncompressedBytes));
    message.set_uncompressed_bytes(*load.uncompressedBytes);
  }
  if (load.rootIndexBytes) {
    message.set_storefile_index_size_kb(wholeKilobytes(*load.rootIndexBytes));
    message.set_root_index_size_kb(wholeKilobytes(*load.rootIndexBytes));
    message.set_root_index_bytes(*load.rootIndexBytes);
  }
  if (load.indexBytes) {
    message.set_total_static_index_size_kb(wholeKilobytes(*load.indexBytes));
    message.set_index_bytes(*load.indexBytes);
  }
  if (load.bloomBytes) {
    message.set_total_static_bloom_size_kb(wholeKilobytes(*load.bloomBytes));
    message.set_bloom_bytes(*load.bloomBytes);
  }
  if (load.locality) message.set_data_locality(*load.locality);
  if (load.cachedShare) message.set_current_region_cached_ratio(*load.cachedShare);
  message.set_compaction_state(static_cast<pb::RegionLoad::CompactionState>(load.compaction));
  message.set_total_compacting_kvs(load.compactingCells);
  message.set_current_compacted_kvs(load.compactedCells);
  message.set_complete_sequence_id(load.flushedSequence);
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
      .mostStoreFiles =
          message.has_most_storefiles() ? std::optional(message.most_storefiles()) : std::nullopt,
      .storeReferences =
          message.has_store_ref_count() ? std::optional<uint32_t>(message.store_ref_count()) : std::nullopt,
      .uncompressedBytes = eitherSize(message.has_uncompressed_bytes(), message.uncompressed_bytes(),
                                      message.has_store_uncompressed_size_mb(),
                                      bytesOfMegabytes(message.store_uncompressed_size_mb())),
      .rootIndexBytes =
          eitherSize(message.has_root_index_bytes(), message.root_index_bytes(),
                     message.has_root_index_size_kb(), bytesOfKilobytes(message.root_index_size_kb())),
      .indexBytes = eitherSize(message.has_index_bytes(), message.index_bytes(),
                               message.has_total_static_index_size_kb(),
                               bytesOfKilobytes(message.total_static_index_size_kb())),
      .bloomBytes = eitherSize(message.has_bloom_bytes(), message.bloom_bytes(),
                               message.has_total_static_bloom_size_kb(),
                               bytesOfKilobytes(message.total_static_bloom_size_kb())),
      .locality = message.has_data_locality() ? std::optional(message.data_locality()) : std::nullopt,
      .cachedShare = message.has_current_region_cached_ratio()
                         ? std::optional(message.current_region_cached_ratio())
                         : std::nullopt,
      .compaction = static_cast<CompactionState>(message.compaction_state()),
      .compactingCells = message.total_compacting_kvs(),
      .compactedCells = message.current_compacted_kvs(),
      .flushedSequence =
          message.has_complete_sequence_id() ? static_cast<int64_t>(message.complete_sequence_id()) : -1,
  };
}

void encodeReplication(const ServerLoad& load, pb::ServerLoad& message) {
  for (const ReplicationLoad& queue : load.replication) {
    pb::ReplicationLoadSource& source = *message.add_repl_load_source();
    source.set_peer_id(queue.peerId);
    source.set_replication_lag(queue.lagMs);
    source.set_size_of_log_queue(queue.queuedLogs);
    source.set_queue_id(queue.queueId);
    source.set_recovered(queue.recovered);
    source.set_running(queue.running);
    source.set_edits_since_restart(queue.hasEdits);
    source.set_time_stamp_of_last_shipped_op(queue.lastShippedMs);
    source.set_age_of_last_shipped_op(queue.lastShippedAgeMs);
    source.set_time_stamp_of_next_to_replicate(queue.nextEditMs);
    source.set_edits_read(queue.editsRead);
    source.set_ops_shipped(queue.operationsShipped);
  }
  if (!load.sink) return;
  pb::ReplicationLoadSink& sink = *message.mutable_repl_load_sink();
  sink.set_timestamp_started(load.sink->startedMs);
  sink.set_time_stamps_of_last_applied_op(load.sink->lastAppliedMs);
  sink.set_age_of_last_applied_op(load.sink->lastAppliedAgeMs.value_or(0));
  sink.set_age_unknown(!load.sink->lastAppliedAgeMs);
  sink.set_total_ops_processed(load.sink->operations);
}

void decodeReplication(const pb::ServerLoad& message, ServerLoad& load) {
  for (const auto& source : message.repl_load_source()) {
    load.replication.push_back({.peerId = source.peer_id(),
                                .lagMs = static_cast<int64_t>(source.replication_lag()),
                                .queuedLogs = source.size_of_log_queue(),
                                .queueId = source.queue_id(),
                                .recovered = source.recovered(),
                                .running = source.running(),
                                .hasEdits = source.edits_since_restart(),
                                .lastShippedMs = static_cast<int64_t>(source.time_stamp_of_last_shipped_op()),
                                .lastShippedAgeMs = static_cast<int64_t>(source.age_of_last_shipped_op()),
                                .nextEditMs = static_cast<int64_t>(source.time_stamp_of_next_to_replicate()),
                                .editsRead = source.edits_read(),
                                .operationsShipped = source.ops_shipped()});
  }
  if (!message.has_repl_load_sink()) return;
  const pb::ReplicationLoadSink& sink = message.repl_load_sink();
  load.sink = {.startedMs = static_cast<int64_t>(sink.timestamp_started()),
               .lastAppliedMs = static_cast<int64_t>(sink.time_stamps_of_last_applied_op()),
               .lastAppliedAgeMs =
                   sink.age_unknown() ? std::nullopt : std::optional<int64_t>(sink.age_of_last_applied_op()),
               .operations = sink.total_ops_processed()};
}

void encodeClients(const std::vector<ClientLoad>& clients, pb::ServerLoad& message) {
  pb::UserLoad* user = nullptr;
  for (const ClientLoad& client : clients) {
    if (!user || user->user_name() != client.user) user = message.add_user_loads();
    user->set_user_name(client.user);
    pb::ClientMetrics& metrics = *user->add_client_metrics();
    metrics.set_host_name(client.host);
    metrics.set_read_requests_count(client.reads);
    metrics.set_filtered_requests_count(client.filteredReads);
    metrics.set_write_requests_count(client.writes);
  }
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
  message.set_number_of_requests(load.requestsPerSecond);
  for (const std::string& name : load.coprocessors) message.add_coprocessors()->set_name(name);
  encodeReplication(load, message);
  encodeClients(load.clients, message);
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
  load.requestsPerSecond = message.number_of_requests();
  for (const auto& coprocessor : message.coprocessors()) load.coprocessors.push_back(coprocessor.name());
  decodeReplication(message, load);
  for (const auto& user : message.user_loads()) {
    for (const auto& client : user.client_metrics()) {
      load.clients.push_back({user.user_name(), client.host_name(), client.read_requests_count(),
                              client.filtered_requests_count(), client.write_requests_count()});
    }
  }
  return load;
}

void encodeTransition(const RegionInTransition& transition, pb::RegionInTransition& message) {
  encode(transition.region.name(), *message.mutable_spec());
  encode(transition.region, *message.mutable_region_state()->mutable_region_info());
  pb::RegionState::State state = pb::RegionState::OFFLINE;
  if (!pb::RegionState::State_Parse(transition.state, &state)) message.set_state_name(transition.state);
  message.mutable_region_state()->set_state(state);
  if (transition.sinceMs) message.mutable_region_state()->set_stamp(*transition.sinceMs);
}

RegionInTransition decodeTransition(const pb::RegionInTransition& message) {
  const pb::RegionState& state = message.region_state();
  return {decode(state.region_info()),
          message.has_state_name() ? message.state_name() : pb::RegionState::State_Name(state.state()),
          state.stamp() > 0 ? std::optional<int64_t>(state.stamp()) : std::nullopt};
}

void encodeRegionCounts(const RegionCounts& counts, pb::TableRegionStatesCount& message) {
  encode(counts.table, *message.mutable_table_name());
  pb::RegionStatesCount& states = *message.mutable_region_states_count();
  states.set_open_regions(counts.open);
  states.set_split_regions(counts.split);
  states.set_closed_regions(counts.closed);
  states.set_regions_in_transition(counts.inTransition);
  states.set_total_regions(counts.total);
}

RegionCounts decodeRegionCounts(const pb::TableRegionStatesCount& message) {
  const pb::RegionStatesCount& states = message.region_states_count();
  return {decode(message.table_name()), states.open_regions(),          states.split_regions(),
          states.closed_regions(),      states.regions_in_transition(), states.total_regions()};
}

}  // namespace

void encode(const api::GetClusterStatus&, pb::GetClusterStatusRequest& message) {
  using Request = pb::GetClusterStatusRequest;
  for (const auto option :
       {Request::HBASE_VERSION, Request::CLUSTER_ID, Request::LIVE_SERVERS, Request::DEAD_SERVERS,
        Request::MASTER, Request::BACKUP_MASTERS, Request::REGIONS_IN_TRANSITION, Request::BALANCER_ON,
        Request::MASTER_COPROCESSORS, Request::MASTER_INFO_PORT, Request::TABLE_TO_REGIONS_COUNT,
        Request::UNKNOWN_SERVERS}) {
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
  if (status.masterInfoPort) body.set_master_info_port(*status.masterInfoPort);
  for (const auto& name : status.masterCoprocessors) body.add_master_coprocessors()->set_name(name);
  for (const auto& server : status.servers) encode(server.name, *body.add_servers_name());
  for (const auto& table : status.tables) encodeRegionCounts(table, *body.add_table_region_states_count());
  for (const auto& server : status.unknownServers) encode(server, *body.add_unknown_servers());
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
  if (body.master_info_port() > 0) status.masterInfoPort = body.master_info_port();
  for (const auto& coprocessor : body.master_coprocessors())
    status.masterCoprocessors.push_back(coprocessor.name());
  for (const auto& table : body.table_region_states_count())
    status.tables.push_back(decodeRegionCounts(table));
  for (const auto& server : body.unknown_servers()) status.unknownServers.push_back(decode(server));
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
