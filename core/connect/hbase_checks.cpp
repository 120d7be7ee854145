#include "connect/hbase_checks.h"

#include <fmt/format.h>

#include <algorithm>
#include <deque>

#include "hbase/rpc/zookeeper.h"
#include "hbase/security/credentials.h"
#include "hbase/security/login.h"
#include "hbase/stubs/probes.h"
#include "hbase/stubs/session.h"

namespace rowscope::connect {
namespace {

using hbase::Endpoint;
using hbase::Fault;
using hbase::Outcome;
using hbase::Task;

constexpr size_t kServersCheckedAtOnce = 128;

Finding findingOf(Fault fault, Finding ifServerAnswered) {
  switch (fault) {
    case Fault::None:
      return ifServerAnswered;
    case Fault::ProxyUnreachable:
      return Finding::ProxyUnreachable;
    case Fault::NameNotResolved:
      return Finding::NameNotResolved;
    case Fault::NoRoute:
      return Finding::NoRoute;
    case Fault::Refused:
      return Finding::NothingListening;
    case Fault::Silent:
      return Finding::NoAnswer;
    case Fault::HungUp:
    case Fault::OtherProtocol:
      return Finding::OtherProtocol;
    case Fault::Http:
      return Finding::WebPort;
    case Fault::Thrift:
      return Finding::ThriftPort;
    case Fault::WrongZnode:
      return Finding::WrongZnode;
    case Fault::LoginRequired:
      return Finding::KerberosRequired;
    case Fault::KerberosNotOffered:
      return Finding::KerberosNotOffered;
    case Fault::NoTicket:
      return Finding::NoTicket;
    case Fault::TicketExpired:
      return Finding::TicketExpired;
    case Fault::WrongPrincipal:
      return Finding::WrongPrincipal;
    case Fault::WrongRealm:
      return Finding::WrongRealm;
    case Fault::ClockSkew:
      return Finding::ClockSkew;
    case Fault::KdcUnreachable:
      return Finding::KdcUnreachable;
    case Fault::ProtectionMismatch:
      return Finding::ProtectionMismatch;
    case Fault::LoginRefused:
      return Finding::LoginRefused;
    case Fault::TlsNotOffered:
      return Finding::TlsNotOffered;
    case Fault::UntrustedCertificate:
      return Finding::UntrustedCertificate;
    case Fault::WrongHostName:
      return Finding::WrongHostName;
    case Fault::ClientCertificate:
      return Finding::ClientCertificate;
  }
  return ifServerAnswered;
}

// Turns a check that was written as a success into what really happened.
template <class T>
Check judged(Check check, const Outcome<T>& outcome, Finding ifServerAnswered = Finding::Failed) {
  if (!outcome) {
    check.finding = findingOf(outcome.error().fault, ifServerAnswered);
    check.message = outcome.error().message;
    if (isLoginFault(outcome.error().fault)) check.step = Step::Login;
  }
  return check;
}

struct SeedReport {
  std::vector<Check> checks;
  std::optional<hbase::Directory> directory;
};

class HBaseChecks {
 public:
  HBaseChecks(const hbase::ClusterAddress& address, const hbase::Route& route,
              const std::function<void(Check)>& report, const api::Context& context)
      : address_(address), route_(route), report_(report), context_(context), session_(address, route) {}

  void run() {
    if (route_.proxy && !checkProxy()) return;
    const auto directory = checkSeeds();
    if (!directory) return;
    const Origin origin = directory->kind == hbase::RegistryKind::Rpc ? Origin::Registry : Origin::ZooKeeper;
    if (directory->master && !checkLogin(Endpoint::of(*directory->master), origin)) return;
    const auto servers = checkMaster(*directory, origin);
    if (servers && checkMeta(*directory, origin)) checkServers(*servers);
  }

 private:
  template <class T>
  std::future<Outcome<T>> start(std::function<Task<T>()> make) {
    return session_.network().start<T>(std::move(make));
  }

  bool passes(const Check& check) const {
    report_(check);
    return !check.failed();
  }

  Check about(Step step, const Endpoint& endpoint, Origin origin, std::string_view success) const {
    const Endpoint mapped = route_.map(endpoint);
    return {.step = step,
            .target = endpoint.text(),
            .origin = origin,
            .mappedTo = mapped == endpoint ? "" : mapped.text(),
            .message = fmt::format("{} {}", route_.describe(endpoint), success)};
  }

  Task<void> greetProxy(const std::string& proxy) {
    CO_TRY(co_await session_.dialer().greetProxy(proxy, context_));
    co_return {};
  }

  bool checkProxy() {
    const std::string proxy = route_.proxy->text();
    const Check check{.step = Step::Proxy,
                      .target = proxy,
                      .origin = Origin::Proxy,
                      .message = proxy + " is a SOCKS5 proxy"};
    return passes(judged(check, start<void>([&] { return greetProxy(proxy); }).get()));
  }

  // All hosts are checked side by side, and one that works is enough.
  std::optional<hbase::Directory> checkSeeds() {
    // A host that is down must leave time for the steps after it.
    const auto limited = context_.within(hbase::kFirstContactLimit / (address_.seeds.size() == 1 ? 1 : 2));
    std::vector<std::future<Outcome<SeedReport>>> running;
    for (const Endpoint& seed : address_.seeds) {
      running.push_back(start<SeedReport>([this, &seed, &limited] { return checkSeed(seed, limited); }));
    }
    std::optional<hbase::Directory> directory;
    std::vector<Check> checks;
    for (auto& seed : running) {
      const SeedReport report = *seed.get();
      if (!directory) directory = report.directory;
      checks.insert(checks.end(), report.checks.begin(), report.checks.end());
    }
    const bool foundZooKeeper = std::ranges::count(checks, Finding::WrongZnode, &Check::finding) > 0;
    for (Check& check : checks) {
      check.tolerated =
          check.failed() && (directory || (foundZooKeeper && check.finding != Finding::WrongZnode));
      report_(check);
    }
    return directory;
  }

  Task<SeedReport> checkSeed(const Endpoint& seed, const api::Context& context) {
    SeedReport report;
    if (!route_.proxy) {
      const std::string host = route_.map(seed).host;
      const auto addresses = co_await session_.network().resolve(host, context);
      report.checks.push_back(judged(about(Step::Name, seed, Origin::Typed, ""), addresses));
      report.checks.back().target = seed.host;
      if (!addresses) co_return report;
      report.checks.back().message = fmt::format("{} resolves to {}", host, fmt::join(*addresses, ", "));
    }

    auto stream = co_await session_.dialer().dial(seed, context);
    report.checks.push_back(judged(about(Step::Port, seed, Origin::Typed, "accepts connections"), stream));
    if (!stream) co_return report;
    stream->reset();

    const auto directory = co_await session_.registry().readFrom(seed, context);
    if (directory) report.directory = *directory;
    if (directory && directory->kind == hbase::RegistryKind::Rpc) {
      report.checks.push_back(about(Step::Registry, seed, Origin::Typed, "is HBase's RPC registry"));
      co_return report;
    }
    report.checks.push_back(about(Step::ZooKeeper, seed, Origin::Typed, "is ZooKeeper"));
    if (!directory && directory.error().fault != Fault::WrongZnode) {
      Check failed = judged(report.checks.back(), directory);
      CO_LET(report.checks.back(), co_await suspectTls(std::move(failed), seed, context));
      co_return report;
    }

    report.checks.push_back(judged(znodeCheck(), directory));
    if (directory) co_return report;
    const auto parents = co_await hbase::findHBaseZnodes(session_.dialer(), seed, context);
    if (parents) report.checks.back().offers = addressesWith(*parents);
    co_return report;
  }

  Check znodeCheck() const {
    return {
        .step = Step::Znode, .target = address_.znode, .message = address_.znode + " holds an HBase cluster"};
  }

  std::vector<std::string> addressesWith(const std::vector<std::string>& znodes) const {
    std::vector<std::string> addresses;
    for (const std::string& znode : znodes) {
      // The default znode is spelt out too, since it is what the user must change.
      addresses.push_back(hbase::ClusterAddress{address_.seeds}.text() + znode);
    }
    return addresses;
  }

  bool usesTls() const { return route_.credentials && route_.credentials->rpcTls; }

  // A server that wants TLS only hangs up on a client without it.
  Task<Check> suspectTls(Check check, Endpoint server, const api::Context& context) {
    if (check.finding != Finding::OtherProtocol || usesTls()) co_return check;
    const auto speaksTls = co_await hbase::speaksTls(session_.dialer(), server, context);
    if (speaksTls && *speaksTls) {
      check.step = Step::Login;
      check.finding = Finding::TlsRequired;
      check.message = fmt::format("{} speaks only TLS", route_.describe(server));
    }
    co_return check;
  }

  Task<std::string> describeLogin(const Endpoint& master) {
    CO_LET(const auto login,
           co_await hbase::logIn(session_.dialer(), master, hbase::kMasterService, context_));
    co_return fmt::format("{}: {}, {}", login.identity.user, login.summary,
                          usesTls() ? "over TLS" : "no TLS");
  }

  bool checkLogin(const Endpoint& master, Origin origin) {
    if (!route_.credentials) return true;
    const auto login = start<std::string>([&] { return describeLogin(master); }).get();
    Check check = about(Step::Login, master, origin, "");
    if (login) check.message = *login;
    if (login || isLoginFault(login.error().fault)) return passes(judged(check, login));
    check.step = Step::Master;
    return passesAfterTlsProbe(judged(check, login), master);
  }

  bool passesAfterTlsProbe(const Check& check, const Endpoint& server) {
    return passes(*start<Check>([&] { return suspectTls(check, server, context_); }).get());
  }

  std::optional<std::vector<ServerName>> checkMaster(const hbase::Directory& directory, Origin origin) {
    if (!directory.master) {
      report_({.step = Step::Master,
               .finding = Finding::NoMaster,
               .origin = origin,
               .message = "The cluster has no active master"});
      return std::nullopt;
    }
    const auto servers = start<std::vector<ServerName>>([&] {
                           return hbase::listLiveServers(session_.pool(), *directory.master, context_);
                         }).get();
    const Check check = about(Step::Master, Endpoint::of(*directory.master), origin, "is the active master");
    return passesAfterTlsProbe(judged(check, servers, Finding::NoMaster), Endpoint::of(*directory.master))
               ? std::optional(*servers)
               : std::nullopt;
  }

  bool checkMeta(const hbase::Directory& directory, Origin origin) {
    if (!directory.metaServer) {
      return passes({.step = Step::Meta,
                     .finding = Finding::MetaUnavailable,
                     .origin = origin,
                     .message = "hbase:meta is not open on any server"});
    }
    const auto read =
        start<void>([&] { return hbase::probeMeta(session_.pool(), *directory.metaServer, context_); }).get();
    const Check check = about(Step::Meta, Endpoint::of(*directory.metaServer), origin, "serves hbase:meta");
    return passes(judged(check, read, Finding::MetaUnavailable));
  }

  Task<void> probeAndHangUp(const ServerName& server) {
    const auto outcome = co_await hbase::probeRegionServer(session_.pool(), server, context_);
    session_.pool().release(Endpoint::of(server));
    co_return outcome;
  }

  void checkServers(const std::vector<ServerName>& servers) {
    if (servers.empty()) {
      report_({.step = Step::Server,
               .finding = Finding::NoRegionServers,
               .origin = Origin::Master,
               .message = "The cluster has no live region server"});
    }
    std::deque<std::future<Outcome<void>>> running;
    auto next = servers.begin();
    for (const ServerName& server : servers) {
      for (; next != servers.end() && running.size() < kServersCheckedAtOnce; ++next) {
        running.push_back(start<void>([this, next] { return probeAndHangUp(*next); }));
      }
      report_(judged(about(Step::Server, Endpoint::of(server), Origin::Master, "answers"),
                     running.front().get()));
      running.pop_front();
    }
  }

  const hbase::ClusterAddress& address_;
  const hbase::Route& route_;
  const std::function<void(Check)>& report_;
  const api::Context& context_;
  hbase::Session session_;
};

}  // namespace

void checkHBase(const hbase::ClusterAddress& address, const hbase::Route& route,
                const std::function<void(Check)>& report, const api::Context& context) {
  HBaseChecks(address, route, report, context).run();
}

}  // namespace rowscope::connect
