#include "connect/doctor.h"

#include <algorithm>
#include <array>

#include "client/await.h"
#include "connect/advice.h"
#include "connect/connect.h"
#include "connect/credentials.h"
#include "connect/hbase_checks.h"
#include "hbase/stubs/probes.h"

namespace rowscope::connect {
namespace {

Result<Profile> checkedProfile(const Profile& profile) {
  RS_TRY(validateAddress(profile));
  RS_LET(Profile whole, withFileRead(profile));
  RS_TRY(validateAddress(whole));
  return whole;
}

Check checkSandbox(const Profile& profile, const api::Context& context) {
  const auto connection = open(profile, context);
  const auto status =
      connection ? connection->client->call(api::GetClusterStatus{}, context) : connection.error();
  if (status) {
    return {.step = Step::Sandbox,
            .target = profile.address,
            .message = fmt::format("The sandbox answers. Region servers: {}", status->servers.size())};
  }
  const bool refused = status.error().code == ErrorCode::LoginFailed;
  return {.step = refused ? Step::Login : Step::Sandbox,
          .finding = refused ? Finding::BadPass : Finding::Failed,
          .target = profile.address,
          .message = status.error().message};
}

}  // namespace

const Check* Diagnosis::failure() const {
  const auto found = std::ranges::find_if(checks, &Check::failed);
  return found == checks.end() ? nullptr : &*found;
}

Result<Diagnosis> diagnose(const Profile& profile, const std::function<void(const Check&)>& onCheck,
                           const api::Context& context) {
  client::assertMayBlock();
  Diagnosis diagnosis;
  const auto report = [&](Check check) {
    // What a cancelled check saw says nothing about the cluster.
    if (context.stop.stop_requested()) return;
    check.fix = fixFor(check);
    diagnosis.checks.push_back(std::move(check));
    if (onCheck) onCheck(diagnosis.checks.back());
  };

  const api::Context limited = context.within(hbase::kReachLimit);
  if (const auto whole = checkedProfile(profile); !whole) {
    report({.finding = Finding::BadAddress, .target = profile.address, .message = whole.error().message});
  } else {
    report({.target = whole->address, .message = whole->address});
    if (kindOf(whole->address) != AddressKind::HBase) {
      report(checkSandbox(*whole, limited));
    } else if (const auto route = routeOf(*whole)) {
      checkHBase(*hbase::ClusterAddress::parse(whole->address), *route, report, limited);
    } else {
      report({.step = Step::Login, .finding = Finding::BadTlsFile, .message = route.error().message});
    }
  }
  if (context.stop.stop_requested()) return context.check().error();
  return diagnosis;
}

std::string_view nameOf(Step step) {
  constexpr std::array kNames = {"address", "proxy", "name",   "port", "zookeeper", "registry",
                                 "znode",   "login", "master", "meta", "server",    "sandbox"};
  static_assert(kNames.size() == static_cast<size_t>(Step::Sandbox) + 1);
  return kNames[static_cast<size_t>(step)];
}

std::string_view nameOf(Finding finding) {
  constexpr std::array kNames = {"ok",
                                 "bad_address",
                                 "proxy_unreachable",
                                 "name_not_resolved",
                                 "nothing_listening",
                                 "no_route",
                                 "no_answer",
                                 "web_port",
                                 "thrift_port",
                                 "other_protocol",
                                 "wrong_znode",
                                 "no_master",
                                 "meta_unavailable",
                                 "no_region_servers",
                                 "kerberos_required",
                                 "kerberos_not_offered",
                                 "no_ticket",
                                 "ticket_expired",
                                 "wrong_principal",
                                 "wrong_realm",
                                 "clock_skew",
                                 "kdc_unreachable",
                                 "protection_mismatch",
                                 "login_refused",
                                 "tls_required",
                                 "tls_not_offered",
                                 "untrusted_certificate",
                                 "wrong_host_name",
                                 "client_certificate",
                                 "bad_tls_file",
                                 "bad_pass",
                                 "failed"};
  static_assert(kNames.size() == static_cast<size_t>(Finding::Failed) + 1);
  return kNames[static_cast<size_t>(finding)];
}

std::string_view nameOf(Origin origin) {
  constexpr std::array kNames = {"typed", "proxy", "zookeeper", "registry", "master"};
  static_assert(kNames.size() == static_cast<size_t>(Origin::Master) + 1);
  return kNames[static_cast<size_t>(origin)];
}

}  // namespace rowscope::connect
