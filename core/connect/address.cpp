#include "connect/address.h"

#include <pwd.h>
#include <unistd.h>

#include <cstdlib>

namespace rowscope::connect {
namespace {

std::filesystem::path homeFolder() {
  if (const char* home = std::getenv("HOME"); home && *home) return home;
  const passwd* account = getpwuid(getuid());
  return account ? account->pw_dir : ".";
}

// The XDG specification has relative paths ignored.
std::filesystem::path xdgFolder(const char* variable, const char* belowHome) {
  const char* value = std::getenv(variable);
  return (value && *value == '/' ? value : homeFolder() / belowHome) / "rowscope";
}

}  // namespace

AddressKind kindOf(std::string_view address) {
  if (address.starts_with("sandbox:")) return AddressKind::Sandbox;
  if (address.starts_with("temp:")) return AddressKind::Temporary;
  if (address.starts_with("hbase://")) return AddressKind::HBase;
  if (address.starts_with("grpc://")) return AddressKind::Grpc;
  if (address.ends_with(".pass")) return AddressKind::PassFile;
  const bool isPath = address.ends_with(".xml") || address.find('/') != std::string_view::npos;
  return isPath && address.find("://") == std::string_view::npos ? AddressKind::SiteFile
                                                                 : AddressKind::ProfileName;
}

std::string defaultAddress() { return "sandbox:" + (dataFolder() / "sandbox").string(); }

std::filesystem::path dataFolder() { return xdgFolder("XDG_DATA_HOME", ".local/share"); }

std::filesystem::path configFolder() { return xdgFolder("XDG_CONFIG_HOME", ".config"); }

}  // namespace rowscope::connect
