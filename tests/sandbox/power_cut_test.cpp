#include <set>
#include <thread>

#include "api/internals.h"
#include "sandbox/rig.h"

namespace rowscope::testing {
namespace {

/// A sandbox under a power cut, and what each row of its table `t` may hold afterwards.
class Outage : public Rig {
 public:
  using Rig::Rig;

  /// Until it is acknowledged, a row may hold the new value or the old. Every fifth write deletes its row.
  Result<void> write(int count) {
    for (int i = 0; i < count; ++i) {
      const int64_t version = ++lastVersion_;
      const Bytes row = fmt::format("r{}", version * 5 % 9);
      const Bytes value = version % 5 == 0 ? "" : fmt::format("{:0600}", version);
      auto& allowed = allowed_.try_emplace(row, std::set<Bytes>{""}).first->second;
      allowed.insert(value);
      RS_TRY(client->mutate(
          "t", value.empty() ? Mutation::remove(row, version) : twoFamilyPut(row, value, version),
          context()));
      allowed = {value};
    }
    return {};
  }

  Result<void> flush() { return client->flush("t", {}, context()); }
  Result<void> call(const auto& request) {
    RS_TRY(client->call(request, context()));
    return {};
  }

  /// What it finds is then all that the rows may hold.
  Result<void> checkRows(const TableName& table = "t") {
    RS_LET(RowValues found, readWholeRows(*sandbox, *client, table));
    for (auto& [row, allowed] : allowed_) {
      if (!allowed.contains(found[row]))
        return makeError(ErrorCode::Failed, "Row {} holds '{}'", row, found[row]);
      allowed = {found[row]};
    }
    return {};
  }

  bool has(const TableName& table) const { return client->tableState(table).has_value(); }

  /// Whether the power held. A client would retry for minutes, so it is stopped when the power goes.
  bool runUntilCut(uint64_t steps, const std::function<Result<void>(Outage&)>& work, Result<void>& outcome) {
    disk->cutPowerAfter(steps);
    const std::jthread watcher([this, calls = calls_](const std::stop_token& done) {
      while (!done.stop_requested() && !disk->powerIsOff())
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
      calls.request_stop();
    });
    outcome = work(*this);
    settle();
    const bool held = !disk->powerIsOff();
    calls_ = {};
    return held;
  }

  api::Context context() const { return {.stop = calls_.get_token()}; }

 private:
  std::stop_source calls_;
  int64_t lastVersion_ = 0;
  std::map<Bytes, std::set<Bytes>> allowed_;  ///< An empty value is no row.
};

struct Scenario {
  std::function<Result<void>(Outage&)> work;

  /// After the restart: whether the change is there. It must be if it was acknowledged.
  std::function<bool(Outage&)> tookEffect = [](Outage&) { return true; };
  std::function<void(Outage&)> prepare = [](Outage&) {};
};

/// Two regions with rows in store files and in the WAL.
void prepareOutage(Outage& rig) {
  rig.options.servers = 2;
  rig.start({"r4"});
  must(rig.write(9));
  must(rig.flush());
  must(rig.write(6));
}

Result<void> checkRecovery(Outage& rig, const Scenario& scenario, bool acknowledged) {
  RS_TRY(rig.open());
  const bool tookEffect = scenario.tookEffect(rig);
  if (acknowledged && !tookEffect) return Error(ErrorCode::Failed, "An acknowledged change was lost");
  if (must(rig.client->tableState("t")) == TableState::Disabled)
    RS_TRY(rig.call(api::EnableTable{.table = "t"}));
  // The recovered sandbox must itself survive a power cut, with what is written to it.
  RS_TRY(rig.write(2));
  rig.crash(Loss::DropAll);
  RS_TRY(rig.open());
  return rig.checkRows();
}

void cutAtEveryStep(const Scenario& scenario) {
  constexpr std::array kLosses = {Loss::DropAll, Loss::Tear, Loss::KeepAll, Loss::Tear};
  const uint64_t passes = longRun() ? 5 * kLosses.size() : 1;
  uint64_t cuts = 0;
  for (uint64_t pass = 0; pass < passes; ++pass) {
    for (uint64_t step = 0;; ++step) {
      Outage rig(pass * 1000 + step);
      prepareOutage(rig);
      scenario.prepare(rig);
      Result<void> outcome;
      const bool held = rig.runUntilCut(step, scenario.work, outcome);
      if (held) VERIFY_OK(outcome);
      rig.crash(kLosses.at((pass + step) % kLosses.size()));
      const auto recovered = checkRecovery(rig, scenario, outcome.has_value());
      if (!recovered) qInfo("in pass %lu, with the cut after step %lu", pass, step);
      VERIFY_OK(recovered);
      if (held) break;
      ++cuts;
    }
  }
  QVERIFY(cuts >= 3 * passes);
  qInfo("%lu power cuts", cuts);
}

/// The sandbox carries on after the failure, and the power goes only once it has taken more writes.
void failEverySync(const Scenario& scenario) {
  uint64_t sync = 0;
  for (bool failed = true; failed; ++sync) {
    Outage rig(sync);
    prepareOutage(rig);
    scenario.prepare(rig);
    rig.disk->failOneSyncAfter(sync);
    const auto outcome = scenario.work(rig);
    rig.settle();
    failed = rig.disk->syncHasFailed();
    QVERIFY(eventually([&] { return rig.write(9).has_value(); }));
    rig.crash(sync % 2 == 0 ? Loss::DropAll : Loss::Tear);
    rig.disk->failOneSyncAfter(UINT64_MAX);
    const auto recovered = checkRecovery(rig, scenario, outcome.has_value());
    if (!recovered) qInfo("with sync %lu failing", sync);
    VERIFY_OK(recovered);
  }
  QVERIFY(sync > 3);
  qInfo("%lu failed syncs", sync - 1);
}

void tryEveryFault(const Scenario& scenario) {
  cutAtEveryStep(scenario);
  failEverySync(scenario);
}

}  // namespace

class PowerCut : public QObject {
  Q_OBJECT

 private slots:
  void write() {
    tryEveryFault({.work = [](Outage& rig) -> Result<void> {
      RS_TRY(rig.write(5));
      RS_TRY(rig.client->call(rig.regions()[0].server, api::RollWal(), rig.context()));
      return rig.write(5);
    }});
  }

  void flush() {
    tryEveryFault({.work = [](Outage& rig) { return rig.flush(); }});
  }

  void compaction() {
    tryEveryFault(
        {.work = [](Outage& rig) { return rig.client->compact("t", {.major = true}, rig.context()); },
         .prepare = [](Outage& rig) { must(rig.flush()); }});
  }

  void split() {
    tryEveryFault({.work = [](Outage& rig) -> Result<void> {
                     RS_TRY(rig.call(api::SplitRegion{.region = rig.regions()[1].region, .key = "r6"}));
                     return rig.write(3);
                   },
                   .tookEffect = [](Outage& rig) { return rig.regions().size() == 3; }});
  }

  void merge() {
    tryEveryFault(
        {.work = [](Outage& rig) -> Result<void> {
           RS_TRY(rig.call(api::MergeRegions{.regions = {rig.regions()[0].region, rig.regions()[1].region}}));
           return rig.write(3);
         },
         .tookEffect = [](Outage& rig) { return rig.regions().size() == 1; }});
  }

  void move() {
    cutAtEveryStep({.work = [](Outage& rig) -> Result<void> {
      RS_TRY(rig.call(api::MoveRegion{.region = rig.regions()[0].region}));
      return rig.write(3);
    }});
  }

  void failover() {
    cutAtEveryStep({.work = [](Outage& rig) -> Result<void> {
      RS_TRY(rig.call(api::KillServer{.server = rig.regions()[0].server}));
      return rig.write(5);
    }});
  }

  void createTable() {
    tryEveryFault({.work =
                       [](Outage& rig) {
                         return rig.call(api::CreateTable{.schema = twoFamilySchema("u"), .splits = {"m"}});
                       },
                   .tookEffect = [](Outage& rig) { return rig.has("u") && rig.rows("u").empty(); }});
  }

  void disableTable() {
    cutAtEveryStep(
        {.work = [](Outage& rig) { return rig.call(api::DisableTable{.table = "t"}); },
         .tookEffect =
             [](Outage& rig) { return must(rig.client->tableState("t")) == TableState::Disabled; }});
  }

  void dropFamily() {
    cutAtEveryStep(
        {.work = [](Outage& rig) { return rig.call(api::DeleteFamily{.table = "t", .family = "c"}); },
         .tookEffect =
             [](Outage& rig) {
               return !must(rig.client->call(api::DescribeTable{.table = "t"})).family("c");
             },
         .prepare =
             [](Outage& rig) { must(rig.call(api::AddFamily{.table = "t", .family = {.name = "c"}})); }});
  }

  void snapshotCloneAndDelete() {
    cutAtEveryStep(
        {.work = [](Outage& rig) -> Result<void> {
           RS_TRY(rig.call(api::TakeSnapshot{.name = "s", .table = "t"}));
           RS_TRY(rig.call(api::CloneSnapshot{.name = "s", .table = "u"}));
           RS_TRY(rig.call(api::CloneSnapshot{.name = "s", .table = "v"}));
           RS_TRY(rig.call(api::DisableTable{.table = "v"}));
           RS_TRY(rig.call(api::TruncateTable{.table = "v"}));
           RS_TRY(rig.call(api::DisableTable{.table = "v"}));
           RS_TRY(rig.call(api::DeleteTable{.table = "v"}));
           return rig.call(api::DeleteSnapshot{.name = "s"});
         },
         .tookEffect = [](Outage& rig) { return rig.has("u") && rig.checkRows("u") && !rig.has("v"); },
         .prepare = [](Outage& rig) { must(rig.flush()); }});
  }

  void recoveryAndShutdown() {
    cutAtEveryStep({.work = [](Outage& rig) -> Result<void> {
                      RS_TRY(rig.open());
                      rig.settle();
                      rig.close();
                      return {};
                    },
                    .prepare = [](Outage& rig) { rig.crash(Loss::Tear); }});
  }

  void firstOpen() {
    for (uint64_t step = 0;; ++step) {
      Rig rig(step);
      rig.disk->cutPowerAfter(step);
      const bool opened = rig.open().has_value();
      rig.crash(Loss::Tear);
      VERIFY_OK(rig.open());
      QCOMPARE(must(rig.client->call(api::ListNamespaces())).size(), 2);
      if (opened) break;
    }
  }
};

ROWSCOPE_TEST(PowerCut)

}  // namespace rowscope::testing

#include "power_cut_test.moc"
