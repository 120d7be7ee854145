#pragma once

#include "monitor/history/store.h"

// A history's events and slow calls.

namespace rowscope::monitor {

/// Leaves out those that it has already, as when a window attaches to the same sandbox again.
void appendEvents(HistoryStore& store, const std::vector<Event>& events);
Result<std::vector<Event>> findEvents(HistoryStore& store, const EventQuery& query);

void appendSlowCalls(HistoryStore& store, const std::vector<SlowCall>& calls);
std::vector<SlowCall> findSlowCalls(HistoryStore& store, TimeSpan time, size_t limit);

}  // namespace rowscope::monitor
