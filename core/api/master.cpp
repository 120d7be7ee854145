#include "api/master.h"

#include <algorithm>

namespace rowscope::api {

bool TableSelection::contains(const TableName& table, BytesView family) const {
  if (std::ranges::count(namespaces, table.space()) > 0) return true;
  const auto found = tables.find(table);
  return found != tables.end() && (found->second.empty() || std::ranges::count(found->second, family) > 0);
}

}  // namespace rowscope::api
