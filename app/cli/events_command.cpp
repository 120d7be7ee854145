#include <CLI/CLI.hpp>
#include <nlohmann/json.hpp>

#include "api/internals.h"
#include "cli/commands.h"
#include "cli/options.h"
#include "cli/output.h"
#include "monitor/inspection.h"

namespace rowscope::cli {
namespace {

struct EventsArguments {
  bool follow = false;
  bool json = false;
};

void printEvent(const Event& event, bool json) {
  if (!json) return fmt::print("{}\n", monitor::eventText(event));
  printJsonLine({{"sequence", event.sequence},
                 {"time_ms", event.timeMs},
                 {"kind", monitor::nameOf(event.kind)},
                 {"server", event.server.empty() ? "" : event.server.text()},
                 {"region", escapeBytes(event.region)},
                 {"what", event.what.text()},
                 {"reason", event.reason.text()}});
}

Result<Exit> runEvents(const EventsArguments& arguments, const Invocation& invocation) {
  constexpr uint32_t kWaitMs = 10'000;
  RS_LET(const auto connection, invocation.connect());
  api::ReadEvents request{.waitMs = arguments.follow ? kWaitMs : 0};
  do {
    const auto events = connection.client->call(request, invocation.context);
    if (!events)
      return events.error().code == ErrorCode::Cancelled ? Result<Exit>(Exit::Done) : events.error();
    for (const Event& event : *events) {
      printEvent(event, arguments.json);
      request.after = event.sequence;
    }
    std::fflush(stdout);
  } while (arguments.follow);
  return Exit::Done;
}

}  // namespace

void addEventsCommand(CLI::App& app) {
  auto arguments = std::make_shared<EventsArguments>();
  auto& command = addCommand(
      app, "events", "Show the sandbox's flushes, splits, recoveries and other events, with their reasons",
      arguments, runEvents);
  command.add_flag("-f,--follow", arguments->follow, "Go on until Ctrl-C");
  addJsonFlag(command, arguments->json, "Print a line of JSON for each");
}

}  // namespace rowscope::cli
