#include <algorithm>

#include "api/internals.h"
#include "connect/connect.h"
#include "formats/sample_copy.h"
#include "lessons/student/sitting.h"
#include "remote/pass.h"
#include "support/rows.h"
#include "tester/output/study_file.h"

namespace rowscope::testing {

/// What earlier releases wrote. If one of these fails, mend the reader: a sample never changes.
class SamplesTest : public QObject {
  Q_OBJECT

  static std::string everyVersion(client::Client& client, const TableName& table) {
    Scan scan;
    scan.maxVersions = 10;
    return showValues(must(client.scanAll(table, scan)));
  }

  static void verifyMondaysSnapshot(client::Client& client) {
    VERIFY_OK(client.call(api::CloneSnapshot{.name = "monday", .table = "clone"}));
    QCOMPARE(everyVersion(client, "clone"), "a f:q=new f:q=old | b f:q=doomed | z f:q=last");
    QCOMPARE(must(client.regions("clone")).at(1).region.startKey, "m");
  }

 private slots:
  /// Its process was killed with a delete of `b` and a put of `n` in the WAL. The snapshot was taken just
  /// after the split, so its regions are the two halves of one file.
  void opensASandboxOfVersion1() {
    const SampleCopy sample("formats/samples/sandbox-1");
    const auto client = must(connect::open("sandbox:" + sample.path().string())).client;
    QCOMPARE(everyVersion(*client, "shop:orders"), "a f:q=new f:q=old | n f:q=only in the WAL | z f:q=last");
    QCOMPARE(must(client->regions("shop:orders")).at(1).region.startKey, "m");
    verifyMondaysSnapshot(*client);

    QCOMPARE(must(client->tableState("idle")), TableState::Disabled);
    VERIFY_OK(client->call(api::EnableTable{.table = "idle"}));
    QCOMPARE(everyVersion(*client, "idle"), "\\x00\\xFF g:q=北京");

    const auto tables = must(client->call(api::ListTables()));
    const Attributes family =
        std::ranges::find(tables, TableName("shop:orders"), &TableSchema::name)->families.at(0).attributes;
    QCOMPARE(family.at("COMPRESSION") + family.at("DATA_BLOCK_ENCODING"), "ZSTDFAST_DIFF");
    const auto spaces = must(client->call(api::ListNamespaces()));
    QCOMPARE(std::ranges::count(spaces, Namespace{"shop", {{"owner", "ana"}}}), 1);
    const auto settings = must(client->call(api::ListSettings()));
    QCOMPARE(std::ranges::find(settings, "hbase.hstore.compaction.min", &api::Setting::name)->value, "5");
    QVERIFY(!must(client->call(api::GetClusterStatus())).balancerOn);

    const api::Peer peer = must(client->call(api::ListPeers())).at(0);
    QCOMPARE(peer.clusterKey, "peer.invalid:2181:/hbase");
    QVERIFY(!peer.enabled && peer.wants("shop:orders", "f") && !peer.wants("idle", "g"));
  }

  void thatSandboxKeepsTheBacklogOfItsPeer() {
    const SampleCopy sample("formats/samples/sandbox-1");
    const auto wal = sample.path() / "wal/localhost,16020,1799094891562/0000000001.wal";
    VERIFY_OK(connect::open("sandbox:" + sample.path().string()));
    QVERIFY(std::filesystem::exists(wal));
    VERIFY_OK(
        must(connect::open("sandbox:" + sample.path().string())).client->call(api::RemovePeer{.id = "1"}));
    QVERIFY(!std::filesystem::exists(wal));
  }

  void importsASnapshotOfVersion1() {
    const auto client = must(connect::open("temp:")).client;
    VERIFY_OK(client->call(api::ImportSnapshot{.folder = sourcePath("tests/formats/samples/snapshot-1")}));
    verifyMondaysSnapshot(*client);
  }

  /// The student passed, and then put another row and changed the answer.
  void resumesProgressOfVersion1() {
    const SampleCopy sample("formats/samples/progress-1");
    const lessons::Course course = sampleCourse();
    const lessons::Progress progress(sample.path(), course);
    const auto sitting = must(lessons::Sitting::open(course.lessons.at(0), progress, false));
    QVERIFY(sitting->notesAtStart() ==
            (lessons::Notes{.answers = {{4, 1}}, .hints = 1, .solutionSeen = true}));
    const auto review = sitting->review(sitting->notesAtStart());
    QVERIFY(review.everPassed && !review.verdict.passed());
    client::Client client(sitting->lab());
    QCOMPARE(everyVersion(client, "t"), "a f:q=1 | later f:q=4 | n f:q=3 | z f:q=2");
    QCOMPARE(must(progress.handIn(course, "Ana")).attempts.at(0).notes.answers.at(4), size_t{2});
  }

  void opensADesignOfVersion1() {
    const tester::Study expected{
        .source = {.kind = tester::Source::Kind::Csv,
                   .location = sourcePath("tests/formats/samples/visits.csv")},
        .conditions = {.servers = 2,
                       .splitAtRows = 100,
                       .timeColumn = "time",
                       .windowMs = 86'400'000,
                       .queries = {must(tester::parseQuery("latest:user;n=10")),
                                   must(tester::parseQuery("period;over=1h"))}},
        .designs = {{"{user}_{time}"}, {"{md5(user, 2)}{user}{reverseTime(time)}", "hex:4"}}};
    QVERIFY(must(tester::loadStudy(sourcePath("tests/formats/samples/design-1.json"))) == expected);
  }

  void opensProfilesOfVersion2() {
    const SampleCopy sample("formats/samples/profiles-2.db");
    const std::vector<connect::Profile> expected = {{.name = "production",
                                                     .colour = "#aa3300",
                                                     .address = "hbase://zk1.example:2181/hbase",
                                                     .readOnly = true,
                                                     .hostMap = {{"rs1.example", "10.0.0.1"}},
                                                     .proxy = "localhost:1080",
                                                     .security = {.login = "kerberos",
                                                                  .principal = "ana@EXAMPLE.ORG",
                                                                  .protection = "privacy",
                                                                  .tls = "on"}},
                                                    {.name = "scratch", .address = "temp:"}};
    QVERIFY(must(connect::ProfileStore(sample.path()).list()) == expected);
  }

  void opensKeysAndAPassOfVersion1() {
    const SampleCopy sample("formats/samples/passes-1");
    std::filesystem::permissions(sample.path(), std::filesystem::perms::owner_all);
    const auto keys = must(remote::Keys::loadOrMake(sample.path()));
    QCOMPARE(keys.privateKey + keys.readWriteToken, "stands for a key\n00ff");
    const auto pass = must(remote::Pass::read(sample.path() / "read-only.pass"));
    QCOMPARE(pass.target, "teacher.example:7070");
    QCOMPARE(pass.certificate + pass.token, keys.certificate + keys.readOnlyToken);
  }
};

ROWSCOPE_TEST(SamplesTest)

}  // namespace rowscope::testing

#include "samples_test.moc"
