#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "api/outline.h"
#include "model/cell_block.h"
#include "model/event.h"
#include "model/phrase.h"
#include "model/query.h"
#include "model/region.h"

namespace rowscope::sandbox {

/// One HFile as one region sees it. Files are immutable, and splits, merges and snapshots share them.
struct StoreFileEntry {
  Bytes family;
  std::string path;
  uint64_t bytes = 0;        ///< Of the part that this region sees: a split gives each daughter half.
  uint64_t maxSequence = 0;  ///< No cell in it is newer. It orders a store's files.
  int64_t createdMs = 0;
  bool bulkLoaded = false;  ///< Its cells all count as written at `maxSequence`.
  bool major = false;       ///< A major compaction wrote it.

  /// The rows that this region may see in it. An empty key is no bound. A split narrows these; a merged
  /// region can have two entries for one file.
  Bytes startKey;
  Bytes endKey;

  bool isShared() const { return !startKey.empty() || !endKey.empty(); }
  bool operator==(const StoreFileEntry&) const = default;
};

/// What a flush, a compaction or a bulk load did to a region's files.
struct FileChange {
  RegionInfo region;
  std::vector<StoreFileEntry> added;  ///< Written and synced, and so is their folder.
  std::vector<StoreFileEntry> removed;
  std::optional<uint64_t> flushedSequence;  ///< From a flush: the WAL is needless up to here.
};

/// The cluster, as one region server sees it. Called from any thread, perhaps under a lock of the server, so
/// it must not wait for a call to the server.
class ServerHost {
 public:
  virtual ~ServerHost() = default;

  /// One catalog transaction. Fails, changing nothing, unless the region is assigned to this server.
  virtual Result<void> commit(const ServerName& server, const FileChange& change) = 0;

  /// A path that was never used, in a folder that exists. The server deletes a file that it could not finish.
  /// After a failed commit it leaves the file, since only the catalog can tell whether it is in use.
  virtual std::string newFilePath() = 0;

  /// The file is not deleted until this is released, on any thread.
  virtual std::shared_ptr<const void> pinFile(const std::string& path) = 0;

  /// Must not wait for the split. Repeated after each flush and compaction while the region is too large.
  virtual void requestSplit(const RegionInfo& region, Phrase reason) = 0;

  /// The host fills in the sequence and the time.
  virtual void record(Event event, std::vector<api::Rewrite> rewrites) = 0;

  /// A closed WAL file whose edits are all flushed. The host deletes it once replication is done with it.
  virtual void retireWal(const ServerName& server, const std::string& path) = 0;

  /// The rows of hbase:meta within the scan's bounds, in its order and direction, each with its cells in key
  /// order, and no more than its `limit`. The server applies the rest of the scan.
  virtual Result<std::vector<CellBlock>> metaRows(const Scan& scan) = 0;
};

}  // namespace rowscope::sandbox
