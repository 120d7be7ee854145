#include <algorithm>

#include "shell/commands/lookup.h"
#include "shell/java/dates.h"

namespace rowscope::shell {
namespace {

/// Prints the snapshots whose table and name the patterns match, and gives their names.
Result<std::vector<std::string>> printSnapshots(Call& call, const Value& tablePattern,
                                                const Value& namePattern) {
  call.out.header("SNAPSHOT", "TABLE + CREATION TIME");
  RS_LET(const auto snapshots, call.ask(api::ListSnapshots{}));
  std::vector<std::string> names;
  for (const auto& snapshot : snapshots) {
    RS_LET(const auto byTable, matching({snapshot.table.text()}, tablePattern));
    RS_LET(const auto byName, matching({snapshot.name}, namePattern));
    if (byTable.empty() || byName.empty()) continue;
    call.out.row(
        names.emplace_back(snapshot.name),
        fmt::format("{} ({})", snapshot.table.text(), strftimeText("%F %T %z", snapshot.createdMs, false)));
  }
  return names;
}

Result<Value> listSnapshots(Call& call, const Value& tablePattern, const Value& namePattern) {
  RS_LET(const auto names, printSnapshots(call, tablePattern, namePattern));
  call.out.footer(names.size());
  return Value::strings(names);
}

Result<Value> snapshotCommand(Call& call) {
  if (!call[0].is(Value::Kind::String)) return refusal("Table name must be of type String");
  if (!call[1].is(Value::Kind::String)) return refusal("Snapshot name must be of type String");
  Options options(call[2]);
  api::TakeSnapshot request{
      .name = call[1].text, .table = call.table(), .skipFlush = options.take("SKIP_FLUSH").truthy()};
  for (const auto& [name, field] :
       {std::pair("TTL", &request.ttlSeconds), std::pair("MAX_FILESIZE", &request.maxFileSize)}) {
    const Value given = options.take(name);
    RS_LET(*field, given.isNil() ? 0 : integerOf(given));
  }
  RS_TRY(call.ask(request));
  call.hintAtIgnored(options);
  return call[2].isNil() ? Value() : Value::array({call[2]});
}

bool takeRestoreAcl(Call& call, const Value& argument) {
  Options options(argument);
  const bool wanted = options.take("RESTORE_ACL").truthy();
  call.hintAtIgnored(options);
  return wanted;
}

Result<Value> cloneSnapshotCommand(Call& call) {
  const TableName table = toS(call[1]);
  const auto cloned = call.ask(
      api::CloneSnapshot{.name = toS(call[0]), .table = table, .restoreAcl = takeRestoreAcl(call, call[2])});
  if (!cloned && cloned.error().code == ErrorCode::TableExists)
    return refusal("Table already exists: {}!", toS(call[1]));
  if (!cloned && cloned.error().code == ErrorCode::NamespaceNotFound)
    return refusal("Unknown namespace: {}!", table.space());
  return nothingAfter(cloned);
}

Result<Value> restoreSnapshotCommand(Call& call) {
  const auto restored =
      call.ask(api::RestoreSnapshot{.name = toS(call[0]), .restoreAcl = takeRestoreAcl(call, call[1])});
  if (restored || restored.error().code != ErrorCode::TableNotDisabled) return nothingAfter(restored);
  RS_LET(const auto snapshots, call.ask(api::ListSnapshots{}));
  const auto found = std::ranges::find(snapshots, toS(call[0]), &api::Snapshot::name);
  if (found == snapshots.end()) return restored.error();
  call.hints.push_back(fmt::format("Try: disable '{0}'; restore_snapshot '{1}'; enable '{0}'",
                                   found->table.text(), found->name));
  return refusal("Table {} should be disabled!", found->table.text());
}

Result<Value> deleteAllSnapshotsCommand(Call& call) {
  RS_LET(const auto names, printSnapshots(call, {}, Value::string(toS(call[0]))));
  if (names.empty()) call.out.line("No snapshots matched the regex {}", toS(call[0]));
  RS_LET(const bool confirmed,
         names.empty() ? false : call.confirm(fmt::format("Delete the above {} snapshots", names.size())));
  if (!confirmed) return Value();
  for (const auto& name : names) RS_TRY(call.ask(api::DeleteSnapshot{.name = name}));
  call.out.line("{} snapshots successfully deleted.", names.size());
  return Value();
}

Result<Value> deleteTableSnapshotsCommand(Call& call) {
  const Value namePattern = call[1].isNil() ? Value::string(".*") : call[1];
  RS_LET(const auto names, printSnapshots(call, Value::string(toS(call[0])), namePattern));
  if (names.empty()) {
    call.out.line(
        "No snapshots matched the table name regular expression {} and the snapshot name regular expression "
        "{}",
        toS(call[0]), toS(namePattern));
  }
  RS_LET(const bool confirmed,
         names.empty() ? false : call.confirm(fmt::format("Delete the above {} snapshots", names.size())));
  if (!confirmed) return Value();
  for (const auto& name : names) {
    RS_TRY(call.ask(api::DeleteSnapshot{.name = name}));
    call.out.line("Successfully deleted snapshot: {}\n", name);
  }
  return Value();
}

}  // namespace

std::vector<Command> snapshotCommands() {
  return {
      {"clone_snapshot", 2, 3, cloneSnapshotCommand,
       "Makes a new table from a snapshot, without copying data.\n  clone_snapshot 'monday', 'copy'"},
      {"delete_all_snapshot", 1, 1, deleteAllSnapshotsCommand,
       "Deletes the snapshots that a pattern matches, after asking.\n  delete_all_snapshot 'old_.*'"},
      {"delete_snapshot", 1, 1,
       [](Call& call) { return nothingAfter(call.ask(api::DeleteSnapshot{.name = toS(call[0])})); },
       "Deletes a snapshot.\n  delete_snapshot 'monday'"},
      {"delete_table_snapshots", 1, 2, deleteTableSnapshotsCommand,
       "Deletes the snapshots whose table and name two patterns match, after asking.\n  "
       "delete_table_snapshots 't', 'old_.*'"},
      {"list_snapshots", 0, 1, [](Call& call) { return listSnapshots(call, {}, call[0]); },
       "Lists the snapshots, or those that a pattern matches.\n  list_snapshots"},
      {"list_table_snapshots", 1, 2, [](Call& call) { return listSnapshots(call, call[0], call[1]); },
       "Lists the snapshots whose table and name two patterns match.\n  list_table_snapshots 't', '.*'"},
      {"restore_snapshot", 1, 2, restoreSnapshotCommand,
       "Puts a disabled table back as it was at the snapshot.\n  disable 't'\n  restore_snapshot 'monday'\n  "
       "enable 't'"},
      {"snapshot", 2, 3, snapshotCommand,
       "Keeps a table as it is now, without copying data. SKIP_FLUSH leaves out what is only in MemStores.\n "
       " snapshot 't', 'monday'\n  snapshot 't', 'monday', {SKIP_FLUSH => true}\nTTL is its life in seconds, "
       "and MAX_FILESIZE becomes that of its clones."},
  };
}

}  // namespace rowscope::shell
