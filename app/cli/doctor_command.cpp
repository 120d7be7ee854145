#include <CLI/CLI.hpp>
#include <nlohmann/json.hpp>

#include "cli/commands.h"
#include "cli/options.h"
#include "cli/output.h"
#include "connect/doctor.h"

namespace rowscope::cli {
namespace {

std::string_view verdictOf(const connect::Check& check) {
  if (check.failed()) return "failed";
  return check.tolerated ? "warning" : "ok";
}

std::string_view originText(connect::Origin origin) {
  switch (origin) {
    case connect::Origin::Typed:
      return "the address that you gave";
    case connect::Origin::Proxy:
      return "the profile's proxy setting";
    case connect::Origin::ZooKeeper:
      return "ZooKeeper, where the cluster advertises it";
    case connect::Origin::Registry:
      return "the RPC registry, where the cluster advertises it";
    case connect::Origin::Master:
      return "the master's list of servers";
  }
  return {};
}

void printCheck(const connect::Check& check) {
  fmt::print("{:<8} {:<10} {}\n", verdictOf(check), nameOf(check.step), check.message);
  if (check.finding != connect::Finding::Ok) {
    if (!check.target.empty() && check.step != connect::Step::Login)
      fmt::print("{:<8} {:<10} {}\n", "", "from", originText(check.origin));
    fmt::print("{:<8} {:<10} {}\n", "", "fix", check.fix);
  }
  std::fflush(stdout);
}

Json diagnosisJson(const connect::Diagnosis& diagnosis) {
  const connect::Check* failure = diagnosis.failure();
  Json json = {{"ok", failure == nullptr},
               {"failed_step", failure ? Json(nameOf(failure->step)) : Json()},
               {"checks", Json::array()}};
  for (const connect::Check& check : diagnosis.checks) {
    json["checks"].push_back({{"step", nameOf(check.step)},
                              {"status", verdictOf(check)},
                              {"finding", nameOf(check.finding)},
                              {"target", check.target},
                              {"origin", nameOf(check.origin)},
                              {"mapped_to", check.mappedTo.empty() ? Json() : Json(check.mappedTo)},
                              {"message", check.message},
                              {"fix", check.fix.empty() ? Json() : Json(check.fix)},
                              {"offers", check.offers}});
  }
  return json;
}

}  // namespace

void addDoctorCommand(CLI::App& app) {
  struct Arguments {
    std::string address;
    bool json = false;
  };
  auto arguments = std::make_shared<Arguments>();
  const auto run = [arguments](const Invocation& invocation) -> Result<Exit> {
    if (!arguments->address.empty() && !invocation.cluster.empty()) {
      return misuse("Give the address either after --cluster or after doctor");
    }
    const std::string address = arguments->address + invocation.cluster;
    auto profile = connect::resolve(address);
    // A name that no profile has is a finding like any other.
    if (!profile && profile.error().code == ErrorCode::InvalidArgument)
      profile = connect::Profile{.address = address};
    RS_TRY(profile);
    RS_LET(const auto diagnosis,
           connect::diagnose(*profile, arguments->json ? nullptr : printCheck, invocation.context));
    if (arguments->json) printJson(diagnosisJson(diagnosis));
    return diagnosis.failure() ? Exit::Failed : Exit::Done;
  };
  auto& command =
      addCommand(app, "doctor", "Find out why a cluster cannot be reached, and how to fix it", run);
  command.add_option("ADDRESS", arguments->address, "The same as --cluster ADDRESS");
  addJsonFlag(command, arguments->json);
}

}  // namespace rowscope::cli
