// Reads the settings of an hbase-site.xml that say where a cluster is, and how it is secured.

#include <absl/strings/ascii.h>

#include "connect/profile.h"
#include "connect/site_settings.h"
#include "hbase/rpc/endpoint.h"
#include "model/numbers.h"

namespace rowscope::connect {
namespace {

Result<std::vector<hbase::Endpoint>> parseHostList(std::string_view list, const std::string& defaultPort) {
  const auto port = parseInteger<uint16_t>(defaultPort);
  if (!port || *port == 0) return makeError(ErrorCode::InvalidArgument, "'{}' is not a port", defaultPort);
  std::vector<hbase::Endpoint> hosts;
  while (!list.empty()) {
    const std::string_view entry = list.substr(0, list.find(','));
    list.remove_prefix(std::min(entry.size() + 1, list.size()));
    if (entry.empty()) continue;
    RS_LET(hosts.emplace_back(), hbase::Endpoint::parse(entry, *port));
  }
  if (hosts.empty()) return Error(ErrorCode::InvalidArgument, "It names no host");
  return hosts;
}

Result<std::vector<hbase::Endpoint>> seedsOf(const SiteSettings& settings) {
  const std::string registry = settings.get({"hbase.client.registry.impl"});
  const std::string masterPort = settings.get({"hbase.master.port"}, std::to_string(hbase::kMasterPort));
  if (registry.ends_with("MasterRegistry") || registry.ends_with("RpcConnectionRegistry")) {
    const std::string bootstrap = settings.get({"hbase.client.bootstrap.servers"});
    const bool byBootstrap = registry.ends_with("RpcConnectionRegistry") && !bootstrap.empty();
    return parseHostList(byBootstrap ? bootstrap : settings.get({"hbase.masters", "hbase.master.hostname"}),
                         masterPort);
  }
  // A file that names no quorum, as for a standalone HBase, means HBase's default.
  return parseHostList(
      settings.get({"hbase.client.zookeeper.quorum", "hbase.zookeeper.quorum"}, "127.0.0.1"),
      settings.get({"hbase.client.zookeeper.property.clientPort", "hbase.zookeeper.property.clientPort"},
                   std::to_string(hbase::kZooKeeperPort)));
}

Result<void> takeKerberos(const SiteSettings& settings, Security& security) {
  const std::string login = absl::AsciiStrToLower(settings.get({"hbase.security.authentication"}, "simple"));
  if (login == "simple") return {};
  if (login != "kerberos") {
    return makeError(ErrorCode::Unsupported, "The authentication '{}' is not supported", login);
  }
  const bool mayFallBack = settings.flag("hbase.ipc.client.fallback-to-simple-auth-allowed");
  security.login = mayFallBack ? "kerberos-or-simple" : "kerberos";
  security.keytab = settings.text({"hbase.client.keytab.file"});
  security.principal = settings.get({"hbase.client.keytab.principal"});
  security.masterPrincipal = settings.get({"hbase.master.kerberos.principal"});
  security.serverPrincipal = settings.get({"hbase.regionserver.kerberos.principal"});
  security.webPrincipal = settings.get({"hbase.security.authentication.spnego.kerberos.principal"});
  if (security.webPrincipal == "*") security.webPrincipal.clear();  // Any in the server's keytab.
  security.protection = absl::AsciiStrToLower(settings.get({"hbase.rpc.protection"}));
  return {};
}

Result<void> takeTls(const SiteSettings& settings, const std::filesystem::path& file, Security& security) {
  if (settings.flag("hbase.client.netty.tls.enabled")) security.tls = "on";
  if (settings.flag("hbase.ssl.enabled")) security.web = "https";
  if (security.tls.empty()) return {};
  // Connecting without them would be weaker than the file asks for.
  for (const char* revocation : {"hbase.rpc.tls.clr", "hbase.rpc.tls.ocsp"}) {
    if (settings.flag(revocation)) {
      return makeError(ErrorCode::Unsupported,
                       "{} asks for a check of revoked certificates, which is not supported", revocation);
    }
  }
  if (!settings.flag("hbase.client.netty.tls.verify.server.hostname", true)) security.hostNames = "ignore";
  security.authorities = settings.text({"hbase.rpc.tls.truststore.location"});
  security.certificate = settings.text({"hbase.rpc.tls.keystore.location"});
  if (!settings.text({"hbase.rpc.tls.keystore.password", "hbase.rpc.tls.truststore.password"}).empty()) {
    security.passwordFile = file;
  }
  return {};
}

}  // namespace

Result<Profile> readSiteFile(const std::filesystem::path& file) {
  SiteSettings settings;
  RS_TRY(settings.load(file));
  Security security;
  auto taken = takeKerberos(settings, security);
  if (taken) taken = takeTls(settings, file, security);
  if (!taken) return taken.error().during(file.string());
  const auto seeds = seedsOf(settings);
  if (!seeds) return seeds.error().during(file.string());
  std::string znode = settings.get({"zookeeper.znode.parent"}, hbase::kDefaultZnode);
  if (!znode.starts_with('/')) {
    return makeError(ErrorCode::InvalidArgument, "{}: zookeeper.znode.parent must start with /",
                     file.string());
  }
  return Profile{.address = hbase::ClusterAddress{*seeds, std::move(znode)}.text(),
                 .security = std::move(security)};
}

}  // namespace rowscope::connect
