#include <mutex>

#include "api/internals.h"
#include "hbase/stubs/cluster.h"
#include "replication/replication.h"
#include "sandbox/rig.h"
#include "storage/io/clock.h"
#include "support/programs.h"

namespace rowscope::testing {

/// Sandboxes that reach each other by name, for as long as they are open.
class Network {
 public:
  void join(const std::string& name, Rig& rig) {
    rig.options.replicator = replication::replicateThrough(
        {[](const std::string&) { return Result<void>(); },
         [this](const std::string& address, const api::Context& context) { return open(address, context); }});
    must(rig.open());
    const std::lock_guard lock(mutex_);
    members_[name] = rig.sandbox;
  }

 private:
  Result<std::shared_ptr<api::Cluster>> open(const std::string& address, const api::Context& context) {
    if (auto real = hbase::ClusterAddress::parse(address)) return hbase::open(*real, {}, context);
    const std::lock_guard lock(mutex_);
    if (auto found = members_[address].lock()) return found;
    return makeError(ErrorCode::Unreachable, "{} is down", address);
  }

  std::mutex mutex_;
  std::map<std::string, std::weak_ptr<api::Cluster>> members_;
};

/// Families `a` and `b` are replicated, and `local` is not.
void createReplicatedTable(client::Client& client, const TableName& name = "t") {
  TableSchema schema = twoFamilySchema(name);
  for (FamilySchema& family : schema.families)
    family.attributes = {{"REPLICATION_SCOPE", "1"}, {"VERSIONS", "9"}};
  schema.families.push_back({.name = "local"});
  must(client.call(api::CreateTable{.schema = schema, .splits = {"r005"}}));
}

std::vector<std::string> rawCellsOf(client::Client& client, const TableName& table,
                                    const std::vector<Bytes>& families) {
  Scan scan;
  scan.raw = true;
  scan.maxVersions = kAllVersions;
  for (const Bytes& family : families) scan.addFamily(family);
  std::vector<std::string> cells;
  for (const Row& row : must(client.scanAll(table, scan))) {
    for (const Cell cell : row.cells) cells.push_back(describe(cell));
  }
  return cells;
}

void checkEveryKindOfEditArrives(client::Client& source, client::Client& peer, const TableName& table) {
  Mutation shortLived = Mutation::put("short-lived").add("a", "q", "v", 1);
  shortLived.ttlMs = 1;
  for (const Mutation& mutation :
       {shortLived, twoFamilyPut("r001", "old", 1), twoFamilyPut("r001", "new", 2).add("local", "q", "stays"),
        twoFamilyPut("r007", "server's time"), Mutation::increment("r002").addAmount("a", "n", 5),
        Mutation::remove("r001").removeVersion("a", "v"), Mutation::remove("r003").removeColumn("b", "v", 7),
        Mutation::remove("r004").removeFamilyVersion("a", 8), Mutation::remove("r009", 9)}) {
    VERIFY_OK(source.mutate(table, mutation));
  }
  const auto expected = rawCellsOf(source, table, {"a", "b"});
  QCOMPARE(expected.size(), 12);
  QVERIFY(eventually([&] { return rawCellsOf(peer, table, {}) == expected; }));
}

ReplicationLoad totalBacklog(const Rig& rig) {
  ReplicationLoad total;
  for (const ServerLoad& server : rig.status().servers) {
    total.lagMs = std::max(total.lagMs, server.replication.at(0).lagMs);
    total.queuedLogs += server.replication.at(0).queuedLogs;
  }
  return total;
}

uint64_t totalWrites(const Rig& rig) {
  uint64_t writes = 0;
  for (const ServerLoad& server : rig.status().servers) {
    for (const RegionLoad& region : server.regions) writes += region.writes;
  }
  return writes;
}

/// Two sandboxes with the same table, of which `east` replicates to `west`.
struct TwoSandboxes {
  explicit TwoSandboxes(std::shared_ptr<storage::Clock> eastClock = nullptr) {
    east.options.clock = std::move(eastClock);
    network.join("east", east);
    network.join("west", west);
    createReplicatedTable(*east.client);
    createReplicatedTable(*west.client);
    must(east.client->call(api::AddPeer{.peer = {"1", "west"}}));
  }

  bool arrives(const RowValues& rows) const {
    return eventually(
        [&] { return readWholeRows(*west.sandbox, *west.client, "t").value_or(RowValues()) == rows; });
  }

  Network network;
  Rig west;
  Rig east;
};

class Replication : public QObject {
  Q_OBJECT

 private slots:
  void shipsEveryKindOfEditWithItsTimestamp() {
    const TwoSandboxes pair;
    checkEveryKindOfEditArrives(*pair.east.client, *pair.west.client, "t");
  }

  void shipsOnlyNewEditsOfTheChosenTables() {
    const TwoSandboxes pair;
    VERIFY_OK(pair.east.client->call(api::RemovePeer{.id = "1"}));
    for (const Rig* rig : {&pair.east, &pair.west}) createReplicatedTable(*rig->client, "u");
    pair.east.fill(10, "before the peer");
    VERIFY_OK(
        pair.east.client->call(api::AddPeer{.peer = {"1", "west", true, false, {.tables = {{"t", {}}}}}}));
    pair.east.fill(10, "another table", "u");
    QVERIFY(pair.arrives(pair.east.fill(7, "after")));
    QVERIFY(pair.west.rows("u").empty());
  }

  void aChangedPeerLeavesOutAFamilyAtOnce() {
    const TwoSandboxes pair;
    api::Peer peer = must(pair.east.client->call(api::ListPeers{})).front();
    peer.excluded.tables = {{"t", {"b"}}};
    peer.bandwidth = 1 << 20;
    VERIFY_OK(pair.east.client->call(api::UpdatePeer{.peer = peer}));
    VERIFY_OK(pair.east.client->mutate("t", twoFamilyPut("r", "v")));
    QVERIFY(eventually([&] { return !must(pair.west.client->get("t", Get("r"))).empty(); }));
    QVERIFY(!must(pair.west.client->get("t", Get("r"))).cell("b", "v"));

    peer.serial = true;
    VERIFY_FAILS(pair.east.client->call(api::UpdatePeer{.peer = peer}), ErrorCode::Unsupported);
  }

  void backlogOutlivesRollsDeathsAndRestarts() {
    const auto clock = std::make_shared<storage::ManualClock>(1000);
    TwoSandboxes pair(clock);
    Rig& east = pair.east;
    VERIFY_OK(east.client->call(api::SetPeerEnabled{.id = "1", .enabled = false}));
    const RowValues written = east.fill(10, "waits");
    VERIFY_OK(east.client->flush("t"));
    VERIFY_OK(east.client->call(east.regions()[0].server, api::RollWal()));
    VERIFY_OK(east.client->call(api::KillServer{.server = east.regions()[1].server}));
    clock->advance(std::chrono::seconds(7));
    QVERIFY(
        eventually([&] { return totalBacklog(east).lagMs == 7000 && totalBacklog(east).queuedLogs >= 2; }));

    east.close();
    pair.network.join("east", east);
    QVERIFY(pair.west.rows().empty());
    VERIFY_OK(east.client->call(api::SetPeerEnabled{.id = "1", .enabled = true}));
    QVERIFY(pair.arrives(written));
    QVERIFY(eventually([&] { return totalBacklog(east).lagMs == 0 && east.paths("/wal/").empty(); }));
  }

  void resumesAfterEitherSideCrashes() {
    TwoSandboxes pair;
    QVERIFY(pair.arrives(pair.east.fill(5, "first")));
    pair.west.disk->cutPower();
    const RowValues written = pair.east.fill(10, "second");
    QVERIFY(eventually([&] { return !pair.east.events(Event::Kind::Replication).empty(); }));
    VERIFY_CONTAINS(pair.east.events(Event::Kind::Replication)[0].what.text(), "cannot ship to peer 1");
    pair.east.crash();
    pair.west.crash();
    pair.network.join("east", pair.east);
    pair.network.join("west", pair.west);
    QVERIFY(pair.arrives(written));
  }

  void twoWayReplicationDoesNotLoop() {
    const TwoSandboxes pair;
    VERIFY_OK(pair.west.client->call(api::AddPeer{.peer = {"1", "east"}}));
    // Each write follows the last in the same region, so an echo would be shipped before it.
    RowValues written;
    for (const Rig* rig : {&pair.east, &pair.west, &pair.east, &pair.west}) {
      const Bytes row = fmt::format("a{}", written.size());
      VERIFY_OK(rig->client->mutate("t", twoFamilyPut(row, written[row] = "v")));
      QVERIFY(pair.arrives(written));
      QVERIFY(eventually([&] { return pair.east.rows() == written; }));
    }
    QCOMPARE(totalWrites(pair.east), 4);
    QCOMPARE(totalWrites(pair.west), 4);
    VERIFY_OK(pair.west.client->call(api::RemovePeer{.id = "1"}));  // Or each would keep the other open.
  }

  void readsHBasesClusterKeys() {
    QCOMPARE(must(replication::addressOfClusterKey("a,b:2182,c:2181:/hbase")),
             "hbase://a:2181,b:2182,c:2181/hbase");
    QCOMPARE(must(replication::addressOfClusterKey("grpc://host:1")), "grpc://host:1");
    for (const char* key : {"", "host:/hbase", "host:port:/hbase", "sandbox:relative", "temp:"}) {
      VERIFY_FAILS(replication::addressOfClusterKey(key), ErrorCode::Failed);
    }
  }
};

ROWSCOPE_TEST(Replication)

class ReplicationToHBase : public QObject {
  Q_OBJECT

 private slots:
  void shipsEveryKindOfEditWithItsTimestamp() {
    client::Client real(must(hbase::open(must(hbase::ClusterAddress::parse(refereeAddress())), {}, {})));
    const TableName table = uniqueName("replicated");
    Network network;
    Rig rig;
    network.join("sandbox", rig);
    createReplicatedTable(*rig.client, table);
    createReplicatedTable(real, table);
    const std::string key = refereeAddress().substr(std::string_view("hbase://").size()) + ":/hbase";
    VERIFY_OK(rig.client->call(api::AddPeer{.peer = {"real", key}}));
    checkEveryKindOfEditArrives(*rig.client, real, table);
    VERIFY_OK(real.call(api::DisableTable{.table = table}));
    VERIFY_OK(real.call(api::DeleteTable{.table = table}));
  }
};

ROWSCOPE_HBASE_TEST(ReplicationToHBase)

}  // namespace rowscope::testing

#include "replication_test.moc"
