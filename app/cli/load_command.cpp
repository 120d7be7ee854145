#include <CLI/CLI.hpp>
#include <nlohmann/json.hpp>

#include <algorithm>

#include "cli/commands.h"
#include "cli/options.h"
#include "cli/output.h"
#include "model/units.h"
#include "workload/traffic.h"

namespace rowscope::cli {
namespace {

struct LoadArguments {
  std::string table;
  std::string pattern = workload::infoOf(workload::Pattern::Trips).id;
  workload::Traffic traffic;
  std::optional<double> seconds;
  bool json = false;
};

std::string trafficText(const workload::TrafficCounts& counts) {
  const double rate =
      counts.seconds > 0 ? static_cast<double>(counts.reads + counts.writes) / counts.seconds : 0;
  return fmt::format("{} reads and {} writes in {:.1f} s ({} a second)", countText(counts.reads),
                     countText(counts.writes), counts.seconds, countText(std::llround(rate)));
}

Result<Exit> runLoad(LoadArguments arguments, const Invocation& invocation) {
  constexpr double kDefaultSeconds = 10;
  workload::Traffic& traffic = arguments.traffic;
  if (const auto valid = validate(traffic); !valid) return misuse(valid.error().message);
  RS_LET(const auto connection, invocation.connect());
  traffic.pattern =
      std::ranges::find(workload::patterns(), arguments.pattern, &workload::PatternInfo::id)->pattern;
  if (!arguments.table.empty()) traffic.table = arguments.table;
  const std::string table = tableOf(traffic).text();
  if (const double seconds = arguments.seconds.value_or(traffic.operations ? 0 : kDefaultSeconds);
      seconds > 0) {
    traffic.duration = std::chrono::milliseconds(std::llround(seconds * 1000));
  }

  const auto counts = [&] {
    ProgressLine line;
    const auto progress = [&](const workload::TrafficCounts& soFar) {
      line.show(soFar.loadedShare ? fmt::format("Loading {}: {:.0f}%", table, *soFar.loadedShare * 100)
                                  : trafficText(soFar));
    };
    return workload::runTraffic(*connection.client, traffic, progress, invocation.context);
  }();
  if (!counts) return counts.error();
  if (arguments.json) {
    printJson({{"table", table},
               {"pattern", arguments.pattern},
               {"operations", counts->operations},
               {"reads", counts->reads},
               {"writes", counts->writes},
               {"seconds", counts->seconds}});
  } else {
    fmt::print("{}: {}\n", table, trafficText(*counts));
  }
  return Exit::Done;
}

}  // namespace

void addLoadCommand(CLI::App& app) {
  auto arguments = std::make_shared<LoadArguments>();
  auto& traffic = arguments->traffic;
  auto& command = addCommand(app, "load", "Generate reads and writes", arguments, runLoad);
  command
      .add_option("TABLE,--table", arguments->table,
                  "Use this table's own rows; writes put cells back unchanged. Default: trip_order for "
                  "the pattern trips and rowscope_traffic for the others, loaded if need be")
      ->check(isTableName());
  std::vector<std::string> ids;
  std::string help = "Which rows to go to";
  for (const workload::PatternInfo& pattern : workload::patterns()) {
    ids.emplace_back(pattern.id);
    help += fmt::format("\n{}: {}", pattern.id, pattern.help);
  }
  command.add_option("--pattern", arguments->pattern, help)->check(CLI::IsMember(ids))->capture_default_str();
  command.add_option("--seconds", arguments->seconds, "How long to run; 0 is until Ctrl-C. Default: 10")
      ->check(between(0, 1e9));
  command.add_option("--operations", traffic.operations, "Stop after this many")->check(between(1, 1e18));
  command.add_option("--rate", traffic.rate, "Operations a second; 0 is as fast as possible")
      ->check(between(0, 1e9))
      ->capture_default_str();
  command
      .add_option("--read-share", traffic.readShare,
                  "The share of reads. Default: 0 for sequential, 0.95 for scan-heavy, else 0.8")
      ->check(between(0, 1));
  command.add_option("--threads", traffic.threads, "Calls in flight")
      ->check(between(1, 256))
      ->capture_default_str();
  command.add_option("--seed", traffic.seed, "For the choice of rows")->capture_default_str();
  addJsonFlag(command, arguments->json);
}

}  // namespace rowscope::cli
