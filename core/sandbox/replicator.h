#pragma once

#include <limits>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "api/master.h"
#include "model/event.h"
#include "storage/io/file_system.h"

// The seam between the sandbox and replication/, which needs a client and so lies above it.

namespace rowscope::sandbox {

/// By LogFile::name, the offset up to which a peer needs nothing more. A file that is not here waits whole.
using LogPositions = std::map<std::string, uint64_t>;

/// The position in a closed file that has been shipped to its end.
constexpr uint64_t kWholeLog = std::numeric_limits<uint64_t>::max();

struct LogFile {
  std::string name;  ///< `server/file`
  std::string path;
  ServerName server;
  std::optional<uint64_t> limit;  ///< How much is on disk, while it is still being written.
};

/// What is waiting for a peer in one server's log, and what has gone from it.
struct Backlog {
  uint32_t logs = 0;
  std::optional<int64_t> oldestWriteMs;
  uint64_t edits = 0;  ///< Shipped since the peer was last enabled.
  int64_t lastShippedMs = 0;
  int64_t lastShippedWriteMs = 0;  ///< When the first edit of that shipment was written.
};

/// The sandbox as a replicator sees it. Thread-safe.
class ReplicationSource {
 public:
  virtual ~ReplicationSource() = default;

  virtual Bytes clusterId() const = 0;
  virtual int64_t nowMs() const = 0;
  virtual std::vector<api::Peer> peers() const = 0;

  /// Those with REPLICATION_SCOPE 1.
  virtual std::set<Bytes, std::less<>> replicatedFamilies(const TableName& table) const = 0;

  /// Every WAL file, of dead servers too, each server's oldest first. One stays until every peer's saved
  /// position in it is kWholeLog.
  virtual Result<std::vector<LogFile>> logs() = 0;
  virtual storage::FileSystem& fileSystem() = 0;

  virtual LogPositions positions(const std::string& peerId) const = 0;
  virtual Result<void> savePositions(const std::string& peerId, LogPositions positions) = 0;

  virtual void record(Event event) = 0;
};

/// Ships edits to peers for as long as it lives.
class Replicator {
 public:
  virtual ~Replicator() = default;

  /// Judges by the text alone.
  virtual Result<void> checkClusterKey(const std::string& key) const = 0;

  /// Once this returns, nothing more goes to a peer that was removed or disabled.
  virtual void peersChanged() = 0;

  /// Returns once every enabled peer has all that was written before the call, or has refused some of it.
  /// Not for use while peersChanged() may run.
  virtual void catchUp() = 0;

  /// By the server that wrote the log, alive or not.
  virtual std::map<ServerName, Backlog> backlog(const std::string& peerId) const = 0;
};

}  // namespace rowscope::sandbox
