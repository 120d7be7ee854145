#include <algorithm>

#include "model/phrase.h"
#include "model/text.h"
#include "model/units.h"
#include "recipe/times.h"
#include "tester/output/report.h"

namespace rowscope::tester {
namespace {

std::string shareText(uint64_t part, uint64_t whole) {
  return whole == 0 ? "-" : percentText(static_cast<double>(part) / static_cast<double>(whole));
}

std::string fixedText(double number, int decimals) { return fmt::format("{:.{}f}", number, decimals); }

std::string rangeText(BytesView start, BytesView end) {
  return fmt::format("['{}', '{}')", readableBytes(start), readableBytes(end));
}

Phrase verdictWords(const Evaluation& evaluation) {
  if (evaluation.verdict() == Severity::Problem) return Phrase::tr("Do not use this design");
  return evaluation.verdict() == Severity::Warning ? Phrase::tr("Usable, with care")
                                                   : Phrase::tr("A good design");
}

Phrase severityWords(Severity severity) {
  if (severity == Severity::Problem) return Phrase::tr("problem:");
  return severity == Severity::Warning ? Phrase::tr("warning:") : Phrase::tr("note:");
}

Phrase accessWords(const PlanOutcome& outcome) {
  const bool one = outcome.requests == 1;
  if (outcome.example.access == Access::FullScan) return Phrase::tr("a full scan");
  if (outcome.example.access == Access::Get)
    return one ? Phrase::tr("one Get") : Phrase::tr("{0} Gets", outcome.requests);
  if (outcome.example.reversed)
    return one ? Phrase::tr("one reversed scan") : Phrase::tr("{0} reversed scans", outcome.requests);
  return one ? Phrase::tr("one scan") : Phrase::tr("{0} scans", outcome.requests);
}

class ReportWriter {
 public:
  explicit ReportWriter(const Translate& translate) : translate_(translate) {}

  std::string write(const Report& report) {
    scenario(report.scenario);
    for (size_t i = 0; i < report.designs.size(); ++i) {
      const Evaluation& evaluation = report.designs[i];
      text_ += '\n';
      line(0, Phrase::tr("Design {0}: {1}, splits {2}", designName(i), evaluation.design.recipe,
                         evaluation.design.splits));
      line(2, Phrase::tr("{0}.", say(verdictWords(evaluation))));
      for (const Finding& finding : evaluation.findings) {
        const Wording& wording = wordingOf(finding.kind);
        text_ += fmt::format("  {:<9}{}\n  {:<9}{}\n", say(severityWords(finding.severity)),
                             fillBlanks(translated("Finding", wording.statement), finding), "",
                             translated("Finding", wording.advice));
      }
      writes(evaluation);
      for (const ReadAnalysis& each : evaluation.reads) reads(each);
      if (!report.proofs.empty()) proof(report.proofs[i]);
    }
    if (report.designs.size() > 1) sideBySide(report.designs);
    return std::move(text_);
  }

 private:
  std::string translated(const char* context, const char* text) const {
    return translate_ ? translate_(context, text) : text;
  }
  std::string say(const Phrase& phrase) const {
    return phrase.text([this](const std::string& pattern) { return translated("Phrase", pattern.c_str()); });
  }
  void line(size_t indent, const Phrase& phrase) { text_ += std::string(indent, ' ') + say(phrase) + '\n'; }

  void scenario(const Scenario& scenario) {
    const Windows& windows = scenario.windows;
    const Phrase each = windows.byTime()
                            ? Phrase::tr("{0} by {1}", recipe::formatDuration(windows.widthMs),
                                         readableBytes(scenario.records->names[scenario.timeline->column]))
                            : Phrase::tr("{0} records as they arrive", countText(windows.recordsEach));
    line(0, Phrase::tr("Records: {0}. Servers: {1}. Windows: {2}, each of {3}.",
                       countText(scenario.records->size()), scenario.conditions.servers,
                       countText(windows.count), say(each)));
  }

  void writes(const Evaluation& evaluation) {
    const WriteAnalysis& writes = evaluation.writes;
    const KeyFigures& keys = evaluation.keys;
    text_ += '\n';
    line(2, Phrase::tr("Rows: {0}. Overwritten: {1}. Without a key: {2}. Automatic splits: {3}.",
                       countText(keys.rows), countText(keys.overwritten), countText(keys.withoutKey),
                       writes.automaticSplits));
    line(2, Phrase::tr("Key length: {0} to {1} bytes, {2} on average, {3}% of each cell.", keys.shortest,
                       keys.longest, fixedText(keys.meanLength, 1), fixedText(keys.shareOfCell * 100, 0)));
    line(2,
         Phrase::tr("Busiest server, in times its share: {0} overall, {1} in a typical window, {2} at worst.",
                    fixedText(writes.overallLoad, 2), fixedText(writes.typical.serverLoad, 2),
                    fixedText(writes.worstLoad, 2)));
    std::string shares;
    for (const uint64_t server : writes.servers) shares += ' ' + shareText(server, writes.writes);
    line(2, Phrase::tr("Share per server:{0}", shares));
    text_ += fmt::format("\n  {:>10}  {:>6}  {:>6}  Region\n", say(Phrase::tr("Writes")),
                         say(Phrase::tr("Share")), say(Phrase::tr("Server")));
    for (const RegionWrites& region : writes.regions) {
      text_ += fmt::format("  {:>10}  {:>6}  {:>6}  {}\n", countText(region.writes),
                           shareText(region.writes, writes.writes), region.server + 1,
                           rangeText(region.start, region.end));
    }
  }

  void reads(const ReadAnalysis& reads) {
    constexpr size_t kShownRanges = 4;
    const ReadPlan& plan = reads.best.example;
    text_ += fmt::format("\n  {}\n", formatQuery(reads.query));
    line(4, Phrase::tr("{0}, {1} rows read per row returned (cases tried: {2})", say(accessWords(reads.best)),
                       fixedText(reads.best.counts.readPerReturned(), 1), reads.cases));
    if (!reads.example.empty()) line(4, Phrase::tr("for {0}", reads.example));
    for (const KeyRange& range : std::span(plan.ranges).first(std::min(plan.ranges.size(), kShownRanges))) {
      text_ += fmt::format("      {}\n", plan.access == Access::Get
                                             ? fmt::format("'{}'", readableBytes(range.start))
                                             : rangeText(range.start, range.stop));
    }
    if (plan.ranges.size() > kShownRanges)
      line(6, Phrase::tr("and {0} more", plan.ranges.size() - kShownRanges));
    if (reads.typed) {
      const KeyRange& range = reads.typed->example.ranges.front();
      line(4, Phrase::tr("typed {0}; over all cases, rows missed: {1}, rows too many: {2}",
                         rangeText(range.start, range.stop), countText(reads.typed->counts.missed),
                         countText(reads.typed->counts.tooMany())));
    }
  }

  void proof(const Proof& proof) {
    const auto heading = [&](const Phrase& first, const Phrase& second) {
      text_ += fmt::format("  {0:>10} {2:>10}  {1:>10} {2:>10}\n", say(first), say(second),
                           say(Phrase::tr("measured")));
    };
    const auto figures = [&](const Check& first, const Check& second, const std::string& subject) {
      text_ += fmt::format("  {:>10} {:>10}  {:>10} {:>10}  {}\n", countText(first.predicted),
                           countText(first.measured), countText(second.predicted), countText(second.measured),
                           subject);
    };
    text_ += '\n';
    line(2, proof.holds()
                ? Phrase::tr("On a throwaway sandbox, every prediction held.")
                : Phrase::tr("On a throwaway sandbox, the measurements DIFFER from the predictions."));
    heading(Phrase::tr("Writes"), Phrase::tr("Rows"));
    for (const Proof::Region& region : proof.regions)
      figures(region.writes, region.rows, rangeText(region.start, region.end));
    if (!proof.reads.empty()) heading(Phrase::tr("Rows read"), Phrase::tr("Returned"));
    for (const Proof::Read& read : proof.reads)
      figures(read.rowsRead, read.rowsReturned, formatQuery(read.query));
  }

  void sideBySide(std::span<const Evaluation> designs) {
    const auto compare = [&](const std::string& title, const auto& cell) {
      for (const Evaluation& design : designs) text_ += fmt::format("  {:<24}", cell(design));
      text_ += title + '\n';
    };
    text_ += '\n';
    line(0, Phrase::tr("Side by side"));
    compare(say(Phrase::tr("design")),
            [&](const Evaluation& design) { return designName(&design - designs.data()); });
    compare(say(Phrase::tr("verdict")), [&](const Evaluation& design) { return say(verdictWords(design)); });
    compare(say(Phrase::tr("busiest server, typical window")), [&](const Evaluation& design) {
      return say(Phrase::tr("{0} x its share", fixedText(design.writes.typical.serverLoad, 2)));
    });
    compare(say(Phrase::tr("records lost")), [](const Evaluation& design) {
      return countText(design.keys.overwritten + design.keys.withoutKey);
    });
    for (size_t i = 0; i < designs.front().reads.size(); ++i) {
      compare(formatQuery(designs.front().reads[i].query),
              [&](const Evaluation& design) { return say(accessWords(design.reads[i].best)); });
    }
  }

  const Translate& translate_;
  std::string text_;
};

}  // namespace

std::string reportText(const Report& report, const Translate& translate) {
  return ReportWriter(translate).write(report);
}

}  // namespace rowscope::tester
