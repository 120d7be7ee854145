#include "sandbox/region/store_rewrite.h"

#include <algorithm>

#include "sandbox/region/wording.h"
#include "storage/read/merge_cursor.h"

namespace rowscope::sandbox {

Result<StoreRewrite> StoreRewrite::ofMemStores(RegionServices& services, const Store& store,
                                               uint64_t sequence) {
  Sources sources{.maxSequence = sequence};
  for (const auto& memStore : store.flushing) {
    sources.cursors.insert(sources.cursors.begin(), memStore->cursor(sequence));
    sources.named.emplace(sources.named.begin(), "", memStore->cursor(sequence));
    sources.hasTags |= memStore->hasTags();
  }
  sources.account.memStoreBytes = store.flushingBytes();
  return start(services, store, std::move(sources));
}

Result<StoreRewrite> StoreRewrite::ofFiles(RegionServices& services, const Store& store,
                                           std::span<const StoreFilePtr> files, bool major) {
  Sources sources{.major = major};
  int64_t earliestPut = kLatestTimestamp;
  for (const StoreFilePtr& file : files) {
    RS_LET(const auto* reader, file->reader());
    RS_LET(auto cursor, file->cursor({}));
    sources.cursors.insert(sources.cursors.begin(), std::move(cursor));
    RS_LET(auto second, file->cursor({}));
    sources.named.emplace(sources.named.begin(), fileNameOf(file->entry().path), std::move(second));
    sources.account.inputs.push_back(file->outline());
    sources.maxSequence = std::max(sources.maxSequence, file->entry().maxSequence);
    sources.hasTags |= reader->info().hasTags;
    earliestPut = std::min(earliestPut, reader->info().earliestPutTimestamp);
  }
  if (files.size() == store.files.size()) sources.earliestPut = earliestPut;
  return start(services, store, std::move(sources));
}

Result<StoreRewrite> StoreRewrite::start(RegionServices& services, const Store& store, Sources sources) {
  const int64_t nowMs = services.clock.nowMs();
  const FamilyOptions& family = store.options->options;
  StoreRewrite rewrite;
  rewrite.file_ = {store.id,
                   {.family = Bytes(store.family()),
                    .path = services.host.newFilePath(),
                    .maxSequence = sources.maxSequence,
                    .createdMs = nowMs,
                    .major = sources.major}};
  RS_LET(rewrite.writer_,
         storage::HFileWriter::create(services.files, rewrite.file_.entry.path,
                                      {.family = family, .tags = sources.hasTags, .createTimeMs = nowMs}));

  rewrite.account_ = std::make_unique<api::Rewrite>(std::move(sources.account));
  rewrite.account_->family = store.family();
  rewrite.explainer_ = std::make_unique<storage::CellExplainer>(
      storage::CellExplainer::Work{.family = family,
                                   .nowMs = nowMs,
                                   .mostCells = api::Rewrite::kMostCells,
                                   .wholeStore = sources.earliestPut.has_value()},
      [account = rewrite.account_.get()](JudgedCell cell) { account->cells.push_back(std::move(cell)); });
  for (const auto& [name, cursor] : sources.named) rewrite.explainer_->list(name, *cursor);
  rewrite.account_->more = rewrite.explainer_->isCut();

  rewrite.copier_ = std::make_unique<storage::CellCopier>(
      storage::mergeCursors(std::move(sources.cursors)),
      storage::Retention{family, nowMs, sources.earliestPut}, rewrite.explainer_.get());
  return rewrite;
}

Result<bool> StoreRewrite::step() {
  constexpr size_t kBytesPerStep = 4 << 20;
  RS_LET(const bool copied, copier_->copySome(*writer_, kBytesPerStep));
  if (!copied) return false;
  RS_LET(file_.entry.bytes, writer_->finish({file_.entry.maxSequence, file_.entry.major}));
  account_->output = {fileNameOf(file_.entry.path), file_.entry.bytes, copier_->copiedCells(),
                      file_.entry.major};
  return true;
}

}  // namespace rowscope::sandbox
