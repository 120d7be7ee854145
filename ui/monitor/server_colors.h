#pragma once

#include <algorithm>

#include "monitor/snapshot.h"
#include "ui/theme/theme.h"

namespace rowscope::ui {

/// The number of a server's colour, which is the same on every page.
inline int serverSeries(const monitor::Snapshot& snapshot, const ServerName& server) {
  const auto found = std::ranges::lower_bound(snapshot.servers, server, {}, &monitor::ServerSample::name);
  return static_cast<int>(found - snapshot.servers.begin());
}

/// Grey for one that the snapshot does not list.
inline QColor serverColor(const monitor::Snapshot& snapshot, const ServerName& server) {
  const auto series = static_cast<size_t>(serverSeries(snapshot, server));
  const bool listed = series < snapshot.servers.size() && snapshot.servers[series].name == server;
  return listed ? seriesColor(static_cast<int>(series)) : color(Role::Disabled);
}

}  // namespace rowscope::ui
