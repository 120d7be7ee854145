#include "hbase/stubs/jmx.h"

#include <nlohmann/json.hpp>

#include "hbase/stubs/web_port.h"
#include "wire/jmx_beans.h"

namespace rowscope::hbase {
namespace {

// Region servers that share a JVM all appear on each other's ports, as Server, Server-1 and so on.
constexpr std::string_view kJmxQuery = "/jmx?qry=Hadoop:service=HBase,name=RegionServer,sub=Server*";
constexpr std::string_view kJmxIpcQuery = "/jmx?qry=Hadoop:service=HBase,name=RegionServer,sub=IPC";
constexpr int64_t kJmxRefreshMs = 10'000;

// Soon after a region closes, a server withdraws all its beans for a moment, to be rid of that region's.
constexpr Duration kBeansRestartTime = std::chrono::milliseconds(700);
constexpr int kWaitsForBeans = 2;

Result<nlohmann::json> fetchBeans(const Route& route, const ServerName& server, int infoPort,
                                  std::string_view query) {
  RS_LET(const auto body, fetchWebPage(route, {server.host, infoPort}, query));
  auto document = nlohmann::json::parse(body, nullptr, false);
  if (!document.contains("beans") || !document["beans"].is_array())
    return Error(ErrorCode::Unreachable, "its answer is not a list of JMX beans");
  return Result<nlohmann::json>(tl::in_place, std::move(document["beans"]));
}

wire::JmxBeans::Numbers numbersOfBean(const nlohmann::json& bean) {
  wire::JmxBeans::Numbers numbers;
  for (const auto& attribute : bean.items()) {
    if (attribute.value().is_number()) numbers[attribute.key()] = attribute.value().get<double>();
  }
  return numbers;
}

Result<ServerCounters> fetchCounters(const Route& route, const ServerName& server, int infoPort) {
  RS_LET(const nlohmann::json servers, fetchBeans(route, server, infoPort, kJmxQuery));
  for (const auto& bean : servers) {
    if (!bean.contains("tag.serverName") || bean["tag.serverName"] != server.text()) continue;
    wire::JmxBeans beans{.server = numbersOfBean(bean)};
    // A process has one bean for its calls, however many servers it holds.
    if (servers.size() == 1) {
      const auto ipc = fetchBeans(route, server, infoPort, kJmxIpcQuery);
      if (ipc && !ipc->empty()) beans.ipc = numbersOfBean(ipc->front());
    }
    RS_LET(ServerCounters counters, wire::countersOf(beans));
    counters.refreshMs = kJmxRefreshMs;
    return counters;
  }
  return makeError(ErrorCode::PleaseHold, "it has no figures for {} yet", server.text());
}

/// `fetch` blocks, and is asked again if it answers PleaseHold.
template <class T>
Task<T> readFromWebPort(Dialer& dialer, ServerName server, std::optional<int> infoPort, std::string name,
                        std::function<Outcome<T>()> fetch, api::Context context) {
  if (!infoPort) {
    co_return makeError(ErrorCode::Unreachable, "Cannot read {} of {}: its web UI is switched off", name,
                        server.address());
  }
  auto read = co_await dialer.network().offload(fetch, context);
  for (int wait = 0; wait < kWaitsForBeans && !read && read.error().code == ErrorCode::PleaseHold; ++wait) {
    (void)co_await dialer.network().sleep(kBeansRestartTime, context);
    read = co_await dialer.network().offload(fetch, context);
  }
  if (read || read.error().code == ErrorCode::Cancelled) co_return read;
  const Endpoint webPort{server.host, *infoPort};
  co_return makeError(ErrorCode::Unreachable, "Cannot read {} at {}: {}", name,
                      dialer.route().describe(webPort), read.error().message);
}

}  // namespace

Task<std::string> readWebPage(Dialer& dialer, ServerName server, std::optional<int> infoPort,
                              std::string path, api::Context context) {
  const auto fetch = [route = dialer.route(), server, infoPort, path] {
    return fetchWebPage(route, {server.host, *infoPort}, path);
  };
  return readFromWebPort<std::string>(dialer, server, infoPort, path.substr(0, path.find('?')), fetch,
                                      context);
}

Task<ServerCounters> readJmxCounters(Dialer& dialer, ServerName server, std::optional<int> infoPort,
                                     api::Context context) {
  const auto fetch = [route = dialer.route(), server, infoPort] {
    return fetchCounters(route, server, *infoPort);
  };
  return readFromWebPort<ServerCounters>(dialer, server, infoPort, "/jmx", fetch, context);
}

}  // namespace rowscope::hbase
