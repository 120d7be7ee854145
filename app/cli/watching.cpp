#include "cli/watching.h"

#include <nlohmann/json.hpp>

#include "client/attempts.h"

namespace rowscope::cli {

/// The client would go on trying a lost cluster for minutes.
constexpr auto kSamplePatience = std::chrono::seconds(20);

Result<void> sampleFor(
    monitor::Monitor& monitor, std::optional<Seconds> duration, Seconds interval, const api::Context& context,
    const std::function<Result<void>(Result<std::shared_ptr<const monitor::Snapshot>>)>& take) {
  std::optional<api::Deadline> end;
  for (bool isLast = false; !context.stop.stop_requested();) {
    const auto started = api::SteadyClock::now();
    auto snapshot = monitor.sample(context.within(kSamplePatience));
    if (!snapshot && context.stop.stop_requested()) break;
    RS_TRY(take(std::move(snapshot)));
    if (isLast) break;
    if (!end) end = duration ? after(api::SteadyClock::now(), *duration) : api::Deadline::max();
    // A last sample hard on the heels of the one before would have few rows to go by.
    isLast = after(std::max(after(started, interval), api::SteadyClock::now()), interval / 2) > *end;
    client::sleepUntil(isLast ? *end : after(started, interval), context);
  }
  return {};
}

Json findingsJson(const monitor::Snapshot& snapshot) {
  Json list = Json::array();
  for (const monitor::Finding& finding : snapshot.findings) {
    const monitor::Wording& wording = wordingOf(finding.cause);
    const bool ofTable = !finding.table.text().empty();
    list.push_back({{"kind", wording.kind},
                    {"severity", wording.severity == monitor::Severity::Problem ? "problem" : "warning"},
                    {"title", titleOf(finding)},
                    {"evidence", fillBlanks(wording.evidence, finding)},
                    {"remedy", fillBlanks(wording.remedy, finding)},
                    {"commands", finding.commands},
                    {"server", finding.server.empty() ? Json() : Json(finding.server.text())},
                    {"table", ofTable ? Json(finding.table.text()) : Json()},
                    {"start", ofTable ? Json(escapeBytes(finding.startKey)) : Json()},
                    {"end", ofTable ? Json(escapeBytes(finding.endKey)) : Json()}});
  }
  return list;
}

void addFigures(Json& json, const monitor::RollUp& row, const std::vector<monitor::Figure>& figures) {
  for (const monitor::Figure figure : figures) {
    const monitor::FigureInfo& info = infoOf(figure);
    const std::optional<double> value = row[figure];
    const bool isWhole = info.unit == monitor::Unit::Count || info.unit == monitor::Unit::Size ||
                         info.unit == monitor::Unit::Time;
    if (json.contains(info.id)) continue;
    json[info.id] = nullptr;
    if (value) json[info.id] = isWhole ? Json(std::llround(*value)) : Json(*value);
  }
}

std::string censusText(const monitor::Snapshot& snapshot) {
  return fmt::format("Servers: {} live, {} dead. Regions: {} open, {} in transition.",
                     snapshot.servers.size(), snapshot.deadServers.size(), snapshot.regions.size(),
                     snapshot.inTransition.size());
}

std::string titleOf(const monitor::Finding& finding) {
  return fillBlanks(wordingOf(finding.cause).title, finding);
}

void printFindings(const monitor::Snapshot& snapshot) {
  if (snapshot.findings.empty()) fmt::print("\nNo findings.\n");
  for (const monitor::Finding& finding : snapshot.findings) {
    const monitor::Wording& wording = wordingOf(finding.cause);
    fmt::print("\n{} [{}]\n{}\n{}\n{}", titleOf(finding), wording.kind, fillBlanks(wording.evidence, finding),
               fillBlanks(wording.remedy, finding), finding.commands);
  }
}

}  // namespace rowscope::cli
