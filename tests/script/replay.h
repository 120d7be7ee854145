#pragma once

#include <QStringList>

#include "client/client.h"
#include "script/script.h"

namespace rowscope::script {

/// Those that the language can say.
Requests sayableIn(Language language, const Requests& requests);

/// Makes the requests through our own client, and gives the cells that they read, then the counts.
QStringList replay(client::Client& client, const Requests& requests);

/// The same of what a script printed. `counts` is how many of its last lines about rows to take.
QStringList readingsIn(const std::string& output, int counts);

/// The tables, namespaces, snapshots and peers whose names start with `stem`: schemas, regions, cells and
/// markers.
QStringList stateOf(client::Client& client, const std::string& stem);
void removeAll(client::Client& client, const std::string& stem);

}  // namespace rowscope::script
