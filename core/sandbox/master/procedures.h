#pragma once

#include <string>

#include "api/master.h"
#include "model/phrase.h"

// One function per request to the master. Those that change something run on the master's thread, and all
// have one shape: check, close the regions concerned, commit one catalog transaction, open what waits. A
// crash or a failure at any point leaves the catalog in the old state or the new, and the last step serves
// either.

namespace rowscope::sandbox {

struct ClusterState;

#define ROWSCOPE_DECLARE_PROCEDURE(Request) \
  Result<api::Request::Response> execute(ClusterState& state, const api::Request& request);
ROWSCOPE_MASTER_CALLS(ROWSCOPE_DECLARE_PROCEDURE)
#undef ROWSCOPE_DECLARE_PROCEDURE

/// The reason in the events of a change that the cluster did not decide on itself.
inline Phrase clientAsked() { return Phrase::tr("a client asked"); }

void deleteExpiredSnapshots(ClusterState& state);

Result<void> splitRegion(ClusterState& state, const api::SplitRegion& request, const Phrase& reason);
Result<void> moveRegion(ClusterState& state, const RegionInfo& region, const ServerName& target,
                        const Phrase& reason);

}  // namespace rowscope::sandbox
