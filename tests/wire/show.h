#pragma once

#include <ranges>
#include <string>
#include <type_traits>

#include "api/cluster.h"
#include "api/internals.h"

#include "api/trace.h"
#include "model/filter.h"

// Every field of a value as text, so that a test sees whatever a mapping loses. The fields are bound by
// position, so this stops compiling when a struct gains one that the mapping may not know.

namespace rowscope::testing {

template <class T>
std::string show(const T& value);

template <class... Fields>
std::string showAll(const Fields&... fields) {
  return "{" + ((show(fields) + " ") + ...) + "}";
}

template <class T>
struct Shown;

#define ROWSCOPE_SHOW(Type, ...)                 \
  template <>                                    \
  struct Shown<Type> {                           \
    static std::string text(const auto& whole) { \
      const auto& [__VA_ARGS__] = whole;         \
      return showAll(__VA_ARGS__);               \
    }                                            \
  };

ROWSCOPE_SHOW(ServerName, host, port, startCode)
ROWSCOPE_SHOW(RegionInfo, table, startKey, endKey, id)
ROWSCOPE_SHOW(RegionLocation, region, name, server, openSequence)
ROWSCOPE_SHOW(MovedTo, server, openSequence)
ROWSCOPE_SHOW(Error, code, mayHaveApplied, message, foreignClass, movedTo)
ROWSCOPE_SHOW(Row, cells, partial, exists)
ROWSCOPE_SHOW(TimeRange, min, max)
ROWSCOPE_SHOW(Nonce, group, value)

ROWSCOPE_SHOW(FamilySchema, name, attributes, configuration)
ROWSCOPE_SHOW(TableSchema, name, families, attributes, configuration)
ROWSCOPE_SHOW(Namespace, name, configuration)

ROWSCOPE_SHOW(Comparator, kind, value, offset, bitOp, regexFlags, charset)
ROWSCOPE_SHOW(Comparison, op, comparator)
ROWSCOPE_SHOW(Filter, kind)
ROWSCOPE_SHOW(RowFilter, test)
ROWSCOPE_SHOW(FamilyFilter, test)
ROWSCOPE_SHOW(QualifierFilter, test)
ROWSCOPE_SHOW(ValueFilter, test)
ROWSCOPE_SHOW(PrefixFilter, prefix)
ROWSCOPE_SHOW(InclusiveStopFilter, stopRow)
ROWSCOPE_SHOW(PageFilter, pageSize)
ROWSCOPE_SHOW(RandomRowFilter, chance)
ROWSCOPE_SHOW(MultiRowRangeFilter::Range, start, includeStart, stop, includeStop)
ROWSCOPE_SHOW(MultiRowRangeFilter, ranges)
ROWSCOPE_SHOW(FuzzyRowFilter::Pattern, key, mask)
ROWSCOPE_SHOW(FuzzyRowFilter, patterns)
ROWSCOPE_SHOW(ColumnPrefixFilter, prefix)
ROWSCOPE_SHOW(MultipleColumnPrefixFilter, prefixes)
ROWSCOPE_SHOW(ColumnRangeFilter, min, includeMin, max, includeMax)
ROWSCOPE_SHOW(ColumnCountGetFilter, limit)
ROWSCOPE_SHOW(ColumnPaginationFilter, limit, offset, columnOffset)
ROWSCOPE_SHOW(ColumnValueFilter, family, qualifier, test)
ROWSCOPE_SHOW(SingleColumnValueFilter, family, qualifier, test, ifMissing, latestOnly, exclude)
ROWSCOPE_SHOW(DependentColumnFilter, family, qualifier, drop, test)
ROWSCOPE_SHOW(TimestampsFilter, timestamps, canHint)
ROWSCOPE_SHOW(KeyOnlyFilter, lengthAsValue)
ROWSCOPE_SHOW(FirstKeyValueMatchingQualifiersFilter, qualifiers)
ROWSCOPE_SHOW(SkipFilter, inner)
ROWSCOPE_SHOW(WhileMatchFilter, inner)
ROWSCOPE_SHOW(FilterList, op, filters)

ROWSCOPE_SHOW(Query, columns, timeRange, familyRanges, versions, filter, limit, offset, cache, attributes)
ROWSCOPE_SHOW(Mutation, kind, row, cells, timestamp, durability, ttl, timeRange, returns, nonce, clusterIds,
              attributes, oversized)
ROWSCOPE_SHOW(Condition, family, qualifier, op, value, filter, timeRange)

ROWSCOPE_SHOW(RegionLoad, name, reads, filtered, writes, stores, files, fileBytes, memStoreBytes, lastMajor,
              mostFiles, references, uncompressed, rootIndex, index, bloom, locality, cached, compaction,
              compacting, compacted, flushed)
ROWSCOPE_SHOW(ReplicationLoad, peer, lag, queued, queue, recovered, running, hasEdits, last, age, next, read,
              shipped)
ROWSCOPE_SHOW(ReplicationSink, started, last, age, operations)
ROWSCOPE_SHOW(ClientLoad, user, host, reads, filtered, writes)
ROWSCOPE_SHOW(ServerLoad, name, time, calls, infoPort, usedHeap, maxHeap, regions, replication, rate,
              coprocessors, sink, clients)
ROWSCOPE_SHOW(RegionInTransition, region, state, since)
ROWSCOPE_SHOW(RegionCounts, table, open, split, closed, inTransition, total)
ROWSCOPE_SHOW(ClusterStatus, version, id, master, backups, servers, dead, inTransition, balancerOn,
              wholeMegabytes, infoPort, coprocessors, tables, unknown)
ROWSCOPE_SHOW(Latency, timed, median, p99)
ROWSCOPE_SHOW(ServerCounters, hits, misses, evictions, bytes, capacity, memStore, flushQueue, compactionQueue,
              refresh, reads, filtered, writes, dataHits, dataMisses, blocks, limit, flushes, compactions,
              walFiles, walBytes, scanners, blocked, callQueue, priorityQueue, replicationQueue, queuedBytes,
              handlers, connections, direct, gets, puts, batches, scans)
ROWSCOPE_SHOW(ConfigurationEntry, name, value, source, isDefault)
ROWSCOPE_SHOW(ServerTask, description, status, state, started, ended)
ROWSCOPE_SHOW(SlowCall, server, time, duration, method, region, details, client)
ROWSCOPE_SHOW(Procedure, id, parent, name, state, owner, submitted, updated, failure)
ROWSCOPE_SHOW(KeySample, region, row, weight, write)
ROWSCOPE_SHOW(KeySamples, next, samples)
ROWSCOPE_SHOW(Event, sequence, time, kind, server, region, what, reason)

ROWSCOPE_SHOW(api::LocateRegion, table, row, before)
ROWSCOPE_SHOW(api::ListRegions, table)
ROWSCOPE_SHOW(api::GetTableState, table)

ROWSCOPE_SHOW(api::GetRow, region, get)
ROWSCOPE_SHOW(api::Mutated, processed, row)
ROWSCOPE_SHOW(api::MutateRow, region, mutations, condition)
ROWSCOPE_SHOW(api::RegionActions, region, actions)
ROWSCOPE_SHOW(api::Multi, regions)
ROWSCOPE_SHOW(api::ScanSlice, id, rows, moreInRegion, moreResults, heartbeat, readPoint, lease, scanned,
              filtered)
ROWSCOPE_SHOW(api::OpenScanner, region, scan, openOnly, wholeRows)
ROWSCOPE_SHOW(api::ContinueScanner, id, sequence, caching, limit, renewOnly, unnumbered)
ROWSCOPE_SHOW(api::CloseScanner, id)
ROWSCOPE_SHOW(api::PartialAggregate, value, rows, squares)
ROWSCOPE_SHOW(api::AggregateRegion, region, aggregation, scan)
ROWSCOPE_SHOW(api::FamilyFile, family, path)
ROWSCOPE_SHOW(api::BulkLoad, region, files)
ROWSCOPE_SHOW(api::FlushRegion, region, family)
ROWSCOPE_SHOW(api::CompactRegion, region, family, major)
ROWSCOPE_SHOW(api::GetCompactionState, region)
ROWSCOPE_SHOW(api::GetRegionLoads, table)
ROWSCOPE_SHOW(api::GetServerCounters, infoPort)
ROWSCOPE_SHOW(api::ReadConfiguration, infoPort)
ROWSCOPE_SHOW(api::ReadLogTail, infoPort, kilobytes)
ROWSCOPE_SHOW(api::ListTasks, infoPort, filter)
ROWSCOPE_SHOW(api::ReadKeySamples, server, from)
ROWSCOPE_SHOW(api::GetRegionCuts, server, region, parts)

ROWSCOPE_SHOW(api::CreateNamespace, space)
ROWSCOPE_SHOW(api::ModifyNamespace, space)
ROWSCOPE_SHOW(api::DeleteNamespace, name)
ROWSCOPE_SHOW(api::ListTables, includeSystem)
ROWSCOPE_SHOW(api::DescribeTable, table)
ROWSCOPE_SHOW(api::CreateTable, schema, splits)
ROWSCOPE_SHOW(api::DeleteTable, table)
ROWSCOPE_SHOW(api::EnableTable, table)
ROWSCOPE_SHOW(api::DisableTable, table)
ROWSCOPE_SHOW(api::TruncateTable, table, preserveSplits)
ROWSCOPE_SHOW(api::ModifyTable, schema)
ROWSCOPE_SHOW(api::AddFamily, table, family)
ROWSCOPE_SHOW(api::ModifyFamily, table, family)
ROWSCOPE_SHOW(api::DeleteFamily, table, family)
ROWSCOPE_SHOW(api::SplitRegion, region, key)
ROWSCOPE_SHOW(api::MergeRegions, regions, force)
ROWSCOPE_SHOW(api::MoveRegion, region, target)
ROWSCOPE_SHOW(api::Balance, force)
ROWSCOPE_SHOW(api::SetBalancer, on)
ROWSCOPE_SHOW(api::Snapshot, name, table, created, ttl)
ROWSCOPE_SHOW(api::TakeSnapshot, name, table, skipFlush, ttl, maxFileSize)
ROWSCOPE_SHOW(api::DeleteSnapshot, name)
ROWSCOPE_SHOW(api::CloneSnapshot, name, table, restoreAcl)
ROWSCOPE_SHOW(api::RestoreSnapshot, name, restoreAcl)
ROWSCOPE_SHOW(api::TableSelection, namespaces, tables)
ROWSCOPE_SHOW(api::Peer, id, clusterKey, enabled, all, included, excluded, bandwidth, serial, endpoint,
              configuration, data)
ROWSCOPE_SHOW(api::UpdatePeer, peer)
ROWSCOPE_SHOW(api::AddPeer, peer)
ROWSCOPE_SHOW(api::RemovePeer, id)
ROWSCOPE_SHOW(api::SetPeerEnabled, id, enabled)

ROWSCOPE_SHOW(api::Setting, name, value, defaultValue, meaning)
ROWSCOPE_SHOW(api::ChangeSettings, values)
ROWSCOPE_SHOW(api::ReadEvents, after, wait)
ROWSCOPE_SHOW(api::AddServer, role)
ROWSCOPE_SHOW(api::KillServer, server)
ROWSCOPE_SHOW(api::RestartServer, server)
ROWSCOPE_SHOW(api::Znode, path, data, ephemeral)
ROWSCOPE_SHOW(api::ExportSnapshot, name, folder)
ROWSCOPE_SHOW(api::ImportSnapshot, folder)
ROWSCOPE_SHOW(Phrase, pattern, arguments)
ROWSCOPE_SHOW(CellCopy, row, family, qualifier, timestamp, type, value, valueBytes, sequence, ttlMs)
ROWSCOPE_SHOW(JudgedCell, cell, file, fate, why)
ROWSCOPE_SHOW(api::TraceStep, part, outcome, what, server, region, family, file, cell)
ROWSCOPE_SHOW(api::FileOutline, name, bytes, cells, major, shared)
ROWSCOPE_SHOW(api::StoreOutline, family, memStoreBytes, flushingBytes, files)
ROWSCOPE_SHOW(api::RegionOutline, info, name, readPoint, flushBytes, reads, writes, stores)
ROWSCOPE_SHOW(api::ServerOutline, name, alive, regions, regionsLeftOut, wal, cacheBytes, cacheCapacityBytes,
              cacheBlocks, cacheHits, cacheMisses)
ROWSCOPE_SHOW(api::MasterOutline, name, alive, active)
ROWSCOPE_SHOW(api::BackgroundTask, kind, server, region)
ROWSCOPE_SHOW(api::OutlineCluster, table, mostRegions)
ROWSCOPE_SHOW(api::ClusterOutline, nowMs, clockAheadMs, paused, waiting, masters, servers, unassigned)
ROWSCOPE_SHOW(api::MoveClock, byMs)
ROWSCOPE_SHOW(api::PauseBackground, paused)
ROWSCOPE_SHOW(api::StepBackground, untilDone)
ROWSCOPE_SHOW(api::ExplainEvent, sequence)
ROWSCOPE_SHOW(api::Rewrite, family, inputs, memStoreBytes, output, cells, more)
ROWSCOPE_SHOW(api::ReadMemStore, region, family, startRow)
ROWSCOPE_SHOW(api::MemStoreCells, cells, more)
ROWSCOPE_SHOW(api::ReadWal, server, file, first)
ROWSCOPE_SHOW(api::WalCell, table, region, cell, needed)
ROWSCOPE_SHOW(api::WalCells, cells, first, total)
ROWSCOPE_SHOW(api::ListCachedBlocks, server)
ROWSCOPE_SHOW(api::CachedBlockOutline, file, offset, part, bytes, priority)
ROWSCOPE_SHOW(api::DescribeHFile, file, fromOffset)
ROWSCOPE_SHOW(HFileBlock, part, offset, bytes, payloadBytes)
ROWSCOPE_SHOW(HFileLayout, bytes, cells, compression, encoding, bloom, bloomKeys, indexLevels, firstRow,
              lastRow, blocks, nextOffset)
ROWSCOPE_SHOW(api::ReadHFileBlock, file, offset)
ROWSCOPE_SHOW(HFilePointer, key, offset, bytes)
ROWSCOPE_SHOW(HFileProperty, name, value)
ROWSCOPE_SHOW(BlockContents, cells, pointers, properties, bits, entries)
ROWSCOPE_SHOW(api::ProbeBloomFilter, file, row, qualifier)
ROWSCOPE_SHOW(BloomProbe, chunkOffset, bits, perhaps, present)

template <class T>
std::string show(const T& value) {
  if constexpr (std::is_empty_v<T>) {
    return "{}";
  } else if constexpr (std::is_enum_v<T>) {
    return std::to_string(static_cast<int>(value));
  } else if constexpr (std::is_arithmetic_v<T>) {
    return std::to_string(value);
  } else if constexpr (std::is_same_v<T, std::string>) {
    return "'" + escapeBytes(value) + "'";
  } else if constexpr (std::is_same_v<T, TableName>) {
    return value.text();
  } else if constexpr (requires { value.bytes(); }) {
    return showAll(value.size(), Bytes(value.bytes()));
  } else if constexpr (std::is_same_v<T, Get>) {
    return showAll(static_cast<const Query&>(value), value.row, value.existenceOnly);
  } else if constexpr (std::is_same_v<T, Scan>) {
    return showAll(static_cast<const Query&>(value), value.startRow, value.stopRow, value.includeStart,
                   value.includeStop, value.reversed, value.raw, value.limit, value.batch, value.allowPartial,
                   value.caching, value.maxResultSize, value.readPoint);
  } else if constexpr (std::is_same_v<T, Result<void>>) {
    return value ? "done" : show(value.error());
  } else if constexpr (requires { value.error(); }) {
    return value ? show(*value) : show(value.error());
  } else if constexpr (requires { *value; }) {
    return value ? show(*value) : "none";
  } else if constexpr (requires { value.index(); }) {
    return show(value.index()) + std::visit([](const auto& held) { return show(held); }, value);
  } else if constexpr (requires { value.second; }) {
    return showAll(value.first, value.second);
  } else if constexpr (std::ranges::range<T>) {
    std::string text = "[";
    for (const auto& element : value) text += show(element) + " ";
    return text + "]";
  } else {
    return Shown<T>::text(value);
  }
}

}  // namespace rowscope::testing
