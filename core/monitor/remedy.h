#pragma once

#include "client/client.h"
#include "monitor/finding.h"
#include "script/request.h"

namespace rowscope::monitor {

script::Requests requestsFor(std::span<const Step> steps);

/// Lines for the HBase shell, or one for a terminal.
std::string shellTextOf(const script::Request& request);

/// A line for each step: for the HBase shell, or for a terminal where the shell has no such command.
std::string commandsFor(std::span<const Step> steps);

/// Takes the finding's steps in order, and stops at the first that fails.
Result<void> applyRemedy(client::Client& client, const Finding& finding, const api::Context& context = {});

}  // namespace rowscope::monitor
