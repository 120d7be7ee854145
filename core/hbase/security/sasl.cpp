#include "hbase/security/sasl.h"

#include <fmt/format.h>

#include <algorithm>

#include "hbase/rpc/framing.h"
#include "hbase/security/gss_context.h"
#include "model/cell.h"

namespace rowscope::hbase {
namespace {

constexpr int32_t kSaslSuccess = 0;
constexpr int32_t kSaslError = 1;
constexpr int32_t kSwitchToSimple = -88;  // In place of a token's length.
constexpr int32_t kMaxLoginToken = 1 << 20;
constexpr uint32_t kSaslSizeMask = 0xFFFFFF;  // An offer is a byte of levels and three of a buffer's size.
constexpr size_t kWrapOverhead = 1024;

void appendSaslToken(Bytes& target, BytesView token) {
  appendBigEndian(target, static_cast<uint32_t>(token.size()));
  target += token;
}

/// Wrapped tokens do not line up with the RPC's frames, so they are turned back into plain bytes.
class WrappedStream final : public Stream {
 public:
  WrappedStream(std::unique_ptr<Stream> inner, std::shared_ptr<GssContext> gss, bool encrypted,
                size_t pieceSize, const std::string& peer)
      : inner_(std::move(inner)),
        // HBase wraps a whole answer as one token, whatever size we said that we take.
        tokens_(*inner_, peer, kMaxResponseLength + kWrapOverhead),
        gss_(std::move(gss)),
        encrypted_(encrypted),
        pieceSize_(pieceSize) {}

  Task<size_t> readSome(std::span<char> target, const api::Context& context) override {
    while (unread_.empty()) {
      Bytes().swap(message_);
      CO_LET(const Frame token, co_await tokens_.next(context));
      CO_LET(message_, gss_->unwrap(token.bytes, encrypted_));
      unread_ = message_;
    }
    const size_t count = unread_.copy(target.data(), target.size());
    unread_.remove_prefix(count);
    co_return count;
  }

  Task<void> write(std::span<const BytesView> parts, const api::Context& context) override {
    CO_LET(const Bytes tokens, wrapAll(parts));
    co_return co_await inner_->writeOne(tokens, context);
  }

  void close() override { inner_->close(); }

 private:
  Outcome<Bytes> wrapAll(std::span<const BytesView> parts) {
    Bytes tokens;
    Bytes piece;
    const auto seal = [&]() -> Outcome<void> {
      RS_LET(const Bytes token, gss_->wrap(piece, encrypted_));
      appendSaslToken(tokens, token);
      piece.clear();
      return {};
    };
    for (BytesView part : parts) {
      while (!part.empty()) {
        const BytesView taken = part.substr(0, pieceSize_ - piece.size());
        piece += taken;
        part.remove_prefix(taken.size());
        if (piece.size() == pieceSize_) RS_TRY(seal());
      }
    }
    if (!piece.empty()) RS_TRY(seal());
    return tokens;
  }

  const std::unique_ptr<Stream> inner_;
  FrameReader tokens_;
  const std::shared_ptr<GssContext> gss_;
  const bool encrypted_;
  const size_t pieceSize_;
  Bytes message_;
  BytesView unread_;
};

class SaslExchange {
 public:
  SaslExchange(Stream& stream, const GssContext& gss, const std::string& peer, const api::Context& context)
      : stream_(stream), gss_(gss), peer_(peer), context_(context) {}

  Task<void> send(BytesView token, BytesView preamble = "") {
    Bytes packet(preamble);
    appendSaslToken(packet, token);
    co_return co_await stream_.writeOne(packet, context_);
  }

  /// Nothing if the server has no Kerberos.
  Task<std::optional<Bytes>> receive() {
    CO_LET(const int32_t status, co_await readNumber());
    if (status != kSaslSuccess && status != kSaslError) co_return unknownProtocol();
    CO_LET(const int32_t length, co_await readNumber());
    if (status == kSaslSuccess && length == kSwitchToSimple) co_return std::optional<Bytes>();
    CO_LET(Bytes token, co_await readBytes(length));
    if (status == kSaslSuccess) co_return std::optional(std::move(token));

    CO_LET(const int32_t messageLength, co_await readNumber());
    CO_LET(const Bytes message, co_await readBytes(std::max(messageLength, 0)));
    co_return loginFailure(
        Fault::LoginRefused,
        "{} refused the ticket of {} for {} ({}): that is not its principal, its keytab is "
        "out of date, or its clock is wrong",
        peer_, gss_.user(), gss_.server(), readableBytes(message));
  }

  Failure unknownProtocol() const {
    return makeFailure(Fault::OtherProtocol, "{} answers the Kerberos login in an unknown protocol", peer_);
  }

 private:
  Task<int32_t> readNumber() {
    CO_LET(const Bytes bytes, co_await readBytes(sizeof(int32_t)));
    co_return static_cast<int32_t>(loadBigEndian<uint32_t>(bytes.data()));
  }

  Task<Bytes> readBytes(int32_t length) {
    if (length < 0) co_return unknownProtocol();
    if (length > kMaxLoginToken) {
      co_return loginFailure(Fault::LoginRefused,
                             "{} answers the Kerberos login with {} bytes; the limit is {}", peer_, length,
                             kMaxLoginToken);
    }
    Bytes bytes(length, '\0');
    CO_TRY(co_await stream_.readExactly(bytes, context_));
    co_return bytes;
  }

  Stream& stream_;
  const GssContext& gss_;
  const std::string& peer_;
  const api::Context& context_;
};

Outcome<Protection> chooseProtection(uint32_t offeredBits, const std::vector<Protection>& accepted,
                                     const std::string& peer) {
  const auto isOffered = [offeredBits](Protection level) {
    return (offeredBits & static_cast<uint32_t>(level)) != 0;
  };
  if (const auto found = std::ranges::find_if(accepted, isOffered); found != accepted.end()) return *found;
  std::vector<std::string_view> offered;
  std::vector<std::string_view> wanted;
  for (const Protection level : {Protection::Authentication, Protection::Integrity, Protection::Privacy}) {
    if (isOffered(level)) offered.push_back(nameOf(level));
    if (std::ranges::count(accepted, level) > 0) wanted.push_back(nameOf(level));
  }
  return loginFailure(Fault::ProtectionMismatch, "{} offers the protection {}, and this client asks for {}",
                      peer, fmt::join(offered, " or "), fmt::join(wanted, " or "));
}

}  // namespace

Task<SaslLogin> logInWithSasl(std::unique_ptr<Stream> stream, std::shared_ptr<GssContext> gss,
                              Bytes firstToken, const KerberosSettings& settings, const std::string& peer,
                              const api::Context& context) {
  SaslExchange exchange(*stream, *gss, peer, context);
  SaslLogin login;
  const Bytes preamble = encodePreamble(LoginKind::Kerberos);
  CO_TRY(co_await exchange.send(firstToken, preamble));
  CO_LET(const auto proof, co_await exchange.receive());
  if (!proof) {
    if (!settings.allowSimple) {
      co_return loginFailure(Fault::KerberosNotOffered,
                             "{} has no Kerberos, and this client was told to use nothing less", peer);
    }
    login.stream = std::move(stream);
    co_return std::move(login);
  }
  CO_TRY(gss->finish(*proof));

  const BytesView nothing;
  CO_TRY(co_await exchange.send(nothing));
  CO_LET(const auto wrappedOffer, co_await exchange.receive());
  CO_LET(const Bytes offerBytes, gss->unwrap(wrappedOffer.value_or(""), false));
  if (offerBytes.size() != sizeof(uint32_t)) co_return exchange.unknownProtocol();
  const auto offer = loadBigEndian<uint32_t>(offerBytes.data());
  CO_LET(const Protection protection, chooseProtection(offer >> 24, settings.protection, peer));

  const bool wraps = protection != Protection::Authentication;
  Bytes choice;
  appendBigEndian(choice, static_cast<uint32_t>(protection) << 24 | (wraps ? kSaslSizeMask : 0));
  CO_LET(const Bytes wrappedChoice, gss->wrap(choice, false));
  CO_TRY(co_await exchange.send(wrappedChoice));

  if (wraps) {
    const bool encrypted = protection == Protection::Privacy;
    const size_t pieceSize = gss->wrapLimit(offer & kSaslSizeMask, encrypted);
    if (pieceSize == 0) co_return exchange.unknownProtocol();
    stream = std::make_unique<WrappedStream>(std::move(stream), gss, encrypted, pieceSize, peer);
  }
  login.stream = std::move(stream);
  login.protection = protection;
  co_return std::move(login);
}

}  // namespace rowscope::hbase
