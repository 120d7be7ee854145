#include "cli/top_view.h"
#include "model/text.h"

#include <fmt/chrono.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace rowscope::cli {
namespace {

using monitor::Figure;
using monitor::Level;
using monitor::RollUp;

std::string cellText(const RollUp& row, Figure figure) {
  const std::optional<double> value = row[figure];
  return value ? figureText(figure, *value) : "-";
}

/// Empty for the whole cluster.
std::string scopeText(const monitor::Snapshot& snapshot, const monitor::Scope& scope) {
  std::vector<std::string> parts;
  if (scope.server) parts.push_back("server " + *scope.server);
  if (scope.space) parts.push_back("namespace " + *scope.space);
  if (scope.table) parts.push_back("table " + scope.table->text());
  if (parts.empty()) return {};
  const bool isEmpty = rollUp(snapshot, Level::Table, scope).empty();
  return fmt::format("Only {}{}", joinEach(parts, ", ", std::identity()),
                     isEmpty ? ": no region is open there" : "");
}

void printTopSummary(const monitor::Snapshot& snapshot, const monitor::Scope& scope) {
  const RollUp all = rollUp(snapshot, Level::Cluster).front();
  fmt::print("{:%T}  {}  master {}\n{} Rows/s: {}\n", fmt::localtime(snapshot.timeMs / 1000),
             snapshot.version, snapshot.master.address(), censusText(snapshot),
             cellText(all, Figure::RequestRate));
  const std::string titles = joinEach(snapshot.findings, "; ", titleOf);
  fmt::print("Findings: {}\n{}\n", titles.empty() ? "none" : titles, scopeText(snapshot, scope));
}

}  // namespace

std::vector<RollUp> TopView::rowsOf(const monitor::Snapshot& snapshot) const {
  std::vector<RollUp> rows = rollUp(snapshot, level, scope);
  std::ranges::stable_sort(rows, [&](const RollUp& left, const RollUp& right) {
    return ascending ? left[sort] < right[sort] : left[sort] > right[sort];
  });
  return rows;
}

std::vector<Figure> TopView::columns() const {
  std::vector<Figure> figures = fields.empty() ? mainFiguresOf(level) : fields;
  if (fields.empty() && std::ranges::count(figures, Figure::RequestRate) == 0)
    figures.insert(figures.begin(), Figure::RequestRate);
  if (std::ranges::count(figures, sort) == 0) figures.push_back(sort);
  return figures;
}

void TopView::print(const monitor::Snapshot& snapshot, size_t mostRows, bool withCursor) const {
  printTopSummary(snapshot, scope);
  const std::vector<RollUp> rows = rowsOf(snapshot);
  const std::vector<Figure> figures = columns();
  std::vector<std::vector<std::string>> lines = {
      {std::string(withCursor ? "  " : "").append(kLevelNames[static_cast<size_t>(level)])}};
  if (level == Level::Region) lines[0].emplace_back("server");
  const size_t firstNumeric = lines[0].size();
  for (const Figure figure : figures)
    lines[0].push_back(std::string(figure == sort ? "*" : "") + infoOf(figure).title);

  const size_t first = cursor < mostRows ? 0 : cursor + 1 - mostRows;
  for (size_t index = first; index < rows.size() && index - first < mostRows; ++index) {
    const std::string_view mark = index == cursor ? "> " : "  ";
    auto& line = lines.emplace_back(1, std::string(withCursor ? mark : "") + rows[index].label);
    if (rows[index].region) line.push_back(rows[index].region->server.address());
    for (const Figure figure : figures) line.push_back(cellText(rows[index], figure));
  }
  printTable(lines, firstNumeric);
}

void TopView::printAsJson(const monitor::Snapshot& snapshot, size_t mostRows) const {
  Json json = {{"time_ms", snapshot.timeMs},
               {"by", kLevelNames[static_cast<size_t>(level)]},
               {"rows", Json::array()},
               {"findings", findingsJson(snapshot)}};
  for (const RollUp& row : rowsOf(snapshot)) {
    if (json["rows"].size() == mostRows) break;
    Json entry = {{"name", escapeBytes(row.subject.key)}};
    if (row.region) entry["server"] = row.region->server.address();
    addFigures(entry, row, fields.empty() ? figuresOf(level) : fields);
    json["rows"].push_back(std::move(entry));
  }
  printJsonLine(json);
}

void TopView::press(std::string_view key, const monitor::Snapshot& snapshot) {
  constexpr std::string_view kLevelKeys = "asntruc";
  const std::vector<RollUp> rows = rowsOf(snapshot);
  const Level before = level;
  if (const size_t chosen = kLevelKeys.find(key); key.size() == 1 && chosen != std::string_view::npos) {
    level = static_cast<Level>(chosen);
  } else if (key == "\x1B[A" && cursor > 0) {
    --cursor;
  } else if (key == "\x1B[B" && cursor + 1 < rows.size()) {
    ++cursor;
  } else if (key == "\x1B[C" || key == "\x1B[D") {
    const std::vector<Figure> figures = columns();
    const size_t place = std::ranges::find(figures, sort) - figures.begin();
    sort = figures[(place + (key == "\x1B[C" ? 1 : figures.size() - 1)) % figures.size()];
  } else if (key == "R") {
    ascending = !ascending;
  } else if (key == "\x7F") {
    scope = {};
  } else if (key == "\n" && cursor < rows.size() && level < Level::Region) {
    const Bytes& name = rows[cursor].subject.key;
    if (level == Level::Server) scope.server = name;
    if (level == Level::Namespace) scope.space = name;
    if (level == Level::Table) scope.table = name;
    level = level == Level::Server ? Level::Region : static_cast<Level>(static_cast<int>(level) + 1);
  }
  if (level == before) return;
  cursor = 0;
  if (std::ranges::count(figuresOf(level), sort) == 0) sort = Figure::RequestRate;
}

}  // namespace rowscope::cli
