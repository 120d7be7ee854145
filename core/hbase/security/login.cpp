#include "hbase/security/login.h"

#include "hbase/rpc/framing.h"
#include "hbase/security/credentials.h"
#include "hbase/security/gss_context.h"
#include "hbase/security/sasl.h"
#include "hbase/security/tls_stream.h"

namespace rowscope::hbase {
namespace {

/// Under kFirstContactLimit, so that a silent KDC is named and not taken for a silent server.
constexpr Duration kKdcLimit = std::chrono::milliseconds(3500);

/// For the handshakes of a server that has accepted the connection. A busy one takes its time.
constexpr Duration kLoginLimit = std::chrono::seconds(30);

Task<std::unique_ptr<Stream>> dialWithTls(Dialer& dialer, const Endpoint& server, const TlsContext* tls,
                                          const api::Context& context) {
  const api::Context dialling = context.within(kFirstContactLimit);
  CO_LET(auto stream, co_await dialer.dial(server, dialling));
  if (!tls) co_return std::move(stream);
  const std::string peer = dialer.route().describe(server);
  co_return co_await startTls(std::move(stream), *tls, server.host, peer, context);
}

Task<Bytes> beginWithKdc(Dialer& dialer, std::shared_ptr<GssContext> gss, const std::string& principal,
                         const std::string& host, const api::Context& context) {
  const std::function<Outcome<Bytes>()> begin = [gss, tickets = dialer.route().credentials->tickets,
                                                 principal, host] {
    return gss->begin(*tickets, principal, host, GssContext::Mechanism::Kerberos);
  };
  const api::Context limited = context.within(kKdcLimit);
  auto token = co_await dialer.network().offload(begin, limited);
  if (!token && token.error().code == ErrorCode::Timeout) {
    co_return makeFailure(Fault::KdcUnreachable, "The Kerberos KDC does not answer");
  }
  co_return token;
}

LoggedIn simpleLogin(std::unique_ptr<Stream> stream, Bytes greeting) {
  return {std::move(stream), std::move(greeting), {.user = simpleUserName()}, "no Kerberos"};
}

Task<LoggedIn> logInAs(Dialer& dialer, std::unique_ptr<Stream> stream, const std::string& principal,
                       const Endpoint& server, std::string_view service, const api::Context& context) {
  const auto gss = std::make_shared<GssContext>();
  CO_LET(Bytes token, co_await beginWithKdc(dialer, gss, principal, server.host, context));
  const std::string peer = dialer.route().describe(server);
  CO_LET(SaslLogin sasl, co_await logInWithSasl(std::move(stream), gss, std::move(token),
                                                *dialer.route().credentials->kerberos, peer, context));
  if (!sasl.protection) {
    co_return simpleLogin(std::move(sasl.stream), encodeConnectionHeader(service, LoginKind::Simple));
  }
  LoggedIn login{std::move(sasl.stream),
                 encodeConnectionHeader(service, LoginKind::Kerberos),
                 {.user = gss->user(), .kerberos = true},
                 fmt::format("Kerberos to {} with {}", gss->server(), nameOf(*sasl.protection))};
  co_return std::move(login);
}

/// A registry's address may be a master's or a region server's.
std::vector<std::string> principalsFor(std::string_view service, const KerberosSettings& settings) {
  if (service == kMasterService) return {settings.masterPrincipal};
  if (service != kRegistryService || settings.masterPrincipal == settings.serverPrincipal) {
    return {settings.serverPrincipal};
  }
  return {settings.masterPrincipal, settings.serverPrincipal};
}

}  // namespace

Task<LoggedIn> logIn(Dialer& dialer, const Endpoint& server, std::string_view service,
                     const api::Context& context) {
  const Credentials* credentials = dialer.route().credentials.get();
  const TlsContext* tls = credentials && credentials->rpcTls ? &*credentials->rpcTls : nullptr;
  const api::Context limited = context.within(kLoginLimit);
  if (!credentials || !credentials->kerberos) {
    CO_LET(auto stream, co_await dialWithTls(dialer, server, tls, limited));
    co_return simpleLogin(std::move(stream), encodeGreeting(service));
  }

  std::optional<Failure> firstFailure;
  const std::vector<std::string> principals = principalsFor(service, *credentials->kerberos);
  for (const std::string& principal : principals) {
    CO_LET(auto stream, co_await dialWithTls(dialer, server, tls, limited));
    auto login = co_await logInAs(dialer, std::move(stream), principal, server, service, limited);
    if (login ||
        (login.error().fault != Fault::WrongPrincipal && login.error().fault != Fault::LoginRefused)) {
      co_return login;
    }
    if (!firstFailure) firstFailure = login.error();
  }
  co_return *firstFailure;
}

Task<bool> speaksTls(Dialer& dialer, const Endpoint& server, const api::Context& context) {
  CO_LET(const TlsContext tls, TlsContext::load({}));
  const auto stream = co_await dialWithTls(dialer, server, &tls, context);
  co_return stream || (isLoginFault(stream.error().fault) && stream.error().fault != Fault::TlsNotOffered);
}

Task<void> keepLoggedIn(Dialer& dialer) {
  const Credentials* credentials = dialer.route().credentials.get();
  if (!credentials || !credentials->tickets) co_return {};
  const std::function<Outcome<Duration>()> refresh = [tickets = credentials->tickets] {
    return Duration(tickets->keepFresh());
  };
  const api::Context untilClosed;
  while (true) {
    CO_LET(const Duration pause, co_await dialer.network().offload(refresh, untilClosed));
    CO_TRY(co_await dialer.network().sleep(pause, untilClosed));
  }
}

}  // namespace rowscope::hbase
