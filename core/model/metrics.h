#pragma once

#include <optional>
#include <vector>

#include "model/region.h"

// What a cluster counts. A figure that some backend or version of HBase lacks is optional.

namespace rowscope {

/// With HBase's numbers.
enum class CompactionState : uint8_t { None, Minor, Major, MajorAndMinor };

/// Reads and writes count rows, not calls, and start again from 0 when the region reopens.
struct RegionLoad {
  Bytes name;
  uint64_t reads = 0;
  uint64_t filteredReads = 0;  ///< Rows that a filter rejected.
  uint64_t writes = 0;
  uint32_t stores = 0;
  uint32_t storeFiles = 0;
  uint64_t storeFileBytes = 0;
  uint64_t memStoreBytes = 0;
  int64_t lastMajorCompactionMs = 0;
  std::optional<uint32_t> mostStoreFiles;     ///< In any one store.
  std::optional<uint32_t> storeReferences;    ///< Scanners that hold its files.
  std::optional<uint64_t> uncompressedBytes;  ///< Of the store files, as are the next three.
  std::optional<uint64_t> rootIndexBytes;
  std::optional<uint64_t> indexBytes;
  std::optional<uint64_t> bloomBytes;
  std::optional<float> locality;     ///< The share of its files' bytes on the server's own machine.
  std::optional<float> cachedShare;  ///< The share of them in the block cache. It is no hit ratio.
  CompactionState compaction = CompactionState::None;
  uint64_t compactingCells = 0;  ///< How many cells the current or last compaction has to read,
  uint64_t compactedCells = 0;   ///< and how many of them it has read.
  int64_t flushedSequence = -1;  ///< Writes up to this number are in files. -1 before the first flush.
};

/// One queue of WAL files that a server ships to a peer.
struct ReplicationLoad {
  std::string peerId;
  int64_t lagMs = 0;
  uint32_t queuedLogs = 0;
  std::string queueId;
  bool recovered = false;  ///< Taken over from a dead server.
  bool running = true;
  bool hasEdits = false;      ///< Whether it has had anything to ship since it started.
  int64_t lastShippedMs = 0;  ///< 0 if nothing was shipped.
  int64_t lastShippedAgeMs = 0;
  int64_t nextEditMs = 0;  ///< When the next edit to ship was written.
  uint64_t editsRead = 0;
  uint64_t operationsShipped = 0;
};

/// What a server has received from the clusters that replicate to it.
struct ReplicationSink {
  int64_t startedMs = 0;
  int64_t lastAppliedMs = 0;  ///< Equal to `startedMs` until something arrives.
  std::optional<int64_t> lastAppliedAgeMs;
  uint64_t operations = 0;
};

/// Rows by who asked for them. HBase counts them if hbase.regionserver.user.metrics.enabled is set.
struct ClientLoad {
  std::string user;
  std::string host;
  uint64_t reads = 0;
  uint64_t filteredReads = 0;
  uint64_t writes = 0;
};

/// A live region server's last report to the master.
struct ServerLoad {
  ServerName name;
  int64_t reportTimeMs = 0;  ///< By the server's clock. Rates divide by differences of this.
  uint64_t calls = 0;
  std::optional<int> infoPort;  ///< Its web UI and /jmx.
  std::optional<uint64_t> usedHeapBytes;
  std::optional<uint64_t> maxHeapBytes;
  std::vector<RegionLoad> regions;
  std::vector<ReplicationLoad> replication;
  uint64_t requestsPerSecond = 0;  ///< Rows read and written, by the server's own last reckoning.
  std::vector<std::string> coprocessors;
  std::optional<ReplicationSink> sink;
  std::vector<ClientLoad> clients;
};

struct RegionInTransition {
  RegionInfo region;
  std::string state;  ///< HBase's word, such as OPENING.
  std::optional<int64_t> sinceMs;
};

/// A table's regions by state.
struct RegionCounts {
  TableName table;
  uint32_t open = 0;
  uint32_t split = 0;  ///< Parents that wait to be cleaned away.
  uint32_t closed = 0;
  uint32_t inTransition = 0;
  uint32_t total = 0;
};

struct ClusterStatus {
  std::string version;
  std::string clusterId;
  ServerName master;
  std::vector<ServerName> backupMasters;
  std::vector<ServerLoad> servers;
  std::vector<ServerName> deadServers;
  std::vector<RegionInTransition> inTransition;
  bool balancerOn = true;
  bool sizesInWholeMegabytes = false;  ///< As Apache HBase reports them, with 1 MB for anything smaller.
  std::optional<int> masterInfoPort;
  std::vector<std::string> masterCoprocessors;
  std::vector<RegionCounts> tables;        ///< Disabled ones too.
  std::vector<ServerName> unknownServers;  ///< Named by hbase:meta, and neither live nor dead.
};

/// How long one kind of call took in the last ten seconds or so. Apache HBase counts whole milliseconds.
struct Latency {
  uint64_t timed = 0;  ///< Calls measured since the server started. If it stands still, the rest is void.
  double medianMs = 0;
  double p99Ms = 0;
};

/// What a server counts beyond its load, since it started. On Apache HBase these come from /jmx.
struct ServerCounters {
  uint64_t cacheHits = 0;  ///< Lookups of any block: data, index or Bloom filter.
  uint64_t cacheMisses = 0;
  uint64_t cacheEvictions = 0;
  uint64_t cacheBytes = 0;
  uint64_t cacheCapacityBytes = 0;
  uint64_t memStoreBytes = 0;
  uint32_t flushQueue = 0;
  uint32_t compactionQueue = 0;
  int64_t refreshMs = 0;  ///< How often these change; asking sooner is wasted. 0 if they are live.

  std::optional<uint64_t> reads;  ///< Rows of the regions that it has now, as are the next two.
  std::optional<uint64_t> filteredReads;
  std::optional<uint64_t> writes;
  std::optional<uint64_t> cacheDataHits;
  std::optional<uint64_t> cacheDataMisses;
  std::optional<uint64_t> cacheBlocks;
  std::optional<uint64_t> memStoreLimitBytes;
  std::optional<uint64_t> flushes;
  std::optional<uint64_t> compactions;
  std::optional<uint64_t> walFiles;
  std::optional<uint64_t> walBytes;
  std::optional<uint64_t> scanners;
  std::optional<uint64_t> blockedCalls;  ///< Writes that met a full MemStore.

  // Apache HBase cannot tell these apart for region servers that share a process.
  std::optional<uint64_t> callQueue;
  std::optional<uint64_t> priorityQueue;
  std::optional<uint64_t> replicationQueue;
  std::optional<uint64_t> queuedBytes;
  std::optional<uint64_t> activeHandlers;
  std::optional<uint64_t> connections;
  std::optional<uint64_t> directMemoryBytes;

  std::optional<Latency> gets;
  std::optional<Latency> puts;
  std::optional<Latency> batches;
  std::optional<Latency> scans;  ///< Of one call, not of a whole scan.
};

}  // namespace rowscope
