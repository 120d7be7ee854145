#include <algorithm>

#include "inside/followed_request.h"
#include "workbench.h"

namespace rowscope::testing {

class HappeningsTest : public QObject {
  Q_OBJECT

  using Task = api::BackgroundTask::Kind;

  static std::vector<Task> kindsOf(const std::vector<api::BackgroundTask>& tasks) {
    std::vector<Task> kinds;
    for (const api::BackgroundTask& task : tasks) kinds.push_back(task.kind);
    return kinds;
  }

  static std::vector<Task> waiting(Workbench& t) { return kindsOf(t.call(api::OutlineCluster{}).waiting); }

 private slots:
  void initTestCase_data() { addBothWays(); }

  void pausedWorkWaitsAndStepsOneAtATime() {
    Workbench t;
    t.createTable({}, {{"hbase.hregion.memstore.flush.size", "100000"}});
    t.call(api::PauseBackground{});
    for (const char* row : {"a", "b"}) {
      t.put(row, "q", 1);
      t.flush();
    }
    t.put("c", "q", 1, Bytes(100'000, 'x'));
    QCOMPARE(waiting(t), std::vector{Task::Flush});
    QCOMPARE(t.store().files.size(), 2U);

    QCOMPARE(kindsOf(t.call(api::StepBackground{})), std::vector{Task::Flush});
    QCOMPARE(t.store().files.size(), 3U);
    QCOMPARE(t.store().memStoreBytes, 0U);
    VERIFY_CONTAINS(t.lastEvent(Event::Kind::Flush).reason.text(), "hbase.hregion.memstore.flush.size");

    VERIFY_OK(t.client->compact("t", {.major = true}));
    QCOMPARE(waiting(t), std::vector{Task::Compaction});
    QCOMPARE(t.store().files.size(), 3U);
    t.call(api::PauseBackground{.paused = false});
    QVERIFY(t.call(api::StepBackground{}).empty());
    QCOMPARE(t.store().files.size(), 1U);
    QVERIFY(t.store().files.at(0).major && !t.call(api::OutlineCluster{}).paused);
  }

  void aSplitWaitsToo() {
    Workbench t;
    t.createTable({{"BLOCKSIZE", "1024"}}, {{"hbase.hregion.max.filesize", "30000"}});
    t.call(api::PauseBackground{});
    for (int row = 10; row < 50; ++row) t.put(std::to_string(row), "q", 1, Bytes(1000, 'x'));
    t.flush();
    QCOMPARE(waiting(t), std::vector{Task::Split});
    QCOMPARE(must(t.client->regions("t")).size(), 1U);
    t.call(api::StepBackground{});
    QCOMPARE(must(t.client->regions("t")).size(), 2U);
    QVERIFY(t.store().files.at(0).shared);
    QCOMPARE(kindsOf(t.call(api::StepBackground{.untilDone = true})),
             (std::vector{Task::Compaction, Task::Compaction}));
    QVERIFY(!t.store().files.at(0).shared);
  }

  void aFollowedRequestGivesUpWhileARecoveryIsPaused() {
    Workbench t;
    t.createTable();
    t.call(api::PauseBackground{});
    t.call(api::KillServer{.server = t.server().name});
    const auto follow = [&] {
      return must(inside::FollowedRequest::run(*t.client, "t", Get("r"), false, {}));
    };
    QCOMPARE(follow().failure.value_or(Error(ErrorCode::Failed, "It was answered")).code, ErrorCode::Timeout);
    t.call(api::StepBackground{.untilDone = true});
    QVERIFY(!follow().failure);
  }

  void aDeadServersWalIsReplayedStepByStep() {
    Workbench t;
    t.createTable();
    t.put("flushed", "q", 1);
    t.flush();
    t.put("lost", "q", 2);
    t.call(api::PauseBackground{});
    const ServerName victim = t.server().name;
    t.call(api::KillServer{.server = victim});

    const api::ServerOutline dead = t.server();
    QVERIFY(dead.name == victim && !dead.alive && dead.regions.at(0).stores.empty());
    const api::WalCells log = t.call(api::ReadWal{{}, victim, dead.wal.at(0).name});
    QCOMPARE(log.total, 2U);
    QVERIFY(!log.cells.at(0).needed && log.cells.at(1).needed);
    QCOMPARE(waiting(t), std::vector{Task::Recovery});

    t.call(api::StepBackground{});
    QVERIFY(t.server().alive);
    QCOMPARE(shortText(t.cellsOfMemStore()), "lost/q@2=v");
    const Event recovery = t.lastEvent(Event::Kind::Recovery);
    QCOMPARE(recovery.what.text(), "reopened, replaying 1 write from the WAL");
    const api::Rewrite replay = t.call(api::ExplainEvent{.sequence = recovery.sequence}).at(0);
    QCOMPARE(replay.inputs.at(0).name, dead.wal.at(0).name);
    QCOMPARE(replay.cells.size(), 2U);
    QVERIFY(replay.cells[0].fate == Fate::AlreadyFlushed && replay.cells[1].fate == Fate::Taken);

    QCOMPARE(kindsOf(t.call(api::StepBackground{})), std::vector{Task::Flush});
    QVERIFY(eventually([&] {
      const auto servers = t.call(api::OutlineCluster{}).servers;
      return std::ranges::find(servers, victim, &api::ServerOutline::name)->wal.empty();
    }));
  }

  void withNoMasterRegionsWaitUntilOneIsBack() {
    Workbench t;
    t.createTable();
    t.put("r", "q", 1);
    const auto masters = t.call(api::OutlineCluster{}).masters;
    t.call(api::KillServer{.server = masters.at(0).name});
    QVERIFY(masters[0].active && t.call(api::OutlineCluster{}).masters.at(1).active);
    t.call(api::KillServer{.server = masters.at(1).name});
    t.call(api::KillServer{.server = t.server().name});
    t.call(api::StepBackground{});
    QVERIFY(!t.server().alive);
    t.call(api::RestartServer{.server = masters[0].name});
    t.call(api::StepBackground{});
    QCOMPARE(shortText(t.follow(Get("r")).answer), "r/q@1=v");
  }

  void aPausedSandboxClosesAndLosesNothing() {
    Workbench t;
    t.createTable();
    t.put("r", "q", 1);
    t.call(api::PauseBackground{});
    t.call(api::KillServer{.server = t.server().name});
    t.reopen();
    QVERIFY(!t.call(api::OutlineCluster{}).paused);
    QCOMPARE(shortText(t.follow(Get("r")).answer), "r/q@1=v");
  }

  void theClockExpiresCellsAndStaysMoved() {
    Workbench t;
    t.createTable({{"TTL", "60"}});
    t.put("r", "q", kLatestTimestamp);
    t.call(api::MoveClock{.byMs = 60'000});
    QVERIFY(!t.follow(Get("r")).answer.empty());
    t.call(api::MoveClock{.byMs = 1});
    QVERIFY(t.follow(Get("r")).answer.empty());
    QCOMPARE(t.lastEvent(Event::Kind::Clock).timeMs, Workbench::kNowMs);
    for (const int64_t byMs : {int64_t{-60'002}, INT64_MIN, INT64_MAX})
      VERIFY_FAILS(t.client->call(api::MoveClock{.byMs = byMs}), ErrorCode::InvalidArgument);

    t.reopen();
    t.put("r", "q", kLatestTimestamp);
    QCOMPARE(shortText(t.follow(Get("r")).answer), "r/q@1060001=v");
    t.call(api::MoveClock{.byMs = 3'600'001});
    t.call(api::StepBackground{});
    VERIFY_CONTAINS(t.lastEvent(Event::Kind::Flush).reason.text(), "optionalcacheflushinterval");
    t.call(api::MoveClock{.byMs = -t.call(api::OutlineCluster{}).clockAheadMs});
    QCOMPARE(t.call(api::OutlineCluster{}).nowMs, Workbench::kNowMs);
  }

  void theCacheListsWhatWasReadAndShrinks() {
    using Priority = api::CachedBlockOutline::Priority;
    Workbench t;
    t.createTable({{"BLOOMFILTER", "NONE"}});
    t.put("r", "q", 1);
    t.flush();
    const api::ListCachedBlocks list{.server = t.server().name};
    QCOMPARE(t.cellsOfFile("00000001.hfile").size(), 1U);
    QVERIFY2(t.call(list).empty() && t.server().cacheMisses == 0, "looking must not touch the cache");
    t.follow(Get("r"));
    const api::CachedBlockOutline block = t.call(list).at(0);
    QVERIFY(block.file == "00000001.hfile" && block.part == HFilePart::Data &&
            block.priority == Priority::SingleAccess);
    QCOMPARE(block.bytes, t.server().cacheBytes);
    t.follow(Get("r"));
    QCOMPARE(t.call(list).at(0).priority, Priority::MultiAccess);

    t.call(api::ChangeSettings{.values = {{"hfile.block.cache.size", "0"}}});
    QVERIFY(t.call(list).empty());
    const Event event = t.lastEvent(Event::Kind::Setting);
    QCOMPARE(event.what.text() + ": " + event.reason.text(),
             "evicted 1 block from the block cache: the cache shrank from 102 MB to 0 B");
  }

  void longContentsComeInPages() {
    Workbench t;
    t.createTable();
    std::vector<Action> puts;
    for (int row = 1000; row < 2200; ++row)
      puts.emplace_back(Mutation::put(std::to_string(row)).add("f", "q", Bytes(300, 'v')));
    for (const auto& written : t.client->batch("t", puts)) VERIFY_OK(written);
    const api::ServerOutline server = t.server();
    const auto first = t.call(api::ReadMemStore{{}, server.regions.at(0).name, "f"});
    QVERIFY(first.more && first.cells.size() == api::kMostCellsShown);
    QVERIFY(first.cells[0].valueBytes == 300 && first.cells[0].value.size() == CellCopy::kMostValueBytes);
    const auto rest = t.call(api::ReadMemStore{{}, server.regions[0].name, "f", "2000"});
    QVERIFY(!rest.more && rest.cells.size() == 200);

    const auto last = t.call(api::ReadWal{{}, server.name, server.wal.at(0).name});
    QVERIFY(last.first == 200 && last.total == 1200 && last.cells.back().cell.row == "2199");
    QCOMPARE(t.call(api::ReadWal{{}, server.name, server.wal[0].name, 7}).cells.at(0).cell.row, "1007");
    t.flush();
    const auto flush = t.call(api::ExplainEvent{.sequence = t.lastEvent(Event::Kind::Flush).sequence}).at(0);
    QVERIFY(flush.more && flush.cells.size() == api::Rewrite::kMostCells && flush.output &&
            flush.output->cells == 1200U);
  }

  void onlyTheSandboxsOwnFilesCanBeNamed() {
    Workbench t;
    t.createTable();
    t.put("r", "q", 1);
    t.flush();
    const api::ServerOutline server = t.server();
    for (const char* name :
         {"", "00000002.hfile", "../data/00000001.hfile", "/sandbox/data/00000001.hfile"}) {
      VERIFY_FAILS(t.client->call(api::DescribeHFile{.file = name}), ErrorCode::InvalidArgument);
      VERIFY_FAILS(t.client->call(api::ReadWal{{}, server.name, name}), ErrorCode::InvalidArgument);
    }
    VERIFY_FAILS(t.client->call(api::ReadHFileBlock{{}, "00000001.hfile", 1}), ErrorCode::Corrupt);
    VERIFY_FAILS(t.client->call(api::ReadMemStore{{}, "none", "f"}), ErrorCode::InvalidArgument);
    VERIFY_FAILS(t.client->call(api::ReadMemStore{{}, server.regions.at(0).name, "g"}),
                 ErrorCode::NoSuchFamily);
  }

  void everySettingHasAMeaning() {
    Workbench t;
    for (const api::Setting& setting : t.call(api::ListSettings{}))
      QVERIFY2(!setting.meaning.empty(), setting.name.c_str());
  }
};

ROWSCOPE_TEST(HappeningsTest)

}  // namespace rowscope::testing

#include "happenings_test.moc"
