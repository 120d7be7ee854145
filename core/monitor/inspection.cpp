#include "monitor/inspection.h"

#include <algorithm>
#include <array>
#include <future>

#include "api/internals.h"
#include "model/clock.h"

namespace rowscope::monitor {
namespace {

constexpr int64_t kStuckAfterMs = 60'000;
constexpr size_t kEventsInLogTail = 500;
constexpr size_t kServersAskedAtOnce = 16;

std::optional<int> webPortOf(const Snapshot& snapshot, const ServerName& name) {
  const auto server = std::ranges::find(snapshot.servers, name, &ServerSample::name);
  if (server != snapshot.servers.end()) return server->infoPort;
  return name == snapshot.master ? snapshot.masterInfoPort : std::nullopt;
}

}  // namespace

Result<std::vector<SettingRow>> readSettings(client::Client& client, const Snapshot& snapshot,
                                             const ServerName& server, const api::Context& context) {
  std::vector<SettingRow> rows;
  if (client.hasInternals()) {
    RS_LET(const auto settings, client.call(api::ListSettings{}, context));
    for (const api::Setting& setting : settings)
      rows.push_back({setting.name, setting.value, setting.value == setting.defaultValue, "",
                      setting.defaultValue, setting.meaning});
  } else {
    RS_LET(const auto entries,
           client.call(server, api::ReadConfiguration{.infoPort = webPortOf(snapshot, server)}, context));
    for (const ConfigurationEntry& entry : entries)
      rows.push_back({entry.name, entry.value, entry.isDefault, entry.source});
  }
  std::ranges::sort(rows, {}, [](const SettingRow& row) { return std::tie(row.isDefault, row.name); });
  return rows;
}

Result<std::string> readLogTail(client::Client& client, const Snapshot& snapshot, const ServerName& server,
                                const api::Context& context) {
  if (!client.hasInternals())
    return client.call(server, api::ReadLogTail{.infoPort = webPortOf(snapshot, server)}, context);
  RS_LET(auto events, client.call(api::ReadEvents{}, context));
  // The master hears of everything.
  if (server != snapshot.master)
    std::erase_if(events, [&](const Event& event) { return event.server != server; });
  std::string text;
  for (const Event& event : std::span(events).last(std::min(events.size(), kEventsInLogTail)))
    text += eventText(event) + "\n";
  return text;
}

Result<std::vector<ServerTask>> readTasks(client::Client& client, const Snapshot& snapshot,
                                          const ServerName& server, const api::Context& context) {
  // All that the sandbox's master does is a procedure.
  if (client.hasInternals() && server == snapshot.master) return std::vector<ServerTask>();
  return client.call(server, api::ListTasks{.infoPort = webPortOf(snapshot, server)}, context);
}

Result<std::vector<ProcedureRow>> readProcedures(client::Client& client, const api::Context& context) {
  RS_LET(auto procedures, client.call(api::ListProcedures{}, context));
  // A child is younger than its parent, so this order hands each one's last step up to all above it.
  std::ranges::sort(procedures, std::greater(), &Procedure::id);
  const int64_t nowMs = wallClockMs();
  std::map<uint64_t, int64_t> lastStepMs;
  std::vector<ProcedureRow> rows;
  for (Procedure& procedure : procedures) {
    const int64_t ownMs = std::max(lastStepMs[procedure.id], procedure.updatedMs);
    if (procedure.parentId)
      lastStepMs[*procedure.parentId] = std::max(lastStepMs[*procedure.parentId], ownMs);
    const bool stuck = !procedure.isFinished() && nowMs - ownMs > kStuckAfterMs;
    rows.push_back({std::move(procedure), stuck});
  }
  std::ranges::stable_sort(
      rows, {}, [](const ProcedureRow& row) { return std::pair(!row.stuck, row.procedure.isFinished()); });
  return rows;
}

Result<std::vector<SlowCall>> readSlowCalls(client::Client& client, const Snapshot& snapshot,
                                            const api::Context& context) {
  const auto launch = snapshot.isSandbox ? std::launch::deferred : std::launch::async;
  std::vector<SlowCall> calls;
  std::vector<Error> failures;
  for (size_t first = 0; first < snapshot.servers.size(); first += kServersAskedAtOnce) {
    std::map<ServerName, std::future<Result<std::vector<SlowCall>>>> asked;
    for (size_t index = first; index < std::min(first + kServersAskedAtOnce, snapshot.servers.size());
         ++index) {
      const ServerName& server = snapshot.servers[index].name;
      asked[server] = std::async(launch, [&] { return client.call(server, api::ListSlowCalls{}, context); });
    }
    for (auto& [server, future] : asked) {
      const auto answer = future.get();
      if (!answer) failures.push_back(answer.error());
      for (const SlowCall& call : answer.value_or(std::vector<SlowCall>()))
        calls.emplace_back(call).server = server;
    }
  }
  if (!failures.empty() && failures.size() == snapshot.servers.size()) return failures.front();
  std::ranges::stable_sort(calls, std::greater(), &SlowCall::durationMs);
  return calls;
}

std::string_view nameOf(Event::Kind kind) {
  constexpr auto kNames = std::to_array<std::string_view>(
      {"flush", "compaction", "wal-roll", "split", "merge", "move", "election", "server-started",
       "server-died", "recovery", "snapshot", "replication", "setting", "clock", "fault"});
  static_assert(kNames.size() == static_cast<size_t>(Event::Kind::Fault) + 1);
  return kNames.at(static_cast<size_t>(kind));
}

std::string eventText(const Event& event) {
  const std::string server = event.server.empty() ? "" : event.server.text();
  return fmt::format("{}  {:<14}  {}: {} ({})", localTimeText(event.timeMs), nameOf(event.kind),
                     event.region.empty() ? server : readableBytes(event.region), event.what.text(),
                     event.reason.text());
}

}  // namespace rowscope::monitor
