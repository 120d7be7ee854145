#include "lessons/lab/commands.h"

#include <absl/strings/ascii.h>

#include <array>

#include "lessons/lab/activity.h"
#include "script/script.h"

namespace rowscope::lessons {
namespace {

std::string onRegion(std::string_view command, BytesView region, std::string_view arguments = {}) {
  const auto parts = parseRegionName(region).value_or(RegionNameParts());
  const std::string line = fmt::format("{} '{}'{}", command, parts.table.text(), arguments);
  return parts.startKey.empty() ? line : fmt::format("{}  # {}…", line, readableBytes(parts.startKey));
}

/// Without the attributes that are at their defaults.
Attributes chosenAttributes(Attributes attributes) {
  std::erase_if(attributes, [](const auto& entry) {
    const auto usual = defaultFamilyAttributes().find(entry.first);
    return usual != defaultFamilyAttributes().end() && usual->second == entry.second;
  });
  return attributes;
}

}  // namespace

std::string shellCommandFor(script::Request request) {
  constexpr size_t kHeaviest = 4096;
  const script::Requests requests = {std::move(request)};
  if (script::weightOf(requests) > kHeaviest) return {};
  const auto written = script::write(script::Language::Shell, requests);
  return written ? std::string(absl::StripAsciiWhitespace(written->code)) : "";
}

std::string commandFor(const api::GetRow& request) {
  return shellCommandFor(script::GetRows{tableOfRegion(request.region), {request.get}});
}

std::string commandFor(const api::MutateRow& request) {
  const TableName table = tableOfRegion(request.region);
  std::string change = shellCommandFor(script::WriteRow{table, request.mutations});
  if (!request.condition) return change;
  return fmt::format("{}  # if {}:{} is '{}'", change, readableBytes(request.condition->family),
                     readableBytes(request.condition->qualifier), readableBytes(request.condition->value));
}

std::string commandFor(const api::Multi& request) {
  if (request.regions.empty()) return {};
  size_t rows = 0;
  for (const api::RegionActions& region : request.regions) rows += region.actions.size();
  return fmt::format("lab_batch '{}', […]  # × {}", tableOfRegion(request.regions.front().region).text(),
                     rows);
}

std::string commandFor(const api::OpenScanner& request) {
  return shellCommandFor(script::ScanRows{tableOfRegion(request.region), request.scan});
}

std::string commandFor(const api::AggregateRegion& request) {
  constexpr std::array kNames = {"count", "sum", "min", "max", "average"};
  std::string arguments = fmt::format(", '{}'", kNames.at(static_cast<size_t>(request.aggregation)));
  for (const auto& [family, qualifiers] : request.scan.columns) {
    for (const Bytes& qualifier : qualifiers)
      arguments += fmt::format(", '{}:{}'", readableBytes(family), readableBytes(qualifier));
  }
  return onRegion("lab_aggregate", request.region, arguments);
}

std::string commandFor(const api::FlushRegion& request) { return onRegion("flush", request.region); }

std::string commandFor(const api::CompactRegion& request) {
  return onRegion(request.major ? "major_compact" : "compact", request.region);
}

std::string commandFor(const api::ModifyTable& request) {
  script::AlterTable alter{.table = request.schema.name, .attributes = request.schema.attributes};
  for (const FamilySchema& family : request.schema.families)
    alter.families[family.name] = chosenAttributes(family.attributes);
  return shellCommandFor(std::move(alter));
}

std::string commandFor(const api::ModifyFamily& request) {
  return shellCommandFor(script::AlterTable{
      request.table, {{request.family.name, chosenAttributes(request.family.attributes)}}});
}

std::string commandFor(const api::KillServer& request) {
  return fmt::format("lab_kill '{}'", request.server.address());
}

std::string commandFor(const api::MoveClock& request) {
  return fmt::format("lab_wait {}", request.byMs / 1000);
}

std::string commandFor(const api::ChangeSettings& request) {
  std::string lines;
  for (const auto& [name, value] : request.values)
    lines += fmt::format("{}lab_set '{}', '{}'", lines.empty() ? "" : "\n", name, value);
  return lines;
}

}  // namespace rowscope::lessons
