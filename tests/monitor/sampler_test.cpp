#include "monitor/sampler.h"

#include <QRegularExpression>

#include "connect/connect.h"
#include "support/rows.h"
#include "support/test.h"
#include "workload/traffic.h"

namespace rowscope::monitor {

using testing::must;

/// The sampler, watching the traffic that the workload sends.
class SamplerTest : public QObject {
  Q_OBJECT

  std::shared_ptr<client::Client> client_;

  static std::pair<uint64_t, uint64_t> readsAndWrites(const Snapshot& snapshot, const TableName& table) {
    std::pair<uint64_t, uint64_t> sum;
    for (const auto& region : regionsOf(snapshot, table))
      sum = {sum.first + region.load.reads, sum.second + region.load.writes};
    return sum;
  }

 private slots:
  void init() { client_ = must(connect::open("temp:")).client; }

  void countsWhatTheTrafficSent() {
    must(workload::loadSampleTable(*client_, workload::kSampleTable, 2000));
    Sampler sampler(client_);
    const auto before = must(sampler.sample());
    const auto sent = must(workload::runTraffic(*client_, {.rate = 0, .operations = 500}));
    const auto after = must(sampler.sample());
    QCOMPARE(sent.reads + sent.writes, 500U);
    QCOMPARE(readsAndWrites(*before, workload::kSampleTable).second, 2000U);
    QCOMPARE(readsAndWrites(*after, workload::kSampleTable), std::pair(sent.reads, sent.writes + 2000));
    for (const auto& server : before->servers) QVERIFY(!server.rates.reads && !server.recentHitRatio);
    for (const auto& server : after->servers) {
      QVERIFY(server.rates.reads > 0.0);
      QVERIFY(server.recentHitRatio > 0.0 && server.recentHitRatio < 1.0);
    }
    const auto idle = must(sampler.sample());
    for (const auto& server : idle->servers) QVERIFY(!server.recentHitRatio && server.lifetimeHitRatio);
  }

  void aMoveOrASplitIsAGapNotASpike() {
    must(client_->call(api::CreateTable{.schema = {.name = "t", .families = {{.name = "f"}}}}));
    must(client_->mutate("t", Mutation::put("a").add("f", "q", "v")));
    Sampler sampler(client_);
    const RegionInfo region = *regionsOf(*must(sampler.sample()), "t").front().info;
    must(client_->call(api::MoveRegion{.region = region}));
    QVERIFY(!regionsOf(*must(sampler.sample()), "t").front().rates.writes);
    must(client_->call(api::SplitRegion{.region = region, .key = "m"}));
    const auto after = must(sampler.sample());
    const auto daughters = regionsOf(*after, "t");
    QCOMPARE(daughters.size(), 2U);
    QCOMPARE(daughters[0].info->endKey, "m");
    QVERIFY(!daughters[0].rates.writes);
  }

  void trafficLeavesAUsersTableAsItWas() {
    must(client_->call(api::CreateTable{
        .schema = {.name = "t", .families = {{.name = "f", .attributes = {{"VERSIONS", "9"}}}}}}));
    VERIFY_FAILS(workload::runTraffic(*client_, {.table = "t"}), ErrorCode::InvalidArgument);
    must(client_->mutate("t", Mutation::put("a").add("f", "q", "")));
    must(client_->mutate("t", Mutation::put("b").add("f", "q", "v")));
    const auto sent =
        must(workload::runTraffic(*client_, {.table = "t", .rate = 0, .readShare = 0, .operations = 50}));
    QCOMPARE(sent.writes, 50U);
    Scan everything;
    everything.maxVersions = kAllVersions;
    QCOMPARE(testing::showValues(must(client_->scanAll("t", everything))), "a f:q= | b f:q=v");
    VERIFY_FAILS(workload::loadSampleTable(*client_, "t"), ErrorCode::TableExists);
  }

  void aStopEndsTrafficNormally() {
    must(workload::loadSampleTable(*client_, workload::kSampleTable, 100));
    std::stop_source stop;
    const auto stopNow = [&](const workload::TrafficCounts&) { stop.request_stop(); };
    VERIFY_OK(workload::runTraffic(*client_, {.rate = 1}, stopNow, {.stop = stop.get_token()}));
  }

  void tripKeysHaveTheDocumentedShape() {
    QVERIFY(QRegularExpression("^[0-9a-f]{2}_.[AB][0-9]{5}_20240101000005$")
                .match(QString::fromStdString(workload::tripKey(1)))
                .hasMatch());
  }
};

ROWSCOPE_TEST(SamplerTest)

}  // namespace rowscope::monitor

#include "sampler_test.moc"
