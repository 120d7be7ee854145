#pragma once

#include <optional>

#include "connect/profile.h"
#include "hbase/rpc/endpoint.h"
#include "hbase/security/settings.h"
#include "remote/pass.h"

// From what a profile says about security to what the backends log in with.

namespace rowscope::connect {

/// Without the passwords. Touches neither the network nor the disk.
Result<hbase::SecuritySettings> parseSecurity(const Security& security);

/// The host map, the proxy and the credentials of a profile for Apache HBase. Reads the files that it names.
Result<hbase::Route> routeOf(const Profile& profile);

/// Nothing if the profile names none.
Result<std::optional<remote::Pass>> passOf(const Profile& profile);

}  // namespace rowscope::connect
