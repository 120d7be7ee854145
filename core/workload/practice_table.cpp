#include "workload/practice_table.h"

#include "api/internals.h"

namespace rowscope::workload {

Result<void> createPracticeTable(client::Client& client, const api::Context& context) {
  const TableName table{std::string(kPracticeTable)};
  RS_LET(const auto cluster, client.call(api::OutlineCluster{.mostRegions = 0}, context));
  const TableSchema schema{.name = table,
                           .families = {{"info", {{"VERSIONS", "3"}, {"TTL", "2592000"}}}},
                           .configuration = {{"hbase.regionserver.compaction.enabled", "false"}}};
  RS_TRY(client.call(api::CreateTable{.schema = schema}, context));

  const auto secondsAgo = [&](int64_t seconds) { return (cluster.nowMs / 1000 - seconds) * 1000; };
  const auto put = [&](BytesView row, BytesView qualifier, BytesView value, int64_t age) {
    return Mutation::put(Bytes(row)).add("info", qualifier, value, secondsAgo(age));
  };
  const std::vector<std::vector<Action>> rounds = {
      {put("alice", "city", "Xi'an", 9), put(kPracticeRow, "city", "Beijing", 9),
       put(kPracticeRow, "phone", "555-0101", 9)},
      {put("bob", "city", "Wuhan", 8), put("dave", "city", "Harbin", 8)},
      {put("xena", "city", "Lhasa", 7), put("zoe", "city", "Dalian", 7)},
      {put(kPracticeRow, "city", "Shanghai", 6),
       Mutation::remove(Bytes(kPracticeRow)).removeColumn("info", "phone", secondsAgo(6))},
      {put(kPracticeRow, "city", "Chengdu", 5), put("erin", "city", "Suzhou", 5)}};
  for (const std::vector<Action>& round : rounds) {
    for (auto& written : client.batch(table, round, context)) RS_TRY(std::move(written));
    if (&round != &rounds.back()) RS_TRY(client.flush(table, {}, context));
  }
  return {};
}

}  // namespace rowscope::workload
