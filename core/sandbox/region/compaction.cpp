#include "sandbox/region/compaction.h"

#include "sandbox/region/wording.h"

namespace rowscope::sandbox {

std::optional<storage::CompactionChoice> chooseCompaction(const Store& store, int64_t nowMs) {
  std::vector<storage::CompactionCandidate> files;
  for (const StoreFilePtr& file : store.files) {
    const StoreFileEntry& entry = file->entry();
    files.push_back({entry.bytes, entry.createdMs, entry.major, entry.isShared()});
  }
  const Settings& settings = store.options->settings;
  const int64_t minBytes =
      settings.compactionMinBytes > 0 ? settings.compactionMinBytes : settings.flushBytes;
  return storage::chooseCompaction(files,
                                   {.minFiles = static_cast<size_t>(settings.compactionMinFiles),
                                    .maxFiles = static_cast<size_t>(settings.compactionMaxFiles),
                                    .blockingFiles = static_cast<size_t>(settings.blockingFiles),
                                    .ratio = settings.compactionRatio,
                                    .minBytes = static_cast<uint64_t>(minBytes),
                                    .maxBytes = static_cast<uint64_t>(settings.compactionMaxBytes),
                                    .majorEveryMs = settings.majorCompactionMs,
                                    .cellsExpire = store.options->options.ttlSeconds != kForever},
                                   nowMs);
}

Result<std::unique_ptr<Compaction>> Compaction::start(RegionPtr region, const Store& store,
                                                      storage::CompactionChoice choice) {
  const auto chosen = std::span(store.files).subspan(choice.first, choice.count);
  RS_LET(StoreRewrite rewrite, StoreRewrite::ofFiles(region->services(), store, chosen, choice.major));
  return std::unique_ptr<Compaction>(new Compaction(std::move(region), {chosen.begin(), chosen.end()},
                                                    std::move(rewrite), std::move(choice.reason)));
}

Compaction::Compaction(RegionPtr region, std::vector<StoreFilePtr> inputs, StoreRewrite rewrite,
                       Phrase reason)
    : region_(std::move(region)),
      inputs_(std::move(inputs)),
      rewrite_(std::move(rewrite)),
      reason_(std::move(reason)),
      task_(region_->services().tasks,
            fmt::format("Compacting {} in {}", escapeBytes(rewrite_.file().entry.family),
                        escapeBytes(region_->name())),
            "Started because " + reason_.text()) {
  uint64_t cells = 0;
  for (const StoreFilePtr& file : inputs_) cells += file->sizes().value_or(StoreFile::Sizes()).cells;
  region_->compactedCells = 0;
  region_->compactingCells = cells;
}

Result<bool> Compaction::step() {
  if (region_->isClosing()) return true;
  RS_LET(const bool finished, rewrite_.step());
  // It passes over old versions and the other half of a split file without reading them.
  region_->compactedCells = finished ? region_->compactingCells.load() : rewrite_.cellsRead();
  if (!finished) return false;

  const NewFile& output = rewrite_.file();
  if (auto committed = region_->commit({output}, inputs_); !committed) {
    if (region_->isClosing()) return true;
    return committed.error();
  }
  ++region_->services().compactions;
  task_.complete(fmt::format("It merged {} of the store's files", inputs_.size()));
  uint64_t inputBytes = 0;
  for (const StoreFilePtr& file : inputs_) inputBytes += file->entry().bytes;
  const std::string family = readableBytes(output.entry.family);
  const std::string before = sizeText(inputBytes);
  const std::string after = sizeText(output.entry.bytes);
  Phrase what = output.entry.major
                    ? Phrase::tr("major compaction of family {0} merged {1} file{1:s} of {2} into one of {3}",
                                 family, inputs_.size(), before, after)
                    : Phrase::tr("minor compaction of family {0} merged {1} file{1:s} of {2} into one of {3}",
                                 family, inputs_.size(), before, after);
  region_->services().record(Event::Kind::Compaction, region_->name(), std::move(what), reason_,
                             {rewrite_.account()});
  return true;
}

}  // namespace rowscope::sandbox
