#include "storage/compaction/compaction_policy.h"

#include <fmt/core.h>

#include <algorithm>

namespace rowscope::storage {
namespace {

struct FileRun {
  size_t first = 0;
  size_t count = 0;
  uint64_t bytes = 0;
};

bool isDueForMajor(std::span<const CompactionCandidate> files, const CompactionRules& rules, int64_t nowMs) {
  if (rules.majorEveryMs == 0 || (files.size() == 1 && files[0].major && !rules.cellsExpire)) return false;
  return nowMs - std::ranges::min(files, {}, &CompactionCandidate::createdMs).createdMs > rules.majorEveryMs;
}

bool isBetterRun(const FileRun& run, const FileRun& best, bool urgent) {
  if (urgent && best.bytes > 0 && run.bytes > 0) {
    // Flushes are waiting, so what counts is files removed per byte written.
    const auto yield = [](const FileRun& of) {
      return static_cast<double>(of.count) / static_cast<double>(of.bytes);
    };
    return yield(run) > yield(best) * 1.05;
  }
  return run.count > best.count || (run.count == best.count && run.bytes < best.bytes);
}

}  // namespace

std::optional<CompactionChoice> chooseCompaction(std::span<const CompactionCandidate> files,
                                                 const CompactionRules& rules, int64_t nowMs) {
  if (files.empty()) return std::nullopt;
  if (std::ranges::any_of(files, &CompactionCandidate::shared)) {
    return CompactionChoice{0, files.size(), false,
                            Phrase::tr("the store still shared files with another region")};
  }
  if (files.size() < rules.maxFiles && isDueForMajor(files, rules, nowMs)) {
    return CompactionChoice{
        0, files.size(), true,
        Phrase::tr("the oldest file was older than hbase.hregion.majorcompaction ({0:span})",
                   rules.majorEveryMs)};
  }

  const bool urgent = files.size() >= rules.blockingFiles;
  FileRun best;
  FileRun smallest{.bytes = UINT64_MAX};
  for (size_t first = 0; first < files.size(); ++first) {
    FileRun run{.first = first};
    uint64_t largest = 0;
    for (const CompactionCandidate& file :
         files.subspan(first, std::min(rules.maxFiles, files.size() - first))) {
      run.bytes += file.bytes;
      largest = std::max(largest, file.bytes);
      if (++run.count < rules.minFiles) continue;
      if (run.bytes < smallest.bytes) smallest = run;
      const bool alike =
          static_cast<double>(largest) <= static_cast<double>(run.bytes - largest) * rules.ratio;
      if (run.bytes <= rules.maxBytes && (alike || run.bytes < rules.minBytes) &&
          isBetterRun(run, best, urgent)) {
        best = run;
      }
    }
  }
  if (best.count > 0) {
    return CompactionChoice{best.first, best.count, false,
                            Phrase::tr("the store had {0} files, and hbase.hstore.compaction.min is {1}",
                                       files.size(), rules.minFiles)};
  }
  if (!urgent || smallest.count == 0) return std::nullopt;
  return CompactionChoice{smallest.first, smallest.count, false,
                          Phrase::tr("the store had {0} files, and hbase.hstore.blockingStoreFiles is {1}",
                                     files.size(), rules.blockingFiles)};
}

}  // namespace rowscope::storage
