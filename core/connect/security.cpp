#include "connect/security.h"

#include <array>

namespace rowscope::connect {

std::span<const SecurityField> securityFields() {
  static constexpr auto kFields = std::to_array<SecurityField>({
      {"login", &Security::login, "simple|kerberos|kerberos-or-simple",
       "kerberos-or-simple goes on with a server that has no Kerberos. Default: simple"},
      {"principal", &Security::principal, "PRINCIPAL",
       "The user. Default: the ticket's, or the keytab's first"},
      {"keytab", &Security::keytab, "FILE", "Log in from this keytab, and not from the ticket cache"},
      {"ticket-cache", &Security::ticketCache, "NAME", "As in KRB5CCNAME. Default: the one that kinit uses"},
      {"server-principal", &Security::serverPrincipal, "PRINCIPAL",
       "The region servers'. Default: hbase/_HOST"},
      {"master-principal", &Security::masterPrincipal, "PRINCIPAL", "Default: the region servers'"},
      {"web-principal", &Security::webPrincipal, "PRINCIPAL", "For SPNEGO. Default: HTTP/_HOST"},
      {"protection", &Security::protection, "LEVEL[,...]",
       "authentication, integrity or privacy. Default: the strongest that the server offers"},
      {"tls", &Security::tls, "off|on", "TLS for HBase's RPC. Default: off"},
      {"web", &Security::web, "http|https", "How /jmx is read. Default: http"},
      {"host-names", &Security::hostNames, "verify|ignore", "In the servers' certificates. Default: verify"},
      {"ca", &Security::authorities, "FILE", "The certificates to trust. Default: the system's"},
      {"certificate", &Security::certificate, "FILE", "The client's, in PEM or PKCS#12"},
      {"key", &Security::key, "FILE", "Its private key. Default: in the certificate's file"},
      {"password-file", &Security::passwordFile, "FILE",
       "Holds the password of those files, or is an hbase-site.xml that does"},
      {"pass", &Security::pass, "FILE", "For grpc://, the .pass file that `serve` made"},
  });
  return kFields;
}

void Security::overlay(const Security& other) {
  for (const SecurityField& field : securityFields()) {
    if (!(other.*field.value).empty()) this->*field.value = other.*field.value;
  }
}

void Security::makePathsAbsolute() {
  for (const SecurityField& field : securityFields()) {
    std::string& value = this->*field.value;
    if (value.empty() || std::string_view(field.form) != "FILE") continue;
    std::error_code error;
    if (const auto path = std::filesystem::absolute(value, error); !error) value = path.lexically_normal();
  }
}

}  // namespace rowscope::connect
