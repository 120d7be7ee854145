#include "hbase/security/tls_stream.h"

#include <openssl/err.h>
#include <openssl/ssl.h>
#include <openssl/x509v3.h>

#include <array>

namespace rowscope::hbase {
namespace {

/// OpenSSL works on two buffers in memory, and this moves bytes between them and the stream below.
class TlsStream final : public Stream {
 public:
  TlsStream(std::unique_ptr<Stream> inner, const TlsContext& tls, const std::string& host, std::string peer)
      : inner_(std::move(inner)),
        ssl_(SSL_new(tls.handle()), SSL_free),
        peer_(std::move(peer)),
        hasCertificate_(tls.hasCertificate()) {
    SSL* ssl = ssl_.get();
    SSL_set_bio(ssl, BIO_new(BIO_s_mem()), BIO_new(BIO_s_mem()));
    SSL_set_connect_state(ssl);
    const auto noteRequest = [](SSL*, void* asked) {
      *static_cast<bool*>(asked) = true;
      return 1;
    };
    SSL_set_cert_cb(ssl, noteRequest, &certificateInDoubt_);

    ASN1_OCTET_STRING* numeric = a2i_IPADDRESS(host.c_str());
    if (!numeric) SSL_set_tlsext_host_name(ssl, host.c_str());
    ASN1_OCTET_STRING_free(numeric);
    SSL_set_hostflags(ssl, X509_CHECK_FLAG_NO_PARTIAL_WILDCARDS);
    nameIsUsable_ = !tls.verifiesHostName() || (!host.empty() && SSL_set1_host(ssl, host.c_str()) == 1);
  }

  Task<void> shakeHands(const api::Context& context) {
    if (!nameIsUsable_) co_return loginFailure(Fault::WrongHostName, "No certificate can name {}", peer_);
    while (true) {
      ERR_clear_error();
      const int done = SSL_do_handshake(ssl_.get());
      if (done != 1 && SSL_get_error(ssl_.get(), done) != SSL_ERROR_WANT_READ) co_return explainError();
      auto moved = co_await sendPending(context);
      if (moved && done == 1) co_return {};
      if (moved) moved = co_await receiveMore(context);
      if (!moved) co_return moved.error().fault == Fault::HungUp ? explainHangUp() : moved.error();
    }
  }

  Task<size_t> readSome(std::span<char> target, const api::Context& context) override {
    while (true) {
      size_t count = 0;
      ERR_clear_error();
      if (SSL_read_ex(ssl_.get(), target.data(), target.size(), &count) == 1) {
        certificateInDoubt_ = false;
        co_return count;
      }
      if (SSL_get_error(ssl_.get(), 0) != SSL_ERROR_WANT_READ) co_return explainError();
      CO_TRY(co_await receiveMore(context));
    }
  }

  Task<void> write(std::span<const BytesView> parts, const api::Context& context) override {
    constexpr size_t kBytesPerSend = 256 << 10;
    for (BytesView part : parts) {
      while (!part.empty()) {
        size_t count = 0;
        ERR_clear_error();
        if (SSL_write_ex(ssl_.get(), part.data(), std::min(part.size(), kBytesPerSend), &count) != 1) {
          co_return explainError();
        }
        part.remove_prefix(count);
        if (BIO_ctrl_pending(SSL_get_wbio(ssl_.get())) < kBytesPerSend) continue;
        CO_TRY(co_await sendPending(context));
      }
    }
    co_return co_await sendPending(context);
  }

  void close() override { inner_->close(); }

 private:
  Task<void> sendPending(const api::Context& context) {
    BIO* outgoing = SSL_get_wbio(ssl_.get());
    Bytes records(BIO_ctrl_pending(outgoing), '\0');
    if (records.empty()) co_return {};
    BIO_read(outgoing, records.data(), static_cast<int>(records.size()));
    co_return co_await inner_->writeOne(records, context);
  }

  Task<void> receiveMore(const api::Context& context) {
    CO_LET(const size_t count, co_await inner_->readSome(incoming_, context));
    BIO_write(SSL_get_rbio(ssl_.get()), incoming_.data(), static_cast<int>(count));
    co_return {};
  }

  std::string certificateComplaint() const {
    return peer_ + (hasCertificate_ ? " does not accept this client's certificate"
                                    : " wants a client certificate, and none is set");
  }

  // These are tried again, since a server that is stopping hangs up too.
  Failure explainHangUp() const {
    if (certificateInDoubt_) return makeFailure(Fault::ClientCertificate, "{}", certificateComplaint());
    return makeFailure(Fault::TlsNotOffered, "{} hangs up on a TLS handshake", peer_);
  }

  Failure explainError() const {
    const bool alerted = ERR_GET_REASON(ERR_peek_last_error()) >= SSL_AD_REASON_OFFSET;
    const std::string reason = takeOpenSslReason();
    const long verdict = SSL_get_verify_result(ssl_.get());
    if (verdict == X509_V_ERR_HOSTNAME_MISMATCH || verdict == X509_V_ERR_IP_ADDRESS_MISMATCH) {
      return loginFailure(Fault::WrongHostName, "The certificate of {} is for another host name", peer_);
    }
    if (verdict != X509_V_OK) {
      return loginFailure(Fault::UntrustedCertificate, "The certificate of {} is not trusted: {}", peer_,
                          X509_verify_cert_error_string(verdict));
    }
    if (alerted && certificateInDoubt_) {
      return loginFailure(Fault::ClientCertificate, "{} ({})", certificateComplaint(), reason);
    }
    if (alerted && SSL_get_peer_cert_chain(ssl_.get()) == nullptr) {
      return loginFailure(Fault::LoginRefused, "{} refused the TLS handshake: {}", peer_, reason);
    }
    if (SSL_get_peer_cert_chain(ssl_.get()) == nullptr) {
      return makeFailure(Fault::TlsNotOffered, "{} does not answer in TLS", peer_);
    }
    return makeFailure(Fault::HungUp, "{} closed the connection", peer_);
  }

  const std::unique_ptr<Stream> inner_;
  const std::unique_ptr<SSL, decltype(&SSL_free)> ssl_;
  const std::string peer_;
  const bool hasCertificate_;
  bool nameIsUsable_ = false;
  /// The server asked for ours, and has sent no data since. In TLS 1.3 its verdict follows the handshake.
  bool certificateInDoubt_ = false;
  std::array<char, 32 << 10> incoming_;
};

}  // namespace

Task<std::unique_ptr<Stream>> startTls(std::unique_ptr<Stream> plain, const TlsContext& tls,
                                       const std::string& host, const std::string& peer,
                                       const api::Context& context) {
  auto stream = std::make_unique<TlsStream>(std::move(plain), tls, host, peer);
  CO_TRY(co_await stream->shakeHands(context));
  co_return std::unique_ptr<Stream>(std::move(stream));
}

}  // namespace rowscope::hbase
