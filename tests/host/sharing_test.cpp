#include <unistd.h>

#include <algorithm>
#include <list>
#include <set>

#include "api/internals.h"
#include "client/client.h"
#include "host/folder_lock.h"
#include "host/host.h"
#include "host/other_program.h"
#include "support/test.h"

namespace rowscope::testing {
namespace {

std::set<std::string> storedKeys(client::Client& client) {
  std::set<std::string> keys;
  for (const Row& row : must(client.scanAll("t", {}))) keys.emplace(row.key());
  return keys;
}

pid_t ownerOf(const std::filesystem::path& folder) {
  return must(must(host::FolderLock::open(folder))->record()).process;
}

}  // namespace

class HostSharing : public QObject {
  Q_OBJECT

 private slots:
  void aSecondProgramAttaches() {
    const HostScratch scratch;
    client::Client client(must(host::open(scratch.sandbox)));
    OtherProgram other(scratch.sandbox, {{"XDG_RUNTIME_DIR", scratch.privateFolder("elsewhere")}});
    QCOMPARE(other.nextLine(), "ready");
    QCOMPARE(other.put("a"), "a0");
    QVERIFY(other.quit());
    QCOMPARE(storedKeys(client), std::set<std::string>{"a0"});
    QCOMPARE(ownerOf(scratch.sandbox), getpid());
  }

  void anAttachedProgramTakesOver_data() {
    QTest::addColumn<bool>("killed");
    QTest::newRow("after an exit") << false;
    QTest::newRow("after kill -9") << true;
  }

  void anAttachedProgramTakesOver() {
    QFETCH(const bool, killed);
    const HostScratch scratch;
    OtherProgram owner(scratch.sandbox);
    QCOMPARE(owner.nextLine(), "ready");
    client::Client client(must(host::open(scratch.sandbox)));
    for (const char* key : {"a", "b", "c"})
      VERIFY_OK(client.mutate("t", Mutation::put(key).add("f", "q", key)));
    Scan slowly;
    slowly.caching = 1;
    auto scanner = client.scan("t", slowly);
    QCOMPARE(must(scanner.next())->key(), "a");

    if (killed) owner.kill();
    QVERIFY(killed || owner.quit());
    QCOMPARE(must(scanner.next())->key(), "b");
    QCOMPARE(must(scanner.next())->key(), "c");
    QVERIFY(!must(scanner.next()));
    QCOMPARE(ownerOf(scratch.sandbox), getpid());
    VERIFY_OK(client.call(api::ListSettings{}));

    OtherProgram later(scratch.sandbox);
    QCOMPARE(later.nextLine(), "ready");
    QCOMPARE(later.put("d"), "d0");
    QCOMPARE(storedKeys(client).size(), 4U);
  }

  /// All start at once on a new folder, each with its own runtime folder or all with one, and write while
  /// one owner after another is killed.
  void noAcknowledgedRowIsLostAmongMany() {
    for (int round = 0; round < (longRun() ? 30 : 2); ++round) {
      const HostScratch scratch;
      std::list<OtherProgram> programs;
      for (int i = 0; i < 4; ++i) {
        const auto runtime = scratch.privateFolder(round % 2 == 0 ? "run" : fmt::format("run{}", i));
        programs.emplace_back(scratch.sandbox, std::map<QString, std::string>{{"XDG_RUNTIME_DIR", runtime}});
      }
      for (OtherProgram& program : programs) QCOMPARE(program.nextLine(), "ready");

      std::set<std::string> acknowledged;
      while (!programs.empty()) {
        const auto prefixOf = [&](const OtherProgram& program) {
          return fmt::format("{}-{}-", programs.size(), program.id());
        };
        constexpr int kRows = 40;
        const pid_t ownerId = ownerOf(scratch.sandbox);
        const auto owner = std::ranges::find(programs, ownerId, &OtherProgram::id);
        QVERIFY(owner != programs.end());
        for (OtherProgram& program : programs) program.startPutting(prefixOf(program), kRows);
        acknowledged.insert(owner->nextLine());
        owner->kill();
        for (auto key = owner->nextLine(); !key.empty(); key = owner->nextLine()) acknowledged.insert(key);
        for (OtherProgram& program : programs) {
          if (&program == &*owner) continue;
          for (int row = 0; row < kRows; ++row) {
            QCOMPARE(program.nextLine(), prefixOf(program) + std::to_string(row));
            acknowledged.insert(prefixOf(program) + std::to_string(row));
          }
          QCOMPARE(program.put("after"), "after0");
        }
        programs.erase(owner);
      }
      client::Client client(must(host::open(scratch.sandbox)));
      QVERIFY(std::ranges::includes(storedKeys(client), acknowledged));
    }
  }

  void aStoppedOwnerIsNamed() {
    const HostScratch scratch;
    OtherProgram owner(scratch.sandbox);
    QCOMPARE(owner.nextLine(), "ready");
    const host::Options impatient{.patience = std::chrono::seconds(1)};
    std::shared_ptr<api::Cluster> cluster;
    QVERIFY(eventually(
        [&] { return (cluster = host::open(scratch.sandbox, impatient).value_or(nullptr)) != nullptr; }));
    client::Client client(cluster);
    const std::string complaint = fmt::format("Process {} has the sandbox in {} open, and is stopped",
                                              owner.id(), scratch.sandbox.string());

    QVERIFY(owner.suspend());
    const auto opened = host::open(scratch.sandbox, impatient);
    VERIFY_FAILS(opened, ErrorCode::Unreachable);
    VERIFY_CONTAINS(opened.error().message, complaint);
    const auto read = client.get("t", Get("a"));
    VERIFY_FAILS(read, ErrorCode::Unreachable);
    VERIFY_CONTAINS(read.error().message, complaint);

    QVERIFY(owner.resume());
    QVERIFY(eventually([&] { return client.get("t", Get("a")).has_value(); }));
    QCOMPARE(ownerOf(scratch.sandbox), owner.id());
  }

  void aCallInFlightToAStoppedOwnerEnds() {
    const HostScratch scratch;
    OtherProgram owner(scratch.sandbox);
    QCOMPARE(owner.nextLine(), "ready");
    client::Client client(must(host::open(scratch.sandbox, {.patience = std::chrono::seconds(2)})));
    QVERIFY(owner.suspend());
    const auto events = client.call(api::ReadEvents{.after = 1'000'000, .waitMs = 100'000});
    VERIFY_FAILS(events, ErrorCode::Unreachable);
  }

  void settingsReachTheOwner() {
    const HostScratch scratch;
    client::Client owner(must(host::open(scratch.sandbox)));
    const std::string name = "hbase.hregion.memstore.flush.size";
    VERIFY_OK(host::open(scratch.sandbox, {.sandbox = {.settings = {{name, "3145728"}}}}));
    const auto settings = must(owner.call(api::ListSettings{}));
    QCOMPARE(std::ranges::find(settings, name, &api::Setting::name)->value, "3145728");
  }

  void aRemovedFolderIsNotTakenOver() {
    const HostScratch scratch;
    OtherProgram owner(scratch.sandbox);
    QCOMPARE(owner.nextLine(), "ready");
    client::Client client(must(host::open(scratch.sandbox)));
    std::filesystem::rename(scratch.sandbox, scratch.root / "moved");
    owner.kill();
    const auto read = client.get("t", Get("a"));
    VERIFY_FAILS(read, ErrorCode::Disk);
    VERIFY_CONTAINS(read.error().message, "removed or replaced");
    QVERIFY(!std::filesystem::exists(scratch.sandbox));
  }
};

ROWSCOPE_TEST(HostSharing)

}  // namespace rowscope::testing

#include "sharing_test.moc"
