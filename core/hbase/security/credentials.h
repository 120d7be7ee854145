#pragma once

#include "hbase/security/tickets.h"
#include "hbase/security/tls_context.h"

namespace rowscope::hbase {

/// What all connections to one secured cluster log in with.
struct Credentials {
  /// Reads the files of TLS. Kerberos is not asked until a connection needs it.
  static Result<std::shared_ptr<const Credentials>> load(const SecuritySettings& settings);

  /// The value of an HTTP Authorization header for a server's web port. It blocks, and serves one request.
  Outcome<std::string> negotiateWith(const std::string& host) const;

  std::optional<KerberosSettings> kerberos;
  std::shared_ptr<Tickets> tickets;  ///< There with `kerberos`.
  std::optional<TlsContext> rpcTls;
  std::optional<TlsContext> webTls;
};

}  // namespace rowscope::hbase
