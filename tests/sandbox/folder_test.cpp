#include <QTemporaryDir>

#include <algorithm>

#include "api/internals.h"
#include "sandbox/catalog/catalog_vfs.h"
#include "sandbox/rig.h"
#include "storage/io/checksum.h"
#include "storage/io/clock.h"

namespace rowscope::testing {

class SandboxFolder : public QObject {
  Q_OBJECT

 private slots:
  void keepsEverythingAcrossARestart() {
    Rig rig;
    rig.start({Bytes("\0,\xFF\\x41", 7), "r005"});
    TableSchema odd{.name = "空间:表",
                    .families = {{.name = "族", .attributes = {{Bytes("\0k", 2), "\xFF\"\\"}}}}};
    VERIFY_OK(rig.client->call(api::CreateNamespace{.space = {"空间", {{"owner", "me"}}}}));
    VERIFY_OK(rig.client->call(api::CreateTable{.schema = odd}));
    VERIFY_OK(rig.client->call(api::DisableTable{.table = odd.name}));
    VERIFY_OK(rig.client->call(api::SetBalancer{.on = false}));
    VERIFY_OK(rig.client->call(api::ChangeSettings{.values = {{"hbase.hstore.compaction.min", "5"}}}));
    VERIFY_OK(rig.client->call(api::MoveRegion{.region = rig.regions()[0].region}));
    Mutation unlogged = twoFamilyPut("unlogged", "v");
    unlogged.durability = Durability::SkipWal;
    VERIFY_OK(rig.client->mutate("t", unlogged));
    const auto tables = must(rig.client->call(api::ListTables()));
    const auto spaces = must(rig.client->call(api::ListNamespaces()));
    const auto regions = rig.regions();
    const std::string clusterId = rig.status().clusterId;

    rig.close();
    QVERIFY(rig.paths("/wal/").empty());
    VERIFY_OK(rig.open());
    QCOMPARE(must(rig.client->call(api::ListTables())), tables);
    QCOMPARE(must(rig.client->call(api::ListNamespaces())), spaces);
    QCOMPARE(must(rig.client->tableState(odd.name)), TableState::Disabled);
    QCOMPARE(rig.rows(), (RowValues{{"unlogged", "v"}}));
    QCOMPARE(rig.status().clusterId, clusterId);
    QVERIFY(!rig.status().balancerOn);
    const auto settings = must(rig.client->call(api::ListSettings()));
    QCOMPARE(std::ranges::find(settings, "hbase.hstore.compaction.min", &api::Setting::name)->value, "5");
    for (size_t i = 0; i < regions.size(); ++i) {
      QCOMPARE(rig.regions()[i].name, regions[i].name);
      QCOMPARE(rig.regions()[i].server.port, regions[i].server.port);
    }
  }

  void aCleanRestartWritesNothing() {
    Rig rig;
    rig.start({"m"});
    rig.fill(5, "v");
    VERIFY_OK(rig.open());
    const auto before = rig.contents();
    VERIFY_OK(rig.open());
    QVERIFY(rig.contents() == before);
  }

  void canBeMovedAndOpenedWithFewerServers() {
    const QTemporaryDir parent;
    Rig rig;
    rig.options.fileSystem = nullptr;
    rig.options.folder = parent.filePath("here?#%41").toStdString();
    rig.start({"r002", "r004"});
    const RowValues written = rig.fill(6, "v");
    rig.close();
    std::filesystem::rename(rig.options.folder, parent.filePath("there").toStdString());
    rig.options.folder = parent.filePath("there/").toStdString();
    rig.options.servers = 1;
    VERIFY_OK(rig.open());
    QCOMPARE(rig.rows(), written);
  }

  void refusesAStrangersFolderUntouched() {
    Rig rig;
    VERIFY_OK(rig.disk->createFolders("/sandbox"));
    VERIFY_OK(rig.disk->writeAtomically("/sandbox/thesis.tex", "mine"));
    const auto refused = rig.open();
    VERIFY_FAILS(refused, ErrorCode::InvalidArgument);
    VERIFY_CONTAINS(refused.error().message, "thesis.tex");
    QCOMPARE(rig.disk->paths().size(), 1);
  }

  void refusesANewerFormatUntouched() {
    Rig rig;
    rig.start();
    rig.close();
    constexpr size_t kUserVersionOffset = 60;  // In SQLite's header.
    constexpr size_t kChecked = sandbox::CatalogVfs::kPageBytes - sandbox::CatalogVfs::kChecksumBytes;
    Bytes catalog = must(rig.disk->readAll("/sandbox/catalog.db"));
    storeBigEndian(&catalog[kUserVersionOffset], uint32_t{2});
    storeBigEndian(&catalog[kChecked], storage::crc32c(Bytes(8, '\0') + catalog.substr(0, kChecked)));
    VERIFY_OK(rig.disk->writeAtomically("/sandbox/catalog.db", catalog));
    const auto before = rig.contents();
    VERIFY_FAILS(rig.open(), ErrorCode::NewerFormat);
    QVERIFY(rig.contents() == before);
  }

  void aLostCatalogNeverCostsTheStoreFiles() {
    Rig rig;
    rig.start();
    rig.fill(5, "v");
    rig.close();
    const Bytes catalog = must(rig.disk->readAll("/sandbox/catalog.db"));
    for (const size_t kept : {size_t{0}, size_t{100}, catalog.size() - 4096}) {
      VERIFY_OK(rig.disk->writeAtomically("/sandbox/catalog.db", catalog.substr(0, kept)));
      VERIFY_FAILS(rig.open(), ErrorCode::Corrupt);
    }
    VERIFY_OK(rig.disk->remove("/sandbox/catalog.db"));
    VERIFY_FAILS(rig.open(), ErrorCode::InvalidArgument);
    QCOMPARE(rig.paths(".hfile").size(), 2);
  }

  void sweepsOrphansButNoStrangersFile() {
    Rig rig;
    rig.start();
    rig.close();
    VERIFY_OK(rig.disk->writeAtomically("/sandbox/data/00000007.hfile", "half a flush"));
    VERIFY_OK(rig.disk->writeAtomically("/sandbox/data/notes.txt", "mine"));
    VERIFY_OK(rig.open());
    QCOMPARE(rig.paths("/data/"), std::vector<std::string>{"/sandbox/data/notes.txt"});
  }

  void aSharedFileGoesWithItsLastUser() {
    Rig rig;
    rig.start();
    const RowValues written = rig.fill(10, "v");
    VERIFY_OK(rig.client->call(api::TakeSnapshot{.name = "s", .table = "t"}));
    const auto files = rig.paths(".hfile");
    VERIFY_OK(rig.client->call(api::CloneSnapshot{.name = "s", .table = "u"}));
    VERIFY_OK(rig.client->call(api::DisableTable{.table = "t"}));
    VERIFY_OK(rig.client->call(api::DeleteTable{.table = "t"}));
    VERIFY_OK(rig.client->call(api::DeleteSnapshot{.name = "s"}));
    QCOMPARE(rig.paths(".hfile"), files);
    QCOMPARE(rig.rows("u"), written);
    VERIFY_OK(rig.client->call(api::DisableTable{.table = "u"}));
    VERIFY_OK(rig.client->call(api::DeleteTable{.table = "u"}));
    QVERIFY(eventually([&] { return rig.paths(".hfile").empty(); }));
  }

  void oldWalRecordsNeverReachANewTableThoughTheClockStandsStill() {
    Rig rig;
    rig.options.clock = std::make_shared<storage::ManualClock>(1000);
    rig.start();
    rig.fill(5, "old");
    VERIFY_OK(rig.client->call(api::DisableTable{.table = "t"}));
    VERIFY_OK(rig.client->call(api::TruncateTable{.table = "t"}));
    rig.crash();
    VERIFY_OK(rig.open());
    QVERIFY(rig.rows().empty());
    const RowValues written = rig.fill(2, "new");
    rig.crash();
    VERIFY_OK(rig.open());
    QCOMPARE(rig.rows(), written);
  }
};

ROWSCOPE_TEST(SandboxFolder)

}  // namespace rowscope::testing

#include "folder_test.moc"
