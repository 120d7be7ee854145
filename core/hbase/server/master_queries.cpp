// The calls of MasterService that only read.

#include <algorithm>

#include "filter/regex.h"
#include "hbase/server/task_method.h"
#include "wire/proto/served.pb.h"

namespace rowscope::hbase::serving {
namespace {

/// Keeps the entries of which a whole name matches, as Java's Matcher.matches decides.
template <class Entry, class NamesOf>
Result<void> keepMatching(std::vector<Entry>& entries, const std::string& pattern, NamesOf namesOf) {
  RS_LET(const auto regex, filter::Regex::compile({.kind = Comparator::Kind::RegexString,
                                                   .value = fmt::format(R"(\A(?:{})\z)", pattern),
                                                   .regexFlags = 0}));
  std::vector<Entry> kept;
  for (Entry& entry : entries) {
    bool matches = false;
    for (const std::string& name : namesOf(entry)) {
      RS_LET(const bool found, regex->find(name));
      matches |= found;
    }
    if (matches) kept.push_back(std::move(entry));
  }
  entries = std::move(kept);
  return {};
}

std::array<std::string, 2> namesOfTable(const TableSchema& table) {
  return {table.name.text(), fmt::format("{}:{}", table.name.space(), table.name.qualifier())};
}

Task<Namespace> findNamespace(Site& site, const std::string& name, const api::Context& context) {
  const api::ListNamespaces request;
  CO_LET(const auto spaces, co_await ask(site, request, context));
  const auto found = std::ranges::find(spaces, name, &Namespace::name);
  if (found == spaces.end()) co_return Error(ErrorCode::NamespaceNotFound, name);
  co_return *found;
}

using Schemas = std::vector<TableSchema>;

Task<Schemas> selectTables(Site& site, const pb::GetTableDescriptorsRequest& message,
                           const api::Context& context) {
  Schemas tables;
  for (const pb::TableName& name : message.table_names()) {
    const api::DescribeTable request{.table = wire::decode(name)};
    auto table = co_await ask(site, request, context);
    if (!table && table.error().code != ErrorCode::TableNotFound) co_return table.error();
    if (table) tables.push_back(*std::move(table));
  }
  if (message.table_names().empty()) {
    const api::ListTables request{.includeSystem = message.include_sys_tables()};
    CO_LET(tables, co_await ask(site, request, context));
  }
  if (!message.namespace_().empty()) {
    CO_TRY(co_await findNamespace(site, message.namespace_(), context));
    std::erase_if(tables,
                  [&](const TableSchema& table) { return table.name.space() != message.namespace_(); });
  }
  if (message.has_regex()) {
    CO_TRY(keepMatching(tables, message.regex(), namesOfTable));
  }
  co_return tables;
}

Task<Schemas> selectTables(Site& site, const pb::GetTableNamesRequest& message, const api::Context& context) {
  pb::GetTableDescriptorsRequest same;
  if (message.has_regex()) same.set_regex(message.regex());
  same.set_include_sys_tables(message.include_sys_tables());
  same.set_namespace_(message.namespace_());
  co_return co_await selectTables(site, same, context);
}

Task<Schemas> selectTables(Site& site, const pb::NamedNamespace& message, const api::Context& context) {
  pb::GetTableDescriptorsRequest same;
  same.set_include_sys_tables(true);
  same.set_namespace_(message.namespace_name());
  co_return co_await selectTables(site, same, context);
}

Task<Schemas> selectTables(Site& site, const pb::TablesByState& message, const api::Context& context) {
  const api::ListTables request;
  CO_LET(Schemas all, co_await ask(site, request, context));
  Schemas tables;
  for (TableSchema& table : all) {
    const api::GetTableState asked{.table = table.name};
    const auto state = co_await ask(site, asked, context);
    if (state && *state == (message.is_enabled() ? TableState::Enabled : TableState::Disabled))
      tables.push_back(std::move(table));
  }
  co_return tables;
}

template <class Message>
Task<pb::GetTableDescriptorsResponse> describeTables(Seat& seat, const Message& message,
                                                     const api::Context& context) {
  CO_LET(const Schemas tables, co_await selectTables(seat.site, message, context));
  pb::GetTableDescriptorsResponse reply;
  wire::encode(tables, reply);
  co_return reply;
}

template <class Message>
Task<pb::TableNames> nameTables(Seat& seat, const Message& message, const api::Context& context) {
  CO_LET(const Schemas tables, co_await selectTables(seat.site, message, context));
  pb::TableNames reply;
  for (const TableSchema& table : tables) wire::encode(table.name, *reply.add_table_names());
  co_return reply;
}

Task<pb::GetTableStateResponse> getTableState(Seat& seat, const pb::NamedTable& message,
                                              const api::Context& context) {
  const api::GetTableState request{.table = wire::decode(message.table_name())};
  CO_LET(const TableState state, co_await ask(seat.site, request, context));
  pb::GetTableStateResponse reply;
  wire::encode(state, *reply.mutable_table_state());
  co_return reply;
}

/// A change of schema answers once every region has it.
Task<pb::GetSchemaAlterStatusResponse> getSchemaAlterStatus(Seat& seat, const pb::NamedTable& message,
                                                            const api::Context& context) {
  const TableName table = wire::decode(message.table_name());
  CO_LET(const auto regions, co_await askRegions(seat.site, table, context));
  pb::GetSchemaAlterStatusResponse reply;
  reply.set_yet_to_update_regions(0);
  reply.set_total_regions(regions.size());
  co_return reply;
}

Task<pb::GetNamespaceDescriptorResponse> describeNamespace(Seat& seat, const pb::NamedNamespace& message,
                                                           const api::Context& context) {
  CO_LET(const Namespace space, co_await findNamespace(seat.site, message.namespace_name(), context));
  pb::GetNamespaceDescriptorResponse reply;
  wire::encode(space, *reply.mutable_namespace_descriptor());
  co_return reply;
}

Task<pb::ListNamespacesResponse> nameNamespaces(Seat& seat, const pb::Empty&, const api::Context& context) {
  const api::ListNamespaces request;
  CO_LET(const auto spaces, co_await ask(seat.site, request, context));
  pb::ListNamespacesResponse reply;
  for (const Namespace& space : spaces) reply.add_namespace_name(space.name);
  co_return reply;
}

/// Clients ask this before every other call, so it makes the master's cheapest one.
Task<pb::IsMasterRunningResponse> isMasterRunning(Seat& seat, const pb::Empty& message,
                                                  const api::Context& context) {
  CO_TRY(co_await nameNamespaces(seat, message, context));
  pb::IsMasterRunningResponse reply;
  reply.set_is_master_running(true);
  co_return reply;
}

/// Whichever sections are asked for, it gives all.
Task<pb::GetClusterStatusResponse> getClusterStatus(Seat& seat, const pb::Empty&,
                                                    const api::Context& context) {
  CO_LET(const ClusterStatus status, co_await askStatus(seat.site, context));
  pb::GetClusterStatusResponse reply;
  wire::encode(status, reply);
  co_return reply;
}

Task<pb::Switch> isBalancerEnabled(Seat& seat, const pb::Empty&, const api::Context& context) {
  CO_LET(const ClusterStatus status, co_await askStatus(seat.site, context));
  pb::Switch reply;
  reply.set_enabled(status.balancerOn);
  co_return reply;
}

/// For what the sandbox always does, or never.
template <bool kEnabled>
Task<pb::Switch> fixedSwitch(Seat&, const pb::Empty&, const api::Context&) {
  pb::Switch reply;
  reply.set_enabled(kEnabled);
  co_return reply;
}

bool isAskedFor(const RegionNameParts& region, const pb::NamedTable& message) {
  return region.table == wire::decode(message.table_name());
}

bool isAskedFor(const RegionNameParts& region, const pb::NamedRegion& message) {
  const auto asked = parseRegionName(message.region().value());
  return region.encodedName == (asked ? asked->encodedName : message.region().value());
}

/// Of a table, it is that of the region which was compacted longest ago.
template <class Message>
Task<pb::MajorCompactionTimestampResponse> lastMajorCompaction(Seat& seat, const Message& message,
                                                               const api::Context& context) {
  CO_LET(const ClusterStatus status, co_await askStatus(seat.site, context));
  std::vector<int64_t> times;
  for (const ServerLoad& server : status.servers) {
    for (const RegionLoad& region : server.regions) {
      const auto parts = parseRegionName(region.name);
      if (parts && isAskedFor(*parts, message)) times.push_back(region.lastMajorCompactionMs);
    }
  }
  pb::MajorCompactionTimestampResponse reply;
  reply.set_compaction_timestamp(times.empty() ? 0 : std::ranges::min(times));
  co_return reply;
}

std::array<std::string, 1> namesOfPeer(const api::Peer& peer) { return {peer.id}; }

Task<pb::ListReplicationPeersResponse> listPeers(Seat& seat, const pb::ListReplicationPeersRequest& message,
                                                 const api::Context& context) {
  const api::ListPeers request;
  CO_LET(auto peers, co_await ask(seat.site, request, context));
  if (message.has_regex()) {
    CO_TRY(keepMatching(peers, message.regex(), namesOfPeer));
  }
  pb::ListReplicationPeersResponse reply;
  wire::encode(peers, reply);
  co_return reply;
}

Task<pb::GetReplicationPeerConfigResponse> describePeer(Seat& seat,
                                                        const pb::GetReplicationPeerConfigRequest& message,
                                                        const api::Context& context) {
  const pb::ListReplicationPeersRequest all;
  CO_LET(const auto peers, co_await listPeers(seat, all, context));
  for (const pb::ReplicationPeerDescription& peer : peers.peer_desc()) {
    if (peer.id() != message.peer_id()) continue;
    pb::GetReplicationPeerConfigResponse reply;
    reply.set_peer_id(peer.id());
    *reply.mutable_peer_config() = peer.config();
    co_return reply;
  }
  co_return Error(ErrorCode::PeerNotFound, message.peer_id());
}

Task<pb::SecurityCapabilitiesResponse> getSecurityCapabilities(Seat&, const pb::Empty&, const api::Context&) {
  pb::SecurityCapabilitiesResponse reply;
  reply.add_capabilities(pb::SecurityCapabilitiesResponse::SIMPLE_AUTHENTICATION);
  co_return reply;
}

}  // namespace

Methods masterQueries() {
  return {relayed<api::ListNamespaces>(),
          relayed<api::ListSnapshots>(),
          relayed<api::ListProcedures>(),
          {"IsMasterRunning", asMethod<isMasterRunning>},
          {"GetClusterStatus", asMethod<getClusterStatus>},
          {"GetTableDescriptors", asMethod<describeTables<pb::GetTableDescriptorsRequest>>},
          {"ListTableDescriptorsByNamespace", asMethod<describeTables<pb::NamedNamespace>>},
          {"ListTableDescriptorsByState", asMethod<describeTables<pb::TablesByState>>},
          {"GetTableNames", asMethod<nameTables<pb::GetTableNamesRequest>>},
          {"ListTableNamesByNamespace", asMethod<nameTables<pb::NamedNamespace>>},
          {"ListTableNamesByState", asMethod<nameTables<pb::TablesByState>>},
          {"GetTableState", asMethod<getTableState>},
          {"GetSchemaAlterStatus", asMethod<getSchemaAlterStatus>},
          {"GetNamespaceDescriptor", asMethod<describeNamespace>},
          {"ListNamespaces", asMethod<nameNamespaces>},
          {"IsBalancerEnabled", asMethod<isBalancerEnabled>},
          {"IsSplitOrMergeEnabled", asMethod<fixedSwitch<true>>},
          {"IsNormalizerEnabled", asMethod<fixedSwitch<false>>},
          {"getLastMajorCompactionTimestamp", asMethod<lastMajorCompaction<pb::NamedTable>>},
          {"getLastMajorCompactionTimestampForRegion", asMethod<lastMajorCompaction<pb::NamedRegion>>},
          {"ListReplicationPeers", asMethod<listPeers>},
          {"GetReplicationPeerConfig", asMethod<describePeer>},
          {"getSecurityCapabilities", asMethod<getSecurityCapabilities>}};
}

}  // namespace rowscope::hbase::serving
