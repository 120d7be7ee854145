#include <algorithm>
#include <random>

#include "api/internals.h"
#include "sandbox/rig.h"

namespace rowscope::testing {
namespace {

/// Leaves three writes, one after the other, in one WAL file of a crashed sandbox.
std::string crashAfterThreeWrites(Rig& rig) {
  rig.start();
  for (const Bytes row : {"first", "second", "third"})
    must(rig.client->mutate("t", twoFamilyPut(row, row + " value")));
  rig.crash();
  return rig.paths("/wal/").at(0);
}

uint64_t bitOf(const Rig& rig, const std::string& path, std::string_view text) {
  return 8 * must(rig.disk->readAll(path)).find(text);
}

}  // namespace

class Damage : public QObject {
  Q_OBJECT

 private slots:
  void tornWalTailIsDroppedAndReported() {
    Rig rig;
    const std::string wal = crashAfterThreeWrites(rig);
    VERIFY_OK(must(rig.disk->open(wal, storage::OpenMode::OpenOrCreate))
                  ->truncate(bitOf(rig, wal, "third value") / 8));
    VERIFY_OK(rig.open());
    QCOMPARE(rig.rows(), (RowValues{{"first", "first value"}, {"second", "second value"}}));
    const auto events = rig.events(Event::Kind::Recovery);
    const std::string report = events.at(0).what.text();
    VERIFY_CONTAINS(std::string_view{report}, "torn tail");
    VERIFY_CONTAINS(std::string_view{report}, wal);
  }

  void damageBeforeTheTailStopsTheOpenUntilSalvaged() {
    Rig rig;
    const std::string wal = crashAfterThreeWrites(rig);
    VERIFY_OK(rig.disk->writeAtomically("/sandbox/data/00000099.hfile", "an orphan"));
    rig.disk->flipBit(wal, bitOf(rig, wal, "second value"));
    const auto before = rig.contents();

    rig.options.settings = {{"hbase.balancer.period", "5000"}};
    const auto refused = rig.open();
    VERIFY_FAILS(refused, ErrorCode::Corrupt);
    VERIFY_CONTAINS(refused.error().message, wal);
    VERIFY_CONTAINS(refused.error().message, "rowscope-cli salvage /sandbox");
    QVERIFY(rig.contents() == before);

    rig.options.salvage = true;
    VERIFY_OK(rig.open());
    VERIFY_CONTAINS(rig.events(Event::Kind::Fault).at(0).what.text(), wal);
    QCOMPARE(must(rig.disk->readAll(rig.paths("/corrupt/").at(0))), before.at(wal));
    rig.crash();
    rig.options.salvage = false;
    VERIFY_OK(rig.open());
    QCOMPARE(rig.rows(), (RowValues{{"first", "first value"}, {"third", "third value"}}));
  }

  void salvageKeepsTheWritesOfADisabledTable() {
    Rig rig;
    rig.start();
    for (const Bytes row : {"first", "second", "third"})
      must(rig.client->mutate("t", twoFamilyPut(row, row + " value")));
    const std::string wal = rig.paths("/wal/").at(0);
    rig.disk->flipBit(wal, bitOf(rig, wal, "second value"));
    // Its region cannot reopen, so disabling the table flushes nothing.
    VERIFY_OK(rig.client->call(api::KillServer{.server = rig.regions()[0].server}));
    VERIFY_FAILS(rig.client->get("t", Get("first")), ErrorCode::Corrupt);
    VERIFY_OK(rig.client->call(api::DisableTable{.table = "t"}));
    VERIFY_FAILS(rig.open(), ErrorCode::Corrupt);

    rig.options.salvage = true;
    VERIFY_OK(rig.open());
    QVERIFY(rig.status().inTransition.empty());
    rig.options.salvage = false;
    VERIFY_OK(rig.open());
    QCOMPARE(rig.paths("/corrupt/").size(), 1);
    QCOMPARE(must(rig.client->tableState("t")), TableState::Disabled);
    VERIFY_OK(rig.client->call(api::EnableTable{.table = "t"}));
    QCOMPARE(rig.rows(), (RowValues{{"first", "first value"}, {"third", "third value"}}));
  }

  void damagedWalOfAKilledServerKeepsOnlyItsRegionsClosed() {
    Rig rig;
    rig.start({"m"});
    for (const Bytes row : {"a", "b", "z"}) must(rig.client->mutate("t", twoFamilyPut(row, row + " value")));
    const ServerName victim = rig.regions()[0].server;
    const std::string wal = rig.paths(victim.text()).at(0);
    rig.disk->flipBit(wal, bitOf(rig, wal, "a value"));
    VERIFY_OK(rig.client->call(api::KillServer{.server = victim}));

    const auto refused = rig.client->get("t", Get("b"));
    VERIFY_FAILS(refused, ErrorCode::Corrupt);
    VERIFY_CONTAINS(refused.error().message, wal);
    QCOMPARE(must(rig.client->get("t", Get("z"))).value("a", "v").value(), "z value");
    VERIFY_OK(rig.client->call(api::CreateTable{.schema = twoFamilySchema("u")}));
    const RowValues written = rig.fill(1, "v", "u");
    QCOMPARE(rig.rows("u"), written);
    QCOMPARE(rig.status().inTransition.at(0).state, "FAILED_OPEN");
  }

  void flippedBitIsReportedAndNeverServed_data() {
    QTest::addColumn<QString>("part");
    QTest::newRow("WAL") << "/wal/";
    QTest::newRow("HFile") << ".hfile";
    QTest::newRow("catalog") << "catalog.db";
  }

  void flippedBitIsReportedAndNeverServed() {
    QFETCH(const QString, part);
    std::mt19937_64 random(3);
    const int flips = longRun() ? 2000 : 60;
    int reported = 0;
    for (int flip = 0; flip < flips; ++flip) {
      Rig rig;
      rig.options.servers = 1;
      rig.start();
      RowValues written = rig.fill(20, "in a file");
      VERIFY_OK(rig.client->flush("t"));
      for (const Bytes row : {"s1", "s2", "s3"})
        must(rig.client->mutate("t", twoFamilyPut(row, written[row] = "in the WAL")));
      // Damage to the very last write cannot be told from a torn tail, so that is no write of a row.
      must(rig.client->mutate("t", Mutation::remove("the tail")));
      rig.crash();
      const std::string path = rig.paths(part.toStdString()).at(0);
      const Bytes bytes = must(rig.disk->readAll(path));
      rig.disk->flipBit(path, random() % (8 * (bytes.find_last_not_of('\0') + 1)));

      const auto opened = rig.open();
      const auto found = opened ? readWholeRows(*rig.sandbox, *rig.client, "t") : opened.error();
      if (found) {
        QCOMPARE(*found, written);
      } else {
        VERIFY_CONTAINS(found.error().message, path);
        ++reported;
      }
    }
    QVERIFY(reported > flips / 10);
    qInfo("%d flips: %d reported, the others in bytes that no read needs", flips, reported);
  }
};

ROWSCOPE_TEST(Damage)

}  // namespace rowscope::testing

#include "damage_test.moc"
