#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "connect/security.h"
#include "model/result.h"

namespace rowscope::connect {

/// How to reach one cluster.
struct Profile {
  std::string name;
  std::string colour;   ///< `#rrggbb`, or empty.
  std::string address;  ///< Any form but a profile's name.
  bool readOnly = false;

  /// From the names that an HBase cluster advertises to reachable ones. Each side is `HOST` or `HOST:PORT`.
  std::map<std::string, std::string> hostMap;
  std::string proxy;  ///< `HOST:PORT` of a SOCKS5 proxy for an HBase cluster, or empty.
  Security security;

  bool operator==(const Profile&) const = default;
};

/// A profile with the safe default: read-only if the address is an Apache HBase cluster's.
Profile newProfile(std::string name, std::string address);

/// The `hbase://` address and the security that an hbase-site.xml describes. Its passwords stay in it.
Result<Profile> readSiteFile(const std::filesystem::path& file);

/// If the address is a site file or a pass, the profile with what that file says in its place. What the
/// profile sets itself wins. A `grpc://` address with no pass takes the one that $ROWSCOPE_PASS names.
Result<Profile> withFileRead(Profile profile);

/// Names the first field that is malformed. Touches neither the network nor the disk.
Result<void> validate(const Profile& profile);

/// The same for the address, the host map, the proxy and the security alone.
Result<void> validateAddress(const Profile& profile);

}  // namespace rowscope::connect
