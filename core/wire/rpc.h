#pragma once

#include <concepts>
#include <type_traits>

#include "wire/data_calls.h"
#include "wire/diagnostic_calls.h"
#include "wire/inside_calls.h"
#include "wire/master_calls.h"
#include "wire/message.h"
#include "wire/names.h"
#include "wire/own_calls.h"
#include "wire/status_calls.h"

// Which messages carry each call of api/, and one way to encode and decode them all.

namespace rowscope::wire {

enum class Service : uint8_t { Client, Admin, Master, None };
constexpr std::string_view kNoMethod;

/// For a request of api/: its `Message` and `Reply`, and HBase's `kService` and `kMethod` where it has them.
template <class Request>
struct Rpc;

#define ROWSCOPE_RPC(Request, service, method, Sent, Answered) \
  template <>                                                  \
  struct Rpc<api::Request> {                                   \
    using Message = pb::Sent;                                  \
    using Reply = pb::Answered;                                \
    static constexpr Service kService = Service::service;      \
    static constexpr std::string_view kMethod = method;        \
  };

ROWSCOPE_RPC(GetRow, Client, "Get", GetRequest, GetResponse)
ROWSCOPE_RPC(MutateRow, Client, "Multi", MultiRequest, MultiResponse)
ROWSCOPE_RPC(Multi, Client, "Multi", MultiRequest, MultiResponse)
ROWSCOPE_RPC(OpenScanner, Client, "Scan", ScanRequest, ScanResponse)
ROWSCOPE_RPC(ContinueScanner, Client, "Scan", ScanRequest, ScanResponse)
ROWSCOPE_RPC(CloseScanner, Client, "Scan", ScanRequest, ScanResponse)
ROWSCOPE_RPC(AggregateRegion, Client, "ExecService", CoprocessorServiceRequest, CoprocessorServiceResponse)
ROWSCOPE_RPC(BulkLoad, Client, "BulkLoadHFile", BulkLoadHFileRequest, BulkLoadHFileResponse)

ROWSCOPE_RPC(FlushRegion, Admin, "FlushRegion", FlushRegionRequest, FlushRegionResponse)
ROWSCOPE_RPC(CompactRegion, Admin, "CompactRegion", CompactRegionRequest, Empty)
ROWSCOPE_RPC(GetCompactionState, Admin, "GetRegionInfo", GetRegionInfoRequest, GetRegionInfoResponse)
ROWSCOPE_RPC(GetRegionLoads, Admin, "GetRegionLoad", GetRegionLoadRequest, GetRegionLoadResponse)
ROWSCOPE_RPC(ListSlowCalls, Admin, "GetSlowLogResponses", SlowLogResponseRequest, SlowLogResponses)
ROWSCOPE_RPC(RollWal, Admin, "RollWALWriter", Empty, Empty)

ROWSCOPE_RPC(GetClusterStatus, Master, "GetClusterStatus", GetClusterStatusRequest, GetClusterStatusResponse)
ROWSCOPE_RPC(ListProcedures, Master, "GetProcedures", Empty, GetProceduresResponse)
ROWSCOPE_RPC(ListNamespaces, Master, "ListNamespaceDescriptors", Empty, ListNamespaceDescriptorsResponse)
ROWSCOPE_RPC(CreateNamespace, Master, "CreateNamespace", NamespaceRequest, ProcedureStarted)
ROWSCOPE_RPC(ModifyNamespace, Master, "ModifyNamespace", NamespaceRequest, ProcedureStarted)
ROWSCOPE_RPC(DeleteNamespace, Master, "DeleteNamespace", DeleteNamespaceRequest, ProcedureStarted)
ROWSCOPE_RPC(ListTables, Master, "GetTableDescriptors", GetTableDescriptorsRequest,
             GetTableDescriptorsResponse)
ROWSCOPE_RPC(DescribeTable, Master, "GetTableDescriptors", GetTableDescriptorsRequest,
             GetTableDescriptorsResponse)
ROWSCOPE_RPC(CreateTable, Master, "CreateTable", CreateTableRequest, ProcedureStarted)
ROWSCOPE_RPC(DeleteTable, Master, "DeleteTable", TableRequest, ProcedureStarted)
ROWSCOPE_RPC(EnableTable, Master, "EnableTable", TableRequest, ProcedureStarted)
ROWSCOPE_RPC(DisableTable, Master, "DisableTable", TableRequest, ProcedureStarted)
ROWSCOPE_RPC(TruncateTable, Master, "truncateTable", TruncateTableRequest, ProcedureStarted)
ROWSCOPE_RPC(ModifyTable, Master, "ModifyTable", ModifyTableRequest, ProcedureStarted)
ROWSCOPE_RPC(AddFamily, Master, "AddColumn", FamilyRequest, ProcedureStarted)
ROWSCOPE_RPC(ModifyFamily, Master, "ModifyColumn", FamilyRequest, ProcedureStarted)
ROWSCOPE_RPC(DeleteFamily, Master, "DeleteColumn", DeleteColumnRequest, ProcedureStarted)
ROWSCOPE_RPC(SplitRegion, Master, "SplitRegion", SplitTableRegionRequest, ProcedureStarted)
ROWSCOPE_RPC(MergeRegions, Master, "MergeTableRegions", MergeTableRegionsRequest, ProcedureStarted)
ROWSCOPE_RPC(MoveRegion, Master, "MoveRegion", MoveRegionRequest, Empty)
ROWSCOPE_RPC(Balance, Master, "Balance", BalanceRequest, BalanceResponse)
ROWSCOPE_RPC(SetBalancer, Master, "SetBalancerRunning", SetBalancerRunningRequest, SetBalancerRunningResponse)
ROWSCOPE_RPC(ListSnapshots, Master, "GetCompletedSnapshots", Empty, GetCompletedSnapshotsResponse)
ROWSCOPE_RPC(TakeSnapshot, Master, "Snapshot", SnapshotRequest, SnapshotResponse)
ROWSCOPE_RPC(DeleteSnapshot, Master, "DeleteSnapshot", NamedSnapshot, Empty)
ROWSCOPE_RPC(CloneSnapshot, Master, "RestoreSnapshot", RestoreSnapshotRequest, ProcedureStarted)
ROWSCOPE_RPC(RestoreSnapshot, Master, "RestoreSnapshot", RestoreSnapshotRequest, ProcedureStarted)
ROWSCOPE_RPC(ListPeers, Master, "ListReplicationPeers", Empty, ListReplicationPeersResponse)
ROWSCOPE_RPC(AddPeer, Master, "AddReplicationPeer", AddReplicationPeerRequest, ProcedureStarted)
ROWSCOPE_RPC(UpdatePeer, Master, "UpdateReplicationPeerConfig", UpdateReplicationPeerConfigRequest,
             ProcedureStarted)
ROWSCOPE_RPC(RemovePeer, Master, "RemoveReplicationPeer", PeerRequest, ProcedureStarted)
ROWSCOPE_RPC(SetPeerEnabled, Master, "EnableReplicationPeer", PeerRequest, ProcedureStarted)  // or Disable...

ROWSCOPE_RPC(LocateRegion, None, kNoMethod, LocateRequest, RegionLocation)
ROWSCOPE_RPC(ListRegions, None, kNoMethod, TableName, RegionLocations)
ROWSCOPE_RPC(GetTableState, None, kNoMethod, TableName, TableState)
ROWSCOPE_RPC(GetServerCounters, None, kNoMethod, CountersRequest, ServerCounters)
ROWSCOPE_RPC(ReadConfiguration, None, kNoMethod, WebRequest, ServerConfiguration)
ROWSCOPE_RPC(ReadLogTail, None, kNoMethod, WebRequest, LogTail)
ROWSCOPE_RPC(ListTasks, None, kNoMethod, WebRequest, ServerTasks)
ROWSCOPE_RPC(ReadKeySamples, None, kNoMethod, KeysRequest, KeySamples)
ROWSCOPE_RPC(GetRegionCuts, None, kNoMethod, KeysRequest, RegionCuts)
ROWSCOPE_RPC(ListSettings, None, kNoMethod, Empty, Settings)
ROWSCOPE_RPC(ChangeSettings, None, kNoMethod, Settings, Empty)
ROWSCOPE_RPC(ReadEvents, None, kNoMethod, EventsRequest, Events)
ROWSCOPE_RPC(AddServer, None, kNoMethod, AddServerRequest, ServerName)
ROWSCOPE_RPC(KillServer, None, kNoMethod, ServerName, Empty)
ROWSCOPE_RPC(RestartServer, None, kNoMethod, ServerName, ServerName)
ROWSCOPE_RPC(ListZnodes, None, kNoMethod, Empty, Znodes)
ROWSCOPE_RPC(ExportSnapshot, None, kNoMethod, SnapshotFolder, Empty)
ROWSCOPE_RPC(ImportSnapshot, None, kNoMethod, SnapshotFolder, SnapshotFolder)
ROWSCOPE_RPC(OutlineCluster, None, kNoMethod, OutlineRequest, ClusterOutline)
ROWSCOPE_RPC(ReadMemStore, None, kNoMethod, MemStoreRequest, MemStoreCells)
ROWSCOPE_RPC(ReadWal, None, kNoMethod, WalRequest, WalCells)
ROWSCOPE_RPC(DescribeHFile, None, kNoMethod, HFileRequest, HFileLayout)
ROWSCOPE_RPC(ReadHFileBlock, None, kNoMethod, BlockRequest, BlockContents)
ROWSCOPE_RPC(ProbeBloomFilter, None, kNoMethod, BloomRequest, BloomProbe)
ROWSCOPE_RPC(ListCachedBlocks, None, kNoMethod, CachedBlocksRequest, CachedBlocks)
ROWSCOPE_RPC(ExplainEvent, None, kNoMethod, ExplainRequest, Rewrites)
ROWSCOPE_RPC(MoveClock, None, kNoMethod, MoveClockRequest, Empty)
ROWSCOPE_RPC(PauseBackground, None, kNoMethod, PauseRequest, Empty)
ROWSCOPE_RPC(StepBackground, None, kNoMethod, StepRequest, BackgroundTasks)

#undef ROWSCOPE_RPC

/// Runs a mapping, whether or not it is one that can fail.
template <class Mapping>
Result<void> runMapping(Mapping mapping) {
  if constexpr (std::is_void_v<decltype(mapping())>) {
    mapping();
    return {};
  } else {
    return mapping();
  }
}

/// Writes a request or a response into `message` and `cells`.
template <class Value, class Message>
Result<void> encodeInto(const Value& value, Message& message, CellRuns& cells) {
  if constexpr (std::is_empty_v<Value> && std::same_as<Message, pb::Empty>) {
    return {};
  } else if constexpr (requires { encode(value, message, cells); }) {
    return runMapping([&] { return encode(value, message, cells); });
  } else {
    return runMapping([&] { return encode(value, message); });
  }
}

/// Reads a request or a response from `message` and the cell block that came with it.
template <class Value, class Message>
Result<Value> decodeAs([[maybe_unused]] const Message& message, [[maybe_unused]] CellBlock cells = {}) {
  if constexpr (std::is_void_v<Value> || std::same_as<Message, pb::Empty>) {
    return {};
  } else if constexpr (requires {
                         { decode(message) } -> std::same_as<Value>;
                       }) {
    return decode(message);
  } else {
    Value value{};
    if constexpr (requires { decode(message, cells, value); }) {
      RS_TRY(decode(message, cells, value));
    } else {
      RS_TRY(runMapping([&] { return decode(message, value); }));
    }
    return value;
  }
}

}  // namespace rowscope::wire
