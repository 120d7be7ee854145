#pragma once

#include "api/cluster.h"
#include "api/internals.h"

namespace rowscope::api {

/// Hands a request to whichever of a sandbox's services takes it. `server` matters only to a region server's.
template <class Request>
void routeCall(Cluster& sandbox, const ServerName& server, const Request& request, const Context& context,
               Done<typename Request::Response> done) {
  if constexpr (requires { sandbox.locator().call(request, context, done); }) {
    sandbox.locator().call(request, context, std::move(done));
  } else if constexpr (requires { sandbox.master().call(request, context, done); }) {
    sandbox.master().call(request, context, std::move(done));
  } else if constexpr (requires { sandbox.internals()->call(request, context, done); }) {
    sandbox.internals()->call(request, context, std::move(done));
  } else {
    sandbox.regionServer(server)->call(request, context, std::move(done));
  }
}

}  // namespace rowscope::api
