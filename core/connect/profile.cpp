#include "connect/profile.h"

#include <algorithm>
#include <cctype>
#include <cstdlib>
#include <utility>

#include "connect/address.h"
#include "connect/credentials.h"
#include "model/bytes.h"

namespace rowscope::connect {
namespace {

constexpr size_t kMaxProfileNameLength = 200;

Result<void> validateProfileName(const std::string& name) {
  if (name.empty()) return Error(ErrorCode::InvalidArgument, "A profile needs a name");
  if (name.size() > kMaxProfileNameLength || readableBytes(name) != name) {
    return makeError(ErrorCode::InvalidArgument,
                     "A profile's name is at most {} bytes of visible text, with no backslash",
                     kMaxProfileNameLength);
  }
  if (kindOf(name) != AddressKind::ProfileName || name.find(':') != std::string::npos) {
    return makeError(ErrorCode::InvalidArgument,
                     "The name '{}' would be taken for an address: leave out ':', '/', '.xml' and '.pass'",
                     name);
  }
  return {};
}

bool isColour(std::string_view text) {
  return text.size() == 7 && text[0] == '#' &&
         std::ranges::all_of(text.substr(1), [](unsigned char digit) { return std::isxdigit(digit); });
}

bool isRealCluster(AddressKind kind) { return kind == AddressKind::HBase || kind == AddressKind::SiteFile; }

Result<void> validateSecurity(Security security, AddressKind kind) {
  if (kind == AddressKind::Grpc || kind == AddressKind::PassFile) security.pass.clear();
  if (!security.pass.empty()) return Error(ErrorCode::InvalidArgument, "A pass works only with grpc://");
  if (!isRealCluster(kind) && security != Security()) {
    return Error(ErrorCode::InvalidArgument,
                 "Kerberos and TLS settings work only with an Apache HBase cluster");
  }
  // A site file may supply what these settings lack, so they are judged once it has been read.
  if (kind == AddressKind::HBase) RS_TRY(parseSecurity(security));
  return {};
}

}  // namespace

Profile newProfile(std::string name, std::string address) {
  const bool readOnly = isRealCluster(kindOf(address));
  return {.name = std::move(name), .address = std::move(address), .readOnly = readOnly};
}

Result<void> validateAddress(const Profile& profile) {
  const AddressKind kind = kindOf(profile.address);
  if (kind == AddressKind::ProfileName) {
    return makeError(ErrorCode::InvalidArgument, "'{}' is not an address. {}", readableBytes(profile.address),
                     kAddressForms);
  }
  if (profile.address == "sandbox:") {
    return Error(ErrorCode::InvalidArgument, "'sandbox:' needs a folder after it, as in sandbox:./data");
  }
  if (kind == AddressKind::Temporary && profile.address != "temp:") {
    return Error(ErrorCode::InvalidArgument,
                 "Nothing may follow 'temp:'. To choose a folder, use sandbox:DIR");
  }
  if (kind == AddressKind::HBase) RS_TRY(hbase::ClusterAddress::parse(profile.address));
  if (!isRealCluster(kind) && (!profile.hostMap.empty() || !profile.proxy.empty())) {
    return Error(ErrorCode::InvalidArgument, "A host map and a proxy work only with an Apache HBase cluster");
  }
  RS_TRY(hbase::Route::parse(profile.hostMap, profile.proxy));
  return validateSecurity(profile.security, kind);
}

Result<Profile> withFileRead(Profile profile) {
  const AddressKind kind = kindOf(profile.address);
  if (kind == AddressKind::SiteFile) {
    RS_LET(Profile site, readSiteFile(profile.address));
    site.security.overlay(profile.security);
    profile.address = std::move(site.address);
    profile.security = std::move(site.security);
  } else if (kind == AddressKind::PassFile) {
    RS_LET(const auto pass, remote::Pass::read(profile.address));
    profile.security.pass = std::exchange(profile.address, "grpc://" + pass.target);
  } else if (const char* named = std::getenv("ROWSCOPE_PASS");
             named && kind == AddressKind::Grpc && profile.security.pass.empty()) {
    profile.security.pass = named;
  }
  return profile;
}

Result<void> validate(const Profile& profile) {
  RS_TRY(validateProfileName(profile.name));
  if (!profile.colour.empty() && !isColour(profile.colour)) {
    return makeError(ErrorCode::InvalidArgument, "The colour '{}' is not of the form #rrggbb",
                     readableBytes(profile.colour));
  }
  return validateAddress(profile);
}

}  // namespace rowscope::connect
