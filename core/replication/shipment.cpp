#include "replication/shipment.h"

#include "storage/read/cell_tags.h"
#include "storage/wal/wal_reader.h"

namespace rowscope::replication {
namespace {

using FamilySet = std::set<Bytes, std::less<>>;

/// An increment was logged as the put of its result, and every timestamp was fixed before it was logged. So
/// the peer gets the very same cells, and getting them twice does no harm. Answers with their size.
size_t appendMutations(const storage::WalEntry& entry, const FamilySet& families, const Bytes& clusterId,
                       std::vector<Mutation>& mutations) {
  size_t bytes = 0;
  for (const Cell& cell : entry.cells) {
    if (!families.contains(cell.family)) continue;
    const auto kind = cell.isDelete() ? Mutation::Kind::Delete : Mutation::Kind::Put;
    const auto ttlMs = storage::ttlOf(cell.tags);
    const Mutation* last = bytes == 0 ? nullptr : &mutations.back();
    if (last == nullptr || last->row != cell.row || last->kind != kind || last->ttlMs != ttlMs) {
      mutations.push_back({.kind = kind,
                           .row = Bytes(cell.row),
                           .ttlMs = ttlMs,
                           .clusterIds = {entry.clusterIds.begin(), entry.clusterIds.end()}});
      mutations.back().clusterIds.push_back(clusterId);
    }
    mutations.back().cells.append(cell);
    bytes += keyValueSize(cell);
  }
  return bytes;
}

}  // namespace

Result<Shipment> readShipment(sandbox::ReplicationSource& source, const api::Peer& peer,
                              const sandbox::LogFile& log, uint64_t start, size_t bytes) {
  RS_LET(auto reader,
         storage::WalReader::open(source.fileSystem(), log.path, {.start = start, .limit = log.limit}));
  const Bytes clusterId = source.clusterId();
  std::map<TableName, FamilySet> families;
  Shipment shipment;
  size_t size = 0;
  while (size <= bytes || !reader.atGroupEnd()) {
    RS_LET(const storage::WalEntry* entry, reader.next());
    if (entry == nullptr) {
      shipment.end = log.limit.value_or(sandbox::kWholeLog);
      return shipment;
    }
    const TableName table(entry->table);
    const auto [known, isNew] = families.try_emplace(table);
    if (isNew) {
      known->second = source.replicatedFamilies(table);
      std::erase_if(known->second, [&](const Bytes& family) { return !peer.wants(table, family); });
    }
    if (known->second.empty()) continue;
    size += appendMutations(*entry, known->second, clusterId, shipment.mutations[table]);
    if (size > 0 && !shipment.oldestWriteMs) shipment.oldestWriteMs = entry->writeTimeMs;
  }
  shipment.end = reader.position();
  return shipment;
}

}  // namespace rowscope::replication
