#pragma once

#include "browse/schema_edit.h"
#include "script/run.h"

namespace rowscope::testing {

/// Whether it is enabled or not.
inline Result<void> dropTable(client::Client& client, const TableName& table) {
  RS_LET(const auto steps, browse::planDrop(client, table));
  return script::run(client, steps, {});
}

}  // namespace rowscope::testing
