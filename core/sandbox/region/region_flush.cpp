#include "sandbox/region/region.h"
#include "sandbox/region/store_rewrite.h"
#include "sandbox/region/wording.h"

namespace rowscope::sandbox {
namespace {

Result<StoreRewrite> flushStore(RegionServices& services, const Store& store, uint64_t sequence) {
  RS_LET(StoreRewrite rewrite, StoreRewrite::ofMemStores(services, store, sequence));
  while (!services.killed) {
    RS_LET(const bool finished, rewrite.step());
    if (finished) return rewrite;
  }
  return services.stopped();
}

}  // namespace

Result<void> Region::flush(const Phrase& reason) {
  const std::lock_guard flushing(flushMutex_);
  RS_LET(const std::optional<RegionSnapshot> frozen, freezeMemStores());
  if (!frozen) return {};
  TaskBoard::Entry task(services_.tasks, "Flushing " + escapeBytes(name_),
                        "Started because " + reason.text());
  // Replication reads the WAL, so it should hold all that the files will. If it has failed, the flush is the
  // more useful.
  (void)services_.wal.syncAll();

  std::vector<NewFile> files;
  std::vector<api::Rewrite> accounts;
  uint64_t memoryBytes = 0;
  uint64_t fileBytes = 0;
  for (const Store& store : frozen->view->stores) {
    if (store.flushing.empty()) continue;
    const auto rewrite = flushStore(services_, store, frozen->readPoint);
    if (!rewrite) {
      for (const NewFile& written : files) (void)services_.files.remove(written.entry.path);
      return rewrite.error();
    }
    memoryBytes += store.flushingBytes();
    fileBytes += rewrite->file().entry.bytes;
    files.push_back(rewrite->file());
    accounts.push_back(rewrite->account());
  }
  const size_t fileCount = files.size();
  RS_TRY(commit(std::move(files), {}, frozen->readPoint));
  const Phrase outcome = Phrase::tr("wrote {0} of MemStore to {1} file{1:s} of {2}", sizeText(memoryBytes),
                                    fileCount, sizeText(fileBytes));
  ++services_.flushes;
  task.complete("It " + outcome.text());
  services_.record(Event::Kind::Flush, name_, outcome, reason, std::move(accounts));
  return {};
}

}  // namespace rowscope::sandbox
