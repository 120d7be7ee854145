#include "tester/analysis/finding.h"

#include <fmt/core.h>

#include <array>

#include "model/text.h"
#include "model/translate.h"
#include "model/units.h"

namespace rowscope::tester {
namespace {

constexpr auto kWordings = std::to_array<Wording>({
    {"collisions",
     translate("Finding", "Records overwrite each other: {count} lost, for example under {example}."),
     translate("Finding", "Add a field that tells them apart.")},
    {"empty_field", translate("Finding", "{subject} is empty in {count} of the records, so they get no key."),
     translate("Finding", "Fill the field before writing, or leave it out of the key.")},
    {"unusable_field", translate("Finding", "The recipe fails on {count} of the records ({example})."),
     translate("Finding", "Clean the field, or use a function that fits it.")},
    {"moving_hot_spot",
     translate("Finding",
               "The keys follow time: at any moment {share} of the writes go to one narrow range."),
     translate("Finding",
               "Totals may look even, but no splitting cures this. Start the key with a hash, a bucket or an "
               "entity.")},
    {"hot_row", translate("Finding", "One row, {example}, takes {share} of the writes."),
     translate("Finding", "A row cannot be split. Spread its writes over several keys.")},
    {"too_few_regions",
     translate("Finding", "There are more servers than regions, which leaves {count} idle."),
     translate("Finding", "Pre-split the table into a few regions per server.")},
    {"hot_server",
     translate("Finding", "In a typical window the busiest server takes {times} times its share."),
     translate("Finding", "Make the start of the key vary from write to write, and split on that start.")},
    {"splits_mismatch",
     translate(
         "Finding",
         "The splits do not fit the keys: one region takes {share} of the writes. Regions in use: {count}."),
     translate("Finding",
               "Use HexStringSplit for lower-case hex, DecimalStringSplit for digits, UniformSplit for raw "
               "bytes, or quantiles.")},
    {"full_scan",
     translate("Finding", "{subject} scans the whole table: {times} rows read per row returned."),
     translate("Finding", "Start the key with what this query knows, or keep a second table for it.")},
    {"range_misses",
     translate("Finding", "The typed range for {subject} misses rows of the answer: {count} each time."),
     translate(
         "Finding",
         "Compare it with the start and stop keys worked out for this query. A stop key is not included.")},
    {"range_too_wide",
     translate("Finding",
               "The typed range for {subject} reads {share} of the table. Rows outside the answer: {count} "
               "each time."),
     translate("Finding",
               "A scan takes every key between its ends, whatever their later parts hold. Scan each prefix "
               "apart, or add a filter.")},
    {"wasteful_read", translate("Finding", "{subject} reads {times} rows per row returned."),
     translate("Finding", "Move what this query knows further to the left in the key.")},
    {"many_requests", translate("Finding", "{subject} takes {count} requests, one per salt or bucket."),
     translate("Finding", "Send them side by side and merge the answers. Fewer buckets make reads cheaper.")},
    {"placeholder",
     translate("Finding",
               "{subject} is {example} in {count} of the records, which looks like a missing value."),
     translate("Finding", "They all count as one entity. Decide where such records belong.")},
    {"separator_in_field",
     translate("Finding", "{subject} can hold the separator that follows it, as in {example}."),
     translate(
         "Finding",
         "A prefix scan may then take in other entities. Choose a separator that the field never holds.")},
    {"no_separator", translate("Finding", "{subject} varies in length, and no separator follows it."),
     translate("Finding",
               "Different fields can then join into the same key. Add a separator, or pad the field.")},
    {"numbers_as_text", translate("Finding", "{subject} holds numbers that sort as text: {example}."),
     translate("Finding", "If their order matters, use pad() or long().")},
    {"random_salt", translate("Finding", "A reader cannot rebuild {subject}."),
     translate(
         "Finding",
         "Even one record must be looked for under every value. A hash of a field spreads writes as well.")},
    {"long_key",
     translate("Finding", "Keys average {count} bytes, {share} of the stored data before encoding."),
     translate("Finding", "Every cell repeats its key. Shorten hashes, or write numbers with long().")},
    {"skipped_lines", translate("Finding", "Lines of the file were left out: {count} ({example})."),
     translate("Finding", "Repair them to have them counted.")},
    {"partial_sample",
     translate("Finding", "The table is large, so only the start of each region was sampled."),
     translate("Finding",
               "Shares between regions may be off. For exact ones, export the table and test the file.")},
});
static_assert(kWordings.size() == static_cast<size_t>(FindingKind::PartialSample) + 1);

}  // namespace

std::span<const Wording> wordings() { return kWordings; }

std::string fillBlanks(std::string_view text, const Finding& finding) {
  const std::string times = finding.ratio < 100 ? fmt::format("{:.1f}", finding.ratio)
                                                : countText(static_cast<uint64_t>(finding.ratio));
  return rowscope::fillBlanks(text, {{"subject", finding.subject},
                                     {"example", finding.example},
                                     {"count", countText(finding.count)},
                                     {"share", percentText(finding.ratio)},
                                     {"times", times}});
}

std::string_view nameOf(Severity severity) {
  return severity == Severity::Problem ? "problem" : severity == Severity::Warning ? "warning" : "note";
}

}  // namespace rowscope::tester
