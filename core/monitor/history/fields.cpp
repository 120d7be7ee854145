#include "monitor/history/fields.h"

#include <algorithm>

#include "monitor/history/subjects.h"

namespace rowscope::monitor {
namespace {

void carryLoad(Archive& archive, RegionLoad& load) {
  archive(load.reads, load.filteredReads, load.writes, load.stores, load.storeFiles, load.storeFileBytes,
          load.memStoreBytes, load.lastMajorCompactionMs, load.mostStoreFiles, load.storeReferences,
          load.uncompressedBytes, load.rootIndexBytes, load.indexBytes, load.bloomBytes, load.locality,
          load.cachedShare, load.compactingCells, load.compactedCells, load.flushedSequence);
  archive.choice(load.compaction, CompactionState::MajorAndMinor);
}

void carryRegion(Archive& archive, RegionSample& region, const std::vector<ServerSample>& servers,
                 const Subjects& subjects) {
  SubjectId id = 0;
  size_t server = 0;
  if (!archive.isReading()) {
    id = subjects.find(Level::Region, region.load.name).value_or(0);
    server = std::ranges::lower_bound(servers, region.server, {}, &ServerSample::name) - servers.begin();
  }
  archive(id, server, region.rates);
  carryLoad(archive, region.load);
  if (!archive.isReading()) return;

  const auto known = subjects.all().find(id);
  if (known == subjects.all().end() || server >= servers.size()) return archive.setDamaged();
  const Subjects::Entry& entry = known->second;
  region.table = entry.region.table;
  region.startKey = entry.region.startKey;
  if (entry.hasEnd) region.info = entry.region;
  region.server = servers[server].name;
  region.load.name = entry.subject.key;
}

}  // namespace

void fields(Archive& archive, TableName& name) {
  std::string text = name.text();
  archive(text);
  if (archive.isReading()) name = text;
}

void fields(Archive& archive, ServerName& name) { archive(name.host, name.port, name.startCode); }

void fields(Archive& archive, RegionInfo& region) {
  archive(region.table, region.startKey, region.endKey, region.id);
}

void fields(Archive& archive, RegionInTransition& transition) {
  archive(transition.region, transition.state, transition.sinceMs);
}

void fields(Archive& archive, RegionCounts& counts) {
  archive(counts.table, counts.open, counts.split, counts.closed, counts.inTransition, counts.total);
}

void fields(Archive& archive, ReplicationLoad& queue) {
  archive(queue.peerId, queue.lagMs, queue.queuedLogs, queue.queueId, queue.recovered, queue.running,
          queue.hasEdits, queue.lastShippedMs, queue.lastShippedAgeMs, queue.nextEditMs, queue.editsRead,
          queue.operationsShipped);
}

void fields(Archive& archive, Latency& latency) { archive(latency.timed, latency.medianMs, latency.p99Ms); }

void fields(Archive& archive, ServerCounters& counters) {
  archive(counters.cacheHits, counters.cacheMisses, counters.cacheEvictions, counters.cacheBytes,
          counters.cacheCapacityBytes, counters.memStoreBytes, counters.flushQueue, counters.compactionQueue,
          counters.refreshMs, counters.reads, counters.filteredReads, counters.writes, counters.cacheDataHits,
          counters.cacheDataMisses, counters.cacheBlocks, counters.memStoreLimitBytes, counters.flushes,
          counters.compactions, counters.walFiles, counters.walBytes, counters.scanners,
          counters.blockedCalls, counters.callQueue, counters.priorityQueue, counters.replicationQueue,
          counters.queuedBytes, counters.activeHandlers, counters.connections, counters.directMemoryBytes,
          counters.gets, counters.puts, counters.batches, counters.scans);
}

/// As floats, since they are most of what a large cluster's file holds.
void fields(Archive& archive, Rates& rates) {
  for (std::optional<double>* rate : {&rates.reads, &rates.writes, &rates.filteredReads}) {
    std::optional<float> rounded = *rate;
    archive(rounded);
    if (archive.isReading()) *rate = rounded;
  }
}

void fields(Archive& archive, ClientSample& client) {
  ClientLoad& load = client.load;
  archive(load.user, load.host, load.reads, load.filteredReads, load.writes, client.rates);
}

void fields(Archive& archive, ServerSample& server) {
  std::optional<ServerCounters> counters = server.counters ? std::optional(*server.counters) : std::nullopt;
  std::string failure = server.counters ? "" : server.counters.error().message;
  archive(server.name, server.reportTimeMs, server.regions, server.calls, server.reads, server.filteredReads,
          server.writes, server.storeFileBytes, server.memStoreBytes, server.rates, server.callRate,
          server.infoPort, server.usedHeapBytes, server.maxHeapBytes, server.replication, server.coprocessors,
          server.clients, counters, failure, server.recentHitRatio, server.recentLookups,
          server.lifetimeHitRatio);
  if (archive.isReading())
    server.counters = counters ? Result<ServerCounters>(*counters) : Error(ErrorCode::Unreachable, failure);
}

void fields(Archive& archive, Step& step) {
  archive.choice(step.action, Step::Action::RestartServer);
  archive(step.region, step.other, step.server, step.name, step.value);
}

void fields(Archive& archive, Finding& finding) {
  archive.choice(finding.cause, static_cast<Cause>(wordings().size() - 1));
  archive(finding.table, finding.startKey, finding.endKey, finding.server, finding.blanks, finding.steps,
          finding.commands);
}

void fields(Archive& archive, KeyLoad& load) {
  archive(load.first, load.last, load.reads, load.writes, load.isOneRow);
}

void fields(Archive& archive, TableKeys& keys) {
  archive(keys.table, keys.loads, keys.distinctRows, keys.risingShare);
}

void fields(Archive& archive, Phrase& phrase) { archive(phrase.pattern, phrase.arguments); }

void carrySnapshot(Archive& archive, Snapshot& snapshot, const Subjects& subjects) {
  archive(snapshot.timeMs, snapshot.sinceMs, snapshot.version, snapshot.clusterId, snapshot.master,
          snapshot.backupMasters, snapshot.deadServers, snapshot.inTransition, snapshot.balancerOn,
          snapshot.sizesInWholeMegabytes, snapshot.isSandbox, snapshot.masterInfoPort,
          snapshot.masterCoprocessors, snapshot.unknownServers, snapshot.tables, snapshot.servers,
          snapshot.findings);
  archive.list(snapshot.regions,
               [&](RegionSample& region) { carryRegion(archive, region, snapshot.servers, subjects); });
}

}  // namespace rowscope::monitor
