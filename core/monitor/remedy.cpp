#include "monitor/remedy.h"

#include "api/internals.h"
#include "script/run.h"
#include "script/script.h"

namespace rowscope::monitor {
namespace {

script::Request requestFor(const Step& step) {
  using enum Step::Action;
  switch (step.action) {
    case Split:
      return api::SplitRegion{.region = step.region,
                              .key = step.value.empty() ? std::nullopt : std::optional(step.value)};
    case Merge:
      return api::MergeRegions{.regions = {step.region, step.other}};
    case Move:
      return api::MoveRegion{.region = step.region, .target = step.server};
    case Flush:
      return script::Flush{.table = step.region.table, .region = step.region};
    case MajorCompact:
      return script::Compact{.table = step.region.table, .major = true, .region = step.region};
    case SwitchBalancerOn:
      return api::SetBalancer{.on = true};
    case ChangeSetting:
      return script::CliCommand{{"settings", step.name + "=" + step.value}};
    case AddServer:
      return script::CliCommand{{"server", "add"}};
    case RestartServer:
      return script::CliCommand{{"server", "restart", step.server.text()}};
    case Balance:
      break;
  }
  return api::Balance{};
}

Result<void> takeStep(client::Client& client, const Step& step, const api::Context& context) {
  using enum Step::Action;
  if (step.action == ChangeSetting)
    return client.call(api::ChangeSettings{.values = {{step.name, step.value}}}, context);
  if (step.action == AddServer) {
    RS_TRY(client.call(api::AddServer{}, context));
  } else if (step.action == RestartServer) {
    RS_TRY(client.call(api::RestartServer{.server = step.server}, context));
  } else if (step.action == Balance) {
    // It declines while it is switched off or regions are in transition, and then runs later by itself.
    RS_TRY(client.call(api::Balance{}, context));
  } else {
    RS_TRY(script::run(client, requestFor(step), context));
  }
  return {};
}

}  // namespace

std::string shellTextOf(const script::Request& request) {
  if (const auto* command = std::get_if<script::CliCommand>(&request))
    return script::commandLine(*command) + "\n";
  const auto written = script::write(script::Language::Shell, {request});
  if (!written) return "";
  return written->code.ends_with('\n') ? written->code : written->code + "\n";
}

script::Requests requestsFor(std::span<const Step> steps) {
  script::Requests requests;
  for (const Step& step : steps) requests.push_back(requestFor(step));
  return requests;
}

std::string commandsFor(std::span<const Step> steps) {
  std::string commands;
  for (const Step& step : steps) commands += shellTextOf(requestFor(step));
  return commands;
}

Result<void> applyRemedy(client::Client& client, const Finding& finding, const api::Context& context) {
  if (finding.steps.empty())
    return Error(ErrorCode::Unsupported, "This remedy can be copied, but not applied");
  for (const Step& step : finding.steps) RS_TRY(takeStep(client, step, context));
  return {};
}

}  // namespace rowscope::monitor
