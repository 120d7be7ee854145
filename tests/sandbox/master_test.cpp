#include <algorithm>
#include <random>

#include "api/internals.h"
#include "client/await.h"
#include "model/filter.h"
#include "sandbox/master/placement.h"
#include "sandbox/rig.h"
#include "storage/io/clock.h"

namespace rowscope::testing {
namespace {

std::multiset<int> regionCounts(const Rig& rig) {
  std::map<ServerName, int> counts;
  for (const RegionLocation& location : rig.regions()) ++counts[location.server];
  std::multiset<int> sorted;
  for (const auto& [server, count] : counts) sorted.insert(count);
  return sorted;
}

}  // namespace

class SandboxMaster : public QObject {
  Q_OBJECT

 private slots:
  void aSnapshotGoesAtTheEndOfItsTimeToLive() {
    const auto clock = std::make_shared<storage::ManualClock>(1000);
    Rig rig;
    rig.options.clock = clock;
    rig.start();
    VERIFY_OK(rig.client->call(api::TakeSnapshot{.name = "s", .table = "t", .ttlSeconds = 60}));
    clock->advance(std::chrono::seconds(59));
    VERIFY_OK(rig.client->call(api::CloneSnapshot{.name = "s", .table = "early"}));
    clock->advance(std::chrono::seconds(1));
    VERIFY_FAILS(rig.client->call(api::CloneSnapshot{.name = "s", .table = "late"}),
                 ErrorCode::SnapshotNotFound);
  }

  void oneFamilyIsFlushedOnlyIfNoOtherWouldBe() {
    Rig rig;
    rig.start();
    VERIFY_OK(rig.client->mutate("t", Mutation::put("r").add("a", "v", "1")));
    VERIFY_OK(rig.client->flushFamily("t", "a", {}));
    QCOMPARE(rig.events(Event::Kind::Flush).size(), 1);
    rig.fill(1, "both");
    VERIFY_FAILS(rig.client->flushFamily("t", "a", {}), ErrorCode::Unsupported);
  }

  void refusesWhatItLacksByName() {
    Rig rig;
    VERIFY_OK(rig.open());
    const auto refusal = [&](const TableSchema& schema) {
      const auto created = rig.client->call(api::CreateTable{.schema = schema});
      return !created && created.error().code == ErrorCode::Unsupported ? created.error().message
                                                                        : "not refused";
    };
    for (const auto& [key, value] : Attributes{{"NEW_VERSION_BEHAVIOR", "true"},
                                               {"IS_MOB", "TRUE"},
                                               {"ENCRYPTION", "AES"},
                                               {"COMPRESSION", "LZO"}}) {
      VERIFY_CONTAINS(refusal({.name = "t", .families = {{"f", {{key, value}}}}}), key);
    }
    VERIFY_CONTAINS(refusal({"t", {{"f"}}, {{"REGION_REPLICATION", "2"}}}), "REGION_REPLICATION");
    VERIFY_CONTAINS(refusal({"t", {{"f"}}, {{"coprocessor$1", "|com.example.Observer|1|"}}}),
                    "com.example.Observer");

    VERIFY_OK(rig.client->call(
        api::CreateTable{.schema = {"t", {{"f", {{"IS_MOB", "false"}, {"note", "kept"}}}}}}));
    const Attributes stored =
        must(rig.client->call(api::DescribeTable{.table = "t"})).families.at(0).attributes;
    QCOMPARE(stored.at("note"), "kept");
    QCOMPARE(stored.at("VERSIONS"), "1");
  }

  void sanityChecksCanBeTurnedOff() {
    Rig rig;
    VERIFY_OK(rig.open());
    TableSchema schema{"t", {{"f"}}, {{"MEMSTORE_FLUSHSIZE", "4096"}}};
    const auto refused = rig.client->call(api::CreateTable{.schema = schema});
    VERIFY_FAILS(refused, ErrorCode::Failed);
    VERIFY_CONTAINS(refused.error().message, "hbase.table.sanity.checks");
    schema.configuration["hbase.table.sanity.checks"] = "false";
    VERIFY_OK(rig.client->call(api::CreateTable{.schema = schema}));
  }

  void refusesASplitKeyThatMetaCouldNotHold() {
    Rig rig;
    rig.start({Bytes(32711, 'k')});
    QCOMPARE(must(rig.client->scanAll(TableName::meta(), {})).size(), 3);
    VERIFY_FAILS(
        rig.client->call(api::SplitRegion{.region = rig.regions()[0].region, .key = Bytes(32712, 'a')}),
        ErrorCode::InvalidArgument);
  }

  void aRepeatedChangeIsAnsweredNotRedone() {
    Rig rig;
    VERIFY_OK(rig.open());
    const api::CreateTable create{.schema = twoFamilySchema("t")};
    for (int attempt = 0; attempt < 2; ++attempt)
      VERIFY_OK(client::await(rig.sandbox->master(), create, {.nonce = {1, 1}}));
    VERIFY_FAILS(client::await(rig.sandbox->master(), create, {.nonce = {1, 2}}), ErrorCode::TableExists);
  }

  void aLargeRegionSplitsAndSaysWhy() {
    Rig rig;
    rig.options.settings = {{"hbase.hregion.memstore.flush.size", "65536"}};
    rig.start();
    const RowValues written = rig.fill(900, Bytes(500, 'x'));
    QVERIFY(eventually([&] { return !rig.events(Event::Kind::Split).empty(); }));
    VERIFY_CONTAINS(rig.events(Event::Kind::Split)[0].reason.text(), "128 KB");
    QVERIFY(rig.regions().size() > 1);
    QCOMPARE(rig.rows(), written);
  }

  void aMergeDoesNotReviveRowsThroughASharedFile() {
    Rig rig;
    rig.start();
    RowValues written = rig.fill(10, "v");
    VERIFY_OK(rig.client->flush("t"));
    const std::string shared = rig.paths(".hfile").at(0);
    rig.options.executor->pause();
    VERIFY_OK(rig.client->call(api::SplitRegion{.region = rig.regions()[0].region, .key = "r005"}));
    VERIFY_OK(rig.client->mutate("t", Mutation::remove("r002")));
    written.erase("r002");
    VERIFY_OK(rig.client->call(api::MoveRegion{.region = rig.regions()[0].region}));  // Which flushes it.
    VERIFY_OK(rig.client->compact("t", {.major = true, .row = "r000"}));
    // Only until the lower daughter has files of its own, without the row and without its marker.
    const Bytes lower = rig.regions()[0].name;
    while (std::ranges::count(rig.events(Event::Kind::Compaction), lower, &Event::region) == 0)
      QVERIFY(rig.options.executor->step());
    VERIFY_OK(
        rig.client->call(api::MergeRegions{.regions = {rig.regions()[0].region, rig.regions()[1].region}}));
    QCOMPARE(rig.paths(shared).size(), 1);
    QCOMPARE(rig.rows(), written);
  }

  void aDroppedFamilyDoesNotComeBackFromTheWal() {
    Rig rig;
    rig.start();
    rig.fill(3, "v");
    VERIFY_OK(rig.client->call(api::DeleteFamily{.table = "t", .family = "b"}));
    VERIFY_OK(rig.client->call(api::AddFamily{.table = "t", .family = {.name = "b"}}));
    rig.crash();
    VERIFY_OK(rig.open());
    QCOMPARE(must(rig.client->get("t", Get("r000"))).cells.size(), 1);
  }

  void theBalancerFillsANewServerWhenItsTimeComes() {
    Rig rig;
    const auto clock = std::make_shared<storage::ManualClock>(1000);
    rig.options.clock = clock;
    rig.start({"b", "c", "d", "e", "f", "g", "h"});
    QCOMPARE(regionCounts(rig), (std::multiset{2, 3, 3}));
    VERIFY_OK(rig.client->call(api::AddServer()));
    clock->advance(std::chrono::minutes(5));
    QVERIFY(eventually([&] { return rig.events(Event::Kind::Move).size() == 2; }));
    QCOMPARE(regionCounts(rig), (std::multiset{2, 2, 2, 2}));
    VERIFY_CONTAINS(rig.events(Event::Kind::Move)[0].reason.text(), "the balancer found 3 regions of t");
  }

  void balancingEvensOutEachTableAndTheWhole() {
    std::mt19937 random(4);
    for (int round = 0; round < 200; ++round) {
      std::vector<ServerName> servers(1 + random() % 5);
      for (int port = 0; ServerName& server : servers) server = {"host", ++port};
      std::map<RegionInfo, ServerName> homes;
      for (int id = random() % 40; id > 0; --id) {
        homes[{.table = fmt::format("t{}", random() % 6), .id = id}] =
            servers[random() % (1 + random() % servers.size())];
      }
      const auto plan = [&] {
        sandbox::Placement placement(servers);
        for (const auto& [region, server] : homes) placement.add(region, server);
        return placement.balance();
      };
      for (const sandbox::RegionMove& move : plan())
        QCOMPARE(std::exchange(homes.at(move.region), move.to), move.from);
      QVERIFY(plan().empty());
      std::map<std::string, std::vector<int>> counts;
      for (const auto& [region, server] : homes) {
        for (const std::string& group : {region.table.text(), std::string("all")}) {
          ++counts.try_emplace(group, servers.size()).first->second[server.port - 1];
        }
      }
      for (const auto& [group, own] : counts) QVERIFY(std::ranges::max(own) - std::ranges::min(own) <= 1);
    }
  }

  void metaIsInItsOwnOrder() {
    Rig rig;
    rig.start({"a", "a b", "a,b"});  // As plain bytes, the row of "a b" would come before that of "a".
    std::vector<Bytes> expected{"t"};
    for (const RegionLocation& location : rig.regions()) expected.push_back(location.name);
    std::vector<Bytes> keys;
    for (const Row& row : must(rig.client->scanAll(TableName::meta(), {}))) keys.emplace_back(row.key());
    QCOMPARE(keys, expected);

    // How HBase's Java client finds the region of a row.
    Scan lookup;
    lookup.startRow = "t,a c,99999999999999";
    lookup.stopRow = "t,,";
    lookup.reversed = true;
    lookup.limit = 1;
    const Row found = must(rig.client->scanAll(TableName::meta(), lookup)).at(0);
    QCOMPARE(found.key(), expected[3]);
    QCOMPARE(found.value("info", "server").value(), rig.regions()[2].server.address());
    QCOMPARE(found.value("info", "state").value(), "OPEN");
    QCOMPARE(must(rig.client->get(TableName::meta(), Get("t"))).value("table", "state").value(),
             BytesView("\x08\0", 2));
  }

  void aScanOfMetaIsASliceOfItsRows() {
    Rig rig;
    std::vector<Bytes> splits;
    for (char letter = 'a'; letter <= 'z'; ++letter) splits.push_back(Bytes(1, letter) + ",x");
    rig.start(splits);
    for (const char* table : {"a", "u"})
      must(rig.client->call(api::CreateTable{.schema = twoFamilySchema(table)}));
    const auto keysOf = [&](const Scan& scan) {
      std::vector<Bytes> keys;
      for (const Row& row : must(rig.client->scanAll(TableName::meta(), scan))) keys.emplace_back(row.key());
      return keys;
    };
    const std::vector<Bytes> all = keysOf({});
    QCOMPARE(all.size(), 32);

    // Bounds, each with the number of rows before it.
    const std::vector<std::pair<Bytes, int>> bounds = {
        {"0", 0},       {"a,", 1},      {"default:u", 2}, {"t,", 3},  {"t,,", 3}, {"t,c,x,99999999999999", 7},
        {"t,o,x,", 18}, {"t,p,x,", 19}, {"t ,,", 30},     {"u,", 31}, {"v", 32}};
    for (const auto& [low, first] : bounds) {
      for (const auto& [high, end] : bounds) {
        std::vector<Bytes> expected(all.begin() + first, all.begin() + std::max(first, end));
        Scan scan;
        scan.startRow = low;
        scan.stopRow = high;
        QCOMPARE(keysOf(scan), expected);
        std::swap(scan.startRow, scan.stopRow);
        scan.reversed = true;
        std::ranges::reverse(expected);
        QCOMPARE(keysOf(scan), expected);
      }
    }

    // A limit counts the rows that pass the filter.
    Scan last;
    last.filter = makeFilter(PrefixFilter{"u"});
    last.limit = 1;
    QCOMPARE(keysOf(last), std::vector<Bytes>{"u"});
    Scan prefixed;
    prefixed.setPrefix("t,");
    QCOMPARE(keysOf(prefixed), std::vector(all.begin() + 3, all.begin() + 30));
  }

  void tablesOfOneRegionGoRoundTheServers() {
    Rig rig;
    rig.start();
    const ServerName first = rig.regions().front().server;
    std::set<ServerName> used{first};
    for (const char* table : {"u", "v"}) {
      VERIFY_OK(rig.client->call(api::CreateTable{.schema = twoFamilySchema(table)}));
      used.insert(rig.regions(table).front().server);
    }
    QCOMPARE(used.size(), 3);
    const ServerName freed = rig.regions("u").front().server;
    VERIFY_OK(rig.client->call(api::DisableTable{.table = "u"}));
    VERIFY_OK(rig.client->call(api::CreateTable{.schema = twoFamilySchema("w")}));
    QCOMPARE(rig.regions("w").front().server, freed);
  }

  void aChangeToOneTableLeavesAPausedRecoveryWaiting() {
    Rig rig;
    rig.start();
    const RowValues written = rig.fill(3, "kept");
    VERIFY_OK(rig.client->call(api::PauseBackground()));
    VERIFY_OK(rig.client->call(api::KillServer{.server = rig.regions().front().server}));
    VERIFY_OK(rig.client->call(api::CreateTable{.schema = twoFamilySchema("u")}));
    QVERIFY(rig.events(Event::Kind::Recovery).empty());
    VERIFY_OK(rig.client->call(api::StepBackground{.untilDone = true}));
    QCOMPARE(rig.events(Event::Kind::Recovery).size(), 1);
    QCOMPARE(rig.rows(), written);
  }

  void aWaitForEventsEndsWithOneOrOtherwise() {
    Rig rig;
    rig.start();
    api::Internals& internals = *rig.sandbox->internals();
    api::ReadEvents wait{.after = must(rig.client->call(api::ReadEvents())).back().sequence,
                         .waitMs = 3600000};
    client::Pending<std::vector<Event>> answered;
    internals.call(wait, {}, answered.completion());
    VERIFY_OK(rig.client->call(api::AddServer()));
    const Event event = must(answered.wait()).at(0);
    QCOMPARE(event.kind, Event::Kind::ServerStarted);
    QCOMPARE(event.sequence, ++wait.after);

    QVERIFY(must(client::await(internals, api::ReadEvents{.after = wait.after, .waitMs = 1}, {})).empty());
    VERIFY_FAILS(client::await(internals, wait, api::Context().within(std::chrono::milliseconds(1))),
                 ErrorCode::Timeout);
    std::stop_source stop;
    client::Pending<std::vector<Event>> cancelled;
    client::Pending<std::vector<Event>> dropped;
    internals.call(wait, {.stop = stop.get_token()}, cancelled.completion());
    internals.call(wait, {}, dropped.completion());
    stop.request_stop();
    VERIFY_FAILS(cancelled.wait(), ErrorCode::Cancelled);
    rig.close();
    VERIFY_FAILS(dropped.wait(), ErrorCode::ServerStopped);
  }
};

ROWSCOPE_TEST(SandboxMaster)

}  // namespace rowscope::testing

#include "master_test.moc"
