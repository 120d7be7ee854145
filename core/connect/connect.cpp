#include "connect/connect.h"

#include "client/await.h"
#include "connect/credentials.h"
#include "hbase/stubs/cluster.h"
#include "host/host.h"
#include "remote/remote.h"
#include "replication/replication.h"

namespace rowscope::connect {
namespace {

Result<std::shared_ptr<api::Cluster>> openBackend(const Profile& profile, const std::string& address,
                                                  const api::Context& context,
                                                  std::optional<int> sandboxServers = {});

/// A peer outlives this run and belongs to the sandbox, so it cannot be temporary or lean on the user's
/// files.
Result<void> checkPeerAddress(const std::string& address) {
  const AddressKind kind = kindOf(address);
  if (kind == AddressKind::HBase || kind == AddressKind::Grpc || address.starts_with("sandbox:/")) {
    return validateAddress(Profile{.address = address});
  }
  return makeError(
      ErrorCode::InvalidArgument,
      "A peer is host:port:/znode, hbase://HOST[:PORT], grpc://HOST:PORT or sandbox:/DIR, not '{}'", address);
}

host::Options sandboxOptions(std::optional<int> servers) {
  const auto openPeer = [](const std::string& address, const api::Context& context) {
    return openBackend({}, address, context);
  };
  host::Options options{
      .sandbox = {.replicator = replication::replicateThrough({checkPeerAddress, openPeer})}};
  if (servers) options.sandbox.servers = *servers;
  return options;
}

Result<std::shared_ptr<api::Cluster>> openBackend(const Profile& profile, const std::string& address,
                                                  const api::Context& context,
                                                  std::optional<int> sandboxServers) {
  const std::string afterScheme = address.substr(address.find(':') + 1);
  switch (kindOf(address)) {
    case AddressKind::Sandbox:
      return host::open(afterScheme, sandboxOptions(sandboxServers), context);
    case AddressKind::Temporary:
      return host::openTemporary(sandboxOptions(sandboxServers));
    case AddressKind::Grpc:
      return remote::connect(afterScheme.substr(2));
    default: {
      RS_LET(auto cluster, hbase::ClusterAddress::parse(address));
      RS_LET(auto route, routeOf(profile));
      return hbase::open(std::move(cluster), std::move(route), context);
    }
  }
}

}  // namespace

Result<Profile> resolve(const std::string& address, const ProfileStore& store) {
  if (address.empty()) return Profile{.address = defaultAddress()};
  if (kindOf(address) != AddressKind::ProfileName) return Profile{.address = address};
  auto profile = store.find(address);
  if (profile || profile.error().code != ErrorCode::InvalidArgument) return profile;
  return makeError(ErrorCode::InvalidArgument, "{}. {}", profile.error().message, kAddressForms);
}

Result<Connection> open(const Profile& profile, const api::Context& context, client::Options options,
                        std::optional<int> sandboxServers) {
  client::assertMayBlock();
  RS_TRY(validateAddress(profile));
  RS_LET(const Profile whole, withFileRead(profile));
  const std::string& address = whole.address;
  RS_TRY(validateAddress(whole));
  std::shared_ptr<api::Cluster> cluster;
  if (kindOf(address) == AddressKind::Grpc) {
    RS_LET(const auto pass, passOf(whole));
    RS_LET(auto admission, remote::enter(address.substr(address.find("//") + 2), pass));
    cluster = std::move(admission.cluster);
    options.readOnly |= admission.readOnly;
  } else {
    RS_LET(cluster, openBackend(whole, address, context, sandboxServers));
  }
  options.readOnly |= profile.readOnly;
  return Connection{.client = std::make_shared<client::Client>(std::move(cluster), options),
                    .name = profile.name.empty() ? address : profile.name,
                    .colour = profile.colour,
                    .address = address,
                    .kind = kindOf(address),
                    .readOnly = options.readOnly};
}

Result<Connection> open(const std::string& address, const api::Context& context, client::Options options) {
  RS_LET(const auto profile, resolve(address));
  return open(profile, context, options);
}

}  // namespace rowscope::connect
