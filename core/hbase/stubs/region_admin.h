#pragma once

#include "api/region_server.h"
#include "hbase/stubs/session.h"

// The requests to a region server that take several of HBase's calls.

namespace rowscope::hbase {

Task<bool> performInSteps(Session& session, const ServerName& server, const api::BulkLoad& request,
                          const api::Context& context);

/// RegionTooBusy while another flush of the region is under way.
Task<void> performInSteps(Session& session, const ServerName& server, const api::FlushRegion& request,
                          const api::Context& context);

/// On a cluster with Kerberos, refuses at once what HBase would queue and then refuse unseen.
Task<void> performInSteps(Session& session, const ServerName& server, const api::CompactRegion& request,
                          const api::Context& context);

}  // namespace rowscope::hbase
