#pragma once

#include <memory>

#include "hbase/rpc/stream.h"
#include "hbase/security/tls_context.h"

namespace rowscope::hbase {

/// Shakes hands. The certificate must be for `host`, the name that the server advertises, wherever the host
/// map or the proxy has led. `peer` names the other side in error messages.
Task<std::unique_ptr<Stream>> startTls(std::unique_ptr<Stream> plain, const TlsContext& tls,
                                       const std::string& host, const std::string& peer,
                                       const api::Context& context);

}  // namespace rowscope::hbase
