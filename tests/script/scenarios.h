#pragma once

#include "client/client.h"
#include "script/request.h"

namespace rowscope::script {

/// Creates the table, writes hostile bytes to it, reads them in every way, and ends with two counts.
Requests dataScenario(const TableName& table);

/// Every administrative request, on names that start with `stem`. It needs the table `stem`, split at c, g
/// and p, and leaves something of each kind behind. `peerKey` is the cluster key of a peer that is never
/// enabled.
Requests adminScenario(client::Client& client, const std::string& stem, const std::string& peerKey);

}  // namespace rowscope::script
