#include "sandbox/region/region_trace.h"

#include <algorithm>

#include "sandbox/region/wording.h"

namespace rowscope::sandbox {
namespace {

Phrase wordsForBlock(const storage::BlockAccess& block) {
  const std::string file = fileNameOf(block.path);
  if (block.kind == storage::BlockKind::Bloom) {
    return block.cacheHit
               ? Phrase::tr("Cache hit: the Bloom filter's block at {0} of {1}.", block.offset, file)
               : Phrase::tr("Cache miss: the Bloom filter's block at {0} of {1} is read from the disk.",
                            block.offset, file);
  }
  if (block.kind == storage::BlockKind::Index) {
    return block.cacheHit ? Phrase::tr("Cache hit: the index block at {0} of {1}.", block.offset, file)
                          : Phrase::tr("Cache miss: the index block at {0} of {1} is read from the disk.",
                                       block.offset, file);
  }
  return block.cacheHit ? Phrase::tr("Cache hit: the data block at {0} of {1}.", block.offset, file)
                        : Phrase::tr("Cache miss: the data block at {0} of {1} is read from the disk.",
                                     block.offset, file);
}

Phrase wordsForMemStore(BytesView family, SourceUse use) {
  const std::string name = readableBytes(family);
  switch (use) {
    case SourceUse::Empty:
      return Phrase::tr("The MemStore of {0} is empty.", name);
    case SourceUse::OtherRows:
      return Phrase::tr("The MemStore of {0} does not have the row.", name);
    case SourceUse::OtherTimes:
      return Phrase::tr("The MemStore of {0} has nothing in the time range.", name);
    case SourceUse::Expired:
      return Phrase::tr("The MemStore of {0} has only cells that are older than the TTL.", name);
    case SourceUse::Searched:
      break;
  }
  return Phrase::tr("The MemStore of {0} is searched.", name);
}

Phrase wordsForFile(const std::string& name, const storage::HFileInfo& info, SourceUse use) {
  switch (use) {
    case SourceUse::Empty:
      return Phrase::tr("{0} is skipped: it has no cells.", name);
    case SourceUse::OtherRows:
      return Phrase::tr("{0} is skipped by its range: it holds the rows from {1} to {2}.", name,
                        readableBytes(info.firstCell().row), readableBytes(info.lastCell().row));
    case SourceUse::OtherTimes:
      return Phrase::tr("{0} is skipped by its times: it holds the timestamps from {1} to {2}.", name,
                        info.minTimestamp, info.maxTimestamp);
    case SourceUse::Expired:
      return Phrase::tr("{0} is skipped: all its cells are older than the TTL.", name);
    case SourceUse::Searched:
      break;
  }
  return Phrase::tr("{0} may hold the row, and is searched through its index.", name);
}

TraceOutcome outcomeOf(bool yes) { return yes ? TraceOutcome::Yes : TraceOutcome::No; }

}  // namespace

api::TraceStep stepIn(const Region& region, TracePart part, Phrase what, TraceOutcome outcome) {
  return {part, outcome, std::move(what), region.services().server, region.name()};
}

void traceEdit(api::TraceSink& sink, const Region& region, const Edit& edit) {
  sink.step(stepIn(
      region, TracePart::Region,
      Phrase::tr("Under its lock, the region gives the write the number {0}.", edit.cells.front().sequence)));
  const size_t count = edit.cells.size();
  if (edit.durability == Durability::SkipWal) {
    sink.step(stepIn(region, TracePart::Wal,
                     Phrase::tr("The WAL is skipped, so a crash before the next flush loses the write."),
                     TraceOutcome::No));
  } else if (edit.durability == Durability::AsyncWal) {
    sink.step(
        stepIn(region, TracePart::Wal,
               Phrase::tr("The WAL takes {0} cell{0:s} into its buffer. Nobody waits for the disk.", count)));
  } else {
    sink.step(
        stepIn(region, TracePart::Wal, Phrase::tr("The WAL takes {0} cell{0:s} into its buffer.", count)));
  }
  std::map<BytesView, size_t> byFamily;
  for (const Cell& cell : edit.cells) ++byFamily[cell.family];
  for (const auto& [family, cells] : byFamily) {
    api::TraceStep step =
        stepIn(region, TracePart::MemStore,
               Phrase::tr("The MemStore of {0} takes {1} cell{1:s}, which readers do not see yet.",
                          readableBytes(family), cells));
    step.family = family;
    sink.step(std::move(step));
  }
}

ReadTrace::ReadTrace(api::TraceSink& sink, const Region& region, const storage::ReadSpec& read,
                     uint64_t readPoint)
    : sink_(&sink),
      region_(region),
      read_(read),
      readPoint_(readPoint),
      observer_([this](const storage::BlockAccess& access) { block(access); }) {
  step(TracePart::Region, TraceOutcome::Plain,
       Phrase::tr("The region pins its MemStores and files, and reads as of write number {0}.", readPoint));
}

void ReadTrace::step(TracePart part, TraceOutcome outcome, Phrase what, std::string file) {
  api::TraceStep next = stepIn(region_, part, std::move(what), outcome);
  if (store_) next.family = file.empty() ? store_->family() : familyOfFile_[file];
  next.file = std::move(file);
  sink_->step(std::move(next));
}

void ReadTrace::enterStore(const Store& store, const storage::Qualifiers* columns) {
  store_ = &store;
  columns_ = columns;
  for (const StoreFilePtr& file : store.files) familyOfFile_[fileNameOf(file->entry().path)] = store.family();
  if (!read_.rows.isOneRow() || read_.isScan) return;
  explainers_.push_back(std::make_unique<storage::CellExplainer>(
      storage::CellExplainer::Work{store.options->options, read_.nowMs, kMostCells, &read_, columns},
      [this](JudgedCell judged) { cell(std::move(judged)); }));
}

void ReadTrace::memStore(const storage::MemStore& memStore, SourceUse use) {
  step(TracePart::MemStore, outcomeOf(use == SourceUse::Searched), wordsForMemStore(store_->family(), use));
  if (use == SourceUse::Searched && explainer()) explainer()->list({}, *memStore.cursor(readPoint_));
}

void ReadTrace::file(const StoreFile& file, const storage::HFileInfo& info, SourceUse use) {
  const std::string name = fileNameOf(file.entry().path);
  Phrase what = wordsForFile(name, info, use);
  if (use == SourceUse::Searched && explainer()) {
    // This cursor has no cache, so it changes nothing that the read meets.
    const auto cursor = file.cursor({});
    if (cursor && !explainer()->list(name, **cursor))
      what = Phrase::tr("{0} is searched through its index, in vain: it does not have the row.", name);
  }
  step(TracePart::HFile, outcomeOf(use == SourceUse::Searched), std::move(what), name);
}

void ReadTrace::bloomFilter(const StoreFile& file, BloomType type, bool perhaps) {
  const std::string name = fileNameOf(file.entry().path);
  if (type == BloomType::RowCol && !(columns_ && columns_->size() == 1)) {
    step(TracePart::BloomFilter, TraceOutcome::Plain,
         Phrase::tr("The ROWCOL Bloom filter of {0} cannot help: the get does not name just one column.",
                    name),
         name);
  } else {
    step(TracePart::BloomFilter, outcomeOf(perhaps),
         perhaps ? Phrase::tr("The Bloom filter of {0} says that the key may be there.", name)
                 : Phrase::tr("{0} is skipped by its Bloom filter: the key is certainly not there.", name),
         name);
  }
}

void ReadTrace::merge(size_t sources) {
  if (sources == 0) return;
  step(TracePart::Merge, TraceOutcome::Plain,
       Phrase::tr("Family {0} merges {1} source{1:s} by column, the newest timestamp first.",
                  readableBytes(store_->family()), sources));
}

void ReadTrace::block(const storage::BlockAccess& access) {
  if (sink_)
    step(TracePart::BlockCache, outcomeOf(access.cacheHit), wordsForBlock(access), fileNameOf(access.path));
}

void ReadTrace::cell(JudgedCell judged) {
  const bool taken = judged.fate == Fate::Taken;
  taken_ += taken ? 1 : 0;
  api::TraceStep next = stepIn(region_, TracePart::Merge, judged.why,
                               judged.fate == Fate::Marker ? TraceOutcome::Plain : outcomeOf(taken));
  next.family = judged.cell.family;
  next.file = judged.file;
  next.cell = std::move(judged);
  sink_->step(std::move(next));
}

void ReadTrace::finish(size_t cells) {
  store_ = nullptr;
  for (const auto& each : explainers_) each->finish();
  if (std::ranges::any_of(explainers_, &storage::CellExplainer::isCut)) {
    step(TracePart::Merge, TraceOutcome::Plain,
         Phrase::tr("The trace shows only the first {0} cells of a family.", kMostCells));
  }
  if (cells < taken_) {
    step(TracePart::Merge, TraceOutcome::No,
         Phrase::tr("Having seen the whole row, the filter takes back {0} cell{0:s}.", taken_ - cells));
  }
  step(TracePart::Region, TraceOutcome::Plain, Phrase::tr("The region has found {0} cell{0:s}.", cells));
}

}  // namespace rowscope::sandbox
