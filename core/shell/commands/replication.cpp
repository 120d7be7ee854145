#include <absl/strings/str_join.h>

#include <algorithm>

#include "shell/commands/lookup.h"

namespace rowscope::shell {
namespace {

using TableFamilies = decltype(api::TableSelection::tables);

/// `{'t' => [], 'u' => ['f']}`
Result<TableFamilies> tableFamiliesOf(const Value& hash) {
  if (!hash.isNil() && !hash.is(Value::Kind::Hash)) return refusal("{}", undefinedMethod("each", hash));
  TableFamilies tables;
  const Options entries(hash);
  for (const auto& [table, families] : entries.left()) {
    RS_TRY(validate(TableName(toS(table))));
    auto& chosen = tables[toS(table)];
    for (const Value& family : families.items) chosen.push_back(toS(family));
  }
  return tables;
}

Result<std::vector<std::string>> namespacesOf(const Value& list) {
  if (!list.isNil() && !list.is(Value::Kind::Array)) return refusal("{}", undefinedMethod("each", list));
  std::set<std::string> names;
  for (const Value& name : list.items) names.insert(toS(name));
  return std::vector(names.begin(), names.end());
}

std::string peerTablesText(const TableFamilies& tables) {
  std::vector<std::string> entries;
  for (const auto& [table, families] : tables) {
    entries.push_back(fmt::format("{}.{}{}{}", table.space(), table.qualifier(), families.empty() ? "" : ":",
                                  absl::StrJoin(families, ",")));
  }
  return absl::StrJoin(entries, ";");
}

/// The stock shell gives a refused change of peers without its Java class.
Result<Value> changePeers(Call& call, const auto& request) {
  const Result<void> changed = call.ask(request);
  if (!changed && changed.error().code == ErrorCode::PeerNotFound) {
    call.hints.push_back(fmt::format("There is no peer {}. Try: list_peers", toS(call[0])));
    return refusal("{}", toS(call[0]));
  }
  if (!changed && changed.error().code == ErrorCode::Failed) return refusal("{}", changed.error().message);
  return nothingAfter(changed);
}

Result<api::Peer> namedPeer(Call& call) {
  RS_LET(const auto peers, call.ask(api::ListPeers{}));
  const auto peer = std::ranges::find(peers, toS(call[0]), &api::Peer::id);
  if (peer != peers.end()) return *peer;
  return Error(ErrorCode::PeerNotFound, toS(call[0]));
}

Result<void> takePeerSettings(Options& options, api::Peer& peer) {
  for (const auto& [name, field] :
       {std::pair("CONFIG", &peer.configuration), std::pair("DATA", &peer.data)}) {
    RS_LET(const Attributes given, textsOf(options.take(name), name));
    for (const auto& [key, value] : given) (*field)[key] = value;
  }
  return {};
}

Result<Value> addPeerCommand(Call& call) {
  if (!call[1].isNil() && !call[1].is(Value::Kind::Hash)) return refusal("args must be a Hash");
  if (!call[2].isNil()) return refusal("peer_tableCFs should be specified as TABLE_CFS in args");
  Options options(call[1]);
  if (!options.has("CLUSTER_KEY") && !options.has("ENDPOINT_CLASSNAME"))
    return refusal("Either ENDPOINT_CLASSNAME or CLUSTER_KEY must be specified.");
  api::Peer peer{.id = toS(call[0]),
                 .clusterKey = toS(options.take("CLUSTER_KEY")),
                 .enabled = options.take("STATE").text != "DISABLED",
                 .replicateAll = !options.has("NAMESPACES") && !options.has("TABLE_CFS"),
                 .serial = options.take("SERIAL").truthy(),
                 .endpoint = toS(options.take("ENDPOINT_CLASSNAME"))};
  RS_LET(peer.included.namespaces, namespacesOf(options.take("NAMESPACES")));
  RS_LET(peer.included.tables, tableFamiliesOf(options.take("TABLE_CFS")));
  RS_TRY(takePeerSettings(options, peer));
  call.hintAtIgnored(options);
  return changePeers(call, api::AddPeer{.peer = std::move(peer)});
}

/// A command that reads the peer named first, changes it by its second argument, and writes it back.
template <Result<void> (*kChange)(api::Peer&, const Value&)>
Result<Value> changePeerCommand(Call& call) {
  RS_LET(api::Peer peer, namedPeer(call));
  RS_TRY(kChange(peer, call[1]));
  return changePeers(call, api::UpdatePeer{.peer = std::move(peer)});
}

enum class ListEdit : uint8_t { Set, Append, Remove };
using PeerSide = api::TableSelection api::Peer::*;

template <PeerSide kSide, ListEdit kEdit>
Result<void> editNamespaces(api::Peer& peer, const Value& argument) {
  if (argument.isNil()) return {};
  RS_LET(const auto given, namespacesOf(argument));
  auto& names = (peer.*kSide).namespaces;
  std::erase_if(
      names, [&](const auto& name) { return kEdit == ListEdit::Set || std::ranges::count(given, name) > 0; });
  if (kEdit != ListEdit::Remove) names.insert(names.end(), given.begin(), given.end());
  std::ranges::sort(names);
  return {};
}

void appendFamilies(TableFamilies& tables, const TableName& table, const std::vector<Bytes>& families) {
  const auto [entry, isNew] = tables.try_emplace(table, families);
  if (isNew || entry->second.empty()) return;
  if (families.empty()) entry->second.clear();
  for (const Bytes& family : families) {
    if (std::ranges::count(entry->second, family) == 0) entry->second.push_back(family);
  }
}

Result<void> removeFamilies(TableFamilies& tables, const TableName& table, const std::vector<Bytes>& families,
                            std::string_view list, const std::string& peer) {
  const auto entry = tables.find(table);
  if (entry == tables.end())
    return refusal("No table: {} in {} config of peer: {}", table.text(), list, peer);
  if (entry->second.empty() && !families.empty()) {
    return refusal("Cannot remove cf of table: {} which doesn't specify cfs from {} config in peer: {}",
                   table.text(), list, peer);
  }
  if (!entry->second.empty() && families.empty()) {
    return refusal("Cannot remove table: {} which has specified cfs from {} config in peer: {}", table.text(),
                   list, peer);
  }
  std::erase_if(entry->second, [&](const Bytes& family) { return std::ranges::count(families, family) > 0; });
  if (entry->second.empty()) tables.erase(entry);
  return {};
}

template <PeerSide kSide, ListEdit kEdit>
Result<void> editTables(api::Peer& peer, const Value& argument) {
  if (argument.isNil()) return {};
  RS_LET(const auto given, tableFamiliesOf(argument));
  TableFamilies& tables = (peer.*kSide).tables;
  if (kEdit == ListEdit::Set) tables.clear();
  const std::string_view list = kSide == &api::Peer::included ? "table-cfs" : "exclude-table-cfs";
  for (const auto& [table, families] : given) {
    if (kEdit == ListEdit::Remove) {
      RS_TRY(removeFamilies(tables, table, families, list, peer.id));
    } else {
      appendFamilies(tables, table, families);
    }
  }
  return {};
}

Result<void> setPeerBandwidth(api::Peer& peer, const Value& argument) {
  RS_LET(peer.bandwidth, integerOf(argument));
  return {};
}

template <bool api::Peer::* kFlag>
Result<void> setPeerFlag(api::Peer& peer, const Value& argument) {
  peer.*kFlag = booleanOf(argument);
  return {};
}

Result<Value> updatePeerConfigCommand(Call& call) {
  RS_LET(api::Peer peer, namedPeer(call));
  Options options(call[1]);
  RS_TRY(takePeerSettings(options, peer));
  call.hintAtIgnored(options);
  return changePeers(call, api::UpdatePeer{.peer = std::move(peer)});
}

Result<Value> listPeersCommand(Call& call) {
  RS_LET(const auto peers, call.ask(api::ListPeers{}));
  call.out.line(
      " PEER_ID CLUSTER_KEY ENDPOINT_CLASSNAME STATE REPLICATE_ALL NAMESPACES TABLE_CFS BANDWIDTH SERIAL");
  for (const auto& peer : peers) {
    const auto& selection = peer.replicateAll ? peer.excluded : peer.included;
    const auto marked = [&](const std::string& list) {
      return peer.replicateAll && !list.empty() ? '!' + list : list;
    };
    call.out.line(" {} {} {} {} {} {} {} {} {}", peer.id, peer.clusterKey, peer.endpoint,
                  peer.enabled ? "ENABLED" : "DISABLED", peer.replicateAll,
                  marked(absl::StrJoin(selection.namespaces, ";")), marked(peerTablesText(selection.tables)),
                  peer.bandwidth, peer.serial);
  }
  call.out.footer(peers.size());
  return Value();
}

void printPeerConfig(Call& call, const api::Peer& peer) {
  call.out.row("Cluster Key", peer.clusterKey);
  if (!peer.endpoint.empty()) call.out.row("Replication Endpoint", peer.endpoint);
  for (const auto& [name, value] : peer.configuration) call.out.row(name, value);
}

Result<Value> getPeerConfigCommand(Call& call) {
  RS_LET(const api::Peer peer, namedPeer(call));
  printPeerConfig(call, peer);
  return Value();
}

Result<Value> listPeerConfigsCommand(Call& call) {
  RS_LET(const auto peers, call.ask(api::ListPeers{}));
  for (const auto& peer : peers) {
    call.out.row("PeerId", peer.id);
    printPeerConfig(call, peer);
    call.out.row(" ");
  }
  return Value();
}

Result<Value> showPeerTablesCommand(Call& call) {
  RS_LET(const api::Peer peer, namedPeer(call));
  const std::string text = peerTablesText(peer.included.tables);
  call.out.line("{}", text);
  return text.empty() ? Value() : Value::string(text);
}

Result<Value> listReplicatedTablesCommand(Call& call) {
  call.out.header("TABLE:COLUMNFAMILY", "ReplicationType");
  RS_LET(const auto tables, call.ask(api::ListTables{}));
  uint64_t rows = 0;
  for (const auto& table : tables) {
    RS_LET(const auto matched, matching({table.name.text()}, call[0]));
    for (const auto& family : table.families) {
      if (matched.empty() || family.attribute("REPLICATION_SCOPE") == "0") continue;
      call.out.row(table.name.text() + ':' + family.name, "GLOBAL");
      ++rows;
    }
  }
  call.out.footer(rows);
  return Value();
}

template <bool kEnabled>
Result<Value> switchPeerCommand(Call& call) {
  return changePeers(call, api::SetPeerEnabled{.id = toS(call[0]), .enabled = kEnabled});
}

}  // namespace

std::vector<Command> replicationCommands() {
  constexpr PeerSide kOnly = &api::Peer::included;
  constexpr PeerSide kExcept = &api::Peer::excluded;
  using enum ListEdit;
  return {
      {"add_peer", 1, 3, addPeerCommand,
       R"(Ships the changes of families with REPLICATION_SCOPE => 1 to another cluster, which needs the same tables.
  add_peer '1', CLUSTER_KEY => 'zk1,zk2:2181:/hbase'
  add_peer '1', CLUSTER_KEY => 'zk1:2181:/hbase', STATE => 'DISABLED', TABLE_CFS => {'t' => [], 'u' => ['f']}
It also takes NAMESPACES, and on Apache HBase SERIAL, ENDPOINT_CLASSNAME, CONFIG and DATA.
On the sandbox, CLUSTER_KEY can also be a Rowscope address, such as 'sandbox:/data/second'.)"},
      {"append_peer_namespaces", 2, 2, changePeerCommand<editNamespaces<kOnly, Append>>,
       "Adds to the namespaces that a peer is limited to.\n"
       "  append_peer_namespaces '1', ['n']"},
      {"append_peer_tableCFs", 2, 2, changePeerCommand<editTables<kOnly, Append>>,
       "Adds to the tables and families that a peer is limited to.\n"
       "  append_peer_tableCFs '1', {'t' => [], 'u' => ['f']}"},
      {"append_peer_exclude_namespaces", 2, 2, changePeerCommand<editNamespaces<kExcept, Append>>,
       "Adds to the namespaces that a peer leaves out.\n"
       "  append_peer_exclude_namespaces '1', ['n']"},
      {"append_peer_exclude_tableCFs", 2, 2, changePeerCommand<editTables<kExcept, Append>>,
       "Adds to the tables and families that a peer leaves out.\n"
       "  append_peer_exclude_tableCFs '1', {'t' => [], 'u' => ['f']}"},
      {"remove_peer_namespaces", 2, 2, changePeerCommand<editNamespaces<kOnly, Remove>>,
       "Takes from the namespaces that a peer is limited to.\n"
       "  remove_peer_namespaces '1', ['n']"},
      {"remove_peer_tableCFs", 2, 2, changePeerCommand<editTables<kOnly, Remove>>,
       "Takes from the tables and families that a peer is limited to.\n"
       "  remove_peer_tableCFs '1', {'t' => [], 'u' => ['f']}"},
      {"remove_peer_exclude_namespaces", 2, 2, changePeerCommand<editNamespaces<kExcept, Remove>>,
       "Takes from the namespaces that a peer leaves out.\n"
       "  remove_peer_exclude_namespaces '1', ['n']"},
      {"remove_peer_exclude_tableCFs", 2, 2, changePeerCommand<editTables<kExcept, Remove>>,
       "Takes from the tables and families that a peer leaves out.\n"
       "  remove_peer_exclude_tableCFs '1', {'t' => [], 'u' => ['f']}"},
      {"set_peer_namespaces", 1, 2, changePeerCommand<editNamespaces<kOnly, Set>>,
       "Sets the namespaces that a peer is limited to.\n"
       "  set_peer_namespaces '1', ['n']"},
      {"set_peer_tableCFs", 1, 2, changePeerCommand<editTables<kOnly, Set>>,
       "Sets the tables and families that a peer is limited to.\n"
       "  set_peer_tableCFs '1', {'t' => [], 'u' => ['f']}"},
      {"set_peer_exclude_namespaces", 1, 2, changePeerCommand<editNamespaces<kExcept, Set>>,
       "Sets the namespaces that a peer leaves out.\n"
       "  set_peer_exclude_namespaces '1', ['n']"},
      {"set_peer_exclude_tableCFs", 1, 2, changePeerCommand<editTables<kExcept, Set>>,
       "Sets the tables and families that a peer leaves out.\n"
       "  set_peer_exclude_tableCFs '1', {'t' => [], 'u' => ['f']}"},
      {"get_peer_config", 1, 1, getPeerConfigCommand,
       "Shows a peer's address and settings.\n  get_peer_config '1'"},
      {"list_peer_configs", 0, 0, listPeerConfigsCommand,
       "Shows every peer's address and settings.\n  list_peer_configs"},
      {"set_peer_bandwidth", 2, 2, changePeerCommand<setPeerBandwidth>,
       "Limits shipping to so many bytes a second. 0 is no limit.\n  set_peer_bandwidth '1', 2097152"},
      {"set_peer_replicate_all", 2, 2, changePeerCommand<setPeerFlag<&api::Peer::replicateAll>>,
       "With true, a peer gets all tables but those left out; with false, only those named.\n  "
       "set_peer_replicate_all '1', false"},
      {"set_peer_serial", 2, 2, changePeerCommand<setPeerFlag<&api::Peer::serial>>,
       "Makes Apache HBase keep a region's changes in order when it moves.\n  set_peer_serial '1', true"},
      {"update_peer_config", 1, 2, updatePeerConfigCommand,
       "Changes the settings of a peer's Java endpoint.\n  update_peer_config '1', CONFIG => {'key' => "
       "'value'}"},
      {"disable_peer", 1, 1, switchPeerCommand<false>,
       "Pauses shipping to a peer. Its changes are kept until it is enabled.\n  disable_peer '1'"},
      {"enable_peer", 1, 1, switchPeerCommand<true>, "Resumes shipping to a peer.\n  enable_peer '1'"},
      {"list_peers", 0, 0, listPeersCommand, "Lists the peers.\n  list_peers"},
      {"list_replicated_tables", 0, 1, listReplicatedTablesCommand,
       "Lists the families that replicate.\n  list_replicated_tables"},
      {"remove_peer", 1, 1, [](Call& call) { return changePeers(call, api::RemovePeer{.id = toS(call[0])}); },
       "Forgets a peer, and the changes not yet shipped to it.\n  remove_peer '1'"},
      {"show_peer_tableCFs", 1, 1, showPeerTablesCommand,
       "Shows the tables that a peer is limited to.\n  show_peer_tableCFs '1'"},
  };
}

}  // namespace rowscope::shell
