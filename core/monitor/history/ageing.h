#pragma once

#include "monitor/history/store.h"

namespace rowscope::monitor {

/// Ageing is due each time that the clock passes a multiple of this.
constexpr int64_t kAgeingPeriodMs = 15'000;

/// Merges the frames that have grown old enough, and drops what is too old or does not fit.
Result<void> age(HistoryStore& store, int64_t nowMs);

}  // namespace rowscope::monitor
