#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/result.h"

namespace rowscope::hbase {

/// What guards each message after a Kerberos login. The numbers are SASL's bits for them (RFC 4752).
enum class Protection : uint8_t {
  Authentication = 1,  ///< Nothing.
  Integrity = 2,       ///< A signature.
  Privacy = 4,         ///< Encryption.
};

/// As in `hbase.rpc.protection`.
std::string_view nameOf(Protection protection);

struct KerberosSettings {
  std::string principal;    ///< The user's. Empty: the ticket cache's, or the keytab's first.
  std::string keytab;       ///< Empty: log in from the ticket cache.
  std::string ticketCache;  ///< Empty: the one that kinit uses.

  /// `_HOST` stands for the name that a server advertises. Without a realm, the user's applies.
  std::string masterPrincipal = "hbase/_HOST";
  std::string serverPrincipal = "hbase/_HOST";
  std::string webPrincipal = "HTTP/_HOST";

  /// The first of these that a server offers is used.
  std::vector<Protection> protection = {Protection::Privacy, Protection::Integrity,
                                        Protection::Authentication};
  bool allowSimple = false;  ///< Whether to go on with a server that has no Kerberos.
};

/// Each file is PEM or PKCS#12.
struct TlsSettings {
  std::string authorities;  ///< Empty: the system's.
  std::string certificate;  ///< The client's. Empty: none.
  std::string key;          ///< Empty: it is in the certificate's file.
  std::string authoritiesPassword;
  std::string keyPassword;
  bool verifyHostName = true;
};

struct SecuritySettings {
  std::optional<KerberosSettings> kerberos;
  TlsSettings tls;
  bool rpcOverTls = false;
  bool webOverTls = false;
};

}  // namespace rowscope::hbase
