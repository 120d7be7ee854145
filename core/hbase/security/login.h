#pragma once

#include "api/security.h"
#include "hbase/rpc/dialer.h"

namespace rowscope::hbase {

/// A connection that is ready for requests, once `greeting` has gone out before the first.
struct LoggedIn {
  std::unique_ptr<Stream> stream;
  Bytes greeting;
  api::Identity identity;
  std::string summary;  ///< How the connection is secured, for the doctor.
};

/// Dials a server, starts TLS and logs in, as the dialer's credentials say and never with less.
Task<LoggedIn> logIn(Dialer& dialer, const Endpoint& server, std::string_view service,
                     const api::Context& context);

/// Whether the port answers a TLS handshake, trusted or not.
Task<bool> speaksTls(Dialer& dialer, const Endpoint& server, const api::Context& context);

/// Renews the user's ticket in good time, until the network shuts down. An open connection needs no ticket,
/// but the next one will, and a ticket that has expired can no longer be renewed.
Task<void> keepLoggedIn(Dialer& dialer);

}  // namespace rowscope::hbase
