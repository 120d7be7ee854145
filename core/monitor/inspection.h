#pragma once

#include "client/client.h"
#include "model/event.h"
#include "monitor/snapshot.h"

// What is read on demand, and not sampled. All of it blocks, and none of it changes the cluster. A `server`
// is the active master or a region server of the snapshot.

namespace rowscope::monitor {

struct SettingRow {
  std::string name;
  std::string value;  ///< Masked if it is a secret.
  bool isDefault = false;
  std::string source;        ///< On Apache HBase: the file that set it.
  std::string defaultValue;  ///< This and the meaning are the sandbox's. Change one with api::ChangeSettings.
  std::string meaning;
};

/// Those that differ from their default first, then by name.
Result<std::vector<SettingRow>> readSettings(client::Client& client, const Snapshot& snapshot,
                                             const ServerName& server, const api::Context& context = {});

/// The sandbox's log is its events.
Result<std::string> readLogTail(client::Client& client, const Snapshot& snapshot, const ServerName& server,
                                const api::Context& context = {});

Result<std::vector<ServerTask>> readTasks(client::Client& client, const Snapshot& snapshot,
                                          const ServerName& server, const api::Context& context = {});

struct ProcedureRow {
  Procedure procedure;
  bool stuck = false;  ///< Unfinished, and neither it nor a child has taken a step for a minute.
};

/// Stuck ones first, then the other unfinished ones, each newest first.
Result<std::vector<ProcedureRow>> readProcedures(client::Client& client, const api::Context& context = {});

/// Of every server that answers, slowest first. Fails only if none does.
Result<std::vector<SlowCall>> readSlowCalls(client::Client& client, const Snapshot& snapshot,
                                            const api::Context& context = {});

/// Such as "server-died".
std::string_view nameOf(Event::Kind kind);

/// One line, with the local time.
std::string eventText(const Event& event);

}  // namespace rowscope::monitor
