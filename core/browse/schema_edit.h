#pragma once

#include <filesystem>
#include <vector>

#include "client/client.h"
#include "script/request.h"

// Changes to tables that take more than one call. A plan is the calls that the cluster needs as it is now.

namespace rowscope::browse {

/// Also creates the table's namespace if there is none.
Result<script::Requests> planCreate(client::Client& client, api::CreateTable create,
                                    const api::Context& context = {});

/// Both disable the table first if need be. Truncating keeps the split points, and leaves the table enabled.
Result<script::Requests> planTruncate(client::Client& client, const TableName& table,
                                      const api::Context& context = {});
Result<script::Requests> planDrop(client::Client& client, const TableName& table,
                                  const api::Context& context = {});

/// Puts the snapshot's table back as it was, enabled, even if it has been dropped.
Result<script::Requests> planRestore(client::Client& client, const api::Snapshot& snapshot,
                                     const api::Context& context = {});

/// Makes a new table of a snapshot, in a namespace that is created if need be.
Result<script::Requests> planClone(client::Client& client, const api::CloneSnapshot& clone,
                                   const api::Context& context = {});

Result<void> createTable(client::Client& client, TableSchema schema, std::vector<Bytes> splits,
                         const api::Context& context = {});

/// A new table's split points, from what recipe::parseKeyLines() reads.
Result<std::vector<Bytes>> parseSplitLines(std::string_view text);
Result<std::vector<Bytes>> readSplitFile(const std::filesystem::path& file);

}  // namespace rowscope::browse
