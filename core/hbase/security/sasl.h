#pragma once

#include <memory>
#include <optional>

#include "hbase/rpc/stream.h"
#include "hbase/security/settings.h"

// HBase's Kerberos login, which is SASL's GSSAPI mechanism (RFC 4752). It follows the preamble.
//   client: int32 length, token
//   server: int32 0, int32 length, token; or a non-zero int32 and an exception's class and message
// The two sides prove who they are. The server then offers its levels of protection, and the client picks
// one.

namespace rowscope::hbase {

class GssContext;

struct SaslLogin {
  /// With integrity or privacy, it wraps all that is written and unwraps all that is read.
  std::unique_ptr<Stream> stream;
  std::optional<Protection> protection;  ///< Nothing if the server has no Kerberos, and that is allowed.
};

/// Sends the preamble, and `firstToken` with which `gss` has begun.
Task<SaslLogin> logInWithSasl(std::unique_ptr<Stream> stream, std::shared_ptr<GssContext> gss,
                              Bytes firstToken, const KerberosSettings& settings, const std::string& peer,
                              const api::Context& context);

}  // namespace rowscope::hbase
