#include "wire/own_calls.h"

#include "wire/inside_calls.h"
#include "wire/jmx_beans.h"
#include "wire/names.h"

namespace rowscope::wire {

void encode(const api::LocateRegion& request, pb::LocateRequest& message) {
  encode(request.table, *message.mutable_table());
  message.set_row(request.row);
  message.set_before(request.before);
}

void decode(const pb::LocateRequest& message, api::LocateRegion& request) {
  request.table = decode(message.table());
  request.row = message.row();
  request.before = message.before();
}

void encode(const api::ListRegions& request, pb::TableName& message) { encode(request.table, message); }

void decode(const pb::TableName& message, api::ListRegions& request) { request.table = decode(message); }

void encode(const std::vector<RegionLocation>& locations, pb::RegionLocations& message) {
  for (const RegionLocation& location : locations) encode(location, *message.add_locations());
}

void decode(const pb::RegionLocations& message, std::vector<RegionLocation>& locations) {
  for (const auto& location : message.locations()) locations.push_back(decode(location));
}

void encode(const api::GetTableState& request, pb::TableName& message) { encode(request.table, message); }

void decode(const pb::TableName& message, api::GetTableState& request) { request.table = decode(message); }

void encode(const api::GetServerCounters& request, pb::CountersRequest& message) {
  if (request.infoPort) message.set_info_port(*request.infoPort);
}

void decode(const pb::CountersRequest& message, api::GetServerCounters& request) {
  if (message.has_info_port()) request.infoPort = message.info_port();
}

void encode(const ServerCounters& counters, pb::ServerCounters& message) {
  const JmxBeans beans = beansOf(counters);
  const auto copy = [](const JmxBeans::Numbers& numbers, auto& target) {
    for (const auto& [name, value] : numbers) {
      auto& number = *target.Add();
      number.set_name(name);
      number.set_value(value);
    }
  };
  copy(beans.server, *message.mutable_server());
  copy(beans.ipc, *message.mutable_ipc());
  message.set_refresh_ms(counters.refreshMs);
}

Result<void> decode(const pb::ServerCounters& message, ServerCounters& counters) {
  JmxBeans beans;
  for (const auto& number : message.server()) beans.server[number.name()] = number.value();
  for (const auto& number : message.ipc()) beans.ipc[number.name()] = number.value();
  RS_LET(counters, countersOf(beans));
  counters.refreshMs = message.refresh_ms();
  return {};
}

void encode(const std::vector<api::Setting>& settings, pb::Settings& message) {
  for (const api::Setting& setting : settings) {
    auto& entry = *message.add_settings();
    entry.set_name(setting.name);
    entry.set_value(setting.value);
    entry.set_default_value(setting.defaultValue);
    entry.set_meaning(setting.meaning);
  }
}

void decode(const pb::Settings& message, std::vector<api::Setting>& settings) {
  for (const auto& entry : message.settings()) {
    settings.push_back({entry.name(), entry.value(), entry.default_value(), entry.meaning()});
  }
}

void encode(const api::ChangeSettings& request, pb::Settings& message) {
  for (const auto& [name, value] : request.values) {
    auto& entry = *message.add_settings();
    entry.set_name(name);
    entry.set_value(value);
  }
}

void decode(const pb::Settings& message, api::ChangeSettings& request) {
  for (const auto& entry : message.settings()) request.values[entry.name()] = entry.value();
}

void encode(const api::ReadEvents& request, pb::EventsRequest& message) {
  message.set_after(request.after);
  message.set_wait_ms(request.waitMs);
}

void decode(const pb::EventsRequest& message, api::ReadEvents& request) {
  request.after = message.after();
  request.waitMs = message.wait_ms();
}

void encode(const std::vector<Event>& events, pb::Events& message) {
  for (const Event& event : events) {
    auto& entry = *message.add_events();
    entry.set_sequence(event.sequence);
    entry.set_time_ms(event.timeMs);
    entry.set_kind(static_cast<uint32_t>(event.kind));
    encode(event.server, *entry.mutable_server());
    entry.set_region(event.region);
    encode(event.what, *entry.mutable_what());
    encode(event.reason, *entry.mutable_reason());
  }
}

Result<void> decode(const pb::Events& message, std::vector<Event>& events) {
  for (const auto& entry : message.events()) {
    if (entry.kind() > static_cast<uint32_t>(Event::Kind::Fault)) {
      return makeError(ErrorCode::Failed, "An event is of the unknown kind {}", entry.kind());
    }
    events.push_back({entry.sequence(), entry.time_ms(), static_cast<Event::Kind>(entry.kind()),
                      decode(entry.server()), entry.region()});
    decode(entry.what(), events.back().what);
    decode(entry.reason(), events.back().reason);
  }
  return {};
}

void encode(const api::AddServer& request, pb::AddServerRequest& message) {
  message.set_master(request.role == api::Role::Master);
}

void decode(const pb::AddServerRequest& message, api::AddServer& request) {
  request.role = message.master() ? api::Role::Master : api::Role::RegionServer;
}

void encode(const api::KillServer& request, pb::ServerName& message) { encode(request.server, message); }

void decode(const pb::ServerName& message, api::KillServer& request) { request.server = decode(message); }

void encode(const api::RestartServer& request, pb::ServerName& message) { encode(request.server, message); }

void decode(const pb::ServerName& message, api::RestartServer& request) { request.server = decode(message); }

void encode(const std::vector<api::Znode>& znodes, pb::Znodes& message) {
  for (const api::Znode& znode : znodes) {
    auto& entry = *message.add_znodes();
    entry.set_path(znode.path);
    entry.set_data(znode.data);
    entry.set_ephemeral(znode.ephemeral);
  }
}

void decode(const pb::Znodes& message, std::vector<api::Znode>& znodes) {
  for (const auto& entry : message.znodes())
    znodes.push_back({entry.path(), entry.data(), entry.ephemeral()});
}

void encode(const api::ExportSnapshot& request, pb::SnapshotFolder& message) {
  message.set_name(request.name);
  message.set_folder(request.folder);
}

void decode(const pb::SnapshotFolder& message, api::ExportSnapshot& request) {
  request.name = message.name();
  request.folder = message.folder();
}

void encode(const api::ImportSnapshot& request, pb::SnapshotFolder& message) {
  message.set_folder(request.folder);
}

void decode(const pb::SnapshotFolder& message, api::ImportSnapshot& request) {
  request.folder = message.folder();
}

void encode(const std::string& name, pb::SnapshotFolder& message) { message.set_name(name); }

void decode(const pb::SnapshotFolder& message, std::string& name) { name = message.name(); }

}  // namespace rowscope::wire
