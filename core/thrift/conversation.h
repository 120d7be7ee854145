#pragma once

#include <thrift/TProcessor.h>
#include <thrift/transport/TSocket.h>

#include "thrift/gateway.h"

namespace rowscope::thrift {

/// Answers one client's calls until it hangs up or breaks a limit. It may be idle for as long as it likes.
void converse(apache::thrift::transport::TSocket& socket, apache::thrift::TProcessor& processor,
              const GatewayLimits& limits);

}  // namespace rowscope::thrift
