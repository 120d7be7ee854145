#include "tester/analysis/evaluation.h"

#include <algorithm>
#include <cmath>

namespace rowscope::tester {
namespace {

/// The same stretch of time in windows that are `factor` times as wide.
Windows widened(Windows windows, size_t factor) {
  for (uint16_t& window : windows.ofRecord) window = static_cast<uint16_t>(window / factor);
  windows.count = (windows.count + factor - 1) / factor;
  return windows;
}

/// Whether the writes crowd into one eighth of the rows at a time, whatever the user's splits. Such an eighth
/// takes only its share in the end, so the crowd must be moving.
Result<void> checkMovingHotSpot(const Scenario& scenario, const KeySet& keys,
                                std::vector<Finding>& findings) {
  constexpr int kRanges = 8;
  constexpr uint64_t kFewestWrites = 20;  // In a window, or chance could crowd them.
  RS_LET(const auto points, resolveSplits(fmt::format("quantiles:{}", kRanges), keys));
  RS_LET(WriteAnalysis probe, analyzeWrites(keys, scenario.windows, points, kRanges, 0));
  if (probe.typical.writes > 0 && probe.typical.writes < kFewestWrites) {
    const Windows wider = widened(scenario.windows, 2 * kFewestWrites / probe.typical.writes);
    RS_LET(probe, analyzeWrites(keys, wider, points, kRanges, 0));
  }
  const bool evenInTotal = probe.overallLoad < kRanges * 0.4;
  if (evenInTotal && probe.typical.writes >= kFewestWrites && probe.typical.regionShare >= 0.7) {
    findings.push_back({.kind = FindingKind::MovingHotSpot,
                        .severity = Severity::Problem,
                        .ratio = probe.typical.regionShare});
  }
  return {};
}

void checkWrites(const WriteAnalysis& writes, std::vector<Finding>& findings) {
  if (writes.writes == 0) return;
  const auto servers = static_cast<double>(writes.servers.size());
  // Even a perfect hash is uneven in a small window: allow three standard deviations.
  const auto isHot = [&](double load, uint64_t count) {
    return load > std::max(kHotLoad, 1 + 3 * std::sqrt(servers / static_cast<double>(count)));
  };
  const bool hotInWindows = isHot(writes.typical.serverLoad, writes.typical.writes);
  const bool hotThroughout = writes.typical.serverLoad > kHotLoad && isHot(writes.overallLoad, writes.writes);
  if (writes.regions.size() < writes.servers.size()) {
    findings.push_back({.kind = FindingKind::TooFewRegions,
                        .severity = Severity::Problem,
                        .count = writes.servers.size() - writes.regions.size()});
  } else if (hotInWindows || hotThroughout) {
    findings.push_back(
        {.kind = FindingKind::HotServer, .severity = Severity::Problem, .ratio = writes.typical.serverLoad});
  }

  const auto regions = static_cast<double>(writes.regions.size());
  const auto used =
      std::ranges::count_if(writes.regions, [](const RegionWrites& region) { return region.writes > 0; });
  const double share =
      static_cast<double>(std::ranges::max_element(writes.regions, {}, &RegionWrites::writes)->writes) /
      static_cast<double>(writes.writes);
  const bool enoughWrites = writes.writes >= 10 * writes.regions.size();
  if (enoughWrites && writes.automaticSplits == 0 &&
      (static_cast<double>(used) <= 0.75 * regions || share * regions > 3)) {
    findings.push_back({.kind = FindingKind::SplitsMismatch,
                        .severity = Severity::Warning,
                        .count = static_cast<uint64_t>(used),
                        .ratio = share});
  }
}

void checkReads(const ReadAnalysis& reads, uint64_t rows, std::vector<Finding>& findings) {
  constexpr size_t kManyRequests = 32;
  ReadQuery query = reads.query;
  query.typed.reset();
  const auto add = [&](FindingKind kind, Severity severity, uint64_t count, double ratio) {
    findings.push_back({kind, severity, formatQuery(query), {}, count, ratio, query});
  };
  const double ratio = reads.best.counts.readPerReturned();
  if (reads.best.example.access == Access::FullScan) {
    add(FindingKind::FullScan, ratio > kWastefulRead ? Severity::Problem : Severity::Warning, 0, ratio);
  } else if (ratio > kWastefulRead) {
    add(FindingKind::WastefulRead, Severity::Warning, 0, ratio);
  }
  if (const size_t requests = reads.best.requests; requests > 1) {
    add(FindingKind::ManyRequests, requests > kManyRequests ? Severity::Warning : Severity::Note, requests,
        0);
  }
  if (!reads.typed) return;
  const ReadCounts& typed = reads.typed->counts;
  const auto perCase = [&](uint64_t sum) { return (sum + reads.cases - 1) / reads.cases; };
  if (typed.missed > 0) add(FindingKind::RangeMisses, Severity::Problem, perCase(typed.missed), 0);
  if (typed.tooMany() > 0) {
    add(FindingKind::RangeTooWide, Severity::Problem, perCase(typed.tooMany()),
        static_cast<double>(typed.read) / static_cast<double>(rows * reads.cases));
  }
}

void checkSource(const Records& records, std::vector<Finding>& findings) {
  if (records.skippedLines > 0) {
    findings.push_back(
        {FindingKind::SkippedLines, Severity::Warning, {}, records.firstSkipped, records.skippedLines});
  }
  if (records.partial) findings.push_back({FindingKind::PartialSample, Severity::Note});
}

}  // namespace

const Finding* Evaluation::find(FindingKind kind) const {
  const auto found = std::ranges::find(findings, kind, &Finding::kind);
  return found == findings.end() ? nullptr : &*found;
}

Result<Evaluation> evaluate(const Scenario& scenario, const Design& design, const api::Context& context) {
  RS_LET(const KeySet keys, KeySet::build(*scenario.records, design.recipe, context));
  Evaluation result{.design = design, .keys = measureKeys(scenario, keys)};
  RS_LET(result.splitPoints, resolveSplits(design.splits, keys));
  RS_LET(result.writes, analyzeWrites(keys, scenario.windows, result.splitPoints, scenario.conditions.servers,
                                      scenario.conditions.splitAtRows));
  for (const PreparedQuery& query : scenario.queries) {
    RS_TRY(context.check());
    RS_LET(result.reads.emplace_back(), analyzeReads(scenario, keys, query));
    checkReads(result.reads.back(), result.keys.rows, result.findings);
  }
  checkKeys(scenario, keys, result.keys, result.findings);
  RS_TRY(checkMovingHotSpot(scenario, keys, result.findings));
  checkWrites(result.writes, result.findings);
  checkSource(*scenario.records, result.findings);
  std::ranges::stable_sort(result.findings, [](const Finding& a, const Finding& b) {
    return a.severity != b.severity ? a.severity > b.severity : a.kind < b.kind;
  });
  return result;
}

}  // namespace rowscope::tester
