#pragma once

#include "monitor/findings/recent.h"

// The rules that turn recent samples into findings.

namespace rowscope::monitor {

/// In the order of their causes.
std::vector<Finding> judge(const Recent& recent);

void judgeTables(const Recent& recent, std::vector<Finding>& findings);
void judgeServers(const Recent& recent, std::vector<Finding>& findings);

/// A finding about a region, with the blanks {table}, {range} and {server}.
Finding findingAbout(Cause cause, const RegionSample& region);

std::string rateText(double rate);

}  // namespace rowscope::monitor
