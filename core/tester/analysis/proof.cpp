#include "tester/analysis/proof.h"

#include <algorithm>
#include <map>

#include "browse/row_query.h"
#include "client/buffered_writer.h"
#include "connect/connect.h"

namespace rowscope::tester {
namespace {

/// The one cell of each row holds its record's number.
constexpr BytesView kProofFamily = "f";
constexpr BytesView kProofQualifier = "n";

class Prover {
 public:
  Prover(client::Client& client, const TableName& table, const Scenario& scenario, const KeySet& keys,
         const Progress& progress, const api::Context& context)
      : client_(client),
        table_(table),
        scenario_(scenario),
        keys_(keys),
        progress_(progress),
        context_(context) {}

  Result<Proof> run(const std::vector<Bytes>& points) {
    const TableSchema schema{.name = table_,
                             .families = {{.name = Bytes(kProofFamily)}},
                             .attributes = {{"SPLIT_ENABLED", "false"}}};
    RS_TRY(client_.call(api::CreateTable{.schema = schema, .splits = points}, context_));
    RS_TRY(writeRecords());
    Proof proof;
    RS_LET(proof.regions, measureRegions(points));
    for (const PreparedQuery& query : scenario_.queries) {
      RS_LET(proof.reads.emplace_back(), measureRead(query));
    }
    return proof;
  }

 private:
  /// Writing and counting are a half each.
  Result<void> step() { return checkIn(steps_++, keys_.keys.size() + keys_.rowCount(), progress_, context_); }

  Result<void> writeRecords() {
    client::BufferedWriter writer(client_, table_, context_);
    for (uint32_t record = 0; record < keys_.keys.size(); ++record) {
      RS_TRY(step());
      if (keys_.keys[record].empty()) continue;
      Mutation put = Mutation::put(Bytes(keys_.keys[record]));
      // The record's number is also its timestamp, so that the last write wins even within a millisecond.
      put.add(kProofFamily, kProofQualifier, toBigEndian(record), record);
      RS_TRY(writer.add(std::move(put)));
    }
    return writer.flush();
  }

  Result<std::vector<Proof::Region>> measureRegions(const std::vector<Bytes>& points) {
    RS_LET(const WriteAnalysis predicted, analyzeWrites(keys_, scenario_.windows, points, 1, 0));
    RS_LET(const auto locations, client_.regions(table_, context_));
    if (locations.size() != predicted.regions.size()) {
      return makeError(ErrorCode::Failed, "the table has {} regions, not {}", locations.size(),
                       predicted.regions.size());
    }
    std::map<ServerName, std::vector<RegionLoad>> loads;
    std::vector<Proof::Region> regions;
    for (const RegionLocation& location : locations) {
      if (!loads.contains(location.server)) {
        RS_LET(loads[location.server], client_.call(location.server, api::GetRegionLoads{}, context_));
      }
      const auto load = std::ranges::find(loads[location.server], location.name, &RegionLoad::name);
      if (load == loads[location.server].end())
        return Error(ErrorCode::Failed, "a region moved during the test");
      const RegionWrites& expected = predicted.regions[regions.size()];
      RS_LET(const uint64_t rows, countRowsOf(location.region));
      regions.push_back({location.region.startKey,
                         location.region.endKey,
                         {expected.writes, load->writes},
                         {expected.rows, rows}});
    }
    return regions;
  }

  Result<uint64_t> countRowsOf(const RegionInfo& region) {
    Scan scan;
    scan.startRow = region.startKey;
    scan.stopRow = region.endKey;
    auto scanner = client_.scan(table_, scan, context_);
    for (uint64_t rows = 0;; ++rows) {
      RS_LET(const auto row, scanner.next());
      if (!row) return rows;
      RS_TRY(step());
    }
  }

  Result<Proof::Read> measureRead(const PreparedQuery& query) {
    const QueryCase& asked = query.cases.front();
    const ReadPlan plan = ReadPlanner(scenario_, keys_, query).plan(asked);
    const ReadCounts predicted = countRows(scenario_, keys_, query.query, asked, plan);
    Proof::Read read{query.query, {predicted.read}, {predicted.returned}};
    for (const KeyRange& range : plan.ranges) RS_TRY(runRequest(plan, range, asked, read));
    if (query.query.kind == ReadQuery::Kind::Latest) {
      read.rowsReturned.measured = std::min<uint64_t>(read.rowsReturned.measured, query.query.newest);
    }
    return read;
  }

  Result<void> runRequest(const ReadPlan& plan, const KeyRange& range, const QueryCase& asked,
                          Proof::Read& read) {
    int64_t matches = 0;
    const auto count = [&](const Row& row) {
      ++read.rowsRead.measured;
      const auto value = row.value(kProofFamily, kProofQualifier);
      if (!value || value->size() != sizeof(uint32_t)) return;
      if (std::ranges::binary_search(asked.records, loadBigEndian<uint32_t>(value->data()))) ++matches;
    };
    if (plan.access == Access::Get) {
      RS_LET(const Row row, client_.get(table_, Get(range.start), context_));
      if (!row.empty()) count(row);
    } else {
      auto scanner = client_.scan(table_, scanOf(range, plan.reversed), context_);
      while (plan.limit == 0 || matches < plan.limit) {
        RS_LET(const auto row, scanner.next());
        if (!row) break;
        count(*row);
      }
    }
    read.rowsReturned.measured += matches;
    return {};
  }

  static Scan scanOf(const KeyRange& range, bool reversed) {
    Scan scan;
    scan.reversed = reversed;
    browse::KeyRange{range.start, range.stop}.bound(scan);
    return scan;
  }

  client::Client& client_;
  const TableName& table_;
  const Scenario& scenario_;
  const KeySet& keys_;
  const Progress& progress_;
  const api::Context& context_;
  uint64_t steps_ = 0;
};

}  // namespace

bool Proof::holds() const {
  return std::ranges::all_of(
             regions, [](const Region& region) { return region.writes.holds() && region.rows.holds(); }) &&
         std::ranges::all_of(
             reads, [](const Read& read) { return read.rowsRead.holds() && read.rowsReturned.holds(); });
}

Result<Proof> proveOn(client::Client& client, const TableName& table, const Scenario& scenario,
                      const Evaluation& evaluation, const Progress& progress, const api::Context& context) {
  RS_LET(const KeySet keys, KeySet::build(*scenario.records, evaluation.design.recipe, context));
  return Prover(client, table, scenario, keys, progress, context).run(evaluation.writes.splitPoints());
}

Result<Proof> prove(const Scenario& scenario, const Evaluation& evaluation, const Progress& progress,
                    const api::Context& context) {
  RS_LET(const auto connection, connect::open(std::string("temp:"), context));
  return proveOn(*connection.client, "proof", scenario, evaluation, progress, context);
}

}  // namespace rowscope::tester
