#include <set>
#include <typeindex>

#include "api/internals.h"
#include "client/await.h"
#include "remote/scripted_cluster.h"
#include "wire/samples.h"
#include "wire/show.h"

namespace rowscope::testing {

/// Each request must arrive, and each response come back, with every field as it was.
class RemoteEveryCall : public QObject {
  Q_OBJECT

  template <class Service, class Request>
  void carry(Service& service, const Request& request,
             const Result<typename Request::Response>& response = {}) {
    std::string arrived;
    served_->script->expect<Request>([&](const Request& received, const api::Context&, auto done) {
      arrived = show(received);
      done(response);
    });
    const auto answer = client::await(service, request, {});
    carried_.insert(typeid(Request));
    QCOMPARE(arrived, show(request));
    QCOMPARE(show(answer), show(response));
  }

  void carryLocatorCalls(api::Locator& locator) {
    const RegionLocation location{sampleRegion(), sampleRegion().name(), sampleServer(), 5};
    carry(locator, api::LocateRegion{{}, table_, oddBytes(), true}, location);
    carry(locator, api::ListRegions{{}, table_}, std::vector{location, {sampleRegion(), location.name}});
    carry(locator, api::GetTableState{{}, table_}, TableState::Disabling);
    carry(locator, api::GetTableState{{}, "t"}, sampleError());
  }

  void carryRegionServerCalls(api::RegionServer& server) {
    const Bytes region = sampleRegion().name();
    const std::vector mutations = {sampleMutation(1), sampleMutation(2), Mutation::remove(oddBytes())};
    const api::ScanSlice slice{1, {sampleRow(), {sampleRow().cells}}, true, false, true, 2, 3, 4, 5};
    const std::vector<Result<Row>> outcomes = {sampleRow(), sampleError(), Row{}, Row{.exists = false}};
    carry(server, api::GetRow{{}, region, sampleGet()}, sampleRow());
    carry(server, api::GetRow{{}, "encoded", Get("r")}, Row{});
    carry(server, api::MutateRow{{}, region, mutations, sampleCondition()}, api::Mutated{false, sampleRow()});
    carry(server, api::MutateRow{{}, region, mutations, Condition{.filter = sampleFilters()[0]}},
          api::Mutated{});
    carry(server,
          api::Multi{{}, {{region, {mutations[0], sampleGet(), mutations[1]}}, {"other", {mutations[0]}}}},
          api::Multi::Response{outcomes, sampleError(), outcomes});
    carry(server, api::OpenScanner{{}, region, sampleScan(9)}, slice);
    carry(server, api::OpenScanner{{}, region, Scan()}, api::ScanSlice{});
    carry(server, api::ContinueScanner{{}, ~uint64_t{0}, 2, 3, 4}, slice);
    carry(server, api::CloseScanner{{}, 1});
    carry(server, api::AggregateRegion{{}, region, api::Aggregation::Min, sampleScan(0)},
          api::PartialAggregate{-1, 2});
    carry(server, api::AggregateRegion{}, api::PartialAggregate{std::nullopt, 2});
    carry(server, api::BulkLoad{{}, region, {{"f", "/a"}, {"g", "/b"}}}, true);
    carry(server, api::FlushRegion{{}, region, "f"});
    carry(server, api::CompactRegion{{}, region, "f", true});
    carry(server, api::GetCompactionState{{}, region}, api::CompactionState::MajorAndMinor);
    carry(server, api::GetRegionLoads{{}, table_}, std::vector{sampleLoad()});
    carry(server, api::GetServerCounters{{}, 16030}, ServerCounters{1, 2, 3, 4, 5, 6, 7, 8, 9});
    carry(server, api::GetServerCounters{}, sampleCounters());
    carry(server, api::ReadConfiguration{{}, 1}, std::vector{ConfigurationEntry{"a", "b", "c", true}});
    carry(server, api::ReadLogTail{{}, 1, 2}, oddBytes());
    carry(server, api::ListTasks{{}, 1, "rpc"}, std::vector{ServerTask{"a", "b", "c", 1, 2}, {}});
    carry(server, api::ListSlowCalls{}, std::vector{SlowCall{{}, 1, 2.5, "Get", oddBytes(), "a", "b"}});
    carry(server, api::RollWal{});
    QCOMPARE(show(served_->script->lastServer()), show(sampleServer()));
  }

  void carryMasterCalls(api::Master& master) {
    const Namespace space{"space", {{"a", "b"}}};
    const api::Peer peer{"1",
                         "host:2181:/hbase",
                         false,
                         false,
                         {{"n"}, {{table_, {"f"}}}},
                         {{"x"}, {{table_, {}}}},
                         9,
                         true,
                         "a.B",
                         {{"c", "1"}},
                         {{"d", "2"}}};
    carry(master, api::GetClusterStatus{}, sampleStatus());
    carry(master, api::ListProcedures{}, std::vector{Procedure{1, 2, "a", "WAITING", "b", 3, 4, "c"}});
    carry(master, api::ListNamespaces{}, std::vector{space});
    carry(master, api::CreateNamespace{{}, space});
    carry(master, api::ModifyNamespace{{}, space});
    carry(master, api::DeleteNamespace{{}, "space"});
    carry(master, api::ListTables{{}, true}, std::vector{sampleSchema()});
    carry(master, api::DescribeTable{{}, table_}, sampleSchema());
    carry(master, api::CreateTable{{}, sampleSchema(), {"z", oddBytes()}});
    carry(master, api::DeleteTable{{}, table_});
    carry(master, api::EnableTable{{}, table_});
    carry(master, api::DisableTable{{}, table_}, sampleError());
    carry(master, api::TruncateTable{{}, table_, true});
    carry(master, api::ModifyTable{{}, sampleSchema()});
    carry(master, api::AddFamily{{}, table_, sampleFamily()});
    carry(master, api::ModifyFamily{{}, table_, sampleFamily()});
    carry(master, api::DeleteFamily{{}, table_, "f"});
    carry(master, api::SplitRegion{{}, sampleRegion(), ""});
    carry(master, api::MergeRegions{{}, {sampleRegion(), RegionInfo::meta()}, true});
    carry(master, api::MoveRegion{{}, sampleRegion(), sampleServer()});
    carry(master, api::Balance{{}, true}, true);
    carry(master, api::SetBalancer{{}, false}, true);
    carry(master, api::ListSnapshots{}, std::vector{api::Snapshot{"s", table_, 3, 60}});
    carry(master, api::TakeSnapshot{{}, "s", table_, true, 60, 1 << 30});
    carry(master, api::DeleteSnapshot{{}, "s"});
    carry(master, api::CloneSnapshot{{}, "s", table_, true});
    carry(master, api::RestoreSnapshot{{}, "s", true});
    carry(master, api::ListPeers{}, std::vector{peer, {"2"}});
    carry(master, api::AddPeer{{}, peer});
    carry(master, api::UpdatePeer{{}, {.id = "1", .clusterKey = "k", .bandwidth = 5}});
    carry(master, api::RemovePeer{{}, "1"});
    carry(master, api::SetPeerEnabled{{}, "1", false});
    carry(master, api::SetPeerEnabled{{}, "1", true});
  }

  void carryInternalsCalls(api::Internals& internals) {
    const Event event{1,      2, Event::Kind::Fault, sampleServer(), oddBytes(), {"what {0}", {oddBytes()}},
                      {"why"}};
    carry(internals, api::ListSettings{}, std::vector{api::Setting{"a", "b", "c", "d"}});
    carry(internals, api::ChangeSettings{{}, {{"a", "b"}, {"c", ""}}});
    carry(internals, api::ReadEvents{{}, 1, 2}, std::vector{event, {}});
    carry(internals, api::ReadKeySamples{{}, sampleServer(), 1}, KeySamples{2, {{"a", oddBytes(), 3, true}}});
    carry(internals, api::GetRegionCuts{{}, sampleServer(), "a", 1}, std::vector{oddBytes()});
    carry(internals, api::AddServer{{}, api::Role::Master}, sampleServer());
    carry(internals, api::KillServer{{}, sampleServer()});
    carry(internals, api::RestartServer{{}, {"old", 1, 2}}, sampleServer());
    carry(internals, api::ListZnodes{}, std::vector{api::Znode{"/a", "b", true}});
    carry(internals, api::ExportSnapshot{{}, "s", "/folder"});
    carry(internals, api::ImportSnapshot{{}, "/folder"}, std::string("s"));
  }

  void carryInsideCalls(api::Internals& internals) {
    const CellCopy cell = sampleJudgedCell().cell;
    const api::FileOutline file{"1.hfile", 1, 2, true, true};
    const api::RegionOutline region{sampleRegion(), oddBytes(), 1, 2, 3, 4, {{"f", 5, 6, {file, {}}}}};
    const api::BackgroundTask task{api::BackgroundTask::Kind::Recovery, sampleServer(), oddBytes()};
    const api::ServerOutline server{sampleServer(), true, {region}, 1, {file}, 2, 3, 4, 5, 6};
    carry(internals, api::OutlineCluster{{}, table_, 7},
          api::ClusterOutline{1, 2, true, {task}, {{sampleServer(), true, true}}, {server}, {region}});
    carry(internals, api::OutlineCluster{}, api::ClusterOutline{});
    carry(internals, api::ReadMemStore{{}, oddBytes(), "f", "r"}, api::MemStoreCells{{cell, {}}, true});
    carry(internals, api::ReadWal{{}, sampleServer(), "1.wal", 0},
          api::WalCells{{{"t", "r", cell, true}}, 1, 2});
    carry(internals, api::DescribeHFile{{}, "1.hfile", 1},
          HFileLayout{1, 2, "a", "b", "c", 3, 4, oddBytes(), "z", {{HFilePart::Trailer, 5, 6, 7}}, 8});
    carry(internals, api::ReadHFileBlock{{}, "1.hfile", 1},
          BlockContents{{cell}, {{cell, 1, 2}}, {{"a", "b"}}, oddBytes(), 3});
    carry(internals, api::ProbeBloomFilter{{}, "1.hfile", oddBytes(), "q"},
          BloomProbe{0, {1, 2}, true, true});
    carry(internals, api::ListCachedBlocks{{}, sampleServer()},
          std::vector{api::CachedBlockOutline{"1.hfile", 1, HFilePart::Index, 2,
                                              api::CachedBlockOutline::Priority::InMemory}});
    carry(internals, api::ExplainEvent{{}, 1},
          std::vector{api::Rewrite{"f", {file}, 1, file, {sampleJudgedCell()}, true}, {}});
    carry(internals, api::MoveClock{{}, -1});
    carry(internals, api::PauseBackground{{}, false});
    carry(internals, api::StepBackground{{}, true}, std::vector{task});
  }

  const TableName table_ = "space:table";
  ServedScript* served_ = nullptr;
  std::set<std::type_index> carried_;

 private slots:
  void nothingIsLost() {
    ServedScript served;
    served_ = &served;
    carryLocatorCalls(served.cluster->locator());
    carryRegionServerCalls(*served.cluster->regionServer(sampleServer()));
    carryMasterCalls(served.cluster->master());
    carryInternalsCalls(*served.cluster->internals());
    carryInsideCalls(*served.cluster->internals());
#define ROWSCOPE_VERIFY_CARRIED(Request) QVERIFY2(carried_.contains(typeid(api::Request)), #Request);
    ROWSCOPE_LOCATOR_CALLS(ROWSCOPE_VERIFY_CARRIED)
    ROWSCOPE_MASTER_CALLS(ROWSCOPE_VERIFY_CARRIED)
    ROWSCOPE_REGION_SERVER_CALLS(ROWSCOPE_VERIFY_CARRIED)
    ROWSCOPE_INTERNALS_CALLS(ROWSCOPE_VERIFY_CARRIED)
  }
};

ROWSCOPE_TEST(RemoteEveryCall)

}  // namespace rowscope::testing

#include "every_call_test.moc"
