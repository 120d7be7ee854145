#pragma once

#include <memory>

#include "api/security.h"
#include "hbase/stubs/session.h"

namespace rowscope::hbase {

std::unique_ptr<api::Security> makeSecurityStub(Session& session);

/// AccessDenied if the master says that this user has none of these rights there. For the calls whose refusal
/// HBase only logs, and which it answers as if all were well.
Task<void> requireAnyRight(Session& session, api::PermissionScope scope, std::vector<api::Right> rights,
                           const api::Context& context);

}  // namespace rowscope::hbase
