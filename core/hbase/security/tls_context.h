#pragma once

#include <openssl/types.h>

#include <memory>

#include "hbase/security/settings.h"

namespace rowscope::hbase {

/// Whom a client trusts, and who it says it is. Its files are read once.
class TlsContext {
 public:
  /// Fails as LoginFailed, naming the file that cannot be used and why.
  static Result<TlsContext> load(const TlsSettings& settings);

  SSL_CTX* handle() const { return context_.get(); }
  bool verifiesHostName() const { return verifiesHostName_; }
  bool hasCertificate() const;

  /// Gives another library's context the same authorities and certificate.
  void copyTo(SSL_CTX* other) const;

 private:
  std::shared_ptr<SSL_CTX> context_;
  bool verifiesHostName_ = true;
};

/// Why OpenSSL's last call on this thread failed. It forgets the error.
std::string takeOpenSslReason();

}  // namespace rowscope::hbase
