#include <CLI/CLI.hpp>

#include <algorithm>

#include "cli/commands.h"
#include "cli/keyboard.h"
#include "cli/options.h"
#include "cli/top_view.h"
#include "client/attempts.h"
#include "model/text.h"

namespace rowscope::cli {
namespace {

struct TopArguments {
  std::string by = "region";
  std::string sort = "request_rate";
  std::vector<std::string> fields;
  std::optional<std::string> server;
  std::optional<std::string> space;
  std::optional<std::string> table;
  std::optional<double> interval;
  std::optional<uint64_t> iterations;
  size_t limit = SIZE_MAX;
  bool json = false;
};

constexpr auto kTopPatience = std::chrono::seconds(10);

Result<monitor::Figure> figureNamed(const std::string& id, monitor::Level level) {
  for (const monitor::Figure figure : figuresOf(level)) {
    if (infoOf(figure).id == id) return figure;
  }
  const std::string known =
      joinEach(figuresOf(level), ", ", [](monitor::Figure each) { return infoOf(each).id; });
  return makeError(ErrorCode::InvalidArgument, "A {} has no figure '{}'. It has {}",
                   kLevelNames[static_cast<size_t>(level)], id, known);
}

Result<TopView> topViewOf(const TopArguments& arguments) {
  TopView view{.level = static_cast<monitor::Level>(std::ranges::find(kLevelNames, arguments.by) -
                                                    kLevelNames.begin()),
               .scope = {arguments.server, arguments.space, arguments.table}};
  RS_LET(view.sort, figureNamed(arguments.sort, view.level));
  for (const std::string& id : arguments.fields) {
    RS_LET(view.fields.emplace_back(), figureNamed(id, view.level));
  }
  return view;
}

/// The first sample is only what the rates start from.
Result<void> printTops(monitor::Monitor& monitor, const TopView& view, const TopArguments& arguments,
                       Seconds interval, const api::Context& context) {
  RS_TRY(monitor.sample(context.within(kTopPatience)));
  for (uint64_t printed = 0; printed < arguments.iterations.value_or(1); ++printed) {
    client::sleepUntil(after(api::SteadyClock::now(), interval), context);
    RS_LET(const auto snapshot, monitor.sample(context.within(kTopPatience)));
    if (printed > 0 && !arguments.json) fmt::print("\n");
    arguments.json ? view.printAsJson(*snapshot, arguments.limit)
                   : view.print(*snapshot, arguments.limit, false);
    std::fflush(stdout);
  }
  return {};
}

Result<void> showTop(monitor::Monitor& monitor, TopView view, size_t limit, Seconds interval,
                     const api::Context& context) {
  constexpr size_t kOtherLines = 8;
  RS_LET(auto snapshot, monitor.sample(context.within(kTopPatience)));
  Keyboard keyboard;
  std::string trouble;
  for (auto due = after(api::SteadyClock::now(), interval); !context.stop.stop_requested();) {
    fmt::print("\x1B[H\x1B[J");
    view.print(*snapshot, std::min(limit, std::max(Keyboard::screenLines(), kOtherLines + 1) - kOtherLines),
               true);
    fmt::print(
        "{}\na s n t r u c: by  arrows: choose, sort  R: reverse  Enter: into  Backspace: all  q: quit",
        trouble);
    std::fflush(stdout);
    const std::string key = keyboard.nextKey(due, context);
    if (key == "q") break;
    if (!key.empty()) {
      view.press(key, *snapshot);
      continue;
    }
    const auto next = monitor.sample(context.within(kTopPatience));
    due = after(api::SteadyClock::now(), interval);
    trouble = next ? "" : "These figures are old: " + next.error().message;
    if (next) snapshot = *next;
  }
  return {};
}

Result<Exit> runTop(const TopArguments& arguments, const Invocation& invocation) {
  const auto view = topViewOf(arguments);
  if (!view) return misuse(view.error().message);
  RS_LET(const auto connection, invocation.connect());
  monitor::Monitor monitor(connection.client, nullptr);
  const Seconds interval = arguments.interval ? Seconds(*arguments.interval) : monitor.interval();
  const bool isLive = Keyboard::isAvailable() && !arguments.json && !arguments.iterations;
  const Result<void> shown = isLive ? showTop(monitor, *view, arguments.limit, interval, invocation.context)
                                    : printTops(monitor, *view, arguments, interval, invocation.context);
  if (!shown && !invocation.context.stop.stop_requested()) return shown.error();
  return Exit::Done;
}

}  // namespace

void addTopCommand(CLI::App& app) {
  auto arguments = std::make_shared<TopArguments>();
  auto& command = addCommand(
      app, "top", "Show live rates by region, server, table or namespace, with findings", arguments, runTop);
  command.add_option("--by", arguments->by, "What a line stands for")
      ->check(CLI::IsMember(std::vector<std::string>(kLevelNames.begin(), kLevelNames.end())))
      ->capture_default_str();
  command.add_option("--sort", arguments->sort, "The figure to sort by, highest first")
      ->capture_default_str();
  command
      .add_option("--fields", arguments->fields, "The figures to show, with commas. --json names them all")
      ->delimiter(',');
  command.add_option("--server", arguments->server, "Only this HOST:PORT");
  command.add_option("--namespace", arguments->space, "Only this namespace");
  command.add_option("--table", arguments->table, "Only this table")->check(isTableName());
  command.add_option("--limit", arguments->limit, "At most this many lines")->check(between(1, 1e9));
  addIntervalOption(command, arguments->interval);
  command
      .add_option("-n,--iterations", arguments->iterations,
                  "Print this many and end. Default: live on a terminal, and else 1")
      ->check(between(1, 1e18));
  addJsonFlag(command, arguments->json, "Print a line of JSON for each");
}

}  // namespace rowscope::cli
