#include "wire/master_calls.h"

#include <algorithm>

#include "wire/names.h"

namespace rowscope::wire {
namespace {

void encodeSnapshot(const std::string& name, const TableName& table, pb::SnapshotDescription& message) {
  message.set_name(name);
  message.set_table(table.text());
}

using TableCfList = google::protobuf::RepeatedPtrField<pb::TableCF>;
using NameList = google::protobuf::RepeatedPtrField<std::string>;

void encodeSelection(const api::TableSelection& selection, NameList& namespaces, TableCfList& tables) {
  namespaces.Assign(selection.namespaces.begin(), selection.namespaces.end());
  for (const auto& [table, families] : selection.tables) {
    pb::TableCF& entry = *tables.Add();
    encode(table, *entry.mutable_table_name());
    entry.mutable_families()->Assign(families.begin(), families.end());
  }
}

api::TableSelection decodeSelection(const NameList& namespaces, const TableCfList& tables) {
  api::TableSelection selection{.namespaces = {namespaces.begin(), namespaces.end()}};
  std::ranges::sort(selection.namespaces);
  for (const pb::TableCF& entry : tables)
    selection.tables[decode(entry.table_name())].assign(entry.families().begin(), entry.families().end());
  return selection;
}

void encodePeer(const api::Peer& peer, pb::ReplicationPeer& config) {
  config.set_cluster_key(peer.clusterKey);
  config.set_replicate_all(peer.replicateAll);
  encodeSelection(peer.included, *config.mutable_namespaces(), *config.mutable_table_cfs());
  encodeSelection(peer.excluded, *config.mutable_exclude_namespaces(), *config.mutable_exclude_table_cfs());
  config.set_bandwidth(peer.bandwidth);
  config.set_serial(peer.serial);
  if (!peer.endpoint.empty()) config.set_replication_endpoint_impl(peer.endpoint);
  for (const auto& [name, value] : peer.configuration) {
    pb::NameStringPair& pair = *config.add_configuration();
    pair.set_name(name);
    pair.set_value(value);
  }
  for (const auto& [name, value] : peer.data) {
    pb::BytesBytesPair& pair = *config.add_data();
    pair.set_first(name);
    pair.set_second(value);
  }
}

void encodePeer(const api::Peer& peer, pb::ReplicationPeer& config, pb::ReplicationState& state) {
  encodePeer(peer, config);
  state.set_state(peer.enabled ? pb::ReplicationState::ENABLED : pb::ReplicationState::DISABLED);
}

api::Peer decodePeer(const std::string& id, const pb::ReplicationPeer& config,
                     const pb::ReplicationState& state = {}) {
  api::Peer peer{.id = id,
                 .clusterKey = config.cluster_key(),
                 .enabled = state.state() == pb::ReplicationState::ENABLED,
                 .replicateAll = !config.has_replicate_all() || config.replicate_all(),
                 .included = decodeSelection(config.namespaces(), config.table_cfs()),
                 .excluded = decodeSelection(config.exclude_namespaces(), config.exclude_table_cfs()),
                 .bandwidth = config.bandwidth(),
                 .serial = config.serial(),
                 .endpoint = config.replication_endpoint_impl()};
  for (const auto& pair : config.configuration()) peer.configuration[pair.name()] = pair.value();
  for (const auto& pair : config.data()) peer.data[pair.first()] = pair.second();
  return peer;
}

Error onlyNamesRegions() {
  return {ErrorCode::Unsupported, "The request names its regions, but does not describe them"};
}

}  // namespace

void encode(const std::vector<Namespace>& spaces, pb::ListNamespaceDescriptorsResponse& message) {
  for (const Namespace& space : spaces) encode(space, *message.add_namespace_descriptor());
}

void decode(const pb::ListNamespaceDescriptorsResponse& message, std::vector<Namespace>& spaces) {
  for (const auto& space : message.namespace_descriptor()) spaces.push_back(decode(space));
  std::ranges::sort(spaces, {}, &Namespace::name);
}

void encode(const api::CreateNamespace& request, pb::NamespaceRequest& message) {
  encode(request.space, *message.mutable_namespace_descriptor());
}

void decode(const pb::NamespaceRequest& message, api::CreateNamespace& request) {
  request.space = decode(message.namespace_descriptor());
}

void encode(const api::ModifyNamespace& request, pb::NamespaceRequest& message) {
  encode(request.space, *message.mutable_namespace_descriptor());
}

void decode(const pb::NamespaceRequest& message, api::ModifyNamespace& request) {
  request.space = decode(message.namespace_descriptor());
}

void encode(const api::DeleteNamespace& request, pb::DeleteNamespaceRequest& message) {
  message.set_namespace_name(request.name);
}

void decode(const pb::DeleteNamespaceRequest& message, api::DeleteNamespace& request) {
  request.name = message.namespace_name();
}

void encode(const api::ListTables& request, pb::GetTableDescriptorsRequest& message) {
  message.set_include_sys_tables(request.includeSystem);
}

void decode(const pb::GetTableDescriptorsRequest& message, api::ListTables& request) {
  request.includeSystem = message.include_sys_tables();
}

void encode(const std::vector<TableSchema>& schemas, pb::GetTableDescriptorsResponse& message) {
  for (const TableSchema& schema : schemas) encode(schema, *message.add_table_schema());
}

void decode(const pb::GetTableDescriptorsResponse& message, std::vector<TableSchema>& schemas) {
  for (const auto& schema : message.table_schema()) schemas.push_back(decode(schema));
  std::ranges::sort(schemas, {}, &TableSchema::name);
}

void encode(const api::DescribeTable& request, pb::GetTableDescriptorsRequest& message) {
  encode(request.table, *message.add_table_names());
}

Result<void> decode(const pb::GetTableDescriptorsRequest& message, api::DescribeTable& request) {
  if (message.table_names_size() != 1) return Error(ErrorCode::InvalidArgument, "Name one table to describe");
  request.table = decode(message.table_names(0));
  return {};
}

void encode(const TableSchema& schema, pb::GetTableDescriptorsResponse& message) {
  encode(schema, *message.add_table_schema());
}

Result<void> decode(const pb::GetTableDescriptorsResponse& message, TableSchema& schema) {
  if (message.table_schema().empty()) return Error(ErrorCode::TableNotFound, "There is no such table");
  schema = decode(message.table_schema(0));
  return {};
}

void encode(const api::CreateTable& request, pb::CreateTableRequest& message) {
  encode(request.schema, *message.mutable_table_schema());
  for (const Bytes& key : request.splits) message.add_split_keys(key);
}

void decode(const pb::CreateTableRequest& message, api::CreateTable& request) {
  request.schema = decode(message.table_schema());
  request.splits.assign(message.split_keys().begin(), message.split_keys().end());
}

void encode(const api::DeleteTable& request, pb::TableRequest& message) {
  encode(request.table, *message.mutable_table_name());
}

void decode(const pb::TableRequest& message, api::DeleteTable& request) {
  request.table = decode(message.table_name());
}

void encode(const api::EnableTable& request, pb::TableRequest& message) {
  encode(request.table, *message.mutable_table_name());
}

void decode(const pb::TableRequest& message, api::EnableTable& request) {
  request.table = decode(message.table_name());
}

void encode(const api::DisableTable& request, pb::TableRequest& message) {
  encode(request.table, *message.mutable_table_name());
}

void decode(const pb::TableRequest& message, api::DisableTable& request) {
  request.table = decode(message.table_name());
}

void encode(const api::TruncateTable& request, pb::TruncateTableRequest& message) {
  encode(request.table, *message.mutable_table_name());
  message.set_preserve_splits(request.preserveSplits);
}

void decode(const pb::TruncateTableRequest& message, api::TruncateTable& request) {
  request.table = decode(message.table_name());
  request.preserveSplits = message.preserve_splits();
}

void encode(const api::ModifyTable& request, pb::ModifyTableRequest& message) {
  encode(request.schema.name, *message.mutable_table_name());
  encode(request.schema, *message.mutable_table_schema());
}

void decode(const pb::ModifyTableRequest& message, api::ModifyTable& request) {
  request.schema = decode(message.table_schema());
}

void encode(const api::AddFamily& request, pb::FamilyRequest& message) {
  encode(request.table, *message.mutable_table_name());
  encode(request.family, *message.mutable_column_families());
}

void decode(const pb::FamilyRequest& message, api::AddFamily& request) {
  request.table = decode(message.table_name());
  request.family = decode(message.column_families());
}

void encode(const api::ModifyFamily& request, pb::FamilyRequest& message) {
  encode(request.table, *message.mutable_table_name());
  encode(request.family, *message.mutable_column_families());
}

void decode(const pb::FamilyRequest& message, api::ModifyFamily& request) {
  request.table = decode(message.table_name());
  request.family = decode(message.column_families());
}

void encode(const api::DeleteFamily& request, pb::DeleteColumnRequest& message) {
  encode(request.table, *message.mutable_table_name());
  message.set_column_name(request.family);
}

void decode(const pb::DeleteColumnRequest& message, api::DeleteFamily& request) {
  request.table = decode(message.table_name());
  request.family = message.column_name();
}

void encode(const api::SplitRegion& request, pb::SplitTableRegionRequest& message) {
  encode(request.region, *message.mutable_region_info());
  if (request.key) message.set_split_row(*request.key);
}

void decode(const pb::SplitTableRegionRequest& message, api::SplitRegion& request) {
  request.region = decode(message.region_info());
  if (message.has_split_row()) request.key = message.split_row();
}

void encode(const api::MergeRegions& request, pb::MergeTableRegionsRequest& message) {
  for (const RegionInfo& region : request.regions) {
    encode(region.encodedName(), *message.add_region());
    encode(region, *message.add_region_info());
  }
  message.set_forcible(request.force);
}

Result<void> decode(const pb::MergeTableRegionsRequest& message, api::MergeRegions& request) {
  if (message.region_info_size() != message.region_size()) return onlyNamesRegions();
  for (const auto& region : message.region_info()) request.regions.push_back(decode(region));
  request.force = message.forcible();
  return {};
}

void encode(const api::MoveRegion& request, pb::MoveRegionRequest& message) {
  encode(request.region.encodedName(), *message.mutable_region());
  encode(request.region, *message.mutable_region_info());
  if (request.target) encode(*request.target, *message.mutable_dest_server_name());
}

Result<void> decode(const pb::MoveRegionRequest& message, api::MoveRegion& request) {
  if (!message.has_region_info()) return onlyNamesRegions();
  request.region = decode(message.region_info());
  if (message.has_dest_server_name()) request.target = decode(message.dest_server_name());
  return {};
}

void encode(const api::Balance& request, pb::BalanceRequest& message) {
  message.set_ignore_rit(request.force);
}

void decode(const pb::BalanceRequest& message, api::Balance& request) {
  request.force = message.ignore_rit();
}

void encode(bool ran, pb::BalanceResponse& message) { message.set_balancer_ran(ran); }

void decode(const pb::BalanceResponse& message, bool& ran) { ran = message.balancer_ran(); }

void encode(const api::SetBalancer& request, pb::SetBalancerRunningRequest& message) {
  message.set_on(request.on);
}

void decode(const pb::SetBalancerRunningRequest& message, api::SetBalancer& request) {
  request.on = message.on();
}

void encode(bool wasOn, pb::SetBalancerRunningResponse& message) { message.set_prev_balance_value(wasOn); }

void decode(const pb::SetBalancerRunningResponse& message, bool& wasOn) {
  wasOn = message.prev_balance_value();
}

void encode(const std::vector<api::Snapshot>& snapshots, pb::GetCompletedSnapshotsResponse& message) {
  for (const api::Snapshot& snapshot : snapshots) {
    pb::SnapshotDescription& entry = *message.add_snapshots();
    encodeSnapshot(snapshot.name, snapshot.table, entry);
    entry.set_creation_time(snapshot.createdMs);
    entry.set_ttl(snapshot.ttlSeconds);
  }
}

void decode(const pb::GetCompletedSnapshotsResponse& message, std::vector<api::Snapshot>& snapshots) {
  for (const auto& entry : message.snapshots())
    snapshots.push_back(
        {entry.name(), entry.table(), entry.creation_time(), std::max<int64_t>(entry.ttl(), 0)});
  std::ranges::sort(snapshots, {}, &api::Snapshot::name);
}

void encode(const api::TakeSnapshot& request, pb::SnapshotRequest& message) {
  encodeSnapshot(request.name, request.table, *message.mutable_snapshot());
  message.mutable_snapshot()->set_type(request.skipFlush ? pb::SnapshotDescription::SKIPFLUSH
                                                         : pb::SnapshotDescription::FLUSH);
  message.mutable_snapshot()->set_ttl(request.ttlSeconds);
  message.mutable_snapshot()->set_max_file_size(request.maxFileSize);
}

void decode(const pb::SnapshotRequest& message, api::TakeSnapshot& request) {
  request.name = message.snapshot().name();
  request.table = message.snapshot().table();
  request.skipFlush = message.snapshot().type() == pb::SnapshotDescription::SKIPFLUSH;
  request.ttlSeconds = message.snapshot().ttl();
  request.maxFileSize = message.snapshot().max_file_size();
}

void encode(const api::DeleteSnapshot& request, pb::NamedSnapshot& message) {
  message.mutable_snapshot()->set_name(request.name);
}

void decode(const pb::NamedSnapshot& message, api::DeleteSnapshot& request) {
  request.name = message.snapshot().name();
}

void encode(const api::CloneSnapshot& request, pb::RestoreSnapshotRequest& message) {
  message.set_restore_acl(request.restoreAcl);
  encodeSnapshot(request.name, request.table, *message.mutable_snapshot());
}

void decode(const pb::RestoreSnapshotRequest& message, api::CloneSnapshot& request) {
  request.restoreAcl = message.restore_acl();
  request.name = message.snapshot().name();
  request.table = message.snapshot().table();
}

void encode(const api::RestoreSnapshot& request, pb::RestoreSnapshotRequest& message) {
  message.set_restore_acl(request.restoreAcl);
  message.mutable_snapshot()->set_name(request.name);
}

void decode(const pb::RestoreSnapshotRequest& message, api::RestoreSnapshot& request) {
  request.restoreAcl = message.restore_acl();
  request.name = message.snapshot().name();
}

void encode(const std::vector<api::Peer>& peers, pb::ListReplicationPeersResponse& message) {
  for (const api::Peer& peer : peers) {
    pb::ReplicationPeerDescription& entry = *message.add_peer_desc();
    entry.set_id(peer.id);
    encodePeer(peer, *entry.mutable_config(), *entry.mutable_state());
  }
}

void decode(const pb::ListReplicationPeersResponse& message, std::vector<api::Peer>& peers) {
  for (const auto& entry : message.peer_desc())
    peers.push_back(decodePeer(entry.id(), entry.config(), entry.state()));
  std::ranges::sort(peers, {}, &api::Peer::id);
}

void encode(const api::AddPeer& request, pb::AddReplicationPeerRequest& message) {
  message.set_peer_id(request.peer.id);
  encodePeer(request.peer, *message.mutable_peer_config(), *message.mutable_peer_state());
}

void decode(const pb::AddReplicationPeerRequest& message, api::AddPeer& request) {
  request.peer = decodePeer(message.peer_id(), message.peer_config(), message.peer_state());
}

void encode(const api::UpdatePeer& request, pb::UpdateReplicationPeerConfigRequest& message) {
  message.set_peer_id(request.peer.id);
  encodePeer(request.peer, *message.mutable_peer_config());
}

void decode(const pb::UpdateReplicationPeerConfigRequest& message, api::UpdatePeer& request) {
  request.peer = decodePeer(message.peer_id(), message.peer_config());
}

void encode(const api::RemovePeer& request, pb::PeerRequest& message) { message.set_peer_id(request.id); }

void decode(const pb::PeerRequest& message, api::RemovePeer& request) { request.id = message.peer_id(); }

void encode(const api::SetPeerEnabled& request, pb::PeerRequest& message) {
  message.set_peer_id(request.id);
  message.set_enabled(request.enabled);
}

void decode(const pb::PeerRequest& message, api::SetPeerEnabled& request) {
  request.id = message.peer_id();
  request.enabled = message.enabled();
}

}  // namespace rowscope::wire
