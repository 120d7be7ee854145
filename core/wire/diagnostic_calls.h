#pragma once

#include "api/cluster.h"
#include "api/internals.h"
#include "wire/proto/diagnostics.pb.h"
#include "wire/proto/own.pb.h"

// The calls that look into a server or the master, beyond their figures.

namespace rowscope::wire {

void encode(const std::vector<Procedure>& procedures, pb::GetProceduresResponse& message);
void decode(const pb::GetProceduresResponse& message, std::vector<Procedure>& procedures);

void encode(const api::ListSlowCalls& request, pb::SlowLogResponseRequest& message);
inline void decode(const pb::SlowLogResponseRequest&, api::ListSlowCalls&) {}
void encode(const std::vector<SlowCall>& calls, pb::SlowLogResponses& message);
void decode(const pb::SlowLogResponses& message, std::vector<SlowCall>& calls);

void encode(const api::ReadConfiguration& request, pb::WebRequest& message);
void decode(const pb::WebRequest& message, api::ReadConfiguration& request);
void encode(const std::vector<ConfigurationEntry>& entries, pb::ServerConfiguration& message);
void decode(const pb::ServerConfiguration& message, std::vector<ConfigurationEntry>& entries);

void encode(const api::ReadLogTail& request, pb::WebRequest& message);
void decode(const pb::WebRequest& message, api::ReadLogTail& request);
void encode(const std::string& text, pb::LogTail& message);
void decode(const pb::LogTail& message, std::string& text);

void encode(const api::ListTasks& request, pb::WebRequest& message);
void decode(const pb::WebRequest& message, api::ListTasks& request);
void encode(const std::vector<ServerTask>& tasks, pb::ServerTasks& message);
void decode(const pb::ServerTasks& message, std::vector<ServerTask>& tasks);

void encode(const api::ReadKeySamples& request, pb::KeysRequest& message);
void decode(const pb::KeysRequest& message, api::ReadKeySamples& request);
void encode(const KeySamples& samples, pb::KeySamples& message);
void decode(const pb::KeySamples& message, KeySamples& samples);

void encode(const api::GetRegionCuts& request, pb::KeysRequest& message);
void decode(const pb::KeysRequest& message, api::GetRegionCuts& request);
void encode(const std::vector<Bytes>& keys, pb::RegionCuts& message);
void decode(const pb::RegionCuts& message, std::vector<Bytes>& keys);

}  // namespace rowscope::wire
