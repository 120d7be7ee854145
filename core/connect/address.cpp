#include "connect/address.h"

#include "os/files.h"

namespace rowscope::connect {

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

std::filesystem::path dataFolder() { return os::userDataFolder() / "rowscope"; }

std::filesystem::path configFolder() { return os::userConfigFolder() / "rowscope"; }

}  // namespace rowscope::connect
