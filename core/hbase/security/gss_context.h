#pragma once

#include <gssapi/gssapi.h>

#include "hbase/security/tickets.h"
#include "model/bytes.h"

namespace rowscope::hbase {

/// The client's side of one Kerberos login to one server, and then the keys that guard its messages.
class GssContext {
 public:
  enum class Mechanism : uint8_t { Kerberos, Spnego };

  GssContext() = default;
  GssContext(const GssContext&) = delete;
  GssContext& operator=(const GssContext&) = delete;
  ~GssContext();

  /// The token that opens the login. It blocks while the KDC is asked for a ticket to that server.
  /// `_HOST` in `principal` becomes `host`, with no DNS lookup.
  Outcome<Bytes> begin(Tickets& tickets, std::string principal, const std::string& host, Mechanism mechanism);

  /// Checks the server's token, which proves that it holds its principal's key.
  Outcome<void> finish(BytesView token);

  Outcome<Bytes> wrap(BytesView message, bool encrypt);

  /// Fails on a token that was changed, replayed, reordered, or not encrypted when it had to be.
  Outcome<Bytes> unwrap(BytesView token, bool encrypted);

  /// The longest message whose token has at most `tokenSize` bytes.
  size_t wrapLimit(size_t tokenSize, bool encrypt) const;

  const std::string& user() const { return ticket_->principal; }
  const std::string& server() const { return server_; }

 private:
  Outcome<Bytes> step(BytesView token, OM_uint32 expected);
  Failure failure(OM_uint32 major, OM_uint32 minor) const;

  std::shared_ptr<const Ticket> ticket_;
  std::string server_;
  Mechanism mechanism_ = Mechanism::Kerberos;
  gss_cred_id_t credential_ = GSS_C_NO_CREDENTIAL;
  gss_name_t name_ = GSS_C_NO_NAME;
  gss_ctx_id_t context_ = GSS_C_NO_CONTEXT;
};

}  // namespace rowscope::hbase
