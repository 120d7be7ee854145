#include <algorithm>

#include "contract/contract.h"
#include "support/programs.h"

namespace rowscope::contract {

/// Snapshots, and the list of replication peers.
class Copies : public Contract {
  Q_OBJECT

  template <class List, class Name>
  static auto find(const List& request, const std::string& name, Name key) {
    const auto all = must(client().call(request));
    const auto found = std::ranges::find(all, name, key);
    return found == all.end() ? std::nullopt : std::optional(*found);
  }
  static std::optional<api::Snapshot> findSnapshot(const std::string& name) {
    return find(api::ListSnapshots{}, name, &api::Snapshot::name);
  }
  static std::optional<api::Peer> findPeer(const std::string& id) {
    return find(api::ListPeers{}, id, &api::Peer::id);
  }

  const std::string snapshot_ = testing::uniqueName("snapshot");

 private slots:
  void initTestCase() {
    createTable({{"f", {{"VERSIONS", "2"}}}}, {"m"});
    putRows({"a", "z"}, "f:q", "then");
    must(client().call(api::TakeSnapshot{.name = snapshot_, .table = table()}));
    put("a", "f:q", "now", 2);
    apply(Mutation::remove("z"));
  }

  void aSnapshotIsListedAndItsNameIsTaken() {
    QCOMPARE(findSnapshot(snapshot_).value().table.text(), table().text());
    QVERIFY(findSnapshot(snapshot_)->createdMs > 0);
    VERIFY_FAILS(client().call(api::TakeSnapshot{.name = snapshot_, .table = table()}),
                 ErrorCode::SnapshotExists);
    VERIFY_FAILS(client().call(api::TakeSnapshot{.name = snapshot_ + "2", .table = newName()}),
                 ErrorCode::SnapshotFailed);
  }

  void skippingTheFlushLeavesOutWhatIsInMemory() {
    const std::string unflushed = testing::uniqueName("snapshot");
    const TableName clone = newName();
    VERIFY_OK(client().call(api::TakeSnapshot{.name = unflushed, .table = table(), .skipFlush = true}));
    VERIFY_OK(client().call(api::CloneSnapshot{.name = unflushed, .table = clone}));
    VERIFY_OK(client().call(api::DeleteSnapshot{.name = unflushed}));
    QCOMPARE(must(client().get(clone, Get("a"))).value("f", "q").value(), "then");
  }

  void aCloneIsATableOfItsOwn() {
    flush();
    majorCompact();
    const TableName clone = newName();
    VERIFY_OK(client().call(api::CloneSnapshot{.name = snapshot_, .table = clone}));
    VERIFY_FAILS(client().call(api::CloneSnapshot{.name = snapshot_, .table = clone}),
                 ErrorCode::TableExists);
    QCOMPARE(must(client().regions(clone)).size(), 2U);
    QCOMPARE(must(client().call(api::DescribeTable{.table = clone})).family("f")->attribute("VERSIONS"), "2");
    QCOMPARE(must(client().get(clone, Get("z"))).value("f", "q").value(), "then");
    VERIFY_OK(client().mutate(clone, Mutation::put("b").add("f", "q", "clone")));
    QCOMPARE(keys(Scan()), "a");
  }

  void restoringNeedsADisabledTableAndUndoesLaterChanges() {
    VERIFY_FAILS(client().call(api::RestoreSnapshot{.name = snapshot_}), ErrorCode::TableNotDisabled);
    VERIFY_OK(client().call(api::DisableTable{.table = table()}));
    VERIFY_OK(client().call(api::RestoreSnapshot{.name = snapshot_}));
    VERIFY_OK(client().call(api::EnableTable{.table = table()}));
    QCOMPARE(cells(Scan()), "a/f:q@1=then z/f:q@1=then");
  }

  void aDeletedSnapshotIsGone() {
    VERIFY_OK(client().call(api::DeleteSnapshot{.name = snapshot_}));
    QVERIFY(!findSnapshot(snapshot_));
    VERIFY_FAILS(client().call(api::DeleteSnapshot{.name = snapshot_}), ErrorCode::SnapshotNotFound);
    VERIFY_FAILS(client().call(api::CloneSnapshot{.name = snapshot_, .table = newName()}),
                 ErrorCode::SnapshotNotFound);
    VERIFY_FAILS(client().call(api::RestoreSnapshot{.name = snapshot_}), ErrorCode::SnapshotNotFound);
  }

  void peersAreAddedSwitchedAndRemoved() {
    const api::Peer peer{
        testing::uniqueName("peer"), backend().peerKey, false, false, {.tables = {{table(), {"f"}}}}};
    VERIFY_OK(client().call(api::AddPeer{.peer = peer}));
    VERIFY_FAILS(client().call(api::AddPeer{.peer = peer}), ErrorCode::Failed);
    const api::Peer listed = findPeer(peer.id).value();
    QCOMPARE(listed.clusterKey, peer.clusterKey);
    QVERIFY(listed.included == peer.included && !listed.enabled && !listed.replicateAll);
    api::Peer changed = peer;
    changed.replicateAll = true;
    VERIFY_FAILS(client().call(api::UpdatePeer{.peer = changed}), ErrorCode::Failed);
    std::swap(changed.included, changed.excluded);
    changed.bandwidth = 1 << 20;
    VERIFY_OK(client().call(api::UpdatePeer{.peer = changed}));
    QVERIFY(findPeer(peer.id)->excluded == peer.included);
    QCOMPARE(findPeer(peer.id)->bandwidth, changed.bandwidth);

    VERIFY_OK(client().call(api::SetPeerEnabled{.id = peer.id, .enabled = true}));
    QVERIFY(findPeer(peer.id)->enabled);
    VERIFY_OK(client().call(api::RemovePeer{.id = peer.id}));
    QVERIFY(!findPeer(peer.id));
    VERIFY_FAILS(client().call(api::RemovePeer{.id = peer.id}), ErrorCode::PeerNotFound);
  }
};

ROWSCOPE_CONTRACT(Copies)

}  // namespace rowscope::contract

#include "copies_contract.moc"
