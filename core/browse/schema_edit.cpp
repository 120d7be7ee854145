#include "browse/schema_edit.h"

#include <algorithm>

#include "files/user_file.h"
#include "recipe/splits.h"
#include "script/run.h"

namespace rowscope::browse {
namespace {

constexpr size_t kMaxSplitFileBytes = 1 << 20;

Result<script::Requests> whileDisabled(client::Client& client, const TableName& table, script::Requests steps,
                                       const api::Context& context) {
  RS_LET(const auto state, client.tableState(table, context));
  if (state != TableState::Disabled) steps.insert(steps.begin(), api::DisableTable{.table = table});
  return steps;
}

Result<script::Requests> inItsNamespace(client::Client& client, const TableName& table, script::Request step,
                                        const api::Context& context) {
  RS_TRY(validate(table));
  const std::string space(table.space());
  if (space == kDefaultNamespace) return script::Requests{std::move(step)};
  RS_LET(const auto spaces, client.call(api::ListNamespaces{}, context));
  if (std::ranges::count(spaces, space, &Namespace::name) > 0) return script::Requests{std::move(step)};
  return script::Requests{api::CreateNamespace{.space = {.name = space}}, std::move(step)};
}

}  // namespace

Result<script::Requests> planCreate(client::Client& client, api::CreateTable create,
                                    const api::Context& context) {
  const TableName table = create.schema.name;
  RS_TRY(validate(table));
  for (const FamilySchema& family : create.schema.families) {
    RS_TRY(validateFamilyName(family.name));
    if (create.schema.family(family.name) != &family) {
      return makeError(ErrorCode::InvalidArgument, "Family {} is named twice", readableBytes(family.name));
    }
  }
  RS_LET(create.splits, normalizeSplits(std::move(create.splits)));
  return inItsNamespace(client, table, std::move(create), context);
}

Result<script::Requests> planTruncate(client::Client& client, const TableName& table,
                                      const api::Context& context) {
  return whileDisabled(client, table, {api::TruncateTable{.table = table, .preserveSplits = true}}, context);
}

Result<script::Requests> planDrop(client::Client& client, const TableName& table,
                                  const api::Context& context) {
  return whileDisabled(client, table, {api::DeleteTable{.table = table}}, context);
}

Result<script::Requests> planRestore(client::Client& client, const api::Snapshot& snapshot,
                                     const api::Context& context) {
  // Otherwise a snapshot that is gone would leave the table disabled.
  RS_LET(const auto snapshots, client.call(api::ListSnapshots{}, context));
  const auto found = std::ranges::find(snapshots, snapshot.name, &api::Snapshot::name);
  if (found == snapshots.end() || found->table != snapshot.table)
    return makeError(ErrorCode::SnapshotNotFound, "{} has no snapshot {}", snapshot.table.text(),
                     snapshot.name);
  auto steps = whileDisabled(
      client, snapshot.table,
      {api::RestoreSnapshot{.name = snapshot.name}, api::EnableTable{.table = snapshot.table}}, context);
  if (steps || steps.error().code != ErrorCode::TableNotFound) return steps;
  return planClone(client, {.name = snapshot.name, .table = snapshot.table}, context);
}

Result<script::Requests> planClone(client::Client& client, const api::CloneSnapshot& clone,
                                   const api::Context& context) {
  return inItsNamespace(client, clone.table, clone, context);
}

Result<void> createTable(client::Client& client, TableSchema schema, std::vector<Bytes> splits,
                         const api::Context& context) {
  RS_LET(const auto steps,
         planCreate(client, {.schema = std::move(schema), .splits = std::move(splits)}, context));
  return script::run(client, steps, context);
}

Result<std::vector<Bytes>> parseSplitLines(std::string_view text) {
  RS_LET(auto points, recipe::parseKeyLines(text));
  if (std::ssize(points) >= recipe::kMaxRegions)
    return makeError(ErrorCode::InvalidArgument, "A new table can have at most {} regions",
                     recipe::kMaxRegions);
  return normalizeSplits(std::move(points));
}

Result<std::vector<Bytes>> readSplitFile(const std::filesystem::path& file) {
  RS_LET(const Bytes text, files::readWhole(file, kMaxSplitFileBytes));
  return parseSplitLines(text);
}

}  // namespace rowscope::browse
