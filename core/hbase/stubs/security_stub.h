#pragma once

#include <memory>

#include "api/security.h"
#include "hbase/stubs/session.h"

namespace rowscope::hbase {

std::unique_ptr<api::Security> makeSecurityStub(Session& session);

/// AccessDenied if the master says that this user is no administrator of the cluster. For the balancer's
/// calls, where HBase only logs its refusal and answers as usual.
Task<void> requireClusterAdmin(Session& session, const api::Context& context);

}  // namespace rowscope::hbase
