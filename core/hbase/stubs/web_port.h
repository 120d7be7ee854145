#pragma once

#include "hbase/rpc/endpoint.h"

namespace rowscope::hbase {

/// Reads a page of a server's web port: through the host map and the proxy, over HTTPS if the credentials say
/// so, and with SPNEGO if the server asks for it. It blocks for a few seconds at most, but for a slow KDC.
/// Any failure is Unreachable, with a message that goes on from "Cannot read the page:".
Result<std::string> fetchWebPage(const Route& route, const Endpoint& advertised, std::string_view path);

}  // namespace rowscope::hbase
