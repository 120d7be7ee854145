#include "transfer/row_source.h"
#include "model/text.h"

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
  return joinEach(schema.families, ", ",
                  [](const FamilySchema& family) { return readableBytes(family.name); });
}

}  // namespace rowscope::transfer
