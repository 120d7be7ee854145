#include "sandbox/cluster/cluster_internals.h"

#include <algorithm>
#include <chrono>

#include "sandbox/cluster/cluster_state.h"
#include "sandbox/cluster/inspection.h"
#include "sandbox/cluster/snapshot_transfer.h"
#include "sandbox/cluster_id.h"
#include "sandbox/master/procedures.h"
#include "sandbox/server/region_server.h"

namespace rowscope::sandbox {

namespace {

Result<void> moveClock(ClusterState& state, int64_t byMs) {
  constexpr int64_t kMostAheadMs = std::chrono::milliseconds(std::chrono::years(100)).count();
  const int64_t before = state.clock.aheadMs();
  if (byMs < -before)
    return Error(ErrorCode::InvalidArgument, "The sandbox's clock cannot go behind the machine's");
  if (byMs > kMostAheadMs - before)
    return Error(ErrorCode::InvalidArgument, "The sandbox's clock can be at most 100 years ahead");
  if (byMs == 0) return {};
  RS_TRY(state.catalog.update([&](const CatalogContents& contents, CatalogChange& change) -> Result<void> {
    std::get<ClusterRecord>(change.put.emplace_back(contents.cluster)).clockAheadMs = before + byMs;
    return {};
  }));
  state.clock.setAhead(before + byMs);
  state.events.record({.kind = Event::Kind::Clock,
                       .what = byMs > 0 ? Phrase::tr("the clock moved on by {0:span}", byMs)
                                        : Phrase::tr("the clock moved back by {0:span}", -byMs),
                       .reason = clientAsked()});
  for (const auto& server : state.members.servers()) server->noticeTime();
  return {};
}

}  // namespace

Result<void> changeSettings(ClusterState& state, const Attributes& changes) {
  Settings settings;
  RS_TRY(state.catalog.update([&](const CatalogContents& contents, CatalogChange& change) -> Result<void> {
    ClusterRecord cluster = contents.cluster;
    for (const auto& [name, value] : changes) cluster.settings[name] = value;
    RS_LET(settings, Settings().with(cluster.settings));
    std::erase_if(cluster.settings, [](const auto& setting) { return setting.second.empty(); });
    if (cluster.settings != contents.cluster.settings) change.put.emplace_back(std::move(cluster));
    return {};
  }));
  if (state.running) {
    const auto before = state.members.settings().list();
    const auto after = settings.list();
    for (size_t index = 0; index < after.size(); ++index) {
      if (before[index].value == after[index].value) continue;
      state.events.record({.kind = Event::Kind::Setting,
                           .what = Phrase::tr("{0} changed from {1} to {2}", after[index].name,
                                              before[index].value, after[index].value),
                           .reason = clientAsked()});
    }
  }
  state.members.applySettings(settings);
  return {};
}

void ClusterInternals::shutDown() {
  operator_.shutDown();
  inspector_.shutDown();
  copier_.shutDown();
}

void ClusterInternals::call(const api::ListSettings& /*request*/, const api::Context& /*context*/,
                            api::Done<std::vector<api::Setting>> done) {
  done(state_.members.settings().list());
}

void ClusterInternals::call(const api::ChangeSettings& request, const api::Context& context,
                            api::Done<void> done) {
  answerOn(operator_, state_.timers, context, std::move(done),
           [this, request] { return changeSettings(state_, request.values); });
}

void ClusterInternals::call(const api::ReadEvents& request, const api::Context& context,
                            api::Done<std::vector<Event>> done) {
  state_.events.read(request, context, std::move(done));
}

void ClusterInternals::call(const api::ReadKeySamples& request, const api::Context& /*context*/,
                            api::Done<KeySamples> done) {
  const auto server = state_.members.server(request.server);
  if (!server) return done(makeError(ErrorCode::Failed, "{} is not running", request.server.text()));
  done(server->keySamples(request.from));
}

void ClusterInternals::call(const api::GetRegionCuts& request, const api::Context& /*context*/,
                            api::Done<std::vector<Bytes>> done) {
  const auto server = state_.members.server(request.server);
  if (!server) return done(makeError(ErrorCode::Failed, "{} is not running", request.server.text()));
  auto cuts = server->cuts(request.region, request.parts);
  // The request names its server, so asking again would not help.
  if (!cuts) return done(Error(ErrorCode::Failed, cuts.error().message));
  done(std::move(cuts));
}

void ClusterInternals::call(const api::AddServer& request, const api::Context& context,
                            api::Done<ServerName> done) {
  answerOn(operator_, state_.timers, context, std::move(done),
           [this, request] { return state_.members.add(request.role, Phrase::tr("it was added")); });
}

void ClusterInternals::call(const api::KillServer& request, const api::Context& context,
                            api::Done<void> done) {
  answerOn(operator_, state_.timers, context, std::move(done),
           [this, request] { return state_.members.kill(request.server); });
}

void ClusterInternals::call(const api::RestartServer& request, const api::Context& context,
                            api::Done<ServerName> done) {
  answerOn(operator_, state_.timers, context, std::move(done),
           [this, request] { return state_.members.restart(request.server); });
}

void ClusterInternals::call(const api::ListZnodes& /*request*/, const api::Context& /*context*/,
                            api::Done<std::vector<api::Znode>> done) {
  // ZooKeeper also keeps what must outlast a restart. Here the catalog does, so those nodes are a view of it.
  std::vector<api::Znode> znodes = state_.coordinator.list();
  {
    const auto view = state_.catalog.read();
    znodes.push_back({std::string(kClusterIdZnode), clusterIdText(view->cluster.id)});
    znodes.push_back({std::string(kBalancerZnode), view->cluster.balancerOn ? "on" : "off"});
    for (const auto& [id, record] : view->peers) {
      znodes.push_back(
          {childZnode(kPeersZnode, id),
           fmt::format("{}, {}", record.peer.clusterKey, record.peer.enabled ? "enabled" : "disabled")});
    }
  }
  std::ranges::sort(znodes, {}, &api::Znode::path);
  done(std::move(znodes));
}

void ClusterInternals::call(const api::ExportSnapshot& request, const api::Context& context,
                            api::Done<void> done) {
  answerOn(copier_, state_.timers, context, std::move(done),
           [this, request, context] { return exportSnapshot(state_, request, context); });
}

void ClusterInternals::call(const api::ImportSnapshot& request, const api::Context& context,
                            api::Done<std::string> done) {
  answerOn(copier_, state_.timers, context, std::move(done),
           [this, request, context] { return importSnapshot(state_, request, context); });
}

template <class Request>
void ClusterInternals::look(const Request& request, const api::Context& context,
                            api::Done<typename Request::Response> done) {
  answerOn(
      inspector_, state_.timers, context, std::move(done),
      [this, request] { return inspect(state_, request); }, false);
}

void ClusterInternals::call(const api::OutlineCluster& request, const api::Context& context,
                            api::Done<api::ClusterOutline> done) {
  look(request, context, std::move(done));
}

void ClusterInternals::call(const api::ReadMemStore& request, const api::Context& context,
                            api::Done<api::MemStoreCells> done) {
  look(request, context, std::move(done));
}

void ClusterInternals::call(const api::ReadWal& request, const api::Context& context,
                            api::Done<api::WalCells> done) {
  look(request, context, std::move(done));
}

void ClusterInternals::call(const api::DescribeHFile& request, const api::Context& context,
                            api::Done<HFileLayout> done) {
  look(request, context, std::move(done));
}

void ClusterInternals::call(const api::ReadHFileBlock& request, const api::Context& context,
                            api::Done<BlockContents> done) {
  look(request, context, std::move(done));
}

void ClusterInternals::call(const api::ProbeBloomFilter& request, const api::Context& context,
                            api::Done<BloomProbe> done) {
  look(request, context, std::move(done));
}

void ClusterInternals::call(const api::ListCachedBlocks& request, const api::Context& context,
                            api::Done<std::vector<api::CachedBlockOutline>> done) {
  look(request, context, std::move(done));
}

void ClusterInternals::call(const api::ExplainEvent& request, const api::Context& /*context*/,
                            api::Done<std::vector<api::Rewrite>> done) {
  done(state_.events.rewritesOf(request.sequence));
}

void ClusterInternals::call(const api::MoveClock& request, const api::Context& context,
                            api::Done<void> done) {
  answerOn(operator_, state_.timers, context, std::move(done),
           [this, request] { return moveClock(state_, request.byMs); });
}

void ClusterInternals::call(const api::PauseBackground& request, const api::Context& context,
                            api::Done<void> done) {
  if (const auto alive = context.check(); !alive) return done(alive.error());
  if (!request.paused) {
    state_.chores->resume();
    return done({});
  }
  const auto call = PendingCall<void>::start(state_.timers, context, true, std::move(done));
  state_.chores->pause([call] { call->answer({}); });
}

void ClusterInternals::call(const api::StepBackground& request, const api::Context& context,
                            api::Done<BackgroundWork::Tasks> done) {
  if (const auto alive = context.check(); !alive) return done(alive.error());
  const auto call = PendingCall<BackgroundWork::Tasks>::start(state_.timers, context, true, std::move(done));
  state_.chores->step(request.untilDone, [call](BackgroundWork::Tasks ran) { call->answer(std::move(ran)); });
}

}  // namespace rowscope::sandbox
