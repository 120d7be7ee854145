#include "hbase/rpc/endpoint.h"

#include <absl/strings/ascii.h>

#include <algorithm>
#include <cctype>

#include "model/bytes.h"
#include "model/numbers.h"

namespace rowscope::hbase {
namespace {

constexpr std::string_view kScheme = "hbase://";
constexpr size_t kMaxHostLength = 255;

bool isHostName(std::string_view host, std::string_view punctuation) {
  return !host.empty() && host.size() <= kMaxHostLength && std::ranges::all_of(host, [&](char letter) {
    return std::isalnum(static_cast<unsigned char>(letter)) ||
           punctuation.find(letter) != std::string_view::npos;
  });
}

}  // namespace

Result<Endpoint> Endpoint::parse(std::string_view text, int defaultPort) {
  const bool bracketed = text.starts_with('[') && text.find(']') != std::string_view::npos;
  const size_t hostEnd = bracketed ? text.find(']') + 1 : std::min(text.find(':'), text.size());
  const auto host = bracketed ? text.substr(1, hostEnd - 2) : text.substr(0, hostEnd);
  if (!isHostName(host, bracketed ? ":.%" : ".-_")) {
    return makeError(ErrorCode::InvalidArgument, "'{}' does not start with a host name or an IP address",
                     readableBytes(text));
  }
  if (hostEnd == text.size()) return Endpoint{std::string(host), defaultPort};
  const auto port = parseInteger<uint16_t>(text.substr(hostEnd + 1));
  if (text[hostEnd] != ':' || !port || *port == 0) {
    return makeError(ErrorCode::InvalidArgument, "The port in '{}' is not a number from 1 to 65535",
                     readableBytes(text));
  }
  return Endpoint{std::string(host), *port};
}

std::string Endpoint::text() const {
  const std::string name = host.find(':') == std::string::npos ? host : fmt::format("[{}]", host);
  return port == 0 ? name : fmt::format("{}:{}", name, port);
}

Result<Route> Route::parse(const std::map<std::string, std::string>& hostMap, std::string_view proxy) {
  Route route;
  for (const auto& [advertised, reachable] : hostMap) {
    const auto from = Endpoint::parse(absl::AsciiStrToLower(advertised), 0);
    const auto to = Endpoint::parse(reachable, 0);
    if (!from || !to) return (from ? to : from).error().during("Host map");
    route.hostMap[*from] = *to;
  }
  if (!proxy.empty()) {
    constexpr int kSocksPort = 1080;
    const auto endpoint = Endpoint::parse(proxy, kSocksPort);
    if (!endpoint) return endpoint.error().during("The proxy is written HOST:PORT");
    route.proxy = *endpoint;
  }
  return route;
}

Endpoint Route::map(const Endpoint& advertised) const {
  const std::string host = absl::AsciiStrToLower(advertised.host);
  auto entry = hostMap.find({host, advertised.port});
  if (entry == hostMap.end()) entry = hostMap.find({host, 0});
  if (entry == hostMap.end()) return advertised;
  return {entry->second.host, entry->second.port == 0 ? advertised.port : entry->second.port};
}

std::string Route::describe(const Endpoint& advertised) const {
  const Endpoint mapped = map(advertised);
  return mapped == advertised ? advertised.text()
                              : fmt::format("{} (mapped to {})", advertised.text(), mapped.text());
}

Result<ClusterAddress> ClusterAddress::parse(std::string_view text) {
  const auto malformed = [text](const Error& error) {
    return makeError(ErrorCode::InvalidArgument,
                     "'{}' is not of the form hbase://HOST[:PORT][,...][/ZNODE]. {}", readableBytes(text),
                     error.message);
  };
  if (!text.starts_with(kScheme)) return malformed({ErrorCode::InvalidArgument, "It starts differently"});
  std::string_view hosts = text.substr(kScheme.size());
  std::string_view znode = hosts.substr(std::min(hosts.find('/'), hosts.size()));
  hosts.remove_suffix(znode.size());
  while (znode.ends_with('/')) znode.remove_suffix(1);
  if (znode.find("//") != std::string_view::npos) {
    return malformed({ErrorCode::InvalidArgument, "The znode has an empty part"});
  }

  ClusterAddress address;
  if (!znode.empty()) address.znode = znode;
  for (size_t start = 0; start <= hosts.size();) {
    const size_t end = std::min(hosts.find(',', start), hosts.size());
    const auto seed = Endpoint::parse(hosts.substr(start, end - start), 0);
    if (!seed) return malformed(seed.error());
    address.seeds.push_back(*seed);
    start = end + 1;
  }
  // As in HBase's cluster keys, `a,b,c:2182` gives all three the port.
  const int sharedPort = address.seeds.back().port == 0 ? kZooKeeperPort : address.seeds.back().port;
  for (Endpoint& seed : address.seeds) {
    if (seed.port == 0) seed.port = sharedPort;
  }
  return address;
}

std::string ClusterAddress::text() const {
  std::string hosts;
  for (const Endpoint& seed : seeds) hosts += (hosts.empty() ? "" : ",") + seed.text();
  return fmt::format("{}{}{}", kScheme, hosts, znode == kDefaultZnode ? "" : znode);
}

}  // namespace rowscope::hbase
