#pragma once

#include "hbase/rpc/dialer.h"
#include "model/metrics.h"

namespace rowscope::hbase {

/// A page of a server's web port. Any failure but Cancelled is Unreachable.
Task<std::string> readWebPage(Dialer& dialer, ServerName server, std::optional<int> infoPort,
                              std::string path, api::Context context);

/// Reads a region server's counters from /jmx on its web port. Any failure but Cancelled is Unreachable.
Task<ServerCounters> readJmxCounters(Dialer& dialer, ServerName server, std::optional<int> infoPort,
                                     api::Context context);

}  // namespace rowscope::hbase
