#pragma once

#include "client/client.h"
#include "script/request.h"

namespace rowscope::script {

/// Makes a change. Reads are refused, since nobody would get their rows; a condition that does not hold is an
/// error.
Result<void> run(client::Client& client, const Request& request, const api::Context& context = {});

/// One after another, up to the first that fails.
Result<void> run(client::Client& client, const Requests& requests, const api::Context& context = {});

/// The schema after the change. Fails on a family that the table lacks.
Result<TableSchema> altered(TableSchema schema, const AlterTable& change);

}  // namespace rowscope::script
