#include "hbase/stubs/jmx.h"

#include <nlohmann/json.hpp>

#include "hbase/stubs/web_port.h"

namespace rowscope::hbase {
namespace {

// Region servers that share a JVM all appear on each other's ports, as Server, Server-1 and so on.
constexpr std::string_view kJmxQuery = "/jmx?qry=Hadoop:service=HBase,name=RegionServer,sub=Server*";
constexpr int64_t kJmxRefreshMs = 10'000;

// Soon after a region closes, a server withdraws all its beans for a moment, to be rid of that region's.
constexpr Duration kBeansRestartTime = std::chrono::milliseconds(700);
constexpr int kWaitsForBeans = 2;

Result<ServerCounters> countersOfBean(const nlohmann::json& bean) {
  const char* missing = nullptr;
  const auto counter = [&](const char* name) -> uint64_t {
    const auto found = bean.find(name);
    if (found != bean.end() && found->is_number()) return std::max<int64_t>(found->get<int64_t>(), 0);
    missing = name;
    return 0;
  };
  const ServerCounters counters{
      .cacheHits = counter("blockCacheHitCount"),
      .cacheMisses = counter("blockCacheMissCount"),
      .cacheEvictions = counter("blockCacheEvictionCount"),
      .cacheBytes = counter("blockCacheSize"),
      .cacheCapacityBytes = counter("blockCacheSize") + counter("blockCacheFreeSize"),
      .memStoreBytes = counter("memStoreSize"),
      .flushQueue = static_cast<uint32_t>(counter("flushQueueLength")),
      .compactionQueue = static_cast<uint32_t>(counter("compactionQueueLength")),
      .refreshMs = kJmxRefreshMs};
  if (missing) return makeError(ErrorCode::Unreachable, "it has no {}", missing);
  return counters;
}

Result<ServerCounters> fetchCounters(const Route& route, const ServerName& server, int infoPort) {
  RS_LET(const auto body, fetchWebPage(route, {server.host, infoPort}, kJmxQuery));
  const auto document = nlohmann::json::parse(body, nullptr, false);
  if (!document.contains("beans"))
    return Error(ErrorCode::Unreachable, "its answer is not a list of JMX beans");
  for (const auto& bean : document["beans"]) {
    if (bean.contains("tag.serverName") && bean["tag.serverName"] == server.text())
      return countersOfBean(bean);
  }
  return makeError(ErrorCode::PleaseHold, "it has no figures for {} yet", server.text());
}

}  // namespace

Task<ServerCounters> readJmxCounters(Dialer& dialer, ServerName server, std::optional<int> infoPort,
                                     api::Context context) {
  if (!infoPort) {
    co_return makeError(ErrorCode::Unreachable, "Cannot read /jmx of {}: its web UI is switched off",
                        server.address());
  }
  const std::function<Outcome<ServerCounters>()> fetch = [route = dialer.route(), server, port = *infoPort] {
    return fetchCounters(route, server, port);
  };
  auto counters = co_await dialer.network().offload(fetch, context);
  for (int wait = 0; wait < kWaitsForBeans && !counters && counters.error().code == ErrorCode::PleaseHold;
       ++wait) {
    (void)co_await dialer.network().sleep(kBeansRestartTime, context);
    counters = co_await dialer.network().offload(fetch, context);
  }
  if (counters || counters.error().code == ErrorCode::Cancelled) co_return counters;
  const Endpoint webPort{server.host, *infoPort};
  co_return makeError(ErrorCode::Unreachable, "Cannot read /jmx at {}: {}", dialer.route().describe(webPort),
                      counters.error().message);
}

}  // namespace rowscope::hbase
