#include "wire/diagnostic_calls.h"

#include <algorithm>

#include "wire/names.h"

namespace rowscope::wire {
namespace {

/// The size of HBase's buffer, unless it was changed.
constexpr uint32_t kMostSlowCalls = 256;

std::optional<int> infoPortOf(const pb::WebRequest& message) {
  return message.has_info_port() ? std::optional(message.info_port()) : std::nullopt;
}

}  // namespace

void encode(const std::vector<Procedure>& procedures, pb::GetProceduresResponse& message) {
  for (const Procedure& procedure : procedures) {
    pb::Procedure& entry = *message.add_procedure();
    pb::ProcedureState state = pb::RUNNABLE;
    pb::ProcedureState_Parse(procedure.state, &state);
    entry.set_class_name(procedure.name);
    entry.set_proc_id(procedure.id);
    if (procedure.parentId) entry.set_parent_id(*procedure.parentId);
    entry.set_state(state);
    entry.set_owner(procedure.owner);
    entry.set_submitted_time(procedure.submittedMs);
    entry.set_last_update(procedure.updatedMs);
    if (!procedure.failure.empty())
      entry.mutable_exception()->mutable_generic_exception()->set_message(procedure.failure);
  }
}

void decode(const pb::GetProceduresResponse& message, std::vector<Procedure>& procedures) {
  for (const pb::Procedure& entry : message.procedure()) {
    procedures.push_back({.id = entry.proc_id(),
                          .parentId = entry.has_parent_id() ? std::optional(entry.parent_id()) : std::nullopt,
                          .name = entry.class_name().substr(entry.class_name().rfind('.') + 1),
                          .state = pb::ProcedureState_Name(entry.state()),
                          .owner = entry.owner(),
                          .submittedMs = static_cast<int64_t>(entry.submitted_time()),
                          .updatedMs = static_cast<int64_t>(entry.last_update()),
                          .failure = entry.exception().generic_exception().message()});
  }
}

void encode(const api::ListSlowCalls&, pb::SlowLogResponseRequest& message) {
  message.set_limit(kMostSlowCalls);
}

void encode(const std::vector<SlowCall>& calls, pb::SlowLogResponses& message) {
  for (const SlowCall& call : calls) {
    pb::SlowLogPayload& entry = *message.add_slow_log_payloads();
    entry.set_start_time(call.timeMs);
    entry.set_processing_time(static_cast<int32_t>(std::min<double>(call.durationMs, INT32_MAX)));
    entry.set_exact_duration_ms(call.durationMs);
    entry.set_queue_time(0);
    entry.set_response_size(0);
    entry.set_client_address(call.client);
    entry.set_user_name("");
    entry.set_server_class("HRegionServer");
    entry.set_method_name(call.method);
    entry.set_call_details(call.method);
    entry.set_param(call.details);
    entry.set_region_name(escapeBytes(call.region));
    entry.set_type(pb::SlowLogPayload::SLOW_LOG);
  }
}

void decode(const pb::SlowLogResponses& message, std::vector<SlowCall>& calls) {
  for (const pb::SlowLogPayload& entry : message.slow_log_payloads()) {
    const double wholeMs = static_cast<double>(entry.processing_time()) + entry.queue_time();
    calls.push_back(
        {.timeMs = entry.start_time(),
         .durationMs = entry.has_exact_duration_ms() ? entry.exact_duration_ms() : wholeMs,
         .method = entry.method_name(),
         .region = unescapeBytes(entry.region_name()),
         .details = entry.param(),
         .client = entry.user_name() + (entry.user_name().empty() ? "" : "@") + entry.client_address()});
  }
}

void encode(const api::ReadConfiguration& request, pb::WebRequest& message) {
  if (request.infoPort) message.set_info_port(*request.infoPort);
}

void decode(const pb::WebRequest& message, api::ReadConfiguration& request) {
  request.infoPort = infoPortOf(message);
}

void encode(const std::vector<ConfigurationEntry>& entries, pb::ServerConfiguration& message) {
  for (const ConfigurationEntry& setting : entries) {
    auto& entry = *message.add_entries();
    entry.set_name(setting.name);
    entry.set_value(setting.value);
    entry.set_source(setting.source);
    entry.set_is_default(setting.isDefault);
  }
}

void decode(const pb::ServerConfiguration& message, std::vector<ConfigurationEntry>& entries) {
  for (const auto& entry : message.entries())
    entries.push_back({entry.name(), entry.value(), entry.source(), entry.is_default()});
}

void encode(const api::ReadLogTail& request, pb::WebRequest& message) {
  if (request.infoPort) message.set_info_port(*request.infoPort);
  message.set_kilobytes(request.kilobytes);
}

void decode(const pb::WebRequest& message, api::ReadLogTail& request) {
  request.infoPort = infoPortOf(message);
  request.kilobytes = message.kilobytes();
}

void encode(const std::string& text, pb::LogTail& message) { message.set_text(text); }

void decode(const pb::LogTail& message, std::string& text) { text = message.text(); }

void encode(const api::ListTasks& request, pb::WebRequest& message) {
  if (request.infoPort) message.set_info_port(*request.infoPort);
  message.set_filter(request.filter);
}

void decode(const pb::WebRequest& message, api::ListTasks& request) {
  request.infoPort = infoPortOf(message);
  request.filter = message.filter();
}

void encode(const std::vector<ServerTask>& tasks, pb::ServerTasks& message) {
  for (const ServerTask& task : tasks) {
    auto& entry = *message.add_tasks();
    entry.set_description(task.description);
    entry.set_status(task.status);
    entry.set_state(task.state);
    entry.set_started_ms(task.startedMs);
    if (task.endedMs) entry.set_ended_ms(*task.endedMs);
  }
}

void decode(const pb::ServerTasks& message, std::vector<ServerTask>& tasks) {
  for (const auto& entry : message.tasks()) {
    tasks.push_back({entry.description(), entry.status(), entry.state(), entry.started_ms(),
                     entry.has_ended_ms() ? std::optional(entry.ended_ms()) : std::nullopt});
  }
}

void encode(const api::ReadKeySamples& request, pb::KeysRequest& message) {
  encode(request.server, *message.mutable_server());
  if (request.from) message.set_from(*request.from);
}

void decode(const pb::KeysRequest& message, api::ReadKeySamples& request) {
  request.server = decode(message.server());
  if (message.has_from()) request.from = message.from();
}

void encode(const KeySamples& samples, pb::KeySamples& message) {
  message.set_next(samples.next);
  for (const KeySample& sample : samples.samples) {
    auto& entry = *message.add_samples();
    entry.set_region(sample.region);
    entry.set_row(sample.row);
    entry.set_weight(sample.weight);
    entry.set_write(sample.write);
  }
}

void decode(const pb::KeySamples& message, KeySamples& samples) {
  samples.next = message.next();
  for (const auto& entry : message.samples())
    samples.samples.push_back({entry.region(), entry.row(), entry.weight(), entry.write()});
}

void encode(const api::GetRegionCuts& request, pb::KeysRequest& message) {
  encode(request.server, *message.mutable_server());
  message.set_region(request.region);
  message.set_parts(request.parts);
}

void decode(const pb::KeysRequest& message, api::GetRegionCuts& request) {
  request.server = decode(message.server());
  request.region = message.region();
  request.parts = message.parts();
}

void encode(const std::vector<Bytes>& keys, pb::RegionCuts& message) {
  for (const Bytes& key : keys) message.add_keys(key);
}

void decode(const pb::RegionCuts& message, std::vector<Bytes>& keys) {
  keys.assign(message.keys().begin(), message.keys().end());
}

}  // namespace rowscope::wire
