#include <algorithm>
#include <thread>

#include "api/internals.h"
#include "client/await.h"
#include "sandbox/churn.h"

namespace rowscope::testing {
namespace {

std::optional<api::Znode> znodeAt(const Rig& rig, const std::string& path) {
  const auto znodes = must(rig.client->call(api::ListZnodes()));
  const auto found = std::ranges::find(znodes, path, &api::Znode::path);
  return found == znodes.end() ? std::nullopt : std::optional(*found);
}

}  // namespace

class Failover : public QObject {
  Q_OBJECT

 private slots:
  void deadServersRegionsComeBackFromItsWal() {
    Rig rig;
    rig.start({"r010", "r020"});
    const RowValues written = rig.fill(30, "only in the WAL");
    const RegionLocation before = rig.regions()[1];
    QVERIFY(znodeAt(rig, "/hbase/rs/" + before.server.text()).value().ephemeral);

    VERIFY_OK(rig.client->call(api::KillServer{.server = before.server}));
    QCOMPARE(rig.rows(), written);
    const RegionLocation after = rig.regions()[1];
    QVERIFY(after.server != before.server);
    QVERIFY(after.openSequence > before.openSequence);
    QVERIFY(!znodeAt(rig, "/hbase/rs/" + before.server.text()));
    QCOMPARE(rig.status().deadServers, std::vector{before.server});
    QVERIFY(eventually([&] { return !rig.events(Event::Kind::Recovery).empty(); }));
    QCOMPARE(rig.events(Event::Kind::Recovery)[0].region, before.name);
    VERIFY_FAILS(client::await(*rig.sandbox->regionServer(before.server), api::GetRegionLoads(), {}),
                 ErrorCode::ServerStopped);
    QVERIFY(eventually([&] { return rig.paths(before.server.text()).empty(); }));

    const ServerName reborn = must(rig.client->call(api::RestartServer{.server = before.server}));
    QCOMPARE(reborn.port, before.server.port);
    QVERIFY(reborn.startCode > before.server.startCode);
    QVERIFY(rig.status().deadServers.empty());
    VERIFY_FAILS(rig.client->call(api::RestartServer{.server = reborn}), ErrorCode::InvalidArgument);
    VERIFY_FAILS(rig.client->call(api::KillServer{.server = before.server}), ErrorCode::InvalidArgument);
  }

  void editsSurviveDeathAfterDeathWithoutAFlush() {
    Rig rig;
    rig.start();
    rig.options.executor->pause();
    RowValues written;
    for (const Bytes row : {"first", "second", "third"}) {
      VERIFY_OK(rig.client->mutate("t", twoFamilyPut(row, row)));
      written[row] = row;
      VERIFY_OK(rig.client->call(api::KillServer{.server = rig.regions()[0].server}));
    }
    QVERIFY(eventually([&] { return rig.status().inTransition.size() == 2; }));  // Meta, too.
    VERIFY_OK(rig.client->call(api::AddServer()));
    QCOMPARE(rig.rows(), written);
    QVERIFY(rig.paths(".hfile").empty());
    rig.crash();
    VERIFY_OK(rig.open());
    QCOMPARE(rig.rows(), written);
  }

  void backupMasterTakesOver() {
    Rig rig;
    rig.start();
    const ClusterStatus before = rig.status();
    VERIFY_OK(rig.client->call(api::KillServer{.server = before.master}));
    QCOMPARE(rig.status().master, before.backupMasters.at(0));
    QCOMPARE(znodeAt(rig, "/hbase/master").value().data, before.backupMasters[0].text());
    VERIFY_CONTAINS(rig.events(Event::Kind::Election).back().reason.text(), before.master.text());
    const ServerName reborn = must(rig.client->call(api::RestartServer{.server = before.master}));
    QCOMPARE(rig.status().backupMasters, std::vector{reborn});
  }

  void withoutAMasterDataIsServedButNothingRecovers() {
    Rig rig;
    rig.start({"r010"});
    const ClusterStatus before = rig.status();
    for (const ServerName& master : {before.master, before.backupMasters.at(0)}) {
      VERIFY_OK(rig.client->call(api::KillServer{.server = master}));
    }
    const RowValues written = rig.fill(20, "v");
    VERIFY_FAILS(client::await(rig.sandbox->master(), api::ListTables(), {}), ErrorCode::MasterNotRunning);

    const ServerName victim = rig.regions()[0].server;
    VERIFY_OK(rig.client->call(api::KillServer{.server = victim}));
    // This waits its turn on the master's thread, behind the notice of the death.
    VERIFY_FAILS(client::await(rig.sandbox->master(), api::Balance(), {}), ErrorCode::MasterNotRunning);
    QCOMPARE(rig.regions()[0].server, victim);
    VERIFY_OK(rig.client->call(api::AddServer{.role = api::Role::Master}));
    QCOMPARE(rig.rows(), written);
  }

  void clientsCarryOnThroughEveryDisturbance() {
    Rig rig;
    rig.options.settings = restlessSettings();
    rig.start({"r100", "r200"});
    Ledger ledger;
    std::array<Result<void>, Ledger::kWriters + 1> outcomes;
    {
      std::vector<std::jthread> threads;
      for (int writer = 0; writer < Ledger::kWriters; ++writer) {
        threads.emplace_back([&, writer](const std::stop_token& stop) {
          outcomes.at(writer) = ledger.write(*rig.client, writer, 1, stop);
        });
      }
      threads.emplace_back([&](const std::stop_token& stop) {
        while (!stop.stop_requested() && outcomes.back()) {
          if (const auto rows = readWholeRows(*rig.sandbox, *rig.client, "t"); !rows)
            outcomes.back() = rows.error();
        }
      });
      std::mt19937_64 random(2);
      for (int round = 0; round < (longRun() ? 2000 : 100); ++round) {
        const uint64_t goal = ledger.writes + 20;
        QVERIFY(eventually([&] { return ledger.writes >= goal; }));
        VERIFY_OK(disturb(*rig.client, random));
      }
    }
    for (const auto& outcome : outcomes) VERIFY_OK(outcome);
    VERIFY_OK(ledger.check(*rig.sandbox, *rig.client));
    rig.crash(Loss::Tear);
    VERIFY_OK(rig.open());
    VERIFY_OK(ledger.check(*rig.sandbox, *rig.client));
  }
};

ROWSCOPE_TEST(Failover)

}  // namespace rowscope::testing

#include "failover_test.moc"
