#pragma once

#include <deque>
#include <map>
#include <mutex>
#include <set>
#include <string>
#include <vector>

#include "sandbox/catalog/catalog.h"
#include "sandbox/cluster/event_log.h"
#include "storage/wal/wal_entry.h"

namespace rowscope::sandbox {

/// One region's unflushed writes, copied out of the WALs of dead servers.
class RecoveredEdits {
 public:
  void add(const std::string& file, const storage::WalEntry& entry);

  /// An edit that needs no replay. The first few go into the account, as examples.
  void passOver(const std::string& file, const storage::WalEntry& entry, uint64_t flushedSequence);

  const api::Rewrite& account() const { return account_; }
  const std::vector<storage::WalEntry>& entries() const { return entries_; }

 private:
  struct Copy {
    Bytes bytes;
    std::vector<Cell> cells;
  };

  std::deque<Copy> copies_;  ///< What the entries view.
  std::vector<storage::WalEntry> entries_;
  api::Rewrite account_;
};

using EditsByRegion = std::map<RegionInfo, RecoveredEdits>;

/// `server/file`, which stays the same when the sandbox's folder is moved.
std::string logName(const std::string& path);
ServerName writerOfLog(const std::string& path);

/// The WAL files that no server writes any more. It splits them by region for recovery, and deletes each once
/// its edits are flushed and shipped. Only the first four calls may be made off the master's thread.
class WalArchive {
 public:
  WalArchive(storage::FileSystem& files, Folder folder, Catalog& catalog, EventLog& events)
      : files_(files), folder_(std::move(folder)), catalog_(catalog), events_(events) {}

  /// The servers that have a WAL folder.
  Result<std::vector<ServerName>> servers();

  /// Takes over the files of a server that has been fenced. `flushed`: it closed all of its regions.
  void adopt(const ServerName& server, bool flushed = false);

  /// Takes over a file whose edits are all flushed.
  void retire(const std::string& path);
  bool isRetired(const std::string& path);

  /// Reads the newly adopted files, and any others that the regions need. Fails if one is damaged before its
  /// tail, unless `salvage` lets it skip the damage.
  Result<EditsByRegion> split(const std::vector<RegionInfo>& regions, bool salvage = false);

  bool holdsEditsFor(const RegionInfo& region);

  /// Deletes what nobody needs. A file that was salvaged is moved to the corrupt folder instead.
  void clean();

 private:
  struct Log {
    bool read = false;
    bool salvaged = false;
    std::optional<Error> damage;
    std::map<RegionInfo, uint64_t> lastSequences;  ///< Of the regions that had unflushed edits in it.
  };
  struct Target;
  using Targets = std::map<std::string, Target, std::less<>>;  ///< By encoded name.

  Result<void> collect();
  Targets targets(const std::set<RegionInfo>& wanted, EditsByRegion& edits) const;
  Result<void> splitLog(const std::string& path, Log& log, Targets& targets, bool salvage);
  void forgetFlushed(Log& log) const;
  bool isShipped(const std::string& path) const;
  Result<void> dispose(const std::string& path, const Log& log);

  storage::FileSystem& files_;
  const Folder folder_;
  Catalog& catalog_;
  EventLog& events_;

  std::map<ServerName, bool> unlisted_;  ///< Adopted servers, and whether they flushed.
  std::set<std::string> deadFolders_;
  std::map<std::string, Log> logs_;  ///< By path.

  std::mutex arrivalsMutex_;
  std::map<ServerName, bool> adopted_;
  std::set<std::string> retired_;
};

}  // namespace rowscope::sandbox
