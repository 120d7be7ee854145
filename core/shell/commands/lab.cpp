// Commands that the stock shell lacks: what a Java client can do beyond it, and the sandbox's levers.

#include <algorithm>

#include "api/internals.h"
#include "model/units.h"
#include "shell/commands/columns.h"
#include "shell/commands/lookup.h"

namespace rowscope::shell {
namespace {

Result<Value> labBatchCommand(Call& call) {
  constexpr std::string_view kShape = "The cells go in an array of [row, column, value] arrays";
  if (!call[1].is(Value::Kind::Array)) return refusal("{}", kShape);
  std::vector<Action> puts;
  for (const Value& cell : call[1].items) {
    if (!cell.is(Value::Kind::Array) || cell.items.size() < 3 || cell.items.size() > 4)
      return refusal("{}, not {}", kShape, inspect(cell));
    RS_LET(const int64_t timestamp, cell[3].isNil() ? kLatestTimestamp : integerOf(cell[3]));
    if (puts.empty() || rowOf(puts.back()) != toS(cell[0])) puts.emplace_back(Mutation::put(toS(cell[0])));
    const ColumnName column = parseColumn(toS(cell[1]));
    std::get<Mutation>(puts.back())
        .add(column.family, column.qualifier.value_or(""), toS(cell[2]), timestamp);
  }
  const size_t rows = puts.size();
  for (const auto& result : call.client.batch(call.table(), std::move(puts), call.context)) {
    if (!result) return result.error();
  }
  call.out.footer(rows);
  return Value();
}

Result<Value> labPutIfCommand(Call& call) {
  const auto [family, qualifier, formatter] = parseColumn(toS(call[2]));
  Mutation put = Mutation::put(toS(call[1]));
  put.add(family, qualifier.value_or(""), toS(call[4]));
  Bytes mark = WritePace::markOf(put);
  call.pace.beforeWriting(put);
  RS_LET(const auto mutated, call.client.mutateRow(call.table(), {std::move(put)},
                                                   Condition::compare(family, qualifier.value_or(""),
                                                                      CompareOp::Equal, toS(call[3])),
                                                   call.context));
  call.pace.afterWriting(std::move(mark));
  return Value::boolean(mutated.processed);
}

Result<Value> labAggregateCommand(Call& call) {
  using enum api::Aggregation;
  static const std::map<std::string, api::Aggregation> kKinds = {
      {"count", Count}, {"sum", Sum}, {"min", Min}, {"max", Max}};
  const auto kind = kKinds.find(toS(call[1]));
  if (kind == kKinds.end()) return refusal("Choose 'count', 'sum', 'min' or 'max', not {}", inspect(call[1]));
  if (kind->second != Count && call[2].isNil()) return refusal("Name the column, as in 'f:n'");
  Scan scan;
  CellFormat().select(call[2], scan);
  RS_LET(const auto aggregate, call.client.aggregate(call.table(), kind->second, scan, call.context));
  if (kind->second == Count) return Value::number(static_cast<int64_t>(aggregate.rows));
  return aggregate.value ? Value::number(*aggregate.value) : Value();
}

Result<Value> labFilesCommand(Call& call) {
  RS_LET(const auto regions, call.client.regions(call.table(), call.context));
  call.out.header("REGION FROM", "STATE");
  uint64_t files = 0;
  for (const RegionLocation& location : regions) {
    if (location.server.empty()) return Error(ErrorCode::TableNotEnabled, call.table().text());
    RS_LET(const auto loads,
           call.client.call(location.server, api::GetRegionLoads{.table = call.table()}, call.context));
    const auto load = std::ranges::find(loads, location.name, &RegionLoad::name);
    if (load == loads.end()) return refusal("A region has just moved: ask again");
    files += load->storeFiles;
    call.out.row(fmt::format("'{}'", escapeBytes(location.region.startKey)),
                 fmt::format("server={}, hfiles={} ({}), memstore={}, reads={}, writes={}",
                             location.server.address(), load->storeFiles, sizeText(load->storeFileBytes),
                             sizeText(load->memStoreBytes), load->reads, load->writes));
  }
  call.out.line("{} region(s), {} HFile(s)", regions.size(), files);
  return Value();
}

Result<Value> labKillCommand(Call& call) {
  RS_LET(const auto outline, call.ask(api::OutlineCluster{.mostRegions = 0}));
  const std::string name = toS(call[0]);
  ServerName victim;
  const auto isNamed = [&](const ServerName& server) {
    return name == server.text() || name == server.address() || name == std::to_string(server.port);
  };
  for (const auto& master : outline.masters) {
    if (master.alive && (isNamed(master.name) || (master.active && name == "master"))) victim = master.name;
  }
  for (const auto& server : outline.servers) {
    if (server.alive && isNamed(server.name)) victim = server.name;
  }
  if (victim.empty()) {
    call.hints.emplace_back("Name 'master', or a server as locate_region and list_liveservers give it.");
    return refusal("No live server is called {}", name);
  }
  RS_TRY(call.ask(api::KillServer{.server = victim}));
  call.out.line("Killed {}", victim.text());
  return Value();
}

Result<Value> labRestartCommand(Call& call) {
  RS_LET(const auto outline, call.ask(api::OutlineCluster{.mostRegions = 0}));
  std::vector<ServerName> dead;
  for (const auto& master : outline.masters) {
    if (!master.alive) dead.push_back(master.name);
  }
  for (const auto& server : outline.servers) {
    if (!server.alive) dead.push_back(server.name);
  }
  if (dead.empty()) call.out.line("No server is dead");
  for (const ServerName& server : dead) {
    RS_LET(const ServerName started, call.ask(api::RestartServer{.server = server}));
    call.out.line("Started {}", started.text());
  }
  return Value();
}

Result<Value> labWaitCommand(Call& call) {
  RS_LET(const int32_t seconds, smallIntegerOf(call[0]));
  return nothingAfter(call.ask(api::MoveClock{.byMs = int64_t{seconds} * 1000}));
}

Result<Value> labSetCommand(Call& call) {
  if (!call[1].isNil())
    return nothingAfter(call.ask(api::ChangeSettings{.values = {{toS(call[0]), toS(call[1])}}}));
  RS_LET(const auto settings, call.ask(api::ListSettings{}));
  call.out.header("SETTING", "VALUE");
  for (const api::Setting& setting : settings) {
    if (setting.name.find(toS(call[0])) != std::string::npos) call.out.row(setting.name, setting.value);
  }
  return Value();
}

Result<Value> labZnodesCommand(Call& call) {
  RS_LET(const auto znodes, call.ask(api::ListZnodes{}));
  for (const api::Znode& znode : znodes)
    call.out.line("{}{}  {}", znode.path, znode.ephemeral ? " (ephemeral)" : "", znode.data);
  return Value();
}

}  // namespace

std::vector<Command> labCommands() {
  return {
      {"lab_batch", 2, 2, labBatchCommand,
       R"(Puts many cells with one call to each server, as Table.put(List<Put>) does. Neighbours of one row make one Put.
  lab_batch 't', [['r1', 'f:a', 'x'], ['r1', 'f:b', 'y'], ['r2', 'f:a', 'z', TIMESTAMP]]
  lab_batch 't', (1..100).map { |i| ["row#{i}", 'f:n', i] })"},
      {"lab_put_if", 5, 5, labPutIfCommand,
       R"(Puts a value only if the cell holds the expected one, as checkAndMutate does. nil expects no cell.
  lab_put_if 't', 'row', 'f:owner', nil, 'me'
  lab_put_if 't', 'row', 'f:owner', 'me', 'you')"},
      {"lab_aggregate", 2, 3, labAggregateCommand,
       R"(Has the servers count rows, or take the sum, min or max of 8-byte numbers, as AggregationClient does.
  alter 't', 'coprocessor' => '|org.apache.hadoop.hbase.coprocessor.AggregateImplementation||'
  lab_aggregate 't', 'count'
  lab_aggregate 't', 'sum', 'f:n')"},
      {"lab_files", 1, 1, labFilesCommand,
       "Shows each region's server, HFiles, MemStore and requests at this moment.\n  lab_files 't'"},
      {"lab_kill", 1, 1, labKillCommand,
       "Crashes a region server or the active master of the sandbox.\n  lab_kill 'localhost:16020'\n  "
       "lab_kill 'master'"},
      {"lab_restart", 0, 0, labRestartCommand,
       "Starts the sandbox's dead servers and masters again.\n  lab_restart"},
      {"lab_wait", 1, 1, labWaitCommand,
       "Moves the sandbox's clock on by so many seconds.\n  lab_wait 24 * 3600"},
      {"lab_set", 0, 2, labSetCommand,
       "Changes a setting of the sandbox, or shows those whose names hold a word.\n  lab_set "
       "'hfile.block.cache.size', 0.2\n  lab_set 'cache'"},
      {"lab_znodes", 0, 0, labZnodesCommand,
       "Lists what the sandbox keeps in ZooKeeper's place.\n  lab_znodes"},
  };
}

}  // namespace rowscope::shell
