#pragma once

#include "client/client.h"
#include "transfer/outcome.h"

namespace rowscope::transfer {

/// A table's schema, and the split points that it has now.
Result<Blueprint> readBlueprint(client::Client& client, const TableName& table, const api::Context& context);

}  // namespace rowscope::transfer
