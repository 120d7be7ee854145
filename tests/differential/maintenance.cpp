#include "differential/maintenance.h"

#include <algorithm>
#include <random>

#include "api/internals.h"
#include "support/test.h"

namespace rowscope::differential {
namespace {

constexpr size_t kLargestMinorCompaction = 512 << 10;
constexpr int kNeverFiles = 1000;

Result<void> compactAndWait(client::Client& client, const TableName& table, bool major) {
  RS_TRY(client.compact(table, {.major = major}));
  Result<api::CompactionState> state;
  const auto over = [&] {
    state = client.compactionState(table);
    return !state || *state == api::CompactionState::None;
  };
  if (!testing::eventually(over, std::chrono::minutes(2)))
    return Error(ErrorCode::Timeout, "the compaction did not end");
  RS_TRY(state);
  return {};
}

Result<void> upheave(client::Client& client, const TableName& table, const Upheaval& step) {
  RS_LET(const auto regions, client.regions(table));
  const auto at = std::ranges::find_if(
      regions, [&](const RegionLocation& location) { return location.region.contains(step.row); });
  switch (step.kind) {
    case Upheaval::Kind::Split:
      if (at->region.startKey == step.row) return {};
      return client.call(api::SplitRegion{.region = at->region, .key = step.row});
    case Upheaval::Kind::Merge: {
      if (regions.size() == 1) return {};
      const auto first = at == regions.begin() ? at : at - 1;
      return client.call(api::MergeRegions{.regions = {first[0].region, first[1].region}});
    }
    case Upheaval::Kind::Move:
      return client.call(api::MoveRegion{.region = at->region});
    case Upheaval::Kind::Kill:
      break;
  }
  RS_TRY(client.call(api::KillServer{.server = at->server}));
  RS_TRY(client.call(api::RestartServer{.server = at->server}));
  return {};
}

}  // namespace

TableSchema schemaOf(const TableName& table, const Script& script) {
  // HBase has no switch that stops automatic minor compactions and allows ordered ones. But one that it
  // starts after a flush merges the same files as the one that we order then, since sizes play no part below
  // the limit.
  const int files = script.filesPerMinorCompaction > 0 ? script.filesPerMinorCompaction : kNeverFiles;
  return {.name = table,
          .families = script.families,
          .configuration = {{"hbase.hregion.majorcompaction", "0"},
                            {"hbase.regionserver.compaction.enabled", "false"},
                            {"hbase.hstore.blockingStoreFiles", std::to_string(kNeverFiles)},
                            {"hbase.hstore.compaction.min", std::to_string(files)},
                            {"hbase.hstore.compaction.max", std::to_string(kNeverFiles)},
                            {"hbase.hstore.compaction.max.size", std::to_string(kLargestMinorCompaction)}}};
}

Result<void> maintain(client::Client& client, const TableName& table, const Flush& /*step*/) {
  RS_TRY(client.flush(table));
  return compactAndWait(client, table, false);
}

Result<void> maintain(client::Client& client, const TableName& table, const MajorCompaction& /*step*/) {
  return compactAndWait(client, table, true);
}

Result<void> maintain(client::Client& client, const TableName& table, const Ballast& /*step*/) {
  static const Bytes kNoise = [] {
    std::mt19937_64 random;
    Bytes noise;
    while (noise.size() < kLargestMinorCompaction * 9 / 8) appendBigEndian(noise, random());
    return noise;
  }();
  RS_LET(const TableSchema schema, client.call(api::DescribeTable{.table = table}));
  Mutation put = Mutation::put("\xC0 ballast");
  for (const FamilySchema& family : schema.families) put.add(family.name, "", kNoise, kLatestTimestamp / 2);
  RS_TRY(client.mutate(table, std::move(put)));
  return maintain(client, table, Flush{});
}

Result<void> maintain(client::Client& client, const TableName& table, const Upheaval& step) {
  if (client.hasInternals()) RS_TRY(upheave(client, table, step));
  return client.flush(table);
}

}  // namespace rowscope::differential
