#include "connect/credentials.h"

#include <absl/strings/ascii.h>
#include <absl/strings/str_split.h>

#include <algorithm>
#include <array>
#include <fstream>

#include "connect/site_settings.h"
#include "hbase/security/credentials.h"
#include "model/bytes.h"

namespace rowscope::connect {
namespace {

constexpr std::array kProtections = {hbase::Protection::Authentication, hbase::Protection::Integrity,
                                     hbase::Protection::Privacy};

Result<void> checkChoices(const Security& security) {
  for (const SecurityField& field : securityFields()) {
    const std::string& value = security.*field.value;
    const std::vector<std::string> choices = absl::StrSplit(field.form, '|');
    if (!value.empty() && choices.size() > 1 && std::ranges::count(choices, value) == 0) {
      return makeError(ErrorCode::InvalidArgument, "The setting {} takes {}, not '{}'", field.name,
                       field.form, readableBytes(value));
    }
  }
  return {};
}

Result<std::vector<hbase::Protection>> parseProtection(const std::string& list) {
  std::vector<hbase::Protection> levels;
  const std::vector<std::string> words = absl::StrSplit(list, ',');
  for (const std::string& word : words) {
    const auto* level =
        std::ranges::find(kProtections, absl::AsciiStrToLower(absl::StripAsciiWhitespace(word)),
                          [](hbase::Protection known) { return nameOf(known); });
    if (level == kProtections.end()) {
      return makeError(ErrorCode::InvalidArgument,
                       "The protection is authentication, integrity or privacy, not '{}'",
                       readableBytes(word));
    }
    levels.push_back(*level);
  }
  return levels;
}

Result<hbase::KerberosSettings> parseKerberos(const Security& security) {
  hbase::KerberosSettings kerberos{.principal = security.principal,
                                   .keytab = security.keytab,
                                   .ticketCache = security.ticketCache,
                                   .allowSimple = security.login == "kerberos-or-simple"};
  if (!security.serverPrincipal.empty()) kerberos.serverPrincipal = security.serverPrincipal;
  kerberos.masterPrincipal =
      security.masterPrincipal.empty() ? kerberos.serverPrincipal : security.masterPrincipal;
  if (!security.webPrincipal.empty()) kerberos.webPrincipal = security.webPrincipal;
  if (!security.protection.empty()) {
    RS_LET(kerberos.protection, parseProtection(security.protection));
  }
  return kerberos;
}

/// A user who has set one of these believes that the connection is secured, so it is never passed over.
Result<void> refuseUnused(const Security& security, std::initializer_list<std::string Security::*> unused,
                          std::string_view remedy) {
  for (const SecurityField& field : securityFields()) {
    if (!(security.*field.value).empty() && std::ranges::count(unused, field.value) > 0) {
      return makeError(ErrorCode::InvalidArgument, "The setting {} has no effect unless {}", field.name,
                       remedy);
    }
  }
  return {};
}

Result<void> readPasswords(const std::string& file, hbase::TlsSettings& tls) {
  if (file.ends_with(".xml")) {
    SiteSettings site;
    RS_TRY(site.load(file));
    tls.keyPassword = site.text({"hbase.rpc.tls.keystore.password"});
    tls.authoritiesPassword = site.text({"hbase.rpc.tls.truststore.password"});
    return {};
  }
  std::array<char, 1024> line{};
  if (!std::ifstream(file).getline(line.data(), line.size())) {
    return makeError(ErrorCode::LoginFailed, "Cannot read a password from the first line of {}", file);
  }
  tls.keyPassword = line.data();
  if (tls.keyPassword.ends_with('\r')) tls.keyPassword.pop_back();
  tls.authoritiesPassword = tls.keyPassword;
  return {};
}

}  // namespace

Result<hbase::SecuritySettings> parseSecurity(const Security& security) {
  RS_TRY(checkChoices(security));
  hbase::SecuritySettings settings{.tls = {.authorities = security.authorities,
                                           .certificate = security.certificate,
                                           .key = security.key,
                                           .verifyHostName = security.hostNames != "ignore"},
                                   .rpcOverTls = security.tls == "on",
                                   .webOverTls = security.web == "https"};
  if (security.login.starts_with("kerberos")) {
    RS_LET(settings.kerberos, parseKerberos(security));
  } else {
    RS_TRY(
        refuseUnused(security,
                     {&Security::principal, &Security::keytab, &Security::ticketCache, &Security::protection,
                      &Security::serverPrincipal, &Security::masterPrincipal, &Security::webPrincipal},
                     "login is kerberos"));
  }
  if (!settings.rpcOverTls && !settings.webOverTls) {
    RS_TRY(refuseUnused(security, {&Security::authorities, &Security::certificate, &Security::passwordFile},
                        "tls is on, or web is https"));
  }
  if (security.certificate.empty()) RS_TRY(refuseUnused(security, {&Security::key}, "a certificate is set"));
  return settings;
}

Result<hbase::Route> routeOf(const Profile& profile) {
  RS_LET(auto route, hbase::Route::parse(profile.hostMap, profile.proxy));
  RS_LET(auto settings, parseSecurity(profile.security));
  if (!settings.kerberos && !settings.rpcOverTls && !settings.webOverTls) return route;
  if (!profile.security.passwordFile.empty())
    RS_TRY(readPasswords(profile.security.passwordFile, settings.tls));
  RS_LET(route.credentials, hbase::Credentials::load(settings));
  return route;
}

Result<std::optional<remote::Pass>> passOf(const Profile& profile) {
  if (profile.security.pass.empty()) return std::optional<remote::Pass>();
  RS_LET(auto pass, remote::Pass::read(profile.security.pass));
  return std::optional(std::move(pass));
}

}  // namespace rowscope::connect
