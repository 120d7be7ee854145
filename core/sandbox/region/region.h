#pragma once

#include <atomic>
#include <functional>
#include <mutex>
#include <optional>
#include <span>

#include "model/metrics.h"
#include "model/phrase.h"
#include "sandbox/region/region_services.h"
#include "sandbox/region/region_view.h"

namespace rowscope::sandbox {

/// The cells of one atomic change, with their final timestamps and tags.
struct Edit {
  std::span<Cell> cells;
  Durability durability = Durability::SyncWal;
  Nonce nonce;
  std::span<const Bytes> clusterIds;
  int64_t timeMs = 0;
};

/// When a call that saw or changed a region's newest cells may answer: once the WAL is synced up to `ticket`,
/// the read point moves up to `sequence`.
struct WriteMark {
  uint64_t sequence = 0;
  storage::WalTicket ticket = 0;
  bool ownTicket = false;  ///< It is that of this call's write, not of an earlier one.
};

/// What a region has in memory and not in files.
struct Unflushed {
  uint64_t bytes = 0;
  std::optional<storage::WalTicket> oldestTicket;
  std::optional<int64_t> sinceMs;
};

/// A file that a flush, a compaction or a bulk load made for a store.
struct NewFile {
  uint64_t storeId = 0;
  StoreFileEntry entry;
};

/// An open region: its view, its sequence numbers and its counters. Reading, writing, flushing and compacting
/// are built on it in the files beside this one. Its locks are taken in the order that they are declared.
class Region {
 public:
  Region(RegionServices& services, RegionInfo info, TableSchema schema, TableOptions options,
         const std::vector<StoreFileEntry>& files, uint64_t lastSequence);

  RegionServices& services() const { return services_; }
  const RegionInfo& info() const { return info_; }
  const Bytes& name() const { return name_; }
  const std::string& encodedName() const { return encodedName_; }
  TableSchema schema() const;

  /// Fails once the region is dropped.
  Result<RegionSnapshot> snapshot() const;
  Error notServing() const;
  Result<void> checkRow(BytesView row) const;
  Error noSuchFamily(BytesView family) const;

  /// Holds the region's write lock, so that what it reads stays the newest until it has written.
  class Writer {
   public:
    explicit Writer(Region& region) : region_(region), lock_(region.writeMutex_) {}

    /// Comes first: fails if the region is closing.
    Result<void> checkOpen() const;

    /// With the writes that are not synced yet.
    RegionSnapshot newest() const { return {region_.view_, region_.lastSequence_}; }
    const RegionView& view() const { return *region_.view_; }

    /// Numbers the edit, and adds it to the WAL's buffer and the MemStores. Its families must exist.
    Result<void> apply(const Edit& edit);

    /// For a bulk load, which passes both by.
    uint64_t takeSequence() { return ++region_.lastSequence_; }

    WriteMark mark() const { return {region_.lastSequence_, region_.awaitedTicket_, ownTicket_}; }

   private:
    Region& region_;
    std::lock_guard<std::mutex> lock_;
    bool ownTicket_ = false;
  };

  /// Lets readers see the writes up to `sequence`.
  void advanceReadPoint(uint64_t sequence);

  /// Before the region serves: adds an edit from a dead server's WAL.
  void replay(const storage::WalEntry& entry);

  /// Writes the MemStores to files. After a failure they stay readable, and the next flush takes them too.
  Result<void> flush(const Phrase& reason);

  /// Commits new files in place of `removed`, or of the MemStores that were being flushed. It leaves out, and
  /// deletes, the files of families that have been dropped meanwhile.
  Result<void> commit(std::vector<NewFile> added, const std::vector<StoreFilePtr>& removed,
                      std::optional<uint64_t> flushedSequence = {});

  /// Stores that `options` lacks are forgotten, and those that it adds start empty.
  void setOptions(TableSchema schema, TableOptions options);

  /// While closing, it refuses writes and compactions.
  void setClosing(bool closing);
  bool isClosing() const { return closing_; }

  /// Lets go of its memory and files, after which it commits nothing.
  void drop();

  bool needsFlush() const { return activeBytes_ >= flushBytes_; }
  bool isOverMemoryLimit() const { return memStoreBytes_ >= blockingBytes_; }
  Unflushed unflushed() const;
  RegionLoad load() const;

  std::atomic<uint64_t> reads = 0;
  std::atomic<uint64_t> filteredReads = 0;
  std::atomic<uint64_t> writes = 0;
  std::atomic<uint64_t> compactingCells = 0;  ///< Of its current or last compaction.
  std::atomic<uint64_t> compactedCells = 0;

 private:
  /// These need the write lock.
  void publish(RegionView view);
  void addToMemStores(std::span<const Cell> cells, int64_t nowMs);
  RegionView viewFor(TableOptions options);

  /// Sets the MemStores aside for a flush. Nothing if there is nothing to flush.
  Result<std::optional<RegionSnapshot>> freezeMemStores();

  RegionServices& services_;
  const RegionInfo info_;
  const Bytes name_;
  const std::string encodedName_;

  std::mutex flushMutex_;
  std::mutex commitMutex_;
  mutable std::mutex writeMutex_;
  mutable std::mutex viewMutex_;

  RegionViewPtr view_;  ///< Replaced under the write lock and the view lock, and read under either.
  TableSchema schema_;
  uint64_t lastSequence_;
  uint64_t lastStoreId_ = 0;
  storage::WalTicket awaitedTicket_ = 0;  ///< Of the last write that waits for its sync.
  Unflushed active_;
  Unflushed frozen_;

  std::atomic<uint64_t> readPoint_;
  std::atomic<bool> closing_ = false;
  std::atomic<int64_t> activeBytes_ = 0;
  std::atomic<int64_t> memStoreBytes_ = 0;
  std::atomic<int64_t> flushBytes_ = 0;
  std::atomic<int64_t> blockingBytes_ = 0;
};

using RegionPtr = std::shared_ptr<Region>;

}  // namespace rowscope::sandbox
