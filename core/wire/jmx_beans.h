#pragma once

#include <map>
#include <string>

#include "model/metrics.h"
#include "model/result.h"

namespace rowscope::wire {

/// The numbers of a region server's beans `sub=Server` and `sub=IPC` on /jmx, by HBase's names for them.
struct JmxBeans {
  using Numbers = std::map<std::string, double, std::less<>>;

  Numbers server;
  Numbers ipc;
};

/// Leaves out what the counters lack.
JmxBeans beansOf(const ServerCounters& counters);

/// Fails, naming it, if a number that every version of HBase has is missing.
Result<ServerCounters> countersOf(const JmxBeans& beans);

}  // namespace rowscope::wire
