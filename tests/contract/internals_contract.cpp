#include <QTemporaryDir>

#include <algorithm>

#include "api/internals.h"
#include "contract/contract.h"

namespace rowscope::contract {

/// The calls that only the sandbox has. Over HBase's RPC, each must be refused as unsupported.
class Internals : public Contract {
  Q_OBJECT

  static bool hasEvent(uint64_t after, Event::Kind kind) {
    return std::ranges::count(must(client().call(api::ReadEvents{.after = after})), kind, &Event::kind) > 0;
  }

  static bool isLive(const ServerName& name) {
    return std::ranges::count(must(client().call(api::GetClusterStatus{})).servers, name,
                              &ServerLoad::name) == 1;
  }

 private slots:
  void initTestCase() {
    QCOMPARE(client().hasInternals(), !backend().overHBaseRpc);
    if (client().hasInternals()) createTable({{"f"}});
  }

  void settingsAreListedAndChangedAllOrNone() {
    const std::string name = "hbase.hstore.compaction.max";
    const auto changed = client().call(api::ChangeSettings{.values = {{name, "7"}}});
    if (backend().overHBaseRpc) {
      VERIFY_FAILS(changed, ErrorCode::Unsupported);
      VERIFY_FAILS(client().call(api::ListSettings{}), ErrorCode::Unsupported);
      return;
    }
    VERIFY_OK(changed);
    VERIFY_FAILS(client().call(api::ChangeSettings{.values = {{name, "8"}, {"no.such.setting", "1"}}}),
                 ErrorCode::Unsupported);
    const auto settings = must(client().call(api::ListSettings{}));
    const auto setting = std::ranges::find(settings, name, &api::Setting::name);
    QVERIFY(setting != settings.end());
    QCOMPARE(setting->value, "7");
    QCOMPARE(setting->defaultValue, "10");
  }

  void aFlushIsAnEvent() {
    const auto earlier = client().call(api::ReadEvents{});
    if (backend().overHBaseRpc) {
      VERIFY_FAILS(earlier, ErrorCode::Unsupported);
      return;
    }
    const uint64_t last = must(earlier).back().sequence;
    put("flushed", "f:q", "v");
    QVERIFY(!hasEvent(last, Event::Kind::Flush));
    flush();
    QVERIFY(eventually([&] { return hasEvent(last, Event::Kind::Flush); }));
  }

  void aKilledServersRowsComeBackElsewhere() {
    const auto added = client().call(api::AddServer{});
    if (backend().overHBaseRpc) {
      VERIFY_FAILS(added, ErrorCode::Unsupported);
      VERIFY_FAILS(client().call(api::KillServer{}), ErrorCode::Unsupported);
      VERIFY_FAILS(client().call(api::RestartServer{}), ErrorCode::Unsupported);
      return;
    }
    const ServerName victim = must(added);
    VERIFY_OK(client().call(api::MoveRegion{.region = regions().front().region, .target = victim}));
    put("unflushed", "f:q", "v");
    VERIFY_OK(client().call(api::KillServer{.server = victim}));
    QCOMPARE(values(Get("unflushed")), "v");
    const ServerName reborn = must(client().call(api::RestartServer{.server = victim}));
    QCOMPARE(reborn.address(), victim.address());
    QVERIFY(eventually([&] { return isLive(reborn) && !isLive(victim); }));
  }

  void theMasterHasAnEphemeralZnode() {
    const auto znodes = client().call(api::ListZnodes{});
    if (backend().overHBaseRpc) {
      VERIFY_FAILS(znodes, ErrorCode::Unsupported);
      return;
    }
    VERIFY_OK(znodes);
    QVERIFY(std::ranges::any_of(
        *znodes, [](const api::Znode& node) { return node.path == "/hbase/master" && node.ephemeral; }));
  }

  void aSnapshotTravelsThroughAFolder() {
    const QTemporaryDir parent;
    const api::ExportSnapshot exporting{.name = "traveller",
                                        .folder = parent.filePath("export").toStdString()};
    const api::ImportSnapshot importing{.folder = exporting.folder};
    if (backend().overHBaseRpc) {
      VERIFY_FAILS(client().call(exporting), ErrorCode::Unsupported);
      VERIFY_FAILS(client().call(importing), ErrorCode::Unsupported);
      return;
    }
    put("exported", "f:q", "v");
    VERIFY_OK(client().call(api::TakeSnapshot{.name = exporting.name, .table = table()}));
    VERIFY_OK(client().call(exporting));
    VERIFY_OK(client().call(api::DeleteSnapshot{.name = exporting.name}));
    QCOMPARE(must(client().call(importing)), exporting.name);
    const TableName clone = newName();
    VERIFY_OK(client().call(api::CloneSnapshot{.name = exporting.name, .table = clone}));
    QCOMPARE(must(client().get(clone, Get("exported"))).value("f", "q").value(), "v");
  }
};

ROWSCOPE_CONTRACT(Internals)

}  // namespace rowscope::contract

#include "internals_contract.moc"
