#include "hbase/security/tls_context.h"

#include <openssl/err.h>
#include <openssl/pem.h>
#include <openssl/pkcs12.h>
#include <openssl/ssl.h>

#include <filesystem>
#include <fstream>

namespace rowscope::hbase {
namespace {

constexpr uintmax_t kMaxKeyStoreSize = 4 << 20;
constexpr std::string_view kJavaKeyStoreMagic = "\xFE\xED\xFE\xED";

using Certificate = std::shared_ptr<X509>;

struct KeyStore {
  std::vector<Certificate> certificates;  ///< The key's own is first.
  std::shared_ptr<EVP_PKEY> key;
  std::string whyNoKey = "it holds no private key";
};

Error unusableFile(const std::string& file, std::string_view reason) {
  return makeError(ErrorCode::LoginFailed, "Cannot use {} for TLS: {}", file, reason);
}

std::unique_ptr<BIO, decltype(&BIO_free)> bioOver(const std::string& bytes) {
  return {BIO_new_mem_buf(bytes.data(), static_cast<int>(bytes.size())), BIO_free};
}

KeyStore parsePem(const std::string& bytes, std::string password) {
  KeyStore store;
  const auto input = bioOver(bytes);
  // Given a password, even an empty one, OpenSSL does not prompt on the terminal.
  while (X509* certificate = PEM_read_bio_X509_AUX(input.get(), nullptr, nullptr, password.data())) {
    store.certificates.emplace_back(certificate, X509_free);
  }
  if (EVP_PKEY* key = PEM_read_bio_PrivateKey(bioOver(bytes).get(), nullptr, nullptr, password.data())) {
    store.key.reset(key, EVP_PKEY_free);
  }
  if (bytes.find("ENCRYPTED") != std::string::npos) store.whyNoKey = "its password is missing or wrong";
  ERR_clear_error();
  return store;
}

Result<KeyStore> parsePkcs12(const std::string& file, const std::string& bytes, const std::string& password) {
  const std::unique_ptr<PKCS12, decltype(&PKCS12_free)> archive(d2i_PKCS12_bio(bioOver(bytes).get(), nullptr),
                                                                PKCS12_free);
  EVP_PKEY* key = nullptr;
  X509* own = nullptr;
  STACK_OF(X509)* others = nullptr;
  if (!archive || PKCS12_parse(archive.get(), password.c_str(), &key, &own, &others) != 1) {
    const bool wrongPassword = ERR_GET_REASON(ERR_peek_last_error()) == PKCS12_R_MAC_VERIFY_FAILURE;
    const std::string reason = takeOpenSslReason();
    if (!archive) return unusableFile(file, "it is neither PEM nor PKCS#12");
    return unusableFile(file, wrongPassword ? "its password is missing or wrong" : reason);
  }
  KeyStore store;
  if (key) store.key.reset(key, EVP_PKEY_free);
  if (own) store.certificates.emplace_back(own, X509_free);
  while (X509* other = sk_X509_shift(others)) store.certificates.emplace_back(other, X509_free);
  sk_X509_free(others);
  return store;
}

Result<KeyStore> readKeyStore(const std::string& file, const std::string& password) {
  std::error_code error;
  const uintmax_t size = std::filesystem::file_size(file, error);
  if (error) return unusableFile(file, error.message());
  if (size > kMaxKeyStoreSize) return unusableFile(file, "it is larger than 4 MiB");
  std::string bytes(size, '\0');
  if (!std::ifstream(file, std::ios::binary).read(bytes.data(), static_cast<std::streamsize>(size))) {
    return unusableFile(file, "it cannot be read");
  }
  if (bytes.starts_with(kJavaKeyStoreMagic)) {
    return unusableFile(file,
                        "it is in Java's JKS format. Convert it with keytool -importkeystore "
                        "-deststoretype PKCS12");
  }
  if (bytes.find("-----BEGIN ") != std::string::npos) return parsePem(bytes, password);
  return parsePkcs12(file, bytes, password);
}

Result<void> trustAuthorities(SSL_CTX* context, const TlsSettings& settings) {
  if (settings.authorities.empty()) {
    SSL_CTX_set_default_verify_paths(context);
    return {};
  }
  RS_LET(const KeyStore store, readKeyStore(settings.authorities, settings.authoritiesPassword));
  if (store.certificates.empty()) return unusableFile(settings.authorities, "it holds no certificate");
  X509_STORE* trusted = SSL_CTX_get_cert_store(context);
  for (const Certificate& certificate : store.certificates) X509_STORE_add_cert(trusted, certificate.get());
  // As in Java, any certificate of the file is an anchor, be it an intermediate one or the server's own.
  X509_STORE_set_flags(trusted, X509_V_FLAG_PARTIAL_CHAIN);
  return {};
}

Result<void> presentCertificate(SSL_CTX* context, const TlsSettings& settings) {
  RS_LET(const KeyStore store, readKeyStore(settings.certificate, settings.keyPassword));
  if (store.certificates.empty()) return unusableFile(settings.certificate, "it holds no certificate");
  const std::string& keyFile = settings.key.empty() ? settings.certificate : settings.key;
  RS_LET(const KeyStore keys, settings.key.empty() ? store : readKeyStore(keyFile, settings.keyPassword));
  if (!keys.key) return unusableFile(keyFile, keys.whyNoKey);

  if (SSL_CTX_use_cert_and_key(context, store.certificates.front().get(), keys.key.get(), nullptr, 1) != 1) {
    return unusableFile(keyFile, takeOpenSslReason());
  }
  for (size_t i = 1; i < store.certificates.size(); ++i) {
    SSL_CTX_add1_chain_cert(context, store.certificates[i].get());
  }
  return {};
}

}  // namespace

Result<TlsContext> TlsContext::load(const TlsSettings& settings) {
  TlsContext tls;
  tls.verifiesHostName_ = settings.verifyHostName;
  tls.context_.reset(SSL_CTX_new(TLS_client_method()), SSL_CTX_free);
  SSL_CTX* context = tls.handle();
  if (!context) return makeError(ErrorCode::LoginFailed, "OpenSSL did not start: {}", takeOpenSslReason());
  SSL_CTX_set_min_proto_version(context, TLS1_2_VERSION);
  SSL_CTX_set_options(context, SSL_OP_NO_RENEGOTIATION);
  SSL_CTX_set_verify(context, SSL_VERIFY_PEER, nullptr);
  RS_TRY(trustAuthorities(context, settings));
  if (!settings.certificate.empty()) RS_TRY(presentCertificate(context, settings));
  return tls;
}

bool TlsContext::hasCertificate() const { return SSL_CTX_get0_certificate(handle()) != nullptr; }

void TlsContext::copyTo(SSL_CTX* other) const {
  SSL_CTX_set1_verify_cert_store(other, SSL_CTX_get_cert_store(handle()));
  if (!hasCertificate()) return;
  STACK_OF(X509)* chain = nullptr;
  SSL_CTX_get0_chain_certs(handle(), &chain);
  SSL_CTX_use_cert_and_key(other, SSL_CTX_get0_certificate(handle()), SSL_CTX_get0_privatekey(handle()),
                           chain, 1);
}

std::string takeOpenSslReason() {
  const char* reason = ERR_reason_error_string(ERR_peek_last_error());
  ERR_clear_error();
  return reason ? reason : "OpenSSL gives no reason";
}

}  // namespace rowscope::hbase
