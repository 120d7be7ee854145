#include "hbase/security/credentials.h"

#include <absl/strings/escaping.h>

#include "hbase/security/gss_context.h"

namespace rowscope::hbase {

Result<std::shared_ptr<const Credentials>> Credentials::load(const SecuritySettings& settings) {
  Credentials credentials{.kerberos = settings.kerberos};
  if (settings.kerberos) credentials.tickets = std::make_shared<Tickets>(*settings.kerberos);
  if (settings.rpcOverTls || settings.webOverTls) {
    RS_LET(const TlsContext tls, TlsContext::load(settings.tls));
    if (settings.rpcOverTls) credentials.rpcTls = tls;
    if (settings.webOverTls) credentials.webTls = tls;
  }
  return std::make_shared<const Credentials>(std::move(credentials));
}

Outcome<std::string> Credentials::negotiateWith(const std::string& host) const {
  GssContext gss;
  RS_LET(const Bytes token, gss.begin(*tickets, kerberos->webPrincipal, host, GssContext::Mechanism::Spnego));
  return "Negotiate " + absl::Base64Escape(token);
}

}  // namespace rowscope::hbase
