#include "hbase/server/jmx_beans.h"

#include <nlohmann/json.hpp>

#include <cmath>

#include "hbase/server/ask.h"
#include "wire/jmx_beans.h"

namespace rowscope::hbase::serving {
namespace {

using Bean = nlohmann::ordered_json;

struct ServerFigures {
  ServerName name;
  std::optional<uint64_t> calls;  ///< Only a master knows.
  ServerCounters counters;
  std::vector<RegionLoad> regions;
};

Bean beanNamed(std::string_view sub) {
  return {{"name", fmt::format("Hadoop:service=HBase,name=RegionServer,sub={}", sub)},
          {"modelerType", fmt::format("RegionServer,sub={}", sub)}};
}

/// A server's bean and a region's give these the same names.
void addLoad(const RegionLoad& load, const std::string& prefix, Bean& bean) {
  const auto add = [&](const char* name, uint64_t value) {
    bean[prefix + name] = bean.value(prefix + name, uint64_t{0}) + value;
  };
  add("readRequestCount", load.reads);
  add("filteredReadRequestCount", load.filteredReads);
  add("writeRequestCount", load.writes);
  add("storeCount", load.stores);
  add("storeFileCount", load.storeFiles);
  add("storeFileSize", load.storeFileBytes);
  add("memStoreSize", load.memStoreBytes);
}

/// A count has no decimal point, which readers written for Java's longs would trip over.
void addNumbers(const wire::JmxBeans::Numbers& numbers, Bean& bean) {
  for (const auto& [name, number] : numbers)
    bean[name] = number == std::floor(number) ? Bean(static_cast<int64_t>(number)) : Bean(number);
}

Bean serverBean(const ServerFigures& server, const std::string& clusterId) {
  Bean bean = beanNamed("Server");
  bean["tag.serverName"] = server.name.text();
  bean["tag.clusterId"] = clusterId;
  bean["regionServerStartTime"] = server.name.startCode;
  bean["regionCount"] = server.regions.size();
  if (server.calls) bean["totalRequestCount"] = *server.calls;
  addLoad({}, "", bean);
  for (const RegionLoad& region : server.regions) addLoad(region, "", bean);

  addNumbers(wire::beansOf(server.counters).server, bean);
  const uint64_t lookups = server.counters.cacheHits + server.counters.cacheMisses;
  bean["blockCacheCountHitPercent"] = lookups == 0 ? 0.0 : 100.0 * server.counters.cacheHits / lookups;
  return bean;
}

Bean regionsBean(const ServerFigures& server) {
  Bean bean = beanNamed("Regions");
  bean["numRegions"] = server.regions.size();
  for (const RegionLoad& region : server.regions) {
    const auto parts = parseRegionName(region.name);
    if (!parts) continue;
    // The names are new, and an ordered object would search all the earlier ones for each.
    Bean own = Bean::object();
    addLoad(region,
            fmt::format("Namespace_{}_table_{}_region_{}_metric_", parts->table.space(),
                        parts->table.qualifier(), parts->encodedName),
            own);
    for (const auto& entry : own.items())
      bean.get_ref<Bean::object_t&>().emplace_back(entry.key(), entry.value());
  }
  return bean;
}

}  // namespace

Task<std::string> jmxDocument(Seat& seat, std::function<bool(const std::string&)> wanted) {
  const api::Context context{.stop = seat.site.stopping.get_token()};
  // First, since this is how the seat learns that its server has restarted.
  const auto status = co_await askStatus(seat.site, context);
  ServerFigures server{.name = seat.site.publicName(seat.name(), seat.kind)};
  for (size_t i = 0; status && i < status->servers.size(); ++i) {
    if (status->servers[i].name == server.name) server.calls = status->servers[i].calls;
  }
  const api::GetServerCounters counters;
  const api::GetRegionLoads regions;
  CO_LET(server.counters, co_await ask(seat.server(), counters, context));
  CO_LET(server.regions, co_await ask(seat.server(), regions, context));

  Bean document;
  Bean& beans = document["beans"] = Bean::array();
  if (wanted(beanNamed("Server")["name"])) beans.push_back(serverBean(server, seat.site.clusterId()));
  if (wanted(beanNamed("Regions")["name"])) beans.push_back(regionsBean(server));
  Bean calls = beanNamed("IPC");
  addNumbers(wire::beansOf(server.counters).ipc, calls);
  if (wanted(calls["name"])) beans.push_back(std::move(calls));
  co_return document.dump(2, ' ', false, Bean::error_handler_t::replace) + '\n';
}

}  // namespace rowscope::hbase::serving
