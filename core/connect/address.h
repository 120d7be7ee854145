#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

namespace rowscope::connect {

/// The forms that `--cluster` takes.
enum class AddressKind : uint8_t {
  Sandbox,      ///< `sandbox:DIR`
  Temporary,    ///< `temp:`, a sandbox that is thrown away at exit
  HBase,        ///< `hbase://HOST[:PORT][,...][/ZNODE]`
  Grpc,         ///< `grpc://HOST:PORT`
  PassFile,     ///< The path of a `.pass` file, which opens a sandbox on another machine
  SiteFile,     ///< The path of an hbase-site.xml: anything with a slash, or that ends in `.xml`
  ProfileName,  ///< Anything else
};

/// For error messages.
constexpr std::string_view kAddressForms =
    "An address is hbase://HOST[:PORT], the path of an hbase-site.xml, sandbox:DIR, temp:, "
    "grpc://HOST:PORT or the path of a .pass file";

/// Judges by the text alone.
AddressKind kindOf(std::string_view address);

/// The user's own sandbox, in the XDG data folder.
std::string defaultAddress();

/// Rowscope's folders under $XDG_DATA_HOME and $XDG_CONFIG_HOME. They may not exist yet.
std::filesystem::path dataFolder();
std::filesystem::path configFolder();

}  // namespace rowscope::connect
