#pragma once

// Every setting: who may set it, its type and field, its name, default, and least and greatest value.
// setting_meanings.cpp explains each. A `Table` setting can differ for a table or a family; a `Cluster` one
// cannot.
// clang-format off
#define ROWSCOPE_SETTINGS(X) \
  X(Cluster, int64_t, heapBytes, "rowscope.regionserver.heap.size", 256 << 20, 1 << 20, kNoLimit) \
  X(Cluster, double, memStoreShare, "hbase.regionserver.global.memstore.size", 0.4, 0.01, 0.8) \
  X(Cluster, double, memStoreFlushShare, "hbase.regionserver.global.memstore.size.lower.limit", 0.75, 0.1, 1) \
  X(Cluster, double, blockCacheShare, "hfile.block.cache.size", 0.4, 0, 0.8) \
  X(Table, int64_t, flushBytes, "hbase.hregion.memstore.flush.size", 128 << 20, 1024, kNoLimit) \
  X(Table, int64_t, blockMultiplier, "hbase.hregion.memstore.block.multiplier", 4, 1, 1000) \
  X(Cluster, int64_t, flushIntervalMs, "hbase.regionserver.optionalcacheflushinterval", 3600000, 0, kNoLimit) \
  X(Cluster, int64_t, walBlockBytes, "hbase.regionserver.hlog.blocksize", 128 << 20, 1024, kNoLimit) \
  X(Cluster, double, walRollShare, "hbase.regionserver.logroll.multiplier", 0.5, 0.01, 1) \
  X(Cluster, int64_t, maxWals, "hbase.regionserver.maxlogs", 32, 1, 100000) \
  X(Table, bool, compactionEnabled, "hbase.regionserver.compaction.enabled", true, false, true) \
  X(Table, int64_t, compactionMinFiles, "hbase.hstore.compaction.min", 3, 2, kNoLimit) \
  X(Table, int64_t, compactionMaxFiles, "hbase.hstore.compaction.max", 10, 2, kNoLimit) \
  X(Table, double, compactionRatio, "hbase.hstore.compaction.ratio", 1.2, 0, 1000) \
  X(Table, int64_t, compactionMinBytes, "hbase.hstore.compaction.min.size", 0, 0, kNoLimit) \
  X(Table, int64_t, compactionMaxBytes, "hbase.hstore.compaction.max.size", kNoLimit, 1, kNoLimit) \
  X(Table, int64_t, majorCompactionMs, "hbase.hregion.majorcompaction", 604800000, 0, kNoLimit) \
  X(Table, int64_t, blockingFiles, "hbase.hstore.blockingStoreFiles", 16, 2, kNoLimit) \
  X(Table, int64_t, maxFileBytes, "hbase.hregion.max.filesize", int64_t{10} << 30, 1024, kNoLimit) \
  X(Table, int64_t, maxRowBytes, "hbase.table.max.rowsize", 1 << 30, 1, kNoLimit) \
  X(Table, int64_t, maxCellBytes, "hbase.server.keyvalue.maxsize", 10 << 20, 0, 1 << 30) \
  X(Table, bool, sanityChecks, "hbase.table.sanity.checks", true, false, true) \
  X(Cluster, int64_t, balancerPeriodMs, "hbase.balancer.period", 300000, 1, kNoLimit) \
  X(Cluster, int64_t, scannerLeaseMs, "hbase.client.scanner.timeout.period", 60000, 1, 86400000) \
  X(Cluster, int64_t, maxResultBytes, "hbase.server.scanner.max.result.size", 100 << 20, 1, 1 << 30) \
  X(Cluster, int64_t, samplingLimit, "rowscope.regionserver.sampling.limit", 1000, 0, 1000000) \
  X(Cluster, int64_t, nonceLifetimeMs, "hbase.server.hashNonce.gracePeriod", 1800000, 0, kNoLimit)
// clang-format on
