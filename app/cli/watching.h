#pragma once

#include <functional>

#include "cli/output.h"
#include "monitor/monitor.h"

// What status, top and record share.

namespace rowscope::cli {

using Seconds = std::chrono::duration<double>;

inline api::Deadline after(api::Deadline start, Seconds time) {
  return start + std::chrono::duration_cast<api::SteadyClock::duration>(time);
}

/// Samples now, then at each interval, and last at the end of `duration`, or until a stop is requested.
/// `take` can end it early with an error.
Result<void> sampleFor(
    monitor::Monitor& monitor, std::optional<Seconds> duration, Seconds interval, const api::Context& context,
    const std::function<Result<void>(Result<std::shared_ptr<const monitor::Snapshot>>)>& take);

Json findingsJson(const monitor::Snapshot& snapshot);

/// Each figure by its id, and null if it is unavailable.
void addFigures(Json& json, const monitor::RollUp& row, const std::vector<monitor::Figure>& figures);

/// How many servers and regions there are, as two sentences.
std::string censusText(const monitor::Snapshot& snapshot);

std::string titleOf(const monitor::Finding& finding);
void printFindings(const monitor::Snapshot& snapshot);

}  // namespace rowscope::cli
