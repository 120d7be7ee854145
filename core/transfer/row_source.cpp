#include "transfer/row_source.h"

namespace rowscope::transfer {

Result<void> requireFamily(const TableSchema& table, BytesView family) {
  // A user who may write to a table but not describe it sees no families, so the servers must judge.
  if (table.families.empty() || table.family(family)) return {};
  return makeError(ErrorCode::NoSuchFamily, "{} has no family {}. It has {}", table.name.text(),
                   readableBytes(family), familyNames(table));
}

void includeFamily(TableSchema& schema, BytesView family) {
  if (!schema.family(family)) schema.families.push_back({.name = Bytes(family)});
}

std::string familyNames(const TableSchema& schema) {
  std::string names;
  for (const auto& family : schema.families)
    names += (names.empty() ? "" : ", ") + readableBytes(family.name);
  return names;
}

}  // namespace rowscope::transfer
