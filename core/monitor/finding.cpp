#include "monitor/finding.h"

#include <array>

#include "model/text.h"
#include "model/translate.h"

namespace rowscope::monitor {
namespace {

constexpr const char* kRemedyForRisingKeys =
    translate("Monitor",
              "Splitting cannot help, since the newest keys always share a region. Put a salt, a hash or an "
              "entity's id in front of the key, in a new table that is pre-split to match. The RowKey tester "
              "compares such designs.");
constexpr const char* kRemedyForHotRange =
    translate("Monitor",
              "Split the region and run the balancer, so that its halves can go to different servers. If "
              "that only moves the heat, spread these keys with a salt.");

constexpr auto kWordings = std::to_array<Wording>({
    {"dead-server", Severity::Problem, translate("Monitor", "{server} is dead"),
     translate("Monitor",
               "The master has lost it, and hands its regions to the servers that are left: {count}."),
     translate("Monitor", "Look in its log for the cause, start it again, and run the balancer.")},
    {"hot-row", Severity::Problem, translate("Monitor", "One row of {table} is hot"),
     translate("Monitor",
               "The row {key} took {share} of the table's requests in the last {seconds} s: {reads} reads "
               "and {writes} writes a second."),
     translate("Monitor",
               "Splitting cannot help, since a row stays on one server. Cache it in the application if it is "
               "read. If it is written, spread it over several rows and combine them when reading.")},
    {"rising-keys", Severity::Problem, translate("Monitor", "The keys of {table} only rise"),
     translate("Monitor",
               "In the last {seconds} s, {share} of its {writes} writes a second had keys beyond those just "
               "before. So they go to one region at a time, now on {server}."),
     kRemedyForRisingKeys},
    {"rising-keys", Severity::Problem, translate("Monitor", "The keys of {table} seem only to rise"),
     translate("Monitor",
               "In the last {seconds} s, {share} of its {writes} writes a second went to the last of its "
               "{count} regions, on {server}. Keys that start with a time or a counter do that."),
     kRemedyForRisingKeys},
    {"rising-keys", Severity::Problem, translate("Monitor", "The keys of {table} seem only to rise"),
     translate("Monitor",
               "In the last {seconds} s, its {writes} writes a second went through {count} regions one after "
               "another, in key order. They are now on {server}."),
     kRemedyForRisingKeys},
    {"unused-pre-splits", Severity::Warning, translate("Monitor", "{table} does not use its pre-splits"),
     translate(
         "Monitor",
         "{empty} of its {count} regions hold nothing, while the others take {writes} writes a second."),
     translate("Monitor",
               "The split points do not match the keys. Merge the empty regions and split the full ones, or "
               "let the RowKey tester find points that match.")},
    {"hot-range", Severity::Problem, translate("Monitor", "A range of {table} is hot"),
     translate("Monitor",
               "One of its {count} regions took {share} of its requests in the last {seconds} s, {rate} rows "
               "a second on {server}. Most went to the keys from {first} to {last}."),
     kRemedyForHotRange},
    {"hot-range", Severity::Problem, translate("Monitor", "A range of {table} is hot"),
     translate(
         "Monitor",
         "The region {range}, one of {count}, took {share} of its requests in the last {seconds} s, {rate} "
         "rows a second on {server}. Counts by region cannot tell whether that is one row or many."),
     translate("Monitor",
               "Split the region and run the balancer. If one half keeps all the heat however often you "
               "split, it is a single row, which splitting cannot cure.")},
    {"hot-range", Severity::Warning, translate("Monitor", "{table} is busy and has only one region"),
     translate("Monitor",
               "In the last {seconds} s it took {rate} rows a second, all on {server}, which is one of "
               "{count} servers."),
     kRemedyForHotRange},
    {"hot-regions-share-server", Severity::Warning, translate("Monitor", "Hot regions share {server}"),
     translate("Monitor",
               "{count} of the busiest regions are there, so it took {share} of all requests in the last "
               "{seconds} s, and {target} took {least}."),
     translate("Monitor", "Move the region {range} of {table} to {target}.")},
    {"unbalanced-server", Severity::Warning,
     translate("Monitor", "{server} has more than its share of regions"),
     translate("Monitor", "It has {count}, {target} has {least}, and the mean is {mean}."),
     translate("Monitor", "Run the balancer, after switching it on if it is off.")},
    {"overfull-server", Severity::Warning, translate("Monitor", "{server} has too many regions"),
     translate("Monitor",
               "It has {count}. Beyond {limit}, MemStores are flushed while they are small, and a recovery "
               "takes long."),
     translate("Monitor", "Add a server and run the balancer, or merge small regions.")},
    {"overfull-server", Severity::Problem, translate("Monitor", "{server} is out of memory"),
     translate("Monitor",
               "It has used {share} or more of {size} for its last samples. A full server pauses, or holds "
               "writes back."),
     translate("Monitor", "Give it more memory, or spread its regions over more servers.")},
    {"long-queue", Severity::Problem, translate("Monitor", "Calls are queueing on {server}"),
     translate("Monitor",
               "{count} calls are waiting, and at least {least} were in each of the last samples."),
     translate("Monitor",
               "Look for a hot region or slow calls there. If writes wait for memory, give it more. If its "
               "handlers are all busy while its processors are not, give it more handlers.")},
    {"long-queue", Severity::Problem, translate("Monitor", "Flushes are queueing on {server}"),
     translate(
         "Monitor",
         "{count} regions are waiting for a flush, and at least {least} were in each of the last samples."),
     translate("Monitor",
               "Writes come faster than they can be flushed. Slow them down, or give the server more memory "
               "or more threads for flushing.")},
    {"long-queue", Severity::Warning, translate("Monitor", "Compactions are queueing on {server}"),
     translate("Monitor",
               "{count} stores are waiting for a compaction, and at least {least} were in each of the last "
               "samples."),
     translate("Monitor",
               "Files come faster than they can be merged. More memory makes fewer and larger files; more "
               "threads merge them sooner.")},
    {"low-hit-ratio", Severity::Warning, translate("Monitor", "The block cache of {server} misses often"),
     translate(
         "Monitor",
         "It answered {share} of {count} recent lookups, which is under {limit}. It holds {used} of {size}."),
     translate("Monitor",
               "If the cache is full, give it memory from the MemStores, or give the server more. Let large "
               "scans pass it by, with CACHE_BLOCKS => false.")},
    {"wasteful-scans", Severity::Warning,
     translate("Monitor", "Scans of {table} discard most of what they read"),
     translate("Monitor",
               "In the last {seconds} s, filters rejected {share} of the rows that were read: {rate} a "
               "second, to return {reads}."),
     translate("Monitor",
               "A filter saves no reading. Bound each scan with a start row and a stop row, and if the key "
               "does not allow that, put the field that you filter on into it.")},
    {"too-many-store-files", Severity::Warning, translate("Monitor", "{table} has too many store files"),
     translate("Monitor",
               "A store of the region {range} has {count} or more, and a read may have to look into each. "
               "Regions with {limit} or more in a store: {regions}."),
     translate("Monitor",
               "Run a major compaction. If the files come back, check that compactions are switched on and "
               "that flushes are not too small.")},
});
static_assert(kWordings.size() == static_cast<size_t>(Cause::TooManyStoreFiles) + 1);

}  // namespace

std::span<const Wording> wordings() { return kWordings; }

std::string fillBlanks(std::string_view text, const Finding& finding) {
  return rowscope::fillBlanks(text, finding.blanks);
}

}  // namespace rowscope::monitor
