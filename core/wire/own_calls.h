#pragma once

#include "api/cluster.h"
#include "api/internals.h"
#include "wire/proto/own.pb.h"

// The calls that HBase has no message for: the locator, which reads hbase:meta there, counters, and
// Internals.

namespace rowscope::wire {

void encode(const api::LocateRegion& request, pb::LocateRequest& message);
void decode(const pb::LocateRequest& message, api::LocateRegion& request);
void encode(const api::ListRegions& request, pb::TableName& message);
void decode(const pb::TableName& message, api::ListRegions& request);
void encode(const std::vector<RegionLocation>& locations, pb::RegionLocations& message);
void decode(const pb::RegionLocations& message, std::vector<RegionLocation>& locations);
void encode(const api::GetTableState& request, pb::TableName& message);
void decode(const pb::TableName& message, api::GetTableState& request);

void encode(const api::GetServerCounters& request, pb::CountersRequest& message);
void decode(const pb::CountersRequest& message, api::GetServerCounters& request);
void encode(const ServerCounters& counters, pb::ServerCounters& message);
Result<void> decode(const pb::ServerCounters& message, ServerCounters& counters);

void encode(const std::vector<api::Setting>& settings, pb::Settings& message);
void decode(const pb::Settings& message, std::vector<api::Setting>& settings);
void encode(const api::ChangeSettings& request, pb::Settings& message);
void decode(const pb::Settings& message, api::ChangeSettings& request);

void encode(const api::ReadEvents& request, pb::EventsRequest& message);
void decode(const pb::EventsRequest& message, api::ReadEvents& request);
void encode(const std::vector<Event>& events, pb::Events& message);
Result<void> decode(const pb::Events& message, std::vector<Event>& events);

void encode(const api::AddServer& request, pb::AddServerRequest& message);
void decode(const pb::AddServerRequest& message, api::AddServer& request);
void encode(const api::KillServer& request, pb::ServerName& message);
void decode(const pb::ServerName& message, api::KillServer& request);
void encode(const api::RestartServer& request, pb::ServerName& message);
void decode(const pb::ServerName& message, api::RestartServer& request);

void encode(const std::vector<api::Znode>& znodes, pb::Znodes& message);
void decode(const pb::Znodes& message, std::vector<api::Znode>& znodes);

void encode(const api::ExportSnapshot& request, pb::SnapshotFolder& message);
void decode(const pb::SnapshotFolder& message, api::ExportSnapshot& request);
void encode(const api::ImportSnapshot& request, pb::SnapshotFolder& message);
void decode(const pb::SnapshotFolder& message, api::ImportSnapshot& request);
void encode(const std::string& name, pb::SnapshotFolder& message);
void decode(const pb::SnapshotFolder& message, std::string& name);

}  // namespace rowscope::wire
