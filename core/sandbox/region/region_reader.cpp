#include "sandbox/region/region_reader.h"

#include "storage/read/merge_cursor.h"

namespace rowscope::sandbox {

Result<std::unique_ptr<filter::Evaluator>> evaluatorFor(const Query& query, bool reversed) {
  if (!query.filter) return nullptr;
  return filter::makeEvaluator(*query.filter, reversed);
}

Result<void> RegionReader::open(const Region& region) {
  const RegionView& view = *snapshot_.view;
  const auto& columns = read_.query->columns;
  for (const auto& [family, qualifiers] : columns) {
    if (!view.store(family)) return region.noSuchFamily(family);
  }
  for (const auto& [family, qualifiers] : columns) {
    if (read_.raw && !qualifiers.empty()) {
      return Error(ErrorCode::Failed, "Cannot specify any column for a raw scan");
    }
  }
  if (sink_) trace_ = std::make_unique<ReadTrace>(*sink_, region, read_, snapshot_.readPoint);

  std::vector<storage::StoreScanner> scanners;
  scanners.reserve(view.stores.size());
  for (const Store& store : view.stores) {
    const auto named = columns.find(store.family());
    if (!columns.empty() && named == columns.end()) continue;
    RS_TRY(addStore(region, store, columns.empty() || named->second.empty() ? nullptr : &named->second,
                    scanners));
  }
  rows_.emplace(std::move(scanners), read_, view.table->settings.maxRowBytes);
  return {};
}

Result<void> RegionReader::addStore(const Region& region, const Store& store,
                                    const storage::Qualifiers* columns,
                                    std::vector<storage::StoreScanner>& scanners) {
  const FamilyOptions& family = store.options->options;
  const storage::HFileReadOptions options{.cache = &region.services().cache,
                                          .cacheData = family.blockCache && read_.query->cacheBlocks,
                                          .inMemory = family.inMemory,
                                          .observer = trace_ ? &trace_->blockObserver() : nullptr};
  if (trace_) trace_->enterStore(store, columns);
  Cursors cursors;
  cursors.reserve(1 + store.flushing.size() + store.files.size());
  addMemStore(store, *store.active, cursors);
  for (const auto& memStore : store.flushing) addMemStore(store, *memStore, cursors);
  for (auto file = store.files.rbegin(); file != store.files.rend(); ++file) {
    RS_TRY(addFile(store, **file, columns, options, cursors));
  }
  const size_t sources = cursors.size();
  if (sources > 0) {
    scanners.emplace_back(storage::mergeCursors(std::move(cursors)), read_, store.family(), family, columns,
                          trace_ ? trace_->explainer() : nullptr);
  }
  if (trace_) trace_->merge(sources);
  return {};
}

void RegionReader::addMemStore(const Store& store, const storage::MemStore& memStore, Cursors& cursors) {
  SourceUse use = memStore.empty() ? SourceUse::Empty
                                   : useByTimes(store, memStore.minTimestamp(), memStore.maxTimestamp());
  if (use == SourceUse::Searched && read_.rows.isOneRow() && !memStore.hasRow(read_.rows.start))
    use = SourceUse::OtherRows;
  if (use == SourceUse::Searched) cursors.push_back(memStore.cursor(snapshot_.readPoint));
  if (trace_) trace_->memStore(memStore, use);
}

Result<void> RegionReader::addFile(const Store& store, const StoreFile& file,
                                   const storage::Qualifiers* columns,
                                   const storage::HFileReadOptions& options, Cursors& cursors) {
  RS_LET(const auto* reader, file.reader());
  const storage::HFileInfo& info = reader->info();
  SourceUse use = SourceUse::Empty;
  if (info.cellCount > 0) {
    use = read_.rows.overlaps(info.firstCell().row, info.lastCell().row)
              ? useByTimes(store, info.minTimestamp, info.maxTimestamp)
              : SourceUse::OtherRows;
  }
  if (use == SourceUse::Searched && read_.rows.isOneRow() && info.bloom != BloomType::None) {
    RS_LET(const bool maybe, columns && columns->size() == 1
                                 ? reader->mayContainColumn(read_.rows.start, *columns->begin(), options)
                                 : reader->mayContainRow(read_.rows.start, options));
    if (trace_) trace_->bloomFilter(file, info.bloom, maybe);
    if (!maybe) return {};
  }
  if (trace_) trace_->file(file, info, use);
  if (use != SourceUse::Searched) return {};
  RS_LET(cursors.emplace_back(), file.cursor(options));
  return {};
}

SourceUse RegionReader::useByTimes(const Store& store, int64_t oldest, int64_t newest) const {
  const TimeRange range = read_.timeRangeOf(store.family());
  if (!range.isAllTime() && (oldest >= range.max || newest < range.min)) return SourceUse::OtherTimes;
  return storage::versionRulesFor(read_, store.options->options).isGone(newest) ? SourceUse::Expired
                                                                                : SourceUse::Searched;
}

Result<Row> readRow(Region& region, RegionSnapshot snapshot, const Get& get, api::TraceSink* trace,
                    std::vector<Bytes>* tags) {
  RS_TRY(region.checkRow(get.row));
  RS_LET(const auto filter, evaluatorFor(get, false));
  storage::ReadSpec read = storage::ReadSpec::of(get);
  read.filter = filter.get();
  read.nowMs = region.services().clock.nowMs();
  RegionReader reader(std::move(snapshot), read, trace);
  RS_TRY(reader.open(region));

  CellBuffer cells;
  storage::ReadProgress progress{.tags = tags};
  RS_TRY(reader.next(cells, progress));
  region.reads.fetch_add(1, std::memory_order_relaxed);
  region.services().keys.note(region.name(), get.row, false);
  if (progress.rowsFiltered > 0) region.filteredReads += progress.rowsFiltered;
  if (trace) reader.trace()->finish(cells.size());
  if (get.existenceOnly) return Row{.exists = !cells.empty()};
  return Row{.cells = cells.empty() ? CellBlock() : cells.finish()};
}

}  // namespace rowscope::sandbox
