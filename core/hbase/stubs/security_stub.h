#pragma once

#include <memory>

#include "api/security.h"
#include "hbase/stubs/session.h"

namespace rowscope::hbase {

std::unique_ptr<api::Security> makeSecurityStub(Session& session);

}  // namespace rowscope::hbase
