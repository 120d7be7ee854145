#pragma once

#include <string>
#include <string_view>

// HBase masks some secrets itself, but which depends on its version and its settings.

namespace rowscope::hbase {

/// Masks all of a setting whose name speaks of a secret, and otherwise what maskSecrets() finds.
std::string maskSetting(std::string_view name, std::string_view value);

/// Masks what follows `password=` and its like, and the password in a URL.
std::string maskSecrets(std::string_view text);

}  // namespace rowscope::hbase
