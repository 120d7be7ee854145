#pragma once

#include "api/region_server.h"
#include "hbase/rpc/dialer.h"

// What a server tells on its web port and not over RPC, apart from /jmx.

namespace rowscope::hbase {

Task<std::vector<ConfigurationEntry>> askWebPort(Dialer& dialer, ServerName server,
                                                 api::ReadConfiguration request, api::Context context);
Task<std::string> askWebPort(Dialer& dialer, ServerName server, api::ReadLogTail request,
                             api::Context context);
Task<std::vector<ServerTask>> askWebPort(Dialer& dialer, ServerName server, api::ListTasks request,
                                         api::Context context);

}  // namespace rowscope::hbase
