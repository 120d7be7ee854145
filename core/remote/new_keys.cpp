#include "remote/new_keys.h"

#include <fmt/format.h>
#include <openssl/ec.h>
#include <openssl/pem.h>
#include <openssl/rand.h>
#include <openssl/x509v3.h>

#include <array>
#include <memory>

namespace rowscope::remote {
namespace {

// It starts well in the past, since a classroom's clocks can be far off.
constexpr int kCertificateDaysBefore = 365;
constexpr int kCertificateDaysAfter = 20 * 365;

std::string randomToken() {
  std::array<unsigned char, 32> bytes{};
  if (RAND_bytes(bytes.data(), bytes.size()) != 1) return {};
  return fmt::format("{:02x}", fmt::join(bytes, ""));
}

/// Empty if `write` fails.
template <class Write>
std::string pemOf(Write write) {
  const std::unique_ptr<BIO, decltype(&BIO_free)> memory(BIO_new(BIO_s_mem()), BIO_free);
  if (!memory || write(memory.get()) != 1) return {};
  char* text = nullptr;
  const long length = BIO_get_mem_data(memory.get(), &text);
  return {text, static_cast<size_t>(length)};
}

bool signCertificate(X509* certificate, EVP_PKEY* key) {
  const std::string name(kCertificateName);
  const std::unique_ptr<X509_EXTENSION, decltype(&X509_EXTENSION_free)> alternativeName(
      X509V3_EXT_conf_nid(nullptr, nullptr, NID_subject_alt_name, ("DNS:" + name).c_str()),
      X509_EXTENSION_free);
  X509_NAME* subject = X509_get_subject_name(certificate);
  return alternativeName && X509_set_version(certificate, X509_VERSION_3) &&
         ASN1_INTEGER_set(X509_get_serialNumber(certificate), 1) &&
         X509_time_adj_ex(X509_getm_notBefore(certificate), -kCertificateDaysBefore, 0, nullptr) &&
         X509_time_adj_ex(X509_getm_notAfter(certificate), kCertificateDaysAfter, 0, nullptr) &&
         X509_NAME_add_entry_by_txt(subject, "CN", MBSTRING_ASC,
                                    reinterpret_cast<const unsigned char*>(name.c_str()), -1, -1, 0) &&
         X509_set_issuer_name(certificate, subject) && X509_add_ext(certificate, alternativeName.get(), -1) &&
         X509_set_pubkey(certificate, key) && X509_sign(certificate, key, EVP_sha256()) > 0;
}

}  // namespace

Result<Keys> newKeys() {
  const Error failed(ErrorCode::Failed, "OpenSSL could not make a certificate and tokens");
  const std::unique_ptr<EVP_PKEY, decltype(&EVP_PKEY_free)> key(EVP_EC_gen("P-256"), EVP_PKEY_free);
  const std::unique_ptr<X509, decltype(&X509_free)> certificate(X509_new(), X509_free);
  if (!key || !certificate || !signCertificate(certificate.get(), key.get())) return failed;
  Keys keys{.certificate = pemOf([&](BIO* out) { return PEM_write_bio_X509(out, certificate.get()); }),
            .privateKey = pemOf([&](BIO* out) {
              return PEM_write_bio_PrivateKey(out, key.get(), nullptr, nullptr, 0, nullptr, nullptr);
            }),
            .readWriteToken = randomToken(),
            .readOnlyToken = randomToken()};
  for (const std::string* part :
       {&keys.certificate, &keys.privateKey, &keys.readWriteToken, &keys.readOnlyToken}) {
    if (part->empty()) return failed;
  }
  return keys;
}

}  // namespace rowscope::remote
