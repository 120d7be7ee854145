#pragma once

// Every setting: who may set it, its type and field, its name, default, least and greatest value, and
// meaning. A `Table` setting can differ for a table or a family; a `Cluster` one cannot.
// clang-format off
#define ROWSCOPE_SETTINGS(X) \
  X(Cluster, int64_t, heapBytes, "rowscope.regionserver.heap.size", 256 << 20, 1 << 20, kNoLimit, \
    "Bytes of memory that one region server divides between its MemStores and its block cache.") \
  X(Cluster, double, memStoreShare, "hbase.regionserver.global.memstore.size", 0.4, 0.01, 0.8, \
    "The share of a server's memory for MemStores. Writes wait while it is used up.") \
  X(Cluster, double, memStoreFlushShare, "hbase.regionserver.global.memstore.size.lower.limit", 0.75, 0.1, 1, \
    "How full the MemStores' share may get before the largest is flushed.") \
  X(Cluster, double, blockCacheShare, "hfile.block.cache.size", 0.4, 0, 0.8, \
    "The share of a server's memory for its block cache.") \
  X(Table, int64_t, flushBytes, "hbase.hregion.memstore.flush.size", 128 << 20, 1024, kNoLimit, \
    "A region is flushed when its MemStores hold this many bytes.") \
  X(Table, int64_t, blockMultiplier, "hbase.hregion.memstore.block.multiplier", 4, 1, 1000, \
    "Writes to a region wait while its MemStores hold this many times the flush size.") \
  X(Cluster, int64_t, flushIntervalMs, "hbase.regionserver.optionalcacheflushinterval", 3600000, 0, kNoLimit, \
    "A region is flushed when its oldest unflushed write is this many milliseconds old. 0 turns that off.") \
  X(Cluster, int64_t, walBlockBytes, "hbase.regionserver.hlog.blocksize", 128 << 20, 1024, kNoLimit, \
    "Times the roll multiplier, the size in bytes at which a server starts a new WAL file.") \
  X(Cluster, double, walRollShare, "hbase.regionserver.logroll.multiplier", 0.5, 0.01, 1, \
    "The share of the WAL block size at which a server starts a new WAL file.") \
  X(Cluster, int64_t, maxWals, "hbase.regionserver.maxlogs", 32, 1, 100000, \
    "With more WAL files than this, a server flushes the regions that keep the oldest one alive.") \
  X(Table, bool, compactionEnabled, "hbase.regionserver.compaction.enabled", true, false, true, \
    "Whether stores compact of their own accord.") \
  X(Table, int64_t, compactionMinFiles, "hbase.hstore.compaction.min", 3, 2, kNoLimit, \
    "The fewest files that a minor compaction merges.") \
  X(Table, int64_t, compactionMaxFiles, "hbase.hstore.compaction.max", 10, 2, kNoLimit, \
    "The most files that a minor compaction merges.") \
  X(Table, double, compactionRatio, "hbase.hstore.compaction.ratio", 1.2, 0, 1000, \
    "A file joins a minor compaction if it is at most this many times the size of the others together.") \
  X(Table, int64_t, compactionMinBytes, "hbase.hstore.compaction.min.size", 0, 0, kNoLimit, \
    "Files that together are smaller than this are merged whatever their ratio. 0 means the flush size.") \
  X(Table, int64_t, compactionMaxBytes, "hbase.hstore.compaction.max.size", kNoLimit, 1, kNoLimit, \
    "The most bytes that a minor compaction merges.") \
  X(Table, int64_t, majorCompactionMs, "hbase.hregion.majorcompaction", 604800000, 0, kNoLimit, \
    "A store is rewritten whole when its oldest file is this many milliseconds old. 0 turns that off.") \
  X(Table, int64_t, blockingFiles, "hbase.hstore.blockingStoreFiles", 16, 2, kNoLimit, \
    "With more files than this in a store, its region's next flush waits for a compaction.") \
  X(Table, int64_t, maxFileBytes, "hbase.hregion.max.filesize", int64_t{10} << 30, 1024, kNoLimit, \
    "A region splits when its files are larger than this. A table's only region on a server splits at twice the flush size.") \
  X(Table, int64_t, maxRowBytes, "hbase.table.max.rowsize", 1 << 30, 1, kNoLimit, \
    "A read that needs a row whole fails if the row has more bytes than this.") \
  X(Table, int64_t, maxCellBytes, "hbase.server.keyvalue.maxsize", 10 << 20, 0, 1 << 30, \
    "A larger cell is refused. 0 turns the check off.") \
  X(Table, bool, sanityChecks, "hbase.table.sanity.checks", true, false, true, \
    "Whether a table is refused a flush size, a file size or a block size that is too small for real work.") \
  X(Cluster, int64_t, balancerPeriodMs, "hbase.balancer.period", 300000, 1, kNoLimit, \
    "The balancer runs after this many milliseconds, and at most once a second.") \
  X(Cluster, int64_t, scannerLeaseMs, "hbase.client.scanner.timeout.period", 60000, 1, 86400000, \
    "A scanner is closed after this many milliseconds without a call.") \
  X(Cluster, int64_t, maxResultBytes, "hbase.server.scanner.max.result.size", 100 << 20, 1, 1 << 30, \
    "The most bytes in one answer to a scan or a batch.") \
  X(Cluster, int64_t, samplingLimit, "rowscope.regionserver.sampling.limit", 1000, 0, 1000000, \
    "About how many keys a server notes in a second, and how many calls of each kind it times. 0 turns both off.") \
  X(Cluster, int64_t, nonceLifetimeMs, "hbase.server.hashNonce.gracePeriod", 1800000, 0, kNoLimit, \
    "For how many milliseconds a server recognises a repeated increment or append.")
// clang-format on
