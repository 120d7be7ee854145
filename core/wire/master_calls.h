#pragma once

#include "api/master.h"
#include "wire/proto/master.pb.h"

// The calls of MasterService. Whoever sends a request that has nonce fields sets them from the context.

namespace rowscope::wire {

void encode(const std::vector<Namespace>& spaces, pb::ListNamespaceDescriptorsResponse& message);
void decode(const pb::ListNamespaceDescriptorsResponse& message, std::vector<Namespace>& spaces);
void encode(const api::CreateNamespace& request, pb::NamespaceRequest& message);
void decode(const pb::NamespaceRequest& message, api::CreateNamespace& request);
void encode(const api::ModifyNamespace& request, pb::NamespaceRequest& message);
void decode(const pb::NamespaceRequest& message, api::ModifyNamespace& request);
void encode(const api::DeleteNamespace& request, pb::DeleteNamespaceRequest& message);
void decode(const pb::DeleteNamespaceRequest& message, api::DeleteNamespace& request);

void encode(const api::ListTables& request, pb::GetTableDescriptorsRequest& message);
void decode(const pb::GetTableDescriptorsRequest& message, api::ListTables& request);
void encode(const std::vector<TableSchema>& schemas, pb::GetTableDescriptorsResponse& message);
void decode(const pb::GetTableDescriptorsResponse& message, std::vector<TableSchema>& schemas);

/// HBase answers with an empty list for a table that it lacks, which becomes TableNotFound.
void encode(const api::DescribeTable& request, pb::GetTableDescriptorsRequest& message);
Result<void> decode(const pb::GetTableDescriptorsRequest& message, api::DescribeTable& request);
void encode(const TableSchema& schema, pb::GetTableDescriptorsResponse& message);
Result<void> decode(const pb::GetTableDescriptorsResponse& message, TableSchema& schema);

void encode(const api::CreateTable& request, pb::CreateTableRequest& message);
void decode(const pb::CreateTableRequest& message, api::CreateTable& request);
void encode(const api::DeleteTable& request, pb::TableRequest& message);
void decode(const pb::TableRequest& message, api::DeleteTable& request);
void encode(const api::EnableTable& request, pb::TableRequest& message);
void decode(const pb::TableRequest& message, api::EnableTable& request);
void encode(const api::DisableTable& request, pb::TableRequest& message);
void decode(const pb::TableRequest& message, api::DisableTable& request);
void encode(const api::TruncateTable& request, pb::TruncateTableRequest& message);
void decode(const pb::TruncateTableRequest& message, api::TruncateTable& request);
void encode(const api::ModifyTable& request, pb::ModifyTableRequest& message);
void decode(const pb::ModifyTableRequest& message, api::ModifyTable& request);

void encode(const api::AddFamily& request, pb::FamilyRequest& message);
void decode(const pb::FamilyRequest& message, api::AddFamily& request);
void encode(const api::ModifyFamily& request, pb::FamilyRequest& message);
void decode(const pb::FamilyRequest& message, api::ModifyFamily& request);
void encode(const api::DeleteFamily& request, pb::DeleteColumnRequest& message);
void decode(const pb::DeleteColumnRequest& message, api::DeleteFamily& request);

void encode(const api::SplitRegion& request, pb::SplitTableRegionRequest& message);
void decode(const pb::SplitTableRegionRequest& message, api::SplitRegion& request);

/// HBase sends only encoded names here, so a server looks them up and fills `region_info` before it decodes.
void encode(const api::MergeRegions& request, pb::MergeTableRegionsRequest& message);
Result<void> decode(const pb::MergeTableRegionsRequest& message, api::MergeRegions& request);
void encode(const api::MoveRegion& request, pb::MoveRegionRequest& message);
Result<void> decode(const pb::MoveRegionRequest& message, api::MoveRegion& request);

void encode(const api::Balance& request, pb::BalanceRequest& message);
void decode(const pb::BalanceRequest& message, api::Balance& request);
void encode(bool ran, pb::BalanceResponse& message);
void decode(const pb::BalanceResponse& message, bool& ran);
void encode(const api::SetBalancer& request, pb::SetBalancerRunningRequest& message);
void decode(const pb::SetBalancerRunningRequest& message, api::SetBalancer& request);
void encode(bool wasOn, pb::SetBalancerRunningResponse& message);
void decode(const pb::SetBalancerRunningResponse& message, bool& wasOn);

void encode(const std::vector<api::Snapshot>& snapshots, pb::GetCompletedSnapshotsResponse& message);
void decode(const pb::GetCompletedSnapshotsResponse& message, std::vector<api::Snapshot>& snapshots);
void encode(const api::TakeSnapshot& request, pb::SnapshotRequest& message);
void decode(const pb::SnapshotRequest& message, api::TakeSnapshot& request);
void encode(const api::DeleteSnapshot& request, pb::NamedSnapshot& message);
void decode(const pb::NamedSnapshot& message, api::DeleteSnapshot& request);

/// HBase has one call for both, and restores if the table exists. For that it needs the snapshot's table set.
void encode(const api::CloneSnapshot& request, pb::RestoreSnapshotRequest& message);
void decode(const pb::RestoreSnapshotRequest& message, api::CloneSnapshot& request);
void encode(const api::RestoreSnapshot& request, pb::RestoreSnapshotRequest& message);
void decode(const pb::RestoreSnapshotRequest& message, api::RestoreSnapshot& request);

void encode(const std::vector<api::Peer>& peers, pb::ListReplicationPeersResponse& message);
void decode(const pb::ListReplicationPeersResponse& message, std::vector<api::Peer>& peers);
void encode(const api::AddPeer& request, pb::AddReplicationPeerRequest& message);
void decode(const pb::AddReplicationPeerRequest& message, api::AddPeer& request);
void encode(const api::UpdatePeer& request, pb::UpdateReplicationPeerConfigRequest& message);
void decode(const pb::UpdateReplicationPeerConfigRequest& message, api::UpdatePeer& request);
void encode(const api::RemovePeer& request, pb::PeerRequest& message);
void decode(const pb::PeerRequest& message, api::RemovePeer& request);
void encode(const api::SetPeerEnabled& request, pb::PeerRequest& message);
void decode(const pb::PeerRequest& message, api::SetPeerEnabled& request);

}  // namespace rowscope::wire
