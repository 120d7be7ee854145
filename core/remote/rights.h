#pragma once

#include <algorithm>

#include "api/cluster.h"
#include "api/internals.h"
#include "remote/envelope.h"

namespace rowscope::remote {

/// What one caller may do.
struct Rights {
  bool changes = true;
  bool reachesMachine = true;  ///< Its files, and the connections that it can open.
};

/// Requests that name a file of the serving machine, or an address for it to connect to.
template <class Request>
constexpr bool kReachesMachine =
    std::same_as<Request, api::BulkLoad> || std::same_as<Request, api::ExportSnapshot> ||
    std::same_as<Request, api::ImportSnapshot> || std::same_as<Request, api::AddPeer>;

template <class Request>
bool changesAnything(const Request& /*request*/) {
  return Request::kWrites;
}

inline bool changesAnything(const api::Multi& request) {
  const auto isMutation = [](const Action& action) { return std::holds_alternative<Mutation>(action); };
  return std::ranges::any_of(request.regions, [&](const api::RegionActions& region) {
    return std::ranges::any_of(region.actions, isMutation);
  });
}

template <class Request>
Result<void> checkRights(const Request& request, Rights rights) {
  if (!rights.changes && changesAnything(request)) {
    return Error(ErrorCode::ReadOnly, "This sandbox is shared with you read-only");
  }
  if (!rights.reachesMachine && kReachesMachine<Request>) {
    return makeError(ErrorCode::AccessDenied,
                     "{} would use the files or the network of the machine that serves this sandbox. Run it "
                     "there, on sandbox:DIR",
                     kNameOf<Request>);
  }
  return {};
}

}  // namespace rowscope::remote
