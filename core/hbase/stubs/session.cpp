#include "hbase/stubs/session.h"

#include "hbase/rpc/first_of.h"
#include "hbase/security/login.h"
#include "hbase/stubs/probes.h"

namespace rowscope::hbase {
namespace {

constexpr std::string_view kDoctorHint = "Run `rowscope-cli doctor` on this cluster for the fix";

Failure unreachable(const Failure& cause) {
  if (cause.code == ErrorCode::Cancelled || cause.code == ErrorCode::Unreachable) return cause;
  if (cause.message.ends_with(kDoctorHint) && cause.code == ErrorCode::LoginFailed) return cause;
  const ErrorCode code = isLoginFault(cause.fault) ? ErrorCode::LoginFailed : ErrorCode::Unreachable;
  return {makeError(code, "{}. {}", cause.message, kDoctorHint), cause.fault};
}

Failure advertised(Failure failure) {
  if (failure.fault != Fault::None && failure.fault != Fault::ProxyUnreachable &&
      !isLoginFault(failure.fault)) {
    failure.message += " (the cluster advertises that address)";
  }
  return failure;
}

Error noActiveMaster() { return {ErrorCode::MasterNotRunning, "The cluster has no active master"}; }

using Probe = Task<void> (*)(ConnectionPool&, const ServerName&, const api::Context&);

// Any answer will do, even that the server is still starting.
Task<void> hearFrom(ConnectionPool& pool, Probe probe, const ServerName& server,
                    const api::Context& context) {
  const auto outcome = co_await probe(pool, server, context);
  if (wasAnswered(outcome)) co_return {};
  co_return advertised(outcome.error());
}

Task<void> hearFromAny(Session& session, Probe probe, const std::vector<ServerName>& servers,
                       const api::Context& context) {
  std::vector<Attempt<void>> attempts;
  for (const ServerName& server : servers) {
    attempts.emplace_back(
        [&](const api::Context& racing) { return hearFrom(session.pool(), probe, server, racing); });
  }
  co_return co_await firstOf(session.network(), attempts, kHeadStart, context);
}

}  // namespace

Task<void> Session::reach(const api::Context& context) {
  const api::Context limited = context.within(kReachLimit);
  const auto directory = co_await readDirectory(limited);
  if (!directory) co_return unreachable(directory.error());

  // Data needs no master, so nobody waits for this. But a master that is lost later is known to have been
  // there.
  spawn(meetMasters(*directory, api::Context()), [](const Outcome<void>&) {});

  std::vector<Attempt<void>> ways;
  if (directory->metaServer) {
    ways.emplace_back([&](const api::Context& racing) {
      return hearFrom(pool_, probeMeta, *directory->metaServer, racing);
    });
  }
  ways.emplace_back([&](const api::Context& racing) { return reachThroughMaster(*directory, racing); });
  const auto reached = co_await firstOf(network_, ways, kHeadStart, limited);
  if (!reached) co_return unreachable(reached.error());
  spawn(keepLoggedIn(dialer_), [](const Outcome<void>&) {});
  co_return {};
}

// Meta's server may just have died. If another one answers, the cluster will recover.
Task<void> Session::reachThroughMaster(const Directory& directory, const api::Context& context) {
  CO_TRY(co_await meetMasters(directory, context));
  if (!directory.master) co_return {};
  const auto servers = co_await listLiveServers(pool_, *directory.master, context);
  if (!servers && !context.check()) co_return servers.error();
  if (!servers || servers->empty()) co_return {};
  co_return co_await hearFromAny(*this, probeRegionServer, *servers, context);
}

// A backup master counts, since it will take over.
Task<void> Session::meetMasters(Directory directory, api::Context context) {
  if (hasMetMaster_) co_return {};
  std::vector<ServerName> masters = std::move(directory.backupMasters);
  if (directory.master) masters.insert(masters.begin(), *directory.master);
  if (masters.empty()) co_return noActiveMaster();
  const api::Context limited = context.within(kFirstContactLimit);
  CO_TRY(co_await hearFromAny(*this, probeMaster, masters, limited));
  hasMetMaster_ = true;
  co_return {};
}

Task<Directory> Session::readDirectory(const api::Context& context) {
  CO_LET(const Directory directory, co_await registry_.read(context));
  master_ = directory.master;
  metaServer_ = directory.metaServer;
  co_return directory;
}

Task<Reply> Session::callServer(const ServerName& server, Call call, const api::Context& context) {
  const Endpoint endpoint = Endpoint::of(server);
  auto reply = co_await pool_.call(endpoint, std::move(call), context);
  if (reply) co_return reply;
  // A name that once resolved can vanish with its container, and its regions then open elsewhere.
  const Fault fault = reply.error().fault;
  if (reply.error().code == ErrorCode::LoginFailed ||
      (fault == Fault::NameNotResolved && !pool_.hasReached(server.host))) {
    co_return unreachable(advertised(reply.error()));
  }
  // This is retried, as the server may have died. But if it never ends, the user should know where to look.
  if (fault == Fault::Refused || fault == Fault::NoRoute) {
    reply.error().message = fmt::format("{}. {}", advertised(reply.error()).message, kDoctorHint);
  }
  co_return reply;
}

Task<Reply> Session::callMaster(Call call, const api::Context& context) {
  if (!master_ || !hasMetMaster_) {
    CO_LET(const Directory directory, co_await readDirectory(context));
    const auto met = co_await meetMasters(directory, context);
    CO_TRY(context.check());
    if (!met) co_return unreachable(met.error());
  }
  if (!master_) co_return noActiveMaster();
  const ServerName master = *master_;
  auto reply = co_await callServer(master, std::move(call), context);
  if (!reply && retryFor(reply.error().code) == Retry::Relocate && master_ == master) master_.reset();
  co_return reply;
}

Task<ServerName> Session::metaServer(const api::Context& context) {
  if (!metaServer_) {
    CO_TRY(co_await readDirectory(context));
  }
  if (!metaServer_) co_return Error(ErrorCode::NoServerForRegion, "hbase:meta is not open on any server");
  co_return *metaServer_;
}

}  // namespace rowscope::hbase
