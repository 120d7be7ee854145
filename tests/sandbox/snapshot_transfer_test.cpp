#include "api/internals.h"
#include "sandbox/rig.h"

namespace rowscope::testing {
namespace {

/// Exports a snapshot whose regions share files to /backup, and leaves a second, empty sandbox open.
RowValues exportAndSwitchSandbox(Rig& rig) {
  rig.start();
  RowValues written = rig.fill(10, "v");
  rig.options.executor->pause();
  must(rig.client->call(api::SplitRegion{.region = rig.regions()[0].region, .key = "r005"}));
  must(rig.client->call(api::TakeSnapshot{.name = "s", .table = "t"}));
  rig.options.executor->resume();
  rig.fill(10, "later");
  must(rig.client->call(api::ExportSnapshot{.name = "s", .folder = "/backup"}));
  rig.crash();
  rig.options.folder = "/other";
  must(rig.open());
  return written;
}

}  // namespace

class SnapshotTransfer : public QObject {
  Q_OBJECT

 private slots:
  void travelsToAnotherSandbox() {
    Rig rig;
    const RowValues written = exportAndSwitchSandbox(rig);
    QCOMPARE(rig.paths("/backup/").size(), 3);
    QCOMPARE(must(rig.client->call(api::ImportSnapshot{.folder = "/backup"})), "s");
    VERIFY_FAILS(rig.client->call(api::ImportSnapshot{.folder = "/backup"}), ErrorCode::SnapshotExists);
    VERIFY_OK(rig.disk->removeTree("/backup"));
    rig.crash();
    VERIFY_OK(rig.open());
    VERIFY_OK(rig.client->call(api::RestoreSnapshot{.name = "s"}));
    QCOMPARE(rig.rows(), written);
    QCOMPARE(rig.regions().size(), 2);
    const RowValues newer = rig.fill(10, "newer");
    QCOMPARE(rig.rows(), newer);
  }

  void exportRefusesAFolderInUseAndCleansUpAfterAFailure() {
    Rig rig;
    rig.start();
    rig.fill(3, "v");
    VERIFY_OK(rig.client->call(api::TakeSnapshot{.name = "s", .table = "t"}));
    VERIFY_FAILS(rig.client->call(api::ExportSnapshot{.name = "s", .folder = "/sandbox"}),
                 ErrorCode::InvalidArgument);
    VERIFY_FAILS(rig.client->call(api::ExportSnapshot{.name = "s", .folder = "relative"}),
                 ErrorCode::InvalidArgument);
    VERIFY_FAILS(rig.client->call(api::ExportSnapshot{.name = "x", .folder = "/backup"}),
                 ErrorCode::SnapshotNotFound);
    rig.disk->setFull(true);
    VERIFY_FAILS(rig.client->call(api::ExportSnapshot{.name = "s", .folder = "/backup"}), ErrorCode::Disk);
    QVERIFY(rig.paths("/backup/").empty());
  }

  void importRefusesADamagedOrNewerExport() {
    Rig rig;
    exportAndSwitchSandbox(rig);
    const Bytes manifest = must(rig.disk->readAll("/backup/manifest.json"));
    const auto importWith = [&](std::string_view from, std::string_view to) {
      must(rig.disk->writeAtomically("/backup/manifest.json",
                                     Bytes(manifest).replace(manifest.find(from), from.size(), to)));
      return rig.client->call(api::ImportSnapshot{.folder = "/backup"});
    };
    VERIFY_FAILS(importWith("\"format\": 1", "\"format\": 2"), ErrorCode::NewerFormat);
    VERIFY_FAILS(importWith("r005", "r004"), ErrorCode::Corrupt);
    VERIFY_FAILS(importWith("{", Bytes(100000, '[')), ErrorCode::Corrupt);

    const std::string file = rig.paths("/backup/0").back();
    rig.disk->flipBit(file, 8 * 50);
    const auto refused = importWith("{", "{");
    VERIFY_FAILS(refused, ErrorCode::Corrupt);
    VERIFY_CONTAINS(refused.error().message, file);
    QVERIFY(rig.paths("/other/data/").empty());
    QVERIFY(must(rig.client->call(api::ListSnapshots())).empty());
  }
};

ROWSCOPE_TEST(SnapshotTransfer)

}  // namespace rowscope::testing

#include "snapshot_transfer_test.moc"
