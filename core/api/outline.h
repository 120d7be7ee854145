#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/cell_copy.h"
#include "model/hfile_layout.h"
#include "model/region.h"

// What is inside the sandbox, as the calls of internals.h show it.

namespace rowscope::api {

/// A store's HFile, or a file of a WAL.
struct FileOutline {
  std::string name;
  uint64_t bytes = 0;
  std::optional<uint64_t> cells;  ///< Of a whole HFile, if it can be read.
  bool major = false;             ///< A major compaction wrote it.
  bool shared = false;            ///< The region sees only a part of it, since a split.
};

struct StoreOutline {
  Bytes family;
  uint64_t memStoreBytes = 0;
  uint64_t flushingBytes = 0;      ///< Set aside for a flush that is under way.
  std::vector<FileOutline> files;  ///< The oldest first.
};

struct RegionOutline {
  RegionInfo info;
  Bytes name;
  uint64_t readPoint = 0;
  uint64_t flushBytes = 0;  ///< The size at which its MemStores are flushed.
  uint64_t reads = 0;
  uint64_t writes = 0;
  std::vector<StoreOutline> stores;  ///< None while it is open nowhere.
};

struct ServerOutline {
  ServerName name;
  bool alive = false;
  std::vector<RegionOutline> regions;  ///< Of a dead server, those that the master has yet to recover.
  uint64_t regionsLeftOut = 0;
  std::vector<FileOutline> wal;  ///< The oldest first. A dead server's stay until their writes are flushed.
  uint64_t cacheBytes = 0;
  uint64_t cacheCapacityBytes = 0;
  uint64_t cacheBlocks = 0;
  uint64_t cacheHits = 0;
  uint64_t cacheMisses = 0;
};

struct MasterOutline {
  ServerName name;
  bool alive = false;
  bool active = false;
};

/// Work that the sandbox does when it gets round to it, and that can be paused.
struct BackgroundTask {
  enum class Kind : uint8_t { Flush, Compaction, Split, Recovery };

  Kind kind = Kind::Flush;
  ServerName server;  ///< Empty for the master's.
  Bytes region;       ///< Empty if it is chosen when the task runs.

  bool operator==(const BackgroundTask&) const = default;
};

struct ClusterOutline {
  int64_t nowMs = 0;
  int64_t clockAheadMs = 0;  ///< Of the machine's clock.
  bool paused = false;
  std::vector<BackgroundTask> waiting;  ///< While paused, in the order that steps will run them.
  std::vector<MasterOutline> masters;
  std::vector<ServerOutline> servers;     ///< The latest life on each port.
  std::vector<RegionOutline> unassigned;  ///< Waiting for a server.
};

struct MemStoreCells {
  std::vector<CellCopy> cells;
  bool more = false;
};

/// One cell of an edit. The cells of one edit have the same region and sequence number.
struct WalCell {
  std::string table;
  std::string region;  ///< The encoded name.
  CellCopy cell;
  bool needed = false;  ///< It is in no HFile yet, so a recovery would replay it.
};

struct WalCells {
  std::vector<WalCell> cells;
  uint64_t first = 0;  ///< How many of the file's cells come before these.
  uint64_t total = 0;
};

struct CachedBlockOutline {
  enum class Priority : uint8_t { SingleAccess, MultiAccess, InMemory };

  std::string file;  ///< Empty if its region has left the server.
  uint64_t offset = 0;
  HFilePart part = HFilePart::Data;
  uint64_t bytes = 0;
  Priority priority = Priority::SingleAccess;
};

/// Before and after: what a flush or a compaction made of one store, or a recovery of one region's WAL.
struct Rewrite {
  static constexpr size_t kMostCells = 100;

  Bytes family;                       ///< Empty for a recovery.
  std::vector<FileOutline> inputs;    ///< None for a flush, which reads the MemStore.
  uint64_t memStoreBytes = 0;         ///< What a flush read.
  std::optional<FileOutline> output;  ///< None for a recovery, which fills the MemStores.
  std::vector<JudgedCell> cells;      ///< The first that it met.
  bool more = false;
};

}  // namespace rowscope::api
