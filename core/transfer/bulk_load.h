#pragma once

#include <filesystem>
#include <functional>

#include "client/client.h"

namespace rowscope::transfer {

struct BulkCounts {
  uint64_t files = 0;
  uint64_t filesCut = 0;  ///< Those that spanned several regions.
  uint64_t cells = 0;
  uint64_t cellsLoaded = 0;
};

/// Has the servers adopt copies of HFiles, so they must be able to read this machine's paths. A folder stands
/// for the files below it. Nothing is loaded unless every file is sound and the table has its family; after
/// that each region takes its part atomically.
Result<BulkCounts> loadHFiles(client::Client& client, const TableName& table,
                              const std::vector<std::filesystem::path>& paths,
                              const std::function<void(const BulkCounts&)>& progress = {},
                              const api::Context& context = {});

}  // namespace rowscope::transfer
