#pragma once

#include <optional>
#include <vector>

#include "api/outline.h"
#include "api/trace.h"
#include "client/client.h"

namespace rowscope::inside {

constexpr uint32_t kMostRegionsShown = 12;  ///< Of one server.

/// A request that has run with a trace, and the sandbox just before and after it.
struct FollowedRequest {
  /// Blocks. With `asNewClient`, the client first forgets where the table's regions are.
  static Result<FollowedRequest> run(client::Client& client, const TableName& table, const Action& action,
                                     bool asNewClient, const api::Context& context);

  /// A WAL, a cache or a region is as it was before, until a step has changed it.
  api::ClusterOutline outlineAt(size_t step) const;

  std::vector<api::TraceStep> steps;
  std::optional<Error> failure;  ///< The steps then lead up to it.
  api::ClusterOutline before;
  api::ClusterOutline after;
};

}  // namespace rowscope::inside
