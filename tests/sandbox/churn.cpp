#include "sandbox/churn.h"

#include "api/internals.h"
#include "model/numbers.h"

namespace rowscope::testing {
namespace {

Bytes ledgerRow(uint64_t index) { return fmt::format("r{:03}", index); }

Result<void> killAndRestart(client::Client& client, const ServerName& server) {
  RS_TRY(client.call(api::KillServer{.server = server}));
  RS_TRY(client.call(api::RestartServer{.server = server}));
  return {};
}

}  // namespace

Result<void> Ledger::write(client::Client& client, int writer, uint64_t seed, const std::stop_token& stop) {
  std::mt19937_64 random(seed * kWriters + writer);
  while (!stop.stop_requested()) {
    std::vector<uint64_t> rows(1 + random() % 4);
    std::vector<Action> puts;
    for (uint64_t& row : rows) {
      row = random() % (kRows / kWriters) * kWriters + writer;
      const int64_t version = ++sent.at(row);
      puts.emplace_back(twoFamilyPut(ledgerRow(row), fmt::format("{:0200}", version), version));
    }
    for (const auto& result : client.batch("t", std::move(puts))) RS_TRY(result);
    for (const uint64_t row : rows) acknowledged.at(row) = sent.at(row).load();
    writes += rows.size();
  }
  return {};
}

Result<void> Ledger::check(sandbox::Sandbox& sandbox, client::Client& client) const {
  RS_LET(RowValues found, readWholeRows(sandbox, client, "t"));
  for (int row = 0; row < kRows; ++row) {
    const int64_t version = parseInteger<int64_t>(found[ledgerRow(row)]).value_or(0);
    if (version >= acknowledged.at(row) && version <= sent.at(row)) continue;
    return makeError(ErrorCode::Failed, "Row {} has version {}, but {} was acknowledged and {} sent", row,
                     version, acknowledged.at(row).load(), sent.at(row).load());
  }
  return {};
}

Attributes restlessSettings() {
  return {{"hbase.hregion.memstore.flush.size", "16384"},
          {"hbase.hregion.max.filesize", "49152"},
          {"hbase.regionserver.hlog.blocksize", "131072"}};
}

Result<void> disturb(client::Client& client, std::mt19937_64& random) {
  RS_LET(const auto regions, client.regions("t"));
  RS_LET(const auto status, client.call(api::GetClusterStatus()));
  const size_t index = random() % regions.size();
  const RegionInfo& region = regions[index].region;
  const Bytes key = ledgerRow(random() % Ledger::kRows);
  Result<void> outcome;
  switch (random() % 7) {
    case 0:
      if (region.contains(key) && key != region.startKey)
        outcome = client.call(api::SplitRegion{.region = region, .key = key});
      break;
    case 1:
    case 2:
      if (index > 0) outcome = client.call(api::MergeRegions{.regions = {regions[index - 1].region, region}});
      break;
    case 3:
      outcome = client.call(api::MoveRegion{.region = region});
      break;
    case 4:
      RS_TRY(client.call(api::Balance()));
      break;
    case 5:
      return killAndRestart(client, status.master);
    default:
      return killAndRestart(client, status.servers[random() % status.servers.size()].name);
  }
  // The region may have split of its own accord since it was listed.
  return outcome || outcome.error().code == ErrorCode::UnknownRegion ? Result<void>() : outcome;
}

}  // namespace rowscope::testing
