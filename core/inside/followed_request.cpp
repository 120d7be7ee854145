#include "inside/followed_request.h"

#include <algorithm>
#include <span>

#include "api/internals.h"

namespace rowscope::inside {
namespace {

/// The table's regions, as many as the picture shows, and among them that of `row`.
Result<api::ClusterOutline> outlineAround(client::Client& client, const TableName& table, BytesView row,
                                          const api::Context& context) {
  RS_LET(auto cluster, client.call(api::OutlineCluster{.table = table}, context));
  for (api::ServerOutline& server : cluster.servers) {
    size_t others = 0;
    server.regionsLeftOut = std::erase_if(server.regions, [&](const api::RegionOutline& region) {
      return !region.info.contains(row) && ++others > kMostRegionsShown;
    });
  }
  return cluster;
}

}  // namespace

Result<FollowedRequest> FollowedRequest::run(client::Client& client, const TableName& table,
                                             const Action& action, bool asNewClient,
                                             const api::Context& context) {
  FollowedRequest followed;
  RS_LET(followed.before, outlineAround(client, table, rowOf(action), context));
  if (asNewClient) client.forgetLocations(table);

  // While a recovery is paused, no attempt can succeed.
  api::TraceLog log;
  api::Context traced = context.within(std::chrono::seconds(3));
  traced.trace = &log;
  const auto* get = std::get_if<Get>(&action);
  const auto answer =
      get ? client.get(table, *get, traced) : client.mutate(table, std::get<Mutation>(action), traced);
  followed.steps = log.steps();
  if (!answer && followed.steps.empty()) return answer.error();
  if (!answer) followed.failure = answer.error();
  followed.after = outlineAround(client, table, rowOf(action), context).value_or(followed.before);
  return followed;
}

api::ClusterOutline FollowedRequest::outlineAt(size_t step) const {
  using Part = api::TraceStep::Part;
  if (step + 1 >= steps.size()) return after;
  api::ClusterOutline cluster = before;
  for (const api::TraceStep& passed : std::span(steps).first(step + 1)) {
    const auto server = std::ranges::find(cluster.servers, passed.server, &api::ServerOutline::name);
    const auto later = std::ranges::find(after.servers, passed.server, &api::ServerOutline::name);
    if (server == cluster.servers.end() || later == after.servers.end()) continue;
    if (passed.part == Part::MemStore && passed.outcome == api::TraceStep::Outcome::Plain)
      server->regions = later->regions;
    if (passed.part == Part::Wal && passed.outcome == api::TraceStep::Outcome::Yes) server->wal = later->wal;
    if (passed.part == Part::BlockCache) {
      server->cacheBytes = later->cacheBytes;
      ++(passed.outcome == api::TraceStep::Outcome::Yes ? server->cacheHits : server->cacheMisses);
    }
  }
  return cluster;
}

}  // namespace rowscope::inside
